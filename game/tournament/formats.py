"""The game formats of tournament tables."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from game import labels
from game.errors import Refusal
from game.parsing import parse_amount
from game.player import Player
from game.stored_names import StoredAs
from game.table.bank import MAX_AMOUNT, Bank
from game.table.blinds import NEXT_HAND_SECONDS
from game.table.game_format import (
    ActiveRound,
    GameFormat,
    SeatStatus,
    SeatValues,
    Stakes,
    TableOptions,
    get_chips_behind,
)
from game.table.round import RoundOutcome, RoundSetup
from game.table.seats import Seats
from game.table.timing import Timing
from game.text import EMPTY_TEXT, Text
from game.tournament.config import FIRST_ANTE_LEVEL, TournamentConfig
from game.tournament.state import BLOCK_REASON_TEXTS, TournamentEndReason, TournamentStatus
from game.tournament.tournament import Tournament


@dataclass
class TournamentTableFormat(GameFormat[Tournament]):
    """One table of a multi-table tournament. `tournament` is shared with other tables, and stored separately."""

    tournament: Annotated[Tournament, StoredAs("event")] = field(default_factory=Tournament, metadata={"saved": False})
    table_number: Annotated[int, StoredAs("number")] = 1
    level: int = 1  # the blind level of the latest deal

    next_deal_seconds = NEXT_HAND_SECONDS
    has_host = False

    @property
    def seats_locked(self) -> bool:
        return self.tournament.status is not TournamentStatus.REGISTERING

    @property
    def seat_price(self) -> int:
        return self.tournament.config.entry_fee

    def get_tournament(self) -> Tournament:
        return self.tournament

    def attach_tournament(self, tournament: Tournament | None) -> None:
        if tournament is None:
            raise LookupError(f"tournament table {self.table_number} was loaded without its tournament")
        self.tournament = tournament

    def get_stakes_snapshot(self) -> Stakes:
        config, big_blind = self.tournament.config, self.tournament.get_big_blind(self.level)
        speed = "" if self.seats_locked else config.speed
        return Stakes(big_blind // 2, big_blind, self.level, config.entry_fee, speed, variant=config.variant)

    def get_seat_values(self, player: Player, active_round: ActiveRound) -> SeatValues:
        status = None if player.chips else SeatStatus.OUT
        return SeatValues(chips=get_chips_behind(player, active_round), status=status)

    def explain_blocked_deal(self, seats: Seats, min_seats: int) -> Text:
        reason = self.tournament.get_block_reasons().get(self.table_number)
        return BLOCK_REASON_TEXTS[reason] if reason else Text("Waiting for a player from another table.")

    def seat_player(self, player: Player, seats: Seats, bank: Bank, timing: Timing) -> None:
        raise Refusal("Seats at a tournament are drawn; press {register} in its lobby.", register=labels.REGISTER)

    def unseat_player(self, player: Player, bank: Bank, active_round: ActiveRound, timing: Timing) -> None:
        """Resign `player` from the tournament. If they were dealt in, `settle_round` does so instead."""
        if not (active_round and player.id in active_round.index_by_player_id) and self._is_assigned_here(player.id):
            self.tournament.resign_player(player.id, bank)

    def sync_seats(self, seats: Seats, active_round: ActiveRound, timing: Timing) -> None:
        """Copy the seats and stacks from the tournament, and copy `is_away` and `has_acted` back to it."""
        tournament = self.tournament
        timing.is_paused = tournament.clock.is_paused
        if not tournament.is_running:
            return
        dealt_ids = active_round.index_by_player_id if active_round else {}
        seats.players[:] = [
            player for player in seats.players if self._is_assigned_here(player.id) or player.id in dealt_ids
        ]
        for entrant in tournament.seating.group_by_table(tournament.remaining_players).get(self.table_number, ()):
            if player := seats.find_player(entrant.id):
                entrant.is_away = player.is_away
                entrant.has_acted |= player.has_acted
                if player.id not in dealt_ids:  # they may have played at another table meanwhile
                    player.chips, player.seat = entrant.stack, entrant.seat
            else:
                player = Player(entrant.name, id=entrant.id, username=entrant.username, difficulty=entrant.difficulty)
                player.chips, player.is_away = entrant.stack, entrant.is_away
                seats.add_player(player, entrant.seat)
        seats.players.sort(key=lambda player: player.seat)

    def get_eligible_players(self, seats: Seats, bank: Bank) -> list[Player]:
        return seats.seated_players  # away players are dealt in too

    def can_deal_to(self, players: list[Player]) -> bool:
        reasons = self.tournament.get_block_reasons()
        return self.table_number in reasons and reasons[self.table_number] is None

    def is_finished(self, seats: Seats) -> bool:
        return self.table_number not in self.tournament.seating.tables

    def create_setup(self, seats: Seats, bank: Bank, timing: Timing) -> RoundSetup:
        tournament = self.tournament
        tournament.begin_hand(self.table_number)
        self.level = tournament.level
        big_blind = tournament.get_big_blind(self.level)
        blinds = tournament.seating.tables[self.table_number].blinds
        setup = blinds.apply_assignment(blinds.assign_blinds(seats.seated_players), big_blind // 2, big_blind)
        setup = replace(setup, variant=tournament.config.variant)
        if not tournament.config.has_ante or self.level < FIRST_ANTE_LEVEL:
            return setup
        antes = (  # a big blind ante; a short stack pays the blind first
            min(big_blind, max(0, participant.chips - blind)) if blind == big_blind else 0
            for participant, blind in zip(setup.participants, setup.blinds, strict=True)
        )
        return replace(setup, antes=tuple(antes))

    def settle_round(self, outcome: RoundOutcome | None, seats: Seats, bank: Bank) -> None:
        deltas = outcome.stats_deltas if outcome else []
        # Tournament chips are not bankroll chips, so only the prize counts as winnings.
        bank.record_stats(replace(delta, category="tournament", net=0, biggest_win=0) for delta in deltas)
        players = [player for player in seats.players if self._is_assigned_here(player.id)]
        for player in players:
            self.tournament.entrants[player.id].has_acted |= player.has_acted
        leaver_ids = [player.id for player in players if player.is_leaving]
        stacks = {player.id: player.chips for player in players}
        eliminator_ids = outcome.eliminator_ids if outcome else {}
        self.tournament.record_hand_result(self.table_number, stacks, leaver_ids, bank, eliminator_ids)

    def close_table(self, seats: Seats, bank: Bank, timing: Timing) -> None:
        return

    def get_escrow(self, seats: Seats) -> dict[int, int]:
        return {}

    def _is_assigned_here(self, player_id: int) -> bool:
        entrant = self.tournament.entrants[player_id]
        return entrant.is_active and entrant.table_number == self.table_number


@dataclass
class SitAndGo(TournamentTableFormat):
    """A single-table tournament. The table serves as its lobby and its clock, and the host as its organiser."""

    tournament: Annotated[Tournament, StoredAs("event")] = field(default_factory=Tournament)

    locks_seats_on_start = has_host = True

    @classmethod
    def from_options(cls, options: TableOptions) -> Self:
        defaults = TournamentConfig()
        entry_fee = defaults.entry_fee
        if options.buy_in is not None:
            entry_fee = parse_amount(options.buy_in, 1, MAX_AMOUNT, allow_all=False)
        return cls(Tournament(TournamentConfig(entry_fee=entry_fee, speed=options.speed or defaults.speed)))

    def attach_tournament(self, tournament: Tournament | None) -> None:
        """Do nothing: its tournament is stored with the table."""

    def explain_blocked_deal(self, seats: Seats, min_seats: int) -> Text:
        return EMPTY_TEXT

    def seat_player(self, player: Player, seats: Seats, bank: Bank, timing: Timing) -> None:
        self.tournament.register_player(player, bank)
        player.chips = self.tournament.config.starting_stack
        seats.add_player(player)

    def unseat_player(self, player: Player, bank: Bank, active_round: ActiveRound, timing: Timing) -> None:
        if self.seats_locked:
            super().unseat_player(player, bank, active_round, timing)
        else:
            self.tournament.unregister_player(player.id, bank)

    def sync_seats(self, seats: Seats, active_round: ActiveRound, timing: Timing) -> None:
        self.tournament.clock.play_seconds = timing.play_seconds
        self.tournament.clock.is_paused = timing.is_paused
        super().sync_seats(seats, active_round, timing)

    def can_deal_to(self, players: list[Player]) -> bool:
        return GameFormat.can_deal_to(self, players)

    def is_finished(self, seats: Seats) -> bool:
        return not seats.human_players or self.tournament.status is TournamentStatus.FINISHED

    def create_setup(self, seats: Seats, bank: Bank, timing: Timing) -> RoundSetup:
        if not self.seats_locked:
            self.tournament.entrants = {player.id: self.tournament.entrants[player.id] for player in seats.players}
            self.tournament.start_play(bank, draw_seats=False)
            for player in seats.players:
                player.seat = self.tournament.entrants[player.id].seat
        self.tournament.clock.play_seconds = timing.play_seconds
        return super().create_setup(seats, bank, timing)

    def close_table(self, seats: Seats, bank: Bank, timing: Timing) -> None:
        self.tournament.request_end(TournamentEndReason.REQUESTED, bank)

    def get_escrow(self, seats: Seats) -> dict[int, int]:
        return self.tournament.get_escrow()
