"""/history and the hand replayer."""

import re

from tests.support.components import list_buttons, list_texts, strip_formatting
from tests.support.harness import get_buttons, get_message_text
from tests.support.table_actions import play_moves


def reload_message(harness, viewer, message):
    """Return the current state of `message` as `viewer` sees it."""
    return next(current for current in harness.channel.history(viewer=viewer) if current.id == message.id)


async def play_and_open_replayer(harness, stack_deck, deck, *clicks):
    """Play one hand with `clicks`, and return Ann's replayer message at its first step."""
    stack_deck(deck)
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    for member, label in clicks:
        await harness.click_button(member, label)
    await harness.run_command(harness.ann, "endgame")
    [history] = (await harness.run_command(harness.ann, "history")).messages
    newest_hand_id = history.message.components[0].children[0].custom_id
    opened = await harness.click_custom_id(harness.ann, history.message, newest_hand_id)
    return opened.messages[0].message


def get_visible_lines(message):
    """Return the lines of `message` without alt text, as markdown."""
    return "\n".join(list_texts(message.components, include_alt_text=False)).splitlines()


async def get_first_step_text(harness, stack_deck, deck):
    return get_message_text(await play_and_open_replayer(harness, stack_deck, deck, (harness.ann, "Fold")))


async def test_replayer_is_private_survives_a_restart_and_posts_on_request(harness, stack_deck):
    players = harness.ann, harness.bo, harness.cy
    stack_deck("AsAd KsKd QsQd 2c7d9h3sJc")
    await harness.start_game(*players, mode="holdem")
    await play_moves(harness, players, "Fold", "All-in", "Call")
    await harness.advance_time(8)
    await harness.run_command(harness.ann, "endgame")
    [history] = (await harness.run_command(harness.cy, "history")).messages
    opened = await harness.click_stale_button(harness.cy, history.message, "Replay 1")
    assert opened.is_private
    assert "Step 1 of 7" in opened.text

    def get_replayer():
        return reload_message(harness, harness.cy, opened.messages[0])

    async def click_button(label):
        await harness.cy.click(get_replayer(), custom_id=get_buttons(get_replayer())[label])
        return get_message_text(get_replayer())

    await harness.restart_bot()
    await click_button("Next")
    facing_bet_text = await click_button("Next")
    assert "Cy to act, 990 to call" in facing_bet_text
    assert "K♠ K♦" in facing_bet_text
    assert "A♠" not in facing_bet_text
    assert "Q♠" not in facing_bet_text
    result_text = await click_button("Last")
    assert "Bo wins 2,000" in result_text
    assert "A♠ A♦" in result_text
    assert "Q♠" not in result_text
    assert "Step 6 of 7" in await click_button("Back")
    assert "Step 1 of 7" in await click_button("First")

    non_player_response = await harness.click_stale_button(
        harness.create_member("Di"), get_replayer(), "Post this, with my cards"
    )
    assert non_player_response.is_private
    assert "Only someone who played" in non_player_response.text
    assert not any("past hand" in get_message_text(post) for post in harness.get_public_messages())
    await click_button("Next")
    await click_button("Post this, with my cards")
    posted = harness.get_public_messages()[-1]
    assert "Cy shares" in get_message_text(posted)
    assert "Ann folds" in get_message_text(posted)
    assert "K♠ K♦" in get_message_text(posted)
    assert "A♠" not in get_message_text(posted)
    assert len(posted.attachments) == 1
    assert get_buttons(posted) == {}


async def test_replayer_navigates_between_adjacent_hands(harness):
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    for _ in range(2):
        await play_moves(harness, (harness.ann, harness.bo), "Fold")
        await harness.advance_time(8)
    [history] = (await harness.run_command(harness.ann, "history")).messages
    first, second = [
        (await harness.click_stale_button(harness.ann, history.message, f"Replay {n}")).messages[0] for n in (1, 2)
    ]
    first_text, second_text = get_message_text(first), get_message_text(second)
    assert first_text != second_text
    await harness.click_stale_button(harness.ann, first.message, "Later hand")
    await harness.click_stale_button(harness.ann, second.message, "Earlier hand")
    assert get_message_text(reload_message(harness, harness.ann, first)) == second_text
    assert get_message_text(reload_message(harness, harness.ann, second)) == first_text


async def test_recommendation_does_not_depend_on_hidden_cards(harness, stack_deck):
    first = await get_first_step_text(harness, stack_deck, "7c2d KsQs 4h9sJcKd5s")
    second = await get_first_step_text(harness, stack_deck, "AcAd KsQs 2h2s3c3d8s")
    assert "The expert would raise" in first
    assert first == second


async def test_recommendation_is_shown_only_on_the_viewers_turns(harness, stack_deck):
    clicks = (harness.ann, "Call"), (harness.bo, "All-in"), (harness.ann, "Fold")
    message = await play_and_open_replayer(harness, stack_deck, "7c2d KsQs", *clicks)
    call_amounts = []
    for _ in clicks:
        call_amounts.append(re.findall(r"Calling (\d+) is profitable|Checking is free", get_message_text(message)))
        await harness.ann.click(message, custom_id=get_buttons(message)["Next"])
        message = reload_message(harness, harness.ann, message)
    assert call_amounts == [["5"], [], ["990"]]


async def test_every_step_has_the_same_line_count_and_fits_a_phone(harness):
    members = {member.id: member for member in (harness.ann, harness.bo, harness.cy)}
    await harness.start_game(*members.values(), mode="holdem")
    while actor := harness.get_game().actor:
        await harness.check_or_call(members[actor.id])
    [history] = (await harness.run_command(harness.ann, "history")).messages
    [opened] = (await harness.click_stale_button(harness.ann, history.message, "Replay 1")).messages
    line_counts, lines = [], []
    while True:
        step = reload_message(harness, harness.ann, opened)
        line_counts.append(len(get_visible_lines(step)))
        lines += get_visible_lines(step)
        if list_buttons(step.components)[2]["disabled"]:
            break
        await harness.click_stale_button(harness.ann, step, "Next")
    assert re.search(r"(\w+[♣♠♦♥] ?){5}", get_message_text(step))
    assert re.search(r"Ann: [\d,]+.*Bo: [\d,]+.*Cy: [\d,]+", get_message_text(step))
    assert "The advice" in get_message_text(step)
    assert len(line_counts) > 12
    assert len(set(line_counts)) == 1
    assert max(line_counts) <= 12
    assert max(len(strip_formatting(line)) for line in lines if not line.startswith("-#")) <= 38
    assert max(len(strip_formatting(line)) for line in lines) <= 44


async def test_history_uses_each_tables_hand_numbers(harness, stack_deck):
    for cards in ("7c2d KsQs", "7c2d AsAd"):
        stack_deck(f"{cards} 4h9sJcKd5s")
        await harness.start_game(harness.ann, harness.bo, mode="holdem")
        await harness.click_button(harness.ann, "Fold")
        await harness.run_command(harness.ann, "endgame")
    [history] = (await harness.run_command(harness.ann, "history")).messages
    assert re.findall(r"Hand \d+", get_message_text(history)) == ["Hand 1", "Hand 1"]
    assert list(get_buttons(history.message)) == ["Replay 1 · A♠ A♦", "Replay 1 · K♠ Q♠"]


async def test_button_on_an_embed_replayer_converts_it_to_a_layout(harness, stack_deck):
    replayer = await play_and_open_replayer(harness, stack_deck, "7c2d KsQs", (harness.ann, "Fold"))
    [embed_message] = (await harness.run_command(harness.ann, "history")).messages
    await harness.click_custom_id(harness.ann, embed_message.message, get_buttons(replayer)["Next"])
    converted = reload_message(harness, harness.ann, embed_message)
    assert "Step 2 of 2" in get_message_text(converted)
    assert not converted.embeds
