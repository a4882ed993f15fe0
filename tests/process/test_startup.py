"""Startup and shutdown of the bot process, as an operator runs it."""

import asyncio
import os
import pty
import signal
import socket
import sqlite3
import ssl
import stat
import sys
from contextlib import closing

import pytest
from aiohttp import web
from discord.http import Route
from sqlalchemy import create_engine, make_url

from bot import lifecycle
from bot.client import PokerBot
from bot.errors import ServiceUnavailableError
from bot.settings import ShardConfig
from bot.storage.database import Database
from tests.support.fake_discord import TOKEN
from tests.support.process import LAUNCH_SCRIPT, build_environment


async def run_until_exit(bot):
    """Start `bot`, and return its exit status and log."""
    await bot.spawn()
    return await bot.process.wait(), bot.log


async def test_startup_logs_the_database_and_invite_url_but_not_the_token(fake_discord, create_bot, tmp_path):
    (tmp_path / ".env").write_bytes(f'export DISCORD_TOKEN = "Bot {TOKEN}"\r\nDATABASE_URL=\r\n'.encode("utf-16"))
    bot = await create_bot(DISCORD_TOKEN="").start()
    assert f"stored in {tmp_path / 'pokerbot.db'}" in bot.log
    assert "scope=bot+applications.commands&permissions=17901423807488" in bot.log
    assert TOKEN not in bot.log
    assert stat.S_IMODE((tmp_path / "pokerbot.db").stat().st_mode) == 0o600

    status, log = await run_until_exit(create_bot())
    assert status == 78
    assert "Another bot process is using" in log


async def test_missing_token_without_a_terminal_prints_setup_instructions(create_bot, tmp_path):
    status, log = await run_until_exit(create_bot(DISCORD_TOKEN=""))
    assert status == 78
    assert "Reset Token" in log
    assert "make demo" in log
    assert not (tmp_path / "pokerbot.db").exists()


async def test_rejected_token_is_a_configuration_error_and_is_not_logged(create_bot):
    status, log = await run_until_exit(create_bot(DISCORD_TOKEN="wrong.secret"))
    assert status == 78
    assert "Discord rejected the token" in log
    assert "wrong.secret" not in log


async def test_unreachable_api_exits_with_status_1(fake_discord, create_bot):
    with socket.socket() as closed_port:  # bound to reserve the port, but not listening
        closed_port.bind(("127.0.0.1", 0))
        fake_discord.port = closed_port.getsockname()[1]
        status, log = await run_until_exit(create_bot())
    assert status == 1
    assert "Discord cannot be reached" in log


async def test_unreachable_gateway_exits_with_status_1(fake_discord, create_bot):
    fake_discord.intercept_request = lambda request: web.Response(status=503) if request.path == "/gateway" else None
    status, log = await run_until_exit(create_bot(TEST_LOGIN_SECONDS="2"))
    assert status == 1
    assert "Discord cannot be reached" in log


async def test_token_prompt_does_not_echo_and_saves_the_token(fake_discord, tmp_path):
    (tmp_path / ".env").write_text("# mine\nDISCORD_TOKEN=\nSHARD_COUNT=1\n")
    controller_fd, terminal_fd = pty.openpty()
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        str(LAUNCH_SCRIPT),
        str(fake_discord.port),
        "1",
        cwd=tmp_path,
        env=build_environment(),
        stdin=terminal_fd,
        stdout=terminal_fd,
        stderr=terminal_fd,
        start_new_session=True,
    )
    os.close(terminal_fd)
    output = b""
    try:
        for prompt, input_text in ((b"Token: ", f"{TOKEN}\n"), (b"Add the bot", "")):
            while prompt not in output:
                output += await asyncio.to_thread(os.read, controller_fd, 4_096)
            os.write(controller_fd, input_text.encode())
    finally:
        process.kill()
        await process.wait()
        os.close(controller_fd)
    assert TOKEN.encode() not in output
    assert (tmp_path / ".env").read_text() == f"# mine\nSHARD_COUNT=1\nDISCORD_TOKEN={TOKEN}\n"
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600


async def test_slow_database_does_not_count_toward_the_login_timeout(fake_discord, create_bot, postgres_url):
    with Database(postgres_url) as database:
        database.lock_and_migrate(ShardConfig())
    engine = create_engine(make_url(postgres_url).set(drivername="postgresql+psycopg"))
    bot = create_bot(DATABASE_URL=postgres_url, TEST_LOGIN_SECONDS="2")
    with engine.begin() as connection:
        connection.exec_driver_sql("LOCK TABLE tables")
        await bot.spawn()
        while not connection.exec_driver_sql(  # noqa: ASYNC110
            "SELECT 1 FROM pg_locks WHERE relation = 'tables'::regclass AND NOT granted"
        ).first():
            await asyncio.sleep(0.05)
        await asyncio.sleep(2.2)
    engine.dispose()
    await fake_discord.wait_until(lambda: fake_discord.sockets, timeout_seconds=20)
    assert "cannot be reached" not in bot.log


async def test_locked_shard_exits_with_a_restartable_status(create_bot, postgres_url):
    with Database(postgres_url) as database:
        database.lock_and_migrate(ShardConfig())
        status, log = await run_until_exit(create_bot(DATABASE_URL=postgres_url))
    assert status == 1
    assert "free within a minute" in log


async def test_certificate_error_is_not_reported_as_a_network_outage(sqlite_url, tmp_path, monkeypatch):
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
    openssl = await asyncio.create_subprocess_exec("openssl", *options.split(), cwd=tmp_path)
    assert await openssl.wait() == 0
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=tls) as server:
        monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api")
        with (
            Database(sqlite_url) as database,
            pytest.raises(ServiceUnavailableError, match="Install Certificates") as raised,
        ):
            async with PokerBot(database, ShardConfig()) as bot:
                await lifecycle._connect_client(bot, TOKEN)
    assert "internet" not in str(raised.value)


async def test_shutdown_during_a_pending_refusal_logs_no_warning(fake_discord, create_bot):
    channel, bot = fake_discord.create_channel(), await create_bot().start()
    await fake_discord.run_command(channel, 1, "newgame", mode="holdem")
    await fake_discord.wait_until(lambda: fake_discord.get_table_messages(channel))
    with closing(sqlite3.connect(bot.directory / "pokerbot.db")) as connection:
        connection.execute("BEGIN IMMEDIATE")
        join = await fake_discord.send_command(channel, 2, "join")
        await fake_discord.wait_until(lambda: join.response_type)
        stop_task = asyncio.create_task(bot.stop(signal.SIGTERM))
        while "Stopping" not in bot.log:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        fake_discord.get_request_delay = lambda request: 600 * ("callback" in request.path)
        await fake_discord.send_command(channel, 3, "join")
    assert await stop_task == 0
    assert "Session is closed" not in bot.log, bot.log
    assert "WARNING" not in bot.log, bot.log
