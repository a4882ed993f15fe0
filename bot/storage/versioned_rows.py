"""The rows of tables and tournaments, with optimistic locking on `revision`. Outboxes are written separately."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.settings import ShardConfig
from bot.storage.schema import damaged_tables, tables, tournaments


class RevisionConflictError(Exception):
    """The stored row is newer than the revision that the change was based on."""


@dataclass(frozen=True, slots=True)
class TableRow:
    """A row of `schema.tables`."""

    id: int
    guild_id: int
    channel_id: int
    game: str
    revision: int = 0  # 0 until it is first stored
    closed: bool = False
    unpublished_results: str = "[]"
    outbox: str = "{}"
    tournament_id: int | None = None


@dataclass(frozen=True, slots=True)
class TournamentRow:
    """A row of `schema.tournaments`."""

    id: int
    guild_id: int
    channel_id: int  # of its lobby
    state: str
    revision: int = 0  # 0 until it is first stored
    closed: bool = False
    outbox: str = "{}"


class _RowStore[Row: (TableRow, TournamentRow)]:
    """The queries that `tables` and `tournaments` share. Frequent statements are built once."""

    def __init__(self, sql_table: Table, row_class: type[Row], *state_fields: str) -> None:
        self._sql_table, self._columns = sql_table, sql_table.c
        self._row_class: type[Row] = row_class
        self._updated_fields = ("revision", "closed", *state_fields)
        self._select = select(*(sql_table.c[field.name] for field in fields(row_class)))
        self._update = update(sql_table).where(sql_table.c.id == bindparam("row_id"))
        self._update_revision = self._update.where(sql_table.c.revision == bindparam("base_revision"))

    def save_row(self, connection: Connection, row: Row) -> None:
        """Replace the previous revision with `row`, except for its outbox, or raise `RevisionConflictError`."""
        if row.revision == 1:
            try:
                connection.execute(insert(self._sql_table), asdict(row))
            except IntegrityError as error:
                raise RevisionConflictError from error
            return
        values = {name: getattr(row, name) for name in self._updated_fields}
        values |= {"row_id": row.id, "base_revision": row.revision - 1}
        if connection.execute(self._update_revision, values).rowcount != 1:
            raise RevisionConflictError

    def save_outbox(self, connection: Connection, row_id: int, outbox: str) -> None:
        connection.execute(self._update, {"row_id": row_id, "outbox": outbox})

    def delete_if_closed(self, connection: Connection, row_id: int) -> None:
        connection.execute(delete(self._sql_table).where(self._columns.id == row_id, self._columns.closed))

    def find_by_shards(self, connection: Connection, shards: ShardConfig) -> list[Row]:
        return self._find_rows(connection, (self._columns.guild_id // 2**22 % shards.count).in_(shards.ids))

    def find_by_id(self, connection: Connection, row_id: int) -> list[Row]:
        return self._find_rows(connection, self._columns.id == row_id)

    def find_open_in_channel(self, connection: Connection, channel_id: int) -> list[Row]:
        return self._find_rows(connection, (self._columns.channel_id == channel_id) & ~self._columns.closed)

    def _find_rows(self, connection: Connection, condition: ColumnElement[bool]) -> list[Row]:
        # By position: a result's keys are SQL names, which differ from the field names.
        return [self._row_class(*row) for row in connection.execute(self._select.where(condition))]


_table_store = _RowStore(tables, TableRow, "game", "unpublished_results")
save_table_row = _table_store.save_row
save_table_outbox = _table_store.save_outbox
delete_closed_table = _table_store.delete_if_closed
find_tables_by_shards = _table_store.find_by_shards
find_tables_by_id = _table_store.find_by_id
find_open_tables = _table_store.find_open_in_channel

_tournament_store = _RowStore(tournaments, TournamentRow, "state")
save_tournament_row = _tournament_store.save_row
save_tournament_outbox = _tournament_store.save_outbox
delete_closed_tournament = _tournament_store.delete_if_closed
find_tournaments_by_shards = _tournament_store.find_by_shards
find_tournaments_by_id = _tournament_store.find_by_id
find_open_tournaments = _tournament_store.find_open_in_channel


def move_table(connection: Connection, table_id: int, channel_id: int, outbox: str) -> None:
    connection.execute(update(tables).filter_by(id=table_id), {"channel_id": channel_id, "outbox": outbox})


def quarantine_row(connection: Connection, row: TableRow | TournamentRow, reason: str, now: float) -> None:
    """Copy the JSON document of the corrupt `row` to `damaged_tables`."""
    document = row.game if isinstance(row, TableRow) else row.state
    values = {"table_id": row.id, "guild_id": row.guild_id, "game": document, "reason": reason, "created_at": now}
    connection.execute(insert(damaged_tables), values)
