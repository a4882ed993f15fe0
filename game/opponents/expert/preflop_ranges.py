"""Preflop ranges in hold'em: the hand ranking, equities, push/fold tables, and the range that each action implies."""

import base64
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul

from game.opponents.combos import COMBO_COUNTS, COMBOS, HAND_CLASSES, count_unblocked_combos, unpack_hand_class
from game.opponents.expert.betting_theory import calculate_percentiles
from game.opponents.expert.decision import DecisionPoint, ObservedAction
from game.opponents.expert.solved import PACKED_EQUITIES, PUSH_FOLD_RANGES

type Range = Sequence[float]  # for each hand class, the likelihood of the player's actions so far
ANY_HAND: Range = (1.0,) * len(HAND_CLASSES)
SOLVED_DEPTHS = sorted({depth for _, depth in PUSH_FOLD_RANGES})
_EQUITY_BYTES = base64.b64decode(PACKED_EQUITIES)
_OPENING_WIDTHS = (0.48, 0.45, 0.29, 0.22, 0.18, 0.15, 0.13, 0.11)  # for 1 to 8 players still to act
RERAISE_BLUFF_FRACTION = 0.2  # of a re-raising range: arbitrary hands


def calculate_equity_against(hand_class: int, hand_range: Range) -> float:
    """Return the all-in equity of `hand_class` against `hand_range`."""
    weights = list(map(mul, hand_range, count_unblocked_combos(hand_class)))
    return float(sum(map(mul, weights, _unpack_equities(hand_class))) / sum(weights))


def get_range_width(hand_range: Range) -> float:
    """Return the fraction of all combos that `hand_range` contains."""
    return float(sum(map(mul, hand_range, COMBO_COUNTS)) / len(COMBOS))


@cache
def rank_hand_classes() -> dict[int, float]:
    """Map each hand class, best first, to the fraction of all combos that rank above it."""
    equities = [calculate_equity_against(hand_class, ANY_HAND) for hand_class in HAND_CLASSES]
    good_hands = [float(equity > 0.58) for equity in equities]

    def score_class(hand_class: int) -> float:
        # Sets, flushes and straights win large pots, which showdown equity does not reflect.
        high, low, is_suited = unpack_hand_class(hand_class)
        playability = 0.03 * is_suited + {0: 0.03, 1: 0.02, 2: 0.012, 3: 0.005}.get(high - low, 0)
        return (equities[hand_class] + calculate_equity_against(hand_class, good_hands)) / 2 + playability

    ranked = sorted(HAND_CLASSES, key=score_class, reverse=True)
    return dict(zip(ranked, calculate_percentiles([COMBO_COUNTS[hand_class] for hand_class in ranked]), strict=True))


@lru_cache(maxsize=512)
def build_top_range(width: float) -> Range:
    """Return about the best `width` of all hands. The cutoff is soft, as an opponent's exact range is unknown."""
    top_fractions = rank_hand_classes()
    return [1 / (1 + (top_fractions[hand_class] / width) ** 6) for hand_class in HAND_CLASSES]


def narrow_range(hand_range: Range, fraction: float) -> Range:
    """Return the strongest `fraction` of `hand_range`."""
    narrowed, remaining = [0.0] * len(HAND_CLASSES), fraction * get_range_width(hand_range) * len(COMBOS)
    for hand_class in rank_hand_classes():
        narrowed[hand_class] = max(0.0, min(hand_range[hand_class], remaining / COMBO_COUNTS[hand_class]))
        remaining -= hand_range[hand_class] * COMBO_COUNTS[hand_class]
    return narrowed


def get_push_fold_ranges(players_to_act_count: int, depth: float) -> tuple[Range, Range]:
    """Return the first-in all-in range and the big blind's calling range, at the solved depth nearest to `depth`."""
    nearest_depth = min(SOLVED_DEPTHS, key=lambda solved_depth: abs(solved_depth - depth))
    push_mask, call_mask = PUSH_FOLD_RANGES[max(1, min(players_to_act_count, 8)), nearest_depth]
    return [push_mask >> bit & 1 for bit in HAND_CLASSES], [call_mask >> bit & 1 for bit in HAND_CLASSES]


@cache
def _unpack_equities(hand_class: int) -> list[float]:
    """Return the equity of `hand_class` against each class, from the stored lower triangle."""

    def read_equity(later: int, earlier: int) -> float:
        return _EQUITY_BYTES[later * (later - 1) // 2 + earlier] / 255

    against_earlier = [read_equity(hand_class, other) for other in HAND_CLASSES[:hand_class]]
    against_later = [1 - read_equity(other, hand_class) for other in HAND_CLASSES[hand_class + 1 :]]
    return [*against_earlier, 0.5, *against_later]


def count_limpers(point: DecisionPoint) -> int:
    return len(point.opponents) - len(point.opponents_to_act)


def get_opening_width(point: DecisionPoint) -> float:
    """Return the fraction of hands that raise an unraised pot at `point`."""
    if not point.opponents_to_act:
        return 0.6 / (1 + count_limpers(point))
    if point.is_in_position and len(point.opponents) == 1:
        return 0.88
    width = _OPENING_WIDTHS[min(len(point.opponents_to_act), len(_OPENING_WIDTHS)) - 1]
    return width * 0.6 if count_limpers(point) else width


def get_stack_depth(point: DecisionPoint) -> float:
    """Return the effective stack in big blinds, counting antes as a larger blind."""
    blind = max(point.current_bet, point.pot / (1.5 + count_limpers(point)))
    return (point.bet + point.effective_stack) / blind


def get_push_range(point: DecisionPoint) -> Range:
    # A limper counts double, being likelier to call than a player who has not acted.
    return get_push_fold_ranges(len(point.opponents_to_act) + 2 * count_limpers(point), get_stack_depth(point))[0]


def estimate_preflop_ranges(actions: Sequence[ObservedAction], seat_count: int) -> list[Range]:
    """Return each seat's range after the preflop `actions`, assuming sound play."""
    ranges, raiser_width = [ANY_HAND] * seat_count, 1.0
    for point, raised_to in actions:
        if point.board_size:
            break
        prior = ranges[point.seat]
        if raised_to:
            likelihood = _calculate_raise_likelihood(point, raised_to, raiser_width)
        else:
            likelihood = _calculate_call_likelihood(point, get_range_width(prior), raiser_width)
        ranges[point.seat] = list(map(mul, prior, likelihood))
        if raised_to:
            raiser_width = get_range_width(ranges[point.seat])
    return ranges


def _calculate_raise_likelihood(point: DecisionPoint, raised_to: int, raiser_width: float) -> Range:
    total_chips = point.bet + point.effective_stack
    if not point.raise_count and 2 * raised_to >= total_chips and get_stack_depth(point) <= SOLVED_DEPTHS[-1]:
        return [max(0.002, weight) for weight in get_push_range(point)]
    if not point.raise_count:
        width = get_opening_width(point)
    else:  # a short stack re-raises with more hands, as it cannot afford to call
        width = raiser_width * (0.45 if total_chips <= 12 * point.current_bet and point.raise_count == 1 else 0.24)
    # The larger the raise relative to the pot, the narrower its range.
    width = max(0.03, width * min(1.0, 1.5 / point.get_bet_size(raised_to)) ** 0.4)
    min_weight = width * (RERAISE_BLUFF_FRACTION if point.raise_count else 0.05)
    return [max(min_weight, weight) for weight in build_top_range(round(width, 3))]


def _calculate_call_likelihood(point: DecisionPoint, prior_width: float, raiser_width: float) -> Range:
    pot_odds = point.to_call / (point.pot + point.to_call)
    if not point.raise_count:
        width = max(0.5, get_opening_width(point)) if point.to_call else 2.0
        raise_width = get_opening_width(point) / 2
    else:
        raise_width = max(0.025, 0.18 * raiser_width) if point.to_call < point.effective_stack else 0.001
        if pot_odds > 0.42:
            width = 0.03 + 0.55 * raiser_width
        elif prior_width < 1:
            width = 0.02 + 0.5 * prior_width
        else:
            width = 0.25 + 0.55 * raiser_width if pot_odds < 0.33 else 0.07 + 0.35 * raiser_width
    weights = zip(build_top_range(round(width, 3)), build_top_range(round(raise_width, 3)), strict=True)
    return [max(0.1 * width, play_weight) * (1 - 0.8 * raise_weight) for play_weight, raise_weight in weights]
