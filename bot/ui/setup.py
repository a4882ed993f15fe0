"""Builds the messages of /setup: the settings, the reset confirmation and the setup check's report."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.locales import LANGUAGE_NAMES
from bot.storage.guild_settings import GuildSettings
from bot.ui.custom_ids import ResetCustomId, SetupCheckCustomId
from bot.ui.markdown import escape_markdown, truncate_lines
from bot.ui.payload import MessagePayload, build_single_button
from game.modes import MODES, get_cash_buy_in
from game.text import EMPTY_TEXT, Text, format_list

RESET_CONFIRMATION_MINUTES = 5
_MAX_CHANNELS_SHOWN = 20
_CODE_FENCE = "```"
_MAX_REPORT_LENGTH = 1_750  # leaves room for the heading within Discord's 2,000 characters


def build_settings_message(settings: GuildSettings, now: float) -> MessagePayload:
    """List `settings`, each after the name of the /setup set option that changes it."""
    text_by_option = {
        "mode": Text("/newgame opens **{game}**.", game=MODES[settings.mode].title),
        "blinds": Text("Cash games start at **{blinds}**.", blinds=settings.blinds),
        "timer": Text("A turn lasts **{n} seconds**.", n=settings.timer),
        "bankroll": Text("A new player starts with **{n}** chips.", n=settings.bankroll),
        "daily": Text("/daily tops a player up to **{n}**.", n=settings.daily)
        if settings.daily
        else Text("/daily is **off**."),
        "dms": Text("Cards **come by DM**, unless a member turns that off with /prefs.")
        if settings.dms
        else Text("Cards **do not come by DM**, unless a member turns that on with /prefs."),
        "language": Text(
            "Tables speak **{language}**.", language=LANGUAGE_NAMES.get(settings.language, settings.language)
        )
        if settings.language
        else Text("Tables speak the language that Discord has for this server, or else English."),
        "timezone": Text(
            "Start times are read in **{zone}**, where it is {clock} now.",
            zone=escape_markdown(settings.timezone.replace("_", " ")),
            clock=f"{datetime.fromtimestamp(now, ZoneInfo(settings.timezone)):%H:%M}",
        ),
        "organisers": Text(
            "Tournaments and seasons are run by {role}, and by anyone with Manage Server.",
            role=f"<@&{settings.organisers}>",
        )
        if settings.organisers
        else Text("There is no role, so anyone may create a tournament; seasons need Manage Server."),
    }
    notes = (
        _format_buy_in_warning(settings),
        Text("/setup set changes these. Open tables keep their terms, and players their bankrolls."),
        Text("To limit my commands to some channels or roles, use Discord's Server Settings → Integrations."),
    )
    setting_lines = [f"`{option}` {text}" for option, text in text_by_option.items()]
    return MessagePayload("\n".join([*setting_lines, "", *map(str, filter(None, notes))]))


def _format_buy_in_warning(settings: GuildSettings) -> Text:
    buy_in = get_cash_buy_in(settings.default_options)
    if buy_in <= settings.bankroll:
        return EMPTY_TEXT
    return Text(
        "⚠️ A cash game's seat costs {n}, more than a new player has; lower `blinds` or raise `bankroll`.", n=buy_in
    )


def build_reset_confirmation(custom_id: ResetCustomId) -> MessagePayload:
    lines = (
        Text(
            "This sets **every bankroll in this server to {n}**, and empties /leaderboard and /stats.",
            n=custom_id.bankroll,
        ),
        Text("Past seasons, hand histories and settings stay. It cannot be undone, and is announced here."),
        Text(
            "Press within {n} minutes, or dismiss this message to leave things as they are.",
            n=RESET_CONFIRMATION_MINUTES,
        ),
    )
    button = build_single_button(custom_id, Text("Reset everyone"), "danger")
    return MessagePayload("\n".join(map(str, lines)), components=button)


def build_reset_blocked_message(channel_ids: Sequence[int]) -> MessagePayload:
    """Say that the reset was refused because `channel_ids` have chips in escrow."""
    text = Text(
        "Chips are in play in {channels}, so nothing was reset; use /endgame or /tournament end there first.",
        channels=format_list(f"<#{channel_id}>" for channel_id in channel_ids[:_MAX_CHANNELS_SHOWN]),
    )
    return MessagePayload(str(text))


def build_setup_check_report(failure_count: int, lines: Sequence[Text]) -> MessagePayload:
    """Return `lines` in a code block, which Discord can copy with one click."""
    heading = Text("**Nothing failed.** For a bug report, copy this; it names no server or member.")
    if failure_count:
        heading = Text(
            "**{n} check failed.** For a bug report, copy this; it names no server or member.",
            "**{n} checks failed.** For a bug report, copy this; it names no server or member.",
            n=failure_count,
        )
    pending_button_line = Text("TODO  Button: press Test button, below.")
    report = truncate_lines(_MAX_REPORT_LENGTH, map(str, [*lines, pending_button_line]))
    button = build_single_button(SetupCheckCustomId(), Text("Test button"), "primary")
    return MessagePayload(f"{heading}\n{_CODE_FENCE}\n{report}\n{_CODE_FENCE}", components=button)


def build_completed_setup_check_report(content: str) -> MessagePayload:
    """Return the report `content` with its last check, the button test, marked as passed."""
    earlier_lines = content.splitlines()[:-2]
    return MessagePayload("\n".join([*earlier_lines, str(Text("OK    Button")), _CODE_FENCE]))
