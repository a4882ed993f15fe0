"""The best five-card hand: any five of up to seven cards, or in Omaha two hole cards and three board cards."""

from collections import Counter
from collections.abc import Sequence
from functools import total_ordering
from itertools import combinations
from typing import Any

from game.card import CARD_BITS_SHIFT, Card, format_cards
from game.parsing import CardsLike, coerce_cards, create_cards_type_error, require_distinct_cards
from game.ranking.names import describe_hand
from game.ranking.strength import HandCategory, evaluate_key, evaluate_match, get_hand_category, unpack_card_values


@total_ordering
class RankedHand:
    """A five-card poker hand, ordered by `strength`. Suits never break a tie."""

    # `best_hand` assigns these directly: calling an `__init__` would take a fifth of its run time.
    __slots__ = ("_source_cards", "strength")
    _source_cards: tuple[Card, ...]
    strength: int

    @property
    def cards(self) -> tuple[Card, ...]:
        """The five cards that make the hand, most significant first."""
        pool = list(self._source_cards)
        if get_hand_category(self.strength) in (HandCategory.FLUSH, HandCategory.STRAIGHT_FLUSH):
            [(suit, _)] = Counter(card.suit for card in pool).most_common(1)
            pool = [card for card in pool if card.suit is suit]
        return tuple(pool.pop([c.value for c in pool].index(value)) for value in unpack_card_values(self.strength))

    def __eq__(self, other: object) -> bool:
        return self.strength == other.strength if isinstance(other, RankedHand) else NotImplemented

    def __lt__(self, other: RankedHand) -> bool:
        return self.strength < other.strength if isinstance(other, RankedHand) else NotImplemented

    def __hash__(self) -> int:
        return self.strength

    def __str__(self) -> str:
        return str(describe_hand(self.strength))

    def __repr__(self) -> str:
        return f"<{self}: {format_cards(self.cards)}>"


def best_hand(cards: CardsLike) -> RankedHand:
    """Return the best five-card poker hand among five to seven distinct `cards`.

    Raises `ValueError` for any other count or type, and `Refusal` for a duplicate card.
    """
    # Assume `Card`s and coerce only on failure: a `try` is free, whereas a type check is not.
    try:
        source_cards: tuple[Any, ...] = tuple(cards)
    except TypeError as error:
        raise create_cards_type_error(cards) from error
    try:
        if len(source_cards) == 7:  # the common case, unrolled for speed
            a, b, c, d, e, f, g = source_cards
            key = a.key + b.key + c.key + d.key + e.key + f.key + g.key
        else:
            key = sum([card.key for card in source_cards])
            if not 5 <= len(source_cards) <= 6:
                raise ValueError(f"A poker hand is chosen from five to seven cards, not {len(source_cards)}.")
    except AttributeError:
        key = None
    if key is None:
        return best_hand(coerce_cards(cards if isinstance(cards, str) else source_cards))
    if (key >> CARD_BITS_SHIFT).bit_count() != len(source_cards):
        require_distinct_cards(source_cards)
    hand = RankedHand()
    hand.strength, hand._source_cards = evaluate_key(key), source_cards
    return hand


def evaluate_partial_hand(cards: tuple[Card, ...]) -> int:
    """Return the strength of `cards`, which may be fewer than five."""
    if len(cards) >= 5:
        return best_hand(cards).strength
    value, count = max(Counter(card.value for card in cards).items(), key=lambda item: item[::-1])
    return evaluate_match(value, count)


def find_best_omaha_hand(hole_cards: Sequence[Card], board: Sequence[Card]) -> RankedHand:
    candidates = ((*pair, *triple) for pair in combinations(hole_cards, 2) for triple in combinations(board, 3))
    return best_hand(max(candidates, key=lambda candidate: evaluate_key(sum(card.key for card in candidate))))


def evaluate_omaha_hand(hole_cards: Sequence[Card], board: Sequence[Card]) -> int:
    """Return the strength of an Omaha hand. `board` may be empty."""
    if not board:
        return max(map(evaluate_partial_hand, combinations(hole_cards, 2)))
    triple_keys = [a.key + b.key + c.key for a, b, c in combinations(board, 3)]
    return max(evaluate_key(a.key + b.key + triple) for a, b in combinations(hole_cards, 2) for triple in triple_keys)
