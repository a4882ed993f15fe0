"""Runs the client until shutdown, and translates connection failures into messages for the operator."""

import asyncio
import logging
import os
import signal
import threading
from contextlib import suppress

import aiohttp
import discord

from bot.client import PokerBot
from bot.delivery.discord_errors import DISCORD_ERRORS
from bot.errors import ConfigurationError, DatabaseUnavailableError, ServiceUnavailableError, TokenRejectedError
from bot.settings import Settings, ShardConfig
from bot.storage.database import Database

LOGIN_TIMEOUT_SECONDS = 60
LOCK_RENEWAL_INTERVAL_SECONDS = 15
SHUTDOWN_TIMEOUT_SECONDS = 4.0
_LOGIN_REJECTED_MESSAGE = (
    "Discord rejected the token. Open the Bot page of your application at "
    "https://discord.com/developers/applications, press Reset Token, and put the new one in DISCORD_TOKEN "
    "(in .env, unless the environment sets it). The client secret and the public key are not the token."
)
_AUTHENTICATION_FAILED_CODE = 4004
_SHARD_ERRORS_BY_CLOSE_CODE = frozendict(
    {
        4010: "Discord rejected the shard settings; check SHARD_COUNT and SHARD_IDS.",
        4011: "Discord needs more shards for this bot; set SHARD_COUNT to one for every 1,000 servers.",
    }
)

log = logging.getLogger(__name__)


async def run_client(settings: Settings, database: Database) -> None:
    """Run the bot until SIGINT or SIGTERM, or until the gateway connection or the process lock fails."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # voice is not used
    loop, stop_requested = asyncio.get_running_loop(), asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        # `loop.add_signal_handler` is not available on Windows.
        signal.signal(signal_number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop_requested.set))

    for logger_name in ("discord.client", "discord.shard"):
        logging.getLogger(logger_name).addFilter(_strip_network_traceback)

    async with PokerBot(database, settings.shards, settings.retention) as bot:
        coroutines = (
            _connect_client(bot, settings.token),
            _renew_lock_periodically(database, settings.shards),
            stop_requested.wait(),
        )
        done, pending = await asyncio.wait(map(asyncio.create_task, coroutines), return_when=asyncio.FIRST_COMPLETED)
        if stop_requested.is_set():
            log.info("Stopping. Every table resumes at the next start.")
            # Every move is already committed, so exiting during a hung call loses nothing.
            exit_timer = threading.Timer(SHUTDOWN_TIMEOUT_SECONDS, os._exit, [0])
            exit_timer.daemon = True
            exit_timer.start()
        await bot.stop_background_tasks()
        for task in asyncio.all_tasks().difference([asyncio.current_task()]):
            task.cancel()  # otherwise a pending login or response would use the closed HTTP session
        await bot.close()
        await asyncio.gather(*pending, return_exceptions=True)
        for task in done:
            task.result()


async def _renew_lock_periodically(database: Database, shards: ShardConfig) -> None:
    while True:
        await asyncio.sleep(LOCK_RENEWAL_INTERVAL_SECONDS)
        try:
            with suppress(DatabaseUnavailableError):
                await database.run_in_thread(database.renew_process_lock, shards)
        except ConfigurationError as error:  # retryable: these settings have worked so far
            raise ServiceUnavailableError(str(error)) from None


def _strip_network_traceback(record: logging.LogRecord) -> bool:
    """Log filter: replace the traceback that discord.py logs on each reconnect with the error's message."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, (*DISCORD_ERRORS, discord.ConnectionClosed)):
        record.msg, record.args = "%s (%s)", (record.getMessage(), str(error) or type(error).__name__)
        record.exc_info = None
    return True


async def _connect_client(bot: PokerBot, token: str) -> None:
    """Log in and run `bot`. Raises `ConfigurationError`, or `ServiceUnavailableError` if a retry may succeed."""
    try:
        async with asyncio.timeout(LOGIN_TIMEOUT_SECONDS) as login_timeout:

            async def suspend_timeout(*_: object) -> None:
                login_timeout.reschedule(None)

            async def restart_timeout() -> None:
                login_timeout.reschedule(asyncio.get_running_loop().time() + LOGIN_TIMEOUT_SECONDS)

            bot.add_listener(suspend_timeout, "on_tables_loading")  # database time is excluded
            bot.add_listener(restart_timeout, "on_tables_loaded")
            bot.add_listener(suspend_timeout, "on_shard_connect")
            await bot.start(token)
    except discord.LoginFailure:
        raise TokenRejectedError(_LOGIN_REJECTED_MESSAGE) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED_CODE:
            raise TokenRejectedError(_LOGIN_REJECTED_MESSAGE) from None
        if error.code in _SHARD_ERRORS_BY_CLOSE_CODE:
            raise ConfigurationError(_SHARD_ERRORS_BY_CLOSE_CODE[error.code]) from None
        raise ServiceUnavailableError(f"Discord closed the connection with code {error.code}.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        # Retryable: an unset system clock or a captive portal is transient.
        raise ServiceUnavailableError(
            f"Discord's certificate could not be verified ({error.certificate_error}). "
            "Python may have no root certificates: on macOS, run Install Certificates.command in Python's "
            "folder in Applications; on Linux, install ca-certificates. Otherwise check this machine's date, "
            "and whether a proxy or a sign-in page is in the way."
        ) from None
    except DISCORD_ERRORS as error:
        cause = str(error).partition("\n")[0][:200] or "no answer in time"
        raise ServiceUnavailableError(
            f"Discord cannot be reached ({cause}). Check this machine's internet connection and "
            "https://discordstatus.com, then start the bot again."
        ) from None
