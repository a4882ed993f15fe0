"""Formats the markdown above and below a table's image, within a phone's screen and Discord's text limit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.ui.images.fonts import shorten_names
from bot.ui.images.standings import MAX_STANDINGS_ROWS
from bot.ui.ledger import format_ledger
from bot.ui.markdown import (
    PHONE_LINE_LENGTH,
    PHONE_SUBTEXT_LENGTH,
    TROPHY,
    escape_markdown,
    format_countdown,
    format_status_line,
    truncate_lines,
)
from bot.ui.payload import MAX_LAYOUT_TEXT_LENGTH
from game.card import format_cards
from game.text import EMPTY_TEXT, Text, join_text, join_with_dots
from game.views.models import (
    CLOSED_ROUND_NUMBER,
    LOBBY_ROUND_NUMBER,
    SeatView,
    StandingRow,
    StatusLine,
    TableView,
    format_board_line,
    format_seat_details,
)

_MAX_TURN_LINES = 5  # after wrapping on a phone
_COUNTDOWN_LENGTH = 15  # as rendered: ` in 43 Sekunden`
_MAX_ROWS_IN_TEXT = 50  # of the standings or the ledger
_MAX_STATUS_LENGTH = 1_000
_MAX_RESULT_LENGTH = 1_500


class TableText(NamedTuple):
    heading: str
    body: str
    body_without_files: str
    is_truncated: bool = False  # `body` refers to a file with all of `TableView.detail_lines`


def format_table_text(view: TableView) -> TableText:
    """Return the markdown of `view`. The heading and either body together fit `MAX_LAYOUT_TEXT_LENGTH`."""
    heading, heading_length = _format_heading(view)
    max_length = MAX_LAYOUT_TEXT_LENGTH - len(heading)
    if view.round_number == CLOSED_ROUND_NUMBER:
        return _format_summary(view, heading, max_length)
    result, details = _format_result(view), []
    if view.round_number == LOBBY_ROUND_NUMBER or view.result:
        status_lines = [*map(format_status_line, view.status_lines)]
        details = [*view.detail_lines, *(() if view.round_number == LOBBY_ROUND_NUMBER else (view.title,))]
        details = [*filter(None, details), *_explain_short_names(view.seats, includes_truncated=False)]
    else:
        status_lines = _format_turn_lines(view, _MAX_TURN_LINES - _count_lines(heading_length, PHONE_LINE_LENGTH))
    status = truncate_lines(_MAX_STATUS_LENGTH, status_lines)
    max_length -= len(result) + len(status) + len("\n\n")
    detail_lines = [f"-# {escape_markdown(line)}" for line in details]
    return TableText(
        heading,
        _join_lines(result, truncate_lines(max_length, detail_lines), status),
        _join_lines(result, truncate_lines(max_length, [*_format_seats(view), *detail_lines]), status),
    )


def _format_heading(view: TableView) -> tuple[str, int]:
    """Return the heading, and its approximate rendered length in characters."""
    stage, pot = str(view.stage), Text("Pot {n}", n=view.pot) if view.pot else EMPTY_TEXT
    if view.round_number in (LOBBY_ROUND_NUMBER, CLOSED_ROUND_NUMBER):
        separator, details = "\n", str(view.title)
    elif view.layout == "blackjack" and view.board.cards:
        separator, details = " · ", str(Text("Dealer: {cards}", cards=format_cards(view.board.cards)))
    elif view.board.cards and not view.second_board.cards:
        separator, details = " ", str(join_text(" ", (format_cards(view.board.cards), pot)))
    else:
        separator, details = " · ", str(pot)
    heading = f"**{escape_markdown(stage)}**" + (separator + escape_markdown(details) if details else "")
    return heading, len(stage + separator + details)


def _format_result(view: TableView) -> str:
    """Return the trophy line, with the winners' face-up cards. Empty until the round ends."""
    if not view.result:
        return ""
    shown = [(seat.name, hand.cards) for seat in view.seats for hand in seat.hands if hand.is_winner and hand.cards]
    line = f"{TROPHY} **{escape_markdown(view.result)}**"
    if len(line) > _MAX_RESULT_LENGTH:  # two boards and several pots can name each player many times
        line = f"{TROPHY} **{escape_markdown(str(view.result)[: _MAX_RESULT_LENGTH // 3])}…**"
    hands = (join_text(" ", (name if len(shown) > 1 else "", format_cards(cards))) for name, cards in shown)
    return f"{line} · {escape_markdown(join_with_dots(*hands))}" if shown else line


def _format_turn_lines(view: TableView, max_line_count: int) -> list[str]:
    """Return the prompt, below as much small text as fits `max_line_count` wrapped lines in all.

    Urgent notices take precedence, in reverse order so that a pause is first, then the latest moves, then the others.
    The result shows the omitted notices.
    """
    notices, prompts = [*view.status_lines], []
    if view.actor_id is not None and notices:
        prompt = notices.pop()
        countdown = f" · {format_countdown(prompt.deadline)}" if prompt.deadline else ""
        prompts.append(f"**{escape_markdown(prompt.text)}**{countdown}")
        max_line_count -= _count_lines(_measure_line(prompt) + len(" ·"), PHONE_LINE_LENGTH)
    moves = [*view.street_moves]
    while len(moves) > 1 and len(str(join_with_dots(*moves))) > PHONE_SUBTEXT_LENGTH:
        del moves[0]
    move_lines = [StatusLine(join_with_dots(*moves))] if moves else []
    candidates = [*move_lines, *notices, *map(StatusLine, view.round_notes)]
    selected = []
    urgent_lines = [line for line in reversed(candidates) if line.is_urgent]
    for line in [*urgent_lines, *(line for line in candidates if not line.is_urgent)]:
        if (line_count := _count_lines(_measure_line(line), PHONE_SUBTEXT_LENGTH)) <= max_line_count:
            selected.append(line)
            max_line_count -= line_count
    return [*(f"-# {format_status_line(line)}" for line in candidates if line in selected), *prompts]


def _measure_line(line: StatusLine) -> int:
    return len(str(line.text)) + (_COUNTDOWN_LENGTH if line.deadline else 0)


def _count_lines(length: int, line_length: int) -> int:
    return -(-length // line_length)


def _format_summary(view: TableView, heading: str, max_length: int) -> TableText:
    """Format a closed table with as many rows as fit. `view.detail_lines` starts with one line for each row."""
    total_count = len(view.ledger_rows or view.standings)
    other_lines = [*map(escape_markdown, view.detail_lines[total_count:])]
    aliases = [f"-# {escape_markdown(line)}" for line in _explain_short_names(view.standings[:MAX_STANDINGS_ROWS])]
    result = _format_result(view)
    for row_count in range(min(total_count, _MAX_ROWS_IN_TEXT), -1, -1):
        if view.ledger_rows:
            rows = [format_ledger(view.ledger_rows[:row_count])]
        else:
            rows = [*map(escape_markdown, view.detail_lines[:row_count])]
        file_notice, omission = "", ""
        if row_count < total_count:
            file_notice = str(Text("The full standings are in the attached file."))
            omission = str(Text("… and {n} more", n=total_count - row_count))
        body = _join_lines(result, *rows, file_notice, *other_lines, *aliases)
        body_without_files = _join_lines(result, *rows, omission, *other_lines)
        if max(len(body), len(body_without_files)) <= max_length:
            break
    return TableText(heading, body[:max_length], body_without_files[:max_length], row_count < total_count)


def _format_seats(view: TableView) -> list[str]:
    """Return what only the image shows: a line for each seat or split hand, after any board that needs one."""
    lines = [escape_markdown(format_board_line(view))] if view.second_board.cards or view.board.description else []
    # In a result, the seats that did not fold come first.
    for seat in sorted(view.seats, key=lambda seat: bool(view.result) and not seat.hands):
        for split in [replace(seat, hands=(hand,)) for hand in seat.hands] or [seat]:
            marker = "▸ " if any(hand.is_acting for hand in split.hands) else ""
            details = escape_markdown(format_seat_details(split))
            lines.append(f"{marker}**{escape_markdown(seat.name)}**" + (f" · {details}" if details else ""))
    return lines


def _explain_short_names(rows: Sequence[StandingRow | SeatView], *, includes_truncated: bool = True) -> list[Text]:
    """Return a line for each player whose name in the image is not a substring of the full name."""
    short_names = shorten_names(rows)
    return [
        Text("In the picture, {name} is {short}.", name=row.name, short=short_name)
        for row in rows
        if (short_name := short_names[row.player_id]) not in row.name
        and (includes_truncated or short_name[:3] != row.name[:3])
    ]


def _join_lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
