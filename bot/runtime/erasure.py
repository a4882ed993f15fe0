"""Erases a member's data while their guild's games continue."""

from contextlib import AsyncExitStack
from copy import deepcopy

from bot import clock
from bot.errors import CommitUncertainError
from bot.runtime.session import TableSession
from bot.runtime.table_manager import TableManager
from bot.runtime.tournament_manager import TournamentManager, TournamentRuntime
from bot.storage import commits, erasure, versioned_rows
from bot.storage.database import Database
from bot.storage.pseudonyms import Pseudonymizer
from bot.ui.table_view import build_table_view


async def erase_member(
    database: Database, tables: TableManager, tournaments: TournamentManager, guild_id: int, member_id: int
) -> None:
    """Erase `member_id` from the database and from loaded sessions, which would otherwise write the data back."""
    pseudonymizer = Pseudonymizer(member_id)
    guild_tables = [table for table in tables if table.guild_id == guild_id]
    runtimes = [runtime for runtime in tournaments if runtime.session.guild_id == guild_id]
    locks = {table.lock for table in guild_tables} | {runtime.session.lock for runtime in runtimes}
    async with AsyncExitStack() as exit_stack:
        for lock in sorted(locks, key=id):  # a fixed order, so that two erasures cannot deadlock
            await exit_stack.enter_async_context(lock)
        try:
            changed_ids = await database.write(erasure.erase_member, guild_id, pseudonymizer, clock.time())
        except CommitUncertainError:  # if it was committed, each session reloads after a revision conflict
            _erase_delivery_state(guild_tables, runtimes, pseudonymizer)
            raise
        try:
            await _reload_sessions(database, guild_tables, runtimes, changed_ids)
        finally:
            _erase_delivery_state(guild_tables, runtimes, pseudonymizer)
    for table in guild_tables:
        await table.delivery.context.store_outbox()  # overwrites an older outbox whose write was in flight
        if table.id in changed_ids:
            tables.schedule_refresh(table)
    for runtime in runtimes:
        runtime.lobby.publish()
    await database.run_in_thread(erasure.truncate_wal, database)


async def _reload_sessions(
    database: Database, tables: list[TableSession], tournaments: list[TournamentRuntime], changed_ids: set[int]
) -> None:
    """Reload the sessions in `changed_ids`, without advancing game time or restarting a turn."""
    now, sessions = clock.time(), {runtime.session.id: runtime.session for runtime in tournaments}
    for tournament_id in changed_ids & sessions.keys():
        rows = await database.read(versioned_rows.find_tournaments_by_id, tournament_id)
        for state in await database.run_in_thread(commits.load_tournaments, database, rows, now):
            sessions[tournament_id].state = state
    copies = {tournament_id: deepcopy(session.tournament) for tournament_id, session in sessions.items()}
    for table in tables:
        if table.id in changed_ids:
            table_rows = await database.read(versioned_rows.find_tables_by_id, table.id)
            for table_state in await database.run_in_thread(
                commits.load_tables, database, table_rows, now, copies, build_view=build_table_view
            ):
                table.delivery.context.state = table_state


def _erase_delivery_state(
    tables: list[TableSession], tournaments: list[TournamentRuntime], pseudonymizer: Pseudonymizer
) -> None:
    for table in tables:
        table.delivery.context.preferences.pop(pseudonymizer.member_id, None)
        pseudonymizer.rewrite_fields(table.delivery.context.outbox)
    for runtime in tournaments:
        pseudonymizer.rewrite_fields(runtime.lobby.outbox)
