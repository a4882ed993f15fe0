"""Distinguishes a corrupt database, which must be restored from a backup, from an unavailable one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import ConfigurationError, DatabaseUnavailableError

_SQLITE_CORRUPTION_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRESQL_CORRUPTION_STATES = ("XX001", "XX002")  # data_corrupted, index_corrupted


class DatabaseCorruptError(ConfigurationError, DatabaseUnavailableError):
    """The database is corrupt. Fatal at startup; during play the move is refused, as in an outage."""

    def __init__(self, location: object, cause: object) -> None:
        super().__init__(
            f"The database ({location}) is damaged: {cause}. Stop the bot, keep the damaged copy, and "
            'restore your newest backup; see "Backup, audit and upgrade" in docs/hosting.md.'
        )


def is_corruption_error(error: object) -> bool:
    """Return whether `error`, an exception of the DBAPI driver, reports corruption."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in _SQLITE_CORRUPTION_CODES or getattr(error, "sqlstate", None) in _POSTGRESQL_CORRUPTION_STATES


def verify_sqlite_file(path: Path) -> None:
    """Raise `DatabaseCorruptError` if any page of `path` is corrupt. SQLite itself checks a page only on access."""
    if not path.stat().st_size:  # SQLite would treat it as new and delete its WAL, with the latest commits
        raise DatabaseCorruptError(path, "the file is empty (if it never held any chips, just delete it)")
    try:
        with closing(sqlite3.connect(path)) as connection:
            [(check_result,)] = connection.execute("PRAGMA quick_check(1)")
            [(page_size,)] = connection.execute("PRAGMA page_size")
    except UnicodeDecodeError:  # SQLite's error message contains the corrupt bytes
        raise DatabaseCorruptError(path, "its schema cannot be read") from None
    except sqlite3.Error as error:
        # For these PRAGMAs, the generic SQLITE_ERROR means an invalid header.
        if is_corruption_error(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise DatabaseCorruptError(path, error) from None
        raise DatabaseUnavailableError(f"The database ({path}) cannot be used: {error}") from None
    if check_result != "ok":
        raise DatabaseCorruptError(path, check_result.splitlines()[-1])
    if path.stat().st_size % page_size:  # SQLite would read the truncated part as zeros
        raise DatabaseCorruptError(path, "the file is cut short")
