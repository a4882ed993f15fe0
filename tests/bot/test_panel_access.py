"""Access to the panel during a turn, when the table message has no Rebuy, Post, I'm back or Accept the stakes."""

import pytest

from bot.delivery.follow_ups import MAX_FOLLOW_UPS, get_follow_up_budget
from bot.delivery.panels import CLICK_GUARD_SECONDS, REPLY_RESERVE
from tests.support.harness import get_buttons
from tests.support.table_actions import play_moves, start_three_handed_holdem


@pytest.fixture
async def players(harness, stack_deck):
    return await start_three_handed_holdem(harness, stack_deck)


async def advance_to_second_hand(harness):
    while harness.get_game().round_number < 2:
        await harness.advance_time(1)


async def request_panel_labels(harness, member):
    """Click My cards, and return the button labels of the response."""
    [message] = (await harness.click_button(member, "My cards")).messages
    assert message.ephemeral
    return list(get_buttons(message.message))


async def test_my_cards_offers_back_to_a_player_who_is_sitting_out(harness, players):
    await harness.click_panel_button(harness.cy, "Sit out")
    await play_moves(harness, players, "Fold", "Fold")
    await advance_to_second_hand(harness)
    await harness.restart_bot()
    assert await request_panel_labels(harness, harness.cy) == ["More", "I'm back"]
    await harness.click_panel_button(harness.cy, "I'm back")
    assert not harness.get_game().seats.find_player(harness.cy.id).is_away


async def test_my_cards_offers_rebuy_to_a_player_without_chips(harness, players):
    await play_moves(harness, players, "All-in", "Call", "Fold")
    await advance_to_second_hand(harness)
    assert "Rebuy" in await request_panel_labels(harness, harness.ann)
    await harness.advance_time(CLICK_GUARD_SECONDS + 0.1)
    assert "You added 1,000" in await harness.click_panel_button(harness.ann, "Rebuy")


async def test_my_cards_offers_more_to_a_player_who_joined_during_a_hand(harness, players):
    member = harness.create_member("Di")
    await harness.run_command(member, "join")
    assert await request_panel_labels(harness, member) == ["More"]


async def test_player_who_must_wait_for_the_big_blind_gets_one_panel_without_a_click(harness, players):
    member = harness.cy
    await harness.click_panel_button(member, "Sit out")
    for _ in range(8):
        if actor := harness.get_game().actor:
            await harness.fold_hand(next(player for player in players if player.id == actor.id))
        await harness.advance_time(4)
    await harness.restart_bot()
    old_panel_count = len(harness.get_panels(member))
    assert "press Post 10" in (await harness.run_command(member, "join")).text
    [panel] = harness.get_panels(member)[old_panel_count:]
    assert "Post 10" in get_buttons(panel)
    await harness.run_command(harness.ann, "table")
    assert [message.id for message in harness.get_panels(member)[old_panel_count:]] == [panel.id]


async def test_double_tap_on_back_does_not_queue_a_fold(harness, players):
    await harness.click_panel_button(harness.bo, "Sit out")
    await harness.click_panel_button(harness.bo, "I'm back")  # Check/Fold takes its position
    assert "The buttons just changed" in await harness.click_panel_button(harness.bo, "Check/Fold")
    assert harness.get_game().seats.find_player(harness.bo.id).pre_action is None
    await harness.advance_time(CLICK_GUARD_SECONDS + 0.1)
    await harness.click_panel_button(harness.bo, "Check/Fold")
    assert harness.get_game().seats.find_player(harness.bo.id).pre_action is not None


async def test_paused_notice_is_shown_beside_other_urgent_notices(harness, players):
    await harness.run_command(harness.ann, "stakes", blinds="10/20")
    await harness.run_command(harness.ann, "bombpot")
    await harness.run_command(harness.ann, "pause")
    assert "Paused" in harness.get_table_text()


async def test_my_cards_offers_accept_to_a_player_who_has_not_accepted_new_stakes(harness, players):
    await harness.run_command(harness.ann, "stakes", blinds="10/20")
    await harness.click_panel_button(harness.bo, "Accept the stakes")
    await play_moves(harness, players, "Fold", "Fold")
    await advance_to_second_hand(harness)
    assert "Accept the stakes" in await request_panel_labels(harness, harness.cy)


async def test_my_cards_sends_no_panel_to_a_spectator(harness, players):
    assert await request_panel_labels(harness, harness.create_member("Di")) == []


@pytest.mark.parametrize("available_count", [1, 2])
async def test_dm_is_not_silent_if_the_budget_covers_only_some_first_panels(harness, available_count):
    members = harness.ann, harness.bo, harness.cy
    await harness.seat_members(*members, mode="holdem")
    with harness.env._bot_scope():
        for _ in range(MAX_FOLLOW_UPS - REPLY_RESERVE - available_count):
            with get_follow_up_budget(harness.bot).track_request(harness.channel.id):
                pass
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 503, times=1)  # the DMs are sent first
    await harness.run_command(harness.ann, "deal")
    await harness.advance_time(5)
    silent_flags = [harness.get_dms(member)[-1].flags.silent for member in members if not harness.get_panels(member)]
    assert silent_flags == [False] * (len(members) - available_count)
