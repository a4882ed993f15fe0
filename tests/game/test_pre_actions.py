"""Pre-actions, sitting out, queued rebuys, showing cards and the time bank. Ann acts first; Bo and Cy post blinds."""

import pytest

from bot.ui.panel import build_panel_views
from bot.ui.table_view import build_table_view
from game.engine import pre_actions
from game.errors import Refusal
from game.player import PreAction
from game.views.models import parse_prompt_input
from tests.support.games import (
    ANN,
    BO,
    CY,
    create_table,
    finish_round,
    get_actor_buttons,
    get_stacks,
    play_moves,
    round_trip,
    to_strings,
)
from tests.support.poker_scenarios import BO_WINS_CARDS


@pytest.fixture
def game(stack_deck):
    stack_deck(BO_WINS_CARDS, BO_WINS_CARDS, BO_WINS_CARDS)
    game = create_table("holdem", 3)
    game.deal()
    return game


def queue_pre_action(game, player_id, move, call_amount=0):
    pre_action = PreAction(move, len(game.table_cards), call_amount)
    pre_actions.queue_pre_action(game, player_id, game.round_number, pre_action)


def get_panel_labels(game, player_id):
    """Return the labels of the panel's row without More, followed by those behind More."""
    view = build_panel_views(game)[player_id]
    return [str(button.label) for button in (*view.buttons[1:], *view.menu_buttons) if button.enabled]


def expire_deadline(game):
    game.advance_time(game.timing.deadline)
    game.handle_timeout()


def test_pre_actions_are_hidden_from_other_players_and_apply_in_one_state_change(game):
    initial_view, initial_panel = build_table_view(game), build_panel_views(game)[ANN]
    queue_pre_action(game, BO, "call", 5)
    queue_pre_action(game, CY, "fold")
    pre_actions.sit_out(game, CY)
    game.rebuy(BO)
    pre_actions.show_hand(game, BO, 1)
    assert build_table_view(game) == initial_view
    assert build_panel_views(game)[ANN] == initial_panel
    game = round_trip(game)
    play_moves(game, "call")
    assert to_strings(game.get_public_view().detail_lines) == ("Bo calls 5", "Cy checks", "Flop: 2♣ 7♦ 9♥")
    assert game.state_id == initial_view.state_id + 1
    assert game.actor.name == "Bo"


def test_raise_cancels_queued_call_but_not_queued_fold(game):
    queue_pre_action(game, BO, "fold")
    queue_pre_action(game, CY, "call")
    play_moves(game, "raise 30")
    assert game.actor.name == "Cy"
    assert game.seats.require_player(CY).pre_action is None
    with pytest.raises(Refusal, match="price has changed"):
        queue_pre_action(game, CY, "call", 0)
    queue_pre_action(game, CY, "call", 20)  # applied immediately, because Cy is the actor
    assert game.get_public_view().pot == 65


def test_pre_action_is_valid_only_for_its_street_and_round(game):
    play_moves(game, "call")
    queue_pre_action(game, ANN, "fold")
    play_moves(game, "call, call, call, call")
    assert game.actor.name == "Ann"
    for round_number, board_size in ((1, 0), (0, 3)):
        with pytest.raises(Refusal, match="moved on"):
            pre_actions.queue_pre_action(game, BO, round_number, PreAction("fold", board_size, 0))


def test_pre_action_can_be_cancelled(game):
    queue_pre_action(game, BO, "fold")
    assert get_panel_labels(game, BO)[0] == "✓ Check/Fold"
    pre_actions.cancel_pre_action(game, BO)
    play_moves(game, "call")
    assert game.actor.name == "Bo"


def test_panel_is_unchanged_from_queued_fold_to_end_of_hand(game):
    queue_pre_action(game, BO, "fold")
    displayed_view = build_panel_views(game)[BO]
    for move in ("raise 30", "call", "raise 50", "fold"):
        play_moves(game, move)
        assert not build_panel_views(game)[BO].differs_from(displayed_view)
    assert game.round is None


def test_sit_out_takes_effect_in_next_hand(game):
    pre_actions.sit_out(game, ANN)
    play_moves(game, "raise 30, fold, fold")
    game.handle_timeout()
    assert ANN not in game.round.index_by_player_id
    assert get_stacks(game)[0] == 1_015
    assert "I'm back" in get_panel_labels(game, ANN)


def test_queued_rebuy_applies_after_result_and_only_below_buy_in(game):
    for player_id in (BO, CY):
        game.rebuy(player_id)
    play_moves(game, "fold, raise 1000, call")
    finish_round(game)
    assert [seat.chips for seat in game.get_public_view().seats] == [1_000, 2_000, 0]
    assert get_stacks(game) == [1_000, 2_000, 1_000]
    assert game.bank.get_balance(BO) == 9_000
    assert game.bank.get_balance(CY) == 8_000


def test_unshown_hand_can_be_shown_from_end_of_its_round_until_end_of_next(game):
    play_moves(game, "fold")
    pre_actions.show_hand(game, ANN, 1)
    assert "Q♠" not in str(to_strings(game.get_public_view().detail_lines))
    play_moves(game, "fold")
    pre_actions.show_hand(game, CY, 1)
    assert to_strings(game.get_public_view().detail_lines)[-2:] == ("Ann shows Q♠ Q♦", "Cy shows K♠ K♦")
    assert [len(hand.cards) for seat in game.get_public_view().seats for hand in seat.hands] == [2, 2]
    game.handle_timeout()
    game = round_trip(game)
    assert "Show last hand" in get_panel_labels(game, BO)
    game_copy = round_trip(game)
    pre_actions.show_hand(game, BO, 1)
    assert to_strings(game.get_public_view().detail_lines) == ("Bo had A♠ A♦ in the last hand",)
    play_moves(game_copy, "fold, fold")
    game_copy.handle_timeout()
    with pytest.raises(Refusal, match="too long ago"):
        pre_actions.show_hand(game_copy, BO, 1)


def test_time_bank_requires_voluntary_bet_keeps_unused_seconds_and_refills(game):
    play_moves(game, "raise 30")
    expire_deadline(game)  # Bo has only posted a blind, so he gets no time bank
    play_moves(game, "raise 90")
    expire_deadline(game)
    assert game.actor.name == "Ann"
    assert game.timing.deadline == 120
    assert "time bank" in str(build_table_view(game).status_lines[-1].text)
    game = round_trip(game)
    game.advance_time(102)
    play_moves(game, "call, raise 50")
    assert game.players[0].time_bank_seconds == 18
    expire_deadline(game)
    expire_deadline(game)
    assert game.round is None
    assert game.timing.now == 102 + 45 + 18
    assert game.players[0].time_bank_seconds == 0
    for _ in range(9):
        game.deal()
        play_moves(game, "fold, fold")
    assert [player.time_bank_seconds for player in game.players] == [5, 30, 30]


def test_outage_does_not_consume_time_bank(game):
    play_moves(game, "call, raise 50, fold")
    expire_deadline(game)
    game.resume_after_outage(9_000)
    assert game.timing.deadline == 9_045
    assert game.players[0].time_bank_seconds == 30


def test_delay_before_next_hand_is_shorter_without_showdown(game):
    play_moves(game, "fold, fold")
    assert game.timing.deadline == 3
    game.handle_timeout()
    play_moves(game, "fold" + ", call" * 8)
    assert game.timing.deadline == 6


@pytest.mark.parametrize(
    ("text", "expected_amount"),
    [("3x", 90), ("2,5 X", 75), ("pot", 100), ("half", 65), ("50%", 65), ("2x pot", 170), ("90", 90)],
)
def test_raise_prompt_accepts_bet_multiples_and_pot_fractions(game, text, expected_amount):
    play_moves(game, "raise 30")
    prompt = next(button.prompt for button in get_actor_buttons(game) if button.prompt)
    assert parse_prompt_input(text, prompt) == expected_amount


def test_result_names_three_of_a_kind_and_labels_winner_with_net_gain(stack_deck):
    stack_deck("AsAd KsKd Ac7d9h3sJc")
    game = create_table("holdem", 2)
    game.deal()
    play_moves(game, "raise 1000, call")
    finish_round(game)
    assert str(game.get_public_view().result) == "Bo wins 2,000 with three of a kind, Aces"
    assert str(game.get_public_view().seats[1].hands[0].label) == "+1,000"
