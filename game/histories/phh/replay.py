"""Replays a parsed PHH hand through the game's own poker engine."""

from functools import lru_cache
from itertools import takewhile

from game.card import ALL_CARDS, Card
from game.errors import Refusal
from game.histories.phh import MOVES_BY_VERB
from game.histories.phh.parser import InvalidHandHistoryError, PhhAction, PhhHand
from game.histories.record import LEAVE_COMMENT
from game.modes.poker.round import PokerRound
from game.modes.poker.variants import VARIANTS
from game.table.round import CHECK_DOWN, DEALER_ID, LEAVE, Action, Participant, RoundSetup


def replay_hand(phh_hand: PhhHand) -> list[int]:
    """Return the final stacks in chips. Raises `InvalidHandHistoryError` for an illegal or unfinished hand."""
    known_cards = _collect_known_cards(phh_hand)
    poker_round, mucked = _apply_actions(phh_hand, known_cards)
    if not poker_round.is_over:
        awaited = "table cards" if poker_round.actor_id is None else f"p{poker_round.actor_id}"
        raise InvalidHandHistoryError(f"the actions stop before the hand is over, waiting for {awaited}")
    if phh_hand.second_run and not poker_round.second_board:
        raise InvalidHandHistoryError("_second_run is for a hand that is all-in before the river, and this is not one")
    if poker_round.is_exposed:
        _resolve_showdown(phh_hand, poker_round, known_cards, mucked)
    return [poker_round.get_stack(seat) for seat in range(len(phh_hand.stacks))]


def replay_actions(phh_hand: PhhHand) -> PokerRound:
    """Return the round after the listed actions, finished or not. Unused cards substitute for unknown ones."""
    return _apply_actions(phh_hand, _collect_known_cards(phh_hand))[0]


def _apply_actions(phh_hand: PhhHand, known_cards: list[Card | None]) -> tuple[PokerRound, set[int]]:
    """Return the round after all actions, and the seats that mucked."""
    hand, board_size, mucked = PokerRound(_build_setup(phh_hand, known_cards)), 0, set[int]()
    if max(phh_hand.blinds[2:], default=0) <= 0:  # there is no straddle, so min_bet is the minimum raise
        hand.betting.min_raise = phh_hand.min_bet
    previous_verb = ""
    for action in phh_hand.actions:
        verb = action.verb
        try:
            if verb in MOVES_BY_VERB and not (hand.is_exposed and _is_redundant_check(hand, action, previous_verb)):
                if board_size < len(hand.board):
                    raise Refusal("The betting on this street is over; board cards come next.")
                hand.apply_action(_convert_action(action))
            elif verb == "db":
                board_size = _deal_board(hand, action, board_size)
                if board_size == 5 and not hand.is_over and hand.is_exposed:
                    _deal_second_run(phh_hand, hand)
            elif verb == "sm":
                _show_or_muck(hand, action, mucked)
            elif verb == "close":
                hand.apply_action(Action(DEALER_ID, CHECK_DOWN))
        except Refusal as refusal:
            is_scaled = phh_hand.decimal_places and action.amount
            unit = f" (Amounts are in chips of {phh_hand.format_amount(1)}.)" if is_scaled else ""
            raise InvalidHandHistoryError(f"{action.text!r}: {refusal}{unit}") from None
        previous_verb = verb
    if board_size < len(hand.board):
        raise InvalidHandHistoryError("the actions stop before the hand is over, waiting for table cards")
    return hand, mucked


@lru_cache(maxsize=4_096)  # the same few moves make up most of a file
def _convert_action(action: PhhAction) -> Action:
    has_left = action.verb == "f" and action.comment == LEAVE_COMMENT
    return Action(action.seat + 1, LEAVE if has_left else MOVES_BY_VERB[action.verb], action.amount)


def _build_setup(phh_hand: PhhHand, known_cards: list[Card | None]) -> RoundSetup:
    hole_count, seat_count = VARIANTS[phh_hand.variant].hole_card_count, len(phh_hand.stacks)
    known_indexes = {card.index for card in known_cards if card}
    spare_cards = (card for card in ALL_CARDS if card.index not in known_indexes)
    deck = tuple([card or next(spare_cards) for card in known_cards])
    participants = [
        Participant(n, f"p{n}", stack, deck[hole_count * n - hole_count : hole_count * n])
        for n, stack in enumerate(phh_hand.stacks, 1)
    ]
    blinds = tuple([blind if blind > 0 else 0 for blind in phh_hand.blinds])
    posts = tuple([-blind if blind < 0 else 0 for blind in phh_hand.blinds])
    return RoundSetup(
        tuple(participants),
        blinds,
        phh_hand.antes,
        phh_hand.min_bet,
        posts,
        phh_hand.variant,
        run_twice_ids=tuple(range(1, seat_count + 1)) if phh_hand.second_run else (),
        board=deck[hole_count * seat_count :],
    )


def _is_redundant_check(poker_round: PokerRound, action: PhhAction, previous_verb: str) -> bool:
    """Detect the check that pokerkit can require of the last player after all others have folded or are all-in."""
    acted_seats = {event.seat for event in takewhile(lambda event: event.kind != "board", reversed(poker_round.events))}
    has_chips = poker_round.setup.participants[action.seat].chips > poker_round.betting.contributions[action.seat]
    return (
        action.verb == "cc"
        and previous_verb in ("dh", "f", "cc")
        and action.seat not in acted_seats
        and poker_round.is_shown(action.seat)
        and has_chips
    )


def _deal_second_run(phh_hand: PhhHand, poker_round: PokerRound) -> None:
    before_all_in = takewhile(lambda event: event.kind != "expose", poker_round.events)
    expected_count = 5 - max((event.amount for event in before_all_in if event.kind == "board"), default=0)
    if len(phh_hand.second_run) != expected_count:
        raise InvalidHandHistoryError(f"_second_run must have as many cards as came after the all-in: {expected_count}")
    poker_round.apply_action(poker_round.get_timeout_action())


def _resolve_showdown(phh_hand: PhhHand, hand: PokerRound, known_cards: list[Card | None], mucked: set[int]) -> None:
    """Award the pots. A hand with an unknown card was not shown, so it loses to any hand that was."""
    hole_count = hand.variant.hole_card_count
    active_seats = [seat for seat in range(len(phh_hand.stacks)) if hand.is_shown(seat) and seat not in mucked]
    is_known = {seat: all(known_cards[hole_count * seat : hole_count * (seat + 1)]) for seat in active_seats}
    unknown = {seat for seat in active_seats if len(active_seats) > 1 and not is_known[seat]}
    if unknown and not any(action.verb == "sm" for action in phh_hand.actions):
        raise InvalidHandHistoryError(f"p{min(unknown) + 1} reaches the showdown with unknown cards, and nobody shows")
    if losers := mucked | unknown:
        hand.award_pots(losers)
    for award in hand.awards if unknown else ():
        if len(award.eligible_seats) > 1 and (unknown_winners := unknown.intersection(award.shares)):
            raise InvalidHandHistoryError(
                f"p{min(unknown_winners) + 1} reaches the showdown with unknown cards, and no known hand wins"
            )


def _deal_board(poker_round: PokerRound, action: PhhAction, board_size: int) -> int:
    """Deal the street of `action`, and return the new board size."""
    if board_size == len(poker_round.board):  # otherwise the engine has already dealt these cards
        if poker_round.actor_id is not None:
            raise Refusal("The betting is not over; p{n} is to act.", n=poker_round.actor_id)
        poker_round.apply_action(poker_round.get_timeout_action())
    if board_size + len(action.cards) != len(poker_round.board):
        raise Refusal("The flop is three cards; the turn and the river are one each.")
    return len(poker_round.board)


def _show_or_muck(poker_round: PokerRound, action: PhhAction, mucked: set[int]) -> None:
    if not poker_round.is_over and not poker_round.is_shown(action.seat):
        raise Refusal("Cards are shown only by players still in, when the betting is over.")
    if not action.cards and poker_round.is_shown(action.seat):
        mucked.add(action.seat)
        if len(mucked) == poker_round.betting.active_count:
            raise Refusal("The last hand left cannot be mucked.")


def _collect_known_cards(phh_hand: PhhHand) -> list[Card | None]:
    """Return each seat's hole cards, then the board, then the second run, with None for each unknown card."""
    hole_count, seat_count = VARIANTS[phh_hand.variant].hole_card_count, len(phh_hand.stacks)
    known_cards: list[Card | None] = [None] * (hole_count * seat_count + 5)
    next_board_index, dealt_seats, seen_indexes = hole_count * seat_count, set[int](), set[int]()
    for action in [action for action in phh_hand.actions if action.cards]:
        verb, seat, cards = action.verb, action.seat, action.cards
        if verb == "db":
            start, next_board_index = next_board_index, next_board_index + len(cards)
            if next_board_index > len(known_cards) or not all(cards):
                raise InvalidHandHistoryError(f"{action.text!r}: the table gets five cards, all known")
        else:
            start = hole_count * seat
            if len(cards) > hole_count or (verb == "dh" and (len(cards) < hole_count or seat in dealt_seats)):
                raise InvalidHandHistoryError(f"{action.text!r}: each player gets {hole_count} cards, once")
            dealt_seats.add(seat)
        if verb == "sm":
            end = start + hole_count
            known_cards[start:end] = _merge_shown_cards(known_cards[start:end], action, seen_indexes)
        else:
            _mark_seen(cards, action, seen_indexes)
            known_cards[start : start + len(cards)] = cards
    for card in phh_hand.second_run:
        if card is None or card in known_cards:
            raise InvalidHandHistoryError(f"_second_run: {card or 'a card'} is unknown, or has been dealt already")
        known_cards.append(card)
    if len(known_cards) > len(ALL_CARDS):
        raise InvalidHandHistoryError("_second_run: the deck has too few cards left for it")
    return known_cards


def _merge_shown_cards(hole_cards: list[Card | None], action: PhhAction, seen_indexes: set[int]) -> list[Card | None]:
    for card in action.cards:
        if card and card not in hole_cards:
            _mark_seen((card,), action, seen_indexes)
            if all(hole_cards):
                raise InvalidHandHistoryError(f"{action.text!r}: this player was not dealt {card}")
            hole_cards[hole_cards.index(None)] = card
    return hole_cards


def _mark_seen(cards: tuple[Card | None, ...], action: PhhAction, seen_indexes: set[int]) -> None:
    for card in filter(None, cards):
        if card.index in seen_indexes:
            raise InvalidHandHistoryError(f"{action.text!r}: {card} has been dealt already")
        seen_indexes.add(card.index)
