"""Races between panel clicks and moves: no player pays a price that they did not see."""

import asyncio
from copy import deepcopy

import pytest

from tests.support.fake_discord import CALLBACK_MESSAGE, TOKEN_LIFETIME_SECONDS, get_buttons, get_message_text


class Hand:
    """A three-player hand before the flop. The order of action is `first`, `small_blind`, `big_blind`."""

    def __init__(self, discord, index):
        self.discord, self.channel = discord, discord.create_channel()
        self.first, self.small_blind, self.big_blind = self.members = [10 * index + seat for seat in (1, 2, 3)]

    async def deal(self):
        await self.discord.seat_members(self.channel, self.members, mode="holdem")
        await self.discord.run_command(self.channel, self.first, "deal")
        await self.discord.wait_until(
            lambda: all(self.discord.get_panels(self.channel, member) for member in self.members)
        )

    @property
    def text(self):
        return self.discord.get_table_text(self.channel)

    def get_panel(self, member):
        [panel] = self.discord.get_panels(self.channel, member)
        return panel

    async def click_panel(self, member, label, stale_panel=None):
        panel = stale_panel or self.get_panel(member)
        return await self.discord.click_custom_id(panel, member, get_buttons(panel)[label])

    async def click_table(self, member, label_prefix):
        table = self.discord.get_table_messages(self.channel)[-1]
        [custom_id] = [custom_id for label, custom_id in get_buttons(table).items() if label.startswith(label_prefix)]
        return await self.discord.click_custom_id(table, member, custom_id)

    async def wait_for_button(self, member, label):
        await self.discord.wait_until(lambda: label in get_buttons(self.get_panel(member)), 10)

    async def wait_for_text(self, text):
        await self.discord.wait_until(lambda: text in self.text, 10)


@pytest.fixture
async def deal_tables(fake_discord, create_bot):
    """Return a function that starts the bot and deals at `table_count` tables."""

    async def start_and_deal(table_count):
        hands = [Hand(fake_discord, index) for index in range(table_count)]
        bot = await create_bot().start()
        await asyncio.gather(*(hand.deal() for hand in hands))
        return bot, hands

    return start_and_deal


async def race_call_with_move(hand, move, lead_seconds):
    """Click the small blind's Call 5 `lead_seconds` before the first player's `move`; after it if negative."""
    stale_panel = deepcopy(hand.get_panel(hand.small_blind))
    clicks = [
        lambda: hand.click_panel(hand.small_blind, "Call 5", stale_panel),
        lambda: hand.click_table(hand.first, move),
    ]
    first_click, second_click = clicks if lead_seconds > 0 else reversed(clicks)
    interactions = [await first_click()]
    await asyncio.sleep(abs(lead_seconds))
    interactions.append(await second_click())
    await hand.discord.wait_until(lambda: all(interaction.response_type for interaction in interactions))


LEAD_SECONDS = (0.05, 1e-6, -1e-6, -0.05)


async def test_queued_call_applies_once_and_never_pays_a_raise(deal_tables):
    _, hands = await deal_tables(2 * len(LEAD_SECONDS))
    for hand, lead_seconds in zip(hands[::2], LEAD_SECONDS, strict=True):
        await race_call_with_move(hand, "3×", lead_seconds)
        await hand.wait_for_button(hand.big_blind, "Call 20")
        await hand.wait_for_text(f"Player {hand.small_blind} to act")
        assert f"Player {hand.small_blind} calls" not in hand.text
    for hand, lead_seconds in zip(hands[1::2], LEAD_SECONDS, strict=True):
        await race_call_with_move(hand, "Call", lead_seconds)
        await hand.wait_for_text(f"Player {hand.big_blind} to act")
        assert hand.text.count(f"Player {hand.small_blind} calls 5") == 1


async def test_edit_in_flight_neither_skips_the_price_guard_nor_delays_a_fold(fake_discord, deal_tables):
    _, [hand] = await deal_tables(1)
    fake_discord.get_response_delay = lambda request: 60 * (request.method == "PATCH")
    await hand.click_table(hand.first, "3×")
    await hand.wait_for_button(hand.big_blind, "Call 20")
    await hand.click_panel(hand.big_blind, "Call 20")
    await hand.click_panel(hand.big_blind, "Check/Fold")
    await hand.click_table(hand.small_blind, "Fold")
    await fake_discord.wait_until(lambda: fake_discord.get_result_texts(hand.channel), 8)  # before the edit times out
    assert f"Player {hand.big_blind} calls" not in hand.text


async def test_my_cards_is_a_first_response_while_an_edit_is_in_flight(fake_discord, deal_tables):
    _, [hand] = await deal_tables(1)
    fake_discord.get_response_delay = lambda request: 60 * (request.method == "PATCH")
    await hand.click_table(hand.first, "3×")
    await hand.wait_for_button(hand.big_blind, "Call 20")
    click = await hand.click_table(hand.big_blind, "My cards")
    assert await fake_discord.wait_until(lambda: click.response_type, 3) == CALLBACK_MESSAGE


async def test_queued_moves_survive_a_kill_unless_their_price_changes(fake_discord, deal_tables):
    bot, (called, raised) = await deal_tables(2)
    for hand in (called, raised):
        for member, label in ((hand.small_blind, "Call 5"), (hand.big_blind, "Check")):
            await hand.click_panel(member, label)
            await hand.wait_for_button(member, f"✓ {label}")
    await bot.restart()
    for interaction in fake_discord.interactions.values():
        interaction.sent_at -= TOKEN_LIFETIME_SECONDS
    await called.click_table(called.first, "Call")
    await called.wait_for_text("Flop")
    await raised.click_table(raised.first, "3×")
    await raised.wait_for_text(f"Player {raised.small_blind} to act")
    await raised.click_panel(raised.small_blind, "✓ Call 5")  # the label from before the kill
    await fake_discord.wait_until(lambda: "or cancelled" in get_message_text(raised.get_panel(raised.small_blind)), 10)
    assert "calls" not in raised.text
