"""Runs the real bot as a subprocess."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from bot.settings import SETTING_NAMES
from tests.support.fake_discord import TOKEN

LAUNCH_SCRIPT = Path(__file__).with_name("launch.py")


def build_environment(**settings):
    """Return `os.environ` with the bot's settings replaced by `settings`."""
    return {name: value for name, value in os.environ.items() if name not in SETTING_NAMES} | settings


class BotProcess:
    """A bot subprocess that runs in `directory` and connects to `discord`, a `FakeDiscordServer`."""

    def __init__(self, discord, directory, *, speed=1, shard=0, script=LAUNCH_SCRIPT, **settings):
        self.discord, self.directory, self.shard = discord, directory, shard
        self._command = sys.executable, str(script), str(discord.port), str(speed)
        self._environment = build_environment(**{"DISCORD_TOKEN": TOKEN, **settings})
        self._log_path = directory / f"bot{id(self)}.log"
        self.process = None
        discord.rate_limiter.speed = speed

    @property
    def log(self):
        return self._log_path.read_text()

    async def spawn(self):
        with self._log_path.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command,
                cwd=self.directory,
                env=self._environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Spawn the process and wait until its shard connects. Raises `TimeoutError` if it does not."""
        await self.spawn()
        try:
            await self.discord.wait_until(lambda: self.shard in self.discord.sockets)
        except TimeoutError as error:
            error.add_note(f"Exit status {self.process.returncode}. The log ends:\n{self.log[-3_000:]}")
            raise
        return self

    async def stop(self, signal_number=signal.SIGKILL):
        """Send `signal_number` if the process is running, and return its exit status."""
        if self.process.returncode is None:
            self.process.send_signal(signal_number)
            await self.process.wait()
            await self.discord.wait_until(lambda: self.shard not in self.discord.sockets)
        return self.process.returncode

    async def restart(self):
        await self.stop()
        await self.start()

    async def run_cli(self, *arguments):
        """Run `pokerbot` with `arguments` and the bot's settings. Return its exit status and output."""
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "bot",
            *arguments,
            cwd=self.directory,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate()
        return process.returncode, output.decode()
