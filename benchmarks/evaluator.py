"""Measures seven-card evaluations per second. Each library gets the same hands, already in its own card type."""

import random

import treys
from phevaluator import Card as PhevaluatorCard
from phevaluator import evaluate_cards

from benchmarks.measure import format_speedup, measure_medians, print_result
from game import best_hand
from game.card import ALL_CARDS

HAND_COUNT = 100_000

rng = random.Random(1)
hands = [rng.sample(ALL_CARDS, 7) for _ in range(HAND_COUNT)]
treys_hands = [
    ([treys.Card.new(c.code) for c in hand[:2]], [treys.Card.new(c.code) for c in hand[2:]]) for hand in hands
]
phevaluator_hands = [[PhevaluatorCard.to_id(card.code) for card in hand] for hand in hands]
evaluate = treys.Evaluator().evaluate


def run_ours():
    for hand in hands:
        best_hand(hand)


def run_treys():
    for hole_cards, board in treys_hands:
        evaluate(hole_cards, board)


def run_phevaluator():
    for hand in phevaluator_hands:
        evaluate_cards(*hand)


[cold_seconds] = measure_medians(run_ours, repeat_count=1)
our_seconds, treys_seconds, phevaluator_seconds = measure_medians(run_ours, run_treys, run_phevaluator)
print_result(
    "game.best_hand",
    f"{HAND_COUNT / our_seconds:,.0f}/s",
    f"{HAND_COUNT / cold_seconds:,.0f}/s on the first pass, which fills its lookup tables",
)
print_result("treys", f"{HAND_COUNT / treys_seconds:,.0f}/s", format_speedup(our_seconds, treys_seconds, 10))
print_result(
    "phevaluator", f"{HAND_COUNT / phevaluator_seconds:,.0f}/s", format_speedup(our_seconds, phevaluator_seconds)
)
