"""`pokerbot copy` and `pokerbot audit FILE`, on the dumps of real games."""

from pathlib import Path

import pytest

from bot.__main__ import main
from bot.settings import ShardConfig
from bot.storage import backup
from bot.storage.database import Database
from tests.support.databases import isolate_settings, read_all_rows, run_sqlite_script
from tests.support.stored_tables import StoredTable

DUMPS = sorted(Path(__file__).with_name("dumps").glob("*.sql"))


def read_rows_at(url):
    with Database(url) as database:
        return read_all_rows(database)


@pytest.fixture(autouse=True)
def bot_directory(tmp_path, monkeypatch):
    isolate_settings(tmp_path, monkeypatch)
    run_sqlite_script("pokerbot.db", DUMPS[-1].read_text(encoding="utf-8"))


def test_round_trip_through_postgresql_preserves_rows_and_sequences(sqlite_url, postgres_url, monkeypatch, capsys):
    monkeypatch.setattr(backup, "COPY_BATCH_SIZE", 7)
    before = Path("pokerbot.db").read_bytes()
    assert main(["copy", postgres_url]) == 0
    assert "The audit is clean" in capsys.readouterr().out
    assert Path("pokerbot.db").read_bytes() == before

    monkeypatch.setenv("DATABASE_URL", postgres_url)
    assert main(["copy", "sqlite:///back.db"]) == 0
    assert read_rows_at(postgres_url) == read_rows_at(sqlite_url)
    assert read_rows_at("sqlite:///back.db") == read_rows_at(sqlite_url)
    with Database(postgres_url) as database:
        database.lock_and_migrate(ShardConfig(2, (1,)))
        StoredTable(database, 77, "holdem", [71, 72]).play_moves("deal, fold")  # new ledger, result and hand ids
        assert main(["copy", "sqlite:///meanwhile.db"]) == 78
    assert main(["audit"]) == 0


def test_copy_rejects_a_locked_source_and_an_invalid_target(sqlite_url, capsys):
    def get_copy_error(url):
        assert main(["copy", url]) == 78
        return capsys.readouterr().err

    with Database(sqlite_url) as locked_database:
        locked_database.lock_and_migrate(ShardConfig())
        assert "Stop it first" in get_copy_error("sqlite:///new.db")
    assert not Path("new.db").exists()
    run_sqlite_script("used.db", DUMPS[1].read_text(encoding="utf-8"))
    bytes_before = Path("used.db").read_bytes()
    assert "name an empty database" in get_copy_error("sqlite:///used.db")
    assert Path("used.db").read_bytes() == bytes_before
    assert "name the database to copy to" in get_copy_error("sqlite:///pokerbot.db")
    assert "The URL to copy to is not a database address" in get_copy_error("new.db")


def test_copy_with_missing_rows_is_rolled_back_and_can_be_retried(monkeypatch, capsys):
    read_batches = backup._read_batches
    with monkeypatch.context() as patch:
        patch.setattr(
            backup,
            "_read_batches",
            lambda source: [batch for batch in read_batches(source) if batch[0].name != "hands"],
        )
        assert main(["copy", "sqlite:///new.db"]) == 78
    assert "Nothing was copied" in capsys.readouterr().err
    assert main(["copy", "sqlite:///new.db"]) == 0


def test_inconsistent_database_is_copied_and_reported(capsys):
    run_sqlite_script("pokerbot.db", "UPDATE bankrolls SET balance = 1 WHERE member_id = 1")
    assert main(["copy", "sqlite:///new.db"]) == 1
    assert "After a failed audit" in capsys.readouterr().out


@pytest.mark.parametrize("dump", DUMPS[-2:], ids=lambda dump: dump.stem)
def test_audit_does_not_modify_a_backup(dump, tmp_path, capsys):
    run_sqlite_script("friday.db", dump.read_text(encoding="utf-8"))
    run_sqlite_script("pokerbot.db", "UPDATE bankrolls SET balance = 1")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["audit", "friday.db"]) == 0
    assert "at 5 open tables" in capsys.readouterr().out
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
