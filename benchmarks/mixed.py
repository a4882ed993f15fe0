"""Runs TABLES cash tables, 20 tables of computer players and a 200-player tournament in one process."""

import asyncio
import gc
import os
import tempfile
from pathlib import Path

from benchmarks.load_fixture import SEAT_COUNT, SECONDS_PER_MOVE, LoadFixture
from benchmarks.measure import print_result
from benchmarks.simulated_players import SimulatedPlayers
from game.opponents import STRATEGIES_BY_DIFFICULTY
from tests.support.fake_discord import FakeDiscordServer
from tests.support.tournament_driver import TournamentDriver

TABLE_COUNT, PLAY_SECONDS = int(os.environ.get("TABLES", "500")), int(os.environ.get("PLAY_SECONDS", "120"))
COMPUTER_TABLE_COUNT, DIFFICULTY = 20, list(STRATEGIES_BY_DIFFICULTY)[-1]
PLAYER_COUNT, TOURNAMENT_TABLE_COUNT, TOURNAMENT_MOVES_PER_SECOND = 200, 23, 12


async def run_benchmark(directory):
    async with FakeDiscordServer(enforces_rate_limits=False) as discord:
        fixture = LoadFixture(discord, directory, TABLE_COUNT)
        practice_channels = [fixture.create_channel(1) for _ in range(COMPUTER_TABLE_COUNT)]
        lobby = fixture.create_channel(PLAYER_COUNT)
        async with fixture:
            driver = TournamentDriver(discord, fixture.get_member_ids(lobby), lobby)
            cash, practice, tournament = SimulatedPlayers(discord), SimulatedPlayers(discord), SimulatedPlayers(discord)
            discord.on_message = lambda message: [
                players.handle_message(message) for players in (cash, practice, tournament)
            ]
            await fixture.open_tables(cash)
            # Registration comes last: Start opens a check-in if the entrants registered too long ago.
            await driver.create_tournament(timer=300, stack="20000")
            await driver.register_members()
            await driver.click_button(driver.organiser, "Start")
            await discord.wait_until(
                lambda: sum(map(bool, map(discord.get_actor_id, driver.threads))) == TOURNAMENT_TABLE_COUNT
            )
            for thread in driver.threads:
                tournament.track_table(thread)
            for channel in practice_channels:
                await practice.open_table(
                    channel, fixture.get_member_ids(channel), level=DIFFICULTY, count=SEAT_COUNT - 1
                )

            rates = {
                cash: TABLE_COUNT // SECONDS_PER_MOVE,
                practice: COMPUTER_TABLE_COUNT,
                tournament: TOURNAMENT_MOVES_PER_SECOND,
            }
            await fixture.play_moves(rates, PLAY_SECONDS // 10)
            await fixture.play_moves(rates, PLAY_SECONDS)
            print_result("computer players", DIFFICULTY)
            await fixture.print_report(
                {"cash table": cash, "computers' table": practice, "tournament table": tournament}
            )


gc.disable()  # a collection in this process would be measured as the bot's latency
with tempfile.TemporaryDirectory() as temporary_directory:
    asyncio.run(run_benchmark(Path(temporary_directory)))
