"""The public API for cards, decks, hands and players."""

import secrets
from collections import Counter

import pytest

from game import Card, Deck, Hand, Player, Suit, winning_pair, winning_three
from game import deck as deck_module
from game.card import ALL_CARDS, parse_cards


def test_suits_have_documented_order_and_symbols():
    assert [suit.name for suit in Suit] == ["CLUBS", "SPADES", "DIAMONDS", "HEARTS"]
    assert [suit.char for suit in Suit] == ["♣", "♠", "♦", "♥"]


@pytest.mark.parametrize(
    ("card", "value", "index", "text", "long_name"),
    [
        (Card(Suit.CLUBS, 1), 14, 0, "A♣", "A of Clubs"),
        (Card(Suit.SPADES, 11), 11, 23, "J♠", "J of Spades"),
        (Card(Suit.DIAMONDS, 8), 8, 33, "8♦", "8 of Diamonds"),
        (Card(Suit.HEARTS, 10), 10, 48, "10♥", "10 of Hearts"),
        (Card(Suit.HEARTS, 12), 12, 50, "Q♥", "Q of Hearts"),
        (Card(Suit.HEARTS, 13), 13, 51, "K♥", "K of Hearts"),
    ],
)
def test_card_exposes_value_index_and_names(card, value, index, text, long_name):
    assert card.value == value
    assert card.index == index
    assert str(card) == text
    assert card.long_name == long_name


@pytest.mark.parametrize("rank", [0, 14, -1, 2.0, "2", True, None])
def test_card_rejects_rank_that_is_not_an_integer_from_1_to_13(rank):
    with pytest.raises(ValueError, match="rank"):
        Card(Suit.CLUBS, rank)


def test_cards_are_immutable_and_hashable():
    card = Card(Suit.CLUBS, 5)
    with pytest.raises(AttributeError):
        card.rank = 6
    assert {card, Card(Suit.CLUBS, 5), Card(Suit.HEARTS, 5)} == {Card.parse("5c"), Card.parse("5h")}


@pytest.mark.parametrize("text", ["Th", "10h", "TH", "th", "10♥", "10♥\ufe0f", " 10H "])
def test_parse_accepts_common_notations(text):
    assert Card.parse(text) == Card(Suit.HEARTS, 10)


@pytest.mark.parametrize("text", ["", "1h", "11h", "Tx", "h", "AhKh", "\u212ah"])
def test_parse_error_quotes_invalid_input(text):
    with pytest.raises(ValueError, match="is not a card") as error:
        Card.parse(text)
    assert repr(text) in str(error.value)


def test_unshuffled_deck_deals_in_index_order_until_empty():
    deck = Deck()
    assert str(deck.deal()) == "A♣"
    assert str(deck.deal()) == "2♣"
    deck.reset()
    assert [deck.deal().index for _ in range(52)] == list(range(52))
    with pytest.raises(IndexError, match="deck is empty"):
        deck.deal()


def test_dealing_three_hands_of_five_leaves_37_cards():
    deck, hands = Deck(), [Hand(), Hand(), Hand()]
    for hand in hands * 5:
        hand.add(deck.deal())
    assert len(deck) == 37
    assert len(hands[0]) == 5
    assert str(hands[0]) == "A♣ 4♣ 7♣ 10♣ K♣"
    hands[0].clear()
    assert list(hands[0]) == []


def test_shuffle_reorders_only_remaining_cards():
    deck = Deck()
    dealt_card = deck.deal()
    remaining_cards = list(deck)
    deck.shuffle()
    assert dealt_card not in deck
    assert list(deck) != remaining_cards
    assert set(deck) == set(remaining_cards)


def test_shuffle_uses_system_random():
    assert isinstance(deck_module.SYSTEM_RNG, secrets.SystemRandom)


def test_shuffle_is_uniform(rng):
    shuffle_count = 10_400
    position_counts = Counter()
    for _ in range(shuffle_count):
        position_counts.update(enumerate(deck_module.shuffled(ALL_CARDS)))
    expected = shuffle_count / 52
    chi_squared = sum((count - expected) ** 2 / expected for count in position_counts.values()) * 51 / 52
    assert len(position_counts) == 52 * 52
    assert abs(chi_squared - 51**2) < 4 * (2 * 51**2) ** 0.5  # within four standard deviations


def test_player_adds_and_clears_cards():
    player = Player("Ann")
    player.add_card(Card.parse("Ah"))
    assert player.name == "Ann"
    assert list(player.cards) == parse_cards("Ah")
    player.clear_hand()
    assert len(player.cards) == 0


def test_winning_pair_returns_highest_pair():
    assert winning_pair([("K", "K"), ("A", "A")]) == (True, ("A", "A"))
    assert winning_pair([("10", "10"), ("9", "9"), ("A", "K")]) == (True, ("10", "10"))
    assert winning_pair([("K", "Q"), ("A", "2")]) == (False, ("", ""))
    assert winning_pair([]) == (False, ("", ""))
    first_pair, second_pair = tuple(parse_cards("7c7d")), tuple(parse_cards("7h7s"))
    assert winning_pair([first_pair, second_pair]) == (True, first_pair)


def test_winning_three_returns_highest_three_of_a_kind():
    assert winning_three([("2", "2", "2"), ("A", "A", "K"), ("J", "J", "J")]) == (True, ("J", "J", "J"))
    assert winning_three([("A", "A", "K")]) == (False, ("", "", ""))
    with pytest.raises(ValueError, match="3 cards"):
        winning_three([("A", "A")])
