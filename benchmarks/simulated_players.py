"""Plays hold'em against the bot process through the fake server, and records the click latency."""

import asyncio
import random
import re
import time

from tests.support.components import COMPONENTS_V2_FLAG
from tests.support.fake_discord import EPHEMERAL_FLAG, get_buttons, get_message_text

_ACTOR_PATTERN = re.compile(r"Player (\d+) to act")
_SMALL_RAISE_LABELS = "2.5×", "½ pot"  # preflop and postflop


class SimulatedPlayers:
    """Acts for every player at a set of tables. `latencies` holds the seconds from each click to the table's edit."""

    def __init__(self, discord):
        self.discord = discord
        self.host_ids = {}  # by channel
        self.pending_turns = {}  # by channel: the table message and the actor's id
        self.latencies = []
        self.hand_count = 0
        self._clicked_at = {}
        self._last_result_ids = {}
        self._rng = random.Random(1)
        discord.on_message = self.handle_message

    def reset_statistics(self):
        self.latencies, self.hand_count = [], 0

    def track_table(self, channel):
        """Start playing at the table that is already open in `channel`."""
        self.host_ids[channel] = None
        self.handle_message(self.discord.get_table_messages(channel)[-1])

    async def open_table(self, channel, members, **addbot_options):
        host = self.host_ids[channel] = members[0]
        await self.discord.run_command(channel, host, "newgame", mode="holdem", timer=300)
        for member in members[1:]:
            await self.discord.run_command(channel, member, "join")
        if addbot_options:
            await self.discord.run_command(channel, host, "addbot", **addbot_options)
        await self.discord.run_command(channel, host, "deal")

    async def play_move(self, fold_probability, channel=None):
        """Act in `channel` or at any waiting table: fold to a bet with `fold_probability`, raise 10%, else call."""
        if not self.pending_turns:
            return
        channel = channel or self._rng.choice(list(self.pending_turns))
        message, actor = self.pending_turns.pop(channel)
        buttons, roll = get_buttons(message), self._rng.random()
        preferred = (
            "Fold" if roll < fold_probability and "Check" not in buttons else _SMALL_RAISE_LABELS if roll > 0.9 else "C"
        )
        custom_id = next(buttons[label] for prefix in (preferred, "C") for label in buttons if label.startswith(prefix))
        self._clicked_at[channel] = time.perf_counter()
        await self.discord.click_custom_id(message, actor, custom_id)

    def handle_message(self, message):
        channel = int(message["channel_id"])
        if (
            channel not in self.host_ids
            or message["flags"] & (COMPONENTS_V2_FLAG | EPHEMERAL_FLAG) != COMPONENTS_V2_FLAG
        ):
            return
        if clicked_at := self._clicked_at.pop(channel, None):
            self.latencies.append(time.perf_counter() - clicked_at)
        text, buttons = get_message_text(message), get_buttons(message)
        if channel in self.pending_turns and self.pending_turns[channel][0]["id"] == message["id"]:
            del self.pending_turns[channel]  # the edit may have removed the turn's buttons
        if buttons.keys() & {"Fold", "Check"} and (actor := _ACTOR_PATTERN.search(text)):
            self.pending_turns[channel] = message, int(actor[1])
        elif "🏆" in text and self._last_result_ids.get(channel) != message["id"]:
            self._last_result_ids[channel] = message["id"]
            self.hand_count += 1
        if buttons.keys() <= {"Replay"}:
            self.discord.discard_message(message)


async def run_at_fixed_rate(calls_per_second, seconds, action):
    """Await `action` on a fixed schedule, whether or not the bot has responded to earlier calls."""
    start = time.perf_counter()
    for step in range(calls_per_second * seconds):
        await asyncio.sleep(max(0, start + step / calls_per_second - time.perf_counter()))
        await action()
