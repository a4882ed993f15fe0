"""The operator's settings. The environment overrides `.env` in the working directory."""

import io
import logging
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream

from bot.errors import ConfigurationError

SETTING_NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "LOG_LEVEL",
    "HISTORY_DAYS",
    "REMOVED_SERVER_DAYS",
)
DEFAULT_DATABASE_URL = "sqlite:///pokerbot.db"
MAX_SHARDS = 4_096
MAX_ENV_FILE_BYTES = 2**20
# In order of preference. Latin-1 decodes any bytes, so a comment in another code page causes no error.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
# NULs or a misdecoded BOM, left when a shell appends lines in another encoding, as PowerShell's >> does.
_ENCODING_ARTIFACTS = re.compile("\0|^(ï»¿|ÿþ|þÿ)")
_QUOTES_AND_SPACES = " \t\u00a0\u200b\ufeff\"'“”‘’"
# Names that other programs use for these settings.
_COMMON_MISNAMES = frozendict(
    dict.fromkeys(("TOKEN", "BOT_TOKEN"), "DISCORD_TOKEN")
    | dict.fromkeys(("DB", "DB_URL", "DB_PATH", "DATABASE_PATH", "POSTGRES_URL"), "DATABASE_URL")
)


@dataclass(frozen=True, slots=True)
class ShardConfig:
    """The total number of Discord shards, and the ids of those that this process runs."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def get_shard_id(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count


@dataclass(frozen=True, slots=True)
class RetentionPolicy:
    """Retention periods in days. None means no limit."""

    history_days: int | None = None
    removed_guild_days: int | None = None


UNLIMITED_RETENTION = RetentionPolicy()


@dataclass(frozen=True, slots=True)
class Settings:
    """The validated settings. Secrets are excluded from the repr."""

    token: str = field(default="", repr=False)
    database_url: str = field(default=DEFAULT_DATABASE_URL, repr=False)
    shards: ShardConfig = ShardConfig()
    log_level: int = logging.INFO
    warnings: tuple[str, ...] = ()  # about probable settings that have no effect
    retention: RetentionPolicy = UNLIMITED_RETENTION


def load_settings(environment: Mapping[str, str], env_file: Path) -> Settings:
    """Return the settings, treating an empty value as unset. Raises `ConfigurationError` for an invalid value."""
    file_values, warnings = _parse_env_file(env_file)
    values = {name: get_environment_value(environment, name) or file_values.get(name, "") for name in SETTING_NAMES}
    # Docker passes .env as variables. Most variables belong to other programs, so the match is stricter here.
    unset_names = [name for name in ("DISCORD_TOKEN", "DATABASE_URL") if not values[name]]
    warnings += [
        f"The environment sets {name}, which is not a setting. Did you mean {suggestion}?"
        for name, value in environment.items()
        if value and name not in SETTING_NAMES
        for suggestion in get_close_matches(name.upper(), unset_names, n=1, cutoff=0.85)
    ]
    return Settings(
        token=normalize_token(values["DISCORD_TOKEN"]),
        database_url=values["DATABASE_URL"] or DEFAULT_DATABASE_URL,
        shards=_parse_shards(values["SHARD_COUNT"], values["SHARD_IDS"]),
        log_level=_parse_log_level(values["LOG_LEVEL"]),
        warnings=tuple(warnings),
        retention=RetentionPolicy(_parse_days(values, "HISTORY_DAYS"), _parse_days(values, "REMOVED_SERVER_DAYS")),
    )


def get_environment_value(environment: Mapping[str, str], name: str) -> str:
    return environment.get(name, "").strip(_QUOTES_AND_SPACES + "\r\n")


def _parse_env_file(env_file: Path) -> tuple[dict[str, str], list[str]]:
    """Return the values by setting name, and warnings. A warning never quotes a line, which may contain a secret."""
    file_values: dict[str, str] = {}
    warnings = []
    # Parse each line separately, or an unclosed quote would consume the following lines.
    for line_number, line in enumerate(read_env_file(env_file).split("\n"), 1):
        for key, raw_value, _, is_malformed in parse_stream(io.StringIO(line)):
            name, value = (key or "").upper(), (raw_value or "").strip(_QUOTES_AND_SPACES)
            location = f"Line {line_number} of {env_file}"
            if name in SETTING_NAMES:
                if file_values.get(name, "") not in ("", value):
                    warnings.append(f"{location} sets {name} again, which undoes an earlier line. Keep only one.")
                file_values[name] = value
            elif is_malformed or (key and (raw_value is None or not re.fullmatch(r"[\w.-]+", name))):
                setting_hint = next((f" ({setting})" for setting in SETTING_NAMES if setting in line.upper()), "")
                warnings.append(
                    f"{location}{setting_hint} cannot be read. Write it as NAME=value, and close any quote."
                )
            elif value and (matches := get_close_matches(name, [*SETTING_NAMES, *_COMMON_MISNAMES], n=1, cutoff=0.8)):
                suggestion = _COMMON_MISNAMES.get(matches[0], matches[0])
                warnings.append(f"{location} sets {key}, which is not a setting. Did you mean {suggestion}?")
    return file_values, warnings


def read_env_file(path: Path) -> str:
    """Return the decoded text of `path`, or "" if it is not a file. Raises `ConfigurationError` if unreadable."""
    if not path.is_file():  # `.env` is also a common name for a virtual environment
        return ""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_ENV_FILE_BYTES + 1)
    except OSError as error:
        raise ConfigurationError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_ENV_FILE_BYTES:
        raise ConfigurationError(f"{path} is larger than 1 MiB; it should hold a few lines like .env.example.")
    # Select by `_ENCODINGS` order: secrets are not prose, so the library's ranking decodes some UTF-8 as cp1252.
    decodings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    text = str(min(decodings, key=lambda decoding: _ENCODINGS.index(decoding.encoding)))
    return re.sub(r"\r\n?", "\n", _ENCODING_ARTIFACTS.sub("", text))


def normalize_token(text: str) -> str:
    """Strip quotes and a `Bot ` prefix from `text`. Raises `ConfigurationError` for an invalid character."""
    token = re.sub(r"(?i)^bot\s+", "", text.strip(_QUOTES_AND_SPACES)).strip(_QUOTES_AND_SPACES)
    if not re.fullmatch(r"[!-~]*", token):
        raise ConfigurationError(
            "DISCORD_TOKEN has a space or a character that no token has. Copy it again from the Bot page "
            "of https://discord.com/developers/applications."
        )
    return token


def _parse_log_level(text: str) -> int:
    if level := logging.getLevelNamesMapping().get(text.upper() or "INFO"):
        return level
    raise ConfigurationError(f"LOG_LEVEL is {text!r}; set it to DEBUG, INFO, WARNING or ERROR.")


def _parse_shards(count_text: str, ids_text: str) -> ShardConfig:
    if ids_text and not count_text:
        raise ConfigurationError("SHARD_IDS is set without SHARD_COUNT; set that to the number of shards in all.")
    shard_count = int(count_text or 1) if re.fullmatch(r"[0-9]{0,4}", count_text) else 0
    if not 1 <= shard_count <= MAX_SHARDS:
        raise ConfigurationError(f"SHARD_COUNT is {count_text!r}; set it to a whole number from 1 to {MAX_SHARDS:,}.")
    shard_ids: set[int] = set()
    for part in re.findall(r"[^\s,;\[\]]+", re.sub(r"\s*-\s*", "-", ids_text)):
        match = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        if match is None or not int(match[1]) <= int(match[2] or match[1]) < shard_count:
            raise ConfigurationError(
                f"SHARD_IDS has {part!r}; list shards from 0 to {shard_count - 1}, like 0,1 or 0-3."
            )
        shard_ids.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return ShardConfig(shard_count, tuple(sorted(shard_ids or range(shard_count))))


def _parse_days(values: Mapping[str, str], name: str) -> int | None:
    text = values[name]
    if text and not re.fullmatch(r"[1-9][0-9]{0,4}", text):
        raise ConfigurationError(
            f"{name} is {text!r}; set it to 1 to 99999 days, or leave it empty to keep everything."
        )
    return int(text) if text else None
