"""Every use of discord.py's private attributes and undocumented HTTP client. `test_discord_compat.py` checks them."""

import asyncio
from contextlib import nullcontext
from datetime import UTC, datetime
from typing import Any, Final

import discord
from discord.http import Route
from discord.webhook.async_ import AsyncDeferredLock

_ANNOUNCEMENT_THREAD: Final = 10
_PUBLIC_THREAD: Final = 11


class _NullBucket(nullcontext[None]):
    remaining = 1

    def update(self, response: object, *, use_clock: bool) -> None:
        pass


class _UnclearableEvent(asyncio.Event):
    def clear(self) -> None:
        pass


def disable_builtin_rate_limiting(client: discord.Client) -> None:
    """Disable discord.py's rate limiting. Call after login, which replaces `_global_over`.

    It has no public switch, and these defects. With `max_ratelimit_timeout`, a bucket that resets later raises although
    it has requests left; without it, waits are unbounded. It sleeps after a successful request that empties a bucket,
    so a timeout discards the result. Cancelling that sleep leaves a bucket empty, or an interaction token's lock held.
    Cancelling the wait for a global 429 blocks every later request.

    `bot.delivery.rate_limit` replaces it. Retries after a short 429 remain enabled.
    """
    client.http.get_ratelimit = lambda key: _NullBucket()  # type: ignore[method-assign, assignment, return-value]
    client.http._global_over = _UnclearableEvent()
    client.http._global_over.set()
    AsyncDeferredLock.delay_by = lambda self, delta: None  # type: ignore[method-assign]


def ignore_message_updates(client: discord.Client) -> None:
    """Skip `MESSAGE_UPDATE` events. Discord echoes each table edit, and discord.py would build a `Message` from it."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None


def get_api_base_url() -> str:
    return Route.BASE


class GatewaySocket:
    """The heartbeat state of a shard's current websocket."""

    def __init__(self, client: discord.Client, shard_id: int) -> None:
        self._socket = client._get_websocket(shard_id=shard_id)
        self._keep_alive: Any = getattr(self._socket, "_keep_alive", None)  # None before HELLO and after a close

    def has_received_since(self, timestamp: float) -> bool:
        """Return whether a frame has arrived since `timestamp`, a `time.perf_counter()` value."""
        return bool(self._keep_alive._last_recv >= timestamp)

    @property
    def has_heartbeat(self) -> bool:
        return self._keep_alive is not None

    @property
    def is_open(self) -> bool:
        return self._socket.open

    async def send_heartbeat(self) -> None:
        await self._socket.send_heartbeat(self._keep_alive.beat())


# The public equivalents of these requests are methods of a guild, channel or thread, which may not be cached.


async def fetch_member(client: discord.Client, guild_id: int, member_id: int) -> None:
    """Raise `discord.NotFound` if `member_id` is not in `guild_id`."""
    await client.http.get_member(guild_id, member_id)


async def create_thread(client: discord.Client, channel_id: int, name: str, *, is_announcement: bool = False) -> int:
    """Create a public thread that is archived after an idle day, and return its id."""
    thread = await client.http.start_thread_without_message(
        channel_id,
        name=name,
        auto_archive_duration=1_440,
        type=_ANNOUNCEMENT_THREAD if is_announcement else _PUBLIC_THREAD,
    )
    return int(thread["id"])


async def archive_thread(client: discord.Client, thread_id: int) -> None:
    await client.http.edit_channel(thread_id, archived=True)


async def find_scheduled_event(client: discord.Client, guild_id: int, location: str, start_time: float) -> int | None:
    """Return the id of the bot's own scheduled event with `location` and `start_time`, if there is one."""
    for event in await client.http.get_scheduled_events(guild_id, with_user_count=False):
        if (
            int(event.get("creator_id") or 0) == (client.user and client.user.id)
            and event["entity_metadata"] == {"location": location}
            and abs(datetime.fromisoformat(event["scheduled_start_time"]).timestamp() - start_time) < 1
        ):
            return int(event["id"])
    return None


async def create_scheduled_event(
    client: discord.Client,
    guild_id: int,
    name: str,
    description: str,
    location: str,
    start_time: float,
    end_time: float,
) -> int:
    """Create an external scheduled event and return its id."""
    event = await client.http.create_guild_scheduled_event(
        guild_id,
        name=name,
        description=description,
        entity_type=discord.EntityType.external.value,
        entity_metadata={"location": location},
        privacy_level=discord.PrivacyLevel.guild_only.value,
        scheduled_start_time=datetime.fromtimestamp(start_time, UTC).isoformat(),
        scheduled_end_time=datetime.fromtimestamp(end_time, UTC).isoformat(),
    )
    return int(event["id"])


async def delete_scheduled_event(client: discord.Client, guild_id: int, scheduled_event_id: int) -> None:
    await client.http.delete_scheduled_event(guild_id, scheduled_event_id)
