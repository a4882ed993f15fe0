"""Parsing and validation of `.env`, environment variables and database URLs."""

from pathlib import Path

import pytest

from bot.cli.first_run import obtain_token
from bot.errors import ConfigurationError
from bot.settings import Settings, ShardConfig, load_settings
from bot.storage import engines


@pytest.fixture
def load_env(tmp_path):
    def write_and_load(content, **environment):
        (tmp_path / ".env").write_bytes(content)
        return load_settings(environment, tmp_path / ".env")

    return write_and_load


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b-c_d",
        b"\xef\xbb\xbfDISCORD_TOKEN=a.b-c_d\r\n",
        b"# old Mac\rDISCORD_TOKEN=a.b-c_d\r",
        "DISCORD_TOKEN=a.b-c_d\r\n".encode("utf-16"),
        "\ufeffDISCORD_TOKEN=a.b-c_d\r\n".encode("utf-16-be"),
        b"DISCORD_TOKEN=\n" + "DISCORD_TOKEN=a.b-c_d\r\n".encode("utf-16-le"),
        "# Zoë’s bot\nDISCORD_TOKEN=a.b-c_d".encode("cp1252"),
        "# Ђорђе\nDISCORD_TOKEN=a.b-c_d".encode("cp1251"),
        "DISCORD_TOKEN=a.b-c_d\n".encode("utf-8-sig") + "# Zoë".encode("cp1252"),
        "DISCORD_TOKEN=a.b-c_d\r\n".encode("utf-16") + b"# odd\r\n",
        b'  export DISCORD_TOKEN = "a.b-c_d"  # mine',
        "DISCORD_TOKEN=“a.b-c_d”".encode(),
        b"discord_token='Bot a.b-c_d'",
        b"DISCORD_TOKEN=a.b-c_d\nDATABASE_URL=\nSHARD_COUNT=''\nSHARD_IDS\n",
    ],
)
def test_env_file_accepts_common_encodings_and_quoting(load_env, content):
    assert load_env(content) == Settings("a.b-c_d")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "url",
    [
        "sqlite:///C:/Users/José/données.db",
        "postgres://u:8donnéesXc@db/poker",
        "postgres://u:€Œ’§°@db/poker",
        "postgres://u:é@db/poker?client_encoding=latin1",
    ],
)
def test_non_ascii_characters_are_preserved(load_env, encoding, url):
    assert load_env(f"DATABASE_URL={url}\r\n".encode(encoding)).database_url == url


def test_example_file_yields_the_defaults(load_env):
    assert load_env(Path(".env.example").read_bytes()) == Settings()


def test_non_empty_environment_variable_overrides_the_file(load_env):
    assert load_env(b"DISCORD_TOKEN=file", DISCORD_TOKEN="Bot env").token == "env"
    assert load_env(b"DISCORD_TOKEN=file", DISCORD_TOKEN="").token == "file"


def test_secrets_are_not_interpolated_or_shown_in_the_repr(load_env):
    settings = load_env(b"DISCORD_TOKEN=secret\nDATABASE_URL=postgres://u:p${x}@h/d")
    assert settings.database_url == "postgres://u:p${x}@h/d"
    assert "secret" not in repr(settings)
    assert "postgres" not in repr(settings)


@pytest.mark.parametrize(
    ("ids", "expected_ids"), [("", (0, 1, 2, 3)), ("1, 3", (1, 3)), ("[2,0]", (0, 2)), ("1-3", (1, 2, 3))]
)
def test_shard_ids_accept_lists_and_ranges(load_env, ids, expected_ids):
    assert load_env(b"", SHARD_COUNT="4", SHARD_IDS=ids).shards == ShardConfig(4, expected_ids)


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (b"DISCORD_TOKEN=secret secret", "has a space"),
        (b"SHARD_IDS=0", "without SHARD_COUNT"),
        (b"SHARD_COUNT=two", "SHARD_COUNT is 'two'"),
        (b"SHARD_COUNT=0", "from 1 to"),
        (b"SHARD_COUNT=2\nSHARD_IDS=2", "from 0 to 1"),
        pytest.param(b"#" * 2**21, "larger than 1 MiB", id="huge"),
    ],
)
def test_invalid_setting_is_reported_without_secrets(load_env, content, expected_message):
    with pytest.raises(ConfigurationError, match=expected_message) as raised:
        load_env(content)
    assert "secret" not in str(raised.value)


def test_misnamed_env_txt_file_is_reported(tmp_path):
    (tmp_path / ".env.txt").write_text("DISCORD_TOKEN=x")
    with pytest.raises(ConfigurationError, match=r"\.env\.txt\. Rename it to \.env"):
        obtain_token(tmp_path / ".env")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_every_postgresql_scheme_uses_psycopg(scheme):
    assert engines.parse_database_url(f"{scheme}://u:p@h/d").drivername == "postgresql+psycopg"


@pytest.mark.parametrize(
    ("url", "expected_message"),
    [
        ("pokerbot.db", "not a database address"),
        ("mysql://u:secret@h/d", "names mysql"),
        ("sqlite://pokerbot.db", "three slashes"),
        ("sqlite:///:memory:", "names no file"),
        ("postgres://u:secret@secret@h/d", "%40"),
    ],
)
def test_invalid_database_url_is_reported_without_its_password(url, expected_message):
    with pytest.raises(ConfigurationError, match=expected_message) as raised:
        engines.parse_database_url(url)
    assert "secret" not in str(raised.value)


def test_missing_driver_error_includes_the_install_command(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda name: None)
    with pytest.raises(ConfigurationError, match="pip install"):
        engines.create_database_engine(engines.parse_database_url("postgres://u:p@h/d"))
