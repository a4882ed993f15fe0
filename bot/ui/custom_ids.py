"""The custom ids of all buttons. An id holds everything that its handler needs, so it still works after a restart.

Posted buttons outlive releases, so every id that a release encoded must keep its meaning.
"""

import re
from dataclasses import Field, dataclass, fields
from typing import ClassVar

from game.modes.poker.cash import POST, REBUY
from game.modes.poker.round import CALL, FOLD

# Values of `TableCustomId.move` and `PanelCustomId.move`, besides the moves that `game` defines
JOIN, BACK, MY_CARDS = "join", "back", "cards"  # in every mode
ADD_BOT, CHANGE_GAME = "addbot", "game"  # for the host, before the first round
TAKE_SEAT = "seat"  # at a table of a multi-table tournament
HINT = "hint"
OPEN_TABLE_REPLAY, REQUEST_SWITCH = "replay", "holdem"  # on a result
ACCEPT_STAKES, STRADDLE, RUN_TWICE, SKIP_BOMB_POTS = "stakes", "straddle", "twice", "skipbomb"
CANCEL_PRE_ACTION, SIT_OUT, CANCEL_REBUY, SHOW = "takeback", "sitout", "keep", "show"  # on a panel
OPEN_MENU, CLOSE_MENU, STOP_DMS, START_DMS, WAIT_FOR_BLIND = "more", "less", "stopdms", "startdms", "wait"

_NO_AMOUNT = "ask"  # the encoding of an `amount` of None


@dataclass(frozen=True)
class CustomId:
    """The base class of ids. An id is encoded as `prefix` and the field values, joined by colons."""

    prefix: ClassVar[str]
    pattern: ClassVar[str] = ""  # the regular expression for the text after `prefix`

    @property
    def custom_id(self) -> str:
        values = (_NO_AMOUNT if value is None else str(value) for value in vars(self).values())
        return ":".join([self.prefix, *values])


@dataclass(frozen=True)
class TableCustomId(CustomId):
    """A button that acts on a table."""

    prefix, pattern = "pk", ":[0-9]{1,20}:[0-9]{1,12}:[a-z]{1,20}:([0-9]{1,18}|ask)"

    table_id: int
    state_id: int
    move: str
    amount: int | None  # None if the player types it in a modal


@dataclass(frozen=True)
class PanelCustomId(CustomId):
    """A button on a player's panel."""

    prefix, pattern = "pp", ":[0-9]{1,20}:[0-9]{1,12}:[0-5]:[a-z]{1,20}:[0-9]{1,18}"

    table_id: int
    round_number: int
    board_size: int
    move: str
    amount: int  # depends on `move`: a call amount, a round number, a toggle's value or a stakes version

    @property
    def costs_chips(self) -> bool:
        return self.move in (POST, REBUY) or (self.move == CALL and self.amount > 0)

    def has_same_effect(self, other: PanelCustomId) -> bool:
        """Return whether a click on `other` does the same. Only a pre-action depends on the round and the street."""
        return self == other if self.move in (FOLD, CALL) else (self.move, self.amount) == (other.move, other.amount)


@dataclass(frozen=True)
class TournamentCustomId(CustomId):
    """A button that acts on a multi-table tournament. An `amount` of 0 is omitted from the id."""

    prefix, pattern = "pe", ":[0-9]{1,20}:[a-z]{1,20}(:[0-9]{1,9})?"

    tournament_id: int
    move: str
    amount: int = 0  # depends on `move`: the number of an ICM deal, or the page index of a list

    @property
    def custom_id(self) -> str:
        return super().custom_id.removesuffix(":0")


@dataclass(frozen=True)
class ReplayCustomId(CustomId):
    """A replayer button. The viewer is the member who clicks it."""

    prefix, pattern = "rp", ":[0-9]{1,18}:[0-9]{1,6}:[a-z]{1,20}"

    hand_id: int
    step_index: int
    move: str


@dataclass(frozen=True)
class SeasonPageCustomId(CustomId):
    prefix, pattern = "ps", ":[0-9]{1,18}:[0-9]{1,6}"

    season_id: int
    page: int  # 1-based


@dataclass(frozen=True)
class ResetCustomId(CustomId):
    prefix, pattern = "reset", ":[0-9]{1,9}:[0-9]{1,10}:[0-9]{1,12}"

    reset_count: int
    bankroll: int
    requested_at: int


class SetupCheckCustomId(CustomId):
    prefix = "check"


class PrivacyNoticeCustomId(CustomId):
    prefix = "privacy"


class EraseCustomId(CustomId):
    """Holds no member id: it erases the member who clicks it."""

    prefix = "erase"


_CLASS_BY_PREFIX = frozendict((subclass.prefix, subclass) for subclass in CustomId.__subclasses__())


def parse_custom_id(custom_id: str) -> CustomId | None:
    """Decode `custom_id`, or return None if it matches no known pattern."""
    prefix, *parts = custom_id.split(":")
    id_class = _CLASS_BY_PREFIX.get(prefix)
    if id_class is None or not re.fullmatch(prefix + id_class.pattern, custom_id):
        return None
    return id_class(*map(_parse_field, fields(id_class), parts, strict=False))


def _parse_field(field: Field[object], text: str) -> str | int | None:
    if field.type is str:
        return text
    return None if text == _NO_AMOUNT else int(text)
