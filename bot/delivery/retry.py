"""A background job with exponential backoff after transient errors."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable

import discord

from bot.concurrency import TaskTracker
from bot.delivery.discord_errors import is_transient
from bot.errors import ServiceUnavailableError

JOB_TIMEOUT_SECONDS = 40  # longer than discord.py's own retries
MAX_BACKOFF_SECONDS = 60
MAX_AUTH_ERROR_BACKOFF_SECONDS = 600  # 401 and 403 count toward a ban of the bot's IP address

log = logging.getLogger(__name__)


async def _do_nothing() -> None:
    pass


class RetryingJob:
    """Runs `job` serially. `job` reads the latest state, so any number of `schedule` calls coalesce into one run."""

    def __init__(self, description: str, job: Callable[[], Awaitable[None]], task_tracker: TaskTracker) -> None:
        self._description, self._job, self._task_tracker = description, job, task_tracker
        self._lock = asyncio.Lock()
        self._is_queued = self._is_closing = False
        self._failure_count = 0
        self._retry_timer: asyncio.TimerHandle | None = None

    def schedule(self, *, skip_backoff: bool = False) -> None:
        if skip_backoff:
            self._cancel_retry()
        if not self._is_queued and self._retry_timer is None:
            self._is_queued = True
            self._task_tracker.start_task(self._run_queued())

    async def run_now(self) -> None:
        """Run the job, without waiting for a backoff to end."""
        async with self._lock:
            await self._run_attempt()

    async def close(self) -> None:
        """Drop the reference to `job` once the scheduled runs have finished.

        It forms a cycle with the owner, which would keep both in memory until a full garbage collection.
        """
        async with self._lock:
            self._is_closing = True
            if self._retry_timer is None:
                self._job = _do_nothing

    async def _run_queued(self) -> None:
        async with self._lock:
            self._is_queued = False
            if self._retry_timer is None:
                await self._run_attempt()

    async def _run_attempt(self) -> None:
        self._cancel_retry()
        try:
            async with asyncio.timeout(JOB_TIMEOUT_SECONDS):
                await self._job()
        except Exception as error:
            if is_transient(error) or isinstance(error, ServiceUnavailableError):
                self._schedule_retry(error)
            else:
                log.exception("%s failed", self._description)
        else:
            self._failure_count = 0
            if self._is_closing:
                self._job = _do_nothing

    def _cancel_retry(self) -> None:
        if self._retry_timer:
            self._retry_timer.cancel()
            self._retry_timer = None

    def _schedule_retry(self, error: Exception) -> None:
        if not self._failure_count:
            log.warning("%s will be retried: %.200s", self._description, str(error) or type(error).__name__)
        is_auth_error = isinstance(error, discord.HTTPException) and error.status in (401, 403)
        max_seconds = MAX_AUTH_ERROR_BACKOFF_SECONDS if is_auth_error else MAX_BACKOFF_SECONDS
        seconds = min(2**self._failure_count, max_seconds) * (1 - secrets.randbelow(25) / 100)
        self._failure_count = min(self._failure_count + 1, 10)
        delay = max(seconds, getattr(error, "retry_after", 0))
        self._retry_timer = asyncio.get_running_loop().call_later(delay, lambda: self.schedule(skip_backoff=True))
