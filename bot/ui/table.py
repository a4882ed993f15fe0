"""Builds a table's messages. They are made from the public view alone, so they cannot show a hidden card."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.ui.custom_ids import TAKE_SEAT, TableCustomId
from bot.ui.images import render_standings_png, render_table_png
from bot.ui.images.avatars import AvatarImages
from bot.ui.images.standings import MAX_STANDINGS_ROWS
from bot.ui.markdown import escape_markdown, format_countdown, format_mentions
from bot.ui.payload import (
    MAX_ALT_TEXT_LENGTH,
    FilePayload,
    MessagePayload,
    build_button_rows,
    build_components,
    build_file,
    build_image,
    build_text_display,
)
from bot.ui.table_text import format_table_text
from bot.ui.table_view import build_join_button
from game.modes import MODES
from game.text import EMPTY_TEXT, Text, format_ordinal, join_sentences, join_text
from game.views.models import ButtonSpec, SeatView, StandingRow, TableView, format_board_line, format_seat_details

SELECT_MODE_PREFIX = "play"  # a mode menu button's move is this plus the mode's name
_IMAGE_FILENAME, _RESULTS_FILENAME = "table.png", "results.txt"


def build_table_message(table_id: int, view: TableView, avatars: AvatarImages | None = None) -> MessagePayload:
    """Return the table in Components V2: a heading, the image, the current state and the buttons."""
    text, image = format_table_text(view), build_table_image(view, avatars)
    files = [image] if image else []
    heading = build_text_display(text.heading)
    layout = [heading, *map(build_image, files), *([build_text_display(text.body)] if text.body else [])]
    if text.is_truncated:
        files.append(FilePayload(_RESULTS_FILENAME, "\n".join(map(str, view.detail_lines)).encode()))
        layout.append(build_file(files[-1]))
    fallback_body = [build_text_display(text.body_without_files)] if text.body_without_files else []
    rows = build_button_rows(_build_custom_ids(table_id, view.state_id, view.buttons), view.buttons)
    return MessagePayload(
        files=tuple(files), layout=(*layout, *rows), layout_without_files=(heading, *fallback_body, *rows)
    )


def build_table_image(view: TableView, avatars: AvatarImages | None = None) -> FilePayload | None:
    """Return the image of the seats or standings of `view` with its alt text, or None if it has neither."""
    if view.seats:
        alt_text = _format_table_alt_text(view, view.seats)
        if len(alt_text) > MAX_ALT_TEXT_LENGTH:  # omit the names of hands rather than the last seats
            hands_by_seat = ([replace(hand, description=EMPTY_TEXT) for hand in seat.hands] for seat in view.seats)
            seats = [replace(seat, hands=tuple(hands)) for seat, hands in zip(view.seats, hands_by_seat, strict=True)]
            alt_text = _format_table_alt_text(view, seats)
        return FilePayload(_IMAGE_FILENAME, render_table_png(view, avatars), alt_text)
    if view.standings:
        parts = (view.title, view.stage, *format_standings_alt_text(view.standings))
        image = render_standings_png(view.stage, view.standings, avatars or {})
        return FilePayload(_IMAGE_FILENAME, image, f"{join_text('. ', parts)}.")
    return None


def build_turn_reminder(member_id: int, deadline: float, link: str) -> MessagePayload:
    text = Text(
        "{member} it is [your turn]({link}). Time is up {when}.",
        member=f"<@{member_id}>",
        link=f"<{link}>",
        when=format_countdown(deadline),
    )
    return MessagePayload(str(text), mention_ids=(member_id,))


def build_seat_offer(table_id: int, view: TableView, member_id: int, expires_at: float) -> MessagePayload:
    countdown = format_countdown(expires_at)
    text = Text("{member} a seat is free. Your reservation expires {when}.", member=f"<@{member_id}>", when=countdown)
    buttons = [replace(view.join_button, style="success")] if view.join_button else []
    components = _build_table_components(table_id, view.state_id, buttons)
    return MessagePayload(str(text), components=components, mention_ids=(member_id,))


def build_join_confirmation(table_id: int, state_id: int, title: Text, seat_price: int) -> MessagePayload:
    """Return the private response to a Join button whose message showed another game or price."""
    text = join_sentences(
        Text("This table plays {game}.", game=title),
        Text("The buy-in is {n}, from your bankroll.", n=seat_price) if seat_price else EMPTY_TEXT,
        Text("The table has changed since that message; do you still want to join?"),
    )
    button = replace(build_join_button(seat_price), style="success")
    return MessagePayload(escape_markdown(text), components=_build_table_components(table_id, state_id, [button]))


def build_table_assignment_notice(table_id: int, member_ids: list[int]) -> MessagePayload:
    text = Text("{members} this is your table.", members=format_mentions(member_ids))
    components = _build_table_components(table_id, 0, [ButtonSpec(TAKE_SEAT, Text("Take my seat"), style="success")])
    return MessagePayload(str(text), components=components, mention_ids=tuple(member_ids))


def build_mode_menu(table_id: int) -> MessagePayload:
    """Return the host's private menu for changing the game before the first round."""
    modes = MODES.values()
    buttons = [ButtonSpec(SELECT_MODE_PREFIX + mode.name, mode.title, row=i // 3) for i, mode in enumerate(modes)]
    content = "\n".join(f"**{mode.title}**: {mode.summary}" for mode in modes)
    return MessagePayload(content, components=_build_table_components(table_id, 0, buttons))


def format_standings_alt_text(rows: Sequence[StandingRow]) -> list[Text]:
    """Describe each row that a standings image shows."""
    return [join_text(" ", (format_ordinal(row.rank), row.name, row.amount_text)) for row in rows[:MAX_STANDINGS_ROWS]]


def _format_table_alt_text(view: TableView, seats: Sequence[SeatView]) -> str:
    seat_lines = [f"{seat.name}: {format_seat_details(seat) or Text('seated')}" for seat in seats]
    return f"{join_text('. ', (view.title, view.stage, format_board_line(view), *seat_lines, view.result))}."


def _build_table_components(table_id: int, state_id: int, buttons: Sequence[ButtonSpec]) -> discord.ui.View | None:
    return build_components(_build_custom_ids(table_id, state_id, buttons), buttons)


def _build_custom_ids(table_id: int, state_id: int, buttons: Sequence[ButtonSpec]) -> list[TableCustomId]:
    return [TableCustomId(table_id, state_id, b.move, None if b.prompt else b.amount) for b in buttons]
