"""Postflop range estimation: combos are grouped into tiers, and every action narrows its player's range."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

from game.card import ACE, Card
from game.opponents.combos import (
    COMBO_INDEXES_BY_CARD,
    COMBO_KEYS,
    COMBOS,
    HAND_CLASS_BY_COMBO,
    HAND_CLASSES,
    unpack_hand_class,
)
from game.opponents.expert import betting_theory as theory
from game.opponents.expert.betting_theory import TierValues
from game.opponents.expert.decision import DecisionPoint, ObservedAction
from game.opponents.expert.preflop_ranges import estimate_preflop_ranges
from game.ranking.strength import HandCategory, evaluate_key

# By board size. From the flop, the river is not always seen.
_HIT_CHANCE_PER_OUT = frozendict({3: 0.035, 4: 0.021, 5: 0.0})
_MIN_STRAIGHT_STRENGTH = HandCategory.STRAIGHT << 20
STRONG_DRAW_OUTS = 8
OFF_MODEL_FRACTION = 0.1  # of a betting range: hands that the model never bets, as opponents deviate from it


class BoardTiers(NamedTuple):
    """All combos on one board, grouped into tiers of equal strength and outs, so that a range is a short list."""

    tier_by_combo: list[int]  # 0 is the weakest; -1 if the board blocks the combo
    outs: list[int]  # by tier
    sorted_combos: list[int]  # the indexes of the unblocked combos, weakest first

    def sum_by_tier(self, weights: Sequence[float]) -> list[float]:
        """Convert `weights` by combo into the total weight of each tier."""
        masses = [0.0] * (len(self.outs) + 1)
        for tier, weight in zip(self.tier_by_combo, weights, strict=True):
            masses[tier] += weight
        return masses[:-1]


@lru_cache(maxsize=128)
def build_tiers(board: tuple[Card, ...]) -> BoardTiers:
    key = sum(card.key for card in board)
    blocked_combos = {combo for card in board for combo in COMBO_INDEXES_BY_CARD[card.index]}
    combos = [combo for combo in range(len(COMBOS)) if combo not in blocked_combos]
    strengths = [evaluate_key(key + COMBO_KEYS[combo]) for combo in combos]
    hands = list(zip(strengths, _estimate_outs(board, combos, strengths), strict=True))

    counts = Counter(sorted(strengths))
    percentiles = dict(zip(counts, theory.calculate_percentiles(list(counts.values())), strict=True))

    def estimate_value(hand: tuple[int, int]) -> float:
        # Hands that bet or call are stronger than average: beating one is like beating three random hands.
        win_chance = percentiles[hand[0]] ** 3
        return win_chance + (1 - win_chance) * hand[1] * _HIT_CHANCE_PER_OUT[len(board)]

    tiers = {hand: tier for tier, hand in enumerate(sorted(set(hands), key=estimate_value))}
    tier_by_combo = [-1] * len(COMBOS)
    for combo, hand in zip(combos, hands, strict=True):
        tier_by_combo[combo] = tiers[hand]
    return BoardTiers(tier_by_combo, [outs for _, outs in tiers], sorted(combos, key=tier_by_combo.__getitem__))


def _estimate_outs(board: tuple[Card, ...], combos: list[int], strengths: list[int]) -> list[int]:
    """Estimate how many cards improve each of `combos` to a strong hand."""
    if len(board) == 5:
        return [0] * len(combos)
    values, key = {card.value for card in board}, sum(card.key for card in board)
    bits, highest = sum(1 << value for value in values), max(values)
    by_hand_class = []
    for high, low, _ in map(unpack_hand_class, HAND_CLASSES):
        straight_ranks = (_find_straight_outs(bits | 1 << high | 1 << low) & ~_find_straight_outs(bits)).bit_count()
        overcards = (high > highest) + (low > highest)
        pair_outs = 2 if high == low else 3 if high in values or low in values else 3 * overcards // 2
        by_hand_class.append(4 * min(straight_ranks, 2) + pair_outs)
    # A one-card flush draw is discounted, as it often makes the second-best flush.
    flush_outs = {3: 6, 4: 0}.get(max(Counter(card.suit for card in board).values()), 9)
    flush_draw_key = key + 0x4444
    return [
        0
        if strength >= _MIN_STRAIGHT_STRENGTH
        else by_hand_class[HAND_CLASS_BY_COMBO[combo]] + flush_outs * bool(flush_draw_key + COMBO_KEYS[combo] & 0x8888)
        for combo, strength in zip(combos, strengths, strict=True)
    ]


@cache
def _find_straight_outs(bits: int) -> int:
    """Return a bit mask of the card values that complete a straight with the values in `bits`."""
    bits |= bits >> ACE << 1
    gaps = (0b11111 << low & ~bits for low in range(1, 11))
    return sum({gap for gap in gaps if gap.bit_count() == 1})


def estimate_postflop_ranges(
    actions: Sequence[ObservedAction], current_point: DecisionPoint, board: tuple[Card, ...], seat_count: int
) -> dict[int, list[float]]:
    """Return each seat's weights by combo. Only public actions are used, so the actor's is its perceived range."""
    flop_point = next((action.point for action in actions if action.point.board_size), current_point)
    by_hand_class = estimate_preflop_ranges(actions, seat_count)
    flop_seats = (flop_point.seat, *flop_point.opponents)
    weights = {seat: list(map(by_hand_class[seat].__getitem__, HAND_CLASS_BY_COMBO)) for seat in flop_seats}
    for board_size in range(3, len(board) + 1):
        street_actions = [action for action in actions if action.point.board_size == board_size]
        if not street_actions:
            continue
        tiers, opener = build_tiers(board[:board_size]), street_actions[0].point
        masses = {seat: tiers.sum_by_tier(weights[seat]) for seat in (opener.seat, *opener.opponents)}
        factors: dict[int, TierValues] = {}
        for action in street_actions:
            seat = action.point.seat
            leads = theory.calculate_leads([masses[opponent] for opponent in action.point.opponents])
            likelihood = _calculate_likelihood(action, masses[seat], leads, tiers.outs)
            # Normalize, so that a long series of raises cannot underflow the weights to 0.
            normalizer = sum(map(mul, masses[seat], likelihood)) / sum(masses[seat])
            likelihood = [chance / normalizer for chance in likelihood]
            masses[seat] = list(map(mul, masses[seat], likelihood))
            factors[seat] = list(map(mul, factors[seat], likelihood)) if seat in factors else likelihood
        for seat, by_tier in factors.items():
            weights[seat] = list(map(mul, weights[seat], map([*by_tier, 0.0].__getitem__, tiers.tier_by_combo)))
    return weights


def _calculate_likelihood(
    action: ObservedAction, masses: TierValues, leads: TierValues, outs: Sequence[int]
) -> TierValues:
    """Return the probability that each tier takes `action`."""
    point, percentiles = action.point, theory.calculate_percentiles(masses)
    size = point.get_bet_size(action.raised_to) if action.raised_to else theory.get_bet_sizes(point)[0]
    value_frequencies = _apply_soft_threshold(theory.get_value_threshold(point, size), leads)
    if action.raised_to:
        # Even a range that is behind bets its best hands.
        value_frequencies = list(map(max, value_frequencies, _apply_soft_threshold(0.95, percentiles)))
        bluffs = theory.calculate_bluff_frequencies(point, size, masses, value_frequencies, leads, outs)
        bets = list(map(max, value_frequencies, bluffs))
        off_model = OFF_MODEL_FRACTION * sum(map(mul, masses, bets)) / sum(masses) + 1e-6
        return [chance + off_model for chance in bets]
    raise_frequency = 0.85 * theory.get_bet_frequency(point) * (point.to_call < point.effective_stack)
    if not point.to_call:
        bluffs = theory.calculate_bluff_frequencies(point, size, masses, value_frequencies, leads, outs)
        return [1 - raise_frequency * chance for chance in map(max, value_frequencies, bluffs)]
    calls = _apply_soft_threshold(theory.get_max_fold_frequency(point), percentiles, ramp_width=0.3)
    pairs = zip(calls, value_frequencies, strict=True)
    return [max(0.05, call) * (1 - raise_frequency * value) for call, value in pairs]


def _apply_soft_threshold(threshold: float, values: TierValues, ramp_width: float = 0.12) -> list[float]:
    """Map each of `values` to 0 below `threshold` and 1 above it, with a linear ramp of `ramp_width` between."""
    low, high = threshold - ramp_width / 2, threshold + ramp_width / 2
    return [0.0 if value <= low else 1.0 if value >= high else (value - low) / ramp_width for value in values]
