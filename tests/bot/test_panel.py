"""The private panel, turn reminders, and a table's buttons before the first round."""

import discord
import pytest

from bot.delivery.follow_ups import MAX_FOLLOW_UPS, get_follow_up_budget
from bot.delivery.panels import MENU_TIMEOUT_SECONDS, REPLY_RESERVE
from tests.support.harness import get_buttons, get_message_text
from tests.support.table_actions import play_moves, start_three_handed_holdem


@pytest.fixture
async def players(harness, stack_deck):
    return await start_three_handed_holdem(harness, stack_deck)


def get_panel_labels(harness, member):
    return list(get_buttons(harness.get_panel(member)))


async def click_menu_button(harness, member, label):
    await harness.click_panel_button(member, "More")
    return await harness.click_panel_button(member, label)


async def test_each_deal_posts_one_private_panel_below_the_table(harness, players):
    ann, bo, _ = players
    panel = harness.get_panel(bo)
    assert panel.flags.ephemeral
    assert get_message_text(panel) == "A♠ A♦ Pair of Aces"
    assert list(get_buttons(panel)) == ["More", "Check/Fold", "Call 5"]
    assert panel.flags.components_v2
    assert not panel.attachments
    await harness.click_panel_button(bo, "Check/Fold")
    await harness.click_button(ann, "Fold")
    await harness.advance_time(3)
    for member in players:
        [panel] = harness.get_panels(member)
        assert panel.id > harness.get_table_message().id
    assert "Q♠ Q♦" in get_message_text(harness.get_panel(bo))


async def test_pre_action_makes_no_public_request_and_survives_a_restart(harness, players):
    await harness.advance_time(7)
    request_count = len(harness.requests)
    await harness.click_panel_button(harness.bo, "Call 5")
    assert len(harness.requests) - request_count == 1
    assert "✓ Call 5" in get_buttons(harness.get_panel(harness.bo))
    await harness.restart_bot()
    await harness.click_panel_button(harness.cy, "Check")
    await harness.click_button(harness.ann, "Call")
    assert len(harness.get_game().round.board) == 3
    assert get_panel_labels(harness, harness.cy) == ["More", "Check/Fold", "Check"]


async def test_pre_action_is_refused_just_after_the_call_amount_changes(harness, players):
    ann, _, cy = players
    old_panel = harness.get_panel(cy)
    await harness.click_button(ann, "3×")
    assert "The price has changed" in await harness.click_panel_button(cy, "Call 20")
    await harness.click_stale_button(cy, old_panel, "Check")
    assert harness.get_game().seats.find_player(cy.id).pre_action is None
    assert "The price has changed" in await harness.click_panel_button(cy, "Call 20")  # a double tap
    await harness.advance_time(1.1)
    await harness.click_panel_button(cy, "Call 20")
    assert "✓ Call 20" in get_buttons(harness.get_panel(cy))


async def test_double_tap_does_not_accept_the_call_amount_shown_by_the_first_tap(harness, players):
    ann, _, cy = players
    await harness.restart_bot()  # discards the token, so the panel cannot be edited
    await harness.click_button(ann, "3×")
    await harness.click_panel_button(cy, "Check")
    assert "The price has changed" in await harness.click_panel_button(cy, "Call 20")
    assert harness.get_game().seats.find_player(cy.id).pre_action is None


async def test_click_on_an_older_panel_applies_and_leaves_only_the_newest(harness, players):
    ann, _, cy = players
    await harness.restart_bot()
    await harness.click_button(cy, "My cards")
    old_panel, new_panel = harness.get_panels(cy)
    await harness.click_stale_button(cy, old_panel, "Check/Fold")
    await harness.click_button(ann, "3×")
    [panel] = harness.get_panels(cy)
    assert panel.id == new_panel.id
    assert list(get_buttons(panel)) == ["More", "✓ Check/Fold"]


async def test_deleted_panel_is_edited_only_once(harness, players):
    harness.inject_fault("PATCH", f"/webhooks/*/messages/{harness.get_panel(harness.cy).id}", 404, 10008)
    panel_id = str(harness.get_panel(harness.cy).id)
    await harness.click_button(harness.ann, "3×")
    await harness.click_button(harness.bo, "Call")
    assert sum(request.path.endswith(panel_id) for request in harness.requests) == 1


async def test_stop_dms_persists_and_my_cards_works_without_a_stored_token(harness, players):
    ann, bo, _ = players
    assert "No more DMs" in await click_menu_button(harness, bo, "Stop DMs")
    await harness.restart_bot()
    await harness.click_button(ann, "Fold")
    await harness.advance_time(45 + 3)
    assert "Hand 2" in harness.get_table_text()
    assert len(harness.get_dms(ann)) == 2
    assert len(harness.get_dms(bo)) == 1
    response = await harness.click_button(bo, "My cards")
    assert response.is_private
    assert "Q♠ Q♦" in response.text
    assert "Your cards come by DM" in (await harness.run_command(bo, "prefs", dms=True)).text


async def test_failed_panel_requests_do_not_block_play_and_are_not_retried(harness, stack_deck):
    await harness.seat_members(harness.ann, harness.bo, mode="holdem")
    harness.inject_fault("*", "/webhooks/*", 404, 10015)
    await harness.run_command(harness.ann, "deal")
    await harness.click_button(harness.ann, "Call")
    await harness.advance_time(20)
    assert "Bo to act" in harness.get_table_text()
    assert sum("/webhooks/" in request.path for request in harness.requests) == 2


async def test_panel_rebuys_sits_out_and_returns(harness, players):
    ann, bo, cy = players
    assert "topped up when this hand is over" in await click_menu_button(harness, bo, "Rebuy")
    assert "sit out next hand" in await click_menu_button(harness, cy, "Sit out")
    await harness.click_panel_button(cy, "Less")
    await harness.click_button(ann, "Fold")
    await harness.click_button(bo, "Fold")
    await harness.advance_time(3)
    assert get_panel_labels(harness, cy) == ["More", "I'm back"]
    assert harness.get_balance(bo) == 8_995
    assert "You are not in this hand" in await harness.click_panel_button(cy, "I'm back")
    await harness.run_command(cy, "leave")
    assert harness.get_panels(cy) == []


@pytest.mark.parametrize(
    ("ping", "is_sent_at_start", "is_sent_by_half_time"),
    [("now", True, True), ("half", False, True), ("never", False, False)],
)
async def test_turn_reminder_follows_the_ping_preference(
    harness, players, ping, is_sent_at_start, is_sent_by_half_time
):
    await harness.run_command(harness.bo, "prefs", ping=ping)
    await harness.click_button(harness.ann, "Call")
    assert len(harness.get_public_messages()) == (2 if is_sent_at_start else 1)
    await harness.advance_time(30)
    assert len(harness.get_public_messages()) == (2 if is_sent_by_half_time else 1)


async def test_table_is_reposted_below_new_chat_during_a_turn(harness, players):
    for number in range(6):
        chat = await harness.cy.send(harness.channel, f"chat {number}")
    await harness.advance_time(0.1)
    assert chat.id < harness.get_table_message().id < harness.get_panel(harness.bo).id


async def test_holdem_against_a_computer_can_be_started_with_buttons_only(harness):
    await harness.run_command(harness.ann, "newgame")
    [menu] = (await harness.click_button(harness.ann, "Change game")).messages
    await harness.ann.click(menu.message, custom_id=get_buttons(menu.message)["No-limit hold'em"])
    assert harness.get_balance(harness.ann) == 9_000
    await harness.click_button(harness.ann, "Add bot")
    await harness.click_button(harness.ann, "Deal")
    assert "Ann to act" in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 10_000
    assert len(harness.get_panels(harness.ann)) == 1


async def test_changing_the_game_debits_only_the_host(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="tournament")
    for label in ("Change game", "Add bot"):
        assert "Only the host" in (await harness.click_button(harness.bo, label)).text
    [menu] = (await harness.click_button(harness.ann, "Change game")).messages
    await harness.ann.click(menu.message, custom_id=get_buttons(menu.message)["No-limit hold'em"])
    assert "press Join: Bo." in harness.get_table_text()
    assert harness.get_balance(harness.bo) == 10_000


async def test_click_on_an_embed_panel_of_an_earlier_release_converts_it(harness, players):
    await harness.restart_bot()
    panel = harness.get_panel(harness.bo)
    custom_id = f"pp:{harness.get_session().id}:1:0:sitout:0"
    [stored] = [message for message in harness.get_raw_messages(harness.channel) if message.id == panel.id]
    stored.flags, stored.embeds = discord.MessageFlags(ephemeral=True).value, [{"description": "Your cards: 2♣ 3♣"}]
    stored.components = [
        {"type": 1, "components": [{"type": 2, "style": 2, "label": "Sit out", "custom_id": custom_id}]}
    ]
    await harness.click_custom_id(harness.bo, panel, custom_id)
    [panel] = harness.get_panels(harness.bo)
    assert panel.flags.components_v2
    assert get_message_text(panel) == "A♠ A♦ Pair of Aces\nYou will sit out next hand."


async def test_panel_does_not_repeat_the_table_buttons_on_own_turn(harness, players):
    assert get_panel_labels(harness, harness.ann) == ["More"]
    await harness.click_button(harness.ann, "Call")
    assert get_panel_labels(harness, harness.ann) == ["More", "Check/Fold"]
    assert get_panel_labels(harness, harness.bo) == ["More"]


async def test_panel_is_edited_only_if_its_content_changes(harness, players):
    await harness.click_panel_button(harness.bo, "Check/Fold")
    panel_ids = [str(harness.get_panel(member).id) for member in (harness.ann, harness.bo)]
    request_count = len(harness.requests)
    await harness.click_button(harness.ann, "Fold")
    edits = [request for request in harness.requests[request_count:] if "'pp:" in str(request.json)]
    assert len(edits) == 1  # Cy's, who has won
    assert not edits[0].path.endswith(tuple(panel_ids))


async def test_menu_stays_open_through_moves_until_its_timeout(harness, players):
    await harness.click_panel_button(harness.cy, "More")
    await harness.click_button(harness.ann, "Call")
    assert get_panel_labels(harness, harness.cy) == ["Less", "Sit out", "Rebuy", "Show", "Stop DMs"]
    await harness.advance_time(MENU_TIMEOUT_SECONDS)
    await harness.click_button(harness.bo, "Call")
    assert get_panel_labels(harness, harness.cy) == ["More"]


async def test_dms_can_be_started_again_from_the_menu(harness, players):
    await click_menu_button(harness, harness.bo, "Stop DMs")
    await harness.click_panel_button(harness.bo, "Start DMs")
    assert "Your cards come by DM" in (await harness.run_command(harness.bo, "prefs")).text


async def test_double_tap_on_a_menu_button_does_not_queue_a_call(harness, players):
    await click_menu_button(harness, harness.bo, "Rebuy")  # Call 5 takes its position
    assert "The buttons just changed" in await harness.click_panel_button(harness.bo, "Call 5")
    assert harness.get_game().seats.find_player(harness.bo.id).pre_action is None


async def test_rebuy_is_in_the_row_only_once_the_player_is_out_of_chips(harness, players):
    await harness.get_session().apply_mutation(lambda game: game.act(harness.ann.id, "raise", 1_000))
    await harness.run_command(harness.ann, "table")
    assert get_panel_labels(harness, harness.ann) == ["More"]
    await play_moves(harness, players, "Call", "Fold")
    while harness.get_game().round:
        await harness.advance_time(0.5)
    assert get_panel_labels(harness, harness.ann) == ["More", "Rebuy"]
    assert "The buttons just changed" in await harness.click_panel_button(harness.ann, "Rebuy")
    await harness.advance_time(1.1)
    assert "You added 1,000" in await harness.click_panel_button(harness.ann, "Rebuy")


def consume_follow_ups(harness, count):
    with harness.env._bot_scope():
        for _ in range(count):
            with get_follow_up_budget(harness.bot).track_request(harness.channel.id):
                pass


async def play_to_second_hand(harness, players):
    await play_moves(harness, players, "Fold", "Fold")
    await harness.advance_time(3)


@pytest.mark.parametrize("cause", ["no budget", "failed follow-up"])
async def test_panel_is_edited_if_a_new_one_cannot_be_sent(harness, players, cause):
    panel_id = harness.get_panel(harness.bo).id
    if cause == "no budget":
        consume_follow_ups(harness, MAX_FOLLOW_UPS - REPLY_RESERVE)
    else:
        harness.inject_fault("POST", "/webhooks/*", 404, 10015)
    await play_to_second_hand(harness, players)
    [panel] = harness.get_panels(harness.bo)
    assert panel.id == panel_id
    assert "Q♠ Q♦" in get_message_text(panel)


async def test_first_panel_is_sent_when_the_budget_recovers(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="holdem", timer=300)
    consume_follow_ups(harness, MAX_FOLLOW_UPS - REPLY_RESERVE)
    await harness.run_command(harness.ann, "deal")
    assert harness.get_panels(harness.bo) == []
    assert not harness.get_dms(harness.bo)[-1].flags.silent
    await harness.advance_time(61)
    assert len(harness.get_panels(harness.bo)) == 1


async def test_my_cards_is_a_first_response_even_without_budget(harness, players):
    consume_follow_ups(harness, MAX_FOLLOW_UPS)
    response = await harness.click_button(harness.bo, "My cards")
    assert "A♠ A♦" in get_message_text(response.result.response)
    assert len(harness.get_panels(harness.bo)) == 1


async def test_dm_is_silent_only_while_the_panel_works(harness, players):
    assert harness.get_dms(harness.cy)[-1].flags.silent
    harness.inject_fault("PATCH", f"/webhooks/*/messages/{harness.get_panel(harness.cy).id}", 404, 10008)
    await play_to_second_hand(harness, players)
    assert harness.get_dms(harness.bo)[-1].flags.silent
    assert not harness.get_dms(harness.cy)[-1].flags.silent


async def test_dm_is_not_silent_in_a_mode_without_panels(harness):
    await harness.start_game(harness.ann, harness.bo)
    assert not harness.get_dms(harness.bo)[-1].flags.silent
