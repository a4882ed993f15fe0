"""Fixtures for tests that run the bot as a subprocess."""

import pytest

from tests.support.fake_discord import FakeDiscordServer
from tests.support.process import BotProcess


@pytest.fixture
async def fake_discord():
    async with FakeDiscordServer() as server:
        yield server


@pytest.fixture
async def create_bot(fake_discord, tmp_path):
    """Return a `BotProcess` factory. Teardown stops each process and checks that it logged no traceback."""
    bots = []

    def create_process(**settings):
        bots.append(BotProcess(fake_discord, tmp_path, **settings))
        return bots[-1]

    yield create_process
    for bot in bots:
        if bot.process:
            await bot.stop()
            assert "Traceback" not in bot.log, bot.log
