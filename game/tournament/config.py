"""A tournament's configuration and blind structure."""

from dataclasses import dataclass
from itertools import count
from typing import Annotated

from game.errors import Refusal
from game.stored_names import StoredAs
from game.table.timing import DEFAULT_TURN_SECONDS
from game.text import format_list

DEFAULT_STACK = 1_500
MAX_ENTRANTS, MAX_COMPUTERS = 200, 30
MIN_TABLE_SIZE, MIN_STACK, MAX_STACK = 4, 100, 1_000_000
MAX_LATE_MINUTES, MAX_REENTRIES = 180, 5
LEVEL_MINUTES = frozendict(slow=15, normal=8, turbo=4)
FIRST_ANTE_LEVEL = 4
_DEFAULT_BIG_BLINDS = (20, 30, 50, 100, 150, 200, 300, 400, 600, 800, 1_200, 2_000, 3_000, 5_000)


@dataclass(frozen=True, slots=True)
class TournamentConfig:
    """The settings chosen at creation. Raises `Refusal` for an unknown `speed`, or re-entry without `late_minutes`."""

    name: str = ""
    variant: Annotated[str, StoredAs("game")] = "holdem"
    entry_fee: Annotated[int, StoredAs("entry")] = 1_000
    starting_stack: Annotated[int, StoredAs("stack")] = DEFAULT_STACK
    speed: str = "normal"
    table_size: Annotated[int, StoredAs("seats")] = 9
    turn_seconds: int = DEFAULT_TURN_SECONDS
    late_minutes: int = 0
    max_reentries: Annotated[int, StoredAs("reentries")] = 0
    has_ante: Annotated[bool, StoredAs("ante")] = False
    is_official: Annotated[bool, StoredAs("official")] = False  # counts for the season

    def __post_init__(self) -> None:
        if self.speed not in LEVEL_MINUTES:
            raise Refusal("Choose one of the speeds {speeds}.", speeds=format_list(LEVEL_MINUTES))
        if self.max_reentries and not self.late_minutes:
            raise Refusal("Re-entry needs late registration; set the late option too.")


def calculate_big_blind(level: int, starting_stack: int) -> int:
    """Return the big blind at `level` (from 1), scaled to `starting_stack`.

    The result is even, is rounded to two significant digits, and increases with every level without limit.
    """
    blind = 0
    for index in range(level):
        extra_levels = max(0, index + 1 - len(_DEFAULT_BIG_BLINDS))  # each one multiplies the blind by 1.5
        base = _DEFAULT_BIG_BLINDS[index - extra_levels]
        scaled = base * starting_stack * 3**extra_levels // (DEFAULT_STACK * 2**extra_levels)
        blind = max(blind + 2, round(scaled, min(0, 2 - len(str(scaled)))) // 2 * 2)
    return blind


def estimate_duration_minutes(entry_count: int, starting_stack: int, speed: str) -> int:
    """Estimate the duration as the time until all chips in play total at most 20 big blinds."""
    total_chips = max(entry_count, 2) * starting_stack
    last_level = next(level for level in count(1) if 20 * calculate_big_blind(level, starting_stack) >= total_chips)
    return last_level * LEVEL_MINUTES[speed]
