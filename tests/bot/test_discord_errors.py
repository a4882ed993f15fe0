"""Error responses from Discord, and uncertain commits."""

import pytest

from bot.errors import CommitUncertainError
from bot.storage import commits
from tests.support.harness import get_message_text


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [(403, 50001, "View Channel"), (403, 50013, "Send Messages, Embed"), (400, 200000, "code 200000")],
)
async def test_rejected_first_post_closes_the_table_and_reports_the_cause(harness, status, code, cause):
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", status, code)
    reply_text = (await harness.run_command(harness.ann, "newgame", mode="holdem")).text
    assert cause in reply_text
    assert "is open" not in reply_text
    assert harness.get_game() is None
    assert harness.get_balance(harness.ann) == 10_000


async def test_post_failure_explains_a_private_thread_and_a_missing_invite(harness, monkeypatch):
    thread = harness.create_thread(is_private=True)
    harness.inject_fault("POST", "/channels/*/messages", 403, 50001)
    assert "cannot see this private thread" in (await harness.run_command(harness.ann, "newgame", thread)).text
    monkeypatch.setattr(harness.bot, "get_guild", lambda guild_id: None)
    assert "added to this server without me" in (await harness.run_command(harness.ann, "newgame")).text


async def test_transient_first_post_failure_is_reported_and_retried(harness):
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 503, times=1)
    assert "it will appear here" in (await harness.run_command(harness.ann, "newgame")).text
    await harness.advance_time(1)
    assert "Lobby" in harness.get_table_text()


@pytest.mark.parametrize("status", [403, 408])
async def test_error_without_a_code_is_retried(harness, status):
    await harness.start_game(harness.ann, harness.bo)
    await harness.advance_time(5)
    harness.inject_fault("PATCH", "*", status, times=1)
    await harness.advance_time(2)
    assert "Deal again" in harness.get_button_labels()


async def test_70_minutes_of_failing_requests_do_not_end_a_tournament(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="tournament", timer=300)
    harness.inject_fault("*", f"/channels/{harness.channel.id}/*", 503)
    await harness.run_command(harness.ann, "deal")
    await harness.advance_time(70 * 60)
    harness.clear_faults()
    await harness.advance_time(65)
    assert "Ann to act" in harness.get_table_text()
    assert "closes" not in harness.get_table_text()
    assert "level 1" in harness.get_table_text()


async def test_a_message_over_an_hour_old_is_replaced_and_not_edited(harness):
    await harness.seat_members(harness.ann)
    await harness.advance_time(3_000)
    await harness.run_command(harness.bo, "join")
    await harness.advance_time(700)
    request_count = len(harness.requests)
    await harness.run_command(harness.cy, "join")
    assert [request.method for request in harness.get_counted_requests(request_count)] == ["POST", "DELETE"]
    assert ["Cy" in get_message_text(post) for post in harness.get_public_messages()] == [True]


async def test_a_dm_channel_is_opened_once_for_every_table(harness):
    await harness.start_game(harness.ann, harness.bo)
    await harness.restart_bot()
    await harness.start_game(harness.ann, harness.bo, channel=harness.create_thread())
    assert sum(request.path == "/users/@me/channels" for request in harness.requests) == 2
    assert len(harness.get_dms(harness.bo)) == 2


async def test_spam_flag_is_reported_and_blocks_new_dm_channels(harness, caplog):
    harness.inject_fault("POST", "/users/@me/channels", 403, 20026)
    await harness.start_game(harness.ann, harness.bo)
    attempt_count = sum(request.path == "/users/@me/channels" for request in harness.requests)
    thread = harness.create_thread()
    await harness.start_game(harness.cy, harness.ann, channel=thread)
    await harness.advance_time(6)
    await harness.click_button(harness.ann, "Deal again")
    assert sum(request.path == "/users/@me/channels" for request in harness.requests) == attempt_count
    for channel, member in ((harness.channel, harness.bo), (thread, harness.cy)):
        assert sum("cannot DM" in message.content for message in channel.history(viewer=member)) == 1
    assert caplog.text.count("flagged this bot for DM spam") == 1


async def test_newgame_with_an_uncertain_commit_is_recovered(harness, logged_errors, monkeypatch):
    original = commits.commit_table

    def commit_then_fail(*arguments, **options):
        monkeypatch.setattr(commits, "commit_table", original)
        original(*arguments, **options)
        raise CommitUncertainError("the connection broke")

    monkeypatch.setattr(commits, "commit_table", commit_then_fail)
    assert "check /table" in (await harness.run_command(harness.ann, "newgame", mode="holdem")).text
    assert "may not have been stored" in logged_errors.pop().getMessage()
    await harness.run_command(harness.ann, "leave")
    assert harness.get_balance(harness.ann) == 10_000


async def test_channel_marked_unavailable_during_a_failing_request_closes_the_table(harness, monkeypatch):
    await harness.seat_members(harness.ann, mode="holdem")
    [table] = harness.bot.tables
    original = table.delivery.messages.refresh

    async def mark_unavailable_then_refresh():
        table.delivery.mark_channel_unavailable()
        await original()

    monkeypatch.setattr(table.delivery.messages, "refresh", mark_unavailable_then_refresh)
    harness.inject_fault("PATCH", "*", 400, 50035)
    await harness.run_command(harness.bo, "join")
    assert harness.get_game() is None
    assert harness.get_balance(harness.ann) == 10_000
