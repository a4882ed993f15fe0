"""Restores a database dump of schema 0004 into the simulated guild."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.settings import ShardConfig
from bot.storage.database import Database
from game.card import format_cards

DUMP_DIRECTORY = Path(__file__).parent.parent / "storage" / "dumps" / "0004"


class RestoredDump(NamedTuple):
    record: dict  # the JSON file beside the dump
    members: dict  # by name
    side_channel: object
    outboxes: dict  # as dumped, by the id of their row


async def restore_dump(name, harness, exit_stack, directory):
    """Recreate the dump's members, threads and posted messages, and restart the bot on its database."""
    record = json.loads((DUMP_DIRECTORY / f"{name}.json").read_text("utf-8"))
    await harness.allow_permissions(**dict(permission for permission in INVITE_PERMISSIONS if permission[1]))
    await harness.advance_time(record["now"] - harness.now)
    side_channel = harness.guild.create_text_channel("side")
    members = {name: harness.create_member(name, is_manager=name == "Mo") for name in record["members"]}

    # simcord assigns its own ids, so the dump's are replaced.
    new_ids = {record["guild"]: harness.guild.id, record["channel"]: harness.channel.id}
    new_ids[record.get("side")] = side_channel.id
    new_ids |= {old_id: members[name].id for name, old_id in record["members"].items()}
    for old_id, thread_name in record.get("threads", {}).items():
        new_ids[int(old_id)] = harness.create_bot_thread(thread_name).id

    def replace_ids(text):
        return re.sub(r"\d{18,}", lambda match: str(new_ids.get(int(match[0]), match[0])), text)

    for message in record.get("messages", ()):
        buttons = {label: replace_ids(custom_id) for label, custom_id in message["buttons"].items()}
        embeds = [{"description": replace_ids(message["text"])}]
        new_ids[message["id"]] = harness.create_bot_message(embeds, buttons, new_ids[message["channel"]])
    record = json.loads(replace_ids(json.dumps(record)))

    with closing(sqlite3.connect(directory / "release.db")) as connection:
        connection.executescript(replace_ids((DUMP_DIRECTORY / f"{name}.sql").read_text("utf-8")))
        rows = connection.execute("SELECT id, outbox FROM events UNION SELECT id, outbox FROM tables")
        outboxes = {row_id: json.loads(outbox) for row_id, outbox in rows}
    harness.database = exit_stack.enter_context(Database(f"sqlite:///{directory / 'release.db'}"))
    harness.database.lock_and_migrate(ShardConfig())
    await harness.restart_bot()
    await harness.advance_time(5)
    players = [player for session in harness.bot.tables for player in session.game.players]
    assert sorted(f"{player.name} {format_cards(player.cards)}" for player in players) == record["cards"]
    return RestoredDump(record, members, side_channel, outboxes)
