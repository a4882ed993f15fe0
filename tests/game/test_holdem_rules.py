"""The betting and pot rules of one hand. Seats are numbered from the left of the button, as in a hand history."""

import pytest

from game.errors import Refusal
from game.table.round import Action
from tests.support.games import build_round_view, create_hand, get_actor_raise_range, to_strings
from tests.support.poker_scenarios import DRY_BOARD

CHECK_DOWN = ", call" * 6  # two players check the flop, the turn and the river


def play_to_final_stacks(poker_round):
    """Run the remaining dealer steps and return the stacks. Asserts that no player has a decision left."""
    while not poker_round.is_over:
        assert poker_round.actor_id is None
        poker_round.apply_action(poker_round.get_timeout_action())
    return [poker_round.get_stack(seat) for seat in range(poker_round.betting.seat_count)]


# The arguments of `create_hand` (stacks, blinds, moves, cards), and the expected final stacks.
SETTLEMENT_CASES = {
    "short stack wins only the main pot": (
        (
            [100, 1000, 1000],
            (25, 50),
            "raise 100, call, call, raise 200, call" + ", call" * 4,
            f"AsAd KsKd QsQd {DRY_BOARD}",
        ),
        [300, 1100, 700],
    ),
    "heads-up button acts first preflop and last postflop": (
        ([200, 200], (1, 2), "call, call, raise 4, fold"),
        [202, 198],
    ),
    "all-in blind has no decision": (([2, 200], (1, 2), "call", f"AsAd KsKd {DRY_BOARD}"), [4, 198]),
    "uncalled all-in is returned": (([200, 200], (1, 2), "raise 200, fold"), [198, 202]),
    "even three-way split": (
        ([10_000] * 4, (150, 300), "raise 10000, call, call, fold", "AsTd 3c2h AhTc AdTs 4d7s6cJdJh"),
        [10_100, 9_700, 10_100, 10_100],
    ),
    "two odd chips go to the first two winners left of the button": (
        (
            [100] * 4,
            (1, 2),
            "call, call, call, call, raise 2, call, call, fold" + CHECK_DOWN,
            "2c3d 2d3h 2h3c 4c5d AsKsQsJsTs",
        ),
        [101, 101, 100, 98],
    ),
    "all-in below the minimum raise": (
        ([100, 31], (1, 2), "call, call, raise 22, raise 29, call", f"KsKd AsAd {DRY_BOARD}"),
        [69, 62],
    ),
    "short big blind is called in full": (
        ([1000, 30, 1000], (50, 100), "call, call" + CHECK_DOWN, f"QsQd AsAd KsKd {DRY_BOARD}"),
        [900, 90, 1040],
    ),
    "each pot is split separately": (  # pots of 15 and 9; a single pot of 24 would pay 12 each
        ([8, 8, 5, 8], (1, 2), "fold, raise 8, call, call", "AcKd AdKc 2h2d 3h4d AsKh9c8d6s"),
        [12, 12, 5, 0],
    ),
    "odd chips of main pot and side pot both go left of the button": (
        ([8, 8, 3, 8, 8], (1, 2), "raise 3, raise 8, fold, call, call", "AcKd AdKc 2h2d 3h4d 5h4c AsKh9c8d6s"),
        [14, 13, 0, 0, 8],
    ),
}


@pytest.mark.parametrize(("hand_arguments", "expected_stacks"), SETTLEMENT_CASES.values(), ids=SETTLEMENT_CASES)
def test_hand_settles_to_expected_stacks(hand_arguments, expected_stacks):
    assert play_to_final_stacks(create_hand(*hand_arguments)) == expected_stacks


ILLEGAL_RAISE_CASES = {
    "raiser after short all-in": ([19, 200, 16, 200], (1, 2), "raise 16, call, raise 19, call", 60, "reopen"),
    "limper after short all-in": ([1000, 1000, 1000, 150], (50, 100), "call, raise 150, fold, call", 500, "reopen"),
    "checker after short all-in": ([500, 150, 500], (50, 100), "call, call, call, call, raise 50, call", 300, "reopen"),
    "raise below minimum": ([1000] * 3, (50, 100), "raise 300", 450, "from 500 to 1,000"),
    "raise above stack": ([1000] * 3, (50, 100), "", 1001, "from 200 to 1,000"),
    "bet below big blind": ([1000] * 2, (50, 100), "call, call", 99, "from 100 to 900"),
    "raise that no opponent can call": ([1000, 300], (50, 100), "raise 300", 600, "Nobody has chips"),
}


@pytest.mark.parametrize(
    ("stacks", "blinds", "moves", "amount", "expected_error"), ILLEGAL_RAISE_CASES.values(), ids=ILLEGAL_RAISE_CASES
)
def test_illegal_raise_is_refused_without_state_change(stacks, blinds, moves, amount, expected_error):
    poker_round = create_hand(stacks, blinds, moves)
    initial_view, initial_actions = build_round_view(poker_round), list(poker_round.actions)
    with pytest.raises(Refusal, match=expected_error):
        poker_round.apply_action(Action(poker_round.actor_id, "raise", amount))
    assert build_round_view(poker_round) == initial_view
    assert poker_round.actions == initial_actions


def test_cumulative_short_all_ins_reopen_betting_only_for_player_facing_full_raise():
    moves = "raise 200, raise 250, call, raise 300, fold, fold"
    poker_round = create_hand([1000, 1000, 1000, 250, 1000, 300], (50, 100), moves)
    assert poker_round.actor_id == 3
    assert get_actor_raise_range(poker_round) == (400, 1000)
    poker_round.apply_action(Action(3, "call"))
    assert poker_round.actor_id == 5
    assert get_actor_raise_range(poker_round) is None


def test_minimum_raise_over_short_big_blind_is_twice_full_big_blind():
    assert get_actor_raise_range(create_hand([1000, 30, 1000], (50, 100))) == (200, 1000)


def test_big_blind_can_check_or_raise_after_limps():
    view = build_round_view(create_hand([2000] * 3, (50, 100), "call, call"))
    assert [str(button.label) for button in view.buttons][:2] == ["Check", "2.5× · 250"]


def test_uncalled_bet_is_excluded_from_winnings():
    view = build_round_view(create_hand([200, 200], (1, 2), "raise 200, fold"))
    assert str(view.result) == "p2 wins 4 uncontested"
    assert to_strings(view.detail_lines) == ("Pot of 4 to p2", "Uncalled bet of 198 returned to p2")
    assert not any(hand.cards for seat in view.seats for hand in seat.hands)


@pytest.mark.parametrize(
    ("antes", "moves", "expected_stacks"),
    [((5, 5, 5), "call, call", [85, 109, 9]), ((0, 10, 0), "call, call, call", [90, 94, 19])],
)
def test_regular_ante_is_contribution_and_big_blind_ante_is_dead_money(antes, moves, expected_stacks):
    poker_round = create_hand([100, 100, 3], (5, 10), moves + CHECK_DOWN, f"QsQd KsKd AsAd {DRY_BOARD}", antes)
    assert play_to_final_stacks(poker_round) == expected_stacks


def test_buttons_show_amounts_and_omit_a_deep_all_in():
    buttons = build_round_view(create_hand([1000] * 3, (5, 10), "raise 40")).buttons
    assert [(str(button.label), button.row) for button in buttons] == [
        *[("Fold", 0), ("Call 35", 0)],
        *[("2.5× · 100", 1), ("3× · 120", 1), ("Raise to…", 1)],
    ]
    labels = [str(preset.label) for preset in buttons[-1].prompt.presets]
    assert labels == ["Raise to 70", "2.5× · 100", "3× · 120", "Pot 130", "All-in 1,000"]


@pytest.mark.parametrize(
    ("stack", "moves", "expected_labels"),
    [
        (100, "", ["2.5× · 25", "All-in 100", "Raise to…"]),
        (101, "", ["2.5× · 25", "3× · 30", "Raise to…"]),
        (15, "", ["All-in 15"]),
        (1_500, "raise 400, call, call", ["All-in 1,100", "Bet…"]),
        (90_000, "raise 4000, call, call", ["½ pot 6,000", "Bet…"]),
        (40, "call, call, call", ["½ pot 15", "All-in 30", "Bet…"]),
        (41, "call, call, call", ["½ pot 15", "Pot 30", "Bet…"]),
    ],
)
def test_all_in_is_a_button_only_up_to_ten_big_blinds_preflop_or_the_pot(stack, moves, expected_labels):
    buttons = build_round_view(create_hand([stack] * 3, (5, 10), moves)).buttons
    assert [str(button.label) for button in buttons if button.move == "raise"] == expected_labels


def test_all_in_runout_shows_equity_on_each_street():
    poker_round = create_hand([100, 100], (1, 2), "raise 100, call", f"AsAd KsKd {DRY_BOARD}")
    descriptions = []
    while not poker_round.is_over:
        description = build_round_view(poker_round).seats[0].hands[0].description
        descriptions.append((len(poker_round.board), str(description)))
        poker_round.apply_action(poker_round.get_timeout_action())
    assert descriptions == [(0, "83% to win"), (3, "92% to win"), (4, "95% to win")]
