"""The blackjack game format."""

from dataclasses import dataclass, field
from typing import Annotated

from game import labels
from game.errors import Refusal
from game.player import Player
from game.stored_names import StoredAs
from game.table.bank import Bank
from game.table.game_format import ActiveRound, ClosingLedger, GameFormat, LedgerRow, SeatValues, Stakes
from game.table.round import DEALER_ID, LegalMove, Participant, RoundOutcome, RoundSetup
from game.table.seats import Seats
from game.table.timing import Timing
from game.text import Text

BET = "bet"
DEFAULT_BET, MIN_BET, MAX_BET = 10, 2, 1_000


@dataclass(slots=True)
class BlackjackAccount:
    name: str
    bet: int = DEFAULT_BET
    net: int = 0


@dataclass
class BlackjackFormat(GameFormat):
    """Keeps each player's standing bet, and settles every round between the bankrolls and the dealer."""

    accounts: Annotated[dict[int, BlackjackAccount], StoredAs("tallies")] = field(default_factory=dict)

    moves = (BET,)

    def get_stakes_snapshot(self) -> Stakes:
        return Stakes(min_bet=MIN_BET, max_bet=MAX_BET)

    def get_seat_values(self, player: Player, active_round: ActiveRound) -> SeatValues:
        return SeatValues(bet=self.accounts[player.id].bet)

    def get_closing_ledger(self) -> ClosingLedger:
        rows = tuple(LedgerRow(player_id, account.name, account.net) for player_id, account in self.accounts.items())
        return ClosingLedger(rows, has_buy_ins=False)

    def explain_blocked_deal(self, seats: Seats, min_seats: int) -> Text:
        return Text(
            "Nobody has enough chips for their bet; lower yours with {change_bet}, or use /daily.",
            change_bet=labels.CHANGE_BET,
        )

    def seat_player(self, player: Player, seats: Seats, bank: Bank, timing: Timing) -> None:
        self.accounts.setdefault(player.id, BlackjackAccount(player.name))
        seats.add_player(player)

    def get_eligible_players(self, seats: Seats, bank: Bank) -> list[Player]:
        players = super().get_eligible_players(seats, bank)
        return [player for player in players if bank.get_balance(player.id) >= self.accounts[player.id].bet]

    def create_setup(self, seats: Seats, bank: Bank, timing: Timing) -> RoundSetup:
        players = self.get_eligible_players(seats, bank)
        for player in players:
            player.chips = self.accounts[player.id].bet
            bank.debit(player.id, player.chips, "bet")
        return RoundSetup(tuple(Participant(player.id, player.name, player.chips) for player in players))

    def settle_round(self, outcome: RoundOutcome | None, seats: Seats, bank: Bank) -> None:
        deltas = outcome.stats_deltas if outcome else []
        for delta in deltas:
            self.accounts[delta.player_id].net += delta.net
        bank.credit(DEALER_ID, -sum(delta.net for delta in deltas), "dealer")
        bank.record_stats(deltas)
        for player in seats.players:
            bank.credit(player.id, player.chips, "payout" if outcome else "refund")
            player.chips = 0

    def get_legal_move(self, player: Player, move: str, active_round: ActiveRound) -> LegalMove:
        if active_round and active_round.is_in_round(player.id):
            raise Refusal("Your bet is in play; change it when this round is over.")
        return LegalMove(BET, MIN_BET, MAX_BET)

    def apply_move(self, player: Player, move: str, amount: int, bank: Bank, active_round: ActiveRound) -> None:
        _, low, high, _ = self.get_legal_move(player, move, active_round)
        if amount % 2 or not low <= amount <= high:
            raise Refusal(
                "Blackjack pays 3:2 and there are no half chips, so bets are even; enter an even {low} to {high}.",
                low=low,
                high=high,
            )
        bank.require_balance(player.id, amount)
        self.accounts[player.id].bet = amount
