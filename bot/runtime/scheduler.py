"""Table timers: turn timeouts, dealer steps, computer players' moves, reminders and idle timeouts."""

import asyncio
import logging
import math
from collections.abc import Iterable
from contextlib import suppress

from discord import Client

from bot import clock
from bot.concurrency import TaskTracker, run_in_worker
from bot.delivery.connection import GatewayMonitor
from bot.errors import DatabaseUnavailableError
from bot.runtime.session import TableSession
from bot.settings import ShardConfig
from bot.storage.commits import TableMutation
from game import Player, PokerGame
from game.engine.table_state import TableCloseReason
from game.errors import Refusal
from game.opponents import choose_move
from game.text import Text

IDLE_TIMEOUT_SECONDS = 3_600
RETRY_DELAY_SECONDS = 3.0
OUTAGE_THRESHOLD_SECONDS = 5  # a turn restarts after an outage longer than this
_TIMER_TOLERANCE_SECONDS = 0.01  # a timer can fire slightly early

log = logging.getLogger(__name__)


class TableScheduler:
    """Keeps one timer for each table, set from its stored deadlines, and suspends tables during outages."""

    def __init__(
        self, client: Client, tables: Iterable[TableSession], shards: ShardConfig, task_tracker: TaskTracker
    ) -> None:
        self._tables, self._shards, self._task_tracker = tables, shards, task_tracker
        self._gateway_monitor = GatewayMonitor(client)
        self._disconnected_at = dict.fromkeys(shards.ids, -math.inf)  # by shard id; none is connected at first
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._failing_table_ids: set[int] = set()  # so that an outage is logged once per table

    def schedule_table(self, table: TableSession) -> None:
        """Replace the timer of `table` with one for its next deadline."""
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if table.is_closed:
            self._failing_table_ids.discard(table.id)
            return
        if table.needs_resume or table.id in self._failing_table_ids:
            delay = RETRY_DELAY_SECONDS
        else:
            deadlines = (table.game.timing.deadline, table.game.seat_expiry_time, _get_reminder_time(table))
            delays = [deadline - table.get_game_time() for deadline in deadlines if deadline is not None]
            delay = max(0, min([IDLE_TIMEOUT_SECONDS - table.idle_seconds, *delays]))
        scheduled_at = clock.monotonic() + delay
        self._timers[table.id] = asyncio.get_running_loop().call_later(delay, self._on_timer, table, scheduled_at)

    def on_state_displayed(self, table: TableSession) -> None:
        started_at = table.turn_started_at
        if started_at and table.get_game_time() > started_at + OUTAGE_THRESHOLD_SECONDS:
            self.suspend_table(table)  # restarts the turn, which has only now become visible

    def suspend_table(self, table: TableSession) -> None:
        table.suspend()
        self.schedule_table(table)

    def mark_shard_disconnected(self, shard_id: int) -> None:
        self._disconnected_at.setdefault(shard_id, clock.monotonic())

    def mark_shard_connected(self, shard_id: int) -> bool:
        """Record that `shard_id` is connected. After an outage or at start-up, resume its tables and return True."""
        now = clock.monotonic()
        if now - self._disconnected_at.pop(shard_id, now) <= OUTAGE_THRESHOLD_SECONDS:
            return False
        for table in self._tables:
            if self._shards.get_shard_id(table.guild_id) == shard_id:
                table.suspend()
                self._on_timer(table, now)
        return True

    def _on_timer(self, table: TableSession, scheduled_at: float) -> None:
        if clock.monotonic() > scheduled_at + OUTAGE_THRESHOLD_SECONDS:  # the machine was suspended
            table.suspend()
        self._task_tracker.start_task(self._run_due_transitions(table))

    async def _run_due_transitions(self, table: TableSession) -> None:
        was_failing = table.id in self._failing_table_ids
        try:
            if mutation := await self._find_due_mutation(table):
                with suppress(Refusal):  # the table has closed in the meantime
                    await table.apply_mutation(mutation)
            self._failing_table_ids.discard(table.id)
        except Exception as error:
            if not was_failing and isinstance(error, DatabaseUnavailableError):
                log.warning("Table %s is waiting for the database. %s", table.id, error)
            elif not was_failing:
                log.exception("Table %s could not take its next step", table.id)
            self._failing_table_ids.add(table.id)
        self.schedule_table(table)
        table.delivery.publish(skip_backoff=was_failing and table.id not in self._failing_table_ids)

    async def _find_due_mutation(self, table: TableSession) -> TableMutation | None:
        """Return the mutation that is due, if any. Also suspend an unreachable table and flag a due reminder."""
        now, game = table.get_game_time() + _TIMER_TOLERANCE_SECONDS, table.game
        is_idle = table.idle_seconds + _TIMER_TOLERANCE_SECONDS >= IDLE_TIMEOUT_SECONDS
        is_due = game.timing.deadline is not None and now >= game.timing.deadline
        is_seat_expired = game.seat_expiry_time is not None and now >= game.seat_expiry_time
        is_human_timeout = is_due and (game.round is None or table.turn_started_at is not None)
        penalizes_human = is_idle or is_seat_expired or is_human_timeout
        if penalizes_human and not table.needs_resume and not await self._is_reachable(table):
            table.suspend()  # no player loses a turn, blind, seat or game at an unreachable table
        if table.needs_resume:
            return _handle_timeout
        if is_idle:
            table.reset_idle_time()
            return (
                PokerGame.force_close if game.close_reason else lambda game: game.request_close(TableCloseReason.IDLE)
            )
        if is_due and game.actor and game.actor.is_computer:
            return await _choose_computer_move(game, game.actor)
        if (reminder_time := _get_reminder_time(table)) is not None and now >= reminder_time and not is_due:
            table.delivery.context.ping_due_state_id = game.state_id
        return _handle_timeout if is_due or is_seat_expired else None

    async def _is_reachable(self, table: TableSession) -> bool:
        return not table.delivery.is_stale and await self.is_connected(table.guild_id)

    async def is_connected(self, guild_id: int) -> bool:
        shard_id = self._shards.get_shard_id(guild_id)
        return shard_id not in self._disconnected_at and await self._gateway_monitor.is_gateway_responsive(shard_id)


def _get_reminder_time(table: TableSession) -> float | None:
    """Return the midpoint of the current human turn, or None if there is none or its reminder is already due."""
    started_at = table.turn_started_at
    if started_at is None or table.delivery.context.ping_due_state_id == table.game.state_id:
        return None
    return started_at + table.game.timing.turn_seconds / 2


async def _choose_computer_move(observed_game: PokerGame, player: Player) -> TableMutation:
    """Choose a move with no lock held. Like a click, the mutation applies only if `state_id` is unchanged."""
    public_view, private_view = observed_game.get_public_view(), observed_game.get_private_view(player.id)
    move = await run_in_worker(choose_move, player.difficulty, public_view, private_view)

    def apply_move(game: PokerGame) -> Text | None:
        is_still_due = game.state_id == observed_game.state_id and _is_deadline_reached(game)
        return game.act(player.id, *move) if is_still_due else None

    return apply_move


def _handle_timeout(game: PokerGame) -> None:
    if _is_deadline_reached(game) and not (game.actor and game.actor.is_computer):
        game.handle_timeout()


def _is_deadline_reached(game: PokerGame) -> bool:
    """Check the deadline again under the lock, as a move may have been committed first."""
    return game.timing.deadline is not None and game.timing.now + _TIMER_TOLERANCE_SECONDS >= game.timing.deadline
