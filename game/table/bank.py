"""Bankroll transactions and statistics. The caller supplies the balances and persists the changes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.errors import Refusal
from game.text import Text

GameCategory = Literal["poker", "cash", "tournament", "blackjack"]
# A delta counts in both its category and the parent.
PARENT_CATEGORIES: frozendict[GameCategory, GameCategory] = frozendict({"cash": "poker", "tournament": "poker"})
STARTING_BANKROLL = 10_000
MAX_AMOUNT = 1_000_000_000  # for one buy-in, entry or grant


@dataclass(frozen=True, slots=True)
class StatsDelta:
    """The change to one player's statistics from one round or tournament."""

    player_id: int
    name: str
    category: GameCategory
    net: int = 0
    hand_count: int = 0
    win_count: int = 0
    vpip_count: int = 0  # voluntarily put chips in the pot preflop
    pfr_count: int = 0  # raised preflop
    showdown_count: int = 0
    showdown_win_count: int = 0
    biggest_win: int = 0  # the pot taken, or the gain in a blackjack round
    best_hand: int = 0  # the strength of the hand shown
    tournament_count: int = 0
    first_place_count: int = 0
    second_place_count: int = 0
    third_place_count: int = 0
    milli_blinds: int = 0  # the net of a cash hand, in thousandths of its big blind


class LedgerEntry(NamedTuple):
    """A transfer from the table to a bankroll, or the reverse if `amount` is negative."""

    player_id: int
    amount: int
    kind: str


class InsufficientChipsError(Refusal):
    def __init__(self, amount: int, balance: int) -> None:
        super().__init__(
            Text(
                "That takes {n} chip and your bankroll has {balance}; try /daily or smaller stakes.",
                "That takes {n} chips and your bankroll has {balance}; try /daily or smaller stakes.",
                n=amount,
                balance=balance,
            )
        )


class Bank:
    """Accumulates the ledger entries and statistics of one transaction. Balances are loaded on first use."""

    def __init__(
        self,
        load_balance: Callable[[int], int] = lambda player_id: STARTING_BANKROLL,
        load_escrow_elsewhere: Callable[[int], int] = lambda player_id: 0,
    ) -> None:
        self.load_escrow_elsewhere = load_escrow_elsewhere
        self.queried_player_ids: set[int] = set()
        self.ledger_entries: list[LedgerEntry] = []
        self.stats_deltas: list[StatsDelta] = []
        self._load_balance = load_balance
        self._opening_balances: dict[int, int] = {}
        self._balance_changes: dict[int, int] = {}

    def get_balance(self, player_id: int) -> int:
        self.queried_player_ids.add(player_id)
        if player_id not in self._opening_balances:
            self._opening_balances[player_id] = self._load_balance(player_id)
        return self._opening_balances[player_id] + self._balance_changes.get(player_id, 0)

    def require_balance(self, player_id: int, amount: int) -> None:
        if amount and amount > self.get_balance(player_id):
            raise InsufficientChipsError(amount, self.get_balance(player_id))

    def debit(self, player_id: int, amount: int, kind: str) -> None:
        """Subtract `amount` from a bankroll. Raises `InsufficientChipsError` if it exceeds the balance."""
        self.require_balance(player_id, amount)
        self.credit(player_id, -amount, kind)

    def credit(self, player_id: int, amount: int, kind: str) -> None:
        if amount:
            self.ledger_entries.append(LedgerEntry(player_id, amount, kind))
            self._balance_changes[player_id] = self._balance_changes.get(player_id, 0) + amount

    def record_stats(self, deltas: Iterable[StatsDelta]) -> None:
        self.stats_deltas += deltas


class PracticeBank(Bank):
    """A bank with unlimited balances that records nothing."""

    def get_balance(self, player_id: int) -> int:
        return MAX_AMOUNT

    def credit(self, player_id: int, amount: int, kind: str) -> None:
        pass

    def record_stats(self, deltas: Iterable[StatsDelta]) -> None:
        pass
