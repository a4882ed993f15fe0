"""Locks that prevent two processes from running the same tables. A lock is released however its process exits."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, func, select, text
from sqlalchemy.exc import DBAPIError

from bot.errors import ConfigurationError, ServiceUnavailableError
from bot.settings import ShardConfig

IDLE_TIMEOUT_SECONDS = 60.0  # PostgreSQL releases a lock that is not renewed within this time
# TCP keepalive is not enough, as a proxy may answer for a dead client. The setting requires PostgreSQL 14.
_SET_IDLE_TIMEOUT = text(
    "SELECT set_config(name, :timeout, false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)
# The first of the two integers that identify an advisory lock.
_MIGRATION_LOCK, _SHARD_LOCK, _SHARD_COUNT_LOCK = 0x706B01, 0x706B02, 0x706B03
_SELECT_OTHER_SHARD_COUNT = text(
    "SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = :class_id AND objid <> :count"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


def lock_file(path: Path) -> AbstractContextManager[object]:
    """Lock the SQLite database at `path`. Raises `ConfigurationError` if another process has the lock."""
    try:
        return FileLock(f"{path}.lock", blocking=False, thread_local=False).acquire()
    except Timeout:
        raise ConfigurationError(
            f"Another bot process is using {path}. Stop it first; processes can share only PostgreSQL."
        ) from None


@contextmanager
def lock_shards(engine: Engine, shards: ShardConfig) -> Iterator[Connection]:
    """Take a PostgreSQL advisory lock for each of `shards.ids`, and yield the connection that owns the locks."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            connection.execute(_SET_IDLE_TIMEOUT, {"timeout": f"{IDLE_TIMEOUT_SECONDS}s"})
            connection.execute(select(func.pg_advisory_lock_shared(_SHARD_COUNT_LOCK, shards.count)))
            parameters = {"class_id": _SHARD_COUNT_LOCK, "count": shards.count}
            if other_count := connection.scalar(_SELECT_OTHER_SHARD_COUNT, parameters):
                raise ConfigurationError(
                    f"Another bot process is using this database with SHARD_COUNT={other_count}. "
                    "Give every process the same SHARD_COUNT."
                )
            for shard_id in shards.ids:
                if not connection.scalar(select(func.pg_try_advisory_lock(_SHARD_LOCK, shard_id))):
                    raise ServiceUnavailableError(  # retryable: the owner may be this process's broken connection
                        f"Another bot process is running shard {shard_id} on this database. "
                        "Stop it first, or give each process its own SHARD_IDS. "
                        "If it has lost its connection, the shard is free within a minute."
                    )
            yield connection
        finally:
            connection.invalidate()  # closes the connection instead of pooling it, which releases the locks


def is_connection_alive(connection: Connection) -> bool:
    try:
        connection.execute(select(1))
    except DBAPIError:
        return False
    return True


def lock_migrations(connection: Connection) -> None:
    """Wait for other processes' migrations, and block new ones until the transaction ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK, 0)))
