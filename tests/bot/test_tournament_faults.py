"""A tournament after deleted channels, corrupt rows, uncertain commits and restarts."""

import pytest

from bot.delivery.connection import GatewayMonitor
from bot.errors import CommitUncertainError
from bot.storage import commits, versioned_rows
from tests.support.harness import get_message_text
from tests.support.tournaments import get_open_threads, register_members


def inject_uncertain_commit(monkeypatch, *, is_stored):
    """Make the next `commit_tournament` raise `CommitUncertainError`, after committing if `is_stored`."""
    commit = commits.commit_tournament

    def commit_uncertainly(*arguments):
        monkeypatch.setattr(commits, "commit_tournament", commit)
        if is_stored:
            commit(*arguments)
        raise CommitUncertainError("The connection was lost during COMMIT.")

    monkeypatch.setattr(commits, "commit_tournament", commit_uncertainly)


async def test_deleted_thread_is_replaced_and_the_hand_continues(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 3)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    [thread] = harness.get_threads()
    await harness.click_button(members[harness.get_game(thread).actor.id], "3×", thread)
    snapshot = harness.get_game(thread).round.get_snapshot()
    await harness.dispatch_event("delete_channel", thread.id)
    await harness.restart_bot()
    [new_thread] = harness.get_threads()
    assert new_thread.id != thread.id
    assert harness.get_game(new_thread).round.get_snapshot() == snapshot
    assert "raises to 60" in harness.get_table_text(new_thread)


async def test_channel_deletion_ends_the_tournament_and_divides_the_prize_pool(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 3)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    await harness.dispatch_event("delete_channel", harness.channel.id)
    await harness.advance_time(5)
    assert sum(map(harness.get_balance, members.values())) == 30_000
    assert list(harness.bot.tournaments) == []
    assert list(harness.bot.tables) == []


async def test_corrupt_tournament_is_quarantined_and_refunded(harness, moderator, logged_errors):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    with harness.database.write_transaction() as connection:
        connection.exec_driver_sql("UPDATE events SET night = '{oops'")
    await harness.restart_bot()
    await harness.advance_time(5)
    assert "set aside" in logged_errors.pop().getMessage()
    assert "record was damaged" in harness.get_table_text()
    assert sum(map(harness.get_balance, members.values())) == 20_000
    assert list(harness.bot.tournaments) == []
    assert list(harness.bot.tables) == []


async def test_stored_start_with_an_uncertain_commit_opens_its_tables(harness, moderator, monkeypatch, logged_errors):
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 2)
    await harness.advance_time(5)
    inject_uncertain_commit(monkeypatch, is_stored=True)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(5)
    assert len(get_open_threads(harness)) == 1
    assert "may not have been stored" in logged_errors.pop().getMessage()


async def test_uncertain_creation_is_not_reported_as_a_duplicate(harness, moderator, monkeypatch, logged_errors):
    inject_uncertain_commit(monkeypatch, is_stored=False)
    assert "has a tournament already" not in (await harness.run_command(moderator, "tournament create")).text
    assert "may not have been stored" in logged_errors.pop().getMessage()


@pytest.mark.parametrize("is_stored", [False, True])
async def test_weekly_successor_with_an_uncertain_commit_is_created_once(harness, moderator, monkeypatch, is_stored):
    await harness.run_command(moderator, "tournament create", start="in 30m", repeat="weekly")
    [original] = harness.bot.tournaments
    create_unsaved_tournament = commits.create_unsaved_tournament

    def create_with_uncertain_commit(*arguments):
        monkeypatch.setattr(commits, "create_unsaved_tournament", create_unsaved_tournament)
        inject_uncertain_commit(monkeypatch, is_stored=is_stored)
        return create_unsaved_tournament(*arguments)

    monkeypatch.setattr(commits, "create_unsaved_tournament", create_with_uncertain_commit)
    await harness.advance_time(1_810)
    assert [runtime.session.id for runtime in harness.bot.tournaments] == [original.session.id + 1]
    assert sum("Registration is open" in get_message_text(post) for post in harness.get_public_messages()) == 1


async def test_rejected_results_message_does_not_stop_a_weekly_series(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 30m", repeat="weekly")
    await register_members(harness, 2)
    await harness.advance_time(1_801)
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 400, 200_000, times=1)
    await harness.run_command(moderator, "tournament end")
    await harness.advance_time(20)
    assert [runtime.session.is_closed for runtime in harness.bot.tournaments] == [False]


async def test_results_are_not_posted_again_after_a_restart(harness, moderator, monkeypatch):
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(7)
    with monkeypatch.context() as patch:  # simulates a stop before the tournament row is deleted
        patch.setattr(versioned_rows, "delete_closed_tournament", lambda *_: None)
        await harness.run_command(moderator, "tournament end")
        await harness.advance_time(3_000)
    assert "1st" in harness.get_table_text()
    request_count = len(harness.requests)
    await harness.restart_bot()
    await harness.advance_time(5)
    assert [
        request
        for request in harness.requests[request_count:]
        if request.method == "POST" and "/channels" in request.path
    ] == []
    assert list(harness.bot.tournaments) == []


async def test_restart_with_an_unresponsive_gateway_deletes_a_finished_tournament(harness, moderator, monkeypatch):
    async def report_unresponsive(*_):
        return False

    await harness.run_command(moderator, "tournament create")
    with monkeypatch.context() as patch:
        patch.setattr(versioned_rows, "delete_closed_tournament", lambda *_: None)
        await harness.run_command(moderator, "tournament end")
    monkeypatch.setattr(GatewayMonitor, "is_gateway_responsive", report_unresponsive)
    await harness.restart_bot()
    await harness.advance_time(5)
    assert list(harness.bot.tournaments) == []
