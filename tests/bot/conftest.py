"""Fixtures for tests that run the bot in simcord."""

import logging
import shutil
from contextlib import ExitStack

import pytest

from bot.delivery.emoji_sync import CardEmojiSync
from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.settings import ShardConfig
from bot.storage.database import Database
from bot.ui.card_emojis import set_emoji_ids
from tests.support.harness import capture_error_logs, open_harness


@pytest.fixture
def logged_errors():
    """The ERROR log records. The test fails unless it removes every record that it expects."""
    with capture_error_logs() as records:
        yield records
    assert not [logging.Formatter().format(record) for record in records]


@pytest.fixture(scope="session")
def migrated_database_file(tmp_path_factory):
    with Database(f"sqlite:///{tmp_path_factory.mktemp('migrated') / 'pokerbot.db'}") as database:
        database.lock_and_migrate(ShardConfig())
    return database.sqlite_path


@pytest.fixture(autouse=True)
def card_emoji_opt_in(request, monkeypatch):
    """Disable the card emoji sync, whose 52 uploads are slow, unless the test has the `card_emojis` marker."""
    if not request.node.get_closest_marker("card_emojis"):
        monkeypatch.setattr(CardEmojiSync, "start", lambda self: None)
    yield
    set_emoji_ids({})


@pytest.fixture
async def harness(sqlite_url, migrated_database_file, stack_deck, logged_errors):
    """A `BotHarness` on a fresh SQLite database, which must pass the audit after the test."""
    with Database(sqlite_url) as database:
        shutil.copy(migrated_database_file, database.sqlite_path)
        async with open_harness(database) as harness:
            yield harness
        assert harness.run_audit().problems == []


@pytest.fixture
async def moderator(harness):
    """A member with Manage Server, in a channel where the bot has every permission."""
    await harness.allow_permissions(
        **dict(permission for permission in INVITE_PERMISSIONS if permission[1]), manage_events=True
    )
    return harness.create_member("Mod", is_manager=True)


@pytest.fixture
def exit_stack():
    """An `ExitStack`. If it is requested before `harness`, it closes after the bot has stopped."""
    with ExitStack() as stack:
        yield stack
