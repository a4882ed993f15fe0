"""The bot process under kills, signals, concurrent commands and failing requests."""

import asyncio
import random
import re
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.fake_discord import get_buttons, get_message_text

CLEAN_AUDIT_TEXT = "The audit is clean"


def get_dealt_cards(discord, member):
    return [re.search("Your cards: (.*)", get_message_text(dm))[1] for dm in discord.messages[member].values()]


async def double_click_move(discord, channel, rng):
    """Double-click a move as the current actor, if there is one."""
    *_, table = await discord.wait_until(lambda: discord.get_table_messages(channel))
    actor = re.search(r"Player (\d+) to act", get_message_text(table))
    moves = [
        custom_id
        for label, custom_id in get_buttons(table).items()
        if label.startswith(("Call", "Check", "Bet ", "Raise to "))
    ]
    if actor:
        move = moves[0] if rng.random() < 0.8 else moves[-1]
        await asyncio.gather(*(discord.click_custom_id(table, int(actor[1]), move) for _ in range(2)))


async def test_rounds_finish_with_the_same_cards_after_random_kills(fake_discord, create_bot):
    rng, channels = random.Random(1), [fake_discord.create_channel() for _ in range(6)]
    bot = await create_bot(speed=8).start()
    for index, channel in enumerate(channels):
        await fake_discord.seat_members(channel, [10 * index + 1, 10 * index + 2])
    for channel in channels:
        dealer = 10 * channels.index(channel) + 1
        await fake_discord.send_command(channel, dealer, "deal")
        await asyncio.sleep(rng.choice([0.005, 0.02, 0.05, 0.3]) * (0.5 + rng.random()))
        await bot.restart()
    for index, channel in enumerate(channels):
        with closing(sqlite3.connect(bot.directory / "pokerbot.db")) as connection:
            [(game,)] = connection.execute("SELECT game FROM tables WHERE channel_id = ?", (channel,))
        if '"rounds_dealt":0' in game:  # killed before the deal was committed
            await fake_discord.run_command(channel, 10 * index + 1, "deal")
        [result] = await fake_discord.wait_until(lambda channel=channel: fake_discord.get_result_texts(channel))
        await fake_discord.wait_until(lambda channel=channel: len(fake_discord.get_table_messages(channel)) == 1)
        for member in (10 * index + 1, 10 * index + 2):
            [cards] = await fake_discord.wait_until(lambda member=member: get_dealt_cards(fake_discord, member))
            assert f"Player {member}: {cards} ·" in result


async def test_audit_is_clean_after_kills_and_double_clicks(fake_discord, create_bot, database_url):
    rng, channel = random.Random(2), fake_discord.create_channel()
    bot = await create_bot(speed=20, DATABASE_URL=database_url).start()
    await fake_discord.seat_members(channel, [1, 2, 3], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    for _ in range(5):
        for _ in range(rng.randint(3, 9)):
            await asyncio.sleep(0.08)
            await double_click_move(fake_discord, channel, rng)
        await asyncio.sleep(rng.random() * 0.02)
        await bot.restart()
    await fake_discord.run_command(channel, 1, "endgame")
    while "Table closed" not in fake_discord.get_table_text(channel):
        await double_click_move(fake_discord, channel, rng)
        await asyncio.sleep(0.08)

    hand_count = int(re.search(r"(\d+) hands? played", fake_discord.get_table_text(channel))[1])
    assert [text.split(" · ")[0] for text in fake_discord.get_result_texts(channel)] == [
        f"Hand {n + 1}" for n in range(hand_count)
    ]
    assert await bot.run_cli("audit") == (
        0,
        f"30,000 chips in 3 bankrolls, and 0 at 0 open tables.\n{CLEAN_AUDIT_TEXT}: all of it matches the ledger.\n",
    )


async def test_concurrent_commands_produce_one_consistent_table(fake_discord, create_bot):
    channel, bot = fake_discord.create_channel(), await create_bot().start()
    replies = await asyncio.gather(*(fake_discord.run_command(channel, 1, "newgame", mode="holdem") for _ in range(20)))
    assert sum("come by DM" in reply for reply in replies) == 1
    replies = await asyncio.gather(*(fake_discord.run_command(channel, member, "join") for member in range(2, 22)))
    assert sorted("You have a seat" in reply for reply in replies) == [False] * 12 + [True] * 8
    replies = await asyncio.gather(*(fake_discord.run_command(channel, 1, "deal") for _ in range(20)))
    assert sum("Good luck" in reply for reply in replies) == 1
    await fake_discord.wait_until(lambda: "Hand 1" in fake_discord.get_table_text(channel))
    await fake_discord.wait_until(lambda: len(fake_discord.get_table_messages(channel)) == 1)  # the lobby is deleted
    assert "81,000 chips in 9 bankrolls, and 9,000 at 1 open table" in (await bot.run_cli("audit"))[1]


async def test_rounds_finish_with_30_percent_of_requests_failing(fake_discord, create_bot):
    channels = [fake_discord.create_channel() for _ in range(8)]
    await create_bot(speed=8).start()
    for index, channel in enumerate(channels):
        await fake_discord.seat_members(channel, [10 * index + 1, 10 * index + 2])
    texts_by_channel = {channel: [] for channel in channels}
    fake_discord.on_message = lambda message: texts_by_channel.get(int(message["channel_id"]), []).append(
        get_message_text(message)
    )
    fake_discord.failure_rate = 0.3
    for index, channel in enumerate(channels):
        await fake_discord.send_command(channel, 10 * index + 1, "deal")

    stage_order = ["Lobby", "Cards dealt", "Flop", "Turn", "Result"]
    for index, channel in enumerate(channels):
        [result] = await fake_discord.wait_until(lambda channel=channel: fake_discord.get_result_texts(channel))
        [cards] = await fake_discord.wait_until(lambda index=index: get_dealt_cards(fake_discord, 10 * index + 2))
        assert cards in result
        stages = [re.search("|".join(stage_order), text)[0] for text in texts_by_channel[channel]]
        stage_indexes = list(map(stage_order.index, stages))
        assert stage_indexes == sorted(stage_indexes), "an older state overwrote a newer one"


async def test_interaction_is_deferred_during_a_slow_commit_or_upload(fake_discord, create_bot):
    channel, bot = fake_discord.create_channel(), await create_bot().start()
    await fake_discord.seat_members(channel, [1])
    [lobby] = await fake_discord.wait_until(lambda: fake_discord.get_table_messages(channel))
    with closing(sqlite3.connect(bot.directory / "pokerbot.db")) as connection:
        connection.execute("BEGIN IMMEDIATE")
        join = await fake_discord.send_command(channel, 2, "join")
        assert await fake_discord.wait_until(lambda: join.response_type) == 5
    await fake_discord.wait_until(
        lambda: "You have a seat" in join.text and "Player 2" in fake_discord.get_table_text(channel)
    )

    fake_discord.get_request_delay = lambda request: (
        4 * ("callback" in request.path and "multipart" in request.content_type)
    )
    click = await fake_discord.click_custom_id(lobby, 3, get_buttons(lobby)["Join"])
    assert await fake_discord.wait_until(lambda: click.response_type) == 6
    await fake_discord.wait_until(lambda: "Player 3" in fake_discord.get_table_text(channel))


async def test_timed_out_edit_that_applies_late_is_overwritten(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot(speed=6).start()
    await fake_discord.seat_members(channel, [1])
    [lobby] = await fake_discord.wait_until(lambda: fake_discord.get_table_messages(channel))
    await fake_discord.click_custom_id(lobby, 2, get_buttons(lobby)["Join"])
    await fake_discord.wait_until(lambda: "Player 2" in fake_discord.get_table_text(channel))
    delays, player_counts = [6], []
    fake_discord.get_request_delay = lambda request: delays.pop() if delays and "@original" in request.path else 0
    fake_discord.on_message = lambda message: player_counts.append(get_message_text(message).count("Player"))
    await fake_discord.run_command(channel, 3, "join")
    await asyncio.sleep(0.3)
    await fake_discord.run_command(channel, 4, "join")
    await fake_discord.wait_until(lambda: player_counts.count(3) == 2 and player_counts[-1] == 4)


async def test_move_in_progress_gets_a_response_before_shutdown(fake_discord, create_bot):
    channel, bot = fake_discord.create_channel(), await create_bot().start()
    await fake_discord.seat_members(channel, [1], mode="holdem")
    await fake_discord.wait_until(lambda: fake_discord.get_table_messages(channel))
    await asyncio.sleep(0.3)  # so that the join is the only task in progress
    with closing(sqlite3.connect(bot.directory / "pokerbot.db")) as connection:
        connection.execute("BEGIN IMMEDIATE")
        join = await fake_discord.send_command(channel, 2, "join")
        await fake_discord.wait_until(lambda: join.response_type)
        stop_task = asyncio.create_task(bot.stop(signal.SIGTERM))
        await asyncio.sleep(0.3)
    assert await stop_task == 0
    assert "You have a seat" in join.text


async def test_game_continues_after_a_gateway_reconnect(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot(speed=8).start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    closed_socket = fake_discord.sockets[0]
    await closed_socket.close(code=4000)
    await fake_discord.wait_until(
        lambda: (
            fake_discord.sockets.get(0) not in (None, closed_socket)
            and "to act" in fake_discord.get_table_text(channel)
        )
    )
    table = fake_discord.get_table_messages(channel)[-1]
    await fake_discord.click_custom_id(table, 1, get_buttons(table)["Fold"])
    await fake_discord.wait_until(lambda: "Hand 2" in fake_discord.get_table_text(channel))


@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT])
async def test_stop_signal_exits_cleanly_with_a_request_hanging(fake_discord, create_bot, stop_signal):
    channel, bot = fake_discord.create_channel(), await create_bot(speed=8).start()
    await fake_discord.seat_members(channel, [1, 2])
    fake_discord.get_request_delay = lambda request: 600 * ("/channels/" in request.path)
    await fake_discord.run_command(channel, 1, "deal")
    assert await bot.stop(stop_signal) == 0
    assert not (bot.directory / "pokerbot.db-wal").exists(), "the database was not closed"
    fake_discord.get_request_delay = lambda request: 0
    await bot.start()
    await fake_discord.wait_until(lambda: fake_discord.get_result_texts(channel) and get_dealt_cards(fake_discord, 2))


async def test_shards_sharing_postgresql_fail_independently(fake_discord, create_bot, postgres_url):
    channels = [fake_discord.create_channel(guild_id=(2 + shard) << 22) for shard in (0, 1)]
    first, second = (
        create_bot(speed=20, shard=shard, DATABASE_URL=postgres_url, SHARD_COUNT="2", SHARD_IDS=str(shard))
        for shard in (0, 1)
    )
    await asyncio.gather(first.start(), second.start())  # they also race to create the schema
    for channel in channels:
        await fake_discord.seat_members(channel, [1, 2], mode="holdem")
        await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: all("to act" in fake_discord.get_table_text(channel) for channel in channels))

    async def finish_hand(channel):
        while not fake_discord.get_result_texts(channel):
            await double_click_move(fake_discord, channel, random.Random(1))
            await asyncio.sleep(0.08)

    await first.stop()
    text_before = fake_discord.get_table_text(channels[0])
    await finish_hand(channels[1])
    assert fake_discord.get_table_text(channels[0]) == text_before
    await first.start()
    await finish_hand(channels[0])
    assert "Tables to resume: 1" in first.log
    assert "Synced" in first.log
    assert "Synced" not in second.log
    assert CLEAN_AUDIT_TEXT in (await second.run_cli("audit"))[1]
