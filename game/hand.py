"""A list of cards held by a player."""

from game.card import Card, format_cards


class Hand(list[Card]):
    """Any number of cards, in the order received."""

    def add(self, card: Card) -> None:
        self.append(card)

    def __str__(self) -> str:
        return format_cards(self)
