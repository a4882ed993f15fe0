"""The Replay button on a table's result."""

import pytest

from bot.storage import erasure, history
from bot.ui.custom_ids import TableCustomId
from tests.support.harness import get_buttons, get_message_text
from tests.support.table_actions import play_moves

NOT_STORED = "no longer stored"


@pytest.fixture
async def replay_id(harness, stack_deck):
    """The Replay id of a hand in which Ann folds queens, and Bo's aces beat Cy's kings. Its table has closed."""
    players = harness.ann, harness.bo, harness.cy
    stack_deck("AsAd KsKd QsQd 2c7d9h3sJc")
    await harness.start_game(*players, mode="holdem")
    custom_id = TableCustomId(harness.get_session().id, 9, "replay", 1).custom_id
    await play_moves(harness, players, "Fold", "Call", *["Check"] * 7)
    await harness.run_command(harness.ann, "endgame")
    return custom_id


async def click_replay(harness, member, custom_id, channel=None):
    return await harness.click_custom_id(member, harness.get_table_message(), custom_id, channel)


async def read_steps(harness, member, custom_id):
    """Open the replayer and return the text of each step, with its alt text."""
    response = await click_replay(harness, member, custom_id)
    assert response.is_private
    message, texts = response.messages[0].message, []
    while (text := get_message_text(message)) not in texts:
        texts.append(text)
        await harness.click_stale_button(member, message, "Next")
        message = next(current for current in harness.channel.history(viewer=member) if current.id == message.id)
    return texts


async def test_spectator_sees_only_public_cards_after_the_table_closed_and_the_bot_restarted(harness, replay_id):
    await harness.restart_bot()
    public_texts = list(map(get_message_text, harness.get_public_messages()))
    *steps, result = await read_steps(harness, harness.create_member("Di"), replay_id)
    assert "Step 1 of 10" in steps[0]
    for card in ("A♠", "A♦", "K♠", "K♦", "Q♠", "Q♦"):
        assert card not in "".join(steps)
    assert "Bo wins 20" in result
    assert "A♠ A♦" in result
    assert "Q♠" not in result
    assert "expert" not in "".join(steps)
    assert list(map(get_message_text, harness.get_public_messages())) == public_texts


async def test_player_sees_their_own_cards_and_no_folded_card(harness, replay_id):
    steps = await read_steps(harness, harness.cy, replay_id)
    assert "K♠ K♦" in steps[0]
    assert "A♠" not in "".join(steps[:-1])
    assert "Q♠" not in "".join(steps)


async def test_uncontested_omaha_hand_shows_no_card(harness):
    await harness.start_game(harness.ann, harness.bo, mode="omaha")
    await play_moves(harness, (harness.ann, harness.bo), "Fold")
    steps = await read_steps(harness, harness.cy, f"pk:{harness.get_session().id}:0:replay:1")
    assert "uncontested" in steps[-1]
    assert not set("♣♠♦♥") & set("".join(steps))


async def test_active_hand_is_not_replayed(harness):
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    assert NOT_STORED in (await click_replay(harness, harness.cy, f"pk:{harness.get_session().id}:0:replay:1")).text


async def test_hand_is_unreachable_from_another_channel(harness, replay_id):
    other_channel = harness.guild.create_text_channel("other")
    assert NOT_STORED in (await click_replay(harness, harness.ann, replay_id, other_channel)).text


async def test_hand_is_unreachable_from_another_guild(harness, replay_id):
    origin = history.HandOrigin(harness.channel.id, int(replay_id.split(":")[1]), 1)
    assert await harness.database.read(history.find_hand_by_origin, harness.guild.id, origin)
    assert await harness.database.read(history.find_hand_by_origin, harness.guild.id + 1, origin) is None


async def test_deleted_hand_is_refused(harness, replay_id):
    await harness.database.write(erasure.delete_expired_hands, harness.now + 1)
    response = await click_replay(harness, harness.ann, replay_id)
    assert response.is_private
    assert NOT_STORED in response.text


async def test_erased_player_is_a_former_member_in_the_replay(harness, replay_id):
    [confirmation] = (await harness.run_command(harness.bo, "forgetme")).messages
    await harness.click_stale_button(harness.bo, confirmation.message, "Erase")
    response = await click_replay(harness, harness.bo, replay_id)
    assert "Former member" in response.text
    assert "Bo" not in response.text
    assert list(get_buttons(response.messages[0].message)) == ["First", "Back", "Next", "Last"]


async def test_spectator_sees_cards_and_equities_only_after_the_all_in_is_called(harness, stack_deck):
    players = harness.ann, harness.bo, harness.cy
    stack_deck("AsAd KsKd QsQd 2c7d9h3sJc")
    await harness.start_game(*players, mode="holdem")
    custom_id = f"pk:{harness.get_session().id}:0:replay:1"
    await play_moves(harness, players, "Fold", "All-in", "Call")
    await harness.advance_time(8)
    steps = await read_steps(harness, harness.create_member("Di"), custom_id)
    assert not set("♣♠♦♥%") & set("".join(steps[:3]))
    assert "A♠ A♦" in steps[3]
    assert "%" in steps[3]
    assert "Q♠" not in "".join(steps)
