"""Plays a multi-table tournament against the bot process, using only the fake server's messages."""

import re
import time
from itertools import batched

from tests.support.fake_discord import get_buttons, get_message_text

RETRY_TIMEOUT_SECONDS = 1  # before a click that did not change the message is repeated


async def submit_amount(discord, message, member, custom_id, text):
    """Submit the amount modal of button `custom_id` on `message` with `text` typed into it."""
    field = {"type": 18, "component": {"type": 4, "custom_id": "amount", "value": text}}
    data = {"custom_id": custom_id, "components": [field]}
    return await discord._send_interaction(5, int(message["channel_id"]), member, data, message=message)


class TournamentDriver:
    """Acts for `members`, a sequence of ids whose first is the organiser."""

    def __init__(self, discord, members, channel=None):
        self.discord, self.members, self.channel = discord, list(members), channel or discord.create_channel()
        self.organiser = self.members[0]
        self._last_clicks = {}  # by thread id: the table's text at the last click, and its time

    @property
    def lobby(self):
        return self.discord.get_table_messages(self.channel)[0]

    @property
    def threads(self):
        discord = self.discord
        return [t for t in discord.get_open_thread_ids() if discord.threads[t]["parent_id"] == str(self.channel)]

    @property
    def results_message(self):
        """The final standings, or None until they are posted."""
        return next(
            (m for m in self.discord.get_table_messages(self.channel)[1:] if "1st" in get_message_text(m)),
            None,
        )

    async def create_tournament(self, **options):
        await self.discord.run_command(self.channel, self.organiser, "tournament create", **options)

    async def click_button(self, member, label):
        return await self.discord.click_custom_id(self.lobby, member, get_buttons(self.lobby)[label])

    async def register_members(self):
        for batch in batched(self.members, 5, strict=False):
            clicks = [await self.click_button(member, "Register") for member in batch]
            await self.discord.wait_until(lambda clicks=clicks: all("You are in" in c.text for c in clicks))

    async def confirm_entrants(self):
        """Click I'm in as every entrant except the organiser."""
        lobby, custom_id = self.lobby, get_buttons(self.lobby)["I'm in"]
        for member in self.members[1:]:
            click = await self.discord.click_custom_id(lobby, member, custom_id)
            await self.discord.wait_until(lambda click=click: "You are in" in click.text)

    def get_pinged_member_ids(self, thread):
        """Return the ids that the seat notifications in `thread` mention."""
        invitations = [m["content"] for m in self.discord.messages[thread].values() if "Take my seat" in get_buttons(m)]
        return [int(member) for member in re.findall(r"<@(\d+)>", " ".join(invitations))]

    async def play_moves(self, *, max_all_in_count):
        """Make one move at each table: all-in until `max_all_in_count` players are, and then check or fold."""
        for thread in self.threads:
            text, actor_id = self.discord.get_table_text(thread), self.discord.get_actor_id(thread)
            clicked_text, clicked_at = self._last_clicks.get(thread, (None, 0))
            if not actor_id or (text == clicked_text and time.monotonic() < clicked_at + RETRY_TIMEOUT_SECONDS):
                continue
            self._last_clicks[thread] = text, time.monotonic()
            message = self.discord.get_table_messages(thread)[-1]
            buttons, all_in_count = get_buttons(message), len(re.findall(r"Player \d+: [^.]*all-in", text))
            raise_ids = [custom_id for custom_id in buttons.values() if custom_id.endswith(":raise:ask")]
            if raise_ids and all_in_count < max_all_in_count:
                await submit_amount(self.discord, message, actor_id, raise_ids[0], "all")
                continue
            prefixes = ("All-in", "Call", "Check") if all_in_count < max_all_in_count else ("Check", "Fold")
            label = next(label for prefix in prefixes for label in buttons if label.startswith(prefix))
            await self.discord.click_custom_id(message, actor_id, buttons[label])
