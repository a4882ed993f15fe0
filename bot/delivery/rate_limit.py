"""Applies Discord's rate limits to every API request, through aiohttp's tracing hooks.

A request waits only before it is sent, and only briefly; otherwise it raises `discord.RateLimited`.
All state is counters and timestamps, so a request can be cancelled at any point.
"""

import asyncio
import logging
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import SimpleNamespace

import aiohttp
import discord

from bot import clock
from bot.delivery.discord_errors import TOO_MANY_EDITS
from bot.discord_compat import get_api_base_url

MAX_WAIT_SECONDS = 6.0  # longer than the 5 s window of a channel's posts and edits
MAX_TOKEN_WAIT_SECONDS = 2.5  # longer than the 2 s window of an interaction token
_EVICTION_INTERVAL_SECONDS = 60
_MAJOR_PARAMETERS = re.compile(r"(?<=^/channels/)\d+|(?<=^/guilds/)\d+|(?<=^/webhooks/)\d+/[^/]+")
_MINOR_PARAMETERS = re.compile(r"(?<=/)(\d+|@original)(?=/|$)")
_CALLBACK_PATH = re.compile(r"(?<=^/interactions/)\d+/[^/]+")

log = logging.getLogger(__name__)


class Bucket:
    """One rate limit. It admits one request at a time until a response reports its size."""

    def __init__(self) -> None:
        self._limit = self._remaining = 1
        self._in_flight_count = 0
        self._reset_at = self._updated_at = self._blocked_until = -math.inf
        self._acquire_lock = asyncio.Lock()
        self._released = asyncio.Event()

    @property
    def is_idle(self) -> bool:
        is_expired = clock.monotonic() >= max(self._reset_at, self._blocked_until)
        return is_expired and not self._in_flight_count and not self._acquire_lock.locked()

    async def acquire(self, deadline: float) -> None:
        """Reserve one request. Raise `discord.RateLimited` if none can be sent by `deadline`."""
        async with self._acquire_lock:
            while True:
                now = clock.monotonic()
                remaining = self._limit if now >= self._reset_at else self._remaining
                available_at = max(self._blocked_until, self._reset_at if remaining <= 0 else now)
                if available_at > now:
                    await _sleep_until(available_at, deadline)
                elif remaining > self._in_flight_count or now >= deadline:  # in-flight requests may hang
                    self._in_flight_count += 1
                    return
                else:
                    self._released.clear()
                    with suppress(TimeoutError):
                        async with asyncio.timeout(deadline - now):
                            await self._released.wait()

    def release(self) -> None:
        self._in_flight_count -= 1
        self._released.set()

    def block(self, seconds: float) -> None:
        self._blocked_until = max(self._blocked_until, clock.monotonic() + seconds)

    def update(self, headers: Mapping[str, str], sent_at: float) -> None:
        """Record the `X-RateLimit-*` headers of a request that was sent at `sent_at`, if it has them."""
        try:
            limit, remaining = int(headers["X-RateLimit-Limit"]), int(headers["X-RateLimit-Remaining"])
            reset_after = float(headers["X-RateLimit-Reset-After"])
        except KeyError, ValueError:
            return
        now = clock.monotonic()
        if sent_at < self._updated_at and now < self._reset_at:  # concurrent responses arrive in any order
            remaining = min(remaining, self._remaining)
        self._limit, self._remaining = max(1, limit), remaining
        self._reset_at, self._updated_at = now + reset_after, now


@dataclass(slots=True)
class _Request:
    route: str  # the method and the path, without ids or tokens
    major_parameters: str
    uses_token: bool
    bucket: Bucket
    sent_at: float


class RateLimiter:
    """The buckets and the global limit of one client."""

    def __init__(self) -> None:
        self._bucket_hashes: dict[str, str] = {}  # by route
        self._buckets: dict[tuple[str, str], Bucket] = {}  # by hash or route, and major parameters
        self._globally_blocked_until = self._next_eviction_at = -math.inf

    def create_trace_config(self) -> aiohttp.TraceConfig:
        """Return the value for the client's `http_trace` option."""
        config = aiohttp.TraceConfig()
        config.on_request_start.append(self._on_request_start)
        config.on_request_end.append(self._on_request_end)
        config.on_request_exception.append(self._on_request_exception)
        return config

    async def _on_request_start(
        self, _: aiohttp.ClientSession, context: SimpleNamespace, params: aiohttp.TraceRequestStartParams
    ) -> None:
        context.request = None
        url, base_url = str(params.url.with_query(None)), get_api_base_url()
        if not url.startswith(base_url):  # the gateway or the CDN
            return
        path = url.removeprefix(base_url)
        match = _MAJOR_PARAMETERS.search(path) or _CALLBACK_PATH.search(path)
        major_parameters = match[0] if match else ""
        template = path.replace(major_parameters, "{major}", 1) if match else path
        route = f"{params.method} {_MINOR_PARAMETERS.sub('{id}', template)}"
        uses_token = path.startswith(("/interactions/", "/webhooks/"))  # exempt from the global limit
        deadline = clock.monotonic() + _get_max_wait_seconds(uses_token)
        while not uses_token and self._globally_blocked_until > clock.monotonic():
            await _sleep_until(self._globally_blocked_until, deadline)
        bucket = self._get_bucket(route, major_parameters)
        await bucket.acquire(deadline)
        context.request = _Request(route, major_parameters, uses_token, bucket, clock.monotonic())

    async def _on_request_end(
        self, _: aiohttp.ClientSession, context: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        request, context.request, response = context.request, None, params.response
        if request is None:
            return
        try:
            bucket = request.bucket
            if bucket_hash := response.headers.get("X-RateLimit-Bucket"):
                self._bucket_hashes[request.route] = bucket_hash
                bucket = self._buckets.setdefault((bucket_hash, request.major_parameters), bucket)
            bucket.update(response.headers, request.sent_at)
            if response.status == 429 and "Via" in response.headers:  # without it, discord.py raises
                await self._handle_429(request, bucket, response)
        finally:
            request.bucket.release()

    async def _on_request_exception(
        self, _: aiohttp.ClientSession, context: SimpleNamespace, params: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if context.request is not None:
            context.request.bucket.release()

    async def _handle_429(self, request: _Request, bucket: Bucket, response: aiohttp.ClientResponse) -> None:
        """Return if `retry_after` is short, so that discord.py sleeps and retries. Otherwise raise."""
        try:
            body = await response.json(content_type=None)
            retry_after = float(body["retry_after"])
        except KeyError, TypeError, ValueError:
            raise discord.HTTPException(response, "A 429 response has no retry_after") from None
        if body.get("code") == TOO_MANY_EDITS:  # applies to one message, which the caller can post again
            raise discord.HTTPException(response, body)
        if body.get("global") and not request.uses_token:
            blocked_until = clock.monotonic() + retry_after
            self._globally_blocked_until = max(self._globally_blocked_until, blocked_until)
        else:
            bucket.block(retry_after)
        if retry_after > _get_max_wait_seconds(request.uses_token):
            log.warning("%s is rate limited for %.0f seconds.", request.route, retry_after)
            raise discord.RateLimited(retry_after)

    def _get_bucket(self, route: str, major_parameters: str) -> Bucket:
        if clock.monotonic() >= self._next_eviction_at:
            self._next_eviction_at = clock.monotonic() + _EVICTION_INTERVAL_SECONDS
            self._buckets = {key: bucket for key, bucket in self._buckets.items() if not bucket.is_idle}
        key = self._bucket_hashes.get(route, route), major_parameters
        if key not in self._buckets:  # it may have been created before the route's hash was known
            self._buckets[key] = self._buckets.get((route, major_parameters)) or Bucket()
        return self._buckets[key]


def _get_max_wait_seconds(uses_token: bool) -> float:
    return MAX_TOKEN_WAIT_SECONDS if uses_token else MAX_WAIT_SECONDS


async def _sleep_until(timestamp: float, deadline: float) -> None:
    """Raise `discord.RateLimited` instead if `timestamp` is after `deadline`."""
    seconds = timestamp - clock.monotonic()
    if timestamp > deadline:
        raise discord.RateLimited(seconds)
    await asyncio.sleep(seconds)
