"""The guild reset, on SQLite and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.storage import guild_reset, guild_settings, ledger, standings
from bot.storage.audit import audit_database
from game.errors import Refusal
from game.table.bank import StatsDelta
from tests.support.stored_tables import GUILD_ID, NOW

OTHER_GUILD_ID = GUILD_ID + 1


def test_concurrent_confirmations_reset_one_guild_once(database):
    with database.write_transaction() as connection:
        for guild_id in (GUILD_ID, OTHER_GUILD_ID):
            ledger.grant_chips(connection, guild_id, 1, 5, 9, NOW)
            standings.add_stats(connection, guild_id, [StatsDelta(1, "Ann", "cash", net=5, hand_count=1)], NOW)
        guild_settings.update_settings(connection, GUILD_ID, {"bankroll": 700})
        plan = guild_reset.plan_reset(connection, GUILD_ID)

    def try_reset(_):
        with suppress(Refusal), database.write_transaction() as connection:
            guild_reset.apply_reset(connection, GUILD_ID, plan, 9, NOW)
            return True

    with ThreadPoolExecutor(4) as executor:
        assert list(filter(None, executor.map(try_reset, range(4)))) == [True]
    with database.write_transaction() as connection:
        accounts = [(GUILD_ID, 1), (GUILD_ID, 2), (OTHER_GUILD_ID, 1), (OTHER_GUILD_ID, 2)]
        assert list(ledger.get_balances(connection, accounts).values()) == [700, 700, 10_005, 10_000]
        assert standings.get_player_stats(connection, GUILD_ID, 1, "poker") is None
        assert standings.get_player_stats(connection, OTHER_GUILD_ID, 1, "poker") is not None
        rows = connection.exec_driver_sql("SELECT amount, granted_by FROM ledger WHERE kind = 'reset'").all()
        assert rows == [(-9_305, 9)]
        assert audit_database(connection).problems == []
