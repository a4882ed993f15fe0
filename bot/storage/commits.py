"""Loads tables and tournaments, and commits their mutations. The functions block: run them on a database thread."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import Connection

from bot.errors import DatabaseUnavailableError
from bot.storage import history, ledger, versioned_rows
from bot.storage.accounting import Escrow, create_bank, verify_chip_conservation, write_accounting
from bot.storage.database import Database
from bot.storage.versioned_rows import TableRow, TournamentRow
from game import PokerGame
from game.engine.snapshot import TableSnapshot
from game.engine.table_state import TableCloseReason
from game.serialization import (
    CorruptSaveError,
    deserialize_results,
    deserialize_scheduled_tournament,
    deserialize_table,
    serialize_results,
    serialize_scheduled_tournament,
    serialize_table,
)
from game.table.bank import Bank
from game.text import EMPTY_TEXT, Text
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import TournamentEndReason, TournamentStatus
from game.tournament.tournament import Tournament
from game.views.models import TableView

# A mutation changes its argument or raises `Refusal`. It may return a reply for the player.
type TableMutation = Callable[[PokerGame], Text | None]
type TournamentMutation = Callable[[ScheduledTournament, Bank], Text | None]
type ViewBuilder = Callable[[PokerGame], TableView]  # supplied by a higher layer; it may query bankrolls

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CommittedTournament:
    """A tournament's stored state. Read-only: each mutation is applied to a copy."""

    row: TournamentRow
    scheduled_tournament: ScheduledTournament
    escrow: Escrow
    changed_bankroll_ids: frozenset[int] = frozenset()  # members whose bankrolls the last mutation changed

    @cached_property
    def table_assignments(self) -> dict[int, object]:
        """By table number, the tournament state that the table depends on. A table must refresh when it changes."""
        tournament = self.scheduled_tournament.tournament
        entrants = tournament.seating.group_by_table(tournament.remaining_players)
        return {
            number: (reason, tournament.clock.is_paused, [(entrant.id, entrant.seat) for entrant in entrants[number]])
            for number, reason in tournament.get_block_reasons().items()
        }


@dataclass(frozen=True, slots=True)
class CommittedTable:
    """A table's stored state. Read-only: each mutation is applied to a game deserialized from `row`."""

    row: TableRow
    game: PokerGame
    view: TableView
    escrow: Escrow
    unpublished_results: tuple[TableSnapshot, ...]  # of earlier rounds, until their messages are known to show them
    committed_tournament: CommittedTournament | None = None  # as written in the same transaction
    table_assignment: object = None  # this table's entry in `committed_tournament.table_assignments`


class TournamentTransaction:
    """A mutable copy of `before`, advanced to `now`, which `write_changes` stores as the next revision."""

    def __init__(self, database: Database, before: CommittedTournament, now: float, elapsed_seconds: float) -> None:
        self._before, self._now = before, now
        self.scheduled_tournament = before.scheduled_tournament.copy()
        self.bank = create_bank(database, before.row.guild_id, before.row.channel_id, {})
        self.scheduled_tournament.advance_time(now, elapsed_seconds, self.bank)

    def write_changes(self, connection: Connection) -> CommittedTournament:
        before, tournament = self._before, self.scheduled_tournament.tournament
        row = _build_next_tournament_row(before.row, self.scheduled_tournament)
        escrow = tournament.get_escrow()
        versioned_rows.save_tournament_row(connection, row)
        write_accounting(connection, row.guild_id, row.id, self.bank, before.escrow, escrow, tournament, self._now)
        changed_ids = frozenset(entry.player_id for entry in self.bank.ledger_entries)
        return CommittedTournament(row, self.scheduled_tournament, escrow, changed_ids)


def create_unsaved_tournament(
    tournament_id: int, guild_id: int, channel_id: int, scheduled: ScheduledTournament
) -> CommittedTournament:
    """Return revision 0 of a tournament, as the `before` of its first commit."""
    row = TournamentRow(tournament_id, guild_id, channel_id, serialize_scheduled_tournament(scheduled))
    return CommittedTournament(row, scheduled, {})


def create_unsaved_table(
    table_id: int,
    guild_id: int,
    channel_id: int,
    game: PokerGame,
    tournament_id: int | None = None,
    *,
    build_view: ViewBuilder,
) -> CommittedTable:
    """Return revision 0 of an empty table, as the `before` of its first commit."""
    row = TableRow(table_id, guild_id, channel_id, serialize_table(game), tournament_id=tournament_id)
    return CommittedTable(row, game, build_view(game), {}, ())


def commit_tournament(
    database: Database, before: CommittedTournament, mutation: TournamentMutation, now: float, elapsed_seconds: float
) -> tuple[CommittedTournament, Text]:
    """Apply `mutation` to a copy of `before` and store it. Return the new state and the mutation's reply."""
    transaction = TournamentTransaction(database, before, now, elapsed_seconds)
    reply_text = mutation(transaction.scheduled_tournament, transaction.bank) or EMPTY_TEXT
    with database.write_transaction() as connection:
        return transaction.write_changes(connection), reply_text


def commit_table(
    database: Database,
    before: CommittedTable,
    mutation: TableMutation,
    now: float,
    *,
    elapsed_seconds: float | None,
    last_finalized_round: int,
    build_view: ViewBuilder,
    tournament_context: tuple[CommittedTournament, float] | None = None,
) -> tuple[CommittedTable, Text]:
    """Apply `mutation` to a copy of `before`, and store the table, ledger and history in one transaction.

    `elapsed_seconds` is the time since the last mutation, or None after an outage. A tournament table also needs
    `tournament_context`: its tournament and that tournament's elapsed seconds. Returns the new state and the reply.
    """
    transaction = None
    if tournament_context:
        tournament_before, tournament_elapsed_seconds = tournament_context
        transaction = TournamentTransaction(database, tournament_before, now, tournament_elapsed_seconds)
    bank = transaction.bank if transaction else create_bank(database, before.row.guild_id, before.row.channel_id, {})
    tournament = transaction.scheduled_tournament.tournament if transaction else None
    game = deserialize_table(before.row.game, bank, tournament)
    previous_result = game.last_result
    if elapsed_seconds is None:
        game.resume_after_outage(now)
    else:
        game.timing.rebase_clock(now - elapsed_seconds)
        game.advance_time(now)
    reply_text = mutation(game) or EMPTY_TEXT

    game.bankrolls.queried_player_ids.clear()  # so that it records only the bankrolls that the view depends on
    view, escrow = build_view(game), game.get_escrow()
    results = (*before.unpublished_results, previous_result, game.last_result)
    by_round = {result.round_number: result for result in results if result}
    unpublished = tuple(
        result for number, result in by_round.items() if number > last_finalized_round and number != view.round_number
    )
    row = _build_next_table_row(before.row, game, unpublished)
    with database.write_transaction() as connection:
        versioned_rows.save_table_row(connection, row)
        committed_tournament = transaction.write_changes(connection) if transaction else None
        if committed_tournament is None:
            write_accounting(connection, row.guild_id, row.id, bank, before.escrow, escrow, game.tournament, now)
        for record in game.hand_records:
            origin = history.HandOrigin(row.channel_id, row.id, record.round_number)
            history.add_hand(connection, row.guild_id, history.StoredHand(now, record), origin)
    assignment = committed_tournament and committed_tournament.table_assignments.get(game.table_number)
    return CommittedTable(row, game, view, escrow, unpublished, committed_tournament, assignment), reply_text


def load_tournaments(database: Database, rows: Sequence[TournamentRow], now: float) -> list[CommittedTournament]:
    """Deserialize `rows`. A corrupt tournament is quarantined, refunded and returned closed."""
    with database.read_transaction() as connection:
        escrows = ledger.get_escrow_by_table(connection, [row.id for row in rows])
    loaded = []
    for row in rows:
        try:
            scheduled = deserialize_scheduled_tournament(row.state)
            verify_chip_conservation(Bank(), escrows[row.id], scheduled.tournament.get_escrow(), scheduled.tournament)
            loaded.append(CommittedTournament(row, scheduled, escrows[row.id]))
        except (CorruptSaveError, RuntimeError) as error:
            loaded.append(_quarantine_tournament(database, row, escrows[row.id], error, now))
    return loaded


def load_tables(
    database: Database,
    rows: Sequence[TableRow],
    now: float,
    tournaments: Mapping[int, Tournament] = frozendict(),
    *,
    build_view: ViewBuilder,
) -> list[CommittedTable]:
    """Deserialize `rows` with a constant number of queries. A corrupt table is quarantined and returned closed."""
    prefetched: dict[tuple[int, int], int] = {}
    games: dict[TableRow, PokerGame] = {}
    errors: dict[TableRow, Exception] = {}
    for row in rows:
        with _collect_load_error(row, errors):
            bank = create_bank(database, row.guild_id, row.channel_id, prefetched)
            games[row] = deserialize_table(row.game, bank, tournaments.get(row.tournament_id or 0))
    accounts = {(row.guild_id, player.id) for row, game in games.items() for player in game.players}
    with database.read_transaction() as connection:
        escrows = ledger.get_escrow_by_table(connection, [row.id for row in rows])
        prefetched.update(ledger.get_balances(connection, accounts))

    loaded = []
    for row, game in games.items():
        with _collect_load_error(row, errors):
            verify_chip_conservation(game.bankrolls, escrows[row.id], game.get_escrow(), game.tournament)
            view, unpublished = build_view(game), deserialize_results(row.unpublished_results)
            loaded.append(CommittedTable(row, game, view, escrows[row.id], unpublished))
    prefetched.clear()  # a balance that is first queried later must be read from the database then
    return loaded + [_quarantine_table(database, row, escrows[row.id], error, now) for row, error in errors.items()]


def reload_table(
    database: Database,
    stale_row: TableRow,
    now: float,
    tournaments: Mapping[int, Tournament],
    *,
    build_view: ViewBuilder,
) -> CommittedTable:
    """Load the current revision of `stale_row`, or return a closed table if the row was deleted."""
    with database.read_transaction() as connection:
        rows = versioned_rows.find_tables_by_id(connection, stale_row.id)
    if not rows:
        return _build_closed_table(stale_row, TableCloseReason.CLOSED_EXTERNALLY)
    return load_tables(database, rows, now, tournaments, build_view=build_view)[0]


def _build_next_tournament_row(row: TournamentRow, scheduled: ScheduledTournament) -> TournamentRow:
    is_finished = scheduled.tournament.status is TournamentStatus.FINISHED
    return replace(row, revision=row.revision + 1, closed=is_finished, state=serialize_scheduled_tournament(scheduled))


def _build_next_table_row(row: TableRow, game: PokerGame, unpublished: tuple[TableSnapshot, ...]) -> TableRow:
    document, results = serialize_table(game), serialize_results(unpublished)
    return replace(row, revision=row.revision + 1, closed=game.is_closed, game=document, unpublished_results=results)


def _build_closed_table(row: TableRow, reason: TableCloseReason) -> CommittedTable:
    game = PokerGame(())
    game.request_close(reason)
    return CommittedTable(_build_next_table_row(row, game, ()), game, game.get_public_view(), {}, ())


@contextmanager
def _collect_load_error(row: TableRow, errors: dict[TableRow, Exception]) -> Iterator[None]:
    try:
        yield
    except DatabaseUnavailableError:
        raise
    except Exception as error:  # no failure of one table may prevent the others from loading
        errors[row] = error


def _quarantine_tournament(
    database: Database, row: TournamentRow, escrow: Escrow, error: Exception, now: float
) -> CommittedTournament:
    log.error("Tournament %s is damaged and was set aside in damaged_tables: %s", row.id, error)
    tournament = Tournament(status=TournamentStatus.FINISHED, end_reason=TournamentEndReason.CORRUPT)
    scheduled = ScheduledTournament(tournament, 0, "")
    closed_row = _build_next_tournament_row(row, scheduled)
    with database.write_transaction() as connection:
        versioned_rows.quarantine_row(connection, row, str(error), now)
        versioned_rows.save_tournament_row(connection, closed_row)
        ledger.refund_escrow(connection, row.guild_id, row.id, escrow, now)
    return CommittedTournament(closed_row, scheduled, {})


def _quarantine_table(
    database: Database, row: TableRow, escrow: Escrow, error: Exception, now: float
) -> CommittedTable:
    log.error("Table %s is damaged and was set aside in damaged_tables: %s", row.id, error)
    closed_table = _build_closed_table(row, TableCloseReason.CORRUPT)
    with database.write_transaction() as connection:
        versioned_rows.quarantine_row(connection, row, str(error), now)
        versioned_rows.save_table_row(connection, closed_table.row)
        ledger.refund_escrow(connection, row.guild_id, row.id, escrow, now)
    return closed_table
