"""Decides which interactions are handled, and limits each member's request rate."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Callable

import discord

from bot import clock
from bot.cogs.options.definitions import check_option_lengths
from bot.concurrency import TaskTracker
from bot.delivery.avatars import get_avatar_cache
from bot.delivery.connection import ClockSkewEstimator
from bot.delivery.responder import InteractionResponder, handle_interaction
from game.text import Text

MAX_INTERACTIONS_PER_WINDOW, RATE_LIMIT_WINDOW_SECONDS = 100, 30  # commands and clicks, per member
LATE_INTERACTION_SECONDS = 1.25


class MemberRateLimiter:
    """Allows each member `max_uses` in a fixed window that starts at their first use."""

    def __init__(self, max_uses: int, window_seconds: float) -> None:
        self.max_uses, self.window_seconds = max_uses, window_seconds
        self._windows: OrderedDict[int, tuple[float, int]] = OrderedDict()  # end time and use count, oldest first

    def record_use(self, member_id: int, now: float) -> float:
        """Count one use and return 0, or return the seconds until a use is allowed."""
        while self._windows and next(iter(self._windows.values()))[0] <= now:
            self._windows.popitem(last=False)
        ends_at, use_count = self._windows.get(member_id, (now + self.window_seconds, 0))
        if use_count >= self.max_uses:
            return ends_at - now
        self._windows[member_id] = ends_at, use_count + 1
        return 0


class InteractionFilter:
    """Runs before every command and click. `on_expired` receives the channel id of an expired interaction."""

    def __init__(self, task_tracker: TaskTracker, on_expired: Callable[[int | None], None]) -> None:
        self._task_tracker, self._on_expired = task_tracker, on_expired
        self._rate_limiter = MemberRateLimiter(MAX_INTERACTIONS_PER_WINDOW, RATE_LIMIT_WINDOW_SECONDS)
        self._clock_skew = ClockSkewEstimator()

    async def should_handle(self, interaction: discord.Interaction, *, opens_modal: bool = False) -> bool:
        """Return whether to handle `interaction`. A rejected one receives a response, if possible.

        Set `opens_modal` to prevent a deferral, because a modal must be the first response.
        """
        if interaction.type is discord.InteractionType.autocomplete:
            # Autocomplete fires on each keystroke, changes no state, and cannot receive a text response.
            return interaction.guild_id is not None and not self._task_tracker.is_stopped
        if interaction.guild_id is None:
            refusal = Text("Games are played in servers; use this in a server's channel.")
        elif self._task_tracker.is_stopped:
            refusal = Text("I am restarting and your game is saved; try again in a moment.")
        elif retry_after := self._rate_limiter.record_use(interaction.user.id, clock.monotonic()):
            refusal = Text(
                "That is over {uses} commands and clicks in {window} seconds; wait {left}.",
                uses=MAX_INTERACTIONS_PER_WINDOW,
                window=RATE_LIMIT_WINDOW_SECONDS,
                left=Text("{n} second", "{n} seconds", n=math.ceil(retry_after)),
            )
        elif length_error := check_option_lengths(interaction):
            refusal = length_error
        else:
            self._task_tracker.track_task(asyncio.current_task())
            avatar_cache = get_avatar_cache(interaction.client)
            avatar_cache.prefetch_avatar(interaction.guild_id, interaction.user, self._task_tracker)
            return opens_modal or await self._acknowledge_if_late(interaction)
        async with handle_interaction(interaction) as responder:
            await responder.send(refusal)
        return False

    async def _acknowledge_if_late(self, interaction: discord.Interaction) -> bool:
        """Return False if `interaction` has expired. The member then sees an error and retries, so it must not run."""
        if self._clock_skew.estimate_age(interaction) < LATE_INTERACTION_SECONDS:
            return True
        responder = InteractionResponder(interaction)
        await responder.acknowledge()
        if responder.is_acknowledged:
            self._clock_skew.record_acknowledgement(interaction)
        else:
            self._on_expired(interaction.channel_id)
        return responder.is_acknowledged
