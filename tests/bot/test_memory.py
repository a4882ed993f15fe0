"""Closed tables and sent files are freed by reference counting alone."""

import gc
import io
import weakref
from collections import Counter, deque

import pytest

from bot.cogs.interaction_filter import RATE_LIMIT_WINDOW_SECONDS
from bot.delivery import follow_ups
from bot.delivery.outbox import DeliveryContext
from bot.delivery.panels import PanelDelivery
from bot.delivery.table import TableDelivery
from bot.runtime.session import TableSession
from bot.ui.payload import FilePayload, MessagePayload


@pytest.fixture
def disabled_gc():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def count_live_objects():
    """Count the bot's objects by class name, and the entries in each of their unbounded collections."""
    counts = Counter()
    for instance in gc.get_objects():
        if str(type(instance).__module__).startswith(("bot.", "game.poker_game")):
            counts[type(instance).__name__] += 1
            for name, value in getattr(instance, "__dict__", {}).items():
                if isinstance(value, dict | list | set | deque) and not getattr(value, "maxlen", None):
                    counts[f"{type(instance).__name__}.{name}"] += len(value)
    del counts["Sprite"]  # in caches of a fixed size
    return counts


async def play_hand_at_new_table(harness, index):
    channel = harness.guild.create_text_channel(f"table{index}")
    host, guest = harness.create_member(f"Host {index}"), harness.create_member(f"Guest {index}")
    await harness.run_command(host, "newgame", channel=channel, mode="holdem")
    await harness.run_command(guest, "join", channel=channel)
    await harness.run_command(host, "deal", channel=channel)
    await harness.run_command(host, "endgame", channel=channel)
    actor = harness.bot.tables.find_by_channel(channel.id).game.actor.id
    await harness.click_button(host if actor == host.id else guest, "Fold", channel)
    await harness.advance_time(max(RATE_LIMIT_WINDOW_SECONDS, follow_ups.WINDOW_SECONDS) + 1)
    assert not list(harness.bot.tables)


async def test_closed_tables_leak_no_objects(harness, disabled_gc):
    await play_hand_at_new_table(harness, 0)
    gc.collect()
    before = count_live_objects()
    for index in range(1, 4):
        await play_hand_at_new_table(harness, index)
    table_types = {TableSession, TableDelivery, DeliveryContext, PanelDelivery}
    assert not (count_live_objects() - before).keys() & {table_type.__name__ for table_type in table_types}
    gc.collect()  # frees the results of calls on the database thread
    assert count_live_objects() - before == {}


def test_sent_file_is_freed_without_garbage_collection(disabled_gc):
    [file] = MessagePayload(files=(FilePayload("table.png", b"picture"),)).to_send_kwargs()["files"]
    assert isinstance(file.fp, io.IOBase)
    assert file.fp.read() == b"picture"
    contents = weakref.ref(file.fp)
    file.close()
    del file
    assert contents() is None
