"""Runs three of the test suite's checks with more cases than the suite has time for."""

import random
from collections import Counter

from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from benchmarks.measure import print_result
from game import deck
from tests.game.test_cash_table_state_machine import CashTableStateMachine
from tests.game.test_holdem_against_pokerkit import compare_one_hand
from tests.game.test_holdem_equity import compare_with_enumeration

HAND_COUNTS, SEQUENCE_COUNT = {"holdem": 1_000, "omaha": 200}, 120

deck.SYSTEM_RNG = rng = random.Random(20)
for variant, hand_count in HAND_COUNTS.items():
    outcomes = Counter(compare_one_hand(rng, variant) for _ in range(hand_count))
    assert outcomes["same"] > 0.9 * hand_count, outcomes
    match_count = outcomes.pop("same")
    print_result(f"{variant} hands that end as in pokerkit", f"{match_count:,} of {hand_count:,}", str(dict(outcomes)))

for player_count in range(2, 10):
    compare_with_enumeration(random.Random(20), player_count, 0)
print_result("odds before the flop", "exact", "2 to 9 players, against every board")

machine_settings = settings(max_examples=SEQUENCE_COUNT, stateful_step_count=40, derandomize=True, deadline=None)
run_state_machine_as_test(CashTableStateMachine, settings=machine_settings)
print_result("random sequences at a cash table", f"{SEQUENCE_COUNT}", "no invariant broken")
