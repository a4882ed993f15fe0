"""Copies of a database: SQLite backups, and row-by-row copies between SQLite and PostgreSQL."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, func, insert, inspect, select
from sqlalchemy.exc import IntegrityError

from bot.errors import ConfigurationError
from bot.settings import ShardConfig
from bot.storage import migrations
from bot.storage.audit import AuditReport, audit_database
from bot.storage.database import Database
from bot.storage.schema import metadata

COPY_BATCH_SIZE = 2_000
_EXCLUSIVE_SHARDS = ShardConfig()  # its process lock conflicts with that of any bot process, whatever its shards


def create_backup(source: Path, target: Path) -> None:
    """Write a consistent copy of the SQLite file `source`, which may be in use, to the new file `target`."""
    if target.exists():
        raise ConfigurationError(f"{target} exists already, and a backup never overwrites; name a new file.")
    try:
        # Write under a temporary name, so that an incomplete copy is never mistaken for a backup.
        with tempfile.TemporaryDirectory(dir=target.parent) as directory:
            temporary_path = Path(directory, "backup")
            temporary_path.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(temporary_path)) as copy:
                copy.execute("PRAGMA fullfsync = ON")
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # a single file, with no WAL
                copy.execute("VACUUM")  # free pages may contain erased data
            temporary_path.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise ConfigurationError(f"No backup was written to {target}: {getattr(error, 'strerror', error)}.") from None


def copy_database(source: Database, target: Database) -> tuple[int, AuditReport]:
    """Atomically copy every row of `source` to the empty `target`. Return the row count and their common audit."""
    if source.engine.url == target.engine.url:
        raise ConfigurationError(f"The bot uses {target.location} already; name the database to copy to.")
    source.acquire_process_lock(_EXCLUSIVE_SHARDS)  # otherwise moves made after the copy would be lost
    with source.read_transaction() as connection:
        report, row_counts = audit_database(connection), _count_rows(connection)
    target.acquire_process_lock(_EXCLUSIVE_SHARDS)
    with target.write_transaction() as connection:
        if any(_count_rows(connection).values()):
            raise ConfigurationError(f"{target.location} holds a bot's data already; name an empty database.")
        migrations.upgrade_schema(connection)
        for sql_table, rows in _read_batches(source):
            try:
                connection.execute(insert(sql_table), rows)
            except IntegrityError as error:
                cause = str(error.orig).partition("\n")[0]
                raise ConfigurationError(f"Nothing was copied, as a row of {sql_table} was refused: {cause}") from None
            for database in (source, target):
                database.renew_process_lock(_EXCLUSIVE_SHARDS)  # it would expire during a long copy
        if not target.sqlite_path:
            _advance_sequences(connection)
        if audit_database(connection) != report or _count_rows(connection) != row_counts:
            raise ConfigurationError("Nothing was copied, as the audit of the copy differed from the original's.")
    return sum(row_counts.values()), report


def _read_batches(source: Database) -> Iterator[tuple[Table, list[dict[str, Any]]]]:
    with source.read_transaction() as connection:
        for sql_table in metadata.sorted_tables:
            result = connection.execute(select(sql_table).execution_options(yield_per=COPY_BATCH_SIZE))
            for rows in result.partitions():
                yield sql_table, [dict(zip(sql_table.c.keys(), row, strict=True)) for row in rows]


def _count_rows(connection: Connection) -> dict[str, int]:
    existing_names = inspect(connection).get_table_names()
    return {
        sql_table.name: connection.execute(select(func.count()).select_from(sql_table)).scalar_one()
        for sql_table in metadata.sorted_tables
        if sql_table.name in existing_names
    }


def _advance_sequences(connection: Connection) -> None:
    """Set each PostgreSQL sequence to its column's maximum. Inserts with explicit ids do not advance it."""
    for sql_table in metadata.sorted_tables:
        if (column := sql_table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(sql_table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))
