"""A multi-table tournament, through its commands and buttons."""

from tests.support.harness import get_buttons, get_message_text
from tests.support.tournaments import play_to_end, register_members


async def test_tournament_runs_from_registration_to_payouts_and_season_points(harness, moderator, rng):
    await harness.run_command(moderator, "season start")
    await harness.run_command(moderator, "tournament create", name="Friday", start="in 30m", seats=4, timer=300)
    members = await register_members(harness, 9)
    assert "🥇 4,500 · 🥈 2,700 · 🥉 1,800" in harness.get_table_text()
    assert len(harness.get_scheduled_events()) == 1
    await harness.advance_time(20 * 60 + 1)
    assert harness.get_public_messages()[-1].content.count("<@") == 9
    await harness.advance_time(10 * 60)
    assert [thread.name for thread in harness.get_threads()] == [f"Friday · Table {number}" for number in (1, 2, 3)]
    first_thread = harness.get_threads()[0]
    seat_notice = next(
        post for post in harness.get_public_messages(first_thread) if "this is your table" in post.content
    )
    seated_member = members[harness.get_game(first_thread).players[0].id]
    await seated_member.click(seat_notice, custom_id=get_buttons(seat_notice)["Take my seat"])
    await harness.advance_time(6)
    assert "More" in get_buttons(harness.get_panel(seated_member, first_thread))
    assert "You are 1st of 9, with 1,500" in (await harness.run_command(seated_member, "tournament status")).text
    await harness.restart_bot()
    await play_to_end(harness, members)

    assert "Friday · Final table" in [thread.name for thread in harness.get_threads()]
    assert all(harness.is_archived(thread) for thread in harness.get_threads())
    results_message = harness.get_table_message()
    assert "wins the tournament" in get_message_text(results_message)
    assert len(results_message.attachments) == 1
    assert sorted(map(harness.get_balance, members.values()))[-1] == 13_500
    assert sum(map(harness.get_balance, members.values())) == 90_000
    assert harness.get_scheduled_events() == []
    assert list(harness.bot.tournaments) == []
    assert "30" in (await harness.run_command(moderator, "season standings")).text


async def test_eliminated_player_is_notified_and_can_reenter(harness, moderator):
    await harness.run_command(moderator, "tournament create", late=30, reentries=1)
    members = await register_members(harness, 8)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    [thread] = harness.get_threads()
    leaving_member = members[harness.get_game(thread).actor.id]
    await harness.run_command(leaving_member, "leave", thread)
    await harness.advance_time(7 * 45)
    notice = next(
        post for post in harness.get_public_messages(thread) if "You are out, in 8th place so far" in post.content
    )
    await leaving_member.click(notice, custom_id=get_buttons(notice)["Re-enter for 1,000"])
    assert harness.get_balance(leaving_member) == 8_000
    assert harness.get_game(thread).seats.find_player(leaving_member.id).chips == 1_500


async def test_weekly_tournament_with_too_few_entrants_refunds_and_recurs(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 30m", repeat="weekly")
    await harness.click_button(harness.ann, "Register")
    assert "In the tournament in" in (await harness.run_command(harness.ann, "balance")).text
    start = round(harness.env.now().timestamp()) + 1_800
    await harness.advance_time(1_801)
    assert any("fewer than two entrants" in get_message_text(post) for post in harness.get_public_messages())
    assert harness.get_balance(harness.ann) == 10_000
    assert f"<t:{start + 7 * 86_400}:F>" in harness.get_table_text()
    await harness.run_command(moderator, "tournament end")
    assert list(harness.bot.tournaments) == []


async def test_organiser_can_pause_and_end_a_practice_tournament(harness, moderator):
    await harness.run_command(harness.ann, "tournament create", seats=4)
    await harness.click_button(harness.ann, "Register")
    assert "Every entry is refunded" in (await harness.run_command(harness.ann, "addbot", count=5)).text
    assert "Only the organiser, Ann" in (await harness.click_button(harness.bo, "Start")).text
    await harness.click_button(harness.ann, "Start")
    await harness.advance_time(8)
    assert "belongs to a tournament" in (await harness.run_command(moderator, "bombpot", harness.get_threads()[0])).text
    await harness.run_command(harness.ann, "tournament pause")
    state_ids = [harness.get_game(thread).state_id for thread in harness.get_threads()]
    await harness.advance_time(4_000)
    assert [harness.get_game(thread).state_id for thread in harness.get_threads()] == state_ids
    await harness.run_command(harness.ann, "tournament end")
    await harness.advance_time(200)
    assert "led when the tournament ended" in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 10_000


async def test_icm_deal_applies_when_every_player_accepts(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    await harness.run_command(moderator, "tournament deal")
    await harness.advance_time(30)
    assert "1,500  1,000  · P0\n1,500  1,000  · P1" in harness.get_table_text()
    for member in members.values():
        await harness.click_button(member, "Accept the deal")
    assert "agreed to an ICM chop" in harness.get_table_text()


async def test_missing_permission_is_reported_with_the_invite_url_before_any_debit(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    await harness.deny_permissions(create_public_threads=True)
    text = (await harness.click_button(harness.ann, "Register")).text
    assert "Create Public Threads" in text
    assert "oauth2/authorize" in text
    assert harness.get_balance(harness.ann) == 10_000


async def test_lobby_links_to_table_threads_once_they_exist(harness, moderator):
    await harness.run_command(moderator, "tournament create", seats=4)
    await register_members(harness, 5)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(1)
    first_thread, second_thread = harness.get_threads()
    assert f"<#{first_thread.id}>" in harness.get_table_text()
    assert f"<#{second_thread.id}>" in harness.get_table_text()
