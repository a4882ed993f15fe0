"""Table commits, the ledger and the audit, on SQLite and, if TEST_POSTGRES_URL is set, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy.exc import IntegrityError

from bot.errors import DatabaseUnavailableError
from bot.settings import ShardConfig
from bot.storage import commits, history, ledger, standings, versioned_rows
from bot.storage.audit import AuditReport, audit_database
from bot.storage.versioned_rows import RevisionConflictError
from bot.ui.table_view import build_table_view
from game import Player
from game.errors import Refusal
from game.views.history import format_record_result
from tests.support.databases import read_all_rows
from tests.support.stored_tables import GUILD_ID, NOW, StoredTable, load_table_manager

ALL_IN_MOVES = "deal, raise 1000, call, tick, tick, tick"
BO_WINS_DECK = "AsAd KsKd 2c7d9h3sJc"
CLEAN_AUDIT = AuditReport(bankroll_count=2, bankroll_chips=20_000, table_count=0, escrow_chips=0, problems=[])


def run_query(database, query, *arguments):
    with database.read_transaction() as connection:
        return query(connection, *arguments)


def execute_sql(database, statement):
    with database.write_transaction() as connection:
        connection.exec_driver_sql(statement)


def test_commit_writes_table_ledger_standings_and_history(database, stack_deck):
    stack_deck(BO_WINS_DECK, "KsKd AsAd 2c7d9h3sJc")
    table = StoredTable(database, 1, "holdem", [1, 2])
    table.play_moves(ALL_IN_MOVES)
    table.apply_mutation(lambda game: game.act(1, "rebuy"))
    table.play_moves("deal, fold, end")
    assert [run_query(database, ledger.get_balance, GUILD_ID, member_id) for member_id in (1, 2)] == [9_005, 10_995]
    with database.write_transaction() as connection:
        rows = standings.get_leaderboard(connection, GUILD_ID, "poker", standings.ALL_TIME, 1, NOW)
    assert rows == [(1, 2, "Bo", 995, 2), (2, 1, "Ann", -995, 2)]
    totals, net_history = run_query(database, standings.get_player_stats, GUILD_ID, 2, "poker")
    assert totals.biggest_win == 2_000
    assert totals.showdown_win_count == 1
    assert [net for _, net in net_history] == [0, 1_000, 995]
    results = [
        str(format_record_result(hand.record)) for hand in run_query(database, history.get_recent_hands, GUILD_ID, 1, 5)
    ]
    assert results == ["Bo wins 2,000 with a pair of Aces", "Ann wins 10 uncontested"]
    assert run_query(database, audit_database) == CLEAN_AUDIT
    assert run_query(database, ledger.get_balance, GUILD_ID + 1, 1) == 10_000
    assert run_query(database, history.get_recent_hands, GUILD_ID + 1, 1, 5) == []


def test_commit_that_fails_at_its_last_statement_is_rolled_back(database):
    table = StoredTable(database, 1, "holdem", [1, 2])
    table.play_moves("deal, end")
    before = read_all_rows(database)
    execute_sql(database, "ALTER TABLE hand_players RENAME TO renamed")
    with pytest.raises(DatabaseUnavailableError):
        table.play_moves("fold")
    execute_sql(database, "ALTER TABLE renamed RENAME TO hand_players")
    assert read_all_rows(database) == before
    table.play_moves("fold")
    assert run_query(database, ledger.get_balance, GUILD_ID, 2) == 10_005


def test_commit_from_a_stale_revision_raises_a_conflict(database):
    table = StoredTable(database, 1, "holdem", [1])
    stale_state = table.state
    table.join(2)
    table.state = stale_state
    with pytest.raises(RevisionConflictError):
        table.join(3)
    assert run_query(database, ledger.get_balance, GUILD_ID, 3) == 10_000


def test_concurrent_buy_ins_cannot_overdraw_a_bankroll(database):
    tables = [StoredTable(database, table_id, "holdem", [10 + table_id], buy_in="4k") for table_id in range(1, 9)]

    def try_join(table):
        with suppress(Refusal):
            table.join(1)

    with ThreadPoolExecutor(4) as executor:
        list(executor.map(try_join, tables))
    balances = run_query(database, ledger.get_member_balances, GUILD_ID, 1)
    assert balances.bankroll == 2_000
    assert list(balances.escrow_by_channel.values()) == [4_000, 4_000]
    assert run_query(database, audit_database).problems == []
    with pytest.raises(IntegrityError):
        execute_sql(database, "UPDATE bankrolls SET balance = -1")


def test_concurrent_daily_top_ups_apply_once(database):
    with database.write_transaction() as connection:
        ledger.grant_chips(connection, GUILD_ID, 1, -9_500, 9, NOW)

    def try_top_up(_):
        with suppress(Refusal), database.write_transaction() as connection:
            return ledger.apply_daily_top_up(connection, GUILD_ID, 1, NOW)

    with ThreadPoolExecutor(4) as executor:
        assert list(filter(None, executor.map(try_top_up, range(8)))) == [1_500]


def test_each_process_loads_only_its_own_shards(database):
    StoredTable(database, 1, "pairs", [1])
    guild_shard_id = (GUILD_ID >> 22) % 3
    for shard_id in range(3):
        rows = run_query(database, versioned_rows.find_tables_by_shards, ShardConfig(3, (shard_id,)))
        assert len(rows) == (1 if shard_id == guild_shard_id else 0)


def test_corrupt_table_is_quarantined_and_refunded(database):
    StoredTable(database, 1, "tournament", [1, 2]).play_moves("deal")
    execute_sql(database, "UPDATE tables SET game = '{oops'")
    assert "is damaged" in run_query(database, audit_database).problems[0]
    [row] = run_query(database, versioned_rows.find_tables_by_id, 1)
    assert commits.load_tables(database, [row], NOW, build_view=build_table_view)[0].game.is_closed
    assert [row.game for row in read_all_rows(database)["damaged_tables"]] == ["{oops"]
    assert run_query(database, audit_database) == CLEAN_AUDIT


@pytest.mark.parametrize(
    ("statement", "expected_problem"),
    [
        ("UPDATE bankrolls SET balance = 9001 WHERE member_id = 2", "has 9,001; the ledger says 9,000"),
        ("UPDATE stakes SET chips = 999 WHERE member_id = 2", "holds 1,999; the ledger says 2,000"),
        ("DELETE FROM tables", "has closed but still holds chips"),
        ("""UPDATE tables SET game = replace(game, '"chips":1000', '"chips":5')""", "other stacks in its game"),
    ],
)
def test_audit_reports_each_inconsistency(database, statement, expected_problem):
    StoredTable(database, 1, "holdem", [1, 2])
    execute_sql(database, statement)
    assert expected_problem in " ".join(run_query(database, audit_database).problems)


async def test_session_reloads_after_an_unacknowledged_commit(database):
    stored = StoredTable(database, 1, "holdem", [1])
    [table] = await load_table_manager(database)
    stored.join(2)
    await table.apply_mutation(lambda game: game.join(Player("Cy", id=3)))
    assert [player.name for player in table.game.players] == ["Ann", "Bo", "Cy"]
