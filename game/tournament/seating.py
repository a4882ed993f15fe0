"""Assigns entrants to tables and seats. Moving a player changes only their `table_number` and `seat`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from math import ceil
from operator import attrgetter
from typing import Annotated

from game.deck import shuffled
from game.stored_names import StoredAs
from game.table.blinds import MAX_SEATS, BlindRotation


@dataclass(slots=True)
class Entrant:
    id: int
    name: str
    username: str = ""
    difficulty: Annotated[str, StoredAs("computer")] = ""
    stack: int = 0  # as of the end of their last hand
    entry_count: Annotated[int, StoredAs("entries")] = 0
    is_active: Annotated[bool, StoredAs("is_in")] = True
    table_number: Annotated[int, StoredAs("table")] = 0  # 0 before the draw; kept after elimination
    seat: int = 0
    is_away: Annotated[bool, StoredAs("away")] = False
    has_acted: Annotated[bool, StoredAs("has_moved")] = False

    @property
    def is_computer(self) -> bool:
        return bool(self.difficulty)

    def copy(self) -> Entrant:
        return Entrant(*_get_entrant_fields(self))


_get_entrant_fields = attrgetter(*(entrant_field.name for entrant_field in fields(Entrant)))


@dataclass(slots=True)
class TournamentTable:
    blinds: BlindRotation = field(default_factory=BlindRotation)
    is_in_hand: Annotated[bool, StoredAs("in_hand")] = False
    may_deal: Annotated[bool, StoredAs("has_turn")] = False  # has yet to deal in this hand-for-hand cycle
    is_final: bool = False


@dataclass(slots=True)
class Seating:
    tables: dict[int, TournamentTable] = field(default_factory=dict)  # by table number, which is never reused
    opened_table_count: Annotated[int, StoredAs("opened")] = 0

    def copy(self) -> Seating:
        tables = {number: replace(table, blinds=replace(table.blinds)) for number, table in self.tables.items()}
        return Seating(tables, self.opened_table_count)

    @property
    def all_tables_idle(self) -> bool:
        return not any(table.is_in_hand for table in self.tables.values())

    def group_by_table(self, players: Iterable[Entrant]) -> dict[int, list[Entrant]]:
        groups: dict[int, list[Entrant]] = {number: [] for number in self.tables}
        for player in players:
            if player.table_number in groups:
                groups[player.table_number].append(player)
        return groups

    def draw_seats(self, players: list[Entrant], table_size: int) -> None:
        """Replace the tables with the fewest that hold `players`, and seat them at random."""
        self.tables = {}
        shuffled_players, table_count = shuffled(players), ceil(len(players) / table_size)
        for offset in range(table_count):
            self.open_table(shuffled_players[offset::table_count])

    def open_table(self, players: Sequence[Entrant]) -> None:
        """Seat `players` at a new table in order, spaced evenly to leave gaps for later arrivals."""
        self.opened_table_count += 1
        self.tables[self.opened_table_count] = TournamentTable()
        for index, player in enumerate(players):
            player.table_number, player.seat = self.opened_table_count, index * MAX_SEATS // len(players)

    def seat_late_entrant(self, newcomer: Entrant, others: list[Entrant], table_size: int) -> None:
        """Give `newcomer` a random seat at one of the shortest tables, or a new table if all are full."""
        groups = self.group_by_table(others)
        number = min(shuffled(list(groups)), key=lambda candidate: len(groups[candidate]))
        if len(groups[number]) >= table_size:
            self.open_table([newcomer])
        else:
            newcomer.table_number, newcomer.seat = number, shuffled(_get_free_seats(groups[number]))[0]

    def is_final_table_pending(self, players: list[Entrant], table_size: int) -> bool:
        return len(self.tables) > 1 and len(players) <= table_size

    def rebalance_tables(self, players: list[Entrant], table_size: int) -> None:
        """Break and balance tables. Players move only from idle tables, so call this again after each hand."""
        if self.is_final_table_pending(players, table_size):
            if self.all_tables_idle:
                self.draw_seats(players, table_size)
                self.tables[self.opened_table_count].is_final = True
            return
        groups = self.group_by_table(players)

        def get_idle_numbers() -> list[int]:
            return [number for number, table in self.tables.items() if not table.is_in_hand]

        while len(groups) > ceil(len(players) / table_size) and get_idle_numbers():
            broken_number = min(reversed(get_idle_numbers()), key=lambda number: len(groups[number]))
            del self.tables[broken_number]
            for player in shuffled(groups.pop(broken_number)):
                self._move_to_shortest_table(player, groups)
        while (max_size := max(map(len, groups.values()))) - min(map(len, groups.values())) > 1:
            source_number = next((number for number in get_idle_numbers() if len(groups[number]) == max_size), None)
            if source_number is None:
                break
            players_by_seat = {player.seat: player for player in groups[source_number]}
            player = players_by_seat[self.tables[source_number].blinds.find_next_big_blind_seat(players_by_seat)]
            groups[source_number].remove(player)
            self._move_to_shortest_table(player, groups)

    def _move_to_shortest_table(self, player: Entrant, groups: dict[int, list[Entrant]]) -> None:
        number = min(groups, key=lambda candidate: len(groups[candidate]))
        player.table_number = number
        player.seat = self.tables[number].blinds.find_next_big_blind_seat(_get_free_seats(groups[number]))
        groups[number].append(player)


def _get_free_seats(group: list[Entrant]) -> list[int]:
    return sorted(set(range(MAX_SEATS)) - {player.seat for player in group})
