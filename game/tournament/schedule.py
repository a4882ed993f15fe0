"""A tournament's lobby: its organiser, start time, weekly recurrence and check-in. Times are Unix timestamps.

Consents and the check-in ensure that no entrant is dealt in at a time that they have not agreed to.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated

from game import labels
from game.errors import Refusal
from game.player import Player
from game.stored_names import StoredAs
from game.table.bank import Bank
from game.tournament.config import MAX_COMPUTERS
from game.tournament.state import TournamentEndReason, TournamentStatus
from game.tournament.tournament import Tournament

CHECK_IN_SECONDS = 120
EARLY_START_COOLDOWN_SECONDS = 10 * 60  # each request pings every entrant
CONSENT_SECONDS = 10 * 60  # how long a consent lasts in a lobby that has no start time
LOBBY_LIFETIME_SECONDS = 24 * 3_600  # of a lobby that has no start time
REMINDER_SECONDS = 10 * 60
MAX_EMPTY_WEEKS = 4
START_TOLERANCE_SECONDS, POSTPONEMENT_SECONDS, MAX_START_DELAY_SECONDS = 120, 5 * 60, 3_600


@dataclass(frozen=True, slots=True)
class Consent:
    """An entrant's latest registration or press of I'm in."""

    start_time: Annotated[float | None, StoredAs("start")]  # the start time that the lobby showed
    given_at: float

    def covers_start(self, start_time: float | None, now: float) -> bool:
        """Return whether it allows a lobby that advertises `start_time` to start at `now`."""
        return now <= self.given_at + CONSENT_SECONDS if start_time is None else start_time == self.start_time


@dataclass(frozen=True, slots=True)
class CheckIn:
    """A start that waits for the entrants in `pending_ids` to press I'm in."""

    opened_at: float
    pending_ids: tuple[int, ...]
    is_early: bool  # before the advertised time, which needs every entrant
    seconds_left: float = CHECK_IN_SECONDS


@dataclass(slots=True)
class ScheduledTournament:
    tournament: Annotated[Tournament, StoredAs("event")]
    organiser_id: int
    organiser_name: Annotated[str, StoredAs("organiser")]
    start_time: Annotated[float | None, StoredAs("start")] = None  # None if the organiser starts it
    # The timestamp whose weekday and local time a weekly series repeats.
    recurrence_anchor: Annotated[float | None, StoredAs("repeats_from")] = None
    time_zone: str = "UTC"
    empty_week_count: Annotated[int, StoredAs("empty_weeks")] = 0  # consecutive, before this one
    now: float = 0.0
    opened_at: float = 0.0  # 0 until the first commit
    # By entrant, before the start. An entrant stored by release 0.2.0 has no record, and has agreed.
    consents: dict[int, Consent] = field(default_factory=dict)
    check_in: CheckIn | None = None
    expired_check_in: CheckIn | None = None  # the latest one that timed out

    def copy(self) -> ScheduledTournament:
        return replace(self, tournament=self.tournament.copy(), consents=dict(self.consents))

    def create_successor(self, start_time: float) -> ScheduledTournament:
        """Return next week's lobby of a weekly series."""
        empty_week_count = 0 if self.tournament.entrants else self.empty_week_count + 1
        return ScheduledTournament(
            Tournament(self.tournament.config),
            self.organiser_id,
            self.organiser_name,
            start_time,
            self.recurrence_anchor,
            self.time_zone,
            empty_week_count,
        )

    @property
    def expires_at(self) -> float:
        return self.opened_at + LOBBY_LIFETIME_SECONDS

    @property
    def deadline(self) -> float | None:
        """The timestamp of the next timed change, if any."""
        if self.tournament.status is TournamentStatus.REGISTERING:
            if self.check_in:
                deadline = self.now + self.check_in.seconds_left
                return min(deadline, self.start_time or deadline) if self.check_in.is_early else deadline
            if self.start_time is None:
                return self.expires_at
            return self.start_time if self.is_reminder_due else self.start_time - REMINDER_SECONDS
        seconds = self.tournament.seconds_until_deadline
        return None if seconds is None else self.now + seconds

    @property
    def is_reminder_due(self) -> bool:
        return self.start_time is not None and self.now >= self.start_time - REMINDER_SECONDS

    @property
    def should_recur(self) -> bool:
        """Whether this finished tournament gets a successor. Cancelling before the start also ends the series."""
        tournament, reason = self.tournament, self.tournament.end_reason
        if self.recurrence_anchor is None or reason is TournamentEndReason.CHANNEL_UNAVAILABLE:
            return False
        is_cancelled = reason is TournamentEndReason.REQUESTED and not tournament.seating.opened_table_count
        is_abandoned = not tournament.entrants and self.empty_week_count + 1 >= MAX_EMPTY_WEEKS
        return not (is_cancelled or is_abandoned)

    def is_before_reminder(self, now: float) -> bool:
        """Return whether the lobby's reminder is still ahead at `now`, so that no entrant expects a start."""
        is_registering = self.tournament.status is TournamentStatus.REGISTERING
        return is_registering and self.start_time is not None and now < self.start_time - REMINDER_SECONDS

    def advance_time(self, now: float, elapsed_seconds: float, bank: Bank) -> None:
        """Set the time to `now`. `elapsed_seconds` is the time since the last change, excluding outages."""
        if self.check_in:
            is_interrupted = now - self.now - elapsed_seconds > CONSENT_SECONDS  # the entrants may have gone
            seconds_left = self.check_in.seconds_left - elapsed_seconds
            self.check_in = None if is_interrupted else replace(self.check_in, seconds_left=seconds_left)
        self.now, self.opened_at = now, self.opened_at or now
        self.tournament.advance_time(elapsed_seconds, bank)

    def get_unconfirmed_ids(self) -> tuple[int, ...]:
        """Return the entrants who have not agreed to the advertised start, or with none, to a start now."""
        consents = self.consents.items()
        return tuple(
            player_id for player_id, consent in consents if not consent.covers_start(self.start_time, self.now)
        )

    def register_player(self, player: Player, bank: Bank) -> None:
        self.tournament.register_player(player, bank)
        if self.tournament.status is TournamentStatus.REGISTERING:
            self.consents[player.id] = Consent(self.start_time, self.now)
            if self.check_in and self.check_in.is_early:  # they have agreed only to the advertised time
                self.check_in = replace(self.check_in, pending_ids=(*self.check_in.pending_ids, player.id))

    def unregister_player(self, player_id: int, bank: Bank) -> None:
        self.tournament.unregister_player(player_id, bank)
        self.consents.pop(player_id, None)
        self._remove_from_check_in(player_id, bank)

    def confirm_entrant(self, player_id: int, bank: Bank) -> None:
        """Record a press of I'm in. Raises `Refusal` if `player_id` is not waiting for the start."""
        if player_id not in self.tournament.entrants:
            raise Refusal("You are not registered; press {register} to play.", register=labels.REGISTER)
        if self.tournament.status is not TournamentStatus.REGISTERING:
            raise Refusal("The tournament has started already; /tournament status shows how it stands.")
        self.consents[player_id] = Consent(self.start_time, self.now)
        self._remove_from_check_in(player_id, bank)

    def request_start(self, requester_id: int, bank: Bank) -> None:
        """Start now, or open a check-in for the entrants who have not agreed to that."""
        self.tournament.require_startable()
        if self.check_in:
            raise Refusal("Check-in is open; it starts when the entrants have answered.")
        if self.start_time is not None and self.now >= self.start_time:
            self.start_if_due(bank)
            return
        is_early = self.start_time is not None
        expired = self.expired_check_in
        if is_early and expired and self.now < expired.opened_at + EARLY_START_COOLDOWN_SECONDS:
            raise Refusal("The entrants have just been asked; you can ask them once in ten minutes.")
        member_ids = [entrant.id for entrant in self.tournament.remaining_players if not entrant.is_computer]
        candidate_ids = member_ids if is_early else self.get_unconfirmed_ids()
        pending_ids = tuple(player_id for player_id in candidate_ids if player_id != requester_id)
        self._advance_check_in(CheckIn(self.now, pending_ids, is_early), bank)

    def start_if_due(self, bank: Bank) -> None:
        """Take the lobby's timed step, if one is due: end the check-in, expire, postpone or start."""
        if self.tournament.status is not TournamentStatus.REGISTERING:
            return
        if self.check_in and self.check_in.is_early and self.now >= (self.start_time or 0):
            self.check_in = None  # the advertised start takes over
        if self.check_in:
            if self.check_in.seconds_left <= 0:
                self._expire_check_in(self.check_in, bank)
        elif self.start_time is None:
            if self.now >= self.expires_at:
                self.tournament.request_end(TournamentEndReason.EXPIRED, bank)
        elif self.now > self.start_time + MAX_START_DELAY_SECONDS:
            self.tournament.request_end(TournamentEndReason.START_MISSED, bank)
        elif self.now > self.start_time + START_TOLERANCE_SECONDS:  # the bot was down: postpone and remind again
            self.start_time = self.now + POSTPONEMENT_SECONDS
        elif self.now >= self.start_time:
            self._advance_check_in(CheckIn(self.now, self.get_unconfirmed_ids(), is_early=False), bank)

    def _remove_from_check_in(self, player_id: int, bank: Bank) -> None:
        if self.check_in:
            pending_ids = tuple(other_id for other_id in self.check_in.pending_ids if other_id != player_id)
            self._advance_check_in(replace(self.check_in, pending_ids=pending_ids), bank)

    def _advance_check_in(self, check_in: CheckIn, bank: Bank) -> None:
        """Keep `check_in` open while it has pending entrants, and otherwise start or cancel the tournament."""
        self.check_in = None
        if len(self.tournament.entrants) < 2:
            if not check_in.is_early:
                self.tournament.request_end(TournamentEndReason.TOO_FEW_ENTRANTS, bank)
        elif check_in.pending_ids:
            self.check_in = check_in
        else:
            self.consents = {}
            self.tournament.start_play(bank)

    def _expire_check_in(self, check_in: CheckIn, bank: Bank) -> None:
        self.check_in, self.expired_check_in = None, check_in
        if not check_in.is_early:
            for player_id in check_in.pending_ids:
                self.unregister_player(player_id, bank)
            self._advance_check_in(replace(check_in, pending_ids=()), bank)

    def add_computers(self, players: list[Player], bank: Bank) -> None:
        """Register the computer `players`, and convert the tournament to practice. Raises `Refusal` if not allowed."""
        tournament = self.tournament
        if tournament.status is not TournamentStatus.REGISTERING:
            raise Refusal("Computer players can only join before the start; create another tournament to practise.")
        if sum(entrant.is_computer for entrant in tournament.entrants.values()) + len(players) > MAX_COMPUTERS:
            raise Refusal("A tournament takes at most {n} computer players; add fewer.", n=MAX_COMPUTERS)
        tournament.convert_to_practice(bank)
        for player in players:
            tournament.register_player(player, bank)
