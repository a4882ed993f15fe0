"""Estimates a player's action probabilities from observation alone, by situation and hand class."""

from bisect import bisect
from collections import Counter, defaultdict
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.card import ALL_CARDS
from game.opponents.hard import get_top_fraction
from game.ranking.strength import evaluate_key

FOLD, CALL = "fold", "call"
_SIZE_BOUNDS = (0.01, 0.7, 1.25, 3)  # in pots: the upper bounds of no bet and of three bet sizes
_PREFLOP_BOUNDS = (0.025, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8)
_POSTFLOP_BOUNDS = (0.2, 0.4, 0.55, 0.7, 0.8, 0.88, 0.94, 0.98)


class Situation(NamedTuple):
    """Fields are in order of importance, because later ones carry less weight when observations are few."""

    is_postflop: bool
    bet_size_class: int
    street: int
    raise_count: int  # on this street
    pot_size_class: int
    is_last_to_act: bool


def get_size_class(size):
    return bisect(_SIZE_BOUNDS, size)


def create_situation(street, call_amount, pot, raise_count, big_blind, is_last_to_act):
    bet_size_class = get_size_class(call_amount / (pot - call_amount)) if raise_count else 0
    pot_size_class = bisect((9, 30), (pot - call_amount) / big_blind)
    return Situation(street > 0, bet_size_class, street, min(raise_count, 2), pot_size_class, is_last_to_act)


def classify_hand(cards, board):
    """Return the bucket of the fraction of hands that `cards` beat, or -1 for a weak hand with a draw."""
    if not board:
        return bisect(_PREFLOP_BOUNDS, get_top_fraction(cards))
    board_key, strengths = _sample_strengths(board)
    key = board_key + cards[0].key + cards[1].key
    strength_class = bisect(_POSTFLOP_BOUNDS, bisect(strengths, evaluate_key(key)) / len(strengths))
    if strength_class < 4 and len(board) < 5:
        value_mask = sum({1 << card.value for card in (*cards, *board)})
        has_flush_draw = key + 0x4444 & 0x8888
        has_straight_draw = value_mask & value_mask >> 1 & value_mask >> 2 & value_mask >> 3
        if has_flush_draw or has_straight_draw:
            return -1
    return strength_class


@lru_cache(maxsize=16)
def _sample_strengths(board):
    """Return the key of `board` and the sorted strengths of a fixed sample of hands on it."""
    board_key, keys = sum(card.key for card in board), [card.key for card in ALL_CARDS if card not in board]
    rng, strengths = Random(0), []
    for _ in range(8):
        rng.shuffle(keys)
        strengths += [evaluate_key(board_key + a + b) for a, b in zip(keys[::2], keys[1::2], strict=False)]
    return board_key, sorted(strengths)


class OpponentModel:
    def __init__(self):
        self._action_counts = defaultdict(Counter)

    def record_action(self, situation, hand_class, action):
        for field_count in range(2, len(situation) + 1):
            self._action_counts[situation[:field_count], hand_class].update((action, "turns"))

    def estimate_probability(self, situation, hand_class, action):
        """Return the probability of `action`. Each more specific count refines the previous estimate."""
        probability = 0.25
        for field_count in range(2, len(situation) + 1):
            counts = self._action_counts[situation[:field_count], hand_class]
            probability = (counts[action] + 2 * probability) / (counts["turns"] + 2)
        return probability
