"""The switch from a mode without betting to hold'em after a round."""

import pytest

from bot.runtime.table_manager import MAX_TABLES_PER_MEMBER
from bot.storage import history
from game.table.bank import STARTING_BANKROLL
from tests.support.harness import get_message_text
from tests.support.table_actions import play_moves

ROUND_SECONDS = 15


@pytest.fixture
async def result_message(harness):
    """The result of a showdown round between Ann, who hosts, Bo and Cy."""
    await harness.start_game(harness.ann, harness.bo, harness.cy)
    await harness.advance_time(ROUND_SECONDS)
    return harness.get_table_message()


async def request_switch(harness, member):
    custom_id = f"pk:{harness.get_session().id}:{harness.get_game().state_id}:holdem:0"
    return await harness.click_custom_id(member, harness.get_table_message(), custom_id)


async def confirm_switch(harness, member, request):
    return await harness.click_stale_button(member, request.messages[0].message, "Confirm")


async def switch_to_holdem(harness, member):
    return await confirm_switch(harness, member, await request_switch(harness, member))


async def test_request_shows_the_buy_in_and_changes_nothing(harness, result_message):
    stored_state = harness.read_stored_state()
    request = await request_switch(harness, harness.ann)
    assert request.is_private
    assert "The buy-in is 1,000" in request.text
    assert harness.read_stored_state() == stored_state


async def test_only_the_host_pays_and_the_others_join_with_one_click(harness, result_message):
    response = await switch_to_holdem(harness, harness.ann)
    assert "1,000 came from your bankroll" in response.text
    assert harness.get_balance(harness.ann) == STARTING_BANKROLL - 1_000
    assert harness.get_balance(harness.bo) == STARTING_BANKROLL
    assert "Bo and Cy" in harness.get_table_text()
    assert "buy-in 1,000" in harness.get_table_text()
    await harness.click_button(harness.bo, "Join")
    assert [player.name for player in harness.get_game().players] == ["Ann", "Bo"]
    assert harness.get_balance(harness.cy) == STARTING_BANKROLL


async def test_result_stays_and_rounds_restart_across_restarts(harness, result_message):
    request = await request_switch(harness, harness.ann)
    await harness.restart_bot()
    await confirm_switch(harness, harness.ann, request)
    await harness.restart_bot()
    await harness.click_button(harness.bo, "Join")
    await harness.click_button(harness.ann, "Deal")
    await play_moves(harness, (harness.ann, harness.bo), "Fold")
    result, final_score, first_hand = harness.get_table_messages()
    assert result.id == result_message.id
    assert "🏆" in get_message_text(result)
    assert "Score" in get_message_text(final_score)
    assert "Hand 1" in get_message_text(first_hand)
    assert len(harness.get_dms(harness.bo)) == 2
    assert len(await harness.database.read(history.get_recent_hands, harness.guild.id, harness.bo.id, 9)) == 1


async def test_buttons_of_the_old_table_cost_nothing(harness, result_message):
    request = await request_switch(harness, harness.ann)
    await confirm_switch(harness, harness.ann, request)
    assert "old table" in (await harness.click_stale_button(harness.bo, result_message, "Join")).text
    assert "old table" in (await confirm_switch(harness, harness.ann, request)).text
    assert harness.get_balance(harness.ann) == STARTING_BANKROLL - 1_000
    assert harness.get_balance(harness.bo) == STARTING_BANKROLL


async def test_other_players_can_neither_request_nor_confirm(harness, result_message):
    assert "Only the host" in (await request_switch(harness, harness.bo)).text
    custom_id = f"pk:{harness.get_session().id}:0:switch:1000"
    assert "Only the host" in (await harness.click_custom_id(harness.bo, result_message, custom_id)).text
    assert harness.get_game().mode.name == "showdown"


async def test_manager_becomes_the_host_and_the_former_host_pays_nothing(harness, moderator, result_message):
    await switch_to_holdem(harness, moderator)
    assert harness.get_game().seats.host_id == moderator.id
    assert harness.get_game().creator_id == harness.ann.id
    assert harness.get_balance(harness.ann) == STARTING_BANKROLL
    assert "Ann, Bo and Cy" in harness.get_table_text()


async def test_changed_buy_in_needs_another_confirmation(harness, moderator, result_message):
    request = await request_switch(harness, harness.ann)
    await harness.run_command(moderator, "setup set", blinds="25/50")
    assert "The buy-in is 5,000" in (await confirm_switch(harness, harness.ann, request)).text
    assert harness.get_balance(harness.ann) == STARTING_BANKROLL


async def test_switch_is_refused_during_a_round(harness, result_message):
    request = await request_switch(harness, harness.ann)
    await harness.run_command(harness.ann, "deal")
    assert "wait for its result" in (await confirm_switch(harness, harness.ann, request)).text


async def test_switch_is_refused_in_a_mode_with_betting(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="omaha")
    assert "already plays for chips" in (await request_switch(harness, harness.ann)).text


async def test_practice_table_keeps_every_player_without_a_confirmation(harness):
    await harness.seat_members(harness.ann, harness.bo)
    await harness.run_command(harness.ann, "addbot")
    await harness.run_command(harness.ann, "deal")
    await harness.advance_time(ROUND_SECONDS)
    await request_switch(harness, harness.ann)
    assert harness.get_game().mode.name == "holdem"
    assert harness.get_game().is_practice
    assert len(harness.get_game().players) == 3
    assert harness.get_balance(harness.bo) == STARTING_BANKROLL


async def test_host_who_cannot_afford_the_buy_in_gets_a_practice_table(harness, moderator, result_message):
    await harness.run_command(moderator, "grant", member=harness.ann, amount="-9999")
    assert "practice table" in (await switch_to_holdem(harness, harness.ann)).text
    assert harness.get_balance(harness.ann) == 1


async def test_host_at_the_table_limit_can_switch(harness, result_message):
    for index in range(MAX_TABLES_PER_MEMBER):
        await harness.run_command(harness.bo, "newgame", harness.guild.create_text_channel(f"side{index}"))
    await harness.run_command(harness.ann, "leave")
    await switch_to_holdem(harness, harness.bo)
    assert harness.get_game().mode.name == "holdem"
