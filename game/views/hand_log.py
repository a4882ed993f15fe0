"""Formats the events and the result of a poker hand as text."""

from collections import Counter, defaultdict

from game.card import Card, format_cards
from game.modes.poker.snapshot import HandEvent, PokerSnapshot
from game.modes.poker.variants import VARIANTS
from game.ranking.names import add_article, describe_poker_hand, describe_with_kicker
from game.ranking.strength import HandCategory, get_hand_category
from game.text import Text, format_list, join_text

STREET_NAMES = frozendict({3: Text("Flop"), 4: Text("Turn"), 5: Text("River")})  # by board size


def format_log(hand: PokerSnapshot) -> list[Text]:
    """Return a line for each event, shown hand and pot. Omits forced bets, and cards that were not shown."""
    lines = [format_event(hand, event) for event in hand.events]
    for seat_index, seat in enumerate(hand.seats):
        if seat.is_shown:
            cards, description = format_cards(seat.hole_cards), format_shown_hand(hand, seat_index)
            lines.append(Text("{name} shows {cards}: {hand}", name=seat.name, cards=cards, hand=description))
    return lines + format_pot_awards(hand)


def format_event(hand: PokerSnapshot, event: HandEvent) -> Text:
    name, chips = hand.seats[event.seat].name, event.amount
    match event.kind:
        case "board":
            cards = format_cards(hand.board[: event.amount])
            return Text("{street}: {cards}", street=STREET_NAMES[event.amount], cards=cards)
        case "second board":
            return Text("Second board: {cards}", cards=format_cards(hand.second_board))
        case "expose" if hand.runs_twice:
            return Text("The cards are turned up, and it is run twice")
        case "expose":
            return Text("The cards are turned up")
        case "close":
            return Text("The table had to close, so the hand is checked down")
        case "fold":
            move = Text("{name} folds", name=name)
        case "leave":
            move = Text("{name} leaves the table", name=name)
        case "check":
            move = Text("{name} checks", name=name)
        case "call":
            move = Text("{name} calls {chips}", name=name, chips=chips)
        case "bet":
            move = Text("{name} bets {chips}", name=name, chips=chips)
        case "raise":
            move = Text("{name} raises to {chips}", name=name, chips=chips)
    return Text("{move}, all-in", move=move) if event.is_all_in else move


def format_shown_hand(hand: PokerSnapshot, seat_index: int) -> Text:
    """Describe a shown hand on every board, with the hole cards that it uses."""
    seat = hand.seats[seat_index]
    first = _append_used_cards(_format_hand_name(hand, seat_index, 0), seat.used_hole_cards)
    if not hand.second_board:
        return first
    second = _append_used_cards(_format_hand_name(hand, seat_index, 1), seat.second_used_hole_cards)
    return Text("{first}; on the second board, {second}", first=first, second=second)


def format_best_hand(hand: PokerSnapshot, hole_cards: tuple[Card, ...], board: tuple[Card, ...]) -> Text:
    """Describe the best hand that `hole_cards` make with `board` in the variant of `hand`."""
    variant = VARIANTS[hand.variant]
    name = describe_poker_hand(variant.evaluate_strength(hole_cards, board))
    return _append_used_cards(name, variant.get_used_hole_cards(hole_cards, board))


def _format_hand_name(hand: PokerSnapshot, seat_index: int, board_index: int) -> Text:
    """Name a shown hand on one board, with the kicker if that won it a pot."""
    awards = [award for award in hand.awards if seat_index in award.shares and award.board_index == board_index]
    strengths = [hand.seats[index].get_strength(board_index) for award in awards for index in award.eligible_seats]
    return describe_with_kicker(hand.seats[seat_index].get_strength(board_index), strengths, describe_poker_hand)


def _append_used_cards(name: Text, cards: tuple[Card, ...]) -> Text:
    return Text("{hand}, playing {cards}", hand=name, cards=format_cards(cards)) if cards else name


def format_result(hand: PokerSnapshot) -> Text:
    """Name the winners, their winnings and their hands."""
    winners = _format_winners(hand, 0)
    if hand.second_board:
        return Text("First board: {first}. Second board: {second}", first=winners, second=_format_winners(hand, 1))
    return winners or Text("Nobody won: there was nothing in the pot")


def _format_winners(hand: PokerSnapshot, board_index: int) -> Text:
    """Name the winners on one board, strongest first. Players who tied are grouped."""
    shares_by_strength: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for award in hand.awards:
        if award.board_index == board_index:
            for seat_index, chips in award.shares.items():
                shares_by_strength[hand.seats[seat_index].get_strength(board_index)][seat_index] += chips
    clauses = []
    for strength, shares in sorted(shares_by_strength.items(), reverse=True):
        names = format_list(hand.seats[seat_index].name for seat_index in sorted(shares))
        clause = Text("{names} wins {chips}", "{names} chop {chips}", n=len(shares), names=names, chips=shares.total())
        if hand.is_exposed:
            hand_name = _format_hand_name(hand, min(shares), board_index)
            if get_hand_category(strength) is not HandCategory.THREE_OF_A_KIND:
                hand_name = add_article(strength, hand_name)
            clauses.append(Text("{won} with {hand}", won=clause, hand=hand_name))
        else:
            clauses.append(Text("{won} uncontested", won=clause))
    return join_text("; ", clauses)


def format_pot_name(pot_index: int, pot_count: int) -> Text:
    if pot_index == 0:
        return Text("Pot") if pot_count == 1 else Text("Main pot")
    return Text("Side pot") if pot_count == 2 else Text("Side pot {n}", n=pot_index)


def format_pot_awards(hand: PokerSnapshot) -> list[Text]:
    """Return a line for each pot on each board, then one for each uncalled bet."""
    lines = []
    board_count = 2 if hand.second_board else 1
    for award_index, (amount, _, shares, board_index) in enumerate(hand.awards):
        winners = format_list(
            join_text(" ", (hand.seats[seat_index].name, chips if len(shares) > 1 else ""))
            for seat_index, chips in shares.items()
        )
        pot = format_pot_name(award_index // board_count, len(hand.awards) // board_count)
        line = Text("{pot} of {chips} to {takers}", pot=pot, chips=amount, takers=winners)
        if hand.second_board:
            board = Text("second board") if board_index else Text("first board")
            line = Text("{pot}, {board}: {chips} to {takers}", pot=pot, board=board, chips=amount, takers=winners)
        lines.append(line)
    for seat in hand.seats:
        if seat.uncalled_bet:
            lines.append(Text("Uncalled bet of {chips} returned to {name}", chips=seat.uncalled_bet, name=seat.name))
    return lines
