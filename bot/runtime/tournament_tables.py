"""Keeps a tournament's table sessions and their threads in sync with its seating."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot import locales
from bot.delivery import guild_resources
from bot.delivery.discord_errors import is_transient
from bot.runtime.session import TableSession, TournamentSession
from bot.runtime.table_manager import TableManager
from game import PokerGame
from game.errors import Refusal
from game.text import join_with_dots, use_locale
from game.tournament.state import TournamentEndReason
from game.views.tournament import format_table_name, format_tournament_name

MAX_THREADS_PER_TABLE = 5  # stops a loop in a guild that keeps deleting threads

log = logging.getLogger(__name__)


class TournamentTables:
    def __init__(self, client: discord.Client, tables: TableManager, session: TournamentSession) -> None:
        self._client, self._tables, self._session = client, tables, session
        self._thread_counts: Counter[int] = Counter()
        self._unassigned_thread_ids: dict[int, int] = {}  # by table number; created but not yet stored

    @property
    def sessions(self) -> list[TableSession]:
        return [table for table in self._tables if table.tournament_session is self._session]

    @property
    def open_sessions(self) -> dict[int, TableSession]:
        return {table.game.table_number: table for table in self.sessions if not table.is_closed}

    @property
    def numbers_without_thread(self) -> list[int]:
        tables = self.open_sessions
        numbers = self._session.tournament.seating.tables
        return [number for number in numbers if number not in tables or tables[number].delivery.is_channel_unavailable]

    def get_thread_ids(self) -> dict[int, int]:
        """Return the thread id of each open table, by table number."""
        return {number: table.channel_id for number, table in self.open_sessions.items()}

    def refresh_outdated_tables(self) -> None:
        for number, table in self.open_sessions.items():
            assignment = self._session.state.table_assignments.get(number)
            if table.state.table_assignment != assignment or self._session.is_closed:
                self._tables.schedule_refresh(table)

    async def create_missing_threads(self) -> None:
        """Give each table a thread. This reads committed state, so it also completes work interrupted by a crash."""
        results = await asyncio.gather(*map(self._assign_thread, self.numbers_without_thread), return_exceptions=True)
        for error in filter(None, results):
            if is_transient(error) or not isinstance(error, discord.HTTPException):
                raise error
            log.warning("Tournament %s ends because Discord rejected its thread: %.200s", self._session.id, error)
            await self.abandon_tournament()
            return

    async def abandon_tournament(self) -> None:
        """End a tournament that cannot be played: check down its hands and divide its prizes."""
        reason = TournamentEndReason.CHANNEL_UNAVAILABLE
        with suppress(Refusal):
            await self._session.apply_mutation(lambda scheduled, bank: scheduled.tournament.request_end(reason, bank))
        for number in list(self._session.tournament.seating.tables):
            with suppress(Refusal):
                table = self.open_sessions.get(number)
                await (table.apply_mutation(PokerGame.force_close) if table else self._void_orphaned_hand(number))
        for table in self.open_sessions.values():
            self._tables.schedule_refresh(table)

    async def _assign_thread(self, number: int) -> None:
        session = self._session
        # A member can open a table in a thread before the tournament's own is stored there.
        while number not in self._unassigned_thread_ids or self._is_occupied(self._unassigned_thread_ids[number]):
            if self._thread_counts[number] >= MAX_THREADS_PER_TABLE:
                await self.abandon_tournament()
                return
            with use_locale(locales.get_guild_locale(self._client, session.guild_id)):
                table_name = format_table_name(session.tournament, number)
                name = str(join_with_dots(format_tournament_name(session.tournament), table_name))
            occupied_ids = {table.channel_id for table in self._tables}
            # A weekly series increments the first week's id, so `session.id` is not a creation time.
            lobby_opened_at = datetime.fromtimestamp(session.state.scheduled_tournament.opened_at, UTC)
            after_id = max(session.id, discord.utils.time_snowflake(lobby_opened_at))
            self._unassigned_thread_ids[number] = await guild_resources.ensure_thread(
                self._client, session.guild_id, session.channel_id, name, after_id, occupied_ids
            )
            self._thread_counts[number] += 1
        if table := self.open_sessions.get(number):
            await self._tables.move_table(table, self._unassigned_thread_ids[number])
        elif number in session.tournament.seating.tables:
            await self._void_orphaned_hand(number)
            await self._tables.open_tournament_table(session, number, self._unassigned_thread_ids[number])
        else:  # the table was broken in the meantime
            await guild_resources.archive_thread(self._client, self._unassigned_thread_ids[number])
        del self._unassigned_thread_ids[number]

    def _is_occupied(self, thread_id: int) -> bool:
        table = self._tables.find_by_channel(thread_id)
        return table is not None and table.tournament_session is not self._session

    async def _void_orphaned_hand(self, number: int) -> None:
        """Void the hand in progress at table `number`, whose stored row no longer exists."""
        if (table := self._session.tournament.seating.tables.get(number)) and table.is_in_hand:
            await self._session.apply_mutation(
                lambda scheduled, bank: scheduled.tournament.record_hand_result(number, {}, (), bank)
            )
