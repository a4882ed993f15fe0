"""Display names that render identically get a numeric suffix."""

import pytest

from bot.ui.markdown import sanitize_name
from game import Player
from game.table.bank import Bank
from game.table.seats import make_unique_name
from game.tournament.tournament import Tournament
from tests.support.games import create_table

INVISIBLE_CODE_POINTS = [
    *(0x00AD, 0x034F, 0x061C, 0x115F, 0x1160, 0x17B4, 0x180B, 0x180E, 0x200B, 0x200C, 0x200D, 0x200E),
    *(0x202E, 0x2060, 0x2065, 0x2068, 0x2069, 0x2800, 0x3164, 0xFE00, 0xFE0F, 0xFEFF, 0xFFA0, 0xFFF0),
    *(0x1D159, 0x1D173, 0xE0041, 0xE0100, 0xE0FFF),
]
PERSIAN_NAME = "علی\u200cرضا"
SCOTTISH_FLAG = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("code_point", INVISIBLE_CODE_POINTS, ids=hex)
def test_invisible_character_does_not_make_a_name_distinct(code_point):
    for template in ("{}Ann", "A{}nn", "Ann{}", "Ann {}"):
        raw_name = template.format(chr(code_point))
        for name in (raw_name, sanitize_name(raw_name)):
            assert make_unique_name(name, ["Ann"]) == f"{name} (2)"
            assert make_unique_name("Ann", [name]) == "Ann (2)"


@pytest.mark.parametrize("code_point", INVISIBLE_CODE_POINTS, ids=hex)
def test_name_of_only_invisible_characters_uses_the_fallback(code_point):
    assert sanitize_name(f"{chr(code_point)} {chr(code_point)}", "user7") == "user7"


@pytest.mark.parametrize(
    ("name", "existing_name"),
    [
        ("Zoe\u0308", "Zo\u00eb"),
        ("Zoe\u200d\u0308", "Zo\u00eb"),
        ("\u1112\u1161\u11ab", "\ud55c"),
        ("So\ufb01a", "Sofia"),
        ("Ann\u3164Lee", "Ann Lee"),
        ("Ann \u200d Lee", "Ann\u00a0Lee"),
        (f"\u2068{PERSIAN_NAME}\u2069", PERSIAN_NAME),
    ],
)
def test_equivalent_spelling_gets_a_suffix(name, existing_name):
    assert make_unique_name(name, [existing_name]) == f"{name} (2)"


def test_suffix_skips_number_used_by_equivalent_name():
    assert make_unique_name("Ann", ["Ann", "Ann\u200d (2)"]) == "Ann (3)"


@pytest.mark.parametrize("name", ["ann", "An n", "Änn", "Ann ❤\ufe0f"])
def test_visibly_different_name_is_unchanged(name):
    assert make_unique_name(name, ["Ann"]) == name


@pytest.mark.parametrize("name", [PERSIAN_NAME, "👩\u200d👩\u200d👧", "❤\ufe0f", "1\ufe0f\u20e3", SCOTTISH_FLAG])
def test_joiners_and_emoji_sequences_are_preserved(name):
    assert make_unique_name(sanitize_name(name), ["Ann"]).strip("\u2068\u2069") == name


def test_table_adds_the_suffix():
    game = create_table("holdem", 1)
    game.join(Player("Ann\u200d", id=2))
    assert game.players[1].name == "Ann\u200d (2)"


def test_tournament_adds_the_suffix():
    tournament = Tournament()
    tournament.register_player(Player("Ann", id=1), Bank())
    tournament.register_player(Player("Ann\ufe0f", id=2), Bank())
    assert tournament.entrants[2].name == "Ann\ufe0f (2)"
