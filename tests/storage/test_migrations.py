"""A dump of each schema revision migrates without data loss, and its games can be finished."""

from pathlib import Path

import pytest
from sqlalchemy import MetaData, NullPool, create_engine, insert, select

from bot.settings import ShardConfig
from bot.storage import history, ledger, migrations, standings
from bot.storage.audit import audit_database
from bot.storage.database import Database
from game import PokerGame
from game.card import format_cards
from game.histories.phh.parser import parse_hand, split_hands
from game.histories.phh.replay import replay_hand
from game.histories.phh.writer import format_phhs
from game.views.snapshot import build_snapshot_view
from tests.support.databases import run_sqlite_script
from tests.support.stored_tables import GUILD_ID, NOW, load_table_manager

DUMPS = sorted(Path(__file__).with_name("dumps").glob("*.sql"))
# By table id: the stage in the dump, and the result of the round if no player bets again.
EXPECTED_STAGES_AND_RESULTS = {
    1: ("Round 2 · Flop", "Ann wins with two pair, Nines and Eights"),
    2: ("Lobby", None),
    3: ("Hand 2 · Flop", "Bo wins 120 with a pair of Aces"),
    4: ("Hand 2 · Preflop", "Ann wins 20 uncontested"),
    5: ("Round 2 · In play", "Nobody won: the hands won and lost cancel out"),
}
TABLE_COUNTS = {"0001": 2, "0002": 3, "0003": 5, "0004": 5, "0005": 5}


def reflect_rows(connection):
    metadata = MetaData()
    metadata.reflect(connection)
    return {
        table: [dict(row) for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()]
        for table in metadata.tables.values()
        if table.name != "alembic_version"
    }


def restore_dump(dump, database, directory):
    """Load `dump` into `database` at the dump's schema revision, and return its rows by table name."""
    path = database.sqlite_path or directory / "dump.db"
    run_sqlite_script(path, dump.read_text(encoding="utf-8"))
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).connect() as connection:
        rows = {table.name: table_rows for table, table_rows in reflect_rows(connection).items()}
    if database.sqlite_path is None:
        with database.write_transaction() as connection:
            migrations.upgrade_schema(connection, dump.stem)
            for table in reflect_rows(connection):
                for row in rows[table.name]:  # PostgreSQL generates the ids, in the same order
                    values = {name: row[name] for name in row if table.c[name] is not table.autoincrement_column}
                    connection.execute(insert(table), values)
    return rows


def test_every_migration_has_a_dump():
    versions = Path(migrations.__file__).with_name("versions").glob("*.py")
    assert [dump.stem for dump in DUMPS] == sorted(version.stem[:4] for version in versions)


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_dump_migrates_without_data_loss_and_its_games_finish(dump, database_url, tmp_path):
    with Database(database_url) as database:
        before = restore_dump(dump, database, tmp_path)
        database.lock_and_migrate(ShardConfig())
        after = {table.name: rows for table, rows in (await database.read(reflect_rows)).items()}
        for name, rows in before.items():
            assert [{key: new[key] for key in old} for old, new in zip(rows, after[name], strict=True)] == rows

        tables = await load_table_manager(database)
        assert len(list(tables)) == TABLE_COUNTS[dump.stem]
        showdown = tables.find_by_channel(1)
        assert format_cards(showdown.game.get_private_view(1).hole_cards) == "8♣ 9♥"
        assert showdown.delivery.message_id == 501
        assert showdown.delivery.context.outbox.closed_dm_member_ids == [2]
        assert [str(build_snapshot_view(snapshot).result) for snapshot in showdown.state.unpublished_results] == [
            "Bo wins with two pair, Aces and Kings"
        ]
        for table in tables:
            stage, result = EXPECTED_STAGES_AND_RESULTS[table.id]
            assert str(table.view.stage) == stage
            while table.game.round:
                await table.apply_mutation(check_or_call if table.id == 3 else PokerGame.handle_timeout)
            assert (str(table.view.result) or None) == result
            await table.apply_mutation(PokerGame.request_close)
        report = await database.read(audit_database)
        assert report.escrow_chips == 0
        assert report.problems == []

        if dump.stem == "0002":
            assert [await database.read(ledger.get_balance, GUILD_ID, member) for member in (1, 2, 3, 4)] == [
                9_975,
                10_075,
                9_950,
                2_000,
            ]
        if dump.stem >= "0003":
            for days in standings.PERIOD_DAYS.values():
                for row in await database.write(standings.get_leaderboard, GUILD_ID, "poker", days, 1, NOW):
                    stats = await database.read(standings.get_player_stats, GUILD_ID, row.member_id, "poker")
                    assert row.net == stats.totals.net
                assert row.rank == 3
            assert (await database.read(standings.get_player_stats, GUILD_ID, 3, "poker")).totals.third_place_count == 1
            hands = await database.read(history.get_recent_hands, GUILD_ID, 3, 9)
            exported = split_hands(format_phhs(enumerate(hand.record for hand in hands), 3), "")
            assert [replay_hand(parse_hand(fields)) for fields in exported.values()][:2] == [
                [995, 990, 1_015],
                [3_000, 0, 1_500],
            ]


def check_or_call(game):
    game.act(game.actor.id, "call")
