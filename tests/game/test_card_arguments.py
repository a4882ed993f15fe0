"""The argument types that `best_hand` and `equity` accept for cards."""

import pytest

from game import Card, best_hand, equity
from game.card import parse_cards

CONVERTERS = {
    "string with spaces": lambda codes: codes,
    "string without spaces": lambda codes: codes.replace(" ", ""),
    "list of strings": str.split,
    "iterator of strings": lambda codes: iter(codes.split()),
    "iterator of Card and strings": lambda codes: iter([Card.parse(codes[:2]), *codes.split()[1:]]),
}


@pytest.mark.parametrize("convert_codes", CONVERTERS.values(), ids=CONVERTERS)
def test_card_codes_are_equivalent_to_card_objects(convert_codes):
    for codes in ("Ah Kh Qh Jh Th", "Ah Kh Qh Jh Th 2c", "Ah Kh Qh Jh Th 2c 2d"):
        assert best_hand(convert_codes(codes)).cards == tuple(parse_cards("AhKhQhJhTh"))
    hands = [convert_codes("Ah Kh"), convert_codes("Qs Qd")]
    assert equity(hands, convert_codes("2h 7h 9c 3s")) == pytest.approx([15 / 44, 29 / 44])


@pytest.mark.parametrize(
    ("cards", "expected_error"),
    [
        (None, "not None"),
        (Card.parse("Ah"), "as a list of cards"),
        ("Ah Kh Qh Jh 1x", "'1x' is not a card"),
        (["Ah", "Kh", "Qh", "Jh", "10"], "'10' is not a card"),
        ([1, 2, 3, 4, 5, 6, 7], "1 is not a card"),
        ([["Ah", "Kh"]], "is not a card"),
        ("Ah Kh Qh Jh Ah", "A♥ appears more than once"),
    ],
)
def test_invalid_cards_raise_value_error_with_cause(cards, expected_error):
    with pytest.raises(ValueError, match=expected_error):
        best_hand(cards)
    with pytest.raises(ValueError, match=expected_error):
        equity(["2c 2d", "3c 3d"], cards)


@pytest.mark.parametrize(("text", "card_count"), [("", 0), ("Ah Kh", 2), ("AhKh Qh", 3), ("AhKhQhJhTh9h8h7h", 8)])
def test_length_error_counts_cards_not_characters(text, card_count):
    with pytest.raises(ValueError, match=f"five to seven cards, not {card_count}"):
        best_hand(text)


@pytest.mark.parametrize("hands", ["AhKh QsQd", None])
def test_equity_requires_list_of_hands(hands):
    with pytest.raises(ValueError, match="Give the hands as a list"):
        equity(hands)
