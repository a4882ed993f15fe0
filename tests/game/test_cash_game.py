"""Joining, leaving, rebuying, pausing and closing at a cash table."""

import pytest

from bot.ui.table_view import build_table_view
from game import Player
from game.errors import Refusal
from game.table.game_format import SeatStatus
from tests.support.games import ANN, BO, CY, DI, create_table, finish_round, get_stacks, play_moves, to_strings
from tests.support.hand_records import export_phh, replay_phh
from tests.support.poker_scenarios import BO_WINS_CARDS, fold_until_hand_ends


def test_leaving_mid_hand_folds_forfeits_bet_and_cashes_out_remainder():
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "raise 100")
    game.leave(ANN)
    assert game.bank.get_balance(ANN) == 9_900
    play_moves(game, "call, fold")
    assert str(game.get_public_view().result) == "Bo wins 210 uncontested"
    assert get_stacks(game) == [1_110, 990]


def test_all_in_player_who_leaves_is_cashed_out_after_showdown(stack_deck):
    stack_deck(BO_WINS_CARDS)
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "fold, raise 1000")
    game.leave(BO)
    assert game.bank.get_balance(BO) == 9_000
    play_moves(game, "call")
    finish_round(game)
    assert game.bank.get_balance(BO) == 11_000
    assert [player.name for player in game.players] == ["Ann", "Cy"]


def test_player_who_joins_mid_hand_is_dealt_into_next_hand():
    game = create_table("holdem", 2)
    game.deal()
    game.join(Player("Di", id=DI))
    assert game.get_public_view().seats[-1].status is SeatStatus.WAITING
    assert game.get_private_view(DI) is None
    fold_until_hand_ends(game)
    game.handle_timeout()
    assert len(game.get_private_view(DI).hole_cards) == 2


def test_timeout_checks_if_possible_and_second_consecutive_timeout_marks_player_away():
    game = create_table("holdem", 2)
    game.deal()
    play_moves(game, "call")
    game.handle_timeout()
    assert len(game.table_cards) == 3
    assert not game.players[1].is_away
    game.handle_timeout()
    assert game.players[1].is_away
    play_moves(game, "call, call")  # Bo checks automatically, with no delay
    assert len(game.table_cards) == 5
    play_moves(game, "raise 10")
    assert str(game.get_public_view().result) == "Ann wins 20 uncontested"
    assert game.timing.deadline is None
    assert "Bo can press I'm back" in str(build_table_view(game).status_lines[-1].text)
    game.sit_in(BO)
    assert str(build_table_view(game).status_lines[0].text) == "At the table now: Ann with 1,010 and Bo with 990."
    assert game.timing.deadline is not None


def test_rebuy_tops_up_to_buy_in_only_between_hands():
    game = create_table("holdem", 2)
    game.deal()
    with pytest.raises(Refusal, match="You are in this hand"):
        game.act(ANN, "rebuy")
    play_moves(game, "fold")
    with pytest.raises(Refusal, match="below the buy-in"):
        game.act(BO, "rebuy")
    with pytest.raises(Refusal, match="1 to 5"):
        game.act(ANN, "rebuy", 6)
    game.act(ANN, "rebuy")
    assert get_stacks(game) == [1_000, 1_005]
    assert game.bank.get_balance(ANN) == 8_995


def test_request_close_waits_for_hand_then_cashes_out_and_shows_summary():
    game = create_table("holdem", 2)
    game.deal()
    play_moves(game, "raise 300")
    game.request_close()
    assert not game.is_closed
    play_moves(game, "fold")
    assert to_strings(game.get_public_view().detail_lines)[:2] == (
        "Ann: bought in 1,000, cashed out 1,010, net +10",
        "Bo: bought in 1,000, cashed out 990, net −10",
    )
    assert game.bank.get_balance(ANN) == 10_010
    assert game.bank.get_balance(BO) == 9_990
    assert game.get_escrow() == {}


@pytest.mark.parametrize(
    ("moves", "expected_balances"),
    [
        ("raise 500", [9_990, 10_010, 10_000]),
        ("raise 100, call, call, raise 300, call", [9_900, 10_500, 9_600]),
        ("call, call, call, call, raise 50, call", [9_940, 10_020, 10_040]),  # Bo has not called the 50
        ("fold, raise 1000, call", [10_000, 11_000, 9_000]),
    ],
)
def test_force_close_checks_down_active_hand(stack_deck, moves, expected_balances):
    stack_deck(BO_WINS_CARDS)
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, moves)
    game.force_close()
    assert [game.bank.get_balance(player_id) for player_id in (ANN, BO, CY)] == expected_balances
    bo_stack, cy_stack, ann_stack = replay_phh(export_phh(game.hand_records[0]))
    assert [9_000 + stack for stack in (ann_stack, bo_stack, cy_stack)] == expected_balances


def test_rebuy_button_does_not_take_position_of_call_button(stack_deck):
    stack_deck(BO_WINS_CARDS)
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "fold" + ", call" * 6 + ", raise 990, call")
    buttons = build_table_view(game).buttons
    assert [(button.move, button.row) for button in buttons][-2:] == [("replay", 1), ("rebuy", 2)]


def test_pause_clears_deadline_and_resume_restarts_turn_timer():
    game = create_table("holdem", 2, timer=30)
    game.deal()
    game.toggle_pause()
    assert game.timing.deadline is None
    game.timing.advance_time(500)
    game.toggle_pause()
    assert game.timing.deadline == 530


def test_table_with_computer_player_changes_no_bankroll_or_stats():
    game = create_table("holdem", 2)
    game.add_computer("hard")
    game.deal()
    game.force_close()
    assert game.bankrolls.get_balance(ANN) == 10_000
    assert game.bankrolls.get_balance(BO) == 10_000
    assert game.bankrolls.stats_deltas == []


def test_add_computer_is_refused_after_first_deal_for_bankroll_chips():
    game = create_table("holdem", 2)
    game.deal()
    with pytest.raises(Refusal, match="before the first deal"):
        game.add_computer("easy")
