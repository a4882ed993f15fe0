"""Immutable records of a table. A finished round is stored as a snapshot, and is never evaluated again."""

from dataclasses import dataclass, field
from typing import Annotated

from game.card import Card
from game.modes import RoundSnapshot
from game.stored_names import StoredAs, stored_tag
from game.table.game_format import SeatStatus, Stakes
from game.tournament.payouts import Finish


@dataclass(frozen=True, slots=True)
class SeatSnapshot:
    player_id: int
    name: str
    username: str
    status: SeatStatus  # the table's status for the seat; the round's snapshot may refine it
    chips: int | None = None  # `chips`, `win_count` and `bet` are None unless the game format tracks them
    win_count: Annotated[int | None, StoredAs("wins")] = None
    bet: int | None = None


@dataclass(frozen=True, slots=True)
class ShowableHand:
    """Hole cards that were not shown down, which their owner may choose to show."""

    round_number: Annotated[int, StoredAs("hand")]
    player_id: int
    name: str
    cards: tuple[Card, ...]


@stored_tag("Void")
@dataclass(frozen=True, slots=True)
class VoidRound:
    """A round that could not be finished."""


@stored_tag("QuotedView")
@dataclass(frozen=True, slots=True)
class LegacyView:
    """The JSON of a rendered view, which version 1 saves stored instead of a snapshot."""

    json: str


@dataclass(frozen=True, slots=True)
class TableSnapshot:
    mode: str
    round_number: Annotated[int, StoredAs("number")]  # 0 before the first deal
    round: RoundSnapshot | VoidRound | LegacyView | None
    seats: tuple[SeatSnapshot, ...] = ()
    stakes: Stakes = field(default_factory=Stakes)
    is_practice: Annotated[bool, StoredAs("practice")] = False
    finishes: tuple[Finish, ...] = ()  # the players eliminated in this round
    shown_hands: Annotated[tuple[ShowableHand, ...], StoredAs("shown")] = ()
