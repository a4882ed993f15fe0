"""Private content never reaches a public message, whichever requests to Discord fail."""

import asyncio
import itertools
import json
import os
import random
import re
import time
from collections import defaultdict
from copy import deepcopy

import pytest
import pytest_asyncio

from tests.support.components import COMPONENTS_V2_FLAG, replace_card_emojis
from tests.support.fake_discord import BODY_KEY, EPHEMERAL_FLAG, FakeDiscordServer, get_buttons, get_message_text
from tests.support.process import BotProcess

SEEDS = [int(seed) for seed in os.environ.get("TEST_FAULT_SEEDS", "1").split(",")]
FAULT_SECONDS = 9
PRIVATE_PATTERN = re.compile(r'Your cards:|You have:|Your recent hands|Step \d+ of|"(pp|rp):|cards\.png|"hands[.-]')
CARD_PATTERN = re.compile(r"(?:10|[2-9JQKA])[♣♠♦♥]")
HAND_INDEXES = itertools.count(1)

uses_shared_bot = pytest.mark.asyncio(loop_scope="module")


class PublicLog:
    """Records every version of every public message, and deletions through an interaction token."""

    def __init__(self, discord):
        self.versions, self.token_deletions = [], []
        discord.on_public_write = lambda message: self.versions.append(deepcopy(message))
        discord.on_public_delete = self._record_deletion

    def find_private_versions(self):
        """Return each match of `PRIVATE_PATTERN` with the text that follows it."""
        matches = (PRIVATE_PATTERN.search(serialize(message)) for message in self.versions)
        return [match.string[match.start() :][:60] for match in matches if match]

    def find_overwritten_tables(self):
        table_ids = {message["id"] for message in self.versions if is_table(message)}
        return [message for message in self.versions if message["id"] in table_ids and not is_table(message)]

    def _record_deletion(self, message, request):
        if "token" in request.match_info:
            self.token_deletions.append(get_message_text(message))


def serialize(message):
    fields = [message[name] for name in ("content", "embeds", "components", "attachments")]
    return replace_card_emojis(json.dumps(fields, ensure_ascii=False))


def is_table(message):
    has_table_embed = bool(message["embeds"]) and "author" in message["embeds"][0]
    return has_table_embed or bool(message["flags"] & COMPONENTS_V2_FLAG)


class Hand:
    """A three-player hand in its own guild. `first` is to act, and `second` has a panel with Call 5."""

    def __init__(self, discord, index):
        self.discord, self.log = discord, PublicLog(discord)
        self.channel = discord.create_channel(guild_id=index << 23)
        self.first, self.second, self.third, self.spectator = range(10 * index, 10 * index + 4)

    async def deal(self):
        await self.discord.seat_members(self.channel, [self.first, self.second, self.third], mode="holdem")
        await self.discord.run_command(self.channel, self.first, "deal")
        await self.discord.wait_until(self.get_panels)
        self.table = self.discord.get_table_messages(self.channel)[-1]

    def get_panels(self):
        return self.discord.get_panels(self.channel, self.second)

    async def click_table(self, member, prefix):
        [custom_id] = [value for label, value in get_buttons(self.table).items() if label.startswith(prefix)]
        return await self.discord.click_custom_id(self.table, member, custom_id)

    def inject_callback_faults(self, fault_by_response_type):
        """Fail every first response of a listed type in this channel, until Discord has applied one."""

        def choose_fault(request):
            if not request.path.endswith("/callback"):
                return None
            interaction = self.discord.interactions[request.match_info["token"]]
            if interaction.response_type or interaction.payload["channel_id"] != str(self.channel):
                return None
            return fault_by_response_type.get(request[BODY_KEY]["type"])

        self.discord.choose_fault = choose_fault


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    """One process for all scripted scenarios, as starting it takes longer than they do."""
    async with FakeDiscordServer() as discord:
        bot = await BotProcess(discord, tmp_path_factory.mktemp("bot")).start()
        yield bot
        await bot.stop()
    assert "Traceback" not in bot.log, bot.log


@pytest_asyncio.fixture(loop_scope="module")
async def hand(shared_bot):
    hand = Hand(shared_bot.discord, next(HAND_INDEXES))
    await hand.deal()
    return hand


@uses_shared_bot
@pytest.mark.parametrize("faults", [{4: 503, 6: "unanswered"}, {4: "unanswered"}], ids=["deferral", "reply"])
async def test_my_cards_stays_private_when_the_applied_response_is_lost(hand, faults):
    [old_panel] = hand.get_panels()
    hand.inject_callback_faults(faults)
    click = await hand.click_table(hand.second, "My cards")
    await hand.discord.wait_until(lambda: click.response_type)
    await hand.click_table(hand.first, "3×")
    await hand.discord.wait_until(
        lambda: hand.log.find_private_versions() or [list(get_buttons(p)) for p in hand.get_panels()] == [["More"]],
        10,
    )

    assert hand.log.find_private_versions() == []
    [panel] = hand.get_panels()
    assert panel["id"] != old_panel["id"]
    assert CARD_PATTERN.search(get_message_text(panel))


@uses_shared_bot
async def test_a_move_is_shown_when_its_deferral_is_applied_but_lost(hand):
    hand.inject_callback_faults({7: "lost", 6: "unanswered"})
    await hand.click_table(hand.first, "Fold")
    await hand.discord.wait_until(lambda: f"Player {hand.first} folds" in get_message_text(hand.table), 5)


@uses_shared_bot
async def test_a_panel_button_on_a_public_message_is_answered_privately(hand):
    custom_id = get_buttons(hand.get_panels()[0])["Call 5"]
    clicks = [
        await hand.discord.click_custom_id(hand.table, member, custom_id) for member in (hand.second, hand.spectator)
    ]
    await hand.discord.wait_until(lambda: all(click.response_type for click in clicks))
    await hand.discord.run_command(hand.channel, hand.first, "balance")  # time for a deletion to arrive

    assert hand.log.token_deletions == []
    assert hand.log.find_private_versions() == []


@uses_shared_bot
async def test_a_replayer_button_on_a_public_message_is_answered_privately(hand):
    discord = hand.discord
    for member in (hand.first, hand.second):
        await discord.wait_until(lambda member=member: discord.get_actor_id(hand.channel) == member)
        await hand.click_table(member, "Fold")
    await discord.wait_until(lambda: discord.get_result_texts(hand.channel))
    await discord.run_command(hand.channel, hand.first, "history")
    replies = discord.interaction_messages[hand.channel, hand.first].values()
    [custom_id] = [buttons["Replay 1"] for buttons in map(get_buttons, replies) if "Replay 1" in buttons]
    click = await discord.click_custom_id(hand.table, hand.first, custom_id.replace("open", "next"))
    await discord.wait_until(lambda: click.response_type)

    assert hand.log.find_private_versions() == []
    assert click.replies[0]["flags"] & EPHEMERAL_FLAG


@uses_shared_bot
@pytest.mark.parametrize("faults", [{4: "lost", 5: "unanswered"}, {4: "unanswered"}], ids=["deferral", "reply"])
async def test_a_public_reply_is_posted_once_when_the_applied_response_is_lost(hand, faults):
    def count_announcements():
        return sum("Spring" in get_message_text(message) for message in hand.log.versions)

    hand.discord.manager_ids.add(hand.first)
    hand.inject_callback_faults(faults)
    await hand.discord.send_command(hand.channel, hand.first, "season start", name="Spring")
    await hand.discord.wait_until(count_announcements, 5)
    await asyncio.sleep(0.3)  # time for a duplicate to arrive

    assert count_announcements() == 1


@uses_shared_bot
async def test_a_late_command_runs_when_its_deferral_is_applied_but_lost(hand):
    hand.inject_callback_faults({5: "unanswered"})
    command = await hand.discord.send_command(hand.channel, hand.first, "balance", age_seconds=1.5)
    await hand.discord.wait_until(lambda: command.replies, 5)


def inject_random_faults(discord, rng):
    def choose_fault(request):
        if request.path.endswith("/callback"):  # more often: the target of `@original` depends on these
            return rng.choice([None] * 5 + ["lost", "unanswered"] * 2 + [429, 502, 503])
        return rng.choice([None] * 30 + ["lost", "unanswered", 429, 500, 502, 503])

    discord.choose_fault = choose_fault
    discord.get_request_delay = discord.get_response_delay = lambda request: rng.choice([0] * 60 + [0.3, 1.7, 5.5])


async def act_randomly(discord, rng, channel, members):
    if not discord.get_table_messages(channel):  # it was deleted, which the test reports
        return
    member, table = rng.choice(members), discord.get_table_messages(channel)[-1]
    buttons, actor = get_buttons(table), discord.get_actor_id(channel)
    action = rng.choice(["My cards"] * 3 + ["move"] * 3 + ["private button"] * 3 + ["cards", "history"])
    if action in ("cards", "history"):
        await discord.send_command(channel, member, action, age_seconds=rng.choice([0, 0, 1.3]))
    elif action in buttons:
        await discord.click_custom_id(table, member, buttons[action])
    elif action == "move" and actor:
        labels = [label for label in buttons if label.startswith(("Fold", "Call", "Check"))]
        await discord.click_custom_id(table, actor, buttons[rng.choice(labels)])
    elif action == "private button":
        choices = [
            (message, custom_id)
            for message in discord.interaction_messages[channel, member].values()
            for label, custom_id in get_buttons(message).items()
            if not label.startswith(("Sit out", "Stop DMs", "Show"))
        ]
        if choices:
            message, custom_id = rng.choice(choices)
            await discord.click_custom_id(message, member, custom_id)


def find_exposed_cards(discord, log, members_by_channel):
    """Return the hole cards, as sent by DM, that a table showed before its hand's result."""
    hole_cards = defaultdict(set)  # by channel and hand number
    for channel, members in members_by_channel.items():
        for text in (get_message_text(dm) for member in members for dm in discord.messages[member].values()):
            hole_cards[channel, re.search(r"Hand (\d+)", text)[1]].update(CARD_PATTERN.findall(text))
    assert hole_cards
    return [
        card
        for message in log.versions
        if (match := re.match(r"Hand (\d+)", get_message_text(message))) and "🏆" not in get_message_text(message)
        for card in CARD_PATTERN.findall(serialize(message))
        if card in hole_cards[int(message["channel_id"]), match[1]]
    ]


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_faults_never_publish_private_content(fake_discord, create_bot, seed):
    rng, log = random.Random(seed), PublicLog(fake_discord)
    members_by_channel = {
        fake_discord.create_channel(): [10 * index + seat for seat in (1, 2, 3)] for index in range(6)
    }
    await create_bot(speed=20).start()
    for channel, members in members_by_channel.items():
        await fake_discord.seat_members(channel, members, mode="holdem")
        await fake_discord.run_command(channel, members[0], "deal")
    inject_random_faults(fake_discord, random.Random(-seed - 1))
    deadline = time.monotonic() + FAULT_SECONDS
    while time.monotonic() < deadline:
        await act_randomly(fake_discord, rng, *rng.choice(list(members_by_channel.items())))
        await asyncio.sleep(0.015)
    await asyncio.sleep(2)  # for requests that are applied late

    assert log.find_private_versions() == []
    assert find_exposed_cards(fake_discord, log, members_by_channel) == []
    assert log.find_overwritten_tables() == []
    assert log.token_deletions == []
    assert any(fake_discord.get_result_texts(channel) for channel in members_by_channel)
