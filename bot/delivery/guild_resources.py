"""A tournament's threads and scheduled event. Discord has no nonce for these, so an existing one is reused."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot import discord_compat
from bot.delivery.connection import get_request_pacer
from bot.delivery.discord_errors import DISCORD_ERRORS, suppress_permanent_errors
from game.text import Text
from game.tournament.config import estimate_duration_minutes
from game.tournament.tournament import Tournament
from game.views.tournament import format_tournament_name


async def ensure_thread(
    client: discord.Client, guild_id: int, channel_id: int, name: str, after_id: int, excluded_ids: Collection[int]
) -> int:
    """Return the id of the bot's open thread `name` that is newer than the snowflake `after_id`, or create one."""
    guild, bot_id = client.get_guild(guild_id), client.user and client.user.id
    for thread in guild.threads if guild else ():
        is_match = (thread.parent_id, thread.name, thread.owner_id) == (channel_id, name, bot_id)
        is_open = not (thread.archived or thread.locked)
        if is_match and is_open and thread.id > after_id and thread.id not in excluded_ids:
            return thread.id
    parent = client.get_channel(channel_id)
    is_announcement = isinstance(parent, discord.TextChannel) and parent.is_news()
    await get_request_pacer(client).acquire()
    return await discord_compat.create_thread(client, channel_id, name, is_announcement=is_announcement)


async def archive_thread(client: discord.Client, thread_id: int) -> None:
    with suppress(*DISCORD_ERRORS):  # Discord archives it anyway after a day
        await discord_compat.archive_thread(client, thread_id)


async def ensure_scheduled_event(
    client: discord.Client, guild_id: int, url: str, tournament: Tournament, start_time: float
) -> int:
    """Return the id of the tournament's scheduled event, or 0 if Discord rejects it: the event is optional."""
    config = tournament.config
    end_time = start_time + 60 * estimate_duration_minutes(3 * config.table_size, config.starting_stack, config.speed)
    description = Text("To play, press Register in the lobby. Marking this event does not enter you.")
    with suppress_permanent_errors():
        if existing_id := await discord_compat.find_scheduled_event(client, guild_id, url, start_time):
            return existing_id
        return await discord_compat.create_scheduled_event(
            client, guild_id, str(format_tournament_name(tournament)), str(description), url, start_time, end_time
        )
    return 0
