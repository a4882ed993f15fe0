"""Transactions, and the threads that run them off the event loop."""

import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Concatenate, Self

from sqlalchemy import Connection, exc, inspect, literal, select

from bot.errors import CommitUncertainError, ConfigurationError, DatabaseUnavailableError
from bot.settings import ShardConfig
from bot.storage import engines, integrity, migrations, process_locks, schema


class Database:
    """A SQLite or PostgreSQL database. As a context manager, it releases its threads, connections and lock on exit."""

    def __init__(self, url: str, url_label: str = "DATABASE_URL") -> None:
        parsed_url = engines.parse_database_url(url, url_label)
        self.sqlite_path = engines.get_sqlite_path(parsed_url)
        host = parsed_url.host or "this machine"
        self.location = str(self.sqlite_path or f"PostgreSQL, {parsed_url.database} on {host}")
        self.engine = engines.create_database_engine(parsed_url)
        # SQLite allows one writer at a time, so more threads would only compete for the GIL.
        self._executor = ThreadPoolExecutor(1 if self.sqlite_path else engines.POOL_SIZE, "database")
        self._lock_stack = ExitStack()
        self._lock_connection: Connection | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.shutdown(cancel_futures=True)
        self.engine.dispose()
        self._lock_stack.close()

    def lock_and_migrate(self, shards: ShardConfig) -> None:
        """Acquire the process lock for `shards`, then migrate the schema to the head revision."""
        self.acquire_process_lock(shards)
        if self.sqlite_path:
            self._enable_wal()  # a restored backup is not in WAL mode
        with self.write_transaction() as connection:
            process_locks.lock_migrations(connection)
            migrations.upgrade_schema(connection)

    def acquire_process_lock(self, shards: ShardConfig) -> None:
        """Prevent other processes from running `shards`. Creates a SQLite file only if it is missing."""
        if not self.sqlite_path:
            self.renew_process_lock(shards)
            return
        try:
            self.sqlite_path.parent.mkdir(parents=True, exist_ok=True)
            self._lock_stack.enter_context(process_locks.lock_file(self.sqlite_path))
            if not self.sqlite_path.exists():
                self._create_sqlite_file(self.sqlite_path)
            self.sqlite_path.touch()  # fails on a file that was restored as another user
        except OSError as error:
            raise ConfigurationError(
                f"The database cannot be kept at {self.sqlite_path}: {error.strerror}. "
                "Start the bot in a folder that it may write to, or set DATABASE_URL."
            ) from None
        integrity.verify_sqlite_file(self.sqlite_path)

    def is_empty(self) -> bool:
        """Return whether the database is missing or has no data, as after a start that failed to log in."""
        if self.sqlite_path:
            # Opening a zero-byte file would make SQLite delete its WAL.
            if not self.sqlite_path.exists() or not self.sqlite_path.stat().st_size:
                return True
            if not os.access(self.sqlite_path, os.R_OK | os.W_OK):
                return False  # `acquire_process_lock` reports the permission error
            integrity.verify_sqlite_file(self.sqlite_path)
        with self.read_transaction() as connection:
            existing_names = inspect(connection).get_table_names()
            return not any(
                connection.scalar(select(literal(1)).select_from(sql_table).limit(1))
                for name, sql_table in schema.metadata.tables.items()
                # `leaderboard_periods` is a cache, which a query on an empty leaderboard also fills.
                if name in existing_names and sql_table is not schema.leaderboard_periods
            )

    def _create_sqlite_file(self, path: Path) -> None:
        if (wal_path := Path(f"{path}-wal")).exists():  # SQLite would delete it
            raise ConfigurationError(
                f"{path} is missing, but {wal_path.name}, which may hold its newest moves, is there. "
                "Put the database back beside it, or move that file away to start with no chips."
            )
        path.touch(mode=0o600)  # it contains the cards of active rounds
        self._enable_wal()  # also writes the first page: a zero-byte file counts as corrupt

    def _enable_wal(self) -> None:
        """Set WAL mode, which persists in the file. Setting it on each connection would modify an audited backup."""
        with self._translate_errors(), self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def renew_process_lock(self, shards: ShardConfig) -> None:
        """Reacquire the PostgreSQL lock if its connection was lost, for example in a server restart."""
        if self.sqlite_path or (self._lock_connection and process_locks.is_connection_alive(self._lock_connection)):
            return
        self._lock_stack.close()
        self._lock_connection = None
        with self._translate_errors():
            self._lock_connection = self._lock_stack.enter_context(process_locks.lock_shards(self.engine, shards))

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        """Yield a connection whose queries all read the same snapshot."""
        with self._translate_errors(), self.engine.connect() as connection:
            statement = "BEGIN" if self.sqlite_path else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql(statement)
            yield connection

    @contextmanager
    def write_transaction(self) -> Iterator[Connection]:
        """Yield a connection in a transaction, which commits durably when the block ends or rolls back on error."""
        with self._translate_errors(), self.engine.connect() as connection, connection.begin() as transaction:
            if self.sqlite_path:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            with self._translate_errors(DatabaseUnavailableError if self.sqlite_path else CommitUncertainError):
                transaction.commit()

    async def run_in_thread[**P, T](self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `function` on a database thread, in the caller's locale: a mutation may parse an amount."""
        call = partial(copy_context().run, function, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._executor, call)

    async def read[**P, T](
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` in a read transaction on a database thread."""

        def run_query() -> T:
            with self.read_transaction() as connection:
                return query(connection, *args, **kwargs)

        return await self.run_in_thread(run_query)

    async def write[**P, T](
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` in a write transaction on a database thread."""

        def run_query() -> T:
            with self.write_transaction() as connection:
                return query(connection, *args, **kwargs)

        return await self.run_in_thread(run_query)

    @contextmanager
    def _translate_errors(
        self, error_class: type[DatabaseUnavailableError] = DatabaseUnavailableError
    ) -> Iterator[None]:
        """Re-raise a driver error as `error_class`, or as `DatabaseCorruptError` if it reports corruption."""
        try:
            yield
        except exc.IntegrityError:
            raise  # a constraint violation is not an outage
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            if integrity.is_corruption_error(getattr(error, "orig", None)):
                raise integrity.DatabaseCorruptError(self.location, cause) from error
            raise error_class(f"The database ({self.location}) cannot be used: {cause}") from error
