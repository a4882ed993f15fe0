"""`pokerbot` up to the login, and its log of tables and tournaments."""

import logging
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from sqlalchemy import insert

from bot import __main__ as pokerbot
from bot.cli import first_run
from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.errors import TokenRejectedError
from bot.settings import ShardConfig, load_settings
from bot.storage import ledger, migrations, schema
from bot.storage.database import Database
from game import __version__
from tests.support.databases import isolate_settings

CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"


def store_bankroll(url):
    with Database(url) as database:
        database.lock_and_migrate(ShardConfig())
        with database.write_transaction() as connection:
            ledger.grant_chips(connection, 1, 1, 500, 2, 0.0)


@pytest.fixture
def login_tokens(tmp_path, monkeypatch, caplog):
    """The tokens that the bot was started with. The stub accepts only `a.b.c`."""
    isolate_settings(tmp_path, monkeypatch)
    caplog.set_level(logging.INFO, "bot")  # restored after the test
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    tokens = []

    def run_bot(settings):
        tokens.append(settings.token)
        if settings.token != "a.b.c":
            raise TokenRejectedError("Discord rejected the token.")

    monkeypatch.setattr(pokerbot, "_run_bot", run_bot)
    return tokens


@pytest.fixture
def queue_input(monkeypatch):
    inputs = []
    for module in (pokerbot, first_run):
        monkeypatch.setattr(module, "is_interactive", lambda: True)
    monkeypatch.setattr(first_run.getpass, "getpass", lambda prompt: inputs.pop(0))
    return inputs.extend


def test_version_option_matches_the_latest_changelog_entry(capsys):
    with pytest.raises(SystemExit):
        pokerbot.main(["--version"])
    latest_version = re.search("^## (.*)", CHANGELOG.read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert capsys.readouterr().out == f"pokerbot {__version__}\n"
    assert latest_version == __version__


def test_version_option_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "--version"]
    import_log = subprocess.run(command, cwd=CHANGELOG.parent, capture_output=True, text=True, check=True).stderr
    assert "argparse" in import_log
    assert re.findall(r"\| +(asyncio|discord|sqlalchemy)\b", import_log) == []


@pytest.mark.parametrize(
    ("line", "expected_warning"),
    [
        ('DATABASE_URL="sqlite:///secret.db', "(DATABASE_URL) cannot be read"),
        ("DATABASE_URL: sqlite:///secret.db", "(DATABASE_URL) cannot be read"),
        ("DATABASE_URL:postgres://u:secret@h/d?a=b", "(DATABASE_URL) cannot be read"),
        ("$env:DATABASE_URL='sqlite:///secret.db'", "(DATABASE_URL) cannot be read"),
        ("sqlite:///secret.db", "cannot be read"),
        ("DATABASE_URI=sqlite:///secret.db", "sets DATABASE_URI, which is not a setting. Did you mean DATABASE_URL?"),
        ("db_uri=sqlite:///secret.db", "sets db_uri, which is not a setting. Did you mean DATABASE_URL?"),
        ("SHARD_COUNT=", "sets SHARD_COUNT again"),
    ],
)
def test_invalid_line_stops_the_start_only_if_the_database_is_empty(
    login_tokens, capsys, caplog, line, expected_warning
):
    Path(".env").write_text(f'SHARD_COUNT=1\n\n{line}\nDISCORD_TOKEN="a.b.c"\n')
    expected_text = f"Line 3 of {Path('.env').absolute()} {expected_warning}"
    assert pokerbot.main([]) == 78
    assert login_tokens == []
    assert expected_text in capsys.readouterr().err
    store_bankroll("sqlite:///pokerbot.db")
    assert pokerbot.main([]) == 0
    assert login_tokens == ["a.b.c"]
    assert expected_text in caplog.text
    assert "secret" not in caplog.text


def test_invalid_line_stops_the_start_on_an_empty_postgresql_database(login_tokens, postgres_url):
    Path(".env").write_text(f"DISCORD_TOKEN=a.b.c\nDATABASE_URL={postgres_url}\nwhat\n")
    assert pokerbot.main([]) == 78
    store_bankroll(postgres_url)
    assert pokerbot.main([]) == 0


def test_misspelt_setting_stops_the_start_after_a_rejected_token(login_tokens, monkeypatch, capsys):
    def reject_token(settings):
        with Database(settings.database_url) as database:
            database.lock_and_migrate(settings.shards)
        raise TokenRejectedError("Discord rejected the token.")

    Path(".env").write_text("DISCORD_TOKEN=x.y.z\n")
    with monkeypatch.context() as patch:
        patch.setattr(pokerbot, "_run_bot", reject_token)
        assert pokerbot.main([]) == 78
    assert Path("pokerbot.db").exists()
    Path(".env").write_text("DISCORD_TOKEN=a.b.c\nDATABSE_URL=sqlite:///real.db\n")
    assert pokerbot.main([]) == 78
    assert login_tokens == []
    assert "Did you mean DATABASE_URL?" in capsys.readouterr().err


@pytest.mark.parametrize("last_step", ["process lock", "old migration", "migration", "leaderboard query"])
def test_unused_database_stops_a_start_with_a_warning(login_tokens, database_url, last_step):
    with Database(database_url) as database:
        database.acquire_process_lock(ShardConfig())
        with database.write_transaction() as connection:
            if last_step != "process lock":
                migrations.upgrade_schema(connection, "0001" if last_step == "old migration" else "head")
            if last_step == "leaderboard query":
                connection.execute(
                    insert(schema.leaderboard_periods).values(guild_id=1, category="poker", days=7, start_day=0)
                )
    Path(".env").write_text(f"DISCORD_TOKEN=a.b.c\nDATABASE_URL={database_url}\nwhat\n")
    assert pokerbot.main([]) == 78
    assert login_tokens == []


def test_rows_of_another_application_do_not_count_as_data(database_url):
    with Database(database_url) as database:
        with database.write_transaction() as connection:
            connection.exec_driver_sql("CREATE TABLE other_application AS SELECT 1 AS id")
        assert database.is_empty()


def test_zero_byte_file_stops_the_start_and_keeps_its_wal(login_tokens):
    Path("pokerbot.db").touch()
    Path("pokerbot.db-wal").write_bytes(b"frames")
    Path(".env").write_text("DISCORD_TOKEN=a.b.c\nDATABSE_URL=sqlite:///real.db\n")
    assert pokerbot.main([]) == 78
    assert Path("pokerbot.db-wal").read_bytes() == b"frames"


def test_corrupt_file_is_reported_when_there_is_a_warning(login_tokens, capsys):
    Path("pokerbot.db").write_bytes(b"x" * 4_096)
    Path(".env").write_text("DISCORD_TOKEN=a.b.c\nwhat\n")
    assert pokerbot.main([]) == 78
    assert "is damaged" in capsys.readouterr().err


@pytest.mark.parametrize("line", ["DISCORD_TOKEN='a.b.c", "BOT_TOKEN=a.b.c", "DISCORD_BOT_TOKEN=a.b.c", "a.b.c"])
def test_invalid_line_is_reported_instead_of_the_token_prompt(login_tokens, queue_input, capsys, line):
    Path("pokerbot.db").touch()
    Path(".env").write_text(line)
    assert pokerbot.main([]) == 78
    assert "no DISCORD_TOKEN. Mend or remove:\nLine 1 of" in capsys.readouterr().err


def test_unrelated_variables_are_ignored_and_near_matches_produce_a_warning(tmp_path):
    (tmp_path / ".env").write_text("TZ=UTC\nPOSTGRES_PASSWORD=x\nDISCORD_CLIENT_ID=1\n  # note\n")
    assert load_settings({"TOKEN": "x", "LOGLEVEL": "1"}, tmp_path / ".env").warnings == ()
    assert load_settings({"DATABASE_URI": "x"}, tmp_path / ".env").warnings == (
        "The environment sets DATABASE_URI, which is not a setting. Did you mean DATABASE_URL?",
    )


@pytest.mark.parametrize(
    ("pasted_text", "expected_description"),
    [
        ("1456074443980800021", "the application id"),
        ("0f" * 32, "the public key"),
        ("x-" * 16, "the client secret"),
        ("a.b.ca.b.c", "something else"),
    ],
)
def test_non_token_input_is_identified_and_not_saved(
    login_tokens, queue_input, capsys, pasted_text, expected_description
):
    queue_input([pasted_text, ""])
    assert pokerbot.main([]) == 78
    assert login_tokens == []
    assert not Path(".env").exists()
    assert f"looks like {expected_description}" in capsys.readouterr().out


def test_prompt_repeats_after_an_invalid_character(login_tokens, queue_input):
    queue_input(["\x16", "a.b.c"])  # the character that Ctrl+V enters at a hidden prompt on Windows
    assert pokerbot.main([]) == 0
    assert login_tokens == ["a.b.c"]


def test_rejected_saved_token_is_prompted_for_again(login_tokens, queue_input, monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=1456074443980800021\n")
    queue_input(["123", "a.b.c"])
    assert pokerbot.main([]) == 0
    assert login_tokens == ["1456074443980800021", "a.b.c"]
    assert Path(".env").read_text() == "DISCORD_TOKEN=a.b.c\n"
    monkeypatch.setenv("DISCORD_TOKEN", "x.y.z")  # overrides any saved token, so there is no prompt
    assert pokerbot.main([]) == 78


def test_log_level_is_applied_and_validated(login_tokens, capsys):
    Path(".env").write_text("DISCORD_TOKEN=a.b.c\nLOG_LEVEL=debug")
    assert pokerbot.main([]) == 0
    assert logging.getLogger("bot").level == logging.DEBUG
    Path(".env").write_text("LOG_LEVEL=loud")
    assert pokerbot.main([]) == 78
    assert "LOG_LEVEL is 'loud'" in capsys.readouterr().err


async def test_tables_and_tournaments_are_logged_with_their_channel_and_without_members(harness, caplog):
    caplog.set_level(logging.INFO, "bot.runtime")
    await harness.allow_permissions(**{name: True for name, is_granted in INVITE_PERMISSIONS if is_granted})
    moderator, ann = harness.create_member("Mod", is_manager=True), harness.create_member("Ann")
    await harness.run_command(moderator, "newgame", mode="holdem")
    await harness.run_command(ann, "join")
    await harness.run_command(moderator, "endgame")
    await harness.run_command(moderator, "tournament create", name="Ann's night", start="in 30m")
    await harness.advance_time(31 * 60)
    location = f"in server {harness.guild.id}, channel {harness.channel.id}"
    messages = [record.getMessage() for record in caplog.records if record.name.startswith("bot.runtime")]
    assert [re.sub(r" \d+", "", line, count=1) for line in messages] == [
        f"Table opened {location}: holdem",
        f"Table closed {location}: asked",
        f"Tournament opened {location}",
        f"Tournament closed {location}: too few",
    ]
