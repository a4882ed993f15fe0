"""The /setup commands: guild settings, the reset and the channel check."""

import discord
import pytest

from bot.delivery.diagnostics import PERMISSION_NAMES
from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.storage.guild_settings import GuildSettings
from tests.support.harness import get_buttons, get_message_text


@pytest.fixture
async def manager(harness):
    await harness.allow_permissions(**{name: True for name, is_set in INVITE_PERMISSIONS if is_set}, manage_events=True)
    return harness.create_member("Mo", is_manager=True)


def assert_table_options(harness, *, mode, big_blind, buy_in, turn_seconds):
    game = harness.get_game()
    assert game.mode.name == mode
    assert game.game_format.big_blind == big_blind
    assert game.game_format.buy_in == buy_in
    assert game.timing.turn_seconds == turn_seconds


async def test_every_setting_is_shown_and_invalid_values_change_nothing(harness, manager):
    settings_text = (await harness.run_command(manager, "setup show")).text
    assert [name for name in GuildSettings._fields if f"`{name}`" not in settings_text] == []
    assert "Integrations" in settings_text
    assert "⚠️" not in settings_text
    for invalid_options in ({"blinds": "10/5"}, {"bankroll": "99"}, {"daily": "-1"}, {"daily": "5", "reset": "daily"}):
        assert "`mode`" not in (await harness.run_command(manager, "setup set", timer=20, **invalid_options)).text
    assert "45 seconds" in (await harness.run_command(manager, "setup show")).text
    assert "seat costs 1,000" in (await harness.run_command(manager, "setup set", bankroll="999")).text
    harness.allow_command_for_everyone("setup")
    for command in ("show", "set", "reset", "check"):
        assert "Only someone with Manage Server" in (await harness.run_command(harness.ann, f"setup {command}")).text


async def test_new_tables_use_guild_defaults_unless_overridden(harness, manager):
    await harness.run_command(manager, "setup set", mode="omaha", blinds="50", timer=20)
    await harness.seat_members(harness.ann)
    assert_table_options(harness, mode="omaha", big_blind=50, buy_in=5_000, turn_seconds=20)
    await harness.run_command(harness.ann, "endgame")
    await harness.seat_members(harness.ann, mode="holdem", blinds="1/2", timer=60)
    assert_table_options(harness, mode="holdem", big_blind=2, buy_in=200, turn_seconds=60)
    await harness.run_command(harness.ann, "endgame")
    await harness.seat_members(harness.ann, mode="showdown")
    menu = await harness.click_button(harness.ann, "Change game")
    await harness.click_stale_button(harness.ann, menu.messages[0].message, "No-limit hold'em")
    assert_table_options(harness, mode="holdem", big_blind=50, buy_in=5_000, turn_seconds=20)
    await harness.run_command(harness.ann, "endgame")
    await harness.run_command(manager, "tournament create")
    assert harness.bot.tournaments.find_by_channel(harness.channel.id).session.tournament.config.turn_seconds == 20


async def test_bankroll_and_daily_settings_take_effect(harness, manager):
    await harness.run_command(manager, "grant", member=harness.bo, amount="1")
    await harness.run_command(manager, "setup set", bankroll="1500", daily="3k")
    assert (await harness.run_command(harness.ann, "balance")).text == (
        "Bankroll: 1,500\n/daily tops you up to 3,000, once a day."
    )
    await harness.seat_members(harness.ann, mode="holdem")
    assert harness.get_balance(harness.ann) == 500
    assert harness.get_balance(harness.bo) == 10_001
    assert "1,500 chips, which makes 3,000" in (await harness.run_command(harness.ann, "daily")).text
    await harness.run_command(manager, "setup set", daily="0")
    assert "no daily top-up" in (await harness.run_command(harness.cy, "daily")).text
    assert "/daily" not in (await harness.run_command(harness.cy, "balance")).text


async def test_dm_default_applies_to_open_tables_unless_the_member_overrides_it(harness, manager):
    await harness.run_command(harness.bo, "prefs", dms=True)
    await harness.run_command(harness.ann, "prefs", ping="now")
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    for member in (harness.ann, harness.bo):
        await harness.click_panel_button(member, "More")
    assert "Stop DMs" in get_buttons(harness.get_panel(harness.ann))
    await harness.run_command(manager, "setup set", dms=False)
    assert "Stop DMs" not in get_buttons(harness.get_panel(harness.ann))
    assert "Stop DMs" in get_buttons(harness.get_panel(harness.bo))
    await harness.click_button(harness.ann, "Fold")
    await harness.advance_time(7)
    assert len(harness.get_dms(harness.ann)) == 1
    assert len(harness.get_dms(harness.bo)) == 2
    assert "You get no DMs" in (await harness.run_command(harness.cy, "prefs")).text
    assert "My cards will show" in (await harness.run_command(harness.cy, "join")).text


async def request_reset(harness, manager):
    return (await harness.run_command(manager, "setup reset")).messages[0].message


async def confirm_reset(harness, member, prompt):
    return (await harness.click_stale_button(member, prompt, "Reset everyone")).text


async def test_reset_is_blocked_by_escrow_and_applies_once(harness, manager):
    first_prompt, second_prompt = await request_reset(harness, manager), await request_reset(harness, manager)
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    await harness.click_button(harness.ann, "Fold")
    for text in (
        await confirm_reset(harness, manager, first_prompt),
        get_message_text(await request_reset(harness, manager)),
    ):
        assert f"in play in <#{harness.channel.id}>" in text
    await harness.run_command(harness.ann, "endgame")
    assert "Bo" in (await harness.run_command(harness.ann, "leaderboard")).text
    assert "Manage Server" in await confirm_reset(harness, harness.ann, first_prompt)
    assert harness.get_balance(harness.ann) == 9_995

    await harness.restart_bot()
    await confirm_reset(harness, manager, first_prompt)
    assert "Mo reset this server: every bankroll is 10,000" in get_message_text(harness.get_public_messages()[-1])
    [updated_prompt] = [message for message in harness.channel.history(viewer=manager) if message.id == first_prompt.id]
    assert updated_prompt.content == "The reset is done."
    assert get_buttons(updated_prompt) == {}
    assert harness.get_balance(harness.ann) == 10_000
    assert harness.get_balance(harness.bo) == 10_000
    assert "Nobody has played poker" in (await harness.run_command(harness.ann, "leaderboard")).text
    await harness.run_command(manager, "grant", member=harness.bo, amount="7")
    for prompt in (first_prompt, second_prompt):
        assert "out of date" in await confirm_reset(harness, manager, prompt)
    assert harness.get_balance(harness.bo) == 10_007


async def test_reset_is_refused_if_stale_or_a_tournament_or_season_is_open(harness, manager):
    await harness.run_command(manager, "grant", member=harness.bo, amount="7")
    prompt = await request_reset(harness, manager)
    await harness.advance_time(301)
    assert "out of date" in await confirm_reset(harness, manager, prompt)
    prompt = await request_reset(harness, manager)
    await harness.run_command(manager, "season start")
    assert "/season end first" in await confirm_reset(harness, manager, prompt)
    await harness.run_command(manager, "season end")
    await harness.run_command(manager, "tournament create")
    await harness.click_button(harness.ann, "Register")
    assert "in play" in await confirm_reset(harness, manager, prompt)
    await harness.run_command(manager, "setup set", bankroll="5k")
    assert "out of date" in await confirm_reset(harness, manager, prompt)
    assert harness.get_balance(harness.bo) == 10_007


async def test_setup_check_reports_failures_and_skips_in_a_thread(harness, manager):
    assert discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True)) == INVITE_PERMISSIONS
    thread = harness.create_thread()
    harness.close_dms(manager)
    harness.inject_fault("POST", f"/channels/{thread.id}/messages", 403, 400001)
    harness.inject_fault("DELETE", "/webhooks/*", 503)
    report = (await harness.run_command(manager, "setup check", thread)).text
    for line in (
        "FAIL  Post with a picture: Discord has limited this server's uploads",
        "FAIL  Silent DM: Your DMs are closed",
        "SKIP  Thread: Tournaments need a text channel",
        "SKIP  Avatar",
        "FAIL  Deleting the follow-up: Discord is busy",
    ):
        assert line in report
