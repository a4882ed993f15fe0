"""A hold'em cash game, played with buttons."""

import pytest

from tests.support.harness import get_message_text
from tests.support.table_actions import start_three_handed_holdem


@pytest.fixture
async def players(harness, stack_deck):
    return await start_three_handed_holdem(harness, stack_deck)


async def test_three_way_all_in_awards_a_side_pot_and_allows_rebuys(harness, players):
    ann, bo, cy = players
    await harness.submit_modal(ann, await harness.click_button(ann, "Raise to…"), "30bb")
    for member, label in ((bo, "Fold"), (cy, "Call 290")):
        await harness.click_button(member, label)
    await harness.fold_hand(cy)
    await harness.advance_time(6)  # Ann 1,305, Bo 995, Cy 700; now Cy has the aces and Ann the kings

    for member, label in ((bo, "All-in 995"), (cy, "Call 695 (all-in)"), (ann, "Call 985")):
        await harness.click_button(member, label)
    assert "Cy: A♠ A♦ · 68% to win · all-in" in harness.get_table_text()
    assert "Main pot: 2,100 · Side pot: 590" in harness.get_table_text()
    await harness.advance_time(6)
    assert "🏆 Cy wins 2,100 with a pair of Aces; Ann wins 590 with a pair of Kings" in harness.get_table_text()
    assert "Main pot of 2,100 to Cy\nSide pot of 590 to Ann" in harness.get_table_text()

    assert "You added 1,000" in (await harness.click_button(bo, "Rebuy")).text
    assert "enter 1 to 100" in (await harness.run_command(ann, "rebuy", amount="1k")).text
    assert "have 950" in (await harness.run_command(ann, "rebuy", amount="5bb")).text
    await harness.run_command(ann, "endgame")
    assert "\nCy  1,000 2,100 +1,100\n" in harness.get_table_text()
    assert "\nBo  2,000 1,000 −1,000\n" in harness.get_table_text()
    assert [harness.get_balance(member) for member in players] == [9_900, 9_000, 11_100]


async def test_table_shows_moves_actor_and_countdown(harness, players):
    await harness.submit_modal(harness.ann, await harness.click_button(harness.ann, "Raise to…"), "pot")
    deadline = round(harness.env.now().timestamp() + 45)
    assert f"Ann raises to 35\nBo to act · <t:{deadline}:R>" in harness.get_table_text()
    assert harness.get_button_labels() == [
        "Fold",
        "Call 30",
        "My cards",
        "2.5× · 87",
        "3× · 105",
        "Raise to…",
    ]
    assert "A♠ A♦ Pair of Aces" in (await harness.click_button(harness.bo, "My cards")).text


async def test_move_makes_one_request_apart_from_panel_edits(harness, players):
    request_count = len(harness.requests)
    await harness.click_button(harness.ann, "Call")
    [request] = [
        request for request in harness.requests[request_count:] if "/webhooks/" not in request.path
    ]  # not panel edits
    assert request.path.endswith("/callback")
    assert request.json["type"] == 7


async def test_hand_makes_one_dm_per_player_and_one_post(harness, players):
    ann, bo, cy = players
    for member in (ann, bo):
        await harness.click_button(member, "Fold")
    request_count = len(harness.requests)
    await harness.advance_time(6)
    for member, label in ((bo, "All-in"), (cy, "Call"), (ann, "Fold")):
        await harness.click_button(member, label)
    await harness.advance_time(6)
    assert "🏆" in harness.get_table_text()
    assert [request.method for request in harness.get_counted_requests(request_count)] == ["POST"] * 4


async def test_out_of_turn_repeated_and_stale_clicks_change_nothing(harness, players):
    ann, bo, _ = players
    stale_message = harness.get_table_message()
    modal = await harness.click_button(ann, "Raise to…")
    assert "From 20 to 1,000" in str(modal.result.modal)
    responses = [await harness.click_button(bo, "Call"), await harness.click_button(bo, "Raise to…")]
    await harness.click_button(ann, "Call")
    stored_state = harness.read_stored_state()
    responses += [
        await harness.click_stale_button(ann, stale_message, "Call 10"),
        await harness.click_stale_button(bo, stale_message, "3× · 30"),
    ]
    responses.append(await harness.submit_modal(ann, modal, "50"))
    assert [response.text[:14] for response in responses] == ["It is not your"] * 2 + ["The table had "] * 3
    assert all(response.is_private for response in responses)
    assert harness.read_stored_state() == stored_state


async def test_invalid_amount_reports_the_range_and_a_modal_survives_a_restart(harness, players):
    for text in ("15", "1.000", "plenty"):
        response = await harness.submit_modal(harness.ann, await harness.click_button(harness.ann, "Raise to…"), text)
        assert response.is_private
        assert "enter 20 to 1,000" in response.text
    modal = await harness.click_button(harness.ann, "Raise to…")
    await harness.restart_bot()
    await harness.submit_modal(harness.ann, modal, "0.25k")
    assert "Ann raises to 250" in harness.get_table_text()


async def test_turn_sends_one_reminder_at_half_time_then_times_out(harness, players):
    await harness.advance_time(22)
    assert len(harness.get_public_messages()) == 1
    await harness.advance_time(22)
    _, reminder = harness.get_public_messages()
    assert reminder.content.startswith(
        f"<@{harness.ann.id}> it is [your turn](<{harness.get_table_message().jump_url}>)"
    )
    assert harness.requests[-1].json["allowed_mentions"] == {"users": [harness.ann.id], "parse": []}
    await harness.advance_time(1)
    assert "Ann folds\nBo to act" in harness.get_table_text()
    assert len(harness.get_public_messages()) == 1


async def test_two_timeouts_mark_a_player_away_and_dealing_stops(harness):
    await harness.start_game(harness.ann, harness.bo, mode="holdem", timer=10)
    await harness.advance_time(300)
    hand_count = harness.get_game().round_number
    assert hand_count == 3
    assert "Ann: 1,000 · away" in harness.get_table_text().replace("995", "1,000")
    await harness.click_button(harness.ann, "I'm back")
    await harness.advance_time(6)
    assert harness.get_game().round_number == hand_count + 1


async def test_kick_takes_effect_when_the_hand_ends(harness, players):
    response = await harness.run_command(harness.ann, "kick", member=harness.cy)
    assert response.text == "Ann removes Cy from the table after this hand."
    assert not response.is_private
    await harness.click_button(harness.ann, "Fold")
    await harness.click_button(harness.bo, "Fold")
    assert "🏆 Cy wins 10 uncontested" in harness.get_table_text()
    assert harness.get_balance(harness.cy) == 10_005


async def test_pause_stops_the_turn_timer(harness, players):
    await harness.run_command(harness.ann, "pause")
    await harness.advance_time(600)
    assert "Paused" in harness.get_table_text()
    await harness.run_command(harness.ann, "pause")
    await harness.advance_time(44)
    assert "Ann to act" in harness.get_table_text()


async def test_endgame_waits_for_the_hand_to_finish(harness, players):
    ann, bo, cy = players
    await harness.click_button(ann, "All-in")
    await harness.click_button(bo, "Call")
    await harness.run_command(ann, "endgame")
    await harness.click_button(cy, "Fold")
    await harness.advance_time(6)
    result, ledger = map(get_message_text, harness.get_public_messages())
    assert "🏆 Bo wins 2,010" in result
    assert "\nAnn 1,000     0 −1,000\n" in ledger


async def test_balance_daily_and_grant_commands_report_and_change_the_bankroll(harness):
    ann = harness.ann
    manager = harness.create_member("Mod", is_manager=True)
    await harness.seat_members(ann, mode="holdem")
    response = await harness.run_command(ann, "balance")
    assert response.is_private
    assert response.text == f"Bankroll: 9,000\nAt the table in <#{harness.channel.id}>: 1,000\nIn all: 10,000"
    assert "once you are below 2,000" in (await harness.run_command(ann, "daily")).text

    assert "has 9,000; take at most" in (await harness.run_command(manager, "grant", member=ann, amount="-10k")).text
    assert "too large" in (await harness.run_command(manager, "grant", member=ann, amount="2,000,000,000")).text
    response = await harness.run_command(manager, "grant", member=ann, amount="-8.9k")
    assert response.text == "Mod took 8,900 chips from Ann."
    assert not response.is_private
    assert "You got 900 chips" in (await harness.run_command(ann, "daily")).text
    await harness.run_command(manager, "grant", member=ann, amount="-500")
    assert "today's top-up" in (await harness.run_command(ann, "daily")).text
    await harness.advance_time(24 * 3_600)
    assert "You got 500 chips" in (await harness.run_command(ann, "daily")).text
    assert harness.get_balance(ann) == 2_000
