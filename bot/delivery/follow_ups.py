"""Counts each channel's follow-ups, which share one rate limit, so that panels leave capacity for replies."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

import discord

from bot import clock

MAX_FOLLOW_UPS = 30  # per channel and window; measured by third parties, as Discord does not publish it
WINDOW_SECONDS = 60.0

_budgets: WeakKeyDictionary[discord.Client, FollowUpBudget] = WeakKeyDictionary()


def get_follow_up_budget(client: discord.Client) -> FollowUpBudget:
    return _budgets.get(client) or _budgets.setdefault(client, FollowUpBudget())


class FollowUpBudget:
    """A sliding window of one client's follow-ups. It never delays a request: callers check it before sending."""

    def __init__(self) -> None:
        self._expiry_times: dict[int, deque[float]] = {}  # by channel id: when each follow-up leaves the window
        self._blocked_until: dict[int, float] = {}  # by channel id
        self._next_eviction_at = -math.inf

    def get_wait_seconds(self, channel_id: int, reserve_count: int) -> float:
        """Return the time until a follow-up would leave `reserve_count` others available, or 0 if one does now."""
        expiry_times, allowed_count = self._expiry_times.get(channel_id, ()), MAX_FOLLOW_UPS - reserve_count
        available_at = expiry_times[-allowed_count] if len(expiry_times) >= allowed_count else -math.inf
        return max(0.0, max(available_at, self._blocked_until.get(channel_id, -math.inf)) - clock.monotonic())

    @contextmanager
    def track_request(self, channel_id: int) -> Iterator[None]:
        """Count one follow-up. If it raises `discord.RateLimited`, the budget is empty until the reset."""
        self._evict_idle_channels()
        expiry_times = self._expiry_times.setdefault(channel_id, deque(maxlen=MAX_FOLLOW_UPS))
        expiry_times.append(clock.monotonic() + WINDOW_SECONDS)
        try:
            yield
        except discord.RateLimited as error:
            self._blocked_until[channel_id] = clock.monotonic() + error.retry_after
            raise

    def _evict_idle_channels(self) -> None:
        if (now := clock.monotonic()) >= self._next_eviction_at:
            self._next_eviction_at = now + WINDOW_SECONDS
            self._expiry_times = {key: times for key, times in self._expiry_times.items() if times[-1] > now}
            self._blocked_until = {key: until for key, until in self._blocked_until.items() if until > now}
