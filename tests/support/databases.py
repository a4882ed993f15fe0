"""Helpers that prepare and inspect databases, and isolate the `pokerbot` command that opens them."""

import sqlite3
from contextlib import closing

from sqlalchemy import select

from bot.settings import SETTING_NAMES
from bot.storage.schema import metadata


def isolate_settings(directory, monkeypatch):
    """Make `directory` the working directory, and remove the bot's settings from the environment."""
    monkeypatch.chdir(directory)
    for name in SETTING_NAMES:
        monkeypatch.delenv(name, raising=False)


def run_sqlite_script(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {script}")


def read_all_rows(database):
    """Return the rows of every table in primary key order, by SQL table name."""
    with database.read_transaction() as connection:
        return {
            name: connection.execute(select(sql_table).order_by(*sql_table.primary_key)).all()
            for name, sql_table in metadata.tables.items()
        }
