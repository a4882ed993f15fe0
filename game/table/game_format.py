"""`GameFormat`, which controls seating, eligibility and settlement between rounds, and the values that it reports."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import Any, ClassVar, NamedTuple, Never, Self

from game.errors import Refusal
from game.player import Player
from game.table.bank import Bank
from game.table.house_rules import HouseRules
from game.table.round import LegalMove, Round, RoundOutcome, RoundSetup
from game.table.seats import Seats
from game.table.timing import Timing
from game.text import EMPTY_TEXT, Text


class SeatStatus(Enum):
    NONE = ""
    HOST = "host"
    WAITING = "waiting"  # for the next deal
    FOLDED = "folded"
    ALL_IN = "all-in"
    INSURED = "insured"
    AWAY = "away"
    LEFT = "left"
    OUT_OF_CHIPS = "out of chips"
    OUT = "out"  # eliminated from a tournament


@dataclass(frozen=True, slots=True)
class Stakes:
    """A table's blinds, buy-in and bet limits. A field that the game format does not use is 0 or empty."""

    small_blind: int = 0
    big_blind: int = 0
    level: int = 0
    buy_in: int = 0
    speed: str = ""
    min_bet: int = 0
    max_bet: int = 0
    ante: int = 0
    variant: str = ""  # set only if the mode does not determine it


class PendingStakes(NamedTuple):
    small_blind: int
    big_blind: int
    mode: str


class SeatValues(NamedTuple):
    """The values that a game format tracks for one seat. An untracked value is None."""

    chips: int | None = None
    win_count: int | None = None
    bet: int | None = None
    status: SeatStatus | None = None  # overrides the status that the table would give the seat


class MissedBlind(NamedTuple):
    """A big blind that a player owes before they are dealt in."""

    amount: int
    will_post: bool  # they pay it out of turn instead of waiting for it


class LedgerRow(NamedTuple):
    """One player's total over all rounds at a table."""

    player_id: int
    name: str
    net: int
    bought_in: int = 0
    cashed_out: int = 0


class ClosingLedger(NamedTuple):
    """The totals of everyone who has had a seat, in order of arrival."""

    rows: tuple[LedgerRow, ...]
    has_buy_ins: bool  # whether the rows' `bought_in` and `cashed_out` are counted


type ActiveRound = Round[object] | None


@dataclass(frozen=True, slots=True)
class TableOptions:
    """The unparsed options of /newgame. None selects the default."""

    blinds: str | None = None
    buy_in: str | None = None
    timer: int | None = None
    speed: str | None = None
    ante: str | None = None
    straddle: bool | None = None
    twice: bool | None = None


NO_OPTIONS = TableOptions()
CASH_GAMES_ONLY = Text("That is for cash games; open one with /newgame mode:holdem.")


@dataclass
class GameFormat[TournamentT = Never](ABC):
    """The rules between rounds. Its fields are serialized with the table. A method that raises changes nothing.

    Callers use these hooks and never test for a subclass. `TournamentT` is the result type of `get_tournament`, which
    is defined in a higher layer.
    """

    next_deal_seconds: ClassVar[float | None] = None  # None: each round waits for a player to deal
    has_host: ClassVar[bool] = True
    locks_seats_on_start: ClassVar[bool] = False
    moves: ClassVar[tuple[str, ...]] = ()  # moves that belong to no turn, such as a rebuy or a standing bet
    table_number = 0  # in its tournament; not annotated, so that it is not a stored field

    @classmethod
    def from_options(cls, options: TableOptions) -> Self:
        return cls()

    @property
    def seats_locked(self) -> bool:
        """Whether the seated players, present or not, play until one remains, and nobody can join."""
        return False

    @property
    def seat_price(self) -> int:
        """The advertised amount that a seat debits from a bankroll."""
        return 0

    def seat_player(self, player: Player, seats: Seats, bank: Bank, timing: Timing) -> None:
        """Debit the price of a seat, and add `player` to `seats`."""
        seats.add_player(player)

    def unseat_player(self, player: Player, bank: Bank, active_round: ActiveRound, timing: Timing) -> None:
        """Credit the leaving `player` with their chips that are not committed to `active_round`."""
        return

    def get_eligible_players(self, seats: Seats, bank: Bank) -> list[Player]:
        """Return the players who would be dealt in now."""
        return [player for player in seats.seated_players if not player.is_away]

    def can_deal_to(self, players: list[Player]) -> bool:
        return any(not player.is_computer and not player.is_away for player in players)

    def sync_seats(self, seats: Seats, active_round: ActiveRound, timing: Timing) -> None:
        """Apply changes made outside this table, such as by its tournament."""
        return

    def is_finished(self, seats: Seats) -> bool:
        return not seats.human_players

    @abstractmethod
    def create_setup(self, seats: Seats, bank: Bank, timing: Timing) -> RoundSetup:
        """Collect any initial bets, and return the next round's setup without cards."""

    @abstractmethod
    def settle_round(self, outcome: RoundOutcome | None, seats: Seats, bank: Bank) -> None:
        """Settle a finished round, or a void one if `outcome` is None. `Player.chips` already includes the result."""

    def close_table(self, seats: Seats, bank: Bank, timing: Timing) -> None:
        """Cash out every remaining player."""
        for player in seats.players:
            self.unseat_player(player, bank, None, timing)

    def get_escrow(self, seats: Seats) -> dict[int, int]:
        """Return each player's refund if the table's state were lost. The sum is all that the table holds."""
        return {player.id: player.chips for player in seats.players}

    # Format moves

    def get_legal_move(self, player: Player, move: str, active_round: ActiveRound) -> LegalMove:
        """Return the amounts allowed for `move`, one of `moves`. Raises `Refusal` if `player` may not make it."""
        raise ValueError(f"move {move!r} is not in {type(self).__name__}.moves")

    def apply_move(self, player: Player, move: str, amount: int, bank: Bank, active_round: ActiveRound) -> None:
        """Apply one of `moves`. Raises `Refusal` if `get_legal_move` does not allow `amount`."""
        raise ValueError(f"move {move!r} is not in {type(self).__name__}.moves")

    # Reports

    def get_stakes_snapshot(self) -> Stakes:
        return Stakes()

    @abstractmethod
    def get_seat_values(self, player: Player, active_round: ActiveRound) -> SeatValues:
        """Return the values that this format tracks for the seated `player`."""

    def get_closing_ledger(self) -> ClosingLedger | None:
        """Return each player's total, or None if rounds are not settled against bankrolls."""
        return None

    # Between rounds

    def get_deal_delay(self, *, is_result_brief: bool) -> float | None:
        """Return the seconds before the next automatic deal, or None if a player has to deal."""
        delay = self.next_deal_seconds
        return delay / 2 if delay and is_result_brief else delay

    def explain_blocked_deal(self, seats: Seats, min_seats: int) -> Text:
        """Return a format-specific reason why no round can be dealt, or `EMPTY_TEXT`."""
        return EMPTY_TEXT

    def get_players_awaiting_blind(self, seats: Seats) -> list[Player]:
        """Return the players who are not dealt in until the big blind reaches them."""
        return []

    def get_missed_blind(self, player_id: int) -> MissedBlind | None:
        return None

    def get_house_rules(self) -> HouseRules | None:
        return None

    # Changes of stakes

    def schedule_stakes(self, current_mode: str, blinds: str | None, variant: str | None) -> bool:
        """Set the next round's `blinds` and `variant`, and return whether players have to accept them.

        None keeps a value. Raises `Refusal` if the stakes are fixed, invalid or unchanged.
        """
        raise Refusal(CASH_GAMES_ONLY)

    def get_pending_stakes(self) -> PendingStakes | None:
        return None

    def get_stakes_version(self) -> int:
        """Return the number of changes of stakes that players had to accept."""
        return 0

    def apply_pending_stakes(self) -> PendingStakes | None:
        """Apply and return the pending stakes, if any. Call it only between rounds."""
        return None

    # Tournaments

    def get_tournament(self) -> TournamentT | None:
        return None

    def attach_tournament(self, tournament: Any) -> None:
        """Link the separately stored `tournament` after deserialization. Raises `LookupError` if it is missing."""
        return


def get_chips_behind(player: Player, active_round: ActiveRound) -> int:
    """Return the chips of `player` that are not in the pot."""
    return player.chips + (active_round.get_net_chips(player.id) if active_round else 0)
