"""The state of a table and its read-only queries."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated

from game import labels
from game.deck import Deck
from game.engine.snapshot import LegacyView, SeatSnapshot, ShowableHand, TableSnapshot, VoidRound
from game.errors import Refusal
from game.modes import Mode, RoundSnapshot
from game.modes.poker.round import PokerRound
from game.player import Player
from game.stored_names import StoredAs
from game.table.bank import Bank, PracticeBank
from game.table.dealing import Shoe
from game.table.game_format import GameFormat, SeatStatus
from game.table.round import LegalMove, Round
from game.table.seats import Seats
from game.table.timing import IDLE_SEAT_SECONDS, Timing
from game.text import EMPTY_TEXT, Text, format_list
from game.tournament.payouts import Finish
from game.tournament.tournament import Tournament


class TableCloseReason(Enum):
    REQUESTED = "asked"
    IDLE = "idle"
    CORRUPT = "damaged"
    CLOSED_EXTERNALLY = "elsewhere"  # another process closed it


@dataclass(eq=False, repr=False, kw_only=True)
class PersistedTableFields:
    """The fields of a table that are serialized directly."""

    seats: Seats = field(default_factory=Seats)
    timing: Timing = field(default_factory=Timing)
    shoe: Shoe = field(default_factory=Shoe)
    round_number: Annotated[int, StoredAs("rounds_dealt")] = 0
    state_id: Annotated[int, StoredAs("turn")] = 0  # incremented whenever earlier buttons may be stale
    is_practice: Annotated[bool, StoredAs("practice")] = False
    close_reason: Annotated[TableCloseReason | None, StoredAs("ending")] = None
    is_closed: Annotated[bool, StoredAs("closed")] = False
    # From the current and the previous hand.
    unshown_hands: Annotated[list[ShowableHand], StoredAs("unseen")] = field(default_factory=list)
    shown_hands: Annotated[list[ShowableHand], StoredAs("shown")] = field(default_factory=list)  # since the last deal
    # Names, by player id.
    unseated_by_mode_change: Annotated[dict[int, str], StoredAs("asked_again")] = field(default_factory=dict)
    legacy_summary: Annotated[LegacyView | None, StoredAs("quoted_farewell")] = None
    creator_id: int | None = None  # the member who opened the table; unlike the host, it never changes
    stakes_state_id: Annotated[int, StoredAs("stakes_turn")] = 0  # the first `state_id` at the current mode and stakes


class TableState(PersistedTableFields):
    """The complete state of a table. `PokerGame` adds the methods that change it."""

    def __init__(self, mode: Mode) -> None:
        super().__init__()
        self.mode = mode
        self.game_format: GameFormat[Tournament] = mode.format_class()
        self.round: Round[RoundSnapshot] | None = None  # None between rounds
        self.deck = Deck()  # the undealt cards of the latest round
        self.last_result: TableSnapshot | None = None
        # Changes for the caller to persist:
        self.bankrolls = Bank()
        self.finished_hands: list[tuple[TableSnapshot, PokerRound]] = []

    @property
    def players(self) -> list[Player]:
        return self.seats.players

    @property
    def bank(self) -> Bank:
        return PracticeBank() if self.is_practice else self.bankrolls

    @property
    def actor(self) -> Player | None:
        player_id = self.round.actor_id if self.round else None
        return None if player_id is None else self.seats.find_player(player_id)

    @property
    def can_deal(self) -> bool:
        eligible_players = self.game_format.get_eligible_players(self.seats, self.bank)
        return len(eligible_players) >= self.mode.min_seats and self.game_format.can_deal_to(eligible_players)

    @property
    def tournament(self) -> Tournament | None:
        return self.game_format.get_tournament()

    @property
    def table_number(self) -> int:
        """The table's number in its tournament, or 0."""
        return self.game_format.table_number

    @property
    def seat_expiry_time(self) -> float | None:
        """The timestamp at which the next idle or reserved seat is freed. Independent of `timing.deadline`."""
        players = self.seats.seated_players
        times = [player.idle_since + IDLE_SEAT_SECONDS for player in players if player.idle_since is not None]
        times += [entry.reserved_until for entry in self.seats.waitlist.entries if entry.reserved_until]
        return self.timing.to_timestamp(min(times)) if times and not self.is_closed else None

    def legal_moves(self) -> tuple[LegalMove, ...]:
        """Return the moves that the actor may make and can afford."""
        if self.round is None or (actor_id := self.round.actor_id) is None:
            return ()
        moves = self.round.get_legal_moves()
        return tuple(move for move in moves if not move.cost or move.cost <= self.bank.get_balance(actor_id))

    def get_escrow(self) -> dict[int, int]:
        """Return the bankroll chips that this table holds, by player id."""
        escrow = {} if self.is_practice or self.is_closed else self.game_format.get_escrow(self.seats)
        return {player_id: chips for player_id, chips in escrow.items() if chips}

    def get_snapshot(self, round_snapshot: RoundSnapshot | VoidRound | None) -> TableSnapshot:
        finishes: tuple[Finish, ...] = ()
        if tournament := self.tournament:
            eliminated_ids = {player.id for player in self.players if player.is_leaving or not player.chips}
            finishes = tuple(finish for finish in tournament.placements.finishes if finish.player_id in eliminated_ids)
        participant_ids = None
        if round_snapshot is not None and not isinstance(round_snapshot, VoidRound):
            participant_ids = {seat.player_id for seat in round_snapshot.seats}
        seats = tuple(self._get_seat_snapshot(player, participant_ids) for player in self.players)
        stakes, shown_hands = self.game_format.get_stakes_snapshot(), tuple(self.shown_hands)
        return TableSnapshot(
            self.mode.name, self.round_number, round_snapshot, seats, stakes, self.is_practice, finishes, shown_hands
        )

    def _get_seat_snapshot(self, player: Player, participant_ids: set[int] | None) -> SeatSnapshot:
        status = SeatStatus.NONE
        if player.is_leaving or player.is_away:
            status = SeatStatus.LEFT if player.is_leaving else SeatStatus.AWAY
        elif participant_ids is not None and player.id not in participant_ids:
            status = SeatStatus.WAITING
        elif participant_ids is None and player.id == self.seats.host_id:
            status = SeatStatus.HOST
        chips, wins, bet, format_status = self.game_format.get_seat_values(player, self.round)
        return SeatSnapshot(player.id, player.name, player.username, format_status or status, chips, wins, bet)

    def require_open(self) -> None:
        if self.close_reason or self.is_closed:
            raise Refusal("This table is closing; use /newgame once it has closed.")


def explain_blocked_deal(table: TableState) -> Text:
    """Return why `table.can_deal` is false, and what a player can do about it."""
    if reason := table.game_format.explain_blocked_deal(table.seats, table.mode.min_seats):
        return reason
    if pending_names := [player.name for player in table.seats.seated_players if player.must_accept_stakes]:
        return Text("Too few players to deal; {names} can accept the new stakes.", names=format_list(pending_names))
    if away_names := [player.name for player in table.seats.seated_players if player.is_away]:
        return Text(
            "Too few players are here to deal; {names} can press {back}, or others can /join.",
            back=labels.IM_BACK,
            names=format_list(away_names),
        )
    if table.is_practice or not table.round_number:
        return Text("It takes {n} players to deal; get another with /join or /addbot.", n=table.mode.min_seats)
    return Text("It takes {n} players to deal; get another with /join.", n=table.mode.min_seats)


def format_owed_blind(table: TableState, player_id: int) -> Text:
    """Return how `player_id` is dealt in after a missed blind, or `EMPTY_TEXT` if they owe none."""
    blind = table.game_format.get_missed_blind(player_id)
    if blind is None:
        return EMPTY_TEXT
    if blind.will_post:
        return Text("You will post {n} and be dealt in.", n=blind.amount)
    return Text("You missed the big blind, so you wait for it; to play sooner, press Post {n}.", n=blind.amount)
