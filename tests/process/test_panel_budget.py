"""A full table in a busy channel, under Discord's limit on follow-ups: every player can always see their cards."""

import asyncio
import os
import re
import time
from collections import defaultdict

from tests.support import payloads
from tests.support.fake_discord import CALLBACK_MESSAGE, get_buttons, get_message_text
from tests.support.rate_limiter import POSTS

SPEED = float(os.environ.get("TEST_RATE_LIMIT_SPEED", "8"))  # 1 runs the scenario in real time
DURATION_SECONDS, CHAT_INTERVAL_SECONDS, MOVE_INTERVAL_SECONDS = 130 / SPEED, 1.5 / SPEED, 2 / SPEED
MAX_GAP_SECONDS = 3  # not scaled, as the latency of a request is not
MEMBERS = range(1, 10)
CARD_PATTERN = re.compile(r"(?:10|[2-9JQKA])[♣♠♦♥]")


async def send_chat_messages(discord, channel):
    while True:
        message = payloads.create_message(channel, discord.guild_id_by_channel[channel])
        await discord._dispatch_event("MESSAGE_CREATE", message | {"author": payloads.create_user(99), "content": "gg"})
        await asyncio.sleep(CHAT_INTERVAL_SECONDS)


async def play_moves(discord, channel):
    """Check if that is free. Otherwise two players call and the others fold."""
    while True:
        await asyncio.sleep(MOVE_INTERVAL_SECONDS)
        if actor := discord.get_actor_id(channel):
            table = discord.get_table_messages(channel)[-1]
            prefixes = "Check", "Call" if actor <= 2 else "Fold"
            buttons = get_buttons(table)
            custom_id = next(buttons[label] for prefix in prefixes for label in buttons if label.startswith(prefix))
            await discord.click_custom_id(table, actor, custom_id)


def has_current_cards(discord, channel, member):
    """Return whether one of the member's panels shows the cards of their latest DM."""
    dms = list(discord.messages[member].values())
    expected = dms and CARD_PATTERN.findall(get_message_text(dms[-1]))[:2]
    panels = discord.get_panels(channel, member)
    return any(CARD_PATTERN.findall(get_message_text(panel))[:2] == expected for panel in panels)


async def measure_longest_gap(discord, channel):
    """Return the longest time for which a member had no panel with their cards."""
    started_at, longest_gap = time.monotonic(), 0
    last_seen_at = defaultdict(lambda: started_at)
    while (now := time.monotonic()) < started_at + DURATION_SECONDS:
        for member in MEMBERS:
            if has_current_cards(discord, channel, member):
                last_seen_at[member] = now
            longest_gap = max(longest_gap, now - last_seen_at[member])
        await asyncio.sleep(0.02)
    return longest_gap


async def test_nobody_is_without_cards_while_chat_reposts_the_table(fake_discord, create_bot, record_property):
    channel = fake_discord.create_channel()
    await create_bot(speed=SPEED).start()
    await fake_discord.seat_members(channel, MEMBERS, mode="holdem")
    await fake_discord.run_command(channel, MEMBERS[0], "deal")
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(action(fake_discord, channel)) for action in (send_chat_messages, play_moves)]
        longest_gap = await measure_longest_gap(fake_discord, channel)
        for task in tasks:
            task.cancel()
    table = await fake_discord.wait_until(
        lambda: "My cards" in get_buttons(message := fake_discord.get_table_messages(channel)[-1]) and message
    )
    click = await fake_discord.click_custom_id(table, MEMBERS[-1], get_buttons(table)["My cards"])
    await fake_discord.wait_until(lambda: click.response_type, 3)
    rejection_counts = fake_discord.rate_limiter.rejection_counts
    record_property("longest_gap_seconds", round(longest_gap, 2))
    record_property("rejections", dict(rejection_counts))
    record_property("hand_count", len(fake_discord.messages[MEMBERS[0]]))

    assert len(fake_discord.get_result_texts(channel)) >= 2
    assert longest_gap <= MAX_GAP_SECONDS
    assert rejection_counts["follow-ups"] == 0
    assert click.response_type == CALLBACK_MESSAGE


async def test_new_cards_are_shown_while_the_table_message_is_rate_limited(fake_discord, create_bot):
    channel = fake_discord.create_channel()
    await create_bot(speed=SPEED).start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(
        lambda: fake_discord.get_actor_id(channel) and has_current_cards(fake_discord, channel, 2)
    )
    fake_discord.rate_limiter.exhaust(POSTS, channel, 25)
    table = fake_discord.get_table_messages(channel)[-1]
    await fake_discord.click_custom_id(table, 1, get_buttons(table)["Fold"])
    await fake_discord.wait_until(lambda: len(fake_discord.messages[2]) == 2)
    await fake_discord.wait_until(lambda: has_current_cards(fake_discord, channel, 2), MAX_GAP_SECONDS)
