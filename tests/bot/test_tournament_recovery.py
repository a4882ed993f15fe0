"""Scheduled starts and weekly series recover from failures, and members are notified of a cancellation."""

import pytest

from bot.storage import commits
from game.tournament.schedule import ScheduledTournament
from game.tournament.tournament import Tournament
from tests.support.harness import get_message_text
from tests.support.tournaments import get_open_threads, play_to_end, register_members

pytestmark = pytest.mark.usefixtures("rng")
WEEK_SECONDS = 7 * 86_400


async def start_weekly_tournament(harness, moderator):
    await harness.run_command(moderator, "tournament create", name="Friday", start="in 30m", repeat="weekly")
    members = await register_members(harness, 2)
    await harness.advance_time(1_807)
    return members


def get_open_lobby_count(harness):
    return sum("Registration is open" in get_message_text(post) for post in harness.get_public_messages())


@pytest.mark.parametrize("has_cash_table", [True, False])
async def test_last_weeks_thread_is_not_reused(harness, moderator, has_cash_table):
    await play_to_end(harness, await start_weekly_tournament(harness, moderator))
    [old_thread] = harness.get_threads()
    await harness.advance_time(WEEK_SECONDS - 1_500)
    await harness.unarchive_thread(old_thread)
    if has_cash_table:
        await harness.seat_members(harness.ann, harness.bo, channel=old_thread, mode="holdem")
    await register_members(harness, 2)
    await harness.advance_time(1_500)
    _, new_thread = harness.get_threads()
    assert harness.get_session(new_thread).tournament_session is not None


async def test_timer_is_set_again_after_an_unexpected_exception(harness, moderator, monkeypatch, logged_errors):
    await harness.run_command(moderator, "tournament create", start="in 30m")
    await register_members(harness, 2)
    with monkeypatch.context() as patch:
        patch.setattr(ScheduledTournament, "start_if_due", lambda *_: 1 / 0)
        await harness.advance_time(1_830)
    await harness.advance_time(4)
    assert len(get_open_threads(harness)) == 1
    assert "could not take its next step" in logged_errors.pop().getMessage()


async def test_series_keeps_its_channel_while_its_results_fail_to_post(harness, moderator):
    members = await start_weekly_tournament(harness, moderator)
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 503)
    await play_to_end(harness, members)
    assert "Next week's lobby is about to open" in (await harness.run_command(harness.ann, "tournament create")).text
    harness.clear_faults()
    await harness.advance_time(61)
    assert "every week" in harness.get_table_text()


async def test_series_continues_after_an_unexpected_exception_in_its_results(
    harness, moderator, monkeypatch, logged_errors
):
    members = await start_weekly_tournament(harness, moderator)
    monkeypatch.setattr("bot.ui.tournament.build_results_message", lambda *_: 1 / 0)
    await play_to_end(harness, members)
    assert get_open_lobby_count(harness) == 1
    assert "could not be posted" in logged_errors.pop().getMessage()


async def test_creator_is_notified_if_another_lobby_has_the_channel(harness, moderator):
    """Release 0.2.0 could store this state."""
    members = await start_weekly_tournament(harness, moderator)
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 503)
    await play_to_end(harness, members)
    other_tournament = commits.create_unsaved_tournament(
        1 << 60, harness.guild.id, harness.channel.id, ScheduledTournament(Tournament(), harness.ann.id, "Ann")
    )
    commits.commit_tournament(harness.database, other_tournament, lambda *_: None, harness.now, 0)
    harness.clear_faults()
    await harness.restart_bot()
    await harness.advance_time(5)
    [notice] = [
        post for post in harness.get_public_messages() if "has stopped, because another tournament" in post.content
    ]
    assert notice.raw_mentions == [moderator.id]


async def test_creator_gets_a_dm_if_the_channel_of_a_series_is_deleted(harness, moderator):
    await harness.run_command(moderator, "tournament create", name="Friday", start="in 30m", repeat="weekly")
    await harness.dispatch_event("delete_channel", harness.channel.id)
    await harness.advance_time(5)
    [notice] = harness.get_dms(moderator)
    assert "The weekly series Friday" in notice.content


async def test_creator_is_notified_when_a_series_stops_for_lack_of_entrants(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 30m", repeat="weekly")
    await harness.advance_time(3 * WEEK_SECONDS + 1_805)
    assert "nobody entered for four weeks" in harness.get_public_messages()[-1].content
    assert list(harness.bot.tournaments) == []


async def test_announcement_channel_gets_announcement_threads(harness, moderator):
    await harness.dispatch_event("edit_channel", harness.channel.id, {"type": 5})
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/threads", 503)  # simcord cannot create this type
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    assert {request.json["type"] for request in harness.requests if request.path.endswith("/threads")} == {10}


async def test_entrants_are_pinged_when_a_tournament_is_cancelled(harness, moderator):
    await harness.run_command(moderator, "tournament create", name="Friday", start="in 3 days")
    members = await register_members(harness, 3)
    await harness.run_command(moderator, "tournament end")
    notice = harness.get_public_messages()[-1]
    assert notice.content.startswith("Friday is called off.")
    assert notice.raw_mentions == list(members)


async def test_entry_fees_are_refunded_if_the_tournament_ends_before_the_first_deal(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    assert "every entry is refunded" in (await harness.run_command(moderator, "tournament end")).text
    first_member, _ = members.values()
    assert "has not played for chips" in (await harness.run_command(first_member, "stats")).text
