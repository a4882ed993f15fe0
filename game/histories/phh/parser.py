"""Parser for PHH: from the text of a .phh or .phhs file to validated hands that are ready to replay."""

import math
import re
import reprlib
import tomllib
from decimal import Decimal
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from game.card import Card
from game.histories.phh import VARIANT_CODES
from game.histories.record import CHECK_DOWN_COMMENT
from game.modes.poker.variants import VARIANTS

MAX_ACTION_LENGTH = 200  # without its comment
MAX_DECIMAL_PLACES = 8  # further digits are floating-point error
UNKNOWN_STACK = 10**30  # chips for a stack written `inf`: more than any bet
_VARIANT_NAMES = frozendict({code: name for name, code in VARIANT_CODES.items()})

# Limits against TOML that would cost `tomllib` minutes or gigabytes. They are checked in one pass before parsing.
MAX_KEY_PARTS = 8  # parsing time is quadratic in a key's parts
MAX_NUMBER_LENGTH = 500  # Python prints any number of this length, in whatever base it was written
MAX_CONTAINERS = 500_000  # a table or list takes up to a kilobyte, and 16 MiB of real hands has half as many

_STRING_OR_COMMENT = re.compile(
    r"""'(?:''.*?(?:'{3,5}|\Z)|[^'\n]*'?)|"(?:"".*?(?:"{3,5}|\Z)|[^"\n]*"?)|#[^\n]*""", re.DOTALL
)
_DEEP_KEY = re.compile(rf"\.(?:[\w \t-]*\.){{{MAX_KEY_PARTS - 1}}}")
_LONG_NUMBER = re.compile(rf"[0-9](?<!\w\w)\w{{{MAX_NUMBER_LENGTH}}}")
_DOT_IN_KEY = re.compile(r"\.(?=[\w. \t-]*[=\]])")
_DOTTED_LINE = re.compile(rf"\.(?:[^.\n]*\.){{{MAX_KEY_PARTS - 1}}}")

_DETECTION_LENGTH = 4_000  # characters
_OTHER_FORMAT_PATTERNS = frozendict(
    {
        "a Poker Now log": r'^"?entry"?[,;\t]"?at"?[,;\t]|-- (?:starting|ending) hand #|"gameId" ?:',
        "a Poker Now ledger": r'^"?player_nickname"?[,;\t]',
        "a hand history in PokerStars' text format": r"^PokerStars .{0,30}(?:Hand|Game) #",
        "an Open Hand History": r'"ohh" ?:',
        "a poker site's text hand history": r"^Seat \d{1,2}(?::| -) |^\*\*\* HOLE CARDS",
    }
)

type Amount = int | Decimal  # in the file's unit; an int if it is whole


class InvalidHandHistoryError(ValueError):
    """A hand history cannot be parsed or replayed. The message gives the reason."""


class PhhAction(NamedTuple):
    """One parsed entry of a hand's `actions`."""

    text: str
    verb: str  # dh, db, f, cc, cbr or sm; or close
    seat: int = -1
    amount: int = 0  # in chips
    cards: tuple[Card | None, ...] = ()  # None for an unknown card
    comment: str = ""
    fractional_amount: Decimal | None = None  # the bet in the file's unit, if it is not whole


class PhhHand(NamedTuple):
    """A validated hand, with its amounts scaled to whole chips."""

    stacks: tuple[int, ...]
    blinds: tuple[int, ...]  # by seat, also heads-up; a post out of turn is negative
    antes: tuple[int, ...]
    min_bet: int
    actions: tuple[PhhAction, ...]
    finishing_stacks: tuple[float, ...] | None  # in the file's unit
    variant: str
    second_run: tuple[Card | None, ...]  # replaces the last board cards
    decimal_places: int  # of one chip: with 2, the amounts above are in cents

    def format_amount(self, chips: int) -> str:
        """Format `chips` in the file's own unit."""
        if chips > UNKNOWN_STACK // 2:
            return "inf"
        return f"{Decimal(chips).scaleb(-self.decimal_places):f}" if self.decimal_places else str(chips)


def parse_hand(fields: dict[str, Any]) -> PhhHand:
    """Validate and parse the TOML `fields` of one hand. Raises `InvalidHandHistoryError`."""
    code = _get_field(fields, "variant")
    if not isinstance(code, str) or code not in _VARIANT_NAMES:
        raise InvalidHandHistoryError(
            f"variant {reprlib.repr(code):.80} is not no-limit Texas hold'em ('NT') or pot-limit Omaha ('PO')"
        )
    variant = _VARIANT_NAMES[code]
    stacks = _parse_stacks(fields, max_players=(52 - 5) // VARIANTS[variant].hole_card_count)
    player_count = len(stacks)
    blinds = _parse_forced_bets(fields, "blinds_or_straddles", player_count, minimum=-(10**18))
    antes = _parse_forced_bets(fields, "antes", player_count)
    min_bet = _parse_amount(_get_field(fields, "min_bet"), "min_bet")
    if not min_bet:
        raise InvalidHandHistoryError("min_bet must be more than 0")
    action_texts = _get_field(fields, "actions")
    if not isinstance(action_texts, list) or not all(map(isinstance, action_texts, repeat(str))):
        raise InvalidHandHistoryError("actions must be a list of strings")
    actions = tuple(filter(None, map(_parse_action, action_texts, repeat(player_count))))

    decimal_places = _count_decimal_places([*stacks, *blinds, *antes, min_bet], actions)
    scale = 10**decimal_places
    if decimal_places:
        stacks = [stack if stack == UNKNOWN_STACK else stack * scale for stack in stacks]
        blinds, antes = [blind * scale for blind in blinds], [ante * scale for ante in antes]
        actions = tuple(_scale_action(action, scale) for action in actions)
    return PhhHand(
        tuple(map(int, stacks)),
        tuple(map(int, blinds)),
        tuple(map(int, antes)),
        int(min_bet * scale),
        actions,
        _parse_finishing_stacks(fields, player_count),
        variant,
        _parse_second_run(fields),
        decimal_places,
    )


def _scale_action(action: PhhAction, scale: int) -> PhhAction:
    if action.verb != "cbr":
        return action
    return action._replace(amount=int((action.fractional_amount or action.amount) * scale))


def _get_field(fields: dict[str, Any], name: str) -> Any:
    if name not in fields:
        raise InvalidHandHistoryError(f"{name} is missing")
    return fields[name]


def _parse_amount(value: Any, name: str, minimum: int = 0) -> Amount:
    if type(value) not in (int, float) or not minimum <= value < 1e18:
        raise InvalidHandHistoryError(f"{name} has {reprlib.repr(value):.80}, which is not an amount of chips")
    value = round(value, MAX_DECIMAL_PLACES)
    return Decimal(repr(value)) if value % 1 else int(value)


def _count_decimal_places(amounts: list[Amount], actions: tuple[PhhAction, ...]) -> int:
    """Return the decimal places of one chip. Any fraction implies money, whose pots split to the cent at least."""
    fractions = [amount for amount in amounts if type(amount) is Decimal]
    fractions += [action.fractional_amount for action in actions if action.fractional_amount]
    return max(2, *(-int(fraction.as_tuple().exponent) for fraction in fractions)) if fractions else 0


def _parse_stacks(fields: dict[str, Any], max_players: int) -> list[Amount]:
    values = _get_field(fields, "starting_stacks")
    if not isinstance(values, list):
        raise InvalidHandHistoryError("starting_stacks must be a list with one amount for each player")
    if math.inf in values:
        stacks = [UNKNOWN_STACK if value == math.inf else _parse_amount(value, "starting_stacks") for value in values]
    else:
        stacks = _parse_amounts(values, "starting_stacks")
    if not 2 <= len(stacks) <= max_players or not all(stacks):
        raise InvalidHandHistoryError(f"starting_stacks needs 2 to {max_players} players, each with chips")
    return stacks


def _parse_forced_bets(fields: dict[str, Any], name: str, player_count: int, minimum: int = 0) -> list[Amount]:
    """Parse the field `name`. As in pokerkit, a list may omit trailing zeros, and one number applies to all seats."""
    values = _get_field(fields, name)
    if type(values) in (int, float):
        values = [values] * player_count
    if not isinstance(values, list) or len(values) > player_count:
        raise InvalidHandHistoryError(f"{name} must be a list with one amount for each player")
    amounts = _parse_amounts(values + [0] * (player_count - len(values)), name, minimum)
    return amounts[::-1] if player_count == 2 else amounts


def _parse_amounts(values: list[Any], name: str, minimum: int = 0) -> list[Amount]:
    return [v if type(v) is int and 0 <= v < 10**18 else _parse_amount(v, name, minimum) for v in values]


def _parse_finishing_stacks(fields: dict[str, Any], player_count: int) -> tuple[float, ...] | None:
    stacks = fields.get("finishing_stacks")
    if stacks is None:
        return None
    if not (
        isinstance(stacks, list)
        and len(stacks) == player_count
        and all(type(stack) in (int, float) and (0 <= stack < 1e18 or stack == math.inf) for stack in stacks)
    ):
        raise InvalidHandHistoryError(f"finishing_stacks must be a list of {player_count} numbers")
    return tuple(stacks)


def _parse_second_run(fields: dict[str, Any]) -> tuple[Card | None, ...]:
    text = fields.get("_second_run")
    if text is None:
        return ()
    if not isinstance(text, str) or len(text) > MAX_ACTION_LENGTH:
        raise InvalidHandHistoryError("_second_run must be the second board's own cards, like 'Qc4h'")
    try:
        return _parse_cards("".join(text.split()))
    except ValueError as error:
        raise InvalidHandHistoryError(f"_second_run: {error}") from None


@lru_cache(maxsize=16_384)  # the same few actions make up most of a file
def _parse_action(text: str, player_count: int) -> PhhAction | None:
    """Parse one action. Returns None for an empty action or an ordinary comment."""
    action, _, comment = text.partition("#")
    if len(action.strip()) > MAX_ACTION_LENGTH:
        raise InvalidHandHistoryError(f"{reprlib.repr(text)}: an action has at most {MAX_ACTION_LENGTH} characters")
    text = text[:MAX_ACTION_LENGTH]  # as error messages quote it
    try:
        match action.split():
            case []:  # only a comment
                return PhhAction(text, "close") if comment.strip() == CHECK_DOWN_COMMENT else None
            case ["d", "dh", player, cards]:
                return PhhAction(text, "dh", _parse_seat(player, player_count), cards=_parse_cards(cards))
            case ["d", "db", cards]:
                return PhhAction(text, "db", cards=_parse_cards(cards))
            case [player, "f" | "cc" | "sm" as verb]:
                return PhhAction(text, verb, _parse_seat(player, player_count), comment=comment.strip())
            case [player, "sm", cards]:  # a dash shows the cards as they were dealt
                cards = "??" if cards == "-" else cards
                return PhhAction(text, "sm", _parse_seat(player, player_count), cards=_parse_cards(cards))
            case [player, "cbr", amount] if amount.replace(".", "", 1).isdecimal():
                bet = _parse_amount(int(amount) if amount.isdecimal() else float(amount), "the bet")
                fractional = bet if isinstance(bet, Decimal) else None
                return PhhAction(text, "cbr", _parse_seat(player, player_count), int(bet), fractional_amount=fractional)
    except ValueError as error:
        raise InvalidHandHistoryError(f"{text!r}: {error}") from None
    raise InvalidHandHistoryError(f"{text!r}: this is not an action of hold'em or Omaha")


@lru_cache(maxsize=256)
def _parse_seat(player: str, player_count: int) -> int:
    if not (player[0] == "p" and player[1:].isdecimal() and 1 <= int(player[1:]) <= player_count):
        raise ValueError(f"{player} is not one of p1 to p{player_count}")
    return int(player[1:]) - 1


@lru_cache(maxsize=4_096)
def _parse_cards(text: str) -> tuple[Card | None, ...]:
    codes = text.replace("10", "T")
    pairs = [codes[i : i + 2] for i in range(0, len(codes), 2)]
    return tuple([None if pair == "??" else Card.parse(pair) for pair in pairs])


def _require_within_limits(text: str) -> None:
    """Raise `InvalidHandHistoryError` if the TOML `text` exceeds a limit outside its strings and comments."""
    stripped = _STRING_OR_COMMENT.sub("s", text.replace("\\\\", "_").replace('\\"', "_"))
    if _DEEP_KEY.search(stripped):
        raise InvalidHandHistoryError(f"a key has more than {MAX_KEY_PARTS} dotted parts")
    if _LONG_NUMBER.search(stripped):
        raise InvalidHandHistoryError(f"a number has more than {MAX_NUMBER_LENGTH} digits")
    if stripped.count("[") + stripped.count("{") + _DOT_IN_KEY.subn("", stripped)[1] > MAX_CONTAINERS:
        raise InvalidHandHistoryError(
            f"it has more than {MAX_CONTAINERS:,} tables and lists; split it into smaller files"
        )


def _may_exceed_limits(text: str) -> bool:
    """A much faster check that clears most files. An over-long number fills a whole window that has no space."""
    window = MAX_NUMBER_LENGTH // 2
    return (
        _DOTTED_LINE.search(text) is not None
        or any(text.find(" ", i, i + window) < 0 for i in range(0, len(text) - window + 1, window))
        or sum(map(text.count, "[{.")) > MAX_CONTAINERS
    )


def split_hands(text: str, file_name: str) -> dict[str, Any]:
    """Return each hand's fields by name: the TOML table's name in a .phhs file, or `file_name` for a .phh file.

    Raises `InvalidHandHistoryError` if `text` is not TOML, is empty, or exceeds a limit.
    """
    try:
        document = _parse_toml(text)
    except InvalidHandHistoryError:
        for format_name, pattern in _OTHER_FORMAT_PATTERNS.items():  # formats that users mistake for PHH
            if re.search(pattern, text[:_DETECTION_LENGTH], re.M):
                raise InvalidHandHistoryError(
                    f"this is {format_name}; replay reads only PHH, the .phh and .phhs files that /history attaches"
                ) from None
        raise
    return document if all(isinstance(value, dict) for value in document.values()) else {file_name: document}


def _parse_toml(text: str) -> dict[str, Any]:
    if _may_exceed_limits(text):
        _require_within_limits(text)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise InvalidHandHistoryError("its lists or tables are nested too deeply for a hand history") from None
    except ValueError as error:
        raise InvalidHandHistoryError(f"not a hand history in PHH, which is TOML: {error!s:.200}") from None
    if not document:
        raise InvalidHandHistoryError("there is no hand in it")
    return document
