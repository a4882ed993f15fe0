"""Checks the bankrolls, the escrow and the saved games against the ledger."""

from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, func, select

from bot.errors import ConfigurationError
from bot.storage import ledger, migrations
from bot.storage.schema import bankrolls, escrow, ledger_entries, tables, tournaments
from game.serialization import CorruptSaveError, deserialize_scheduled_tournament, deserialize_table
from game.table.bank import Bank
from game.table.round import DEALER_ID


class AuditReport(NamedTuple):
    """Chip totals, and one message for each inconsistency. `table_count` includes multi-table tournaments."""

    bankroll_count: int
    bankroll_chips: int
    table_count: int
    escrow_chips: int
    problems: list[str]


def audit_database(connection: Connection) -> AuditReport:
    if not migrations.is_schema_current(connection):
        raise ConfigurationError("The database is not in this release's format yet; start the bot once first.")
    problems = []

    balances = _sum_by(connection, bankrolls.c.balance, bankrolls.c.guild_id, bankrolls.c.member_id)
    member_sums = _sum_by(connection, ledger_entries.c.amount, ledger_entries.c.guild_id, ledger_entries.c.member_id)
    for guild_id, member_id in balances.keys() | member_sums.keys():
        actual, expected = balances.get((guild_id, member_id), 0), member_sums.get((guild_id, member_id), 0)
        if member_id != DEALER_ID and actual != expected:
            problems.append(f"Member {member_id} in server {guild_id} has {actual:,}; the ledger says {expected:,}.")

    escrow_sums = _sum_by(connection, escrow.c.chips, escrow.c.table_id)
    table_sums = _sum_by(connection, ledger_entries.c.amount, ledger_entries.c.table_id)
    for key in (escrow_sums.keys() | table_sums.keys()) - {(None,)}:
        actual, expected = escrow_sums.get(key, 0), -table_sums.get(key, 0)
        if actual != expected:
            problems.append(f"Table {key[0]} holds {actual:,}; the ledger says {expected:,}.")

    table_rows = connection.execute(select(tables).where(~tables.c.closed, tables.c.tournament_id.is_(None))).all()
    for row in table_rows:
        if problem := _find_table_problem(row.game, ledger.get_escrow(connection, row.id)):
            problems.append(f"Table {row.id} {problem}.")
    tournament_rows = connection.execute(select(tournaments).where(~tournaments.c.closed)).all()
    for row in tournament_rows:
        if problem := _find_tournament_problem(row.state, ledger.get_escrow(connection, row.id)):
            problems.append(f"Tournament {row.id} {problem}.")
    open_ids = [row.id for row in (*table_rows, *tournament_rows)]
    for table_id in {key[0] for key in escrow_sums}.difference(open_ids):
        problems.append(f"Table {table_id} has closed but still holds chips.")
    return AuditReport(
        len(balances), sum(balances.values()), len(open_ids), sum(escrow_sums.values()), sorted(problems)
    )


def _find_table_problem(document: str, stored_escrow: dict[int, int]) -> str:
    try:
        game = deserialize_table(document, Bank())
    except CorruptSaveError as error:
        return f"is damaged ({error}); the next start returns its chips"
    if game.tournament and game.tournament.is_running:
        # The first release attributed a prize pool to players differently, so only the total must match.
        is_consistent = sum(game.get_escrow().values()) == sum(stored_escrow.values())
    else:
        is_consistent = game.get_escrow() == stored_escrow
    return "" if is_consistent else "has other stacks in its game than in its stakes"


def _find_tournament_problem(document: str, stored_escrow: dict[int, int]) -> str:
    try:
        tournament = deserialize_scheduled_tournament(document).tournament
        tournament.verify_stacks()
    except (CorruptSaveError, RuntimeError) as error:
        return f"is damaged ({error}); the next start shares out its prize pool"
    return "" if tournament.get_escrow() == stored_escrow else "has another prize pool in its record than in its stakes"


def _sum_by(connection: Connection, amount: Column[int], *keys: Column[int]) -> dict[tuple[Any, ...], int]:
    rows = connection.execute(select(*keys, func.sum(amount)).group_by(*keys))
    return {tuple(row[:-1]): int(row[-1]) for row in rows}
