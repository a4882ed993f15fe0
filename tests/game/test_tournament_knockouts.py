"""Who is credited with a knockout: the winners of the last pot that the player was in."""

import pytest

from game.tournament.state import Knockout
from tests.support.games import ANN, BO, CY, create_hand, create_table, finish_round, play_moves, round_trip
from tests.support.poker_scenarios import BO_WINS_CARDS, DRY_BOARD


@pytest.mark.parametrize(
    ("stacks", "hole_cards", "expected_eliminator_ids"),
    [
        pytest.param([100, 500, 500], "AsAd KsKd QsQd", {3: (2,)}, id="side pot winner, not main pot winner"),
        pytest.param([100, 500, 500], "QsQd KsKd AsAd", {1: (3,), 2: (3,)}, id="two knockouts"),
        pytest.param([100, 300, 500], "4s4d AsAd KsKd", {1: (2,)}, id="largest stack survives"),
        pytest.param([500, 500, 500], "AsAd AhAc QsQd", {3: (1, 2)}, id="equal hands share"),
    ],
)
def test_last_pot_decides_the_eliminators(stacks, hole_cards, expected_eliminator_ids):
    poker_round = create_hand(stacks, (10, 20), "raise 500, call, call", f"{hole_cards} {DRY_BOARD}")
    while not poker_round.is_over:
        poker_round.apply_action(poker_round.get_timeout_action())
    assert poker_round.get_outcome().eliminator_ids == expected_eliminator_ids


def test_resignation_has_no_eliminator():
    game = create_table("tournament", 3)
    game.deal(ANN)
    game.leave(CY)
    play_moves(game, "fold")
    assert round_trip(game).tournament.knockouts == (Knockout(CY, ()),)


def test_leaving_while_all_in_does_not_deny_the_knockout(stack_deck):
    stack_deck(BO_WINS_CARDS)
    game = create_table("tournament", 3)
    game.deal(ANN)
    play_moves(game, "raise 1500")
    game.leave(ANN)
    play_moves(game, "call, fold")
    finish_round(game)
    assert round_trip(game).tournament.knockouts == (Knockout(ANN, (BO,)),)
