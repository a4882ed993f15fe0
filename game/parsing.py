"""Parsers for user input: chip amounts, blinds, cards, and the hands of an equity calculation."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import batched

from game.card import Card, parse_cards
from game.errors import Refusal
from game.text import EMPTY_TEXT, Text, get_input_aliases, get_locale

MAX_AMOUNT_LENGTH = 32
MAX_BLINDS_LENGTH = 80
MAX_BLIND = 1_000_000

_ALL_IN_ALIASES, _CHIP_ALIASES = Text("all, allin, all in, all-in, max"), Text("chip, chips")
_AMOUNT_PATTERN = re.compile(r"([0-9.,' ]*[0-9]) ?(k|m|bb|) ?([^\W\d]*)")
_INTEGER_PATTERN = re.compile(r"[0-9]+")
_DECIMAL_PATTERN = re.compile(r"[0-9]*[.,][0-9]{1,2}")
_GROUPED_DIGITS_PATTERN = re.compile(r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*")


def parse_amount(
    text: str, low: int, high: int, *, big_blind: int = 0, allow_all: bool = True, hint: Text = EMPTY_TEXT
) -> int:
    """Parse `1500`, `1,500`, `1 500`, `1.5k`, `3bb` or `all` (which is `high`).

    Raises `Refusal` unless `text` is an integer from `low` to `high`. Its message ends with `hint`, or the range.
    """
    hint = hint or (Text("enter {n}", n=low) if low == high else Text("enter {low} to {high}", low=low, high=high))
    if len(text) > MAX_AMOUNT_LENGTH:
        raise Refusal("That is too long for an amount; {advice}.", advice=hint)
    normalized = " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").lower().split())
    if allow_all and normalized in get_input_aliases(_ALL_IN_ALIASES):
        return high
    sign = -1 if normalized.startswith(("-", "−")) else 1
    match = _AMOUNT_PATTERN.fullmatch(normalized[1:].lstrip() if normalized.startswith(("-", "−", "+")) else normalized)
    if match is None or (match[2] == "bb" and not big_blind) or match[3] not in ("", *get_input_aliases(_CHIP_ALIASES)):
        raise Refusal("“{typed}” is not an amount; {advice}.", typed=normalized, advice=hint)
    number = _parse_number(match[1], has_unit=bool(match[2]))
    if number is None:
        raise Refusal(
            "“{typed}” could mean more than one amount; {advice}, in plain digits.", typed=normalized, advice=hint
        )
    amount = sign * number * {"": 1, "k": 1_000, "m": 1_000_000, "bb": big_blind}[match[2]]
    if amount.denominator != 1:
        raise Refusal("“{typed}” is not a whole number of chips; {advice}.", typed=normalized, advice=hint)
    if amount < low:
        raise Refusal("{n} is too small; {advice}.", n=int(amount), advice=hint)
    if amount > high:
        raise Refusal("{n} is too large; {advice}.", n=int(amount), advice=hint)
    return int(amount)


def parse_blinds(text: str) -> tuple[int, int]:
    """Parse `5/10`, `5-10`, `5 10` or a big blind alone into (small, big). Raises `Refusal` if `text` is invalid."""
    hint = Text("write the blinds small then big, like 5/10, from 1 to {n}", n=MAX_BLIND)
    if len(text) > MAX_BLINDS_LENGTH:
        raise Refusal("That is too long for blinds; {advice}.", advice=hint)
    parts = re.split(r"\s*[/\\:|–-]\s*", text.strip())
    if len(parts) == 1 and (pair := re.fullmatch(r"(\d+),? +([1-9]\d*)", parts[0])):
        parts = list(pair.groups())
    amounts = [parse_amount(part, 1, MAX_BLIND, allow_all=False, hint=hint) for part in parts[:3]]
    if len(amounts) == 1:
        return max(1, amounts[0] // 2), amounts[0]
    if len(amounts) > 2 or amounts[0] > amounts[1]:
        raise Refusal("Those are not a small and a big blind; {advice}.", advice=hint)
    return amounts[0], amounts[1]


def _parse_number(digits: str, *, has_unit: bool) -> Fraction | None:
    """Return None if `digits` is malformed or ambiguous: `1.500` and `1,500k` in English, the reverse in German."""
    if _INTEGER_PATTERN.fullmatch(digits) or _DECIMAL_PATTERN.fullmatch(digits):
        return Fraction(digits.replace(",", "."))
    match = _GROUPED_DIGITS_PATTERN.fullmatch(digits)
    if match is None:
        return None
    separator = match[1]
    could_be_decimal = separator == get_locale().decimal_separator or (separator in ".," and has_unit)
    if could_be_decimal and digits.count(separator) == 1:
        return None
    return Fraction(digits.replace(separator, ""))


type CardsLike = str | Iterable[Card | str]


def coerce_cards(cards: CardsLike) -> tuple[Card, ...]:
    """Convert `"Ah Kh"`, `"AhKh"`, `["Ah", "Kh"]` or `Card`s to a tuple. Raises `ValueError` for anything else."""
    if isinstance(cards, str):
        return tuple(parse_cards(cards))
    if not isinstance(cards, Iterable):
        raise create_cards_type_error(cards)
    return tuple([card if isinstance(card, Card) else Card.parse(card) for card in cards])


def create_cards_type_error(cards: object) -> ValueError:
    return ValueError(f"Give cards as text like 'Ah Kh', or as a list of cards, not {cards!r}.")


MAX_CARDS_INPUT_LENGTH = 200
MAX_INPUT_HANDS = 9
_VERSUS_PATTERN = re.compile(r"(?i)versus|against|and|vs?\.?|\n")
_HAND_SEPARATOR_PATTERN = re.compile(_VERSUS_PATTERN.pattern + "|[|/;]")
_CARD_PATTERN = re.compile("(?i)(?:10|[2-9TJQKA]) ?.[\ufe0e\ufe0f]?")
_SUITLESS_HAND_PATTERN = re.compile(r"(?i)\b(?:10|[2-9TJQKA]){2,4}[so]?\b")  # AK, AKs
_PUNCTUATION_PATTERN = re.compile(r"[-+&()\[\]]")


def require_distinct_cards(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise Refusal("{card} appears more than once, but a deck has only one.", card=str(card))


def parse_hands_and_board(hands_text: str, board_text: str) -> tuple[list[list[Card]], list[Card]]:
    """Return the hole cards of each hand, and the board. Raises `Refusal` for invalid input."""
    if max(len(hands_text), len(board_text)) > MAX_CARDS_INPUT_LENGTH:
        raise Refusal("That is over {n} characters; type only the cards, like AhKh QsQd.", n=MAX_CARDS_INPUT_LENGTH)
    if _SUITLESS_HAND_PATTERN.search(hands_text) or _SUITLESS_HAND_PATTERN.search(board_text):
        raise Refusal("Give each card its suit, like AhKh QsQd.")
    groups = [parse_cards(_PUNCTUATION_PATTERN.sub(" ", group)) for group in _HAND_SEPARATOR_PATTERN.split(hands_text)]
    board = parse_cards(_PUNCTUATION_PATTERN.sub(" ", _HAND_SEPARATOR_PATTERN.sub(" ", board_text)))
    cards = [card for group in groups for card in group]
    require_distinct_cards(cards + board)
    # `Ah Kh Qd vs Js` is invalid, but `Ah/Kh Qs/Qd` is valid.
    has_odd_group = "/" not in hands_text and any(len(group) % 2 for group in groups)
    hand_size = 4 if _is_grouped_in_fours(hands_text) else 2
    if has_odd_group or len(cards) % hand_size or not 2 <= len(cards) // hand_size <= MAX_INPUT_HANDS:
        raise Refusal(
            "Odds need 2 to {n} hands of two cards each, like AhKh QsQd, "
            "or of four for Omaha, like AhKhQdJd vs 9s9c8s8c.",
            n=MAX_INPUT_HANDS,
        )
    if len(board) not in (0, 3, 4, 5):
        raise Refusal("A board has three, four or five cards, not {n}; type it like 2c 7d Jh.", n=len(board))
    return [list(hand) for hand in batched(cards, hand_size, strict=True)], board


def _is_grouped_in_fours(hands_text: str) -> bool:
    """Return whether a distinct separator follows every fourth card and none splits a group of four into pairs."""
    _, *raw_separators = _CARD_PATTERN.split(_VERSUS_PATTERN.sub("|", hands_text))
    # The text after each card, with its spacing normalized.
    separators = [separator.strip() or separator[:1] for separator in raw_separators]
    if len(separators) < 8 or len(separators) % 4:
        return False
    firsts, middles, thirds, between_hands = separators[0::4], separators[1::4], separators[2::4], separators[3:-1:4]
    is_grouped_in_twos = any(middle not in sides for middle, *sides in zip(middles, firsts, thirds, strict=True))
    return not is_grouped_in_twos and set(between_hands).isdisjoint(firsts + thirds)
