"""Measures the start and play of a 200-player tournament, with DMs on and every rate limit enforced."""

import asyncio
import gc
import os
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.measure import calculate_percentiles, format_target, get_cpu_seconds, print_result
from benchmarks.simulated_players import SimulatedPlayers, run_at_fixed_rate
from tests.support.fake_discord import FakeDiscordServer
from tests.support.process import BotProcess
from tests.support.tournament_driver import TournamentDriver

PLAYER_COUNT, TABLE_COUNT = 200, 23
MOVES_PER_SECOND, PLAY_SECONDS = 12, int(os.environ.get("PLAY_SECONDS", "120"))  # two seconds per decision
FOLD_PROBABILITY = 0.7


async def run_benchmark(directory):
    async with FakeDiscordServer(enforces_rate_limits=False) as discord:
        driver = TournamentDriver(discord, range(1, PLAYER_COUNT + 1))
        bot = await BotProcess(discord, directory).start()
        try:
            await driver.create_tournament(timer=300, stack="20000")
            await driver.register_members()
            discord.rate_limiter.is_enforced = True  # registration is not measured
            discord.request_counts.clear()
            started_at = time.perf_counter()
            await driver.click_button(driver.organiser, "Start")
            await discord.wait_until(
                lambda: sum(len(driver.get_pinged_member_ids(thread)) for thread in driver.threads) == PLAYER_COUNT
            )
            seating_seconds = time.perf_counter() - started_at
            await discord.wait_until(lambda: all(map(discord.get_actor_id, driver.threads)))
            deal_seconds = time.perf_counter() - started_at
            await discord.wait_until(lambda: all(discord.messages[member] for member in driver.members))
            dm_seconds, request_count = time.perf_counter() - started_at, discord.request_counts.total()
            assert len(driver.threads) == TABLE_COUNT

            players = SimulatedPlayers(discord)
            for thread in driver.threads:
                players.track_table(thread)

            process = psutil.Process(bot.process.pid)
            cpu_before = get_cpu_seconds(process)
            await run_at_fixed_rate(MOVES_PER_SECOND, PLAY_SECONDS, lambda: players.play_move(FOLD_PROBABILITY))
            cpu_fraction = (get_cpu_seconds(process) - cpu_before) / PLAY_SECONDS
            await asyncio.sleep(1)
            status, audit = await bot.run_cli("audit")
        finally:
            await bot.stop()

    median, p99 = calculate_percentiles(players.latencies)
    unanswered_count = sum(interaction.response_type is None for interaction in discord.interactions.values())
    print_result("Start to everyone pinged at a table", f"{seating_seconds:.1f} s")
    print_result("Start to every table dealt", f"{deal_seconds:.1f} s")
    print_result("Start to everyone's cards by DM", f"{dm_seconds:.1f} s", format_target(dm_seconds < 30, "under 30 s"))
    print_result(
        "globally rate-limited requests until then",
        f"{request_count}",
        f"{discord.rate_limiter.rejection_counts.total()} rate-limit rejections in the whole run",
    )
    print_result("click to updated table, p99", f"{p99:.0f} ms", format_target(p99 < 150, "under 150 ms"))
    print_result(
        "the same, median", f"{median:.0f} ms", f"{len(players.latencies):,} moves, {players.hand_count:,} hands"
    )
    print_result("CPU, of one core", f"{cpu_fraction:.0%}")
    print_result("interactions unanswered", f"{unanswered_count}", format_target(not unanswered_count, "none"))
    print_result("audit", "clean" if status == 0 else audit, format_target(status == 0, "clean"))
    print_result("load average", f"{os.getloadavg()[0]:.1f}", f"on {os.cpu_count()} cores")
    assert "Traceback" not in bot.log, bot.log


gc.disable()  # a collection in this process would be measured as the bot's latency
with tempfile.TemporaryDirectory() as temporary_directory:
    asyncio.run(run_benchmark(Path(temporary_directory)))
