"""Builds the public view of a poker hand."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile

from game.modes.poker.round import CALL, FOLD, RAISE
from game.modes.poker.snapshot import PokerSeat, PokerSnapshot
from game.modes.poker.variants import VARIANTS
from game.ranking.equity import equity
from game.ranking.names import describe_poker_hand, get_poker_category_name
from game.table.game_format import SeatStatus
from game.table.round import LegalMove
from game.text import EMPTY_TEXT, Text, format_list, format_percent, format_signed, join_with_dots
from game.views import hand_log
from game.views.models import (
    AmountPreset,
    AmountPrompt,
    BettingSeatView,
    BettingView,
    ButtonSpec,
    HandView,
    SeatView,
    TableView,
)

_MAX_MOVES_SHOWN = 3
_MAX_SIZE_BUTTONS = 2
_WIDE_ALL_IN_AMOUNT, _WIDE_AMOUNT = 1_000, 10_000  # from here on, two sizes and the prompt overflow a phone's row
_SHORT_STACK_BIG_BLINDS = 10  # up to this stack, all-in is a normal raise before the flop


def build_poker_view(hand: PokerSnapshot, legal_moves: Sequence[LegalMove]) -> TableView:
    seats = tuple(_build_seat_view(hand, index, seat) for index, seat in enumerate(hand.seats))
    if hand.is_over:
        best_strength = max(seat.strength for seat in hand.seats)
        banner = describe_poker_hand(best_strength) if hand.is_exposed else Text("No showdown")
        return TableView(
            Text("Result"),
            seats,
            board=_build_board_view(hand, 0) if hand.second_board else HandView(hand.board),
            second_board=_build_board_view(hand, 1) if hand.second_board else HandView(),
            highlighted_cards=hand.winning_cards,
            banner=Text("Run twice") if hand.second_board else banner,
            result=hand_log.format_result(hand),
            detail_lines=tuple(hand_log.format_pot_awards(hand)),
        )
    latest_moves = [hand_log.format_event(hand, event) for event in hand.events[-_MAX_MOVES_SHOWN:]]
    notes = (*_format_forced_bets(hand), *_format_side_pots(hand.closed_pots))
    action_prompt, buttons = _build_prompt_and_buttons(hand, legal_moves)
    return TableView(
        hand_log.STREET_NAMES.get(len(hand.board), Text("Preflop")),
        seats,
        board=HandView(hand.board),
        pot=hand.pot,
        big_blind=hand.min_bet,
        detail_lines=(*notes, *latest_moves),
        street_moves=_format_street_moves(hand),
        round_notes=notes,
        action_prompt=action_prompt,
        buttons=buttons,
        needs_equities=hand.is_exposed and len(hand.board) < 5,
        betting=build_betting_view(hand, legal_moves),
    )


def build_betting_view(hand: PokerSnapshot, legal_moves: Sequence[LegalMove]) -> BettingView | None:
    """Return the betting state for computer players, or None if nobody is to act."""
    if hand.actor_seat is None:
        return None
    seats = tuple(
        BettingSeatView(
            seat.starting_stack, seat.ante, max(seat.blind, seat.post), seat.stack, seat.bet, seat.has_folded
        )
        for seat in hand.seats
    )
    raise_range = next(((legal.low, legal.high) for legal in legal_moves if legal.move == RAISE), None)
    return BettingView(seats, hand.events, hand.board, hand.pot, hand.min_bet, hand.actor_seat, raise_range)


def add_equities(view: TableView) -> TableView:
    """Label each face-up hand with its equity. This can take 0.1 s, so `build_poker_view` leaves it out."""
    if not view.needs_equities:
        return view
    hole_cards = [seat.hands[0].cards for seat in view.seats if seat.hands]
    percentages = map(format_percent, equity(hole_cards, view.board.cards))
    seats = []
    for seat in view.seats:
        if seat.hands:
            percentage = next(percentages)
            hand = replace(seat.hands[0], description=Text("{share} to win", share=percentage), label=percentage)
            seat = replace(seat, hands=(hand,))
        seats.append(seat)
    return replace(view, seats=tuple(seats), needs_equities=False)


def format_call_label(call_amount: int, stack: int) -> Text:
    if not call_amount:
        return Text("Check")
    return Text("Call {n} (all-in)", n=call_amount) if call_amount == stack else Text("Call {n}", n=call_amount)


def _build_board_view(hand: PokerSnapshot, board_index: int) -> HandView:
    """Return one of two boards, labelled with the winners of its half of the main pot."""
    board = hand.second_board if board_index else hand.board
    winners = [hand.seats[seat_index] for seat_index in hand.awards[board_index].shares]
    variant = VARIANTS[hand.variant]
    winning_cards = [card for seat in winners for card in variant.find_best_hand(seat.hole_cards, board).cards]
    category = get_poker_category_name(winners[0].get_strength(board_index))
    label = Text("{hand}: {names}", hand=category, names=format_list(seat.name for seat in winners))
    return HandView(board, label=label, used_cards=tuple(card for card in board if card in winning_cards))


def _build_seat_view(hand: PokerSnapshot, seat_index: int, seat: PokerSeat) -> SeatView:
    has_button = seat_index == len(hand.seats) - 1
    if seat.has_folded:
        return SeatView(seat.player_id, seat.name, status=SeatStatus.FOLDED, has_button=has_button)
    status = SeatStatus.NONE if hand.is_over or seat.stack else SeatStatus.ALL_IN
    hands = (_build_hand_view(hand, seat_index, seat),)
    return SeatView(seat.player_id, seat.name, hands, status=status, has_button=has_button)


def _build_hand_view(hand: PokerSnapshot, seat_index: int, seat: PokerSeat) -> HandView:
    cards, hidden_count = (seat.hole_cards, 0) if seat.is_shown else ((), len(seat.hole_cards))
    if not hand.is_over:
        label = Text("Check") if _has_checked(hand, seat_index) else EMPTY_TEXT
        return HandView(cards, hidden_count, label=label, bet=seat.bet, is_acting=seat_index == hand.actor_seat)
    description = hand_log.format_shown_hand(hand, seat_index) if seat.is_shown else EMPTY_TEXT
    label = format_signed(seat.net) if seat.winnings else get_poker_category_name(seat.strength)
    is_winner = bool(seat.winnings) or not seat.is_shown
    # Mark the hole cards used on each board where the seat won, or else on the first board.
    board_indexes = sorted({award.board_index for award in hand.awards if seat_index in award.shares}) or [0]
    used_cards_by_board = seat.used_hole_cards, seat.second_used_hole_cards
    used_cards = tuple(card for index in board_indexes for card in used_cards_by_board[index])
    return HandView(cards, hidden_count, description, label, is_winner=is_winner, used_cards=used_cards)


def _has_checked(hand: PokerSnapshot, seat_index: int) -> bool:
    """Return whether the seat checked on the current street, and nobody has bet since."""
    passive_events = takewhile(lambda event: event.kind in ("check", "fold", "leave"), reversed(hand.events))
    return any(event.seat == seat_index for event in passive_events)


def _build_prompt_and_buttons(
    hand: PokerSnapshot, legal_moves: Sequence[LegalMove]
) -> tuple[Text, tuple[ButtonSpec, ...]]:
    if hand.actor_seat is None:
        return EMPTY_TEXT, ()
    actor = hand.seats[hand.actor_seat]
    moves = {legal_move.move: legal_move for legal_move in legal_moves}
    if call_amount := moves[CALL].low:
        prompt = Text("{name} to act, {n} to call", name=actor.name, n=call_amount)
    else:
        prompt = Text("{name} to act", name=actor.name)
    call_button = ButtonSpec(CALL, format_call_label(call_amount, actor.stack), style="primary")
    raise_buttons = _build_raise_buttons(hand, actor, call_amount, moves[RAISE]) if RAISE in moves else []
    fold_buttons = [ButtonSpec(FOLD, Text("Fold"))] if call_amount else []
    return prompt, (*fold_buttons, call_button, *raise_buttons)


def _build_raise_buttons(hand: PokerSnapshot, actor: PokerSeat, call_amount: int, limit: LegalMove) -> list[ButtonSpec]:
    """Return up to `_MAX_SIZE_BUTTONS` normal sizes within `limit`, and a button that prompts for any other.

    The maximum is a button only if it is a normal size, so that one stray tap cannot cost a deep stack.
    """
    min_amount, max_amount, current_bet = limit.low, limit.high, hand.current_bet
    verb = Text("Raise to") if current_bet else Text("Bet")
    pot = hand.pot + call_amount  # a pot-sized raise calls first, then raises by the resulting pot
    is_all_in = max_amount == actor.bet + actor.stack
    minimum = AmountPreset(Text("{verb} {n}", verb=verb, n=min_amount), min_amount)
    maximum = AmountPreset(Text("All-in {n}", n=max_amount) if is_all_in else Text("Pot {n}", n=max_amount), max_amount)
    pot_size = AmountPreset(Text("Pot {n}", n=current_bet + pot), current_bet + pot)
    if hand.board:
        half_pot = AmountPreset(Text("½ pot {n}", n=current_bet + pot // 2), current_bet + pot // 2)
        normal_sizes = [half_pot if half_pot.amount >= min_amount else minimum, pot_size]
        max_normal_amount = max(pot_size.amount, hand.min_bet)
    else:
        normal_sizes = [
            AmountPreset(Text("2.5× · {n}", n=current_bet * 5 // 2), current_bet * 5 // 2),
            AmountPreset(Text("3× · {n}", n=current_bet * 3), current_bet * 3),
        ]
        max_normal_amount = max(pot_size.amount, current_bet * 3, hand.min_bet * _SHORT_STACK_BIG_BLINDS)

    sizes = _select_presets(normal_sizes, limit)
    buttons = [ButtonSpec(RAISE, label, amount, row=1) for label, amount in sizes]
    has_max_button = not is_all_in or max_amount <= max_normal_amount
    if has_max_button:
        max_button = ButtonSpec(RAISE, maximum.label, max_amount, "danger" if is_all_in else "secondary", row=1)
        buttons = [*buttons[: _MAX_SIZE_BUTTONS - 1], max_button]
    if buttons and buttons[-1].amount >= (_WIDE_ALL_IN_AMOUNT if has_max_button and is_all_in else _WIDE_AMOUNT):
        buttons = buttons[-1:] if has_max_button else buttons[:1]
    if min_amount < max_amount or not has_max_button:
        presets = (*_select_presets([minimum, pot_size, *normal_sizes], limit), maximum)
        prompt = AmountPrompt(verb, min_amount, max_amount, hand.min_bet, current_bet, pot, presets=presets)
        buttons.append(ButtonSpec(RAISE, Text("{verb}…", verb=verb), row=1, prompt=prompt))
    return buttons


def _select_presets(presets: Sequence[AmountPreset], limit: LegalMove) -> list[AmountPreset]:
    """Return the `presets` from `limit.low` to below `limit.high`, ascending. Of equal amounts, the last is kept."""
    preset_by_amount = {preset.amount: preset for preset in presets if limit.low <= preset.amount < limit.high}
    return [preset_by_amount[amount] for amount in sorted(preset_by_amount)]


def _format_street_moves(hand: PokerSnapshot) -> tuple[Text, ...]:
    """Return the latest moves of the last street that has any."""
    events = dropwhile(lambda event: event.kind in ("board", "second board"), reversed(hand.events))
    newest_first = list(takewhile(lambda event: event.kind != "board", events))[:_MAX_MOVES_SHOWN]
    return tuple(hand_log.format_event(hand, event) for event in reversed(newest_first))


def _format_forced_bets(hand: PokerSnapshot) -> list[Text]:
    """Describe a bomb pot or straddles, until the first player acts."""
    if any(event.seat >= 0 for event in hand.events):
        return []
    if hand.is_bomb_pot:
        return [Text("Bomb pot: everyone antes {n}", n=hand.seats[0].ante)]
    straddlers = [seat for seat in hand.seats if seat.blind > hand.min_bet]
    return [Text("{name} straddles {n}", name=seat.name, n=seat.blind) for seat in straddlers]


def _format_side_pots(pots: Sequence[int]) -> list[Text]:
    if len(pots) < 2:
        return []
    texts = (Text("{pot}: {n}", pot=hand_log.format_pot_name(i, len(pots)), n=chips) for i, chips in enumerate(pots))
    return [join_with_dots(*texts)]
