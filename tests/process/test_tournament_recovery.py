"""A multi-table tournament in the bot process, which is killed between related writes."""

import asyncio
import re
import time

from sqlalchemy import select, update

from bot.storage import versioned_rows
from bot.storage.database import Database
from bot.storage.schema import bankrolls, tournaments
from game.serialization import deserialize_scheduled_tournament, serialize_scheduled_tournament
from tests.support import payloads
from tests.support.fake_discord import get_message_text
from tests.support.tournament_driver import TournamentDriver

PAID_PLACE_COUNT = 5  # of 20


def load_tournament(database, driver):
    with database.read_transaction() as connection:
        rows = versioned_rows.find_open_tournaments(connection, driver.channel)
    return deserialize_scheduled_tournament(rows[0].state) if rows else None


def backdate_start(database, driver, minutes):
    scheduled_tournament = load_tournament(database, driver)
    scheduled_tournament.start_time = time.time() - 60 * minutes
    with database.write_transaction() as connection:
        connection.execute(
            update(tournaments).filter_by(channel_id=driver.channel),
            {"state": serialize_scheduled_tournament(scheduled_tournament)},
        )


async def restart_after_start_time(discord, bot, database, driver):
    """Keep the bot offline until 10 minutes after this tournament's start, and 2 hours after another's."""
    other_driver = TournamentDriver(discord, [31, 32])
    for current_driver in (driver, other_driver):
        await current_driver.create_tournament(name="Friday", start="in 30m", seats=4, timer=300)
        await current_driver.register_members()
    assert len(discord.scheduled_events) == 2
    await bot.stop()
    backdate_start(database, driver, 10)
    backdate_start(database, other_driver, 120)
    await bot.start()
    await discord.wait_until(
        lambda: any(
            get_message_text(message).count("<@") == 20 for message in discord.messages[driver.channel].values()
        )
    )
    await discord.wait_until(lambda: "I was offline at its start" in get_message_text(other_driver.lobby))
    assert 200 < load_tournament(database, driver).start_time - time.time() <= 300


async def kill_during_seat_draw(discord, bot, driver):
    """Kill the bot after Discord has created threads, but before it receives the responses."""
    discord.get_response_delay = lambda request: 9 * (request.path.endswith("/threads") and len(driver.threads) > 1)
    await driver.click_button(driver.organiser, "Start")
    await discord.wait_until(lambda: "Check-in is open" in get_message_text(driver.lobby))
    await driver.confirm_entrants()
    await discord.wait_until(lambda: len(driver.threads) > 1)
    await bot.stop()
    discord.get_response_delay = lambda request: 0
    await bot.start()
    await discord.wait_until(
        lambda: (
            sum(
                bool(discord.get_actor_id(thread) and driver.get_pinged_member_ids(thread)) for thread in driver.threads
            )
            == 5
        )
    )
    assert len(driver.threads) == 5
    assert (
        sorted(member for thread in driver.threads for member in driver.get_pinged_member_ids(thread)) == driver.members
    )


async def delete_table_thread(discord, driver):
    deleted_thread, *other_threads = driver.threads
    seats, actor = (
        re.findall(r"Player \d+: [^.]*", discord.get_table_text(deleted_thread)),
        discord.get_actor_id(deleted_thread),
    )
    await discord.delete_thread(deleted_thread)
    [new_thread] = await discord.wait_until(
        lambda: [
            thread for thread in driver.threads if thread not in other_threads and driver.get_pinged_member_ids(thread)
        ]
    )
    assert re.findall(r"Player \d+: [^.]*", discord.get_table_text(new_thread)) == seats
    assert discord.get_actor_id(new_thread) == actor
    assert len(seats) == len(driver.get_pinged_member_ids(new_thread)) == 4


async def play_until(condition, driver, *, max_all_in_count):
    async with asyncio.timeout(60):
        while not condition():
            await driver.play_moves(max_all_in_count=max_all_in_count)
            await asyncio.sleep(0.03)


async def kill_during_player_move(discord, bot, driver):
    """Kill the bot after a table change is committed and its ping is posted, but before the outbox is stored."""

    def kill_on_ping(message):
        if "this is your table" in message["content"]:
            discord.on_message = lambda message: None
            bot.process.kill()

    discord.on_message = kill_on_ping
    await play_until(lambda: not discord.sockets, driver, max_all_in_count=2)
    await bot.process.wait()
    await bot.start()


async def play_to_bubble(discord, database, driver):
    """Play to the bubble. The last few players resign one at a time, as a double knockout could skip it."""
    await play_until(
        lambda: len(load_tournament(database, driver).tournament.remaining_players) <= PAID_PLACE_COUNT + 5,
        driver,
        max_all_in_count=2,
    )
    while not (tournament := load_tournament(database, driver).tournament).is_hand_for_hand:
        assert len(tournament.remaining_players) > PAID_PLACE_COUNT + 1
        short_stack = min(tournament.remaining_players, key=lambda entrant: entrant.stack)
        for thread in driver.threads:
            if discord.threads[thread]["name"].endswith(f"Table {short_stack.table_number}"):
                await discord.run_command(thread, short_stack.id, "leave")
        await play_until(
            lambda previous=tournament: (
                load_tournament(database, driver).tournament.remaining_players != previous.remaining_players
            ),
            driver,
            max_all_in_count=0,
        )


async def test_twenty_player_tournament_finishes_despite_kills(fake_discord, create_bot, database_url, monkeypatch):
    create_member, manage_guild = payloads.create_member, {"permissions": "32"}
    monkeypatch.setattr(payloads, "create_member", lambda user_id: create_member(user_id) | manage_guild)
    driver = TournamentDriver(fake_discord, range(1, 21))
    bot = await create_bot(speed=40, DATABASE_URL=database_url).start()
    with Database(database_url) as database:
        await restart_after_start_time(fake_discord, bot, database, driver)
        await kill_during_seat_draw(fake_discord, bot, driver)
        await delete_table_thread(fake_discord, driver)
        await kill_during_player_move(fake_discord, bot, driver)
        await play_to_bubble(fake_discord, database, driver)
        await bot.stop()
        assert load_tournament(database, driver).tournament.is_hand_for_hand
        await bot.start()
        await play_until(lambda: driver.results_message, driver, max_all_in_count=4)
        await fake_discord.wait_until(lambda: not fake_discord.scheduled_events and not driver.threads)

        prizes = dict(re.findall(r"\d\w\w: Player (\d+)(?:, ([\d,]+))?", get_message_text(driver.results_message)))
        winnings = {int(member): int(prize.replace(",", "") or 0) for member, prize in prizes.items()}
        assert sorted(winnings) == driver.members
        assert sum(winnings.values()) == 20_000
        with database.read_transaction() as connection:
            balances = dict(connection.execute(select(bankrolls.c.member_id, bankrolls.c.balance)).all())
        assert balances == {member: 9_000 + prize for member, prize in winnings.items()} | {31: 10_000, 32: 10_000}
    assert len(fake_discord.get_table_messages(driver.channel)) == 2
    status, output = await bot.run_cli("audit")
    assert status == 0, output
    assert "The audit is clean" in output, output
