"""Measures the bot process under load at TABLES six-handed tables, for PLAY_SECONDS.

Bare discord.py then repeats the recorded calls, as a baseline for the CPU time.
"""

import asyncio
import gc
import os
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.call_recorder import CallRecorder
from benchmarks.load_fixture import SECONDS_PER_MOVE, LoadFixture
from benchmarks.measure import calculate_percentiles, format_target, get_cpu_seconds, print_result
from benchmarks.simulated_players import SimulatedPlayers, run_at_fixed_rate
from tests.support import payloads
from tests.support.fake_discord import FakeDiscordServer
from tests.support.process import BotProcess

TABLE_COUNT, PLAY_SECONDS = int(os.environ.get("TABLES", "1000")), int(os.environ.get("PLAY_SECONDS", "120"))
MOVES_PER_SECOND, BASELINE_SECONDS = TABLE_COUNT // SECONDS_PER_MOVE, min(PLAY_SECONDS, 20)


async def measure_bot(directory):
    """Run the load, save its calls in `directory` and return the CPU seconds per move."""
    async with (
        FakeDiscordServer(enforces_rate_limits=False) as discord,
        LoadFixture(discord, directory, TABLE_COUNT) as fixture,
    ):
        players = SimulatedPlayers(discord)
        await fixture.open_tables(players)
        await fixture.play_moves({players: MOVES_PER_SECOND}, PLAY_SECONDS // 10)
        recorder = CallRecorder(discord)
        cpu_seconds = await fixture.play_moves({players: MOVES_PER_SECOND}, PLAY_SECONDS)
        recorder.save(directory)
        await fixture.print_report({"table": players})
    move_count = len(players.latencies)
    print_result(
        "calls per move", f"{len(recorder.calls) / move_count:.2f}", recorder.format_calls_per_move(move_count)
    )
    print_result("CPU per move", f"{cpu_seconds / move_count * 1e3:.2f} ms")
    return cpu_seconds / move_count


async def measure_baseline(directory):
    """Run `bare_bot.py` on the saved calls and return its CPU seconds per move."""
    async with FakeDiscordServer(enforces_rate_limits=False) as discord:
        channel, latencies, clicked_at = discord.create_channel(), [], {}
        bot = await BotProcess(discord, directory, script=Path(__file__).with_name("bare_bot.py")).start()
        process = psutil.Process(bot.process.pid)

        def record_latency(message):
            if started_at := clicked_at.pop(message["id"], None):
                latencies.append(time.perf_counter() - started_at)

        async def send_click():
            message = payloads.create_message(channel, discord.guild_id_by_channel[channel]) | table_message
            discord.messages[channel][message["id"]], clicked_at[message["id"]] = message, time.perf_counter()
            await discord.click_custom_id(message, 1, "any")

        discord.on_message, table_message = record_latency, CallRecorder.load_table_message(directory)
        try:
            await run_at_fixed_rate(MOVES_PER_SECOND, 2, send_click)
            latencies.clear()
            cpu_before = get_cpu_seconds(process)
            await run_at_fixed_rate(MOVES_PER_SECOND, BASELINE_SECONDS, send_click)
            cpu_seconds = (get_cpu_seconds(process) - cpu_before) / len(latencies)
        finally:
            await bot.stop()
    assert "Traceback" not in bot.log, bot.log
    median, p99 = calculate_percentiles(latencies)
    print_result("bare discord.py, p99", f"{p99:.0f} ms", f"median {median:.0f} ms")
    print_result("bare discord.py, CPU per move", f"{cpu_seconds * 1e3:.2f} ms")
    return cpu_seconds


gc.disable()  # a collection in this process would be measured as the bot's latency
with tempfile.TemporaryDirectory() as temporary_directory:
    ratio = asyncio.run(measure_bot(Path(temporary_directory))) / asyncio.run(
        measure_baseline(Path(temporary_directory))
    )
print_result("CPU per move, relative to bare discord.py", f"{ratio:.1f}×", format_target(ratio <= 2, "at most 2×"))
