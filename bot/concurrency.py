"""Background tasks, and the worker thread that keeps computation off the event loop and the database threads."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

# More threads would finish no sooner, and would leave the event loop a smaller share of the GIL.
_executor = ThreadPoolExecutor(1, "worker")

log = logging.getLogger(__name__)


class TaskTracker:
    """Keeps references to running tasks, logs their exceptions, and stops them at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self.is_stopped = False

    def start_task(self, coroutine: Coroutine[Any, Any, None]) -> None:
        if self.is_stopped:
            coroutine.close()
            return
        self.track_task(asyncio.create_task(coroutine))

    def track_task(self, task: asyncio.Task[None] | None) -> None:
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._on_task_done)

    async def stop_tasks(self, grace_seconds: float) -> None:
        """Reject new tasks, wait up to `grace_seconds` for the running ones, then cancel the rest."""
        self.is_stopped = True
        if self._tasks:
            _, pending = await asyncio.wait(self._tasks, timeout=grace_seconds)
            for task in pending:
                task.cancel()

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Unexpected error in background work", exc_info=task.exception())


async def run_in_worker[*Arguments, T](function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Run a CPU-bound `function` (equity, a computer player's move) on the worker thread, in the caller's locale."""
    context = copy_context()
    return await asyncio.get_running_loop().run_in_executor(_executor, lambda: context.run(function, *arguments))
