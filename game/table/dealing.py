"""Shuffles the cards of a round and distributes them in its setup."""

from dataclasses import dataclass, replace
from typing import Annotated

from game.card import ALL_CARDS, Cards
from game.deck import shuffled
from game.stored_names import StoredAs
from game.table.round import Participant, Round, RoundSetup

_MAX_CARDS_PER_PLAYER = 78  # at least 168 points, more than four blackjack hands and the dealer's can hold


@dataclass(slots=True)
class Shoe:
    """A multi-deck shoe is reshuffled after three quarters are dealt. A single deck is shuffled for every round."""

    cards: Cards = ()
    dealt_count: Annotated[int, StoredAs("dealt")] = 0

    @property
    def needs_shuffle(self) -> bool:
        return 4 * self.dealt_count >= 3 * len(self.cards)

    def prepare_cards(self, deck_count: int, player_count: int) -> Cards:
        """Return the cards for the next round in dealing order, reshuffling if necessary."""
        if deck_count == 1:
            return shuffled(ALL_CARDS)
        if self.needs_shuffle:
            self.cards, self.dealt_count = shuffled(ALL_CARDS * deck_count), 0
        cards = self.cards[self.dealt_count :]
        if len(cards) < _MAX_CARDS_PER_PLAYER * player_count:
            cards += shuffled(self.cards[: self.dealt_count])  # an unusually long round continues with the discards
        return cards

    def discard_used_cards(self, finished_round: Round[object]) -> None:
        setup = finished_round.setup
        used_count = len(setup.board) + len(setup.stub) - len(finished_round.deck)
        used_count += sum(len(participant.cards) for participant in setup.participants)
        self.dealt_count = min(self.dealt_count + used_count, len(self.cards))


def deal_in_packets(setup: RoundSetup, cards: Cards, hole_card_count: int = 2, board_size: int = 5) -> RoundSetup:
    """Deal `hole_card_count` consecutive cards to each participant, then the board."""
    participants = [
        Participant(player_id, name, chips, cards[hole_card_count * seat : hole_card_count * (seat + 1)])
        for seat, (player_id, name, chips, _) in enumerate(setup.participants)
    ]
    undealt = cards[hole_card_count * len(participants) :]
    return replace(setup, participants=tuple(participants), board=undealt[:board_size], stub=undealt[board_size:])


def deal_twice_around(setup: RoundSetup, cards: Cards) -> RoundSetup:
    """Deal one card to each participant and one to the dealer, twice."""
    hand_count = len(setup.participants) + 1
    *hands, dealer_hand = zip(cards[:hand_count], cards[hand_count : 2 * hand_count], strict=True)
    participants = tuple(
        participant._replace(cards=hand) for participant, hand in zip(setup.participants, hands, strict=True)
    )
    return replace(setup, participants=participants, board=dealer_hand, stub=cards[2 * hand_count :])
