"""The differences between SQLite and PostgreSQL: URLs, connection options and upserts."""

import sqlite3
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from bot.errors import ConfigurationError

POOL_SIZE = 4
_URL_HINT = "write it as sqlite:///pokerbot.db or postgresql://user:password@host/database"


def parse_database_url(text: str, url_label: str = "DATABASE_URL") -> URL:
    """Return `text` as a normalized URL. A `ConfigurationError` names `url_label`, as `text` may contain a password."""
    try:
        url = make_url(text)
    except ArgumentError, ValueError:
        raise ConfigurationError(f"{url_label} is not a database address; {_URL_HINT}.") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise ConfigurationError(f"{url_label} has an @ in its password; write that sign as %40.")
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise ConfigurationError(f"{url_label} names {backend}, but the bot uses SQLite or PostgreSQL; {_URL_HINT}.")
    if url.host or url.database in (None, "", ":memory:"):
        raise ConfigurationError(f"{url_label} names no file; {_URL_HINT}, with three slashes after sqlite.")
    return URL.create("sqlite", database=str(Path(str(url.database)).expanduser().resolve()))


def get_sqlite_path(url: URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def create_database_engine(url: URL) -> Engine:
    # `hide_parameters`: a logged statement could otherwise reveal the deck of an active round.
    if get_sqlite_path(url):
        # With `isolation_level=None` the driver issues no BEGIN. `Database` does, so migrations are atomic too.
        options = {"isolation_level": None, "timeout": 5}
        engine = create_engine(url, connect_args=options, pool_size=POOL_SIZE, hide_parameters=True)
        event.listen(engine, "connect", _configure_sqlite_connection)
        return engine
    if find_spec("psycopg") is None:
        raise ConfigurationError(
            "The driver for PostgreSQL is not installed. Install it in the bot's "
            'environment with: pip install "psycopg[binary]"\n'
            '(in a clone: .venv/bin/pip install -e ".[postgres]")'
        )
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "15000"}
    url = url.update_query_dict({name: value for name, value in timeouts.items() if name not in url.query})
    engine = create_engine(url, pool_size=POOL_SIZE + 1, pool_pre_ping=True, hide_parameters=True)
    event.listen(engine, "connect", _enable_tcp_keepalive)
    return engine


def build_upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """Return an INSERT into `table` that supports `dialect`'s ON CONFLICT clauses."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def upsert_row(connection: Connection, table: Table, changes: Mapping[str, object], **primary_key: int) -> None:
    statement = build_upsert(connection.dialect.name, table).values(**primary_key, **changes)
    connection.execute(statement.on_conflict_do_update(index_elements=list(primary_key), set_=dict(changes)))


def _configure_sqlite_connection(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, fsync leaves data in the drive's cache. Other systems ignore this pragma.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA secure_delete = ON")  # overwrite deleted content
    # Invalid UTF-8 must invalidate only its own row, not the query that loads all rows.
    connection.text_factory = lambda data: data.decode(errors="replace")


def _enable_tcp_keepalive(connection: DBAPIConnection, _record: object) -> None:
    """Make the server release an unreachable client's locks after 60 seconds, before that client is restarted."""
    connection.cursor().execute(
        "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;"
        " SET tcp_user_timeout = 60000"
    )
    connection.commit()
