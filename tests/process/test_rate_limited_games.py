"""The real process against Discord's rate limits."""

import asyncio
import os
import time

import pytest

from tests.support.fake_discord import BODY_KEY, get_buttons
from tests.support.rate_limiter import EDITS, FOLLOW_UPS, POSTS, THREADS, create_429
from tests.support.tournament_driver import TournamentDriver

SPEED = float(os.environ.get("TEST_RATE_LIMIT_SPEED", "40"))  # 1 runs the full scenario in real time
TIMEOUT_SECONDS = 10


async def run_setup_check(discord, channel, member):
    discord.manager_ids.add(member)
    command = await discord.send_command(channel, member, "setup check")
    await discord.wait_until(lambda: "```" in command.text)
    return command.text


async def start_tournament(discord, driver):
    await driver.create_tournament(seats=3, timer=300)
    await driver.register_members()
    await driver.click_button(driver.organiser, "Start")


def count_dealt_tables(discord, driver):
    return sum(bool(discord.get_actor_id(thread)) for thread in driver.threads)


async def test_a_cash_hand_and_a_tournament_after_setup_check_finish(fake_discord, create_bot, record_property):
    channel, driver = fake_discord.create_channel(), TournamentDriver(fake_discord, range(1, 10))
    bot = await create_bot(speed=SPEED).start()
    started_at = time.monotonic()

    def record_time(name):
        record_property(name, round(time.monotonic() - started_at, 2))

    await fake_discord.seat_members(channel, [21, 22])
    await fake_discord.run_command(channel, 21, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_result_texts(channel))
    record_time("first_result")
    assert "FAIL" not in await run_setup_check(fake_discord, driver.channel, driver.organiser)
    record_time("setup_check")
    await start_tournament(fake_discord, driver)
    record_time("start_pressed")
    await fake_discord.wait_until(lambda: count_dealt_tables(fake_discord, driver) == 3, TIMEOUT_SECONDS)
    record_time("tables_dealt")
    async with asyncio.timeout(45 + 300 / SPEED):
        while not driver.results_message:
            await driver.play_moves(max_all_in_count=3)
            await asyncio.sleep(0.03)
    record_time("podium")
    record_property("rejections", dict(fake_discord.rate_limiter.rejection_counts))

    assert fake_discord.rate_limiter.rejection_counts.keys() <= {FOLLOW_UPS.name}
    status, output = await bot.run_cli("audit")
    assert status == 0, output


async def test_tables_open_when_an_exhausted_thread_bucket_resets(fake_discord, create_bot):
    driver = TournamentDriver(fake_discord, range(1, 5))
    await create_bot(speed=40).start()
    fake_discord.rate_limiter.exhaust(THREADS, driver.channel, 8)
    await start_tournament(fake_discord, driver)
    await fake_discord.wait_until(lambda: fake_discord.rate_limiter.rejection_counts)
    async with asyncio.timeout(2):
        await fake_discord.run_command(driver.channel, 1, "tournament status")
    await fake_discord.wait_until(lambda: count_dealt_tables(fake_discord, driver) == 2, 15)

    assert fake_discord.rate_limiter.rejection_counts[THREADS.name] == 1


@pytest.mark.parametrize("is_global", [False, True], ids=["route", "global"])
async def test_a_long_429_delays_no_answer_and_is_not_requested_again(fake_discord, create_bot, is_global):
    channel, rejected_paths = fake_discord.create_channel(), []
    await create_bot().start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(
        lambda: fake_discord.get_actor_id(channel) and fake_discord.messages[1] and fake_discord.messages[2]
    )
    table = fake_discord.get_table_messages(channel)[-1]

    def reject_post(request):
        if request.path != f"/api/channels/{channel}/messages":
            return None
        rejected_paths.append(request.path)
        return create_429(25, is_global=is_global)

    fake_discord.intercept_request = reject_post
    async with asyncio.timeout(TIMEOUT_SECONDS):
        for _ in range(2):
            await fake_discord.run_command(channel, 1, "table")
        assert await fake_discord.run_command(channel, 3, "join")
        click = await fake_discord.click_custom_id(table, 1, get_buttons(table)["My cards"])
        await fake_discord.wait_until(lambda: click.response_type == 4)

    assert len(rejected_paths) == 1


async def test_an_edit_refused_with_30046_is_replaced_by_a_post(fake_discord, create_bot):
    channel = fake_discord.create_channel()
    await create_bot().start()
    await fake_discord.seat_members(channel, [1])
    [lobby] = fake_discord.get_table_messages(channel)
    fake_discord.intercept_request = lambda request: (
        create_429(20, code=30046) if request.path.endswith(lobby["id"]) else None
    )
    await fake_discord.run_command(channel, 2, "join")
    await fake_discord.wait_until(lambda: "Player 2" in fake_discord.get_table_text(channel), 5)


async def test_a_click_updates_the_table_while_channel_buckets_are_exhausted(fake_discord, create_bot):
    channel = fake_discord.create_channel()
    await create_bot().start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_actor_id(channel))
    for limit in (EDITS, POSTS, FOLLOW_UPS):
        fake_discord.rate_limiter.exhaust(limit, channel, 25)
    await fake_discord.run_command(channel, 3, "join")
    await fake_discord.wait_until(lambda: fake_discord.rate_limiter.rejection_counts)
    table = fake_discord.get_table_messages(channel)[-1]
    await fake_discord.click_custom_id(table, 1, get_buttons(table)["Call 5"])
    await fake_discord.wait_until(lambda: fake_discord.get_actor_id(channel) == 2, 3)


async def test_a_deferred_my_cards_is_answered_when_the_follow_up_bucket_resets(fake_discord, create_bot):
    channel = fake_discord.create_channel()
    await create_bot().start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_panels(channel, 1) and fake_discord.get_panels(channel, 2))
    fake_discord.rate_limiter.exhaust(FOLLOW_UPS, channel, 4)
    fake_discord.choose_fault = lambda request: "lost" if (request[BODY_KEY] or {}).get("type") == 4 else None
    table = fake_discord.get_table_messages(channel)[-1]
    click = await fake_discord.click_custom_id(table, 2, get_buttons(table)["My cards"])
    await fake_discord.wait_until(lambda: "Your cards" in click.text, TIMEOUT_SECONDS)
