"""The tournament sessions of this process."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from discord import Client

from bot import clock
from bot.concurrency import TaskTracker
from bot.delivery.lobby import LobbyDelivery
from bot.delivery.responder import InteractionResponder
from bot.delivery.retry import RetryingJob
from bot.errors import CommitUncertainError, DatabaseUnavailableError
from bot.runtime.scheduler import OUTAGE_THRESHOLD_SECONDS, RETRY_DELAY_SECONDS
from bot.runtime.session import TournamentSession
from bot.runtime.table_manager import CreationLimit, TableManager
from bot.runtime.tournament_tables import TournamentTables
from bot.settings import ShardConfig
from bot.storage import commits, versioned_rows
from bot.storage.commits import CommittedTournament
from bot.storage.database import Database
from bot.storage.versioned_rows import RevisionConflictError, TournamentRow
from game.errors import Refusal
from game.text import Text
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import TournamentEndReason

MAX_TOURNAMENTS_PER_MEMBER, MAX_TOURNAMENTS_PER_GUILD = 2, 10
_CREATION_LIMIT = CreationLimit(
    MAX_TOURNAMENTS_PER_MEMBER,
    MAX_TOURNAMENTS_PER_GUILD,
    Text(
        "You have {n} tournaments open, the most that a member can; /tournament end one first.",
        n=MAX_TOURNAMENTS_PER_MEMBER,
    ),
    Text("This server has {n} tournaments, the most it can; /tournament end one first.", n=MAX_TOURNAMENTS_PER_GUILD),
)
_MAX_TIMER_SECONDS = 3_600  # start times use the system clock, which may be adjusted in the meantime
_CHANNEL_OCCUPIED_TEXT = Text("This channel has a tournament already; register for it, or use another channel.")

log = logging.getLogger(__name__)


@dataclass(slots=True)
class TournamentRuntime:
    """A tournament's session, with its tables, lobby, jobs and timer."""

    session: TournamentSession
    tables: TournamentTables
    lobby: LobbyDelivery
    thread_job: RetryingJob
    finalize_job: RetryingJob
    timer: asyncio.TimerHandle | None = None
    is_failing: bool = False  # so that a repeated error is logged once


class TournamentManager:
    """Creates and finds tournaments. After each commit it resets the timer and updates the tables and the lobby."""

    def __init__(
        self, client: Client, database: Database, tables: TableManager, shards: ShardConfig, task_tracker: TaskTracker
    ) -> None:
        self._client, self._database, self._tables = client, database, tables
        self._shards, self._task_tracker = shards, task_tracker
        self._runtimes: dict[int, TournamentRuntime] = {}  # includes closed ones until they are finalized
        self._creation_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by guild
        tables.on_tournament_table_change = self._on_session_change

    def __iter__(self) -> Iterator[TournamentRuntime]:
        return iter(list(self._runtimes.values()))

    def find_by_id(self, tournament_id: int) -> TournamentRuntime | None:
        runtime = self._runtimes.get(tournament_id)
        return runtime if runtime and not runtime.session.is_closed else None

    def find_by_channel(self, channel_id: int | None) -> TournamentRuntime | None:
        """Return the open tournament whose lobby or table is in `channel_id`, if any."""
        table = self._tables.find_by_channel(channel_id)
        if table and table.tournament_session:
            return self.find_by_id(table.tournament_session.id)
        open_runtimes = (runtime for runtime in self if not runtime.session.is_closed)
        return next((runtime for runtime in open_runtimes if runtime.session.channel_id == channel_id), None)

    async def load(self) -> None:
        """Load this process's tournaments, then its tables, which depend on them."""
        rows = await self._database.read(versioned_rows.find_tournaments_by_shards, self._shards)
        await self._resume_tournaments(rows)
        await self._tables.load({runtime.session.id: runtime.session for runtime in self})

    def resume_shard(self, shard_id: int) -> None:
        for runtime in self:
            if self._shards.get_shard_id(runtime.session.guild_id) == shard_id:
                runtime.session.needs_resume = True
                self._task_tracker.start_task(self._run_due_transitions(runtime))

    async def create_tournament(
        self, scheduled: ScheduledTournament, responder: InteractionResponder
    ) -> TournamentRuntime:
        """Store a new tournament in the interaction's channel. Raise `Refusal` if that is taken or at a limit."""
        guild_id, channel_id = responder.interaction.guild_id or 0, responder.interaction.channel_id or 0
        async with self._creation_locks.setdefault(guild_id, asyncio.Lock()):
            if self.find_by_channel(channel_id):
                raise Refusal(_CHANNEL_OCCUPIED_TEXT)
            sessions = [runtime.session for runtime in self if runtime.session.guild_id == guild_id]
            channel_sessions = (session for session in sessions if session.channel_id == channel_id)
            if any(session.state.scheduled_tournament.should_recur for session in channel_sessions):
                raise Refusal("Next week's lobby is about to open in this channel; use another channel.")
            open_sessions = (session for session in sessions if not session.is_closed)
            creator_ids = [session.state.scheduled_tournament.organiser_id for session in open_sessions]
            is_official = scheduled.tournament.config.is_official
            _CREATION_LIMIT.enforce(creator_ids, scheduled.organiser_id, is_organiser=is_official)
            if runtime := await self._open_tournament(responder.interaction.id, guild_id, channel_id, scheduled):
                return runtime
        raise Refusal(_CHANNEL_OCCUPIED_TEXT)

    async def _open_tournament(
        self, tournament_id: int, guild_id: int, channel_id: int, scheduled: ScheduledTournament
    ) -> TournamentRuntime | None:
        try:
            unsaved_state = commits.create_unsaved_tournament(tournament_id, guild_id, channel_id, scheduled)
            state, _ = await self._database.run_in_thread(
                commits.commit_tournament, self._database, unsaved_state, lambda *_: None, clock.time(), 0
            )
        except (RevisionConflictError, CommitUncertainError) as error:  # load the channel's stored tournament
            rows = await self._database.read(versioned_rows.find_open_tournaments, channel_id)
            if not rows and isinstance(error, CommitUncertainError):
                raise
            for runtime in await self._resume_tournaments([row for row in rows if row.id not in self._runtimes]):
                self._on_session_change(runtime.session)
            return self.find_by_id(tournament_id)
        log.info("Tournament %s opened in server %s, channel %s", tournament_id, guild_id, channel_id)
        runtime = self._create_runtime(state, is_resumed=False)
        self._on_session_change(runtime.session)
        return runtime

    async def _resume_tournaments(self, rows: list[TournamentRow]) -> list[TournamentRuntime]:
        states = await self._database.run_in_thread(commits.load_tournaments, self._database, rows, clock.time())
        return [self._create_runtime(state, is_resumed=True) for state in states]

    def _create_runtime(self, state: CommittedTournament, *, is_resumed: bool) -> TournamentRuntime:
        session = TournamentSession(self._database, state, self._on_session_change)
        tables = TournamentTables(self._client, self._tables, session)
        finalize = partial(self._finalize_tournament, session)
        finalize_job = RetryingJob(f"Finalization of tournament {session.id}", finalize, self._task_tracker)
        thread_job = RetryingJob(
            f"Thread creation of tournament {session.id}", tables.create_missing_threads, self._task_tracker
        )
        lobby = LobbyDelivery(
            self._client,
            self._database,
            self._task_tracker,
            get_state=lambda: session.state,
            get_thread_ids=tables.get_thread_ids,
            on_channel_unavailable=tables.abandon_tournament,
            on_finished=finalize_job.schedule,
            is_resumed=is_resumed,
        )
        self._runtimes[session.id] = TournamentRuntime(session, tables, lobby, thread_job, finalize_job)
        return self._runtimes[session.id]

    def _on_session_change(self, session: TournamentSession) -> None:
        if (runtime := self._runtimes.get(session.id)) is None:
            return
        self._set_timer(runtime)
        runtime.tables.refresh_outdated_tables()
        if runtime.tables.numbers_without_thread:
            runtime.thread_job.schedule()
        runtime.lobby.publish()
        if session.state.changed_bankroll_ids:
            self._tables.on_bankrolls_changed(session.guild_id, set(session.state.changed_bankroll_ids))
        if runtime.lobby.is_finished:
            runtime.finalize_job.schedule()

    def _set_timer(self, runtime: TournamentRuntime) -> None:
        session, scheduled = runtime.session, runtime.session.state.scheduled_tournament
        if runtime.timer:
            runtime.timer.cancel()
        if session.is_closed:
            return
        if session.needs_resume:  # even with no deadline: an uncertain commit may have succeeded
            delay = RETRY_DELAY_SECONDS
        elif (deadline := scheduled.deadline) is None:
            return
        elif scheduled.tournament.is_running:
            delay = deadline - scheduled.now - session.elapsed_seconds
        else:
            delay = deadline - clock.time()
        delay = min(max(delay, 0.0) + 0.01, _MAX_TIMER_SECONDS)
        runtime.timer = asyncio.get_running_loop().call_later(delay, self._on_timer, runtime, clock.monotonic() + delay)

    def _on_timer(self, runtime: TournamentRuntime, scheduled_at: float) -> None:
        if clock.monotonic() > scheduled_at + OUTAGE_THRESHOLD_SECONDS:  # the machine was suspended
            runtime.session.needs_resume = True
        self._task_tracker.start_task(self._run_due_transitions(runtime))

    async def _run_due_transitions(self, runtime: TournamentRuntime) -> None:
        session = runtime.session
        try:
            has_suspended_table = any(table.needs_resume for table in runtime.tables.open_sessions.values())
            is_unreachable = has_suspended_table and not session.tournament.is_anyone_present
            if is_unreachable or not await self._tables.scheduler.is_connected(session.guild_id):
                session.needs_resume = True  # nothing starts and nobody counts as absent during an outage
            else:
                with suppress(Refusal, DatabaseUnavailableError):
                    await session.apply_mutation(ScheduledTournament.start_if_due)
            self._on_session_change(session)
            runtime.is_failing = False
        except Exception:
            if not runtime.is_failing:
                log.exception("Tournament %s could not take its next step", session.id)
            session.needs_resume = runtime.is_failing = True
            self._set_timer(runtime)

    async def _finalize_tournament(self, session: TournamentSession) -> None:
        """Delete a closed tournament once it has no tables. A weekly one first creates its successor."""
        runtime, scheduled = self._runtimes.get(session.id), session.state.scheduled_tournament
        if runtime is None or runtime.tables.sessions:
            return
        anchor, end_reason = scheduled.recurrence_anchor, scheduled.tournament.end_reason
        if anchor and scheduled.should_recur:
            earliest_time = max(clock.time(), scheduled.start_time or 0)
            start_time = clock.get_next_weekly_occurrence(anchor, scheduled.time_zone, earliest_time)
            await self._open_tournament(
                session.id + 1, session.guild_id, session.channel_id, scheduled.create_successor(start_time)
            )
            if session.id + 1 not in self._runtimes:
                await runtime.lobby.notify_series_end(Text("another tournament has that channel"))
        elif anchor and end_reason is TournamentEndReason.CHANNEL_UNAVAILABLE:
            await runtime.lobby.notify_series_end(Text("I could not use its channel or its threads"))
        elif anchor and end_reason is not TournamentEndReason.REQUESTED:
            await runtime.lobby.notify_series_end(Text("nobody entered for four weeks"))
        await self._database.write(versioned_rows.delete_closed_tournament, session.id)
        del self._runtimes[session.id]
