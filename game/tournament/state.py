"""A tournament's clock, state and read-only queries."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Annotated, NamedTuple, Self

from game import labels
from game.stored_names import StoredAs
from game.table.blinds import MAX_SEATS
from game.text import Text
from game.tournament.config import LEVEL_MINUTES, TournamentConfig, calculate_big_blind
from game.tournament.payouts import Placements, get_paid_prizes, split_by_icm, split_by_weight
from game.tournament.seating import Entrant, Seating

BREAK_SECONDS, BREAK_INTERVAL_SECONDS = 5 * 60, 55 * 60
INACTIVITY_TIMEOUT_SECONDS, MAX_PAUSE_SECONDS = 3_600, 12 * 3_600
ICM_DEAL_TIMEOUT_SECONDS = 180
MIN_PLAYERS_FOR_TITLE = 4


@dataclass(slots=True)
class TournamentClock:
    """The clock that all tables of a tournament share. The caller supplies the elapsed time."""

    play_seconds: Annotated[float, StoredAs("played")] = 0.0
    break_seconds_left: Annotated[float, StoredAs("break_left")] = 0.0
    inactive_seconds: Annotated[float, StoredAs("waited")] = 0.0  # consecutive seconds paused or with all away
    is_paused: Annotated[bool, StoredAs("paused")] = False
    pause_cooldown_seconds: float = 0.0

    @property
    def seconds_until_break(self) -> float:
        return BREAK_INTERVAL_SECONDS - self.play_seconds % BREAK_INTERVAL_SECONDS

    def advance_time(self, seconds: float, *, is_anyone_present: bool, has_breaks: bool) -> None:
        if not self.is_paused:
            self.pause_cooldown_seconds = max(0.0, self.pause_cooldown_seconds - seconds)
            break_seconds = min(seconds, self.break_seconds_left)
            self.break_seconds_left -= break_seconds
            seconds -= break_seconds
        if self.is_paused or not is_anyone_present:
            self.inactive_seconds += seconds
        elif has_breaks and seconds >= self.seconds_until_break:
            self.break_seconds_left = max(0.0, BREAK_SECONDS - (seconds - self.seconds_until_break))
            self.play_seconds, self.inactive_seconds = round(self.play_seconds + self.seconds_until_break), 0.0
        else:
            self.play_seconds, self.inactive_seconds = self.play_seconds + seconds, 0.0


class TournamentStatus(Enum):
    REGISTERING = "registering"
    LATE_REGISTRATION = "late"  # running, and open for entries
    REGISTRATION_CLOSED = "closed"  # running, with the places and prizes fixed
    FINISHED = "over"


class TournamentEndReason(Enum):
    WON = "won"
    ICM_DEAL = "agreed"
    REQUESTED = "asked"
    INACTIVITY = "absent"
    TOO_FEW_ENTRANTS = "too few"
    START_MISSED = "missed"  # the bot was down until long after the start time
    EXPIRED = "expired"  # the lobby had no start time, and was never started
    CHANNEL_UNAVAILABLE = "lost"
    CORRUPT = "damaged"


class BlockReason(Enum):
    """Why a table may not deal."""

    ENDING = "ending"
    PAUSE = "pause"
    ICM_DEAL = "offer"
    BREAK = "break"
    FINAL_TABLE = "final"
    HAND_FOR_HAND = "hand for hand"
    ALL_AWAY = "absent"


BLOCK_REASON_TEXTS = {
    BlockReason.ENDING: Text("The tournament ends when the hands in play are over."),
    BlockReason.PAUSE: Text("The organiser has paused the tournament."),
    BlockReason.ICM_DEAL: Text("A deal is on offer: accept it or play on."),
    BlockReason.BREAK: Text("A five-minute break."),
    BlockReason.FINAL_TABLE: Text("Waiting for the last hands before the final table."),
    BlockReason.HAND_FOR_HAND: Text("Hand for hand: waiting for the other tables."),
    BlockReason.ALL_AWAY: Text("Everyone is away. Press {back} to play on.", back=labels.IM_BACK),
}


@dataclass(slots=True)
class IcmDealProposal:
    """A proposal to divide the prizes by ICM. No hand is dealt while it is open."""

    accepted_ids: Annotated[list[int], StoredAs("accepted")] = field(default_factory=list)
    seconds_left: float = ICM_DEAL_TIMEOUT_SECONDS


class Knockout(NamedTuple):
    """The end of one entry. It holds no names, so that erasing a member only has to replace their id."""

    player_id: int
    eliminator_ids: tuple[int, ...]  # empty for a resignation


@dataclass(slots=True)
class TournamentState:
    """The stored state of a tournament. `Tournament` adds the methods that change it."""

    config: Annotated[TournamentConfig, StoredAs("terms")] = field(default_factory=TournamentConfig)
    status: Annotated[TournamentStatus, StoredAs("stage")] = TournamentStatus.REGISTERING
    entrants: Annotated[dict[int, Entrant], StoredAs("contenders")] = field(default_factory=dict)
    seating: Seating = field(default_factory=Seating)
    placements: Annotated[Placements, StoredAs("places")] = field(default_factory=Placements)
    clock: TournamentClock = field(default_factory=TournamentClock)
    forfeited_chips: Annotated[int, StoredAs("given_up")] = 0  # the stacks of players who resigned
    is_practice: Annotated[bool, StoredAs("practice")] = False
    icm_deal: Annotated[IcmDealProposal | None, StoredAs("offer")] = None
    unanswered_ids: Annotated[tuple[int, ...], StoredAs("unanswered")] = ()  # players who let the last ICM deal expire
    # Set when the end is decided, which may be before the last hands finish.
    end_reason: Annotated[TournamentEndReason | None, StoredAs("end")] = None
    awaits_first_deal: bool = False
    was_icm_deal_proposed: Annotated[bool, StoredAs("was_deal_offered")] = False  # since the last hand was dealt
    icm_deal_number: int = 0  # of the latest proposal, from 1; 0 for a proposal that release 0.2.0 stored
    knockouts: tuple[Knockout, ...] = ()  # oldest first

    def copy(self) -> Self:
        """Return a deep copy. Every move needs one, and deserializing 200 entrants is much slower."""
        return replace(
            self,
            entrants={player_id: entrant.copy() for player_id, entrant in self.entrants.items()},
            seating=self.seating.copy(),
            placements=self.placements.copy(),
            clock=replace(self.clock),
            icm_deal=self.icm_deal and replace(self.icm_deal, accepted_ids=list(self.icm_deal.accepted_ids)),
        )

    @property
    def remaining_players(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.is_active]

    @property
    def entry_count(self) -> int:
        return sum(entrant.entry_count for entrant in self.entrants.values())

    @property
    def prizes(self) -> list[int]:
        """The prizes of the paid places, for the current `entry_count`."""
        return list(get_paid_prizes(self.entry_count, self.config.entry_fee))

    @property
    def is_running(self) -> bool:
        return self.status in (TournamentStatus.LATE_REGISTRATION, TournamentStatus.REGISTRATION_CLOSED)

    @property
    def level(self) -> int:
        return 1 + int(self.clock.play_seconds // (60 * LEVEL_MINUTES[self.config.speed]))

    @property
    def seconds_until_next_level(self) -> float:
        return self.level * 60 * LEVEL_MINUTES[self.config.speed] - self.clock.play_seconds

    @property
    def seconds_until_registration_closes(self) -> float:
        return 60 * self.config.late_minutes - self.clock.play_seconds

    @property
    def is_anyone_present(self) -> bool:
        humans = [entrant for entrant in self.remaining_players if not entrant.is_computer]
        return not humans or not all(entrant.is_away for entrant in humans)

    @property
    def is_hand_for_hand(self) -> bool:
        is_possible = len(self.seating.tables) > 1 and self.status is TournamentStatus.REGISTRATION_CLOSED
        return is_possible and len(self.placements.open_prizes) == len(self.prizes) + 1

    @property
    def seconds_until_deadline(self) -> float | None:
        """The seconds until the next timed change, or None if the tournament is not running or is ending."""
        clock = self.clock
        if not self.is_running or self.end_reason:
            return None
        timeouts = [self.icm_deal.seconds_left] if self.icm_deal and self.seating.all_tables_idle else []
        if clock.break_seconds_left and not clock.is_paused:
            timeouts.append(clock.break_seconds_left)
        elif clock.is_paused or not self.is_anyone_present:
            timeouts.append(self._inactivity_timeout - clock.inactive_seconds)
        else:
            timeouts += [self.seconds_until_next_level, clock.seconds_until_break]
            if self.status is TournamentStatus.LATE_REGISTRATION:
                timeouts.append(self.seconds_until_registration_closes)
        return min(timeouts)

    def get_big_blind(self, level: int) -> int:
        return calculate_big_blind(level, self.config.starting_stack)

    def get_block_reasons(self) -> dict[int, BlockReason | None]:
        """Return why each table may not deal, or None if it may, by table number."""
        seating = self.seating
        conditions = {
            BlockReason.ENDING: self.end_reason is not None,
            BlockReason.PAUSE: self.clock.is_paused,
            BlockReason.ICM_DEAL: self.icm_deal is not None,
            BlockReason.BREAK: self.clock.break_seconds_left > 0,
            BlockReason.FINAL_TABLE: seating.is_final_table_pending(self.remaining_players, self.config.table_size),
            BlockReason.ALL_AWAY: not self.is_anyone_present,
        }
        if shared_reason := next((reason for reason, applies in conditions.items() if applies), None):
            return dict.fromkeys(seating.tables, shared_reason)
        table_reason = BlockReason.HAND_FOR_HAND if self.is_hand_for_hand else None
        return {number: None if table.may_deal else table_reason for number, table in seating.tables.items()}

    def get_escrow(self) -> dict[int, int]:
        """Return each player's refund if the tournament's state were lost. The sum is the unpaid prize pool."""
        if self.is_practice or self.status is TournamentStatus.FINISHED:
            return {}
        players, are_prizes_fixed = self.remaining_players, self.status is TournamentStatus.REGISTRATION_CLOSED
        if are_prizes_fixed and len(players) <= MAX_SEATS:
            shares = split_by_icm([entrant.stack for entrant in players], self.placements.open_prizes)
        else:  # ICM for a large field is too slow to run after every hand
            pool = sum(self.placements.open_prizes) if are_prizes_fixed else self.entry_count * self.config.entry_fee
            shares = split_by_weight(pool, [1] * len(players)) if players else []
        return {entrant.id: share for entrant, share in zip(players, shares, strict=True) if share}

    def get_eliminator_names(self, knockout: Knockout) -> list[str]:
        return [self.entrants[player_id].name for player_id in knockout.eliminator_ids]

    def calculate_icm_payouts(self) -> list[int]:
        """Return the ICM payout of each of `remaining_players`, from the prizes of that many top places.

        During hand-for-hand play, lower places may still be open for eliminated players.
        """
        prizes = self.placements.open_prizes if self.status is TournamentStatus.REGISTRATION_CLOSED else self.prizes
        stacks = [entrant.stack for entrant in self.remaining_players]
        return split_by_icm(stacks, prizes[: len(stacks)])

    @property
    def has_winner(self) -> bool:
        """Whether the tournament ended with a winner or an ICM deal, so that its places award titles."""
        return self.end_reason in (TournamentEndReason.WON, TournamentEndReason.ICM_DEAL)

    def get_counted_places(self) -> dict[int, int]:
        """Return the place of each player who made a move, among those players, by id."""
        finishes = [finish for finish in self.placements.finishes if self.entrants[finish.player_id].has_acted]
        places = sorted(finish.place for finish in finishes)
        return {finish.player_id: 1 + bisect_left(places, finish.place) for finish in finishes}

    def verify_stacks(self) -> None:
        """Raise `RuntimeError` unless the stacks and forfeited chips add up to the chips issued."""
        total_chips = sum(entrant.stack for entrant in self.entrants.values()) + self.forfeited_chips
        if drift := total_chips - self.entry_count * self.config.starting_stack:
            raise RuntimeError(f"the tournament's stacks differ from entry_count * starting_stack by {drift:+,}")

    @property
    def _inactivity_timeout(self) -> float:
        # An unofficial organiser could otherwise pause overnight, and resume while the other players are absent.
        allows_long_pause = self.config.is_official or self.is_practice
        return MAX_PAUSE_SECONDS if self.clock.is_paused and allows_long_pause else INACTIVITY_TIMEOUT_SECONDS
