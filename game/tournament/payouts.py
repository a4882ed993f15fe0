"""Prize structures, exact division of chips, and the assignment of finishing places."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Annotated, NamedTuple

from game.stored_names import StoredAs
from game.tournament.icm import icm

_PRIZE_PERCENTAGES: dict[int, tuple[int, ...]] = {  # keyed by the maximum entry count
    4: (100,),
    6: (65, 35),
    12: (50, 30, 20),
    18: (40, 30, 20, 10),
    27: (40, 23, 16, 12, 9),
    36: (33, 20, 15, 11, 8, 7, 6),
    50: (29, 18, 13, 10, 8, 7, 6, 5, 4),
}


def split_by_weight(chips: int, weights: Sequence[int]) -> list[int]:
    """Divide `chips` in proportion to `weights`. Leftover chips go to the largest remainders, then by index."""
    total = sum(weights)
    shares = [chips * weight // total for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda index: -(chips * weights[index] % total))
    for index in by_remainder[: chips - sum(shares)]:
        shares[index] += 1
    return shares


def calculate_prizes(entry_count: int, entry_fee: int) -> list[int]:
    """Return the prize of every place from first to last, including zeros."""
    weights = next((weights for limit, weights in _PRIZE_PERCENTAGES.items() if entry_count <= limit), None)
    if weights is None:  # the top 15% get 1.5 entry fees each, and share the rest in proportion to 1 / place
        paid_count = max(9, round(0.15 * entry_count))
        scale = (entry_count - 1.5 * paid_count) / sum(1 / place for place in range(1, paid_count + 1))
        weights = tuple(round(1_000 * (1.5 + scale / place)) for place in range(1, paid_count + 1))
    return (split_by_weight(entry_count * entry_fee, weights) + [0] * entry_count)[:entry_count]


@lru_cache(maxsize=256)  # called on every move
def get_paid_prizes(entry_count: int, entry_fee: int) -> tuple[int, ...]:
    return tuple(prize for prize in calculate_prizes(entry_count, entry_fee) if prize)


def split_by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    if not sum(prizes):
        return [0] * len(stacks)
    return split_by_weight(sum(prizes), [round(value * 1_000) for value in icm(stacks, prizes)])


class Elimination(NamedTuple):
    """An eliminated player. The first three fields are the sort key, from the worst place up; equal keys tie."""

    elimination_group: int  # identifies one hand, or one hand-for-hand cycle
    chips_left: int  # nonzero only for a player who resigned
    stack_before: int
    player_id: int


@dataclass(frozen=True, slots=True)
class Finish:
    player_id: int
    name: str
    place: int
    prize: int


@dataclass(slots=True)
class Placements:
    pending_eliminations: Annotated[list[Elimination], StoredAs("fallen")] = field(default_factory=list)
    elimination_group: Annotated[int, StoredAs("wave")] = 0
    # The prizes of the unassigned places, once registration has closed.
    open_prizes: Annotated[list[int], StoredAs("prizes")] = field(default_factory=list)
    finishes: list[Finish] = field(default_factory=list)
    # Placed players whose titles are decided at the end. Release 0.2.0 recorded a title with the place.
    title_candidate_ids: tuple[int, ...] = ()

    def copy(self) -> Placements:
        return replace(
            self,
            pending_eliminations=list(self.pending_eliminations),
            open_prizes=list(self.open_prizes),
            finishes=list(self.finishes),
        )

    def find_finish(self, player_id: int) -> Finish | None:
        return next((finish for finish in self.finishes if finish.player_id == player_id), None)

    def assign_places(self) -> list[tuple[int, int, int]]:
        """Give the pending eliminations the lowest open places, and return (player id, place, prize) for each.

        Tied players share a place and split the prizes.
        """
        results = []
        sort_key = itemgetter(0, 1, 2)
        for _, group in groupby(sorted(self.pending_eliminations, key=sort_key), key=sort_key):
            tied_ids = [elimination.player_id for elimination in group]
            prizes = split_by_weight(sum(self.open_prizes.pop() for _ in tied_ids), [1] * len(tied_ids))
            place = len(self.open_prizes) + 1
            results += [(player_id, place, prize) for player_id, prize in zip(tied_ids, prizes, strict=True)]
        self.pending_eliminations = []
        return results
