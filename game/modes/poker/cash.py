"""The cash game format: buy-ins, rebuys, cash-outs, missed blinds and changes of stakes."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from game import labels
from game.errors import Refusal
from game.modes.poker.variants import VARIANTS
from game.parsing import parse_amount, parse_blinds
from game.player import Player
from game.stored_names import StoredAs
from game.table.bank import MAX_AMOUNT, STARTING_BANKROLL, Bank
from game.table.blinds import MAX_SEATS, NEXT_HAND_SECONDS, BlindRotation
from game.table.game_format import (
    ActiveRound,
    ClosingLedger,
    GameFormat,
    LedgerRow,
    MissedBlind,
    PendingStakes,
    SeatStatus,
    SeatValues,
    Stakes,
    TableOptions,
    get_chips_behind,
)
from game.table.house_rules import BOMB_POT_NOTICE_SECONDS, HouseRules
from game.table.round import LegalMove, RoundOutcome, RoundSetup
from game.table.seats import Seats
from game.table.timing import Timing
from game.text import EMPTY_TEXT, Text, format_alternatives, format_list

REBUY, POST = "rebuy", "post"
RATHOLE_WINDOW_SECONDS = 3_600


@dataclass(slots=True)
class CashAccount:
    """One player's totals and blind status at a table. It persists after they leave."""

    name: str
    bought_in: int = 0
    cashed_out: int = 0
    owes_blind: bool = False  # the big blind passed while the player was away, out of chips or unseated
    will_post: Annotated[bool, StoredAs("posts")] = False  # posts the missed blind instead of waiting for it
    last_seat: int | None = None  # this and the next two fields describe the latest departure
    departure_stack: Annotated[int, StoredAs("left_with")] = 0
    left_at: float = 0.0  # in `Timing.elapsed_seconds`

    @property
    def net(self) -> int:
        return self.cashed_out - self.bought_in


@dataclass
class CashGame(GameFormat):
    small_blind: int = 5
    big_blind: int = 10
    buy_in: int = 1_000
    house_rules: Annotated[HouseRules, StoredAs("rules")] = field(default_factory=HouseRules)
    pending_stakes: Annotated[PendingStakes | None, StoredAs("new_stakes")] = None  # applied between hands
    stakes_change_count: Annotated[int, StoredAs("changes")] = 0  # changes that needed acceptance
    blinds: BlindRotation = field(default_factory=BlindRotation)
    accounts: dict[int, CashAccount] = field(default_factory=dict)

    moves = (REBUY, POST)
    next_deal_seconds = NEXT_HAND_SECONDS

    @classmethod
    def from_options(cls, options: TableOptions) -> Self:
        small_blind, big_blind = (
            (cls.small_blind, cls.big_blind) if options.blinds is None else parse_blinds(options.blinds)
        )
        buy_in = min(100 * big_blind, max(STARTING_BANKROLL, 10 * big_blind))
        if options.buy_in is not None:
            buy_in = parse_amount(options.buy_in, big_blind, MAX_AMOUNT, big_blind=big_blind, allow_all=False)
        ante = parse_amount(options.ante, 0, big_blind, big_blind=big_blind, allow_all=False) if options.ante else 0
        return cls(small_blind, big_blind, buy_in, HouseRules(ante, bool(options.straddle), bool(options.twice)))

    @property
    def seat_price(self) -> int:
        return self.buy_in

    def get_stakes_snapshot(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, buy_in=self.buy_in, ante=self.house_rules.ante)

    def get_seat_values(self, player: Player, active_round: ActiveRound) -> SeatValues:
        status = None if player.chips or player.is_leaving else SeatStatus.OUT_OF_CHIPS
        return SeatValues(chips=get_chips_behind(player, active_round), status=status)

    def get_closing_ledger(self) -> ClosingLedger:
        rows = tuple(
            LedgerRow(player_id, account.name, account.net, account.bought_in, account.cashed_out)
            for player_id, account in self.accounts.items()
        )
        return ClosingLedger(rows, has_buy_ins=True)

    def get_deal_delay(self, *, is_result_brief: bool) -> float | None:
        if self.house_rules.is_bomb_pot_called:
            return BOMB_POT_NOTICE_SECONDS
        return super().get_deal_delay(is_result_brief=is_result_brief)

    def explain_blocked_deal(self, seats: Seats, min_seats: int) -> Text:
        names = [player.name for player in seats.human_players if not player.chips]
        if not names or len(seats.seated_players) - len(names) >= min_seats:
            return EMPTY_TEXT
        name_list = format_list(names)
        return Text("Too few players have chips; {names} can press {rebuy}.", rebuy=labels.REBUY, names=name_list)

    def get_missed_blind(self, player_id: int) -> MissedBlind | None:
        account = self.accounts[player_id]
        return MissedBlind(self.big_blind, account.will_post) if account.owes_blind else None

    def get_house_rules(self) -> HouseRules:
        return self.house_rules

    def schedule_stakes(self, current_mode: str, blinds: str | None, variant: str | None) -> bool:
        if variant is not None and variant not in VARIANTS:
            raise Refusal("Choose the game {games}.", games=format_alternatives(VARIANTS))
        old = self.pending_stakes or PendingStakes(self.small_blind, self.big_blind, current_mode)
        new = PendingStakes(*(parse_blinds(blinds) if blinds else old[:2]), variant or old.mode)
        if new == old:
            raise Refusal("That changes nothing; give new blinds, or another game.")
        self.pending_stakes = new
        needs_acceptance = new.mode != old.mode or new.small_blind > old.small_blind or new.big_blind > old.big_blind
        if needs_acceptance:
            self.stakes_change_count += 1
        return needs_acceptance

    def get_pending_stakes(self) -> PendingStakes | None:
        return self.pending_stakes

    def get_stakes_version(self) -> int:
        return self.stakes_change_count

    def apply_pending_stakes(self) -> PendingStakes | None:
        """Also scale the buy-in with the big blind, and cap the ante at one big blind."""
        if stakes := self.pending_stakes:
            self.buy_in = min(MAX_AMOUNT, self.buy_in * stakes.big_blind // self.big_blind)
            self.small_blind, self.big_blind, self.pending_stakes = stakes.small_blind, stakes.big_blind, None
            self.house_rules.ante = min(self.house_rules.ante, self.big_blind)
        return stakes

    def seat_player(self, player: Player, seats: Seats, bank: Bank, timing: Timing) -> None:
        account = self.accounts.get(player.id, CashAccount(player.name))
        self._buy_chips(player, self._calculate_buy_in(player, account, bank, timing), "buy-in", bank)
        account.departure_stack, player.must_accept_stakes = 0, self.pending_stakes is not None
        free_seats = seats.get_free_seats(MAX_SEATS)
        if player in seats.players:
            return
        if account.last_seat in free_seats and not account.owes_blind:
            seats.add_player(player, account.last_seat)
        else:
            account.owes_blind = account.last_seat is not None  # changing seats must not avoid the blind
            seats.add_player(player, self.blinds.find_next_big_blind_seat(free_seats))

    def unseat_player(self, player: Player, bank: Bank, active_round: ActiveRound, timing: Timing) -> None:
        chips = get_chips_behind(player, active_round)
        bank.credit(player.id, chips, "cash-out")
        player.chips -= chips
        account = self.accounts[player.id]
        account.cashed_out += chips
        if self.blinds.big:  # a player who leaves mid-hand is unseated twice: immediately, and when the hand ends
            account.last_seat, account.left_at, account.will_post = player.seat, timing.elapsed_seconds, False
            account.departure_stack += chips

    def get_eligible_players(self, seats: Seats, bank: Bank) -> list[Player]:
        players = super().get_eligible_players(seats, bank)
        return [player for player in players if (player.chips or player.is_computer) and not player.must_accept_stakes]

    def create_setup(self, seats: Seats, bank: Bank, timing: Timing) -> RoundSetup:
        players = self.get_eligible_players(seats, bank)
        for player in players:
            if player.is_computer and not player.chips:
                self._buy_chips(player, self.buy_in, REBUY, bank)
        bomb_pot_players = [player for player in players if not self.accounts[player.id].owes_blind]
        if bomb_pot := self.house_rules.create_bomb_pot_setup(bomb_pot_players, self.blinds, self.big_blind):
            return bomb_pot
        if self.blinds.big is None:
            seats.spread_players(MAX_SEATS)
        waiting_ids = [player.id for player in self.get_players_awaiting_blind(seats)]
        assignment = self.blinds.assign_blinds(players, waiting_ids)
        dealt_ids = [player.id for player in assignment.players]
        owing_ids = [player_id for player_id in dealt_ids if self.accounts[player_id].owes_blind]
        seat_by_id = {player.id: player.seat for player in seats.players}
        for player_id, account in self.accounts.items():
            seat = seat_by_id.get(player_id, account.last_seat)
            if player_id in dealt_ids:
                account.owes_blind = account.will_post = False
            elif seat is not None and self.blinds.passes_seat(seat, assignment):
                account.owes_blind = True
        posting_ids = [] if assignment.is_reset else owing_ids
        setup = self.blinds.apply_assignment(assignment, self.small_blind, self.big_blind, posting_ids)
        big_blind_index = dealt_ids.index(assignment.big.player_id or 0)
        return self.house_rules.apply_to_setup(setup, assignment.players, big_blind_index)

    def get_players_awaiting_blind(self, seats: Seats) -> list[Player]:
        return [
            player
            for player in seats.human_players
            if player.chips and not (player.is_away or player.must_accept_stakes)
            if self.accounts[player.id].owes_blind and not self.accounts[player.id].will_post
        ]

    def settle_round(self, outcome: RoundOutcome | None, seats: Seats, bank: Bank) -> None:
        bank.record_stats(
            replace(delta, category="cash", milli_blinds=round(1_000 * delta.net / self.big_blind))
            for delta in (outcome.stats_deltas if outcome else ())
        )

    def get_legal_move(self, player: Player, move: str, active_round: ActiveRound) -> LegalMove:
        if move == POST:
            if not self.accounts[player.id].owes_blind:
                raise Refusal("You owe no blind; that button is for players who missed one.")
            return LegalMove(POST, self.big_blind, self.big_blind)
        if player.must_accept_stakes:  # the buy-in changes with the stakes
            raise Refusal("The stakes have changed; accept them before you rebuy.")
        if active_round and active_round.is_in_round(player.id):
            raise Refusal("You are in this hand; rebuy when it is over or you have folded.")
        stack = get_chips_behind(player, active_round)
        if stack >= self.buy_in:
            raise Refusal(
                "You have {stack}; you can rebuy once you are below the buy-in of {buy_in}.",
                stack=stack,
                buy_in=self.buy_in,
            )
        return LegalMove(REBUY, 1, self.buy_in - stack)

    def apply_move(self, player: Player, move: str, amount: int, bank: Bank, active_round: ActiveRound) -> None:
        """Post a missed blind, or rebuy. An `amount` of 0 rebuys the maximum that the bankroll covers."""
        max_amount = self.get_legal_move(player, move, active_round).high
        if move == POST:
            self.accounts[player.id].will_post = True
            return
        if not 0 <= amount <= max_amount:
            raise Refusal("A rebuy tops you up to at most {buy_in}; enter 1 to {n}.", buy_in=self.buy_in, n=max_amount)
        self._buy_chips(player, amount or min(max_amount, bank.get_balance(player.id)) or max_amount, REBUY, bank)

    def _calculate_buy_in(self, player: Player, account: CashAccount, bank: Bank, timing: Timing) -> int:
        """Return the price of a seat. A player who left recently must bring back their stack, to prevent ratholing."""
        if not account.departure_stack or timing.elapsed_seconds - account.left_at >= RATHOLE_WINDOW_SECONDS:
            return self.buy_in
        balance = bank.get_balance(player.id)
        required = min(account.departure_stack, balance + bank.load_escrow_elsewhere(player.id))
        if required > balance:
            raise Refusal(
                "You left less than an hour ago, so you must buy in for {owed}, but your bankroll has "
                "{balance}; leave another table first, or wait.",
                owed=required,
                balance=balance,
            )
        return max(required, min(self.buy_in, balance)) or self.buy_in

    def _buy_chips(self, player: Player, amount: int, kind: str, bank: Bank) -> None:
        bank.debit(player.id, amount, kind)
        player.chips += amount
        self.accounts.setdefault(player.id, CashAccount(player.name)).bought_in += amount
