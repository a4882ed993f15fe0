"""An ICM deal in the threads of a tournament's tables."""

import re

import pytest

from tests.support.harness import get_buttons
from tests.support.tournaments import get_open_threads, play_hand, register_members


@pytest.fixture
async def members(harness, moderator, rng):
    """Five entrants at two tables, with a deal proposed during their first hands."""
    await harness.run_command(moderator, "tournament create", seats=4)
    members = await register_members(harness, 5)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    await harness.run_command(moderator, "tournament deal")
    return members


async def fold_active_hands(harness, members):
    for thread in get_open_threads(harness):
        await play_hand(harness, members, thread, all_in_count=0)
    await harness.advance_time(1)


def get_deal_messages(harness, thread):
    return [message for message in harness.get_public_messages(thread) if "Accept the deal" in get_buttons(message)]


async def click_deal_button(harness, member, thread, label):
    [message] = get_deal_messages(harness, thread)
    return await harness.click_custom_id(member, message, get_buttons(message)[label], thread)


async def test_deal_is_accepted_in_each_thread_and_pays_the_displayed_amounts(harness, members):
    threads = get_open_threads(harness)
    assert get_deal_messages(harness, threads[0]) == []
    await fold_active_hands(harness, members)
    [message] = get_deal_messages(harness, threads[0])
    displayed_prizes = {name: prize for prize, name in re.findall(r"([\d,]+)  · (P\d)", message.content)}
    await harness.restart_bot()
    for thread in threads:
        for player in harness.get_game(thread).players:
            await click_deal_button(harness, members[player.id], thread, "Accept the deal")
    paid_prizes = {
        f"P{index}": f"{harness.get_balance(member) - 9_000:,}" for index, member in enumerate(members.values())
    }
    assert paid_prizes == displayed_prizes


async def test_acceptance_is_shown_in_every_thread_and_the_lobby(harness, members):
    await fold_active_hands(harness, members)
    own_thread, other_thread = get_open_threads(harness)
    player = harness.get_game(own_thread).players[0]
    await click_deal_button(harness, members[player.id], own_thread, "Accept the deal")
    assert f"✓ {player.name}" in get_deal_messages(harness, other_thread)[0].content
    assert f"✓ {player.name}" in harness.get_table_text()


@pytest.mark.parametrize("label", ["Accept the deal", "Play on"])
async def test_button_of_an_earlier_deal_does_not_answer_a_later_one(harness, moderator, members, label):
    await fold_active_hands(harness, members)
    thread, member = get_open_threads(harness)[0], next(iter(members.values()))
    [old_message] = get_deal_messages(harness, thread)
    await click_deal_button(harness, member, thread, "Play on")
    assert get_deal_messages(harness, thread) == []
    await harness.advance_time(8)
    await harness.run_command(moderator, "tournament deal")
    await fold_active_hands(harness, members)
    response = await harness.click_custom_id(member, old_message, get_buttons(old_message)[label], thread)
    assert "from an earlier deal" in response.text
    [runtime] = harness.bot.tournaments
    assert runtime.session.tournament.icm_deal.accepted_ids == []


async def test_deal_is_accepted_in_the_lobby_after_its_thread_message_is_deleted(harness, members):
    await fold_active_hands(harness, members)
    thread = get_open_threads(harness)[0]
    await harness.dispatch_event("delete_message", thread.id, get_deal_messages(harness, thread)[0].id)
    for member in members.values():
        await harness.click_button(member, "Accept the deal")
    assert "agreed to an ICM chop" in harness.get_table_text()
