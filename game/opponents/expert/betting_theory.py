"""The postflop betting model, which the expert uses both to act and to infer its opponents' ranges.

It follows the [0, 1] game, in which hands are numbers. A bet of s pots is called by the best 1/(1+s) of a range, so it
is profitable for a hand that beats half of those, and supports s/(1+s) bluffs per value bet. All lists are indexed by
tier, weakest first. A tier's mass is its total weight in a range.
"""

from collections.abc import Sequence
from itertools import accumulate
from operator import mul

from game.opponents.expert.decision import DecisionPoint

type TierValues = Sequence[float]
BET_SIZES = frozendict({3: (0.5, 0.9), 4: (0.6, 1.0, 1.4), 5: (0.55, 1.0, 1.6)})  # in pots, by board size
RAISE_SIZE = 0.8
# By board size. An early bluff can improve, or be abandoned later.
_BLUFF_MULTIPLIERS = frozendict({3: 2.4, 4: 1.6, 5: 1.0})


def calculate_percentiles(masses: TierValues) -> list[float]:
    """Return the fraction of the range `masses` that each tier beats, counting ties as half."""
    total = sum(masses)
    return [(cumulative - mass / 2) / total for cumulative, mass in zip(accumulate(masses), masses, strict=True)]


def calculate_leads(opponent_masses: Sequence[TierValues]) -> list[float]:
    """Return each tier's lead: its probability of beating all opponents, normalized to one opponent."""
    win_chances = calculate_percentiles(opponent_masses[0])
    for masses in opponent_masses[1:]:
        win_chances = list(map(mul, win_chances, calculate_percentiles(masses)))
    # Each of several opponents defends less often than a single one would, but pays the same amount.
    opponent_count = len(opponent_masses)
    return [chance ** (opponent_count**-0.35) for chance in win_chances] if opponent_count > 1 else win_chances


def get_bet_sizes(point: DecisionPoint) -> list[float]:
    """Return the candidate bet or raise sizes at `point`, in pots, ascending."""
    sizes = (RAISE_SIZE,) if point.to_call else BET_SIZES[point.board_size]
    return sorted({min(size, point.max_bet_size) for size in sizes})


def get_value_threshold(point: DecisionPoint, size: float) -> float:
    """Return the minimum lead for a value bet of `size`, with a margin for a re-raise and for the option to call."""
    margin = 0.09 if point.to_call else 0.0 if point.is_in_position or point.board_size < 5 else 0.03
    return min(0.97, 1 - 0.5 / (1 + size) + margin + 0.02)


def choose_bet_size(sizes: Sequence[float], lead: float) -> float:
    """Return the size with the highest expected value (wins minus losses) against the hands that call it."""
    return max(sizes, key=lambda size: size * (1 / (1 + size) - 2.2 * (1 - lead)))


def get_bet_frequency(point: DecisionPoint) -> float:
    """Return how often a value hand bets. The remainder protects the checking and calling ranges."""
    if point.board_size == 5 and (point.to_call or not point.opponents_to_act):
        return 1.0
    if point.to_call:
        return 0.7
    return 0.35 if point.aggressor in point.opponents_to_act else 0.8 if point.opponents_to_act else 0.92


def calculate_bluff_frequencies(
    point: DecisionPoint,
    size: float,
    masses: TierValues,
    value_bets: TierValues,
    leads: TierValues,
    outs: Sequence[int],
) -> TierValues:
    """Return each tier's bluff frequency, proportional to the value bets: draws first, then the weakest hands."""
    ratio = size / (1 + size) * (_BLUFF_MULTIPLIERS[point.board_size] if size < point.max_bet_size else 1)
    bluff_mass = sum(map(mul, masses, value_bets)) * ratio / len(point.opponents) ** 1.5 * (0.5 if point.to_call else 1)
    if point.board_size == 5:
        weights = [max(0.0, 0.4 - tier_lead) ** 2 for tier_lead in leads]
    else:
        weights = [
            (2 + out_count) ** 2 * (not value_bet) * (1 if tier_lead < 0.45 or out_count >= 7 else 0.1)
            for out_count, tier_lead, value_bet in zip(outs, leads, value_bets, strict=True)
        ]
    scale = bluff_mass / (sum(map(mul, masses, weights)) or 1)
    return [min(0.9, scale * weight) for weight in weights]


def get_max_fold_frequency(point: DecisionPoint) -> float:
    """Return the largest fraction of a range that can fold before any bluff profits. Defenders share the defense."""
    return float(min(0.95, point.to_call / point.pot) ** (1 / len(point.opponents)))
