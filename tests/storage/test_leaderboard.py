"""The incrementally maintained leaderboard equals the sum of all `StatsDelta`s in its period."""

from concurrent.futures import ThreadPoolExecutor

from bot.clock import SECONDS_PER_DAY
from bot.storage import standings
from game.table.bank import StatsDelta
from tests.support.stored_tables import GUILD_ID, NOW


def calculate_expected_rows(daily_deltas, start_day, viewer_id):
    totals = {}
    for day, delta in daily_deltas:
        if day >= start_day:
            net, hand_count = totals.get(delta.player_id, (0, 0))
            totals[delta.player_id] = net + delta.net, hand_count + delta.hand_count
    ranked_ids = sorted(totals, key=lambda member_id: (totals[member_id], member_id), reverse=True)
    return [
        (
            1 + sum(net > totals[member_id][0] for net, _ in totals.values()),
            member_id,
            f"P{member_id}",
            *totals[member_id],
        )
        for index, member_id in enumerate(ranked_ids)
        if index < 10 or member_id == viewer_id
    ]


def test_period_totals_match_the_sum_of_deltas_across_days(database, rng):
    daily_deltas, day, row_counts = [], 0, set()
    with database.write_transaction() as connection:
        for _ in range(60):
            day += rng.choice((0, 0, 0, 1, 1, 6))
            now = NOW + day * SECONDS_PER_DAY
            deltas = [
                StatsDelta(member_id, f"P{member_id}", "poker", net=rng.randint(-2, 2), hand_count=1)
                for member_id in rng.sample(range(1, 26), 5)
            ]
            daily_deltas += [(day, delta) for delta in deltas]
            standings.add_stats(connection, GUILD_ID, deltas, now)
            standings.add_stats(connection, GUILD_ID + 1, deltas[:1], now)
            standings.add_stats(connection, GUILD_ID, [StatsDelta(1, "Other", "blackjack", net=9, hand_count=1)], now)
            for days in rng.sample(list(standings.PERIOD_DAYS.values()), 2):
                viewer_id = rng.randint(1, 27)
                rows = standings.get_leaderboard(connection, GUILD_ID, "poker", days, viewer_id, now)
                assert rows == calculate_expected_rows(daily_deltas, day - days + 1 if days else 0, viewer_id)
                row_counts.add(len(rows))
    assert {5, 10, 11} <= row_counts


def test_concurrent_stats_are_not_lost_during_a_period_rebuild(database):
    def read_or_write(index):
        with database.write_transaction() as connection:
            if index % 2:
                standings.get_leaderboard(connection, GUILD_ID, "poker", 30, 1, NOW + index % 3 * SECONDS_PER_DAY)
            else:
                deltas = [StatsDelta(member_id, "P", "poker", net=1, hand_count=1) for member_id in (1, 2 + index)]
                standings.add_stats(connection, GUILD_ID, deltas, NOW)

    with ThreadPoolExecutor(1 if database.sqlite_path else 4) as executor:
        list(executor.map(read_or_write, range(60)))
    with database.write_transaction() as connection:
        assert standings.get_leaderboard(connection, GUILD_ID, "poker", 30, 1, NOW)[0] == standings.LeaderboardRow(
            rank=1, member_id=1, name="P", net=30, hand_count=30
        )
