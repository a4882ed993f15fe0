"""Poker variants: their hole card count, hand evaluation and betting limit."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.card import Cards
from game.ranking.best_hand import (
    RankedHand,
    best_hand,
    evaluate_omaha_hand,
    evaluate_partial_hand,
    find_best_omaha_hand,
)
from game.table.dealing import deal_in_packets
from game.table.round import RoundSetup
from game.text import Text


@dataclass(frozen=True, slots=True)
class Variant:
    title: Text
    hole_card_count: int
    is_pot_limit: bool
    evaluate_strength: Callable[[Cards, Cards], int]  # takes the hole cards and a board of any size
    find_best_hand: Callable[[Cards, Cards], RankedHand]  # needs at least the flop

    def get_used_hole_cards(self, hole_cards: Cards, board: Cards) -> Cards:
        """Return the `hole_cards` in the best hand. Empty if there are only two, or there is no `board`."""
        if len(hole_cards) <= 2 or not board:
            return ()
        return tuple(card for card in self.find_best_hand(hole_cards, board).cards if card in hole_cards)


VARIANTS = frozendict(
    holdem=Variant(
        Text("No-limit hold'em"),
        hole_card_count=2,
        is_pot_limit=False,
        evaluate_strength=lambda hole_cards, board: evaluate_partial_hand(hole_cards + board),
        find_best_hand=lambda hole_cards, board: best_hand(hole_cards + board),
    ),
    omaha=Variant(
        Text("Pot-limit Omaha"),
        hole_card_count=4,
        is_pot_limit=True,
        evaluate_strength=evaluate_omaha_hand,
        find_best_hand=find_best_omaha_hand,
    ),
)


def deal_poker(setup: RoundSetup, cards: Cards, variant: str | None = None) -> RoundSetup:
    """Deal `cards` for `variant`, by default `setup.variant`."""
    setup = replace(setup, variant=variant) if variant else setup
    return deal_in_packets(setup, cards, VARIANTS[setup.variant].hole_card_count)
