"""Parsing of amounts, blinds and table options from user input."""

import pytest

from game.errors import Refusal
from game.parsing import parse_amount
from tests.support.games import create_table

SPELLINGS_OF_1500 = ("1500", "1,500", "1 500", "1\u202f500", "1'500", "1.5k", "1,5K", " １５００ ", "1500 chips")


@pytest.mark.parametrize(
    ("text", "expected_amount"),
    [
        *[(text, 1_500) for text in SPELLINGS_OF_1500],
        *[("3bb", 30), ("2.5 BB", 25), ("all", 5_000), ("All-in", 5_000), ("20", 20)],
    ],
)
def test_parse_amount_accepts_common_notations(text, expected_amount):
    assert parse_amount(text, 20, 5_000, big_blind=10) == expected_amount


@pytest.mark.parametrize(
    ("text", "expected_error"),
    [
        ("1.500", "more than one amount"),
        ("1,500k", "more than one amount"),
        ("15,00,0", "more than one amount"),
        ("20.5", "not a whole number"),
        ("19", "too small"),
        ("-50", "too small"),
        ("5001", "too large"),
        ("1e3", "not an amount"),
        ("", "not an amount"),
        pytest.param("9" * 5_000, "too long", id="5,000 digits"),
    ],
)
def test_parse_amount_refusal_states_cause_and_range(text, expected_error):
    with pytest.raises(Refusal, match=f"{expected_error}.*20 to 5,000"):
        parse_amount(text, 20, 5_000, big_blind=10)


@pytest.mark.parametrize(
    ("text", "small_blind", "big_blind"),
    [("25/50", 25, 50), ("25-50", 25, 50), ("25 50", 25, 50), ("50", 25, 50), ("500 / 1k", 500, 1_000)],
)
def test_blinds_option_accepts_common_notations(text, small_blind, big_blind):
    game_format = create_table("holdem", 0, blinds=text).game_format
    assert game_format.small_blind == small_blind
    assert game_format.big_blind == big_blind


@pytest.mark.parametrize(
    ("mode", "options", "expected_error"),
    [
        ("holdem", {"blinds": "10/5"}, "small then big"),
        ("holdem", {"blinds": "0/0"}, "too small"),
        ("holdem", {"blinds": "1/2m"}, "too large"),
        ("holdem", {"buy_in": "5"}, "too small"),
        ("holdem", {"timer": 9}, "10 to 300"),
        ("holdem", {"speed": "turbo"}, "no speed option"),
        ("showdown", {"blinds": "5/10"}, "no blinds option"),
    ],
)
def test_invalid_table_options_are_refused(mode, options, expected_error):
    with pytest.raises(Refusal, match=expected_error):
        create_table(mode, 0, **options)
