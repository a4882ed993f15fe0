"""Times moves, commands and start-up before and after a tenfold increase in stored data.

Hands are stored for 30 members of one guild, at 250 per day. The leaderboard is also timed with ten times the members,
and the season standings with ten times the tournaments.
"""

import asyncio
import random
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.measure import format_target, measure_medians, print_result
from bot.clock import SECONDS_PER_DAY
from bot.settings import ShardConfig
from bot.storage import history, ledger, seasons, standings
from bot.storage.database import Database
from bot.ui.history import build_history_message
from bot.ui.season import build_season_standings_message
from bot.ui.stats import build_leaderboard_message, build_stats_message
from game import Player, PokerGame, deck
from game.table.bank import LedgerEntry, StatsDelta
from game.table.game_format import TableOptions
from game.tournament.season_points import SeasonResult
from tests.support.fake_discord import FakeDiscordServer
from tests.support.games import choose_random_move, finish_round
from tests.support.process import BotProcess
from tests.support.stored_tables import GUILD_ID, NOW, StoredTable

HAND_COUNTS, MEMBER_COUNT, HANDS_PER_DAY = (10_000, 100_000), 30, 250
LEADERBOARD_SIZES = (1_000, 10_000)
day_offsets = defaultdict(lambda: cycle((1, 0)))
rng = deck.SYSTEM_RNG = random.Random(1)


def play_random_hand():
    game = PokerGame.from_options("holdem", TableOptions())
    for member_id in rng.sample(range(1, MEMBER_COUNT + 1), 6):
        game.join(Player(f"Player {member_id}", id=member_id))
    game.deal()
    while game.actor:
        game.act(game.actor.id, *(choose_random_move(game, rng) if rng.random() < 0.3 else ("call", 0)))
    finish_round(game)
    return game


def insert_hands(database, size, games):
    with database.write_transaction() as connection:
        for index in range(size):
            game, timestamp = games[index % len(games)], NOW - (size - index) * SECONDS_PER_DAY / HANDS_PER_DAY
            standings.add_stats(connection, GUILD_ID, game.bankrolls.stats_deltas, timestamp)
            history.add_hand(connection, GUILD_ID, history.StoredHand(timestamp, game.hand_records[0]))
            if index % 10 == 0:
                entries = [LedgerEntry(player.id, chips, "buy-in") for player in game.players for chips in (-9, 9)]
                ledger.post_entries(connection, GUILD_ID, entries, timestamp, table_id=2 + index)


def play_move(table):
    table.play_moves("call" if table.game.round else "deal")


def play_hand(table):
    play_move(table)
    while table.game.round:
        play_move(table)


def render_leaderboard(database, days, reader_id=1, now=NOW):
    with database.write_transaction() as connection:
        rows = standings.get_leaderboard(connection, GUILD_ID, "poker", days, reader_id, now)
    build_leaderboard_message("", rows)


def render_uncached_leaderboard(database):
    """Alternate between two days, so that every call recomputes the monthly totals."""
    render_leaderboard(database, 30, now=NOW + next(day_offsets[database]) * SECONDS_PER_DAY)


def insert_members(database, member_count):
    """Give each member stats on three days of the month. Member 1 ranks last, the slowest rank to count."""
    deltas_by_day = defaultdict(list)
    for member_id in range(1, member_count + 1):
        for day in (0, *rng.sample(range(1, 29), 2)):
            net = -(10**6) if member_id == 1 else rng.randint(-5_000, 5_000)
            deltas_by_day[day].append(StatsDelta(member_id, f"Player {member_id}", "poker", net=net, hand_count=1))
    with database.write_transaction() as connection:
        for day, deltas in deltas_by_day.items():
            standings.add_stats(connection, GUILD_ID, deltas, NOW - day * SECONDS_PER_DAY)


def compare_member_counts():
    with tempfile.TemporaryDirectory() as temporary_directory, ExitStack() as exit_stack:
        databases = [
            exit_stack.enter_context(Database(f"sqlite:///{temporary_directory}/{size}.db"))
            for size in LEADERBOARD_SIZES
        ]
        for database, size in zip(databases, LEADERBOARD_SIZES, strict=True):
            database.lock_and_migrate(ShardConfig())
            insert_members(database, size)
        for period, days in standings.PERIOD_DAYS.items():
            compare_sizes(
                f"/leaderboard {period}, {LEADERBOARD_SIZES[1]:,} members",
                partial(render_leaderboard, days=days),
                databases,
            )
        small_seconds, large_seconds = measure_medians(
            *(partial(render_uncached_leaderboard, database) for database in databases)
        )
        print_result(
            "summing the month, once a day", f"{large_seconds * 1e3:.1f} ms", f"against {small_seconds * 1e3:.1f} ms"
        )


def insert_seasons(database, season_count):
    """Insert `season_count` seasons of 52 tournaments with 20 players each. The last season stays open."""
    with database.write_transaction() as connection:
        for tournament_id in range(52 * season_count):
            if tournament_id % 52 == 0:
                if tournament_id:
                    seasons.end_season(connection, GUILD_ID, NOW)
                seasons.start_season(connection, GUILD_ID, "", None, NOW)
            players = enumerate(rng.sample(range(1, MEMBER_COUNT + 1), 20), 1)
            results = [
                SeasonResult(member_id, f"Player {member_id}", place, 40 / place, place == 1)
                for place, member_id in players
            ]
            seasons.add_tournament(connection, GUILD_ID, tournament_id, "Night", results, NOW)


def render_season_standings(database):
    with database.read_transaction() as connection:
        build_season_standings_message(
            seasons.get_season_standings(connection, seasons.get_seasons(connection, GUILD_ID)[0]), 1, {}
        )


def compare_tournament_counts():
    with tempfile.TemporaryDirectory() as temporary_directory, ExitStack() as exit_stack:
        databases = [
            exit_stack.enter_context(Database(f"sqlite:///{temporary_directory}/{season_count}.db"))
            for season_count in (1, 10)
        ]
        for database, season_count in zip(databases, (1, 10), strict=True):
            database.lock_and_migrate(ShardConfig())
            insert_seasons(database, season_count)
        compare_sizes("/season standings, 520 tournaments", render_season_standings, databases)


def render_stats(database):
    with database.read_transaction() as connection:
        build_stats_message("", [standings.get_player_stats(connection, GUILD_ID, 1, "poker")], None, 0)


def render_history(database):
    with database.read_transaction() as connection:
        build_history_message(history.get_recent_hands(connection, GUILD_ID, 1, 100), 1)


def start_and_stop_bot(directory):
    async def run_bot():
        async with FakeDiscordServer() as discord:
            await (await BotProcess(discord, directory).start()).stop()

    asyncio.run(run_bot())


def compare_sizes(label, function, subjects, repeat_count=31):
    """Time `function` on the small and the large item of `subjects`, and print both."""
    small_seconds, large_seconds = measure_medians(
        *(partial(function, subject) for subject in subjects), repeat_count=repeat_count
    )
    print_result(
        label,
        f"{large_seconds * 1e3:.1f} ms",
        f"against {small_seconds * 1e3:.1f} ms; {format_target(large_seconds <= 2 * small_seconds, 'at most twice')}",
    )


compare_member_counts()
compare_tournament_counts()
with tempfile.TemporaryDirectory() as temporary_directory:
    games, directories = (
        [play_random_hand() for _ in range(500)],
        [Path(temporary_directory, str(size)) for size in HAND_COUNTS],
    )
    with ExitStack() as exit_stack:
        databases = [
            exit_stack.enter_context(Database(f"sqlite:///{directory}/pokerbot.db")) for directory in directories
        ]
        for database, size in zip(databases, HAND_COUNTS, strict=True):
            database.lock_and_migrate(ShardConfig())
            insert_hands(database, size, games)
        tables = [StoredTable(database, 1, "holdem", range(1, 7)) for database in databases]
        compare_sizes("a move", play_move, tables, repeat_count=250)
        compare_sizes("the moves of a whole hand", play_hand, tables)
        compare_sizes("/leaderboard for the month", partial(render_leaderboard, days=30), databases)
        compare_sizes("/leaderboard for all time", partial(render_leaderboard, days=standings.ALL_TIME), databases)
        compare_sizes("/stats", render_stats, databases)
        compare_sizes("/history", render_history, databases)
    compare_sizes("start-up, until connected", start_and_stop_bot, directories, repeat_count=5)
    print_result("the database file", f"{(directories[1] / 'pokerbot.db').stat().st_size / 1e6:.0f} MB")
