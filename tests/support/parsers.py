"""Lists every parser of user input, and generates fuzzed input for each."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.ui.custom_ids import parse_custom_id
from bot.ui.markdown import escape_markdown, sanitize_name
from game import parsing
from game.card import parse_cards
from game.histories.phh.parser import InvalidHandHistoryError, parse_hand, split_hands
from game.histories.phh.replay import replay_hand

SAMPLE_PHH = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [60, 500, 500]
actions = ['d dh p1 AhAc', 'd dh p2 ????', 'd dh p3 JdJs', 'p3 cbr 60', 'p1 cc', 'p2 f',
           'p1 sm AhAc', 'p3 sm JdJs', 'd db 2c7d9h', 'd db 3s', 'd db Kc']
finishing_stacks = [130, 490, 440]
"""
_FRAGMENTS = (
    *" \t\n\0019.,'\"\\/:|-+−_*`<>@#[]{}=?aAkxſİ²٣ﷺ♥🏆\u200d\u202e\ufe0f",
    *("10", "Ah", "bb", "vs", "all", ".a", ",000", "0x", "e9", "nan", "'''", '"""', "{a=", "p1", "'p2 f',"),
)


class ParserCase(NamedTuple):
    parse: Callable[[str], object]
    valid_input: str
    max_length: int  # of the input that can reach the parser; for a file, a sample size


def replay_phh_text(text):
    with suppress(InvalidHandHistoryError):
        for fields in split_hands(text, "hand").values():
            replay_hand(parse_hand(fields))


PARSERS = {
    "amounts": ParserCase(
        lambda text: parsing.parse_amount(text, 1, 10**9, big_blind=10), "1.5k", parsing.MAX_AMOUNT_LENGTH
    ),
    "blinds": ParserCase(parsing.parse_blinds, "5/10", parsing.MAX_BLINDS_LENGTH),
    "typed deals": ParserCase(
        lambda text: parsing.parse_hands_and_board(text, ""),
        "AhKh vs QsQd",
        parsing.MAX_CARDS_INPUT_LENGTH,
    ),
    "cards": ParserCase(parse_cards, "2c 7d Jh", parsing.MAX_CARDS_INPUT_LENGTH),
    "names": ParserCase(lambda text: escape_markdown(sanitize_name(text)), "Ann_Lee", 32),
    "markdown": ParserCase(escape_markdown, "Ann_Lee raises to 1,200.", 4_096),
    "button ids": ParserCase(parse_custom_id, "pk:1456074443980800021:12:raise:300", 100),
    "hand histories": ParserCase(replay_phh_text, SAMPLE_PHH, 60_000),
}


def generate_fuzzed_input(parser, rng, max_length):
    """Return `parser.valid_input` after one to three random edits, which may pad it to `max_length`."""
    text = parser.valid_input
    for _ in range(rng.randint(1, 3)):
        index, fragment = rng.randint(0, len(text)), "".join(rng.choices(_FRAGMENTS, k=rng.randint(1, 2)))
        repeat_count = rng.choice((0, 1, 1, max(0, max_length - len(text)) // len(fragment)))
        text = text[:index] + fragment * repeat_count + text[index + rng.choice((0, 0, 1, 3)) :]
    return text[:max_length]
