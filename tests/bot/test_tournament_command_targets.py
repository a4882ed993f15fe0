"""/pause and /endgame, and their /tournament equivalents, act on the game in their channel."""

import pytest

from tests.support.harness import get_buttons
from tests.support.tournaments import register_members


@pytest.fixture
async def runtime(harness, moderator):
    """A running tournament with one table."""
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 3)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    [runtime] = harness.bot.tournaments
    return runtime


@pytest.mark.parametrize("is_in_thread", [False, True])
async def test_pause_pauses_a_tournament_for_its_organiser_only(harness, moderator, runtime, is_in_thread):
    channel = harness.get_threads()[0] if is_in_thread else harness.channel
    assert "Only someone with Manage Server" in (await harness.run_command(harness.ann, "pause", channel)).text
    await harness.run_command(moderator, "pause", channel)
    assert runtime.session.tournament.clock.is_paused
    await harness.run_command(moderator, "tournament pause", channel)
    assert not runtime.session.tournament.clock.is_paused


@pytest.mark.parametrize("is_in_thread", [False, True])
async def test_endgame_ends_a_tournament_once_its_organiser_confirms(harness, moderator, runtime, is_in_thread):
    channel = harness.get_threads()[0] if is_in_thread else harness.channel
    assert "Only someone with Manage Server" in (await harness.run_command(harness.ann, "endgame", channel)).text
    prompt = (await harness.run_command(moderator, "endgame", channel)).messages[0].message
    await harness.click_custom_id(harness.ann, prompt, get_buttons(prompt)["Confirm"], channel)
    assert runtime.session.tournament.end_reason is None
    await harness.click_custom_id(moderator, prompt, get_buttons(prompt)["Confirm"], channel)
    assert runtime.session.tournament.end_reason is not None


async def test_endgame_in_a_weekly_lobby_warns_that_the_series_stops(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 2d", repeat="weekly")
    assert "stop the weekly series?" in (await harness.run_command(moderator, "endgame")).text


@pytest.mark.parametrize("mode", ["tournament", "holdem"])
async def test_tournament_commands_act_on_a_standalone_table_for_its_host_only(harness, mode):
    await harness.start_game(harness.ann, harness.bo, mode=mode)
    for command in ("tournament pause", "tournament end"):
        assert "Only the" in (await harness.run_command(harness.bo, command)).text
    await harness.run_command(harness.ann, "tournament pause")
    assert harness.get_game().timing.is_paused
    await harness.run_command(harness.ann, "tournament end")
    assert harness.get_game().close_reason is not None


async def test_tournament_end_at_a_cash_table_redirects_to_a_tournament_elsewhere(harness, moderator, runtime):
    cash_channel = harness.guild.create_text_channel("cash")
    await harness.seat_members(harness.ann, harness.bo, channel=cash_channel, mode="holdem")
    assert "try there" in (await harness.run_command(moderator, "tournament end", cash_channel)).text
    assert harness.get_game(cash_channel) is not None


@pytest.mark.parametrize("mode", ["tournament", "holdem"])
async def test_each_command_keeps_its_target_in_a_channel_with_both(harness, moderator, runtime, mode):
    await harness.start_game(harness.ann, harness.bo, mode=mode)
    await harness.run_command(moderator, "pause")
    assert harness.get_game().timing.is_paused
    assert not runtime.session.tournament.clock.is_paused
    await harness.run_command(moderator, "tournament pause")
    assert runtime.session.tournament.clock.is_paused
    await harness.run_command(moderator, "tournament end")
    assert runtime.session.tournament.end_reason is not None
    assert harness.get_game().close_reason is None
    await harness.run_command(moderator, "endgame")
    assert harness.get_game().close_reason is not None


async def test_tournament_pause_prefers_a_sit_and_go_to_a_lobby_that_has_not_started(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    await harness.start_game(harness.ann, harness.bo, mode="tournament")
    await harness.run_command(harness.ann, "tournament pause")
    assert harness.get_game().timing.is_paused


async def test_confirmation_of_a_refund_does_not_end_a_tournament_that_has_started(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 3)
    prompt = (await harness.run_command(moderator, "endgame")).messages[0].message
    assert "refund every entry" in prompt.content
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    response = await harness.click_stale_button(moderator, prompt, "Confirm")
    [runtime] = harness.bot.tournaments
    assert runtime.session.tournament.end_reason is None
    assert "use /endgame again" in response.text
