"""A poker hand's strength as one integer, computed from the sum of its cards' keys.

A strength packs the category and then the five card values, most significant first, in four bits each. Comparing
strengths therefore compares hands, and a strength is enough to name its hand.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum

from game.card import ACE, CARD_BITS_SHIFT, RANK_COUNTS_SHIFT

RANK_COUNTS_MASK = (1 << CARD_BITS_SHIFT) - (1 << RANK_COUNTS_SHIFT)
_SUIT_SHIFT_BY_FLUSH_BIT = {8 << 4 * suit: CARD_BITS_SHIFT + 13 * suit for suit in range(4)}


class HandCategory(IntEnum):
    """The categories of poker hands, weakest first."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


def evaluate_key(key: int) -> int:
    """Return the strength of five to seven distinct cards whose keys sum to `key`."""
    # Adding 3 to each suit's counter sets its top bit at five cards. Among seven cards,
    # a flush rules out a full house and four of a kind.
    flush_bit = (key + 0x3333) & 0x8888
    if flush_bit:
        return FLUSH_STRENGTHS[key >> _SUIT_SHIFT_BY_FLUSH_BIT[flush_bit] & 0x1FFF]
    return UNSUITED_STRENGTHS[key & RANK_COUNTS_MASK]


def evaluate_match(value: int, count: int) -> int:
    """Return the strength of `count` (1 to 3) cards of `value`, with no kickers."""
    category = (HandCategory.HIGH_CARD, HandCategory.PAIR, HandCategory.THREE_OF_A_KIND)[count - 1]
    return _pack_strength(category, [value] * count + [0] * (5 - count))


def get_hand_category(strength: int) -> HandCategory:
    return HandCategory(strength >> 20)


def unpack_card_values(strength: int) -> list[int]:
    return [strength >> shift & 15 for shift in (16, 12, 8, 4, 0)]


def _pack_strength(category: HandCategory, values: Iterable[int]) -> int:
    strength = int(category)
    for value in values:
        strength = strength << 4 | value
    return strength


def _find_straight(values: list[int]) -> list[int]:
    """Return the highest straight in `values` (distinct, descending), or an empty list."""
    candidates = [*values, 1] if values[0] == ACE else values
    for start in range(len(candidates) - 4):
        if candidates[start] - candidates[start + 4] == 4:
            return [ACE if value == 1 else value for value in candidates[start : start + 5]]
    return []


def _evaluate_flush(suit_bits: int) -> int:
    values = [value for value in range(ACE, 1, -1) if suit_bits >> value - 2 & 1]
    if straight := _find_straight(values):
        return _pack_strength(HandCategory.STRAIGHT_FLUSH, straight)
    return _pack_strength(HandCategory.FLUSH, values[:5])


def _evaluate_unsuited(key: int) -> int:
    counts = {v: count for v in range(ACE, 1, -1) if (count := key >> RANK_COUNTS_SHIFT + 3 * (v - 2) & 7)}
    values = list(counts)
    first, second, *_ = sorted(values, key=counts.__getitem__, reverse=True)

    def pack_with_kickers(category: HandCategory, made_values: list[int]) -> int:
        return _pack_strength(category, (made_values + [value for value in values if value not in made_values])[:5])

    if counts[first] == 4:
        return pack_with_kickers(HandCategory.FOUR_OF_A_KIND, [first] * 4)
    if counts[first] == 3 and counts[second] >= 2:
        return _pack_strength(HandCategory.FULL_HOUSE, [first] * 3 + [second] * 2)
    if straight := _find_straight(values):
        return _pack_strength(HandCategory.STRAIGHT, straight)
    if counts[first] == 3:
        return pack_with_kickers(HandCategory.THREE_OF_A_KIND, [first] * 3)
    if counts[second] == 2:
        return pack_with_kickers(HandCategory.TWO_PAIR, [first] * 2 + [second] * 2)
    if counts[first] == 2:
        return pack_with_kickers(HandCategory.PAIR, [first] * 2)
    return pack_with_kickers(HandCategory.HIGH_CARD, [])


class _LazyLookupTable(dict[int, int]):
    """A lookup table that evaluates each key on first access, so that importing costs nothing."""

    def __init__(self, evaluate: Callable[[int], int]) -> None:
        self._evaluate = evaluate

    def __missing__(self, key: int) -> int:
        self[key] = strength = self._evaluate(key)
        return strength


FLUSH_STRENGTHS = _LazyLookupTable(_evaluate_flush)  # by the 13 bits of one suit's cards; at most 4,719 entries
UNSUITED_STRENGTHS = _LazyLookupTable(_evaluate_unsuited)  # by the rank counts; at most 73,775 entries
