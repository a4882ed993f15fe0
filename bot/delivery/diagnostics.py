"""Explains a failed Discord request to a member: its cause and its remedy."""

from collections.abc import Iterable

import discord

from bot.delivery import discord_errors
from bot.delivery.permissions import PERMISSION_NAMES, find_missing_permissions
from bot.delivery.table import TableDelivery
from game import labels
from game.text import EMPTY_TEXT, Text, format_list

CHECK_TIMEOUT_SECONDS = 10
_TOO_MANY_EMOJIS = 30008
_DMS_CLOSED_TEXT = Text(
    "Your DMs are closed; allow them in this server's Privacy Settings. {my_cards} works without.",
    my_cards=labels.MY_CARDS,
)
_EXPLANATIONS_BY_CODE = frozendict.fromkeys(discord_errors.DMS_CLOSED_CODES, _DMS_CLOSED_TEXT) | {
    discord_errors.DMS_TOO_FAST: Text("I have opened DMs too fast; try again in a few minutes."),
    discord_errors.FLAGGED_FOR_SPAM: Text(
        "Discord has flagged me for spam; my host can appeal at dis.gd/app-quarantine."
    ),
    discord_errors.UPLOADS_LIMITED: Text(
        "Discord has limited this server's uploads; tables are text until it lifts that."
    ),
    discord_errors.LOCKED_THREAD: Text("This thread is locked; unlock it, or play elsewhere."),
    _TOO_MANY_EMOJIS: Text("I have too many emojis; my host can delete some in the Developer Portal and restart me."),
}


def explain_missing_permissions(missing: list[str]) -> Text:
    names = format_list(PERMISSION_NAMES[flag] for flag in missing)
    if missing == ["create_events"]:  # a channel overwrite cannot grant it
        return Text("I lack {names}; give it to my role in Server Settings > Roles.", names=names)
    if "create_events" in missing:
        return Text("I lack {names}; allow them for my role, and in Edit Channel > Permissions.", names=names)
    return Text("I lack {names}; allow that in Edit Channel > Permissions.", names=names)


def explain_check_failure(
    error: BaseException, interaction: discord.Interaction, required_permissions: Iterable[str]
) -> Text:
    """Explain a failure in `/setup check`, without the text of `error`, which can contain the interaction token."""
    if isinstance(error, discord.HTTPException):
        reason = _explain_http_error(error, interaction, find_missing_permissions(interaction, required_permissions))
        return Text("{why} (HTTP {status}, code {code})", why=reason, status=error.status, code=str(error.code))
    if isinstance(error, discord.RateLimited):
        return Text(
            "Discord is rate-limiting me; try again in {n} second.",
            "Discord is rate-limiting me; try again in {n} seconds.",
            n=round(error.retry_after),
        )
    if isinstance(error, TimeoutError):
        return Text(
            "No answer came in {n} seconds; see discordstatus.com and my host's network.", n=CHECK_TIMEOUT_SECONDS
        )
    return Text("The transfer failed with {error}; see my host's network and firewall.", error=type(error).__name__)


def _explain_http_error(error: discord.HTTPException, interaction: discord.Interaction, missing: list[str]) -> Text:
    if error.code in _EXPLANATIONS_BY_CODE:
        return _EXPLANATIONS_BY_CODE[error.code]
    if error.status >= 500 or error.status == 429:
        return Text("Discord is busy or in trouble; try again later.")
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        return Text("My commands were added to this server without me; use my invite link.")
    if error.code not in (discord_errors.MISSING_ACCESS, discord_errors.MISSING_PERMISSIONS):
        return Text("Discord refused, and I do not know why; please report this.")
    if missing:
        return explain_missing_permissions(missing)
    if _is_in_private_thread(interaction):
        return Text("I cannot see this private thread; mention me in it.")
    return Text("Discord refused although I have the permissions; see whether I am timed out, or report this.")


def explain_post_failure(interaction: discord.Interaction, delivery: TableDelivery) -> Text:
    """Explain why the table is not in its channel. Return empty text if it was posted."""
    if delivery.messages.displayed_view is not None:
        return EMPTY_TEXT
    if not delivery.context.state.row.closed:
        return Text("The table is saved, but Discord is not taking my posts; it will appear here once it does.")
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        remedy = Text("my commands were added to this server without me; ask an admin to use my invite link")
    elif delivery.last_error_code == discord_errors.MISSING_ACCESS and _is_in_private_thread(interaction):
        remedy = Text("I cannot see this private thread; mention me in it, and try again")
    elif delivery.last_error_code == discord_errors.MISSING_ACCESS:
        remedy = Text("I lack the View Channel permission; ask an admin, or try another channel")
    elif delivery.last_error_code == discord_errors.MISSING_PERMISSIONS:
        remedy = Text("I lack Send Messages, Embed Links or Attach Files; ask an admin, or try another channel")
    else:
        remedy = Text("Discord refused it with code {code}; try another channel", code=str(delivery.last_error_code))
    return Text("I cannot post here, so the table has closed and its chips are back: {cure}.", cure=remedy)


def _is_in_private_thread(interaction: discord.Interaction) -> bool:
    return interaction.channel is not None and interaction.channel.type is discord.ChannelType.private_thread
