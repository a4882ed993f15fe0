"""Evaluation for the pairs and triplets modes, where only cards of equal rank count."""

from collections.abc import Iterable, Sequence

from game.card import ACE, Card, parse_rank


def winning_pair[C: Card | str](hands: Iterable[Sequence[C]]) -> tuple[bool, tuple[C | str, ...]]:
    """Find the highest pair among two-card `hands` of `Card`s or rank strings. The first wins a tie."""
    return _find_highest_match(hands, 2)


def winning_three[C: Card | str](hands: Iterable[Sequence[C]]) -> tuple[bool, tuple[C | str, ...]]:
    """Find the highest triplet among three-card `hands` of `Card`s or rank strings. The first wins a tie."""
    return _find_highest_match(hands, 3)


def find_best_match(hole_cards: Sequence[Card], board: Sequence[Card], size: int) -> tuple[Card, ...]:
    """Return the highest `size` cards of one rank that include a hole card, or an empty tuple."""
    for value in sorted({card.value for card in hole_cards}, reverse=True):
        matching = [card for card in (*hole_cards, *board) if card.value == value]
        if len(matching) >= size:
            return tuple(matching[:size])
    return ()


def _find_highest_match[C: Card | str](hands: Iterable[Sequence[C]], size: int) -> tuple[bool, tuple[C | str, ...]]:
    """Return whether any hand is of one rank, and the highest such. Raises `ValueError` if a length is not `size`."""
    best: tuple[C | str, ...] = ("",) * size
    best_value = 0
    for hand in map(tuple, hands):
        if len(hand) != size:
            raise ValueError(f"Each hand needs {size} cards, but one has {len(hand)}.")
        value, *others = {_get_card_value(card) for card in hand}
        if not others and value > best_value:
            best, best_value = hand, value
    return best_value > 0, best


def _get_card_value(card: Card | str) -> int:
    rank = card.rank if isinstance(card, Card) else parse_rank(card)
    return ACE if rank == 1 else rank
