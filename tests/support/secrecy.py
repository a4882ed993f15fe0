"""Checks that no message names a card that is hidden from its readers.

Visibility comes from round snapshots, so the checks are independent of the views that they test.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from game.card import Card
from game.engine.snapshot import VoidRound
from game.modes.blackjack.round import BlackjackSnapshot
from game.modes.poker.snapshot import PokerSnapshot
from game.modes.showdown import ShowdownSnapshot

_CARD_NAME_PATTERN = re.compile(r"(10|[2-9JQKA])(?:([♣♠♦♥])| of ([CSDH])(?:lubs|pades|iamonds|earts))")
_CARD_CODES_PATTERN = re.compile(r"\b(?:[2-9TJQKA][csdh])+\b")
_ROUND_NUMBER_PATTERN = re.compile(r"(?:Hand|Round) ([\d,]+)")


def find_cards(text):
    return [Card.parse("".join(parts)) for parts in _CARD_NAME_PATTERN.findall(text)]


def parse_round_number(text):
    match = _ROUND_NUMBER_PATTERN.search(text)
    return match and int(match[1].replace(",", ""))


def get_face_up_cards(snapshot):
    match snapshot:
        case PokerSnapshot():
            shown_cards = (card for seat in snapshot.seats if seat.is_shown for card in seat.hole_cards)
            return {*snapshot.board, *snapshot.second_board, *shown_cards}
        case ShowdownSnapshot():
            return {*snapshot.board, *(card for seat in snapshot.seats if snapshot.is_over for card in seat.cards)}
        case BlackjackSnapshot():
            dealer_cards = snapshot.dealer.cards if snapshot.is_hole_card_revealed else snapshot.dealer.cards[:1]
            return {*dealer_cards, *(card for seat in snapshot.seats for hand in seat.hands for card in hand.cards)}
    raise NotImplementedError(f"get_face_up_cards has no case for {type(snapshot).__name__}")


@dataclass
class RoundVisibility:
    """The cards of one round that are public so far, and each player's hole cards by id."""

    number: int
    public_cards: set = field(default_factory=set)
    hole_cards: dict = field(default_factory=dict)

    def are_visible(self, cards, reader_id=None):
        return set(cards) <= self.public_cards.union(self.hole_cards.get(reader_id, ()))


class SecrecyChecker:
    """Tracks card visibility. Each `check_` method raises `AssertionError` if `text` names a hidden card."""

    def __init__(self):
        self.rounds = defaultdict(dict)  # by channel id, then by (table id, round number), oldest first
        self.show_requests = set()  # (table id, round number, member id); only its owner may show a hand

    def record_round(self, channel_id, table_id, game):
        """Record the cards that are visible in the current or last round of `game`."""
        snapshot = game.round.get_snapshot() if game.round else game.last_result and game.last_result.round
        if snapshot and not isinstance(snapshot, VoidRound):
            visibility = self.rounds[channel_id].setdefault(
                (table_id, game.round_number), RoundVisibility(game.round_number)
            )
            visibility.public_cards |= get_face_up_cards(snapshot)
            visibility.hole_cards = {
                seat.player_id: getattr(seat, "hole_cards", getattr(seat, "cards", ())) for seat in snapshot.seats
            }
        for shown_hand in game.shown_hands:  # from this round or the previous one; this round's message lists both
            if (table_id, shown_hand.round_number, shown_hand.player_id) in self.show_requests:
                rounds = self.rounds[channel_id]
                for number in (shown_hand.round_number, game.round_number):
                    rounds[table_id, number].public_cards |= set(
                        rounds[table_id, shown_hand.round_number].hole_cards[shown_hand.player_id]
                    )

    def check_public(self, channel_id, text):
        number = parse_round_number(text)
        rounds = [visibility for visibility in self.rounds[channel_id].values() if number in (None, visibility.number)]
        _assert_visible(find_cards(text), rounds[-2:], None, text)

    def check_private(self, reader_id, text):
        """Check against each channel's last two rounds. With more, one would match any two cards by chance."""
        rounds = [
            visibility for channel_rounds in self.rounds.values() for visibility in list(channel_rounds.values())[-2:]
        ]
        _assert_visible(find_cards(text), rounds, reader_id, text)

    def check_history(self, reader_id, text):
        """Check each hand in `text` against what `reader_id` could see in any round."""
        rounds = [visibility for channel_rounds in self.rounds.values() for visibility in channel_rounds.values()]
        for hand in re.split(r"\n\n|\n(?=Replay \d)", text):  # each Replay button describes a different hand
            card_codes = [
                codes[index : index + 2]
                for codes in _CARD_CODES_PATTERN.findall(hand)
                for index in range(0, len(codes), 2)
            ]
            _assert_visible([*find_cards(hand), *map(Card.parse, card_codes)], rounds, reader_id, hand)


def _assert_visible(cards, rounds, reader_id, text):
    reader = f"member {reader_id}" if reader_id else "the channel"
    assert not cards or any(visibility.are_visible(cards, reader_id) for visibility in rounds), (
        f"Secrecy: {reader} was shown a hidden card in:\n{text}"
    )
