"""Hints at a practice table."""

import re
from dataclasses import replace

from bot.cogs import panel
from bot.ui.custom_ids import parse_custom_id
from tests.support.components import list_texts
from tests.support.harness import get_buttons, get_message_text


async def start_practice_game(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="holdem")
    await harness.run_command(harness.ann, "addbot", level="expert")
    await harness.run_command(harness.ann, "deal")


async def test_hint_shows_pot_odds_equity_and_move_only_to_the_actor(harness, stack_deck):
    stack_deck("7c2d 8c3d AsAd 4h9sJcKd5s")  # Ann has the button, so her cards come last
    await start_practice_game(harness)
    state_id = harness.get_game().state_id
    hint = await harness.click_panel_button(harness.ann, "Hint")
    assert int(re.search(r"Calling 10 is profitable if you win 40% of the time. You win about (\d+)%", hint)[1]) > 65
    [text] = list_texts(harness.get_panel(harness.ann).components)
    _, move_line, odds_line = text.splitlines()
    assert re.fullmatch(r"\*\*The expert would raise to \d+\.\*\* [^*]+", move_line)
    assert "*" not in odds_line
    assert harness.get_game().state_id == state_id
    assert "expert would" not in harness.get_table_text()
    assert "Hint" not in get_buttons(harness.get_panel(harness.bo))
    hint_id = get_buttons(harness.get_panel(harness.ann))["Hint"]
    assert (
        "when it is your turn"
        in (await harness.click_custom_id(harness.bo, harness.get_panel(harness.bo), hint_id)).text
    )


async def test_hint_computed_after_the_turn_ends_is_discarded(harness, stack_deck, monkeypatch):
    async def act_then_compute(function, *views):
        await harness.get_session().apply_mutation(lambda game: game.act(harness.ann.id, "call"))
        return function(*views)

    await start_practice_game(harness)
    monkeypatch.setattr(panel, "run_in_worker", act_then_compute)
    panel_text = await harness.click_panel_button(harness.ann, "Hint")
    assert "out of date" in panel_text
    assert "expert would" not in panel_text


async def test_hint_is_refused_when_chips_are_at_stake(harness):
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    message = harness.get_panel(harness.ann)
    assert "Hint" not in get_buttons(message)
    hint_id = replace(parse_custom_id(get_buttons(message)["More"]), move="hint")
    await harness.click_custom_id(harness.ann, message, hint_id.custom_id)
    assert "only for practice" in get_message_text(harness.get_panel(harness.ann))
