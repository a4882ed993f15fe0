"""Samples the bot's memory while TABLES tables open and close, each with its own channel and members."""

import asyncio
import os
import tempfile
from pathlib import Path

import psutil

from benchmarks.measure import format_target, print_result
from benchmarks.simulated_players import SimulatedPlayers
from tests.support.fake_discord import FakeDiscordServer
from tests.support.process import BotProcess

TABLE_COUNT, CONCURRENCY, SAMPLE_COUNT, GUILD_COUNT = int(os.environ.get("TABLES", "10000")), 6, 10, 100


async def run_benchmark(directory):
    async with FakeDiscordServer(enforces_rate_limits=False) as discord:
        channels = [discord.create_channel(guild_id=(2 + number % GUILD_COUNT) << 22) for number in range(TABLE_COUNT)]
        bot, players = await BotProcess(discord, directory, speed=30).start(), SimulatedPlayers(discord)
        process, rss_samples, numbered_channels = psutil.Process(bot.process.pid), [], enumerate(channels, 1)

        def is_closed(channel):
            return "Table closed" in discord.get_table_text(channel)

        async def play_next_tables():
            for number, channel in numbered_channels:
                await players.open_table(channel, (2 * number, 2 * number + 1))
                await discord.wait_until(lambda channel=channel: channel in players.pending_turns)
                await discord.run_command(channel, players.host_ids[channel], "endgame")
                await players.play_move(fold_probability=1, channel=channel)
                await discord.wait_until(lambda channel=channel: is_closed(channel))
                if number % (TABLE_COUNT // SAMPLE_COUNT) == 0:
                    rss_samples.append(process.memory_info().rss / 1e6)

        try:
            await asyncio.gather(*(play_next_tables() for _ in range(CONCURRENCY)))
            status, audit = await bot.run_cli("audit")
        finally:
            await bot.stop()

    growth = rss_samples[-1] - rss_samples[SAMPLE_COUNT // 2 - 1]
    print_result(
        f"resident MB after each {TABLE_COUNT // SAMPLE_COUNT:,} tables",
        "",
        " ".join(f"{mb:.0f}" for mb in rss_samples),
    )
    target = format_target(growth < 0.02 * rss_samples[-1], "under 2%")
    print_result("growth over the second half", f"{growth:.1f} MB", target)
    print_result("audit", "clean" if status == 0 else "FAILED", audit.splitlines()[0])
    assert "Traceback" not in bot.log, bot.log


with tempfile.TemporaryDirectory() as temporary_directory:
    asyncio.run(run_benchmark(Path(temporary_directory)))
