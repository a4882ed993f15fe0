"""The bot process with a delayed, silent or slow Discord connection."""

import asyncio
import re
import shutil

from tests.support.fake_discord import get_buttons, get_message_text


async def test_late_command_runs_only_if_discord_accepts_its_deferral(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot().start()
    await fake_discord.run_command(channel, 1, "newgame", mode="holdem")
    await fake_discord.send_command(channel, 1, "pause", age_seconds=20)
    assert "Paused" in await fake_discord.run_command(channel, 1, "pause", age_seconds=1.5)
    assert "has resumed" in await fake_discord.run_command(channel, 1, "pause")


async def test_turn_does_not_time_out_while_the_gateway_is_silent(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot(speed=20, TEST_SHORT_TURNS="yes").start()
    await fake_discord.run_command(channel, 1, "newgame", mode="holdem", timer=1)
    await fake_discord.run_command(channel, 2, "join")
    await fake_discord.send_command(channel, 1, "deal")
    fake_discord.is_gateway_silent, heartbeat_count = True, fake_discord.heartbeat_count
    await fake_discord.wait_until(
        lambda: fake_discord.heartbeat_count >= heartbeat_count + 2 and fake_discord.get_actor_id(channel)
    )
    assert fake_discord.get_actor_id(channel) == 1
    fake_discord.is_gateway_silent = False
    await fake_discord.wait_until(lambda: fake_discord.get_result_texts(channel))


async def test_messages_fall_back_to_text_when_uploads_are_rejected(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot(speed=20).start()
    fake_discord.accepts_uploads = False
    await fake_discord.seat_members(channel, [1, 2])
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_result_texts(channel) and fake_discord.messages[2])
    assert "attachment://" not in str(fake_discord.get_table_messages(channel)[-1])
    assert "\nPlayer 2 · " in fake_discord.get_table_text(channel)
    assert "Your cards" in await fake_discord.run_command(channel, 2, "cards")


async def test_slow_uploads_are_deferred_and_sent_once(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot().start()
    await fake_discord.seat_members(channel, [1])
    [lobby], upload_paths = fake_discord.get_table_messages(channel), []

    def get_upload_delay(request):
        if "multipart" in request.content_type:
            upload_paths.append(request.path)
            return 1.2
        return 0

    fake_discord.get_request_delay = get_upload_delay
    for member in (2, 3):
        click = await fake_discord.click_custom_id(lobby, member, get_buttons(lobby)["Join"])
        await fake_discord.wait_until(lambda member=member: f"Player {member}" in fake_discord.get_table_text(channel))
    assert click.response_type == 6
    assert upload_paths[-1].endswith("@original")
    assert len(upload_paths) <= 3


async def test_delayed_edit_of_a_finished_hand_is_overwritten_with_its_result(fake_discord, create_bot):
    channel, _ = fake_discord.create_channel(), await create_bot(speed=6).start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_actor_id(channel))
    table, delays, result_flags = fake_discord.get_table_messages(channel)[-1], [6.5], []
    await fake_discord.click_custom_id(table, 1, get_buttons(table)["Call 5"])
    await fake_discord.wait_until(lambda: fake_discord.get_actor_id(channel) == 2)
    fake_discord.get_request_delay = lambda request: delays.pop() if delays and "@original" in request.path else 0
    fake_discord.on_message = lambda message: (
        message is table and result_flags.append("🏆" in get_message_text(message))
    )
    await fake_discord.run_command(channel, 1, "endgame")
    await fake_discord.wait_until(lambda: not delays)
    await fake_discord.click_custom_id(table, 2, get_buttons(table)["Check"].replace(":call:", ":fold:"))
    await fake_discord.wait_until(lambda: result_flags[-3:] == [True, False, True])


async def test_nonces_are_not_reused_after_a_restore_from_a_backup(fake_discord, create_bot):
    channel, bot = fake_discord.create_channel(), await create_bot(speed=20).start()
    await fake_discord.seat_members(channel, [1, 2])
    await bot.run_cli("backup", "earlier.db")
    for run in (1, 2):
        for round_number in (1, 2, 3):
            await fake_discord.run_command(channel, 1, "deal")
            await fake_discord.wait_until(
                lambda dm_count=3 * run - 3 + round_number: len(fake_discord.messages[2]) == dm_count
            )
            cards = (
                get_message_text([*fake_discord.messages[2].values()][-1]).splitlines()[0].removeprefix("Your cards: ")
            )
            pattern = f"(?s)Round {round_number} · Result.*Player 2: {cards}"
            await fake_discord.wait_until(
                lambda pattern=pattern: any(re.match(pattern, text) for text in fake_discord.get_result_texts(channel))
            )
        if run == 1:
            await bot.stop()
            deleted_id = fake_discord.get_table_messages(channel)[1]["id"]
            del fake_discord.messages[channel][deleted_id]  # makes its nonce unusable
            for file in bot.directory.glob("pokerbot.db-*"):
                file.unlink()
            await asyncio.to_thread(shutil.copy, bot.directory / "earlier.db", bot.directory / "pokerbot.db")
            await bot.start()
