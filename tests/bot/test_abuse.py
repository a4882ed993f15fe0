"""No member gains by ending, pausing, repricing or flooding games."""

import pytest

from bot.runtime import table_manager, tournament_manager
from tests.support.harness import get_buttons, get_message_text
from tests.support.tournaments import get_open_threads, play_hand, register_members

pytestmark = pytest.mark.usefixtures("moderator")


def create_channels(harness, count):
    return [harness.guild.create_text_channel(f"room{number}") for number in range(count)]


async def test_successor_host_cannot_end_a_sit_and_go(harness):
    fourth_member = harness.create_member("Di")
    await harness.start_game(harness.ann, harness.bo, harness.cy, fourth_member, mode="tournament")
    await harness.run_command(harness.ann, "leave")
    assert harness.get_game().seats.host_id == harness.bo.id
    await harness.restart_bot()
    assert "Only the organiser, Ann" in (await harness.run_command(harness.bo, "endgame")).text
    assert harness.get_game().close_reason is None
    assert "closes after this hand" in (await harness.run_command(harness.ann, "endgame")).text


async def test_creator_who_loses_the_organisers_role_loses_control_of_the_series(harness, moderator):
    role = harness.guild.create_role("Organisers")
    organiser = harness.guild.add_member(harness.env.create_user("organiser"), roles=[role])
    await harness.run_command(moderator, "setup set", organisers=role)
    await harness.run_command(organiser, "tournament create", start="in 30m", repeat="weekly")
    await harness.dispatch_event("remove_member_role", harness.guild.id, organiser.id, role.id)
    for command in ("tournament end", "tournament pause", "tournament deal", "addbot"):
        assert "or the organisers' role" in (await harness.run_command(organiser, command)).text
    assert "or the organisers' role" in (await harness.click_button(organiser, "Start")).text
    assert "Registration is open" in harness.get_table_text()


@pytest.mark.parametrize("mode", ["holdem", "tournament"])
@pytest.mark.parametrize("is_lifted_by_host", [False, True])
async def test_host_facing_an_all_in_cannot_pause_indefinitely(harness, moderator, mode, is_lifted_by_host):
    await harness.start_game(moderator, harness.bo, mode=mode, timer=300)
    await harness.click_button(moderator, "Call")
    await harness.click_button(harness.bo, "All-in")
    await harness.run_command(moderator, "pause")
    await harness.advance_time(14 * 60 if is_lifted_by_host else 15 * 60)
    await harness.run_command(moderator if is_lifted_by_host else harness.bo, "pause")
    for _ in range(11):
        assert "you can pause again in" in (await harness.run_command(moderator, "pause")).text
        await harness.advance_time(30)
    await harness.advance_time(1)
    assert any("🏆" in get_message_text(table) for table in harness.get_table_messages())


async def test_player_can_lift_a_long_pause_of_a_members_tournament(harness):
    await harness.run_command(harness.ann, "tournament create")
    for member in (harness.ann, harness.bo):
        await harness.click_button(member, "Register")
    await harness.click_button(harness.ann, "Start")
    await harness.advance_time(7)
    await harness.run_command(harness.ann, "tournament pause")
    assert "Only the organiser, Ann" in (await harness.run_command(harness.bo, "tournament pause")).text
    await harness.advance_time(15 * 60)
    assert "Only the organiser, Ann" in (await harness.run_command(harness.cy, "tournament pause")).text
    assert "has resumed" in (await harness.run_command(harness.bo, "tournament pause")).text
    assert harness.get_public_messages()[-1].raw_mentions == [harness.ann.id, harness.bo.id]
    assert "you can pause again in 10 minutes" in (await harness.run_command(harness.ann, "tournament pause")).text
    await harness.advance_time(600)
    assert "Paused" in (await harness.run_command(harness.ann, "tournament pause")).text
    await harness.advance_time(3_600 + 120)
    assert list(harness.bot.tournaments) == []


async def test_pause_of_twelve_hours_ends_the_hand_and_the_tournament(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(7)
    await harness.run_command(moderator, "tournament pause")
    await harness.advance_time(12 * 3_600 + 120)
    assert sum(map(harness.get_balance, members.values())) == 20_000


async def test_eliminated_organiser_who_ends_the_tournament_does_not_lead_the_season(harness, moderator, rng):
    await harness.run_command(moderator, "season start")
    await harness.run_command(moderator, "tournament create")
    await harness.click_button(moderator, "Register")
    members = await register_members(harness, 7) | {moderator.id: moderator}
    await harness.click_button(moderator, "Start")
    for _ in range(2):
        await harness.advance_time(7)
        [thread] = get_open_threads(harness)
        await play_hand(harness, members, thread, all_in_count=0)
    await harness.run_command(moderator, "leave", thread)
    await harness.run_command(moderator, "tournament end")
    standings = (await harness.run_command(moderator, "season standings")).text
    assert "8th Mod 10 points" in standings
    assert " win" not in standings


async def test_stale_join_button_requires_confirmation_of_new_stakes(harness):
    await harness.seat_members(harness.ann, mode="holdem")
    stale_message = harness.get_table_message()
    await harness.run_command(harness.ann, "stakes", blinds="50/100")
    confirmation = await harness.click_stale_button(harness.bo, stale_message, "Join")
    assert "50/100" in confirmation.text
    assert confirmation.is_private
    assert harness.get_balance(harness.bo) == 10_000
    [message] = confirmation.messages
    await harness.bo.click(message, custom_id=get_buttons(message.message)["Join for 10,000"])
    assert harness.get_game().seats.find_player(harness.bo.id).chips == 10_000


async def test_stale_rebuy_button_does_not_debit_the_new_buy_in(harness, stack_deck):
    stack_deck("2c7d AsAd KhQd9c5s3h")
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    await harness.click_button(harness.ann, "All-in")
    await harness.click_button(harness.bo, "Call")
    await harness.advance_time(10)
    stale_message = harness.get_table_message()
    await harness.run_command(harness.ann, "stakes", blinds="40/80")
    assert "accept them before you rebuy" in (await harness.click_stale_button(harness.bo, stale_message, "Rebuy")).text
    assert harness.get_balance(harness.bo) == 9_000


async def test_stale_join_button_requires_confirmation_of_a_new_mode(harness):
    await harness.seat_members(harness.ann)
    stale_message = harness.get_table_message()
    [menu] = (await harness.click_button(harness.ann, "Change game")).messages
    await harness.ann.click(menu, custom_id=get_buttons(menu.message)["Tournament"])
    assert "The buy-in is 1,000" in (await harness.click_stale_button(harness.bo, stale_message, "Join")).text
    assert harness.get_balance(harness.bo) == 10_000
    await harness.click_button(harness.bo, "Join")
    assert harness.get_balance(harness.bo) == 9_000


async def test_join_button_requires_confirmation_to_restore_a_larger_stack(harness):
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    await harness.click_button(harness.ann, "Fold")
    await harness.run_command(harness.bo, "leave")
    assert "The buy-in is 1,005" in (await harness.click_button(harness.bo, "Join for 1,000")).text
    assert not harness.get_game().seats.is_seated(harness.bo.id)


@pytest.mark.parametrize(
    ("command", "module", "member_limit"), [("newgame", table_manager, 3), ("tournament create", tournament_manager, 2)]
)
async def test_creation_limits_apply_to_members_but_not_to_organisers(
    harness, moderator, monkeypatch, command, module, member_limit
):
    monkeypatch.setattr(module, "_CREATION_LIMIT", module._CREATION_LIMIT._replace(guild_limit=member_limit + 1))
    *channels, second_channel = create_channels(harness, member_limit + 1)
    for channel in channels:
        await harness.run_command(harness.ann, command, channel)
    assert "the most that a member can" in (await harness.run_command(harness.ann, command)).text
    await harness.run_command(harness.bo, command, second_channel)
    assert "the most it can" in (await harness.run_command(harness.cy, command)).text
    await harness.run_command(moderator, command)
    assert len(harness.get_table_messages()) == 1


async def test_lobby_that_nobody_starts_expires_after_a_day(harness):
    await harness.run_command(harness.ann, "tournament create")
    await harness.click_button(harness.bo, "Register")
    await harness.advance_time(86_390)
    assert harness.get_balance(harness.bo) == 9_000
    await harness.advance_time(20)
    assert "Nobody started it within a day" in harness.get_public_messages()[-1].content
    assert harness.get_balance(harness.bo) == 10_000


async def test_only_an_organisers_tournament_gets_a_scheduled_event(harness, moderator):
    await harness.run_command(harness.ann, "tournament create", name="FREE NITRO discord.gg/x", start="in 30m")
    assert harness.get_scheduled_events() == []
    await harness.run_command(moderator, "tournament create", *create_channels(harness, 1), start="in 30m")
    assert len(harness.get_scheduled_events()) == 1
