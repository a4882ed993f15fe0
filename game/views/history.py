"""Builds the text log and the replay of a stored hand for the viewer: one of its players, or a spectator."""

from dataclasses import dataclass, replace

from game.card import format_cards
from game.errors import Refusal
from game.histories.reconstruction import reconstruct_hand
from game.histories.record import HandRecord
from game.modes.poker.snapshot import PokerSnapshot
from game.table.round import LegalMove
from game.text import EMPTY_TEXT, Text, create_literal, format_signed, join_with_dots
from game.views.hand_log import format_best_hand, format_event, format_log, format_pot_awards, format_result
from game.views.models import PrivateView, TableView, format_amounts
from game.views.poker import add_equities, build_poker_view
from game.views.snapshot import format_table_title

NOT_YOUR_HAND_TEXT = Text("Only someone who played that hand can replay it; use /history to see your own.")
_MAX_CAPTION_MOVES = 2


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """The state before a move, or at the end of the hand. It holds no card that was hidden from the viewer."""

    table_view: TableView  # the viewer's seat, if any, is first; it has buttons only on the viewer's turn
    private_view: PrivateView | None  # None for a spectator
    legal_moves: tuple[LegalMove, ...]  # empty unless it is the viewer's turn
    log: tuple[Text, ...]  # the events up to this step


def format_record_title(record: HandRecord) -> Text:
    if record.legacy_text:
        return create_literal(record.legacy_text.title)
    return format_table_title(record.mode, record.stakes, is_practice=record.is_practice)


def format_record_result(record: HandRecord) -> Text:
    return create_literal(record.legacy_text.result) if record.legacy_text else format_result(record.hand)


def format_record_log(record: HandRecord, viewer_id: int) -> list[Text]:
    seats, viewer_seat = record.hand.seats, record.hand.get_seat(viewer_id)
    lines = [Text("Stacks: {stacks}", stacks=format_amounts((seat.name, seat.starting_stack) for seat in seats))]
    for seat in seats:
        if (posted_chips := min(max(seat.blind, seat.post), seat.starting_stack - seat.ante)) > 0:
            lines.append(Text("{name} posts {chips}", name=seat.name, chips=posted_chips))
    lines.append(Text("Your cards: {cards}", cards=format_cards(viewer_seat.hole_cards)))
    lines += map(create_literal, record.legacy_text.log_lines) if record.legacy_text else format_log(record.hand)
    return [*lines, Text("Your net: {net}", net=format_signed(viewer_seat.net))]


def was_dealt_in(record: HandRecord, member_id: int) -> bool:
    return any(seat.player_id == member_id for seat in record.hand.seats)


def build_replay_steps(record: HandRecord, viewer_id: int | None) -> list[ReplayStep]:
    """Return a step for each move, and one for the result.

    `viewer_id` is None for a spectator, whose steps hold only public cards. Raises `Refusal` if it is the id of a
    member who was not dealt in.
    """
    if viewer_id is not None and not was_dealt_in(record, viewer_id):
        raise Refusal(NOT_YOUR_HAND_TEXT)
    title = join_with_dots(format_hand_number(record), format_record_title(record))
    states = reconstruct_hand(record)
    return [_build_step(state.get_snapshot(), state.get_legal_moves(), title, viewer_id) for state in states]


def format_hand_number(record: HandRecord) -> Text:
    """Return `Hand 3`, or `EMPTY_TEXT` for an older record without a round number."""
    return Text("Hand {n}", n=record.round_number) if record.round_number else EMPTY_TEXT


def build_replay_view(step: ReplayStep) -> TableView:
    """Return the view to render, with the viewer's cards face up. All-in equities can take 0.1 s."""
    view = replace(add_equities(step.table_view), detail_lines=step.log, buttons=())
    if step.private_view is None:
        return view
    return replace(view, seats=(view.seats[0].reveal_cards(step.private_view.hole_cards), *view.seats[1:]))


def format_latest_moves(step: ReplayStep) -> Text:
    """Describe the events that led to `step`."""
    view = step.table_view
    moves = [line for line in step.log if line not in view.detail_lines] if view.result else view.detail_lines
    return join_with_dots(*moves[-_MAX_CAPTION_MOVES:])


def format_replay_caption(step: ReplayStep) -> list[Text]:
    """Return the result, or else the viewer's hand and the player to act."""
    view = step.table_view
    return [line for line in (view.result, _format_viewer_hand(step), view.action_prompt) if line]


def _format_viewer_hand(step: ReplayStep) -> Text:
    """Describe the viewer's hand while it is in play and face down. Otherwise return `EMPTY_TEXT`."""
    seat = step.table_view.seats[0]
    if step.private_view is None or step.table_view.result or not (seat.hands and seat.hands[0].hidden_count):
        return EMPTY_TEXT
    hole_cards = Text("{name} holds {cards}", name=seat.name, cards=format_cards(step.private_view.hole_cards))
    return join_with_dots(hole_cards, step.private_view.best_hand_text)


def _build_step(
    hand: PokerSnapshot, legal_moves: tuple[LegalMove, ...], title: Text, viewer_id: int | None
) -> ReplayStep:
    view = build_poker_view(hand, legal_moves)
    seats = [replace(seat_view, chips=seat.stack) for seat_view, seat in zip(view.seats, hand.seats, strict=True)]
    first_index, private_view = 0, None
    if viewer_id is not None:
        first_index = hand.seats.index(hand.get_seat(viewer_id))
        hole_cards = hand.seats[first_index].hole_cards
        private_view = PrivateView(hole_cards, hand.board, format_best_hand(hand, hole_cards, hand.board), EMPTY_TEXT)
    is_viewer_turn = viewer_id is not None and hand.actor_seat == first_index
    view = replace(
        view,
        seats=(*seats[first_index:], *seats[:first_index]),  # the first seat is rendered nearest
        title=title,
        round_number=1,
        actor_id=None if hand.actor_seat is None else hand.seats[hand.actor_seat].player_id,
        buttons=view.buttons if is_viewer_turn else (),
    )
    log = [format_event(hand, event) for event in hand.events]
    if hand.is_over:
        log += format_pot_awards(hand)
    return ReplayStep(view, private_view, legal_moves if is_viewer_turn else (), tuple(log))
