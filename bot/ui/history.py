"""Builds the message and the files of /history. The viewer is the member who requested them."""

from collections.abc import Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord

from bot.storage.history import StoredHand
from bot.ui.custom_ids import ReplayCustomId
from bot.ui.markdown import escape_markdown, format_countdown, truncate_lines
from bot.ui.payload import EMBED_GREEN, MAX_DESCRIPTION_LENGTH, FilePayload, MessagePayload, build_components
from game.card import format_cards
from game.histories.phh.writer import format_phhs
from game.histories.pokerstars import TIME_FORMAT, format_pokerstars
from game.text import Text, format_signed, join_with_dots
from game.views import history
from game.views.models import ButtonSpec

OPEN_REPLAY, POST_REPLAY = "open", "post"  # every other `ReplayCustomId.move` edits the clicked message
_MAX_HANDS_SHOWN = 5  # one row of buttons
_POKERSTARS_TIME_ZONE = ZoneInfo("America/New_York")


def build_history_message(hands: Sequence[StoredHand], viewer_id: int) -> MessagePayload:
    """List the newest of `hands`, which are oldest first, and attach all of them as files."""
    # An older record has no round number, so it gets its position in the list.
    numbered_hands = [(hand.record.round_number or position, hand) for position, hand in enumerate(hands, 1)]
    shown_hands = numbered_hands[-_MAX_HANDS_SHOWN:]
    shown_numbers = [number for number, _ in shown_hands]
    lines, custom_ids, buttons = [], [], []
    for number, hand in reversed(shown_hands):
        seat = hand.record.hand.get_seat(viewer_id)
        cards = format_cards(seat.hole_cards)
        heading = Text(
            "**Hand {n}** · {cards} · {net} · {when}",
            n=number,
            cards=escape_markdown(cards),
            net=format_signed(seat.net),
            when=format_countdown(hand.finished_at),
        )
        lines += [str(heading), escape_markdown(history.format_record_result(hand.record)), ""]
        is_ambiguous = shown_numbers.count(number) > 1  # hands from two tables can have the same number
        label = join_with_dots(Text("Replay {n}", n=number), cards if is_ambiguous else "")
        custom_ids.append(ReplayCustomId(hand.id, 0, OPEN_REPLAY))
        buttons.append(ButtonSpec(OPEN_REPLAY, label))
    files_notice = Text(
        "The files hold your last hand, move by move. Give a tracker the PokerStars one.",
        "The files hold your last {n} hands, move by move. Give a tracker the PokerStars one.",
        n=len(hands),
    )
    description = truncate_lines(MAX_DESCRIPTION_LENGTH, [*lines, str(files_notice)])
    embed = discord.Embed(title=str(Text("Your recent hands")), description=description, colour=EMBED_GREEN)
    files = _build_export_files(numbered_hands, viewer_id)
    return MessagePayload(embeds=(embed,), files=files, components=build_components(custom_ids, buttons))


def _build_export_files(numbered_hands: list[tuple[int, StoredHand]], viewer_id: int) -> tuple[FilePayload, ...]:
    dated_records = (
        (hand.id, datetime.fromtimestamp(hand.finished_at, _POKERSTARS_TIME_ZONE).strftime(TIME_FORMAT), hand.record)
        for _, hand in numbered_hands
    )
    text_by_filename = {
        "hands.txt": "\n".join(_format_hand_log(number, hand, viewer_id) for number, hand in numbered_hands),
        "hands.phhs": format_phhs(enumerate((hand.record for _, hand in numbered_hands), 1), viewer_id),
        "hands-pokerstars.txt": format_pokerstars(dated_records, viewer_id),
    }
    return tuple(FilePayload(filename, text.encode()) for filename, text in text_by_filename.items())


def _format_hand_log(number: int, hand: StoredHand, viewer_id: int) -> str:
    time = datetime.fromtimestamp(hand.finished_at, UTC).strftime("%Y-%m-%d %H:%M")
    heading = Text(
        "Hand {n} · {title} · {time} UTC", n=number, title=history.format_record_title(hand.record), time=time
    )
    return "\n  ".join(map(str, [heading, *history.format_record_log(hand.record, viewer_id)])) + "\n"
