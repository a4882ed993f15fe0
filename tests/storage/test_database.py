"""Migrations, process locks, durability, backups and corruption."""

import sqlite3
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from bot.__main__ import main
from bot.errors import CommitUncertainError, ConfigurationError, DatabaseUnavailableError, ServiceUnavailableError
from bot.settings import ShardConfig
from bot.storage import ledger, migrations, process_locks, schema
from bot.storage.database import Database
from tests.support.databases import isolate_settings
from tests.support.stored_tables import GUILD_ID, StoredTable, load_table_manager


def drop_other_connections(database):
    with database.write_transaction() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )


def test_migrations_produce_the_schema(database):
    with database.read_transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_failed_migration_is_rolled_back(database_url):
    with Database(database_url) as database:
        with database.write_transaction() as connection:
            migrations.upgrade_schema(connection, "0001")
            connection.exec_driver_sql("CREATE TABLE hands (conflicting INTEGER)")
        with pytest.raises(DatabaseUnavailableError), database.write_transaction() as connection:
            migrations.upgrade_schema(connection)
        with database.write_transaction() as connection:
            assert MigrationContext.configure(connection).get_current_revision() == "0001"
            connection.exec_driver_sql("DROP TABLE hands")
        database.lock_and_migrate(ShardConfig())


def test_schema_from_a_newer_release_is_rejected(database_url):
    with Database(database_url) as database:
        database.lock_and_migrate(ShardConfig())
        with database.write_transaction() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with (
        Database(database_url) as database,
        pytest.raises(ConfigurationError, match="format 9999, from a newer release"),
    ):
        database.lock_and_migrate(ShardConfig())


def test_second_process_is_rejected(database, database_url):
    with (
        Database(database_url) as second,
        pytest.raises((ConfigurationError, ServiceUnavailableError), match="Another bot process"),
    ):
        second.lock_and_migrate(ShardConfig())


def test_processes_on_postgresql_require_the_same_shard_count(postgres_url):
    with Database(postgres_url) as first, Database(postgres_url) as second:
        first.lock_and_migrate(ShardConfig(2, (0,)))
        with pytest.raises(ConfigurationError, match="SHARD_COUNT=2"):
            second.lock_and_migrate(ShardConfig(3, (1,)))


def test_commit_succeeds_after_postgresql_drops_every_connection(postgres_url):
    with Database(postgres_url) as database, Database(postgres_url) as admin:
        database.lock_and_migrate(ShardConfig())
        table = StoredTable(database, 1, "holdem", [1])
        drop_other_connections(admin)
        table.join(2)
        assert len(table.game.players) == 2


def test_sqlite_commits_are_durable(sqlite_url):
    with Database(sqlite_url) as database:
        with closing(sqlite3.connect(database.sqlite_path)) as connection:
            connection.execute("VACUUM")
        database.lock_and_migrate(ShardConfig())
        with database.read_transaction() as connection:
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_non_database_file_is_reported_and_not_modified(tmp_path):
    (tmp_path / "notes.db").write_text("my notes " * 200)
    with (
        Database(f"sqlite:///{tmp_path}/notes.db") as database,
        pytest.raises(DatabaseUnavailableError, match="not a database"),
    ):
        database.lock_and_migrate(ShardConfig())
    assert (tmp_path / "notes.db").read_text() == "my notes " * 200


@pytest.fixture
def bot_directory(tmp_path, monkeypatch):
    isolate_settings(tmp_path, monkeypatch)


def test_backup_of_a_running_database_is_consistent_and_never_overwrites(sqlite_url, bot_directory, tmp_path, capsys):
    with Database(sqlite_url) as database:
        database.lock_and_migrate(ShardConfig())
        table = StoredTable(database, 1, "holdem", [1, 2])
        with closing(sqlite3.connect("pokerbot.db")) as uncommitted:
            uncommitted.execute("UPDATE bankrolls SET balance = 0")
            assert main(["backup", "copy.db"]) == 0
        table.join(3)
        for target in ("copy.db", "pokerbot.db", "nowhere/copy.db"):
            assert main(["backup", target]) == 78
    assert "exists already" in capsys.readouterr().err
    with Database(f"sqlite:///{tmp_path}/copy.db") as restored:
        restored.lock_and_migrate(ShardConfig())
        with restored.read_transaction() as connection:
            assert ledger.get_member_balances(connection, GUILD_ID, 2) == ledger.MemberBalances(9_000, {1: 1_000})
            assert ledger.get_member_balances(connection, GUILD_ID, 3) == ledger.MemberBalances(10_000, {})


def test_audit_and_backup_do_not_create_a_missing_database(bot_directory, tmp_path, capsys):
    assert main(["audit"]) == 78
    assert main(["backup", "copy.db"]) == 78
    assert "There is no database at" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_failed_audit_exits_with_status_1(sqlite_url, bot_directory, capsys):
    with Database(sqlite_url) as database:
        database.lock_and_migrate(ShardConfig())
        StoredTable(database, 1, "holdem", [1])
        with database.write_transaction() as connection:
            connection.exec_driver_sql("UPDATE bankrolls SET balance = 1")
    assert main(["audit"]) == 1
    assert "the ledger says 9,000" in capsys.readouterr().out


def test_lost_process_lock_is_reacquired(postgres_url):
    with Database(postgres_url) as first, Database(postgres_url) as second:
        first.lock_and_migrate(ShardConfig())
        drop_other_connections(second)
        first.renew_process_lock(ShardConfig())
        with pytest.raises(ServiceUnavailableError, match="running shard 0"):
            second.lock_and_migrate(ShardConfig())
        drop_other_connections(second)
        second.lock_and_migrate(ShardConfig())
        with pytest.raises(ServiceUnavailableError, match="running shard 0"):
            first.renew_process_lock(ShardConfig())


def test_connection_loss_during_commit_raises_commit_uncertain_error(postgres_url):
    with Database(postgres_url) as database, Database(postgres_url) as admin:
        database.lock_and_migrate(ShardConfig())
        with pytest.raises(CommitUncertainError), database.write_transaction() as connection:
            ledger.grant_chips(connection, GUILD_ID, 1, 5, 2, 0)
            drop_other_connections(admin)


def test_idle_process_lock_expires(postgres_url, monkeypatch):
    monkeypatch.setattr(process_locks, "IDLE_TIMEOUT_SECONDS", 0.2)
    with Database(postgres_url) as idle, Database(postgres_url) as restarted:
        idle.lock_and_migrate(ShardConfig())
        time.sleep(0.6)
        restarted.lock_and_migrate(ShardConfig())
        with restarted.read_transaction() as connection:
            assert migrations.is_schema_current(connection)


def test_postgresql_detects_a_dead_client_within_60_seconds(postgres_url):
    with Database(postgres_url) as database:
        for _ in range(2):  # the second time, after a rollback
            with database.read_transaction() as connection:
                rows = connection.exec_driver_sql("SELECT name, setting FROM pg_settings WHERE name ~ '^tcp_'")
                tcp = {name.split("_")[-1]: int(setting) for name, setting in rows}
            assert tcp["idle"] + tcp["interval"] * tcp["count"] == 60
            assert tcp["timeout"] == 60_000


def test_postgresql_corruption_error_recommends_the_backup(postgres_url):
    with (
        Database(postgres_url) as database,
        pytest.raises(ConfigurationError, match="newest backup"),
        database.read_transaction() as connection,
    ):
        connection.exec_driver_sql("DO $$ BEGIN RAISE data_corrupted; END $$")


CORRUPTIONS = {
    "truncated to half": lambda data: data[: len(data) // 2],
    "zero bytes": lambda data: b"",
    "truncated in the header": lambda data: data[:50],
    "one byte short": lambda data: data[:-1],
    "a page of zeros": lambda data: data[:-8_192] + bytes(4_096) + data[-4_096:],
    "no header": lambda data: bytes(100) + data[100:],
    "an unknown format": lambda data: data[:47] + b"\x09" + data[48:],
    "invalid UTF-8 in the schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfe\xffLE"),
}


@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_corrupt_file_is_a_configuration_error_that_recommends_the_backup(
    sqlite_url, bot_directory, tmp_path, capsys, corruption
):
    with Database(sqlite_url) as database:
        database.lock_and_migrate(ShardConfig())
        StoredTable(database, 1, "holdem", [1, 2])
    corrupt_bytes = CORRUPTIONS[corruption](database.sqlite_path.read_bytes())
    database.sqlite_path.write_bytes(corrupt_bytes)
    with Database(sqlite_url) as database, pytest.raises(ConfigurationError, match="newest backup"):
        database.lock_and_migrate(ShardConfig())
    assert main(["audit"]) == 78
    assert main(["backup", "copy.db"]) == 78
    assert capsys.readouterr().err.count("restore your newest backup") == 2
    assert database.sqlite_path.read_bytes() == corrupt_bytes
    assert not (tmp_path / "copy.db").exists()


@pytest.mark.parametrize("cause", ["is empty", "is missing"])
def test_wal_is_preserved_if_the_database_file_is_empty_or_missing(sqlite_url, tmp_path, cause):
    (tmp_path / "pokerbot.db-wal").write_bytes(b"moves")
    if cause == "is empty":
        (tmp_path / "pokerbot.db").touch()
    with Database(sqlite_url) as database, pytest.raises(ConfigurationError, match=cause):
        database.lock_and_migrate(ShardConfig())
    assert (tmp_path / "pokerbot.db-wal").read_bytes() == b"moves"


async def test_statement_count_of_loading_is_independent_of_table_count(database, rng):
    statements, statement_counts, stored = [], [], {}
    event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for modes in (["holdem"], ["holdem", "blackjack", "blackjack", "tournament"] * 3):
        for mode in modes:
            table_id = len(stored) + 1
            stored[table_id] = table = StoredTable(database, table_id, mode, [2 * table_id, 2 * table_id + 1])
            if table_id % 3:
                table.play_moves("deal")
        statements.clear()
        tables = await load_table_manager(database)
        statement_counts.append(len(statements))
    assert statement_counts[0] == statement_counts[1]
    assert {table.id: table.view for table in tables} == {
        table_id: table.state.view for table_id, table in stored.items()
    }
    queried = [
        (table.game.bankrolls, member_id) for table in tables for member_id in table.game.bankrolls.queried_player_ids
    ]
    assert queried
    with database.read_transaction() as connection:
        for bank, member_id in queried:
            assert bank.get_balance(member_id) == ledger.get_balance(connection, GUILD_ID, member_id)


def test_sqlite_connections_enable_fullfsync(sqlite_url):
    with Database(sqlite_url) as database, database.read_transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
