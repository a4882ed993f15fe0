"""Builds the /help message, which shows one topic at a time and has a menu of the others."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.ui.custom_ids import PrivacyNoticeCustomId
from bot.ui.images import render_rankings_png
from bot.ui.images.rankings import RankingExample
from bot.ui.markdown import escape_markdown, truncate_lines
from bot.ui.payload import (
    MAX_LAYOUT_TEXT_LENGTH,
    Component,
    FilePayload,
    MessagePayload,
    build_button_rows,
    build_image,
    build_text_display,
)
from game import labels
from game.card import format_cards, parse_cards
from game.modes import MODES
from game.text import Text, get_locale, join_text
from game.views.models import ButtonSpec

HELP_MENU_ID = "help"  # the custom id of the select menu; posted menus outlive releases, so it never changes
_IMAGE_FILENAME = "hands.png"

_QUICK_START_LINES = (
    Text("1. `/newgame` opens a table here."),
    Text("2. Friends press **{join}**. On your own? Press **{add_bot}**.", join=labels.JOIN, add_bot=labels.ADD_BOT),
    Text("3. Press **{deal}** to start.", deal=labels.DEAL),
    Text("4. **{my_cards}** shows your hand privately.", my_cards=labels.MY_CARDS),
    "",
    Text("For Texas hold'em with betting, use `/newgame mode:holdem`. The chips are play money."),
    "",
    Text(
        "For a poker night, `/tournament create` opens a lobby, where everyone presses **{register}**.",
        register=labels.REGISTER,
    ),
)
_BETTING_RULE_LINES = (
    Text("You get two cards, and share five on the board: the flop (three), the turn and the river."),
    Text("The best five cards win the pot, unless everyone else folds."),
    "",
    Text("**Blinds**: forced bets by the two players after the button (D)."),
    Text("**Turn order**: clockwise, with betting before the flop and after each deal."),
    Text("**Check**: stay in for free, when there is no bet to match."),
    Text("**Call**: match the highest bet."),
    Text("**Bet** or **Raise**: put in more, which the others must match to stay in."),
    Text("**Fold**: give up the hand, and what you have bet."),
)
HAND_RANKING_EXAMPLES = tuple(
    RankingExample(name, tuple(parse_cards(cards)), used_card_count)
    for name, cards, used_card_count in (
        (Text("Straight flush"), "9h8h7h6h5h", 5),
        (Text("Four of a kind"), "QcQsQdQh4c", 4),
        (Text("Full house"), "KcKsKd7h7c", 5),
        (Text("Flush"), "AdJd8d6d2d", 5),
        (Text("Straight"), "Tc9s8d7h6c", 5),
        (Text("Three of a kind"), "8c8s8dKh3c", 3),
        (Text("Two pair"), "JcJs4d4hAc", 4),
        (Text("Pair"), "AcAs9d6h2c", 2),
        (Text("High card"), "AcQs9d5h3c", 1),
    )
)


class HelpTopic(NamedTuple):
    """One screen of /help."""

    key: str  # its value in the menu
    title: Text
    lines: Sequence[Text | str]  # markdown


_RANKINGS_KEY = "hands"


def build_rule_topics() -> list[HelpTopic]:
    """Return the topics that are the same for every reader. The first is the quick start."""
    line_by_mode = {mode: f"**{mode.name}**: {mode.summary}" for mode in MODES.values()}
    mode_instruction = Text("Pick one with `/newgame mode:`")
    free_modes = [line for mode, line in line_by_mode.items() if not mode.has_decisions]
    betting_modes = [line for mode, line in line_by_mode.items() if mode.has_decisions]
    rankings = [f"**{name}** {escape_markdown(format_cards(cards))}" for name, cards, _ in HAND_RANKING_EXAMPLES]
    return [
        HelpTopic("start", Text("How to play"), _QUICK_START_LINES),
        HelpTopic("betting", Text("Betting in hold'em"), _BETTING_RULE_LINES),
        HelpTopic(_RANKINGS_KEY, Text("Hands, best first"), rankings),
        HelpTopic("free_modes", Text("Games with no betting"), _separate_paragraphs([*free_modes, mode_instruction])),
        HelpTopic("chip_modes", Text("Games for chips"), _separate_paragraphs([*betting_modes, mode_instruction])),
    ]


def build_command_topic(key: str, title: Text, commands: Iterable[app_commands.Command[Any, ..., Any]]) -> HelpTopic:
    translate = get_locale().translations.gettext
    lines = [f"`/{command.qualified_name}` {escape_markdown(translate(command.description))}" for command in commands]
    return HelpTopic(key, title, lines)


def build_help_message(topics: Sequence[HelpTopic], selected_key: str = "") -> MessagePayload:
    """Show the topic with `selected_key`, or the first of `topics` if there is none, above the menu."""
    topic = next((topic for topic in topics if topic.key == selected_key), topics[0])
    heading = f"### {topic.title}"
    text = build_text_display(truncate_lines(MAX_LAYOUT_TEXT_LENGTH, [heading, *map(str, topic.lines)]))
    privacy_button = build_button_rows([PrivacyNoticeCustomId()], [ButtonSpec("", Text("Privacy"))])
    controls = (_build_menu(topics), *(privacy_button if topic is topics[0] else ()))
    if topic.key != _RANKINGS_KEY:
        return MessagePayload(layout=(text, *controls))
    examples = (join_text(": ", (name, format_cards(cards))) for name, cards, _ in HAND_RANKING_EXAMPLES)
    alt_text = str(join_text(". ", (topic.title, *examples)))
    image = FilePayload(_IMAGE_FILENAME, render_rankings_png(HAND_RANKING_EXAMPLES), alt_text)
    layout = (build_text_display(heading), build_image(image), *controls)
    return MessagePayload(files=(image,), layout=layout, layout_without_files=(text, *controls))


def _separate_paragraphs(paragraphs: Iterable[Text | str]) -> list[Text]:
    return [join_text("\n\n", paragraphs)]


def _build_menu(topics: Sequence[HelpTopic]) -> Component:
    menu = {
        "type": discord.ComponentType.string_select.value,
        "custom_id": HELP_MENU_ID,
        "placeholder": str(Text("More help: rules and commands")),
        "options": [{"label": str(topic.title), "value": topic.key} for topic in topics],
    }
    return {"type": discord.ComponentType.action_row.value, "components": [menu]}
