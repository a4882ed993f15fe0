"""Suits and cards, and their text formats."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from game.errors import Refusal

ACE = 14  # an ace's value; its rank in the deck is 1


class Suit(Enum):
    CLUBS = 0
    SPADES = 1
    DIAMONDS = 2
    HEARTS = 3

    @property
    def char(self) -> str:
        return "♣♠♦♥"[self.value]


_SYMBOLS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANKS = frozendict({symbol: rank for rank, symbol in enumerate(_SYMBOLS, 1)}, T=10)
_SUITS = frozendict({char: suit for suit in Suit for char in (suit.name[0], suit.char, "♧♤♢♡"[suit.value])})
# Phone keyboards append a variation selector to a suit symbol.
_CARD_PATTERN = re.compile("(10|[2-9TJQKA]) ?([CSDH♣♠♦♥♧♤♢♡])[\ufe0e\ufe0f]?", re.IGNORECASE | re.ASCII)

# Bit offsets of the fields of `Card.key`. The sum of a hand's keys describes the hand (see ranking/strength.py).
SUIT_COUNTS_SHIFT, RANK_COUNTS_SHIFT, CARD_BITS_SHIFT = 0, 16, 55


@dataclass(frozen=True, slots=True)
class Card:
    """One of the 52 cards. Rank runs from 1 (ace) to 13 (king)."""

    suit: Suit
    rank: int
    value: int = field(init=False, repr=False, compare=False)
    index: int = field(init=False, repr=False, compare=False)
    key: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.suit, Suit):
            raise ValueError(f"A card's suit is a Suit, not {self.suit!r}.")
        if type(self.rank) is not int or not 1 <= self.rank <= 13:
            raise ValueError(f"A card's rank is 1 (ace) to 13 (king), not {self.rank!r}.")
        value, suit = ACE if self.rank == 1 else self.rank, self.suit.value
        key = (
            (1 << SUIT_COUNTS_SHIFT + 4 * suit)
            + (1 << RANK_COUNTS_SHIFT + 3 * (value - 2))
            + (1 << CARD_BITS_SHIFT + 13 * suit + value - 2)
        )
        object.__setattr__(self, "value", value)
        object.__setattr__(self, "index", suit * 13 + self.rank - 1)
        object.__setattr__(self, "key", key)

    def __hash__(self) -> int:
        return self.index

    def __str__(self) -> str:
        return self.symbol + self.suit.char

    @property
    def symbol(self) -> str:
        """The rank as it is printed on the card: `A`, `2`, `10`."""
        return _SYMBOLS[self.rank - 1]

    @property
    def long_name(self) -> str:
        return f"{self.symbol} of {self.suit.name.title()}"

    @property
    def code(self) -> str:
        """The two-character ASCII code used in saves and hand histories: `Th`."""
        return _CODES[self.index]

    @staticmethod
    def parse(text: str) -> Card:
        """Parse one card, such as `Th`, `10h`, `TH` or `10♥`. Raises `ValueError` if `text` is not a card."""
        if isinstance(text, str) and text in _CARDS_BY_CODE:  # fast path for hand histories
            return _CARDS_BY_CODE[text]
        match = _CARD_PATTERN.fullmatch(text.strip()) if isinstance(text, str) else None
        if match is None:
            raise ValueError(f"{text!r} is not a card; write one like Ah, Td or 10♦.")
        return ALL_CARDS[_SUITS[match[2].upper()].value * 13 + parse_rank(match[1]) - 1]


Cards = tuple[Card, ...]
ALL_CARDS = tuple(Card(suit, rank) for suit in Suit for rank in range(1, 14))
_CODES = tuple(rank + suit for suit in "csdh" for rank in "A23456789TJQK")
_CARDS_BY_CODE = dict(zip(_CODES, ALL_CARDS, strict=True))


def parse_rank(text: str) -> int:
    """Parse a rank symbol into 1 (ace) to 13 (king). Raises `ValueError` if `text` is not a rank."""
    try:
        return _RANKS[text.strip().upper()]
    except KeyError, AttributeError:
        raise ValueError(f"{text!r} is not a rank; ranks are 2 to 10, J, Q, K and A.") from None


def parse_cards(text: str) -> list[Card]:
    """Parse cards with optional spaces or commas: `AhKh`, `A♥, 10♦`. Raises `Refusal` for any other text."""
    for leftover in re.split(r"[\s,]+", _CARD_PATTERN.sub(" ", text)):
        if leftover:
            raise Refusal("{typed} is not a card; write one like Ah, Td or 10♦.", typed=repr(leftover))
    return [Card.parse(match[0]) for match in _CARD_PATTERN.finditer(text)]


def format_cards(cards: Iterable[Card]) -> str:
    """Format `cards` for display: `A♣ 10♥`."""
    return " ".join(map(str, cards))


def encode_cards(cards: Iterable[Card]) -> str:
    """Concatenate the codes of `cards`: `AcTh`."""
    return "".join([_CODES[card.index] for card in cards])


def decode_cards(codes: str) -> tuple[Card, ...]:
    return tuple([_CARDS_BY_CODE[codes[index : index + 2]] for index in range(0, len(codes), 2)])
