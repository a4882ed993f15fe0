"""Seasons and game categories, on SQLite and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.storage import seasons, standings
from game.errors import Refusal
from game.table.bank import StatsDelta
from game.tournament.season_points import SeasonResult
from tests.support.stored_tables import GUILD_ID, NOW


def add_result(connection, member_id, category, net):
    standings.add_stats(connection, GUILD_ID, [StatsDelta(member_id, "P", category, net=net, hand_count=1)], NOW)


def test_poker_category_sums_its_subcategories_and_legacy_results(database):
    with database.write_transaction() as connection:
        for category, net in (("poker", 1), ("cash", 20), ("tournament", 300), ("blackjack", 4_000)):
            add_result(connection, 1, category, net)
        for days in standings.PERIOD_DAYS.values():
            leaderboards = [
                standings.get_leaderboard(connection, GUILD_ID, category, days, 1, NOW)
                for category in ("poker", "cash", "tournament")
            ]
            assert [rows[0].net for rows in leaderboards] == [321, 20, 300]
        stats = standings.get_player_stats(connection, GUILD_ID, 1, "poker")
        assert [net for _, net in stats.net_history] == [0, 1, 21, 321]


def test_season_leaderboard_counts_only_results_during_the_season(database):
    with database.write_transaction() as connection:
        add_result(connection, 1, "cash", 500)
        add_result(connection, 2, "cash", 900)
        season = seasons.start_season(connection, GUILD_ID, "", None, NOW)
        add_result(connection, 1, "cash", -5)
        add_result(connection, 3, "tournament", 7)
        expected = [(1, 3, "P", 7, 1), (2, 1, "P", -5, 1)]
        assert standings.get_season_leaderboard(connection, GUILD_ID, season.id, False, "poker", 1) == expected
        seasons.end_season(connection, GUILD_ID, NOW)
        add_result(connection, 1, "cash", 60)
        assert standings.get_season_leaderboard(connection, GUILD_ID, season.id, True, "poker", 1) == expected


def test_champions_match_final_standings_under_concurrent_season_changes(database):
    def run_step(index):
        with suppress(Refusal), database.write_transaction() as connection:
            if index % 5 == 0:
                seasons.start_season(connection, GUILD_ID, "", None, NOW)
            elif index % 5 == 4:
                seasons.end_season(connection, GUILD_ID, NOW)
            else:
                add_result(connection, index, "tournament", 1)
                seasons.add_tournament(
                    connection, GUILD_ID, index, "N", [SeasonResult(index, "P", 1, index, True)], NOW
                )

    with ThreadPoolExecutor(1 if database.sqlite_path else 4) as executor:
        list(executor.map(run_step, range(50)))
    with database.read_transaction() as connection:
        all_seasons = seasons.get_seasons(connection, GUILD_ID)
        assert len(all_seasons) > 1
        assert all(season.ended_at for season in all_seasons[1:])
        leader_ids = {
            leader.member_id
            for season in all_seasons
            if season.ended_at
            for leader in seasons.get_season_standings(connection, season).leaders
        }
        assert leader_ids == {
            member_id for member_id in range(50) if seasons.count_championships(connection, GUILD_ID, member_id)
        }
