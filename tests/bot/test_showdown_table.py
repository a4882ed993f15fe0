"""The modes without chips, from /newgame to the result, and behaviour that all modes share."""

import io
import re

import pytest
from PIL import Image

from tests.support.harness import get_buttons, get_message_text

EXAMPLE_DECK = "8c9h QcAc 8d9sTh4dQh"


async def test_newgame_join_and_deal_play_a_round_in_one_message(harness, stack_deck):
    stack_deck(EXAMPLE_DECK)
    await harness.run_command(harness.ann, "newgame")
    assert "by DM" in (await harness.run_command(harness.bo, "join")).text
    assert "Ann: host. Bo: seated" in harness.get_table_text()
    assert harness.get_button_labels() == ["Join", "Leave", "Deal", "Add bot", "Change game"]

    await harness.run_command(harness.bo, "deal")
    [dm] = harness.get_dms(harness.ann)
    assert "8♣ 9♥" in dm.content
    assert f"https://discord.com/channels/{harness.guild.id}/{harness.channel.id}" in dm.content
    assert dm.attachments[0].description == "Your cards: 8 of Clubs, 9 of Hearts"
    for board in ("Flop 8♦ 9♠ 10♥", "Turn 8♦ 9♠ 10♥ 4♦"):
        await harness.advance_time(2)
        assert f"{board}\n" in harness.get_table_text()
        assert "🏆" not in harness.get_table_text()
    await harness.advance_time(2)
    assert harness.get_table_text().splitlines() == [
        "Round 1 · Result 8♦ 9♠ 10♥ 4♦ Q♥",
        (
            "Showdown. Round 1 · Result. Board: 8♦ 9♠ 10♥ 4♦ Q♥. Ann: 8♣ 9♥ · two pair, Nines and Eights. "
            "Bo: Q♣ A♣ · pair of Queens. Ann wins with two pair, Nines and Eights."
        ),
        "🏆 Ann wins with two pair, Nines and Eights · 8♣ 9♥",
        "Score: Ann 1 · Bo 0",
        "Showdown",
    ]
    [image] = harness.get_table_message().attachments
    assert Image.open(io.BytesIO(harness.read_attachment(image))).width == 900
    assert "Ann wins with two pair" in image.description
    assert len(harness.get_public_messages()) == 1


@pytest.mark.parametrize(
    ("mode", "cards", "result"),
    [
        ("pairs", EXAMPLE_DECK, "🏆 Bo wins with a pair of Queens"),
        ("pairs", "2c3c 4c5c AhAd9s8s7s", "🏆 Nobody won"),
        ("triplets", "2c2d3h KcKdQh 2hAsAdAh9s", "🏆 Ann wins with a triplet of Twos"),
        ("seven", "2c3c4c5c7cKdKh AsAdAh9s8d2h3d", "🏆 Ann wins with a flush, Seven high"),
    ],
)
async def test_mode_announces_its_result(harness, stack_deck, mode, cards, result):
    stack_deck(cards)
    await harness.start_game(harness.ann, harness.bo, mode=mode)
    await harness.advance_time(6)
    assert result in harness.get_table_text()


async def test_buttons_play_two_rounds_and_each_result_message_remains(harness, stack_deck):
    stack_deck(EXAMPLE_DECK, "2c3d AsAd KhKd9c8s4h")
    await harness.run_command(harness.ann, "newgame")
    await harness.click_button(harness.bo, "Join")
    for label in ("Deal", "Deal again"):
        await harness.click_button(harness.bo, label)
        await harness.advance_time(6)
    first, second = harness.get_public_messages()
    assert "🏆 Ann wins" in get_message_text(first)
    assert get_buttons(first) == {}
    assert "Score: Ann 1 · Bo 1" in get_message_text(second)
    assert len(harness.get_dms(harness.ann)) == 2
    assert sum(request.path == "/users/@me/channels" for request in harness.requests) == 2


async def test_channel_and_thread_play_concurrently(harness, stack_deck):
    stack_deck(EXAMPLE_DECK, EXAMPLE_DECK)
    thread = harness.create_thread()
    await harness.start_game(harness.ann, harness.bo)
    await harness.advance_time(1)
    await harness.start_game(harness.cy, harness.ann, channel=thread, mode="pairs")
    await harness.advance_time(6)
    assert "🏆 Ann wins with two pair" in harness.get_table_text()
    assert "🏆 Ann wins with a pair of Queens" in harness.get_table_text(thread)


async def test_player_who_joins_during_a_round_is_dealt_into_the_next(harness):
    await harness.start_game(harness.ann, harness.bo)
    assert "from the next deal" in (await harness.run_command(harness.cy, "join")).text
    assert "no cards yet" in (await harness.run_command(harness.cy, "cards")).text
    await harness.advance_time(6)
    await harness.click_button(harness.cy, "Deal again")
    assert len(harness.get_dms(harness.cy)) == 1


async def test_player_with_closed_dms_gets_one_private_notice_and_can_play(harness, stack_deck):
    stack_deck(EXAMPLE_DECK)
    harness.close_dms(harness.bo)
    await harness.start_game(harness.ann, harness.bo)
    for response in (
        await harness.click_button(harness.bo, "My cards"),
        await harness.run_command(harness.bo, "cards"),
    ):
        assert response.is_private
        assert "Q♣ A♣" in response.text
    await harness.advance_time(6)
    await harness.restart_bot()
    await harness.click_button(harness.bo, "Deal again")
    notices = [message for message in harness.channel.history(viewer=harness.bo) if "cannot DM" in message.content]
    assert [message.flags.ephemeral for message in notices] == [True]
    assert (
        sum(request.path == f"/channels/{harness.bo.user.dm_channel.id}/messages" for request in harness.requests) == 1
    )


async def test_closed_dms_notice_is_public_once_the_token_has_expired(harness):
    harness.close_dms(harness.bo)
    await harness.seat_members(harness.ann, harness.bo)
    await harness.advance_time(20 * 60)
    await harness.click_button(harness.ann, "Deal")
    assert harness.get_public_messages()[-1].content.startswith(f"<@{harness.bo.id}> I cannot DM you")


async def test_host_role_transfers_when_the_host_leaves(harness):
    await harness.seat_members(harness.ann, harness.bo, harness.cy)
    await harness.click_button(harness.ann, "Leave")
    assert "Bo: host" in harness.get_table_text()
    await harness.run_command(harness.bo, "endgame")
    assert "Table closed" in harness.get_table_text()
    assert harness.get_button_labels() == []
    assert harness.read_stored_state()[0] == []


async def test_manager_can_end_any_table(harness):
    await harness.start_game(harness.ann, harness.bo)
    assert (
        "closes after this round"
        in (await harness.run_command(harness.create_member("Mod", is_manager=True), "endgame")).text
    )
    await harness.advance_time(6)
    result, closed = map(get_message_text, harness.get_public_messages())
    assert "🏆" in result
    assert "Table closed" in closed


async def test_table_command_reposts_the_table_below_newer_messages(harness):
    await harness.seat_members(harness.ann, harness.bo)
    chat = await harness.cy.send(harness.channel, "hello")
    await harness.run_command(harness.cy, "table")
    [table] = harness.get_public_messages()
    assert table.id > chat.id


async def test_commands_are_guild_only_and_no_intent_is_privileged(harness):
    [sync_request] = [request for request in harness.requests if request.method == "PUT"]
    assert {(*command["contexts"], *command["integration_types"]) for command in sync_request.json} == {(0, 0)}
    intents = [name for name, is_enabled in harness.bot.intents if is_enabled and name != "messages"]
    assert intents == ["guilds", "guild_messages"]


@pytest.mark.parametrize("mode", ["showdown", "pairs", "triplets", "seven", "holdem", "tournament", "blackjack"])
async def test_public_messages_do_not_depend_on_hidden_cards(harness, stack_deck, mode):
    """Play the same table twice, with different hidden cards and the same face-up cards."""
    hidden_count = {"triplets": 6, "seven": 14}.get(mode, 4)
    frames_by_run = []
    for suits in ("cd", "hs"):
        hidden_cards = "".join(rank + suit for rank in "2345678" for suit in suits)[: 2 * hidden_count]
        stack_deck(f"9c9d9h 9sTc {hidden_cards}" if mode == "blackjack" else f"{hidden_cards} 9cTdJhQs")
        channel, frames = harness.guild.create_text_channel(suits), []
        await harness.start_game(harness.ann, harness.bo, channel=channel, mode=mode)
        for _ in range(1 if mode == "seven" else 3):
            table = harness.get_table_message(channel)
            id_suffixes = [custom_id.split(":", 2)[2] for custom_id in get_buttons(table).values()]
            [image] = table.attachments
            text = re.sub(r"<t:\d+", "", get_message_text(table))
            frames.append((text, id_suffixes, image.description, harness.read_attachment(image)))
            if harness.get_game(channel).actor and mode != "blackjack":
                await harness.click_button(
                    harness.ann if harness.get_game(channel).actor.name == "Ann" else harness.bo, "C", channel
                )
            else:
                await harness.advance_time(2)
        frames_by_run.append(frames)
    assert frames_by_run[0] == frames_by_run[1]
