"""The write path of tables and tournaments: lock, apply a mutation, commit, unlock."""

import asyncio
import logging
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import partial

from bot import clock
from bot.delivery.table import TableDelivery
from bot.errors import DatabaseUnavailableError
from bot.storage import commits, versioned_rows
from bot.storage.commits import CommittedTable, CommittedTournament, TableMutation, TournamentMutation
from bot.storage.database import Database
from bot.storage.versioned_rows import RevisionConflictError
from bot.ui.table_view import build_table_view
from game import PokerGame
from game.errors import Refusal
from game.text import Text
from game.tournament.tournament import Tournament
from game.views.models import TableView

TOURNAMENT_OVER_TEXT = Text("That tournament is over; use /tournament create for another.")
TABLE_CLOSED_TEXT = Text("That table has closed; use /newgame to open another.")

log = logging.getLogger(__name__)


class TournamentSession:
    """A tournament's committed state. The tournament and its tables share one lock and one transaction."""

    def __init__(
        self, database: Database, state: CommittedTournament, on_change: Callable[[TournamentSession], None]
    ) -> None:
        self._database, self.state, self._on_change = database, state, on_change
        self.id, self.guild_id, self.channel_id = state.row.id, state.row.guild_id, state.row.channel_id
        self.lock = asyncio.Lock()
        self.needs_resume = True  # if set, the time since the last commit is discarded
        self._changed_at = clock.monotonic()

    @property
    def tournament(self) -> Tournament:
        return self.state.scheduled_tournament.tournament

    @property
    def is_closed(self) -> bool:
        return self.state.row.closed

    @property
    def elapsed_seconds(self) -> float:
        return 0.0 if self.needs_resume else clock.monotonic() - self._changed_at

    async def apply_mutation(self, mutation: TournamentMutation) -> Text:
        """Commit `mutation` and return its reply text. Raise `Refusal` if it refuses or the tournament is over."""
        async with self.lock:
            try:
                try:
                    return await self._commit(mutation)
                except RevisionConflictError:  # an earlier commit succeeded although it reported an error
                    if not self.state.row.revision:
                        raise
                    await self.reload()
                    return await self._commit(mutation)
            except DatabaseUnavailableError:
                self.needs_resume = True
                self._on_change(self)
                raise

    async def reload(self) -> None:
        rows = await self._database.read(versioned_rows.find_tournaments_by_id, self.id)
        for state in await self._database.run_in_thread(commits.load_tournaments, self._database, rows, clock.time()):
            self.set_committed_state(state, clock.monotonic())

    def set_committed_state(self, state: CommittedTournament, changed_at: float) -> None:
        location, tournament = (self.id, self.guild_id, self.channel_id), state.scheduled_tournament.tournament
        if tournament.is_running and not self.tournament.is_running:
            log.info("Tournament %s started in server %s, channel %s", *location)
        if tournament.end_reason and not self.tournament.end_reason:
            log.info("Tournament %s closed in server %s, channel %s: %s", *location, tournament.end_reason.value)
        self.state, self.needs_resume, self._changed_at = state, False, changed_at
        self._on_change(self)

    async def _commit(self, mutation: TournamentMutation) -> Text:
        if self.is_closed:
            raise Refusal(TOURNAMENT_OVER_TEXT)
        started_at = clock.monotonic()
        state, reply_text = await self._database.run_in_thread(
            commits.commit_tournament, self._database, self.state, mutation, clock.time(), self.elapsed_seconds
        )
        self.set_committed_state(state, started_at)
        return reply_text


class TableSession:
    """A table's committed state, lock and delivery."""

    def __init__(
        self,
        database: Database,
        delivery: TableDelivery,
        on_bankrolls_changed: Callable[[int, set[int], int], None],
        tournament_session: TournamentSession | None,
    ) -> None:
        self._database, self._on_bankrolls_changed = database, on_bankrolls_changed
        self.tournament_session = tournament_session
        self.lock = tournament_session.lock if tournament_session else asyncio.Lock()
        self.delivery, self._context = delivery, delivery.context
        self.id, self.guild_id, self.channel_id = self.state.row.id, self.state.row.guild_id, self.state.row.channel_id
        self.needs_resume = self._context.is_resumed  # if set, the next commit restarts the actor's turn
        self._last_activity_at = self._changed_at = clock.monotonic()

    @property
    def state(self) -> CommittedTable:
        return self._context.state

    @property
    def game(self) -> PokerGame:
        return self.state.game

    @property
    def view(self) -> TableView:
        return self.state.view

    @property
    def is_closed(self) -> bool:
        return self.state.row.closed

    @property
    def turn_started_at(self) -> float | None:
        """The game time at which the current turn started, or None if no human is to act."""
        timing, actor = self.game.timing, self.game.actor
        if timing.deadline is None or actor is None or actor.is_computer:
            return None
        return timing.deadline - timing.turn_seconds

    @property
    def idle_seconds(self) -> float:
        """The time since the last activity. Always 0 at a tournament table, as a tournament times out as a whole."""
        return 0.0 if self.tournament_session else clock.monotonic() - self._last_activity_at

    def get_game_time(self) -> float:
        """Return the game time of the last commit plus the monotonic time since then."""
        return self.game.timing.now + clock.monotonic() - self._changed_at

    def reset_idle_time(self) -> None:
        self._last_activity_at = clock.monotonic()

    def suspend(self) -> None:
        """Discard the time since the last commit, so that an outage penalizes no player."""
        self.needs_resume = True
        self.reset_idle_time()

    async def apply_mutation(self, mutation: TableMutation) -> Text:
        """Commit `mutation` and return its reply text. Raise `Refusal` if it refuses or the table is closed."""
        async with self.lock:
            try:
                try:
                    return await self._commit(mutation)
                except RevisionConflictError:  # an earlier commit succeeded although it reported an error
                    if session := self.tournament_session:
                        await session.reload()
                    if not self.state.row.revision:
                        raise
                    copies = {session.id: deepcopy(session.tournament)} if session else {}
                    reload_table = partial(commits.reload_table, build_view=build_table_view)
                    self._context.state = await self._database.run_in_thread(
                        reload_table, self._database, self.state.row, clock.time(), copies
                    )
                    return await self._commit(mutation)
            except DatabaseUnavailableError:
                self.suspend()
                raise

    async def move_to_channel(
        self, channel_id: int, create_delivery: Callable[[CommittedTable], TableDelivery]
    ) -> None:
        """Move a tournament table to the thread `channel_id`. The hand continues, and the turn restarts."""
        async with self.lock:
            outbox = self._context.serialize_outbox_for_new_channel()
            await self._database.write(versioned_rows.move_table, self.id, channel_id, outbox)
            row = replace(self.state.row, channel_id=channel_id, outbox=outbox)
            self.delivery = create_delivery(replace(self.state, row=row))
            self._context, self.channel_id = self.delivery.context, channel_id
            self.suspend()

    async def _commit(self, mutation: TableMutation) -> Text:
        if self.is_closed:
            raise Refusal(TABLE_CLOSED_TEXT)
        started_at, tournament_context = clock.monotonic(), None
        if session := self.tournament_session:
            tournament_context = session.state, 0.0 if self.needs_resume else session.elapsed_seconds
        self._context.state, reply_text = await self._database.run_in_thread(
            commits.commit_table,
            self._database,
            self.state,
            mutation,
            clock.time(),
            elapsed_seconds=None if self.needs_resume else started_at - self._changed_at,
            last_finalized_round=self._context.stored_outbox.last_finalized_round,
            tournament_context=tournament_context,
            build_view=build_table_view,
        )
        self.needs_resume, self._changed_at = False, started_at
        self._log_opening_or_closing()
        if session and self.state.committed_tournament:
            session.set_committed_state(self.state.committed_tournament, started_at)
        elif member_ids := {entry.player_id for entry in self.game.bankrolls.ledger_entries}:
            self._on_bankrolls_changed(self.guild_id, member_ids, self.id)
        return reply_text

    def _log_opening_or_closing(self) -> None:
        location = self.id, self.guild_id, self.channel_id
        if self.state.row.revision == 1:
            log.info("Table %s opened in server %s, channel %s: %s", *location, self.game.mode.name)
        if self.is_closed:
            reason = self.game.close_reason.value if self.game.close_reason else "finished"
            log.info("Table %s closed in server %s, channel %s: %s", *location, reason)
