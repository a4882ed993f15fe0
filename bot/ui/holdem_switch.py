"""Builds the private confirmation of a switch to hold'em."""

from bot.ui.custom_ids import TableCustomId
from bot.ui.markdown import escape_markdown
from bot.ui.payload import MessagePayload, build_single_button
from game.text import Text

CONFIRM_SWITCH = "switch"  # its amount is the buy-in that the confirmation shows


def build_switch_confirmation(table_id: int, title: Text, seat_price: int) -> MessagePayload:
    lines = (
        Text("The buy-in is {n}, from your bankroll.", n=seat_price),
        Text("This game and its score end."),
        Text("The others are asked to join."),
    )
    heading = escape_markdown(Text("Switch to {game}?", game=title))
    button = build_single_button(TableCustomId(table_id, 0, CONFIRM_SWITCH, seat_price), Text("Confirm"), "success")
    return MessagePayload("\n".join([f"**{heading}**", *map(escape_markdown, lines)]), components=button)
