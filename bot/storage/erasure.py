"""Erasure of a member or a whole guild, and deletion of data whose retention period has expired."""

from collections.abc import Collection
from contextlib import suppress
from itertools import batched

from sqlalchemy import Column, ColumnElement, Connection, Table, bindparam, delete, insert, or_, select, union, update

from bot.storage import ledger, preferences, schema
from bot.storage.database import Database
from bot.storage.pseudonyms import FORMER_MEMBER, Pseudonymizer
from bot.storage.schema import bankrolls, hand_players, hands, removed_guilds, season_results, tables, tournaments
from bot.storage.standings import lock_standings
from game.errors import Refusal
from game.serialization import CorruptSaveError, deserialize_scheduled_tournament, deserialize_table
from game.serialization.codec import DECODE_ERRORS
from game.table.bank import LedgerEntry
from game.tournament.state import TournamentStatus
from game.tournament.tournament import Tournament

# Rows that concern only the member are deleted.
DELETED_MEMBER_COLUMNS = (
    schema.standings.c.member_id,
    schema.leaderboard_totals.c.member_id,
    schema.results.c.member_id,
    schema.season_snapshots.c.member_id,
    schema.preferences.c.member_id,
)
# Rows that the audit or other members' results need are reassigned to the pseudonym.
PSEUDONYMIZED_MEMBER_COLUMNS = (
    bankrolls.c.member_id,
    schema.ledger_entries.c.member_id,
    schema.ledger_entries.c.granted_by,
    hand_players.c.member_id,
    season_results.c.player_id,
    schema.season_tournaments.c.struck_by,
    schema.champions.c.member_id,
)
JSON_COLUMNS = frozendict({tables: ("game", "unpublished_results", "outbox"), tournaments: ("state", "outbox")})
_GUILD_TABLES = [table for table in schema.metadata.tables.values() if {"guild_id", "season_id"} & {*table.c.keys()}]
_HAND_BATCH_SIZE = 500  # keeps each transaction short, so that no move waits long


class StillPlayingError(Refusal):
    """The member is seated, has no final place in a tournament, or has chips in escrow."""


def erase_member(connection: Connection, guild_id: int, pseudonymizer: Pseudonymizer, now: float) -> set[int]:
    """Delete or pseudonymize the member's data in the guild. Raises `StillPlayingError`.

    Returns the ids of the tables and tournaments that changed. Each has a new revision.
    """
    member_id = pseudonymizer.member_id
    require_not_playing(connection, guild_id, member_id)
    _close_account(connection, guild_id, member_id, now)
    lock_standings(connection, guild_id, shared=False)
    changed_ids = {*_rewrite_documents(connection, table, guild_id, pseudonymizer) for table in JSON_COLUMNS}
    _rewrite_hands(connection, guild_id, pseudonymizer)
    member_results = _match_member(season_results.c.player_id, guild_id, member_id)
    connection.execute(update(season_results).where(member_results).values(name=str(FORMER_MEMBER)))
    for column in PSEUDONYMIZED_MEMBER_COLUMNS:
        condition = _match_member(column, guild_id, member_id)
        connection.execute(update(column.table).where(condition).values({column: pseudonymizer.pseudonym_id}))
    for column in DELETED_MEMBER_COLUMNS:
        connection.execute(delete(column.table).where(_match_member(column, guild_id, member_id)))
    preferences.delete_dm_channel(connection, member_id)
    # A corrupt document cannot be searched for the member.
    connection.execute(delete(schema.damaged_tables).filter_by(guild_id=guild_id))
    return changed_ids


def require_not_playing(connection: Connection, guild_id: int, member_id: int) -> None:
    query = select(tournaments).where(~tournaments.c.closed, _match_documents(tournaments, guild_id, member_id))
    for row in connection.execute(query):
        with suppress(CorruptSaveError):
            _require_final_place(deserialize_scheduled_tournament(row.state).tournament, member_id)
    query = select(tables).where(
        ~tables.c.closed, tables.c.tournament_id.is_(None), _match_documents(tables, guild_id, member_id)
    )
    for row in connection.execute(query):
        with suppress(CorruptSaveError):
            if deserialize_table(row.game).seats.is_seated(member_id):
                raise StillPlayingError("You have a seat in this server; /leave it, then use /forgetme again.")
    if connection.execute(select(schema.escrow).filter_by(guild_id=guild_id, member_id=member_id)).first():
        raise StillPlayingError("Some of your chips are still in a hand; use /forgetme again when it is over.")


def has_member_data(connection: Connection, guild_id: int, member_id: int) -> bool:
    columns = DELETED_MEMBER_COLUMNS + PSEUDONYMIZED_MEMBER_COLUMNS
    queries = [select(column).where(_match_member(column, guild_id, member_id)) for column in columns]
    queries += [select(table.c.id).where(_match_documents(table, guild_id, member_id)) for table in JSON_COLUMNS]
    return any(connection.execute(query.limit(1)).first() for query in queries)


def erase_guild(connection: Connection, guild_id: int) -> None:
    """Delete all of the guild's data. None of its tables or tournaments may be running."""
    hand_ids = select(hand_players.c.hand_id).filter_by(guild_id=guild_id)
    connection.execute(delete(hands).where(hands.c.id.in_(hand_ids)))
    for table in sorted(_GUILD_TABLES, key=lambda table: table is schema.seasons):  # last: other rows join on it
        connection.execute(delete(table).where(_match_guild(table, guild_id)))
    # A DM channel belongs to no guild. One that is still needed is reopened on demand.
    has_no_bankroll = schema.dm_channels.c.member_id.not_in(select(bankrolls.c.member_id))
    connection.execute(delete(schema.dm_channels).where(has_no_bankroll))


def get_stored_guild_ids(connection: Connection) -> set[int]:
    """Return the ids of the guilds that have data. Large tables are skipped: a row in one implies a bankroll."""
    large_tables = (schema.ledger_entries, schema.results, schema.standings, schema.leaderboard_totals)
    scanned_tables = [table for table in _GUILD_TABLES if "guild_id" in table.c and table not in large_tables]
    return set(connection.scalars(union(*(select(table.c.guild_id).distinct() for table in scanned_tables))))


def delete_hands(connection: Connection, hand_ids: Collection[int]) -> None:
    connection.execute(delete(hand_players).where(hand_players.c.hand_id.in_(hand_ids)))
    connection.execute(delete(hands).where(hands.c.id.in_(hand_ids)))


def truncate_wal(database: Database) -> None:
    """Truncate SQLite's write-ahead log, which still contains the pages from before an erasure."""
    if database.sqlite_path:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def delete_expired_hands(connection: Connection, cutoff: float) -> int:
    """Delete one batch of the hands that finished before `cutoff`, and return their count."""
    hand_ids = connection.scalars(select(hands.c.id).where(hands.c.finished_at < cutoff).limit(_HAND_BATCH_SIZE)).all()
    delete_hands(connection, hand_ids)
    return len(hand_ids)


def get_guild_removal_times(connection: Connection) -> dict[int, float]:
    """Return the time at which the bot was removed from each guild, by guild id."""
    return {row.guild_id: row.removed_at for row in connection.execute(select(removed_guilds))}


def update_guild_removals(
    connection: Connection, removed_ids: Collection[int], rejoined_ids: Collection[int], now: float
) -> None:
    connection.execute(delete(removed_guilds).where(removed_guilds.c.guild_id.in_(rejoined_ids)))
    if rows := [{"guild_id": guild_id, "removed_at": now} for guild_id in removed_ids]:
        connection.execute(insert(removed_guilds), rows)


def _require_final_place(tournament: Tournament, member_id: int) -> None:
    """Reject an entrant with no final place, who may be due a prize or could exceed the re-entry limit once erased."""
    entrant = tournament.entrants.get(member_id)
    is_finished = tournament.status is TournamentStatus.FINISHED
    if entrant is None or is_finished or tournament.placements.find_finish(member_id):
        return
    if entrant.is_active:
        raise StillPlayingError("You are in a tournament in this server; leave it, then use /forgetme again.")
    raise StillPlayingError("Your place in a tournament here is not final yet; use /forgetme again once it is.")


def _close_account(connection: Connection, guild_id: int, member_id: int, now: float) -> None:
    query = select(bankrolls).filter_by(guild_id=guild_id, member_id=member_id)
    if account := connection.execute(query.with_for_update()).first():
        ledger.post_entries(connection, guild_id, [LedgerEntry(member_id, -account.balance, "erased")], now)
        ledger.retain_balance(connection, (guild_id, member_id), account.balance, account.topped_up_on, now)


def _rewrite_documents(connection: Connection, table: Table, guild_id: int, pseudonymizer: Pseudonymizer) -> list[int]:
    query = select(table).where(_match_documents(table, guild_id, pseudonymizer.member_id))
    rows = connection.execute(query.with_for_update()).mappings().all()
    for row in rows:
        documents = {name: _try_rewrite_json(row[name], pseudonymizer) or "{}" for name in JSON_COLUMNS[table]}
        connection.execute(update(table).filter_by(id=row["id"]).values(revision=row["revision"] + 1, **documents))
    return [row["id"] for row in rows]


def _rewrite_hands(connection: Connection, guild_id: int, pseudonymizer: Pseudonymizer) -> None:
    query = select(hand_players.c.hand_id).filter_by(guild_id=guild_id, member_id=pseudonymizer.member_id)
    for hand_ids in batched(connection.scalars(query).all(), _HAND_BATCH_SIZE, strict=False):
        rows = connection.execute(select(hands).where(hands.c.id.in_(hand_ids)))
        records = {row.id: _try_rewrite_json(row.record, pseudonymizer) for row in rows}
        if updates := [{"hand_id": hand_id, "record": record} for hand_id, record in records.items() if record]:
            connection.execute(update(hands).where(hands.c.id == bindparam("hand_id")), updates)
        delete_hands(connection, [hand_id for hand_id, record in records.items() if not record])


def _try_rewrite_json(document: str, pseudonymizer: Pseudonymizer) -> str | None:
    """Return `document` pseudonymized, or None if it is corrupt. The caller must then discard it."""
    try:
        return pseudonymizer.rewrite_json(document)
    except DECODE_ERRORS:
        return None


def _match_documents(table: Table, guild_id: int, member_id: int) -> ColumnElement[bool]:
    """Return a condition for the guild's rows of `table` whose JSON contains `member_id`."""
    mentions = (table.c[name].contains(str(member_id)) for name in JSON_COLUMNS[table])
    return _match_guild(table, guild_id) & or_(*mentions)


def _match_member(column: Column[int], guild_id: int, member_id: int) -> ColumnElement[bool]:
    return (column == member_id) & _match_guild(column.table, guild_id)


def _match_guild(table: Table, guild_id: int) -> ColumnElement[bool]:
    if "guild_id" in table.c:
        return table.c.guild_id == guild_id
    return table.c.season_id.in_(select(schema.seasons.c.id).filter_by(guild_id=guild_id))
