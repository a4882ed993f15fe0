"""Searches a database for member ids and names that should have been erased."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import inspect

from bot.storage.backup import create_backup


def find_personal_data(database, member_ids, names):
    """Return the SQL tables that contain any of `member_ids` or `names`.

    For SQLite, search a fresh backup, and add "bytes" if its raw file contains one.
    """
    strings = {*map(str, member_ids), *names, *(json.dumps(name)[1:-1] for name in names)}
    with database.read_transaction() as connection:
        sql_tables = inspect(connection).get_table_names()
        if not database.sqlite_path:
            return _find_in_rows(connection.exec_driver_sql, sql_tables, strings)
    with tempfile.TemporaryDirectory() as directory:
        create_backup(database.sqlite_path, backup := Path(directory, "backup.db"))
        with closing(sqlite3.connect(backup)) as backup_connection:
            return _find_in_rows(backup_connection.execute, sql_tables, strings) | find_in_file_bytes(
                backup, member_ids, strings
            )


def find_in_file_bytes(path, member_ids, strings):
    """Return {"bytes"} if the file at `path` contains any of `member_ids` or `strings`, else an empty set."""
    data, patterns = (
        path.read_bytes(),
        [*(member_id.to_bytes(8) for member_id in member_ids), *map(str.encode, strings)],
    )
    return {"bytes"} if any(pattern in data for pattern in patterns) else set()


def _find_in_rows(execute, sql_tables, strings):
    values = (
        (sql_table, str(value))
        for sql_table in sql_tables
        for row in execute(f"SELECT * FROM {sql_table}")
        for value in row
    )
    return {sql_table for sql_table, value in values if any(string in value for string in strings)}
