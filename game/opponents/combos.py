"""The 1,326 combos of two hole cards, and the 169 hand classes that they form up to suit isomorphism."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from game.card import ALL_CARDS, Card

HAND_CLASSES = range(169)


def get_hand_class(cards: Sequence[Card]) -> int:
    """Return the index of `cards` in the 13 by 13 grid: pairs on the diagonal, suited hands below it."""
    low, high = sorted(card.value - 2 for card in cards)
    return 13 * high + low if cards[0].suit is cards[1].suit else 13 * low + high


def unpack_hand_class(hand_class: int) -> tuple[int, int, bool]:
    """Return the high card value, the low card value, and whether the class is suited."""
    row, column = divmod(hand_class, 13)
    return max(row, column) + 2, min(row, column) + 2, row > column


COMBOS = tuple(combinations(ALL_CARDS, 2))
COMBO_KEYS = tuple(first.key + second.key for first, second in COMBOS)
COMBO_INDEX_BY_KEY = {key: index for index, key in enumerate(COMBO_KEYS)}
HAND_CLASS_BY_COMBO = tuple(map(get_hand_class, COMBOS))
COMBO_COUNTS = tuple(map(HAND_CLASS_BY_COMBO.count, HAND_CLASSES))
COMBO_INDEXES_BY_CARD = tuple(
    tuple(COMBO_INDEX_BY_KEY[card.key + other.key] for other in ALL_CARDS if other is not card) for card in ALL_CARDS
)  # indexed by `Card.index`


@cache
def count_unblocked_combos(hand_class: int) -> tuple[int, ...]:
    """Return, for each class, the number of combos that an opponent can hold beside one combo of `hand_class`."""
    first, second = COMBOS[HAND_CLASS_BY_COMBO.index(hand_class)]
    blocked_indexes = {*COMBO_INDEXES_BY_CARD[first.index], *COMBO_INDEXES_BY_CARD[second.index]}
    blocked = Counter(HAND_CLASS_BY_COMBO[index] for index in blocked_indexes)
    return tuple(COMBO_COUNTS[other] - blocked[other] for other in HAND_CLASSES)
