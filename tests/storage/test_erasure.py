"""Erasure of members and guilds, and `pokerbot erase`."""

import json
import re
from pathlib import Path

import pytest
from sqlalchemy import BigInteger, Text, insert

from bot.__main__ import main
from bot.errors import ConfigurationError
from bot.settings import RetentionPolicy, ShardConfig, load_settings
from bot.storage import commits, erasure, history, ledger, schema, versioned_rows
from bot.storage.audit import audit_database
from bot.storage.database import Database
from bot.storage.pseudonyms import Pseudonymizer, replace_name_in_legacy_text
from bot.ui.table_view import build_table_view
from game import Player
from game.errors import Refusal
from game.histories.phh.writer import format_phhs
from game.views.history import format_record_log, format_record_result
from tests.support.databases import read_all_rows, run_sqlite_script
from tests.support.personal_data import find_in_file_bytes, find_personal_data
from tests.support.stored_tables import GUILD_ID, NOW, StoredTable

DUMPS = Path(__file__).parent / "dumps" / "0003"
ZELDA_ID, ANN_ID, OTHER_GUILD_ID = 1_456_000_000_000_000_777, 1_456_000_000_000_000_888, GUILD_ID + 2**30
NON_MEMBER_COLUMNS = {  # SQL column names, in any table
    *("id", "guild_id", "table_id", "round_number", "event_id", "season_id", "hand_id", "channel_id", "organisers"),
    *("revision", "balance", "amount", "chips", "kind", "family", "pings", "timezone", "language", "title"),
    *("digest", "secret", "mode", "blinds", "bankroll", "daily", *schema.SUM_COLUMNS.values(), *schema.MAX_COLUMNS),
}
SPECIAL_CASE_COLUMNS = {
    *("hands.record", "night_results.name", "dm_channels.member_id"),
    *("standings.name", "season_marks.name", "damaged_tables.game", "damaged_tables.reason"),  # row deleted
    "stakes.member_id",  # a member with escrow cannot be erased
    *("seasons.name", "nights.name"),  # free text entered by an organiser
}


def test_erasure_covers_every_column_that_can_identify_a_member():
    """Add a new column to bot/storage/erasure.py, or to NON_MEMBER_COLUMNS if it can contain no id or name."""
    covered = {*map(str, erasure.DELETED_MEMBER_COLUMNS + erasure.PSEUDONYMIZED_MEMBER_COLUMNS), *SPECIAL_CASE_COLUMNS}
    covered |= {str(table.c[name]) for table, names in erasure.JSON_COLUMNS.items() for name in names}
    columns = [column for table in schema.metadata.tables.values() for column in table.c]
    candidates = [
        column
        for column in columns
        if isinstance(column.type, BigInteger | Text) and column.name not in NON_MEMBER_COLUMNS
    ]
    assert set(map(str, candidates)) - covered == set()


def play_hand(database, table_id, name):
    table = StoredTable(database, table_id, "holdem", [])
    for player in Player("Ann", id=ANN_ID), Player(name, id=ZELDA_ID, username="zelda_99"):
        table.apply_mutation(lambda game, player=player: game.join(player))
    table.play_moves("deal, raise 30, fold")
    table.apply_mutation(lambda game: game.leave(ZELDA_ID))


def fill_every_table(database, guild_id):
    """Insert a row into each table that gameplay does not fill, with Zelda in every column for a member."""
    gameplay_tables = {"tables", "events", "bankrolls", "ledger", "stakes", "hands", "hand_players", "forgotten"}
    with database.write_transaction() as connection:
        ledger.grant_chips(connection, guild_id, ANN_ID, 5, ZELDA_ID, NOW)
        for table in schema.metadata.tables.values():
            if table.name in gameplay_tables or (table is schema.dm_channels and guild_id != GUILD_ID):
                continue
            row = {column.key: {str: "x", bool: True}.get(column.type.python_type, 1) for column in table.c}
            row |= {column.key: None for column in table.c if column.nullable}
            row |= dict.fromkeys(("member_id", "player_id", "struck_by"), ZELDA_ID)
            row |= dict.fromkeys(("guild_id", "season_id", "id"), guild_id)
            if {"member_id", "player_id", "game"} & set(table.c.keys()):
                row |= dict.fromkeys(("name", "game"), "Zelda")
            connection.execute(insert(table), {name: row[name] for name in table.c.keys()})  # noqa: SIM118


def erase_and_audit(database, member_id, now=NOW):
    with database.write_transaction() as connection:
        erasure.erase_member(connection, GUILD_ID, Pseudonymizer(member_id), now)
        assert audit_database(connection).problems == []


def test_erase_member_removes_all_names_and_preserves_other_members_hands(database, rng):
    names = ["Zelda", 'Żółć "Z"', "zelda_99"]
    play_hand(database, 1, names[0])
    play_hand(database, 2, names[1])
    fill_every_table(database, GUILD_ID)
    member_tables = {
        column.table.name for column in erasure.DELETED_MEMBER_COLUMNS + erasure.PSEUDONYMIZED_MEMBER_COLUMNS
    }
    assert find_personal_data(database, [ZELDA_ID], names) > member_tables
    with database.read_transaction() as connection:
        hands_before = history.get_recent_hands(connection, GUILD_ID, ANN_ID, 9)
        balances_before = ledger.get_member_balances(connection, GUILD_ID, ANN_ID)

    erase_and_audit(database, ZELDA_ID)

    assert find_personal_data(database, [ZELDA_ID], names) == set()
    with database.read_transaction() as connection:
        hands = history.get_recent_hands(connection, GUILD_ID, ANN_ID, 9)
        assert ledger.get_member_balances(connection, GUILD_ID, ANN_ID) == balances_before
    exported = format_phhs(enumerate(hand.record for hand in hands), ANN_ID)
    expected = format_phhs(enumerate(hand.record for hand in hands_before), ANN_ID)
    for name in names[:2]:
        expected = expected.replace(json.dumps(name, ensure_ascii=False), '"Former member"')
    assert exported == expected


def test_erase_guild_deletes_only_that_guilds_rows(database, rng):
    def count_rows():
        return {name: len(rows) for name, rows in read_all_rows(database).items()}

    fill_every_table(database, OTHER_GUILD_ID)
    other_guild_counts = count_rows()
    play_hand(database, 1, "Zelda")
    fill_every_table(database, GUILD_ID)
    with database.write_transaction() as connection:
        ledger.retain_balance(connection, (GUILD_ID, 5), 0, None, NOW)
        erasure.erase_guild(connection, GUILD_ID)
        assert erasure.get_stored_guild_ids(connection) == {OTHER_GUILD_ID}
        assert audit_database(connection).problems == []
    assert count_rows() == other_guild_counts


def test_erased_members_balance_is_retained_for_30_days(database):
    def get_balance_after(days):
        with database.write_transaction() as connection:
            ledger.delete_expired_balances(connection, NOW + days * 86_400)
            return ledger.get_balance(connection, GUILD_ID, ZELDA_ID)

    with database.write_transaction() as connection:
        ledger.grant_chips(connection, GUILD_ID, ZELDA_ID, -10_000, ANN_ID, NOW)
        ledger.apply_daily_top_up(connection, GUILD_ID, ZELDA_ID, NOW)
        ledger.grant_chips(connection, GUILD_ID, ZELDA_ID, -1_993, ANN_ID, NOW)
    erase_and_audit(database, ZELDA_ID)
    erase_and_audit(database, ZELDA_ID)
    with pytest.raises(Refusal, match="today's top-up"), database.write_transaction() as connection:
        ledger.apply_daily_top_up(connection, GUILD_ID, ZELDA_ID, NOW)
    with database.write_transaction() as connection:
        assert ledger.get_balance(connection, OTHER_GUILD_ID, ZELDA_ID) == 10_000
        assert ledger.get_balance(connection, GUILD_ID, ANN_ID) == 10_000
        ledger.grant_chips(connection, GUILD_ID, ZELDA_ID, 1, ANN_ID, NOW)
    erase_and_audit(database, ZELDA_ID)
    assert get_balance_after(1) == 8
    with database.write_transaction() as connection:
        ledger.reset_bankrolls(connection, GUILD_ID, 500, ANN_ID, NOW)
    assert get_balance_after(29.9) == 500
    assert get_balance_after(30) == 10_000


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("A", "{} shows A♠ A♦: high card A"),
        ("a", "Ann wins 40 with a flush; {} wins 20 with a pair of Twos"),
        ("20", "Uncalled 20 back to {}"),
        ("20", "Side pot 2 of 1,020 to Ann 20, {} 20 and Ann Lee 980"),
        ("Pot", "Pot of 20 to {}"),
        ("Pot", "Pot of 20 to Ann"),
        ("The", "The cards are turned up"),
        ("Kings", "Ann, {} and Ann Lee share 90 with a pair of Kings"),
        ("Lee", "Ann Lee raises to 30"),
        ("Ann L", "{} leaves the table"),
        ("net", "{}: bought in 1,000, cashed out 990, net −10"),
        ("Net", "Net: Ann +100 · {} −10"),
        ("1", "Score: {} 1 · Ann 1"),
        ("1", "1st: {}, 1,400"),
        ("(.*", "{}'s insurance wins 10"),
        ("dealer", "Ann and {} beat the dealer, who has 18"),
    ],
)
def test_name_in_legacy_text_is_matched_by_position(name, sentence):
    assert replace_name_in_legacy_text(sentence.format(name), [name], "X", ["Ann", "Ann Lee"]) == sentence.format("X")


@pytest.mark.parametrize(
    "dump",
    [
        "blackjack_between_rounds",
        "farewell_not_shown",
        "owed_results",
        "showdown_between_rounds",
        "tournament_in_the_money",
        "leavers",
    ],
)
def test_erasure_covers_version_1_documents(dump, tmp_path, monkeypatch):
    """Seated members are erased too, so that every kind of document is covered."""
    monkeypatch.setattr(erasure, "require_not_playing", lambda *_: None)
    record = json.loads((DUMPS / f"{dump}.json").read_text("utf-8"))
    run_sqlite_script(tmp_path / "old.db", re.sub(r"\bAnn\b", "Zelda", (DUMPS / f"{dump}.sql").read_text("utf-8")))
    member, guild_id = record["members"]["Ann"], record["guild"]
    pseudonymizer = Pseudonymizer(member["id"])

    def render_visible_text(member_id):
        with database.read_transaction() as connection:
            rows = versioned_rows.find_tables_by_shards(connection, ShardConfig())
            hands = [hand.record for hand in history.get_recent_hands(connection, guild_id, member_id, 9)]
        views = [state.view for state in commits.load_tables(database, rows, NOW, build_view=build_table_view)]
        lines = []
        for view in views:
            lines += [view.result, *view.detail_lines, *(seat.name for seat in view.seats)]
        for hand in hands:
            lines += [format_record_result(hand), *format_record_log(hand, member_id)]
        return "\n".join(map(str, lines))

    with Database(f"sqlite:///{tmp_path / 'old.db'}") as database:
        database.lock_and_migrate(ShardConfig())
        before = render_visible_text(member["id"])
        with database.write_transaction() as connection:
            erasure.erase_member(connection, guild_id, pseudonymizer, NOW)
            connection.execute(
                schema.escrow.update().filter_by(member_id=member["id"]).values(member_id=pseudonymizer.pseudonym_id)
            )
            assert audit_database(connection).problems == []
        assert find_personal_data(database, [member["id"], member["dm"]], ["Zelda", "user2"]) == set()
        assert render_visible_text(pseudonymizer.pseudonym_id) == before.replace("Zelda", "Former member")


def test_erase_command_validates_its_arguments_and_requires_a_stopped_bot(
    database_url, tmp_path, monkeypatch, capsys, rng
):
    def run_erase(*arguments):
        return main(["erase", *map(str, arguments)])

    def get_output(*arguments):
        run_erase(*arguments)
        return "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", database_url)
    monkeypatch.setattr("builtins.input", lambda _: "no")
    with Database(database_url) as locked_database:
        locked_database.lock_and_migrate(ShardConfig())
        play_hand(locked_database, 1, "Zelda")
        assert "Stop it first" in get_output("--member", ZELDA_ID, "--yes")
    assert "Say what to erase" in get_output()
    assert "Nothing was erased" in get_output("--member", ZELDA_ID)
    assert "is at a table" in get_output("--member", ANN_ID, "--yes")
    assert "check the id" in get_output("--member", ZELDA_ID + 1, "--yes")
    assert "check the id" in get_output("--server", ZELDA_ID, "--yes")
    with pytest.raises(SystemExit):
        run_erase("--member", "1000")
    assert run_erase("--member", ZELDA_ID, "--yes") == 0
    with Database(database_url) as database:
        assert find_personal_data(database, [ZELDA_ID], ["Zelda"]) == set()
        assert not (database.sqlite_path and find_in_file_bytes(database.sqlite_path, [ZELDA_ID], ["Zelda"]))
        assert run_erase("--server", GUILD_ID, "--yes") == 0
        assert find_personal_data(database, [GUILD_ID, ANN_ID], ["Ann"]) == set()


def test_retention_is_in_whole_days_and_unlimited_by_default(tmp_path):
    assert load_settings({}, tmp_path).retention == RetentionPolicy(None, None)
    settings = load_settings({"HISTORY_DAYS": "90", "REMOVED_SERVER_DAYS": "7"}, tmp_path)
    assert settings.retention == RetentionPolicy(90, 7)
    for text in "0", "-1", "30d":
        with pytest.raises(ConfigurationError, match="HISTORY_DAYS"):
            load_settings({"HISTORY_DAYS": text}, tmp_path)
