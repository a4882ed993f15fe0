"""A deck of cards."""

from collections.abc import Iterator, Sequence
from random import SystemRandom

from game.card import ALL_CARDS, Card

# The state of a seeded generator could be recovered from the cards that it deals.
SYSTEM_RNG = SystemRandom()


class Deck:
    """52 cards in suit order, ace to king within a suit."""

    def __init__(self) -> None:
        self.reset()

    @classmethod
    def from_cards(cls, cards: Sequence[Card]) -> Deck:
        """Create a deck that deals exactly `cards`, in order."""
        deck = cls.__new__(cls)
        deck._cards = list(cards)
        return deck

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def deal(self) -> Card:
        """Remove and return the first card. Raises `IndexError` if the deck is empty."""
        if not self._cards:
            raise IndexError("The deck is empty: there is no card left to deal.")
        return self._cards.pop(0)

    def shuffle(self) -> None:
        """Reorder the cards that remain."""
        SYSTEM_RNG.shuffle(self._cards)

    def reset(self) -> None:
        """Restore all 52 cards, in order."""
        self._cards: list[Card] = list(ALL_CARDS)


def shuffled[T](items: Sequence[T]) -> tuple[T, ...]:
    result = list(items)
    SYSTEM_RNG.shuffle(result)
    return tuple(result)
