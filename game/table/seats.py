"""A table's seats, host and waitlist, and the disambiguation of player names."""

import re
import unicodedata
from bisect import insort
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from math import inf
from typing import Annotated

from game.errors import Refusal
from game.player import Player
from game.stored_names import StoredAs

SEAT_RESERVATION_SECONDS = 120
MAX_WAITLIST_LENGTH = 20
# Unicode's Default_Ignorable_Code_Point property, which `unicodedata` does not expose.
_DEFAULT_IGNORABLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Fillers, which render as a space or with zero width, depending on the font.
_FILLER = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00016fe4\U0001d159]")


def normalize_name(name: str, filler_replacement: str = "") -> str:
    """Return the visible text of `name`, in NFKC with collapsed whitespace. For comparison, not display."""
    visible_text = _DEFAULT_IGNORABLE.sub("", _FILLER.sub(filler_replacement, name))
    return " ".join(unicodedata.normalize("NFKC", visible_text).split())


@lru_cache(maxsize=4_096)  # each registration compares against every entrant
def _get_comparison_keys(name: str) -> frozenset[str]:
    return frozenset((normalize_name(name), normalize_name(name, " ")))


def make_unique_name(name: str, taken_names: Collection[str]) -> str:
    """Return `name`, with a suffix such as ` (2)` if it renders like one of `taken_names`."""
    taken_keys = {key for taken_name in taken_names for key in _get_comparison_keys(taken_name)}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if taken_keys.isdisjoint(_get_comparison_keys(candidate)))


@dataclass(slots=True)
class WaitlistEntry:
    player_id: int
    name: str
    reserved_until: Annotated[float | None, StoredAs("held_until")] = None  # in `Timing.elapsed_seconds`


@dataclass(slots=True)
class Waitlist:
    entries: Annotated[list[WaitlistEntry], StoredAs("waiters")] = field(default_factory=list)

    def find_position(self, player_id: int) -> int | None:
        return next((position for position, entry in enumerate(self.entries, 1) if entry.player_id == player_id), None)

    def count_seats_reserved_for_others(self, player_id: int) -> int:
        return sum(entry.reserved_until is not None and entry.player_id != player_id for entry in self.entries)

    def add_player(self, player_id: int, name: str) -> int:
        """Add a player unless they are listed, and return their position from 1. Raises `Refusal` if full."""
        if position := self.find_position(player_id):
            return position
        if len(self.entries) >= MAX_WAITLIST_LENGTH:
            raise Refusal("The table and its waiting list are full; use /newgame in another channel or a thread.")
        self.entries.append(WaitlistEntry(player_id, name))
        return len(self.entries)

    def remove_player(self, player_id: int) -> None:
        self.entries = [entry for entry in self.entries if entry.player_id != player_id]

    def update_reservations(self, free_seat_count: int, elapsed_seconds: float) -> None:
        """Remove the entries whose reservation has expired, and reserve the free seats for the first entries."""
        self.entries = [entry for entry in self.entries if (entry.reserved_until or inf) > elapsed_seconds]
        for entry in self.entries[:free_seat_count]:
            entry.reserved_until = entry.reserved_until or elapsed_seconds + SEAT_RESERVATION_SECONDS


@dataclass(slots=True)
class Seats:
    players: list[Player] = field(default_factory=list)  # clockwise
    host_id: int | None = None
    knocked_out_host: Player | None = None  # has no seat, but keeps the host's permissions
    kicked_at: dict[int, float] = field(default_factory=dict)  # by player id, in `Timing.elapsed_seconds`
    waitlist: Annotated[Waitlist, StoredAs("waiting")] = field(default_factory=Waitlist)

    @property
    def seated_players(self) -> list[Player]:
        return [player for player in self.players if not player.is_leaving]

    @property
    def human_players(self) -> list[Player]:
        return [player for player in self.seated_players if not player.is_computer]

    @property
    def host(self) -> Player | None:
        return next((player for player in self.players if player.id == self.host_id), self.knocked_out_host)

    def find_player(self, player_id: int) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def is_seated(self, player_id: int) -> bool:
        return any(player.id == player_id for player in self.seated_players)

    def require_player(self, player_id: int) -> Player:
        """Return the seated player with `player_id`. Raises `Refusal` if there is none."""
        player = self.find_player(player_id)
        if player is None or player.is_leaving:
            raise Refusal("You are not at this table; use /join to take a seat.")
        return player

    def add_player(self, player: Player, seat: int | None = None) -> None:
        """Put `player` in the free `seat`, by default the lowest. A player who is still listed keeps their seat."""
        if player in self.players:
            return
        player.seat = min(self.get_free_seats(len(self.players) + 1)) if seat is None else seat
        insort(self.players, player, key=lambda other: other.seat)

    def get_free_seats(self, seat_count: int) -> set[int]:
        return set(range(seat_count)) - {player.seat for player in self.players}

    def spread_players(self, seat_count: int) -> None:
        """Space the players evenly, so that a newcomer can usually take a seat that is dealt in immediately."""
        for index, player in enumerate(self.players):
            player.seat = index * seat_count // len(self.players)

    def set_host(self, player: Player | None) -> None:
        self.host_id, self.knocked_out_host = player.id if player else None, None

    def ensure_host(self) -> None:
        """Reassign the host role if the host has left, or is away while another human player is not."""
        candidates = [player for player in self.human_players if not player.is_away] or self.human_players
        if self.host not in candidates and not self.knocked_out_host:
            self.set_host(candidates[0] if candidates else None)
