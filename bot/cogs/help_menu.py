"""Selects the topics of /help that apply to a member, and handles its menu."""

from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import PokerCog, can_manage_guild, is_organiser
from bot.delivery.responder import InteractionResponder
from bot.ui.help import HelpTopic, build_command_topic, build_help_message, build_rule_topics
from game.text import Text

type _Command = app_commands.Command[Any, ..., Any]

_TITLE_BY_TOPIC = frozendict(
    table=Text("Commands at a table"),
    host=Text("Commands for the host"),
    account=Text("Your chips and settings"),
    results=Text("Results and odds"),
    tournament=Text("Tournaments"),
    organiser=Text("Running a season"),
    manager=Text("Managing the server"),
)
_TOPIC_BY_COG_NAME = frozendict(
    HostCog="host",
    BankCog="account",
    PreferencesCog="account",
    PrivacyCog="account",
    StatsCog="results",
    ReferenceCog="results",
    TournamentCog="tournament",
    SeasonCog="tournament",
)
_ORGANISER_COMMAND_NAMES = frozenset({"season start", "season end", "season strike"})


async def list_help_topics(cog: PokerCog, interaction: discord.Interaction) -> list[HelpTopic]:
    """Return the rules, and the commands that the member has the permission or the role for."""
    is_allowed_by_topic = {
        "organiser": is_organiser(interaction, await cog.load_settings(interaction)),
        "manager": can_manage_guild(interaction),
    }
    commands_by_topic: dict[str, list[_Command]] = {key: [] for key in _TITLE_BY_TOPIC}
    for command in cast("commands.AutoShardedBot", interaction.client).tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name != "help":
            commands_by_topic[_get_topic_key(command)].append(command)
    command_topics = (
        build_command_topic(key, title, commands_by_topic[key])
        for key, title in _TITLE_BY_TOPIC.items()
        if is_allowed_by_topic.get(key, True)
    )
    return [*build_rule_topics(), *command_topics]


async def handle_topic_selection(cog: PokerCog, responder: InteractionResponder) -> None:
    """Show the selected topic. Permissions are checked again, as they may have changed since the menu was sent."""
    data: dict[str, Any] = dict(responder.interaction.data or {})
    topics = await list_help_topics(cog, responder.interaction)
    await responder.update_private(build_help_message(topics, next(iter(data.get("values", ())), "")))


def _get_topic_key(command: _Command) -> str:
    permissions = (command.root_parent or command).default_permissions
    if permissions and permissions.manage_guild:
        return "manager"
    if command.qualified_name in _ORGANISER_COMMAND_NAMES:
        return "organiser"
    return _TOPIC_BY_COG_NAME.get(type(command.binding).__name__, "table")
