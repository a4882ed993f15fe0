"""Builds the messages of the hand replayer. The viewer is the member who requested them."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from bot.storage.history import HandOrigin, StoredHand
from bot.ui.custom_ids import OPEN_TABLE_REPLAY, ReplayCustomId, TableCustomId
from bot.ui.history import POST_REPLAY
from bot.ui.images import render_table_png
from bot.ui.markdown import PHONE_LINE_LENGTH, PHONE_SUBTEXT_LENGTH, escape_markdown
from bot.ui.payload import Component, FilePayload, MessagePayload, build_button_rows, build_image, build_text_display
from game.card import Suit
from game.opponents import recommend_move
from game.text import Text, join_text, join_with_dots
from game.views import history
from game.views.hint import format_recommendation
from game.views.history import ReplayStep
from game.views.models import ButtonSpec, format_board_line, format_seat_details

# Moves of a `TableCustomId` whose amount is a round number. The first is on a table's result. The others are on a
# spectator's replayer, where `state_id` is the step index.
TABLE_REPLAY_MOVES = tuple(OPEN_TABLE_REPLAY + move for move in ("", "first", "back", "next", "last"))

_IMAGE_FILENAME = "replay.png"
_REASON_LINE_COUNT = 4  # the typical maximum; computing every step's recommendation per click would be slow
_MAX_SHARED_EVENTS = 20
_BLANK_LINE = "\N{ZERO WIDTH SPACE}"  # Discord trims empty lines


class _Target(NamedTuple):
    """A button, and the step that it shows."""

    step_index: int
    button: ButtonSpec


def build_player_replay_message(
    hand: StoredHand, steps: Sequence[ReplayStep], index: int, earlier_id: int | None, later_id: int | None
) -> MessagePayload:
    """Return the replayer at `steps[index]`. `earlier_id` and `later_id` are the viewer's adjacent hands."""
    targets = [  # (hand id, step index, button)
        *((hand.id, *target) for target in _list_navigation_targets(index, len(steps))),
        (earlier_id or hand.id, 0, ButtonSpec("earlier", Text("Earlier hand"), row=1, enabled=bool(earlier_id))),
        (later_id or hand.id, 0, ButtonSpec("later", Text("Later hand"), row=1, enabled=bool(later_id))),
        (hand.id, index, ButtonSpec(POST_REPLAY, Text("Post this, with my cards"), row=2)),
    ]
    custom_ids = [ReplayCustomId(hand_id, step_index, button.move) for hand_id, step_index, button in targets]
    return _build_step_message(hand, steps, index, build_button_rows(custom_ids, [button for *_, button in targets]))


def build_spectator_replay_message(
    hand: StoredHand, steps: Sequence[ReplayStep], index: int, origin: HandOrigin
) -> MessagePayload:
    """Return the replayer at `steps[index]`. Its buttons name `origin`, as a deleted hand's id can be reused."""
    targets = _list_navigation_targets(index, len(steps))
    custom_ids = [
        TableCustomId(origin.table_id, step_index, OPEN_TABLE_REPLAY + button.move, origin.round_number)
        for step_index, button in targets
    ]
    return _build_step_message(hand, steps, index, build_button_rows(custom_ids, [button for _, button in targets]))


def build_shared_replay_message(step: ReplayStep) -> MessagePayload:
    """Return the public post of `step`, with the viewer's cards face up and the events that led to it."""
    view = step.table_view
    heading = escape_markdown(Text("{name} shares a past hand.", name=view.seats[0].name))
    moves = join_with_dots(*step.log[-_MAX_SHARED_EVENTS:])
    lines = [*_wrap_subtext([moves]), *_wrap_text(history.format_replay_caption(step))]
    return _build_layout_message(step, f"**{heading}**\n-# {escape_markdown(view.title)}", lines, [])


def _list_navigation_targets(index: int, step_count: int) -> list[_Target]:
    last_index = step_count - 1
    has_next = index < last_index
    return [
        _Target(0, ButtonSpec("first", Text("First"), enabled=index > 0)),
        _Target(max(index - 1, 0), ButtonSpec("back", Text("Back"), enabled=index > 0)),
        _Target(min(index + 1, last_index), ButtonSpec("next", Text("Next"), style="primary", enabled=has_next)),
        _Target(last_index, ButtonSpec("last", Text("Last"), enabled=has_next)),
    ]


def _build_step_message(
    hand: StoredHand, steps: Sequence[ReplayStep], index: int, button_rows: list[Component]
) -> MessagePayload:
    """Pad each block of text to its height in the tallest step, so that the buttons do not move between clicks."""
    step = steps[index]
    move_blocks = [_wrap_subtext([history.format_latest_moves(other)]) for other in steps]
    caption_blocks = [_wrap_text(history.format_replay_caption(other)) for other in steps]
    caption_line_count = max(
        len(block) + bool(other.legal_moves) for block, other in zip(caption_blocks, steps, strict=True)
    )
    caption_lines, reason_lines = caption_blocks[index], []
    if step.legal_moves:
        move, *reasons = format_recommendation(recommend_move(step.table_view, step.private_view))
        caption_lines += [f"**{line}**" for line in _wrap_text([move])]
        reason_lines = _wrap_subtext(reasons)
    elif step.table_view.result and any(other.legal_moves for other in steps):
        reason_lines = _wrap_subtext([Text("The advice uses only what you could see, and counts chips, not prizes.")])
    reason_line_count = _REASON_LINE_COUNT if any(other.legal_moves for other in steps) else 0
    lines = [
        *_pad_lines(move_blocks[index], max(map(len, move_blocks)), f"-# {_BLANK_LINE}"),
        *_pad_lines(caption_lines, caption_line_count, _BLANK_LINE),
        *_pad_lines(reason_lines, reason_line_count, f"-# {_BLANK_LINE}"),
    ]
    progress = Text("Step {n} of {count}", n=index + 1, count=len(steps))
    heading = f"**{join_with_dots(history.format_hand_number(hand.record), progress)}**"
    return _build_layout_message(step, heading, lines, button_rows)


def _build_layout_message(
    step: ReplayStep, heading: str, lines: list[str], button_rows: list[Component]
) -> MessagePayload:
    view = history.build_replay_view(step)
    seat_lines = (join_text(": ", (seat.name, format_seat_details(seat))) for seat in view.seats)
    table_lines = [line for line in (view.title, format_board_line(view), *seat_lines) if line]
    image = FilePayload(_IMAGE_FILENAME, render_table_png(view), str(join_text(". ", table_lines)))
    table_text = build_text_display("\n".join(map(escape_markdown, table_lines)))
    header, footer = build_text_display(heading), (build_text_display("\n".join(lines)), *button_rows)
    return MessagePayload(
        files=(image,), layout=(header, build_image(image), *footer), layout_without_files=(header, table_text, *footer)
    )


def _pad_lines(lines: list[str], line_count: int, blank_line: str) -> list[str]:
    return lines + [blank_line] * (line_count - len(lines))


def _wrap_subtext(texts: Sequence[Text]) -> list[str]:
    return [f"-# {line}" for line in _wrap_text(texts, PHONE_SUBTEXT_LENGTH)]


def _wrap_text(texts: Sequence[Text], line_length: int = PHONE_LINE_LENGTH) -> list[str]:
    """Wrap `texts` to `line_length` and escape them, so that the line count is the same on every screen."""
    lines = []
    for text in map(str, texts):
        card_count = sum(text.count(suit.char) for suit in Suit)  # cards are rendered wider than letters
        lines += wrap(text, line_length - min(card_count, line_length // 2), break_on_hyphens=False)
    return list(map(escape_markdown, lines))
