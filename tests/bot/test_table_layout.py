"""The table message on a phone: its size, its raise modal, its result and its ledger."""

import re
from textwrap import wrap

import pytest

from bot.locales import find_locale
from bot.ui.custom_ids import TableCustomId, parse_custom_id
from bot.ui.ledger import format_ledger
from bot.ui.payload import build_amount_modal, get_modal_input
from bot.ui.table import build_table_message
from bot.ui.table_view import build_table_view
from game import Player
from game.table.game_format import LedgerRow
from game.text import Text, use_locale
from game.views.models import CLOSED_ROUND_NUMBER, AmountPreset, AmountPrompt, TableView
from tests.support.components import list_buttons, list_texts, strip_formatting
from tests.support.games import choose_random_move, create_table
from tests.support.harness import get_buttons, get_message_text, is_panel
from tests.support.table_actions import play_moves, start_three_handed_holdem


def count_phone_lines(layout):
    """Return the number of lines of text in `layout`, wrapped at 38 characters, or 44 for small text."""
    text = re.sub(r"<t:\d+:R>", "in_43_Sekunden", "\n".join(list_texts(layout, include_alt_text=False)))
    return sum(len(wrap(strip_formatting(line), 44 if line.startswith("-#") else 38)) for line in text.splitlines())


@pytest.mark.parametrize("language", ["en-US", "de"])
@pytest.mark.parametrize("name", ["Isabella", "Maria Eduarda de Albuquerque Sa"])
@pytest.mark.parametrize("mode", ["holdem", "omaha", "tournament"])
def test_nine_seat_turn_has_at_most_five_lines_and_six_buttons_in_two_rows(rng, mode, name, language):
    game = create_table(mode, 0)
    for player_id in range(1, 10):
        game.join(Player(f"{name}{player_id}", id=player_id))
    game.deal()
    if not game.tournament:
        game.join_waitlist(Player(f"{name}0", id=10))
    game.players[0].is_away = True
    game.request_close()
    while game.actor:
        with use_locale(find_locale(language)):
            layout = build_table_message(1, build_table_view(game)).layout
        assert count_phone_lines(layout) <= 5
        assert len(list_buttons(layout)) <= 6
        assert sum(component["type"] == 1 for component in layout) <= 2
        game.act(game.actor.id, *(choose_random_move(game, rng) if rng.random() < 0.2 else ("call", 0)))


def test_seats_are_in_the_text_only_without_the_image():
    game = create_table("holdem", 4)
    game.deal()
    message = build_table_message(1, build_table_view(game))
    assert "Cy" not in "".join(list_texts(message.layout, include_alt_text=False))
    assert "Cy: 990 · bet 10" in message.files[0].alt_text
    assert "**Cy** · 990 · bet 10" in "".join(list_texts(message.strip_files().layout))


async def test_first_turn_is_below_every_confirmation(harness):
    await harness.start_game(harness.ann, harness.bo, mode="holdem")
    for member in (harness.ann, harness.bo):
        messages = [message for message in harness.channel.history(viewer=member) if not is_panel(message)]
        assert messages[-1].id == harness.get_table_message().id
    assert len(harness.get_table_messages()) == 1


async def test_free_check_has_no_fold_button_but_an_old_one_works(harness, stack_deck):
    players = await start_three_handed_holdem(harness, stack_deck)
    await play_moves(harness, players, "Call", "Call")
    assert harness.get_button_labels() == ["Check", "My cards", "2.5× · 25", "3× · 30", "Raise to…"]
    await harness.fold_hand(harness.cy)
    assert "Cy folds" in harness.get_table_text()


@pytest.mark.parametrize(
    ("fields", "expected_move"),
    [
        ({"preset": "1000"}, "Ann raises to 1,000, all-in"),
        ({"preset": "1000", "amount": "60"}, "Ann raises to 60"),
        ({"preset": "35", "amount": " "}, "Ann raises to 35"),
    ],
)
async def test_raise_modal_takes_a_typed_amount_or_else_a_preset(harness, stack_deck, fields, expected_move):
    await start_three_handed_holdem(harness, stack_deck)
    modal = await harness.click_button(harness.ann, "Raise to…")
    await harness.ann.submit_modal(modal.result, fields)
    assert f"{expected_move}\n" in harness.get_table_text()


async def test_empty_raise_modal_is_refused(harness, stack_deck):
    await start_three_handed_holdem(harness, stack_deck)
    response = await harness.submit_modal(harness.ann, await harness.click_button(harness.ann, "Raise to…"), "")
    assert response.text == "You entered no amount; choose a size or type one."
    assert harness.get_game().actor.id == harness.ann.id


@pytest.mark.parametrize(
    "component",
    [
        {"type": 18, "component": {"type": 4, "custom_id": "amount", "value": "60"}},
        {"type": 1, "components": [{"type": 4, "custom_id": "amount", "value": "60"}]},
        {"type": 18, "component": {"type": 3, "custom_id": "preset", "values": ["60"]}},
    ],
)
def test_get_modal_input_reads_a_submission_with_one_field(component):
    assert get_modal_input({"custom_id": "pk:1:1:raise:ask", "components": [component]}) == "60"


async def test_single_preset_is_a_select_because_a_radio_group_needs_two_options():
    prompt = AmountPrompt(Text("Bet"), 900, 900, presets=(AmountPreset(Text("All-in {n}", n=900), 900),))
    modal = build_amount_modal(TableCustomId(1, 1, "raise", None), prompt).to_dict()
    assert [label["component"]["type"] for label in modal["components"]] == [3, 4]


async def test_result_names_the_shown_cards_and_keeps_replay_after_the_next_deal(harness, stack_deck):
    players = await start_three_handed_holdem(harness, stack_deck)
    await play_moves(harness, players, "Fold", "Call", *["Check"] * 7)
    assert harness.get_button_labels() == ["My cards", "Join for 1,000", "Leave", "Replay"]
    await harness.advance_time(20)
    result, _ = harness.get_table_messages()
    assert "\n🏆 Bo wins 20 with a pair of Aces · A♠ A♦\n" in get_message_text(result)
    [custom_id] = map(parse_custom_id, get_buttons(result).values())
    assert (custom_id.move, custom_id.amount) == ("replay", 1)


@pytest.mark.parametrize(("mode", "is_offered"), [("showdown", True), ("seven", True), ("blackjack", False)])
def test_play_holdem_is_offered_after_a_round_without_betting(mode, is_offered):
    game = create_table(mode, 2)
    assert "holdem" not in [button.move for button in build_table_view(game).buttons]
    game.deal()
    while game.round:
        game.handle_timeout()
    assert ("holdem" in [button.move for button in build_table_view(game).buttons]) == is_offered


def test_ledger_aligns_wide_names_and_neutralizes_backticks():
    rows = [LedgerRow(1, "たけし", 1_100, 1_000, 2_100), LedgerRow(2, "```@everyone```Long", -1_100, 2_000, 900)]
    assert format_ledger(rows).splitlines() == [
        "```",
        "              In   Out    Net",
        "たけし     1,000 2,100 +1,100",
        "'''@\N{ZERO WIDTH SPACE}ev…ong 2,000   900 −1,100",
        "```",
    ]


@pytest.mark.parametrize("chips", [10**3, 10**6, 10**9, 10**15])
def test_ledger_fits_38_characters(chips):
    lines = format_ledger([LedgerRow(1, "W" * 32, -chips, 2 * chips, chips)]).splitlines()
    assert max(map(len, lines)) <= 38
    assert lines[-2].endswith(f" −{chips:,}")


def test_long_ledger_continues_in_a_file():
    rows = tuple(LedgerRow(number, f"P{number}", 0, 10, 10) for number in range(200))
    lines = tuple(Text("{text}", text=row.name) for row in rows)
    view = TableView(Text("Table closed"), round_number=CLOSED_ROUND_NUMBER, detail_lines=lines, ledger_rows=rows)
    message = build_table_message(1, view)
    assert message.files[0].data.decode().splitlines() == [row.name for row in rows]
    assert message.layout[-1]["file"] == {"url": "attachment://results.txt"}
    assert list_texts(message.layout_without_files)[-1].endswith("```\n… and 150 more")
