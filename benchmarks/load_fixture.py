"""Runs the bot process with many six-handed tables, whose members have distinct avatars and DMs off."""

import asyncio
import io
import os
from functools import partial

import psutil
from PIL import Image

from benchmarks.measure import calculate_percentiles, format_target, get_cpu_seconds, print_result
from benchmarks.simulated_players import run_at_fixed_rate
from bot.settings import ShardConfig
from bot.storage import preferences
from bot.storage.database import Database
from tests.support.process import BotProcess

SEAT_COUNT, GUILD_COUNT, SECONDS_PER_MOVE, FOLD_PROBABILITY = 6, 20, 5, 0.5
GUILD_IDS = [(2 + index) << 22 for index in range(GUILD_COUNT)]
_CONCURRENCY = 10


def create_avatar():
    """Return a PNG of gradients and noise that differs on every call."""
    file = io.BytesIO()
    bands = Image.radial_gradient("L"), Image.linear_gradient("L"), Image.effect_noise((256, 256), 40)
    Image.merge("RGB", bands).resize((128, 128)).save(file, "PNG")
    return file.getvalue()


class LoadFixture:
    """An async context manager that stores the members' preferences and then starts the bot."""

    def __init__(self, discord, directory, table_count):
        self.discord, self._directory = discord, directory
        self._members = {}  # by channel
        self._table_channels = [self.create_channel(SEAT_COUNT) for _ in range(table_count)]
        self._peak_rss = 0

    def create_channel(self, member_count):
        """Create a channel with `member_count` new members. Call it before the bot starts."""
        channel = self.discord.create_channel(GUILD_IDS[len(self._members) % GUILD_COUNT])
        first_id = len(self.discord.avatars) + 1
        self._members[channel] = range(first_id, first_id + member_count)
        self.discord.avatars |= {member: create_avatar() for member in self._members[channel]}
        return channel

    def get_member_ids(self, channel):
        return self._members[channel]

    async def __aenter__(self):
        with Database(f"sqlite:///{self._directory / 'pokerbot.db'}") as database:
            database.lock_and_migrate(ShardConfig())
            with database.write_transaction() as connection:
                for channel, members in self._members.items():
                    for member in members:
                        preferences.update_preferences(
                            connection, self.discord.guild_id_by_channel[channel], member, False, None
                        )
        self.bot = await BotProcess(self.discord, self._directory).start()
        self._process = psutil.Process(self.bot.process.pid)
        return self

    async def __aexit__(self, *_):
        await self.bot.stop()
        assert "Traceback" not in self.bot.log, self.bot.log

    async def open_tables(self, players):
        """Open every table and play a varying number of moves at each, so that their deals are staggered."""
        discord, indexed_channels = self.discord, enumerate(self._table_channels)

        async def open_next_tables():
            for index, channel in indexed_channels:
                await players.open_table(channel, self._members[channel])
                for _ in range(index % 12):
                    await discord.wait_until(
                        lambda channel=channel: (
                            channel in players.pending_turns or "🏆" in discord.get_table_text(channel)
                        )
                    )
                    if channel not in players.pending_turns:
                        break
                    await players.play_move(FOLD_PROBABILITY, channel)

        await asyncio.gather(*(open_next_tables() for _ in range(_CONCURRENCY)))
        self._process.cpu_percent()
        is_busy = True
        while is_busy:  # the bot is still decoding avatars
            await asyncio.sleep(1)
            is_busy = self._process.cpu_percent() > 20

    async def play_moves(self, rates, seconds):
        """Play for `seconds` and return the bot's CPU seconds. `rates` maps `SimulatedPlayers` to moves per second."""

        async def sample_memory():
            self._peak_rss = max(self._peak_rss, self._process.memory_info().rss)

        for players in rates:
            players.reset_statistics()
        self.discord.request_counts.clear()
        cpu_before = get_cpu_seconds(self._process)
        await asyncio.gather(
            run_at_fixed_rate(5, seconds, sample_memory),
            *(
                run_at_fixed_rate(rate, seconds, partial(players.play_move, FOLD_PROBABILITY))
                for players, rate in rates.items()
            ),
        )
        cpu_seconds = get_cpu_seconds(self._process) - cpu_before
        self._seconds, self._cpu_seconds, self._request_count = (
            seconds,
            cpu_seconds,
            self.discord.request_counts.total(),
        )
        return cpu_seconds

    async def print_report(self, players_by_name):
        """Print the measurements of the last `play_moves` call, and the audit result."""
        await asyncio.sleep(3)
        for name, players in players_by_name.items():
            median, p99 = calculate_percentiles(players.latencies)
            print_result(f"click to updated {name}, p99", f"{p99:.0f} ms", format_target(p99 < 150, "under 150 ms"))
            rate = len(players.latencies) / self._seconds
            print_result(
                "the same, median", f"{median:.0f} ms", f"{rate:.0f} moves per second, {players.hand_count:,} hands"
            )
        print_result(
            "peak resident memory", f"{self._peak_rss / 1e6:.0f} MB", format_target(self._peak_rss < 300e6, "under 300")
        )
        request_rate = self._request_count / self._seconds
        print_result(
            "globally rate-limited requests per second",
            f"{request_rate:.0f}",
            format_target(request_rate < 50, "under 50"),
        )
        load = f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
        print_result("CPU, of one core", f"{self._cpu_seconds / self._seconds:.0%}", load)
        interactions = self.discord.interactions.values()
        unanswered_count = sum(interaction.response_type is None for interaction in interactions)
        print_result(
            "interactions unanswered",
            f"{unanswered_count}",
            f"of {len(interactions):,}; {format_target(not unanswered_count, 'none')}",
        )
        status, audit = await self.bot.run_cli("audit")
        print_result("audit", "clean" if status == 0 else audit, format_target(status == 0, "clean"))
