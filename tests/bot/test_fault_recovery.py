"""Recovery from restarts, Discord errors and database failures."""

import pkgutil
import sqlite3
import threading

import pytest
from sqlalchemy import event

from bot.concurrency import run_in_worker
from bot.storage import commits, ledger
from bot.ui.table_view import build_table_view
from game import PokerGame
from tests.support.harness import get_message_text

PAIRS_DECK = "8c9h QcAc 8d9sTh4dQh"


def execute_sql(harness, statement):
    with harness.database.write_transaction() as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


@pytest.fixture
async def raised_hand(harness, stack_deck):
    """A heads-up hand in which Ann has raised and Bo is to act."""
    stack_deck("AsAd KsKd 2c7d9h3sJc", "AsAd KsKd 2c7d9h3sJc")
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    await harness.click_button(harness.ann, "3×")


def assert_closed_and_refunded(harness, ann_balance=9_990, bo_balance=10_010):
    """The default balances are those of `raised_hand` checked down: Bo wins the amount he has matched."""
    assert harness.get_game() is None
    assert harness.read_stored_state()[0] == []
    assert harness.get_balance(harness.ann) == ann_balance
    assert harness.get_balance(harness.bo) == bo_balance


async def test_round_resumes_with_the_same_cards_and_no_duplicate_dm(harness, stack_deck):
    stack_deck(PAIRS_DECK)
    await harness.start_game(harness.ann, harness.bo)
    await harness.advance_time(3)
    await harness.restart_bot()
    await harness.advance_time(4)
    assert "🏆 Ann wins with two pair, Nines and Eights" in harness.get_table_text()
    assert len(harness.get_public_messages()) == 1
    assert len(harness.get_dms(harness.ann)) == 1


async def test_restart_keeps_buttons_valid_and_restarts_the_turn(harness, raised_hand):
    await harness.advance_time(40)
    before = harness.get_table_message()
    await harness.restart_bot()
    await harness.advance_time(40)
    await harness.click_stale_button(harness.bo, before, "Call 20")
    assert "Bo calls 20" in harness.get_table_text()


async def test_pending_dms_and_results_are_sent_after_a_restart(harness, stack_deck):
    stack_deck(PAIRS_DECK)
    await harness.seat_members(harness.ann, harness.bo)
    harness.inject_fault("*", "/channels/*", 503)
    await harness.run_command(harness.ann, "deal")
    await harness.advance_time(6)
    await harness.run_command(harness.ann, "deal")
    harness.clear_faults()
    await harness.restart_bot()
    first, second = map(get_message_text, harness.get_public_messages())
    assert "🏆 Ann wins with two pair" in first
    assert "Round 2" in second
    assert len(harness.get_dms(harness.bo)) == 1


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_latest_state_is_published_with_backoff(harness, stack_deck, status):
    stack_deck(PAIRS_DECK)
    await harness.start_game(harness.ann, harness.bo)
    harness.inject_fault("PATCH", "*", status)
    before = len(harness.requests)
    await harness.advance_time(120)
    assert "Cards dealt" in harness.get_table_text()
    assert 5 <= len(harness.requests) - before <= 10
    harness.clear_faults()
    await harness.advance_time(60)
    assert "🏆 Ann wins" in harness.get_table_text()


async def test_failing_table_delays_no_other_table(harness):
    other_channel = harness.guild.create_text_channel("other")
    await harness.start_game(harness.ann, harness.bo)
    harness.inject_fault("*", f"/channels/{harness.channel.id}/*", 503)
    await harness.start_game(harness.ann, harness.bo, channel=other_channel)
    await harness.advance_time(6)
    assert "🏆" not in harness.get_table_text()
    assert "🏆" in harness.get_table_text(other_channel)


async def test_unpublished_turn_does_not_time_out(harness, raised_hand):
    harness.inject_fault("PATCH", "*", 503)
    await harness.advance_time(45 + 6 + 300)  # Bo times out, but the result cannot be published
    assert harness.get_game().round_number == 1
    harness.clear_faults()
    await harness.advance_time(70)
    assert "Hand 2" in harness.get_table_text()


@pytest.mark.parametrize("outage_seconds", [44, 4_000])
async def test_turn_does_not_time_out_while_the_shard_is_disconnected(harness, raised_hand, outage_seconds):
    await harness.dispatch_shard_event("disconnect")
    await harness.advance_time(outage_seconds)
    await harness.dispatch_shard_event("resumed")
    await harness.advance_time(44)
    assert "Bo to act" in harness.get_table_text()
    assert "closes" not in harness.get_table_text()
    await harness.advance_time(2)
    assert "🏆" in harness.get_table_text()


async def test_turn_restarts_when_it_is_published_late(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="holdem")
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 503)
    await harness.run_command(harness.ann, "deal")
    await harness.advance_time(20)
    harness.clear_faults()
    while "Lobby" in harness.get_table_text():
        await harness.advance_time(1)
    await harness.advance_time(44)
    assert "Ann to act" in harness.get_table_text()


async def test_table_with_rejected_posts_closes_without_further_blinds(harness, raised_hand, logged_errors):
    harness.inject_fault("POST", f"/channels/{harness.channel.id}/messages", 400, 200000)
    await harness.click_button(harness.bo, "Fold")
    await harness.advance_time(200)
    assert harness.get_game() is None
    assert harness.get_balance(harness.ann) == 10_015
    assert harness.get_balance(harness.bo) == 9_985
    assert [record.exc_info[1].code for record in logged_errors] == [200000] * 2
    logged_errors.clear()


@pytest.mark.parametrize(("code", "fault_count", "expected_dm_count"), [(40003, None, 0), (50035, 1, 0)])
async def test_failing_dm_does_not_block_other_players_dms(harness, code, fault_count, expected_dm_count):
    harness.inject_fault("POST", f"/channels/{harness.bo.user.dm_channel.id}/messages", 400, code, fault_count)
    await harness.seat_members(harness.ann, harness.bo)
    for _ in range(8):
        await harness.run_command(harness.ann, "deal")
        await harness.advance_time(6)
    assert len(harness.get_dms(harness.ann)) == 8
    assert len(harness.get_dms(harness.bo)) == expected_dm_count


async def test_failing_deletion_does_not_block_publishing(harness):
    await harness.seat_members(harness.ann, harness.bo)
    harness.inject_fault("DELETE", "*", 503)
    await harness.run_command(harness.ann, "table")
    await harness.advance_time(100)
    await harness.run_command(harness.ann, "deal")
    assert "Cards dealt" in harness.get_table_text()
    harness.clear_faults()
    await harness.advance_time(60)
    assert len(harness.get_public_messages()) == 1


async def test_expired_token_falls_back_to_a_channel_edit(harness, raised_hand):
    harness.inject_fault("PATCH", "/webhooks/*", 404, 10015)
    await harness.advance_time(45)
    assert "🏆 Ann wins" in harness.get_table_text()


async def test_move_is_committed_and_published_when_its_response_fails(harness, raised_hand):
    harness.inject_fault("POST", "/interactions/*", 500, times=1)
    answer = await harness.click_button(harness.bo, "Call")
    assert answer.result.deferred
    assert "Bo calls 20" in harness.get_table_text()


async def test_deleted_table_message_is_reposted_with_backoff(harness):
    await harness.seat_members(harness.ann)
    await harness.dispatch_event("delete_message", harness.channel.id, harness.get_table_message().id)
    for interval in (30, 60, 120):
        await harness.dispatch_event("delete_message", harness.channel.id, harness.get_table_message().id)
        await harness.advance_time(interval - 1)
        assert harness.get_public_messages() == []
        await harness.advance_time(1)
    assert "Lobby" in harness.get_table_text()


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 50083), (429, 30046)])
async def test_a_message_that_cannot_be_edited_is_replaced(harness, status, code):
    await harness.seat_members(harness.ann)
    old_message = harness.get_table_message()
    harness.inject_fault("PATCH", f"*/{old_message.id}", status, code)
    await harness.run_command(harness.bo, "join")
    [post] = harness.get_public_messages()
    assert post.id > old_message.id
    assert "Bo" in get_message_text(post)


async def test_table_with_no_actor_is_reposted_at_its_next_update_after_chat(harness):
    await harness.run_command(harness.ann, "newgame")
    for index in range(6):
        chat = await harness.cy.send(harness.channel, f"chat {index}")
    assert harness.get_table_message().id < chat.id
    await harness.click_button(harness.bo, "Join")
    [table] = harness.get_public_messages()
    assert table.id > chat.id
    assert "Bo" in get_message_text(table)


async def test_channel_deletion_closes_the_table(harness, raised_hand):
    await harness.dispatch_event("delete_channel", harness.channel.id)
    assert_closed_and_refunded(harness)


async def test_guild_removal_closes_the_table(harness, raised_hand):
    await harness.dispatch_event("remove_guild", harness.guild.id)
    assert_closed_and_refunded(harness)


async def test_thread_lock_closes_the_table(harness, stack_deck):
    stack_deck("AsAd KsKd 2c7d9h3sJc")
    thread = harness.create_thread()
    await harness.start_game(harness.ann, harness.bo, channel=thread, mode="tournament")
    await harness.dispatch_event("edit_channel", thread.id, {}, thread_metadata={"locked": True})
    assert_closed_and_refunded(harness, 9_993, 10_007)


async def test_permissions_removed_closes_the_table_without_a_retry_loop(harness, raised_hand):
    await harness.deny_permissions(send_messages=True)
    before = len(harness.requests)
    await harness.advance_time(600)
    assert_closed_and_refunded(harness)
    assert len(harness.requests) - before == 1


async def test_a_click_after_permissions_were_removed_names_them(harness, raised_hand):
    await harness.deny_permissions(attach_files=True)
    assert "no longer have the Attach Files permission" in (await harness.click_button(harness.bo, "Call")).text
    assert_closed_and_refunded(harness)


async def test_channel_deleted_while_offline_closes_the_table(harness, raised_hand):
    harness.inject_fault("*", f"/channels/{harness.channel.id}/*", 404, 10003)
    await harness.restart_bot()
    assert_closed_and_refunded(harness)


async def test_a_table_idle_for_an_hour_closes(harness):
    await harness.seat_members(harness.ann, mode="holdem")
    await harness.advance_time(3_000)
    await harness.run_command(harness.bo, "join")
    await harness.advance_time(3_599)
    assert "Lobby" in harness.get_table_text()
    await harness.advance_time(1)
    assert "Nobody had played for an hour" in harness.get_table_text()
    assert_closed_and_refunded(harness, 10_000, 10_000)


async def test_unexpected_error_is_reported_privately_and_logged_once(harness, raised_hand, logged_errors, monkeypatch):
    modal = await harness.click_button(harness.bo, "Raise to…")
    before = harness.read_stored_state()
    with monkeypatch.context() as patch:
        patch.setattr(PokerGame, "get_escrow", lambda game: 1 / 0)
        answers = [
            await harness.run_command(harness.cy, "join"),
            await harness.click_button(harness.bo, "Call"),
            await harness.submit_modal(harness.bo, modal, "99"),
        ]
    for answer in answers:
        assert answer.is_private
        assert answer.text.startswith("Sorry")
    assert [record.exc_info[0] for record in logged_errors] == [ZeroDivisionError] * 3
    assert harness.read_stored_state() == before
    logged_errors.clear()


async def test_mutation_that_creates_chips_is_not_committed(harness, raised_hand, logged_errors, monkeypatch):
    monkeypatch.setattr(PokerGame, "leave", lambda game, member: game.bank.credit(member, 5, "cash-out"))
    assert "Sorry" in (await harness.run_command(harness.bo, "leave")).text
    assert "differ from the ledger's by +5" in str(logged_errors.pop().exc_info[1])


async def test_full_disk_rolls_back_the_move_and_play_resumes(harness, raised_hand, logged_errors):
    def raise_disk_full(cursor, statement, *_):
        if statement.startswith("INSERT INTO hands"):  # the last step of the transaction
            raise sqlite3.OperationalError("database or disk is full")

    before = harness.read_stored_state()
    event.listen(harness.database.engine, "do_execute", raise_disk_full)
    answer = await harness.click_button(harness.bo, "Fold")
    assert answer.is_private
    assert "nothing has changed" in answer.text
    assert harness.read_stored_state() == before
    assert execute_sql(harness, "SELECT * FROM standings") == []
    assert "disk is full" in logged_errors.pop().getMessage()
    await harness.click_button(harness.bo, "Call")
    assert "Bo calls 20" in harness.get_table_text()


async def test_turn_restarts_after_a_database_outage(harness, raised_hand, monkeypatch):
    # With this jitter, a retry fails just before the database recovers, and the next is a minute later.
    monkeypatch.setattr("secrets.randbelow", lambda _: 5)
    execute_sql(harness, "ALTER TABLE tables RENAME TO away")
    await harness.advance_time(200)
    expired_text = harness.get_table_text()
    execute_sql(harness, "ALTER TABLE away RENAME TO tables")
    await harness.advance_time(5)
    assert harness.get_table_text() != expired_text, "the new countdown is not shown"
    await harness.advance_time(35)
    assert "Hand 1" in harness.get_table_text()
    assert "Bo to act" in harness.get_table_text()
    await harness.advance_time(10)
    assert "🏆 Ann wins" in get_message_text(harness.get_public_messages()[0])


@pytest.mark.parametrize(
    "corrupt_sql",
    ["substr(game, 1, 50)", "CAST(x'ff00fe' AS TEXT)", """replace(game, '"chips":1000', '"chips":9000')"""],
)
async def test_corrupt_table_is_quarantined_while_others_continue(harness, raised_hand, logged_errors, corrupt_sql):
    other_channel = harness.guild.create_text_channel("other")
    await harness.start_game(harness.cy, harness.create_member("Di"), channel=other_channel)
    execute_sql(harness, f"UPDATE tables SET game = {corrupt_sql} WHERE channel_id = {harness.channel.id}")
    await harness.restart_bot()
    await harness.advance_time(6)
    assert "set aside" in logged_errors.pop().getMessage()
    assert len(execute_sql(harness, "SELECT * FROM damaged_tables")) == 1
    assert "record was damaged" in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 10_000
    assert "🏆" in harness.get_table_text(other_channel)


async def test_round_that_cannot_be_replayed_is_voided_with_a_notice(harness, stack_deck):
    stack_deck("5cTd6h8s")
    await harness.start_game(harness.ann, mode="blackjack")
    execute_sql(harness, """UPDATE tables SET game = replace(game, '"actions":[]', '"actions":[[1,"juggle",0]]')""")
    await harness.restart_bot()
    assert "void and all bets were returned" in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 10_000


async def test_stale_bankroll_balance_cannot_pay_a_buy_in(harness, monkeypatch):
    await harness.seat_members(harness.ann, mode="holdem", buy_in="6k")
    await harness.seat_members(harness.bo, channel=harness.create_thread(), mode="holdem", buy_in="6k")
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "get_balance", lambda *_: 10_000)
        assert "That takes 6,000 chips" in (await harness.run_command(harness.bo, "join")).text
    assert len(harness.get_game().players) == 1
    assert harness.get_balance(harness.bo) == 4_000


async def test_newgame_loads_a_stored_table_that_has_no_session(harness):
    state = commits.create_unsaved_table(
        1, harness.guild.id, harness.channel.id, PokerGame(["Cy"], "pairs"), build_view=build_table_view
    )
    commits.commit_table(
        harness.database,
        state,
        lambda game: None,
        0,
        elapsed_seconds=0,
        last_finalized_round=0,
        build_view=build_table_view,
    )
    assert "has a table already" in (await harness.run_command(harness.ann, "newgame")).text
    assert "Cy: host" in harness.get_table_text()


@pytest.mark.parametrize("target", ["bot.runtime.scheduler.choose_move", "game.views.poker.equity"])
async def test_computation_runs_on_the_worker_thread_without_the_table_lock(harness, stack_deck, monkeypatch, target):
    calls, original = [], pkgutil.resolve_name(target)

    def record_call(*arguments):
        [table] = harness.bot.tables
        calls.append({"thread": threading.current_thread(), "is_locked": table.lock.locked()})
        return original(*arguments)

    monkeypatch.setattr(target, record_call)
    stack_deck("AsAd KsKd")
    await harness.seat_members(harness.ann, mode="holdem")
    await harness.run_command(harness.ann, "addbot")
    await harness.run_command(harness.ann, "deal")
    await harness.click_button(harness.ann, "All-in")
    await harness.advance_time(2)
    [call] = calls
    assert call["thread"] is await run_in_worker(threading.current_thread)
    assert call["thread"] is not threading.current_thread()
    assert not call["is_locked"]
    assert "to win" in harness.get_table_text()
