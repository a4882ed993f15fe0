"""The entry point of `pokerbot` and `python -m bot`. Lazy imports keep `--version` and `--help` fast."""

import argparse
import gc
import logging
import math
import os
import re
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
lazy import asyncio

from bot.errors import ConfigurationError, ServiceUnavailableError, TokenRejectedError
from game import __version__
lazy from bot.cli.database_commands import run_audit, run_backup, run_copy, run_erase
lazy from bot.cli.first_run import is_interactive, obtain_token, prompt_for_token
lazy from bot.lifecycle import run_client
lazy from bot.settings import Settings, get_environment_value, load_settings
lazy from bot.storage.database import Database

EXIT_CONFIG_ERROR = 78  # the exit status on which a service manager should not restart the bot
DAILY_LOGIN_BUDGET = 720  # of Discord's 1,000; the remainder is for reconnects and manual restarts
SECONDS_PER_DAY = 86_400

log = logging.getLogger("bot")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the bot or the subcommand in `arguments`, and return the exit status."""
    options = _build_parser().parse_args(arguments)
    env_file = Path(".env").absolute()
    try:
        settings = load_settings(os.environ, env_file)
        if settings.warnings and not options.command:
            _require_token_and_data(settings)
        _configure_logging(settings)
        if options.command == "audit":
            return run_audit(replace(settings, database_url=f"sqlite:///{options.file}") if options.file else settings)
        if options.command == "copy":
            return run_copy(settings, options.url)
        if options.command == "backup":
            run_backup(settings, options.file)
        elif options.command == "restart-delay":
            print(calculate_restart_delay(settings.shards.count))
        elif options.command == "erase":
            run_erase(settings, options.member, options.server, skip_confirmation=options.yes)
        else:
            _run_with_token_prompt(settings, env_file)
    except (ConfigurationError, ServiceUnavailableError) as error:
        print(error, file=sys.stderr)
        return EXIT_CONFIG_ERROR if isinstance(error, ConfigurationError) else 1
    except KeyboardInterrupt:
        return 130
    return 0


def calculate_restart_delay(shard_count: int) -> int:
    """Return the seconds between starts that keep a crash loop within `DAILY_LOGIN_BUDGET`.

    `shard_count` is the total of all processes: each shard logs in once per start, and they share the limit.
    """
    starts_per_day = max(1, DAILY_LOGIN_BUDGET // shard_count)
    return math.ceil(SECONDS_PER_DAY / starts_per_day)


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pokerbot", description="Run the Discord bot. Settings come from the environment or from .env."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(dest="command")
    backup = subparsers.add_parser("backup", help="copy the SQLite database, also while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    audit = subparsers.add_parser("audit", help="check bankrolls and table stakes against the ledger")
    audit.add_argument("file", type=Path, nargs="?", metavar="FILE", help="a backup to check instead")
    copy = subparsers.add_parser("copy", help="copy everything to an empty database, with the bot stopped")
    copy.add_argument("url", metavar="URL", help="like postgresql://user:password@host/database")
    erase = subparsers.add_parser("erase", help="erase a member or a server; stop the bot first")
    erase.add_argument("--member", type=_parse_discord_id, metavar="ID", help="in every server, unless one is named")
    erase.add_argument("--server", type=_parse_discord_id, metavar="ID", help="all of it, unless a member is named")
    erase.add_argument("--yes", action="store_true", help="do not ask first")
    subparsers.add_parser("restart-delay", help="print the seconds to wait before a restart, for SHARD_COUNT")
    return parser


def _parse_discord_id(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{16,18}", text) or int(text) >= 2**63:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a Discord id, which has 17 to 19 digits; use Copy ID in Developer Mode"
        )
    return int(text)


def _configure_logging(settings: Settings) -> None:
    # Libraries log at WARNING or above, because their debug output would contain hole cards.
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=max(settings.log_level, logging.WARNING)
    )
    log.setLevel(settings.log_level)
    for warning in settings.warnings:
        log.warning("%s", warning)


def _run_with_token_prompt(settings: Settings, env_file: Path) -> None:
    """Run the bot. On a terminal, prompt for the token if it is missing, or if Discord rejects the saved one."""
    token = settings.token or obtain_token(env_file)
    while True:
        try:
            return _run_bot(replace(settings, token=token))
        except TokenRejectedError:
            if get_environment_value(os.environ, "DISCORD_TOKEN") or not is_interactive():
                raise
        signal.signal(signal.SIGINT, signal.default_int_handler)  # `run_client` replaced both handlers
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        print(f"Discord rejected the token in {env_file}. Press Reset Token on the Bot page, and paste it.")
        token = prompt_for_token(env_file)


def _require_token_and_data(settings: Settings) -> None:
    """Raise `ConfigurationError` if there is no token or no data, which one of `settings.warnings` may explain."""
    with Database(settings.database_url) as database:
        if not settings.token:
            reason = "there is no DISCORD_TOKEN"
        elif database.is_empty():
            reason = f"it would use an empty database ({database.location})"
        else:
            return
    raise ConfigurationError("\n".join([f"The bot did not start, as {reason}. Mend or remove:", *settings.warnings]))


def _run_bot(settings: Settings) -> None:
    log.info("Starting pokerbot %s", __version__)
    with Database(settings.database_url) as database:
        database.lock_and_migrate(settings.shards)
        log.info("Games and chips are stored in %s", database.location)
        # A full garbage collection pauses every table: exclude import-time objects, and prefer many short collections.
        gc.freeze()
        gc.set_threshold(1_000, 5, 100)
        sys.setswitchinterval(0.0005)  # the default makes each step of a move wait 5 ms for the worker thread's GIL
        asyncio.run(run_client(settings, database))


if __name__ == "__main__":
    sys.exit(main())
