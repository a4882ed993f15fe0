"""The `pokerbot` subcommands `backup`, `audit`, `copy` and `erase`."""

import tempfile
from pathlib import Path

from bot.errors import ConfigurationError
from bot.settings import Settings, ShardConfig
from bot.storage import migrations
from bot.storage.audit import AuditReport, audit_database
from bot.storage.backup import copy_database, create_backup
from bot.storage.database import Database
from bot.storage.integrity import verify_sqlite_file
from game.text import Text
lazy from bot import clock  # imports discord.py, which only `erase` needs
lazy from bot.storage import erasure, ledger, preferences
lazy from bot.storage.pseudonyms import Pseudonymizer


def open_existing_database(settings: Settings) -> Database:
    """Open the configured database. Raises `ConfigurationError` if its SQLite file is missing or corrupt."""
    database = Database(settings.database_url)
    if path := database.sqlite_path:
        if not path.is_file():
            raise ConfigurationError(
                f"There is no database at {path}. Run this in the bot's folder, or set DATABASE_URL."
            )
        verify_sqlite_file(path)
    return database


def run_backup(settings: Settings, target: Path) -> None:
    with open_existing_database(settings) as database:
        if database.sqlite_path is None:
            raise ConfigurationError("This command copies SQLite databases. For PostgreSQL, use pg_dump.")
        create_backup(database.sqlite_path, target)
        print(f"Copied {database.sqlite_path} to {target}. It holds everyone's cards, so keep it private.")


def run_audit(settings: Settings) -> int:
    with open_existing_database(settings) as database, database.read_transaction() as connection:
        if database.sqlite_path and not migrations.is_schema_current(connection):
            return _print_audit_report(_audit_migrated_copy(database.sqlite_path))
        return _print_audit_report(audit_database(connection))


def _audit_migrated_copy(path: Path) -> AuditReport:
    """Migrate and audit a temporary copy of `path`, so that a backup stays usable by the release that made it."""
    with tempfile.TemporaryDirectory() as directory:
        create_backup(path, Path(directory, "audit.db"))
        with Database(f"sqlite:///{directory}/audit.db") as copy:
            copy.lock_and_migrate(ShardConfig())
            with copy.read_transaction() as connection:
                return audit_database(connection)


def run_copy(settings: Settings, url: str) -> int:
    with open_existing_database(settings) as source, Database(url, url_label="The URL to copy to") as target:
        row_count, report = copy_database(source, target)
    print(f"Copied {row_count:,} rows from {source.location} to {target.location}.")
    print("To use the copy, set DATABASE_URL to its address and start the bot.")
    return _print_audit_report(report)


def _print_audit_report(report: AuditReport) -> int:
    """Print `report` and return the exit status: 1 if it has problems, otherwise 0."""
    bankrolls = Text("{n} bankroll", "{n} bankrolls", n=report.bankroll_count)
    tables = Text("{n} open table", "{n} open tables", n=report.table_count)
    print(f"{report.bankroll_chips:,} chips in {bankrolls}, and {report.escrow_chips:,} at {tables}.")
    print("\n".join(report.problems) or "The audit is clean: all of it matches the ledger.")
    if report.problems:
        print('Make a backup, then see "After a failed audit" in docs/troubleshooting.md.')
    return 1 if report.problems else 0


def run_erase(settings: Settings, member_id: int | None, guild_id: int | None, *, skip_confirmation: bool) -> None:
    """Erase a member from one guild or from all guilds, or erase a whole guild if `member_id` is None."""
    with open_existing_database(settings) as database:
        if not (member_id or guild_id):
            raise ConfigurationError("Say what to erase: --member ID, --server ID, or both.")
        # Lock the affected shards: a running bot would write its in-memory state back.
        shard_ids = [settings.shards.get_shard_id(guild_id)] if guild_id else range(settings.shards.count)
        database.lock_and_migrate(ShardConfig(settings.shards.count, tuple(shard_ids)))
        with database.read_transaction() as connection:
            stored_guild_ids = erasure.get_stored_guild_ids(connection)
        if guild_id and guild_id not in stored_guild_ids:
            raise ConfigurationError(f"Nothing is stored for server {guild_id}; check the id.")
        scope = f"server {guild_id}" if guild_id else "every server"
        target = f"member {member_id} in {scope}" if member_id else f"all of {scope}"
        if not (skip_confirmation or _confirm_erasure(target)):
            raise ConfigurationError("Nothing was erased. To erase without being asked, add --yes.")
        if member_id:
            _erase_member(database, member_id, {guild_id} if guild_id else stored_guild_ids)
        elif guild_id:
            with database.write_transaction() as connection:
                erasure.erase_guild(connection, guild_id)
        if database.sqlite_path:
            with database.engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")  # also removes data that earlier releases left in free pages
            erasure.truncate_wal(database)
    print(f"Erased {target}. Backups made before now still hold the data.")
    if member_id:
        print(f"Any bankroll's balance stays under a keyed hash for {ledger.BALANCE_RETENTION_DAYS} days.")


def _erase_member(database: Database, member_id: int, guild_ids: set[int]) -> None:
    with database.write_transaction() as connection:
        guild_ids = {guild_id for guild_id in guild_ids if erasure.has_member_data(connection, guild_id, member_id)}
        if not guild_ids and not preferences.get_dm_channel_ids(connection, [member_id]):
            raise ConfigurationError(f"Nothing is stored there for member {member_id}; check the id.")
        preferences.delete_dm_channel(connection, member_id)
        for guild_id in sorted(guild_ids):
            try:
                erasure.erase_member(connection, guild_id, Pseudonymizer(member_id), clock.time())
            except erasure.StillPlayingError:
                raise ConfigurationError(
                    f"Nothing was erased: that member is at a table or in a tournament in server {guild_id}. "
                    "Start the bot, and try again once they have left or it has ended."
                ) from None


def _confirm_erasure(target: str) -> bool:
    try:
        return input(f"Erase {target}? This cannot be undone. Type yes: ").strip().lower() == "yes"
    except EOFError:
        return False
