"""Per-client state about the connection to Discord: request pacing, uploads, clock skew and gateway liveness."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakKeyDictionary

import discord

from bot import clock
from bot.delivery.discord_errors import DISCORD_ERRORS, UPLOADS_LIMITED
from bot.discord_compat import GatewaySocket
from bot.ui.payload import MessagePayload

MAX_BULK_REQUESTS_PER_SECOND = 36  # of Discord's 50; the rest is reserved for requests that players wait for
SLOW_UPLOAD_SECONDS = 1.0
UPLOAD_BACKOFF_SECONDS = 3_600
HEARTBEAT_TIMEOUT_SECONDS = 2.0  # also the minimum interval between extra heartbeats; the gateway allows two a second

_request_pacers: WeakKeyDictionary[discord.Client, RequestPacer] = WeakKeyDictionary()
_upload_policies: WeakKeyDictionary[discord.Client, UploadPolicy] = WeakKeyDictionary()


def get_request_pacer(client: discord.Client) -> RequestPacer:
    return _request_pacers.get(client) or _request_pacers.setdefault(client, RequestPacer())


def get_upload_policy(client: discord.Client) -> UploadPolicy:
    return _upload_policies.get(client) or _upload_policies.setdefault(client, UploadPolicy())


class RequestPacer:
    """Throttles bulk and low-priority requests so that they do not delay interactions."""

    def __init__(self) -> None:
        self.new_dms_blocked_until = -math.inf
        self._request_times: deque[float] = deque(maxlen=MAX_BULK_REQUESTS_PER_SECOND)
        self._bulk_lock, self._low_priority_lock = asyncio.Lock(), asyncio.Lock()

    def record_request(self) -> None:
        self._request_times.append(clock.monotonic())

    async def acquire(self) -> None:
        """Wait for capacity for one bulk request, such as a DM at the start of a tournament."""
        async with self._bulk_lock:
            while len(self._request_times) == MAX_BULK_REQUESTS_PER_SECOND:
                delay = self._request_times[0] + 1 - clock.monotonic()
                if delay < 0.001:
                    break
                await asyncio.sleep(delay)
            self.record_request()

    async def yield_to_interactions(self) -> None:
        """Admit one low-priority caller per event loop iteration, so a click never queues behind all of them."""
        async with self._low_priority_lock:
            await asyncio.sleep(0)


class UploadPolicy:
    """Tracks whether uploads are slow, and which guilds reject them."""

    def __init__(self) -> None:
        self.is_slow = False
        self._blocked_until: dict[int, float] = {}  # by guild id

    async def send_with_fallback[T](
        self, guild_id: int, payload: MessagePayload, send: Callable[[MessagePayload], Awaitable[T]]
    ) -> T:
        """Call `send` with `payload`, or without its files if Discord has limited the guild's uploads."""
        if payload.files and clock.monotonic() >= self._blocked_until.get(guild_id, -math.inf):
            try:
                return await send(payload)
            except discord.HTTPException as error:
                if error.code != UPLOADS_LIMITED:
                    raise
                self._blocked_until[guild_id] = clock.monotonic() + UPLOAD_BACKOFF_SECONDS
        return await send(payload.strip_files())

    async def measure_upload(self, upload: Awaitable[object]) -> None:
        started_at = clock.monotonic()
        try:
            await upload
        finally:
            self.is_slow = clock.monotonic() - started_at > SLOW_UPLOAD_SECONDS


class ClockSkewEstimator:
    """Estimates the age of interactions although the local clock may differ from Discord's."""

    def __init__(self) -> None:
        self._skew_seconds = 0.0  # local time minus Discord's

    def estimate_age(self, interaction: discord.Interaction) -> float:
        """Return the seconds since `interaction` was created. A negative age is attributed to skew."""
        apparent_age = clock.time() - interaction.created_at.timestamp()
        self._skew_seconds = min(self._skew_seconds, apparent_age)
        return apparent_age - self._skew_seconds

    def record_acknowledgement(self, interaction: discord.Interaction) -> None:
        """Attribute most of the age of `interaction` to skew, because Discord still accepted a response."""
        self._skew_seconds += max(0.0, self.estimate_age(interaction) - 1)


class GatewayMonitor:
    """Detects a silent gateway connection, which discord.py takes a minute to notice."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._heartbeat_sent_at: dict[int, float] = {}  # by shard id

    async def is_gateway_responsive(self, shard_id: int) -> bool:
        """Return whether `shard_id` has received a frame recently, or receives one after an extra heartbeat."""
        socket = GatewaySocket(self._client, shard_id)
        if not socket.has_heartbeat:
            return socket.is_open
        started_at = time.perf_counter()
        while not socket.has_received_since(started_at - HEARTBEAT_TIMEOUT_SECONDS):
            if time.perf_counter() > started_at + 2 * HEARTBEAT_TIMEOUT_SECONDS:
                return False
            if started_at > self._heartbeat_sent_at.get(shard_id, -math.inf) + HEARTBEAT_TIMEOUT_SECONDS:
                self._heartbeat_sent_at[shard_id] = started_at
                with suppress(*DISCORD_ERRORS, discord.ConnectionClosed, RuntimeError):
                    await socket.send_heartbeat()
            await asyncio.sleep(0.05)
        return True
