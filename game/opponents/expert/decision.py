"""What the expert's decisions share: the betting history, the ICM risk factor, and the choice to call or fold."""

from abc import ABC, abstractmethod
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.opponents.spot import CALL, FOLD, Move, Spot
from game.tournament.icm import icm
from game.views.hint import DecisionReason
from game.views.models import BettingView

MAX_ICM_PLAYERS = 10  # the largest field that `icm` solves in a few milliseconds

type Choice = tuple[Move, DecisionReason]


class DecisionPoint(NamedTuple):
    """The public state of the betting when `seat` is to act."""

    seat: int
    board_size: int
    pot: int  # the part that this player can win
    current_bet: int
    to_call: int
    bet: int  # already made on this street
    effective_stack: int  # the most that can still be lost to one opponent
    opponents: tuple[int, ...]
    opponents_to_act: tuple[int, ...]  # opponents with chips who have not acted on this street
    raise_count: int  # on this street, including the opening bet
    aggressor: int | None  # the seat that bet or raised last, on any street

    @property
    def is_in_position(self) -> bool:
        return self.seat > self.opponents[-1]

    @property
    def max_bet_size(self) -> float:
        return self.get_bet_size(self.bet + self.effective_stack)

    def get_bet_size(self, raised_to: float) -> float:
        """Return `raised_to`, capped at the effective stack, as a fraction of the pot after calling."""
        raise_amount = min(raised_to, self.bet + self.effective_stack) - self.current_bet
        return max(0.01, raise_amount / (self.pot + self.to_call))


class ObservedAction(NamedTuple):
    """A check, call, bet or raise, with the state in which it was made."""

    point: DecisionPoint
    raised_to: int  # 0 for a check or a call


def replay_betting(betting: BettingView) -> tuple[list[ObservedAction], DecisionPoint]:
    """Return every check, call, bet and raise so far, and the current decision point."""
    antes = [min(seat.ante, seat.starting_stack) for seat in betting.seats]
    stacks = [seat.starting_stack - ante for seat, ante in zip(betting.seats, antes, strict=True)]
    bets = [min(seat.blind, stack) for seat, stack in zip(betting.seats, stacks, strict=True)]
    stacks = [stack - bet for stack, bet in zip(stacks, bets, strict=True)]
    collected, current_bet = sum(antes), max(seat.blind for seat in betting.seats)
    active_seats, acted_seats = list(range(len(stacks))), set[int]()
    board_size, raise_count, aggressor, actions = 0, 0, None, []

    def build_point(seat: int) -> DecisionPoint:
        opponents, max_bet = tuple([other for other in active_seats if other != seat]), bets[seat] + stacks[seat]
        return DecisionPoint(
            seat,
            board_size,
            pot=collected + sum([min(bet, max_bet) for bet in bets]),
            current_bet=current_bet,
            to_call=min(current_bet, max_bet) - bets[seat],
            bet=bets[seat],
            effective_stack=min(max_bet, max([bets[other] + stacks[other] for other in opponents])) - bets[seat],
            opponents=opponents,
            opponents_to_act=tuple([other for other in opponents if stacks[other] and other not in acted_seats]),
            raise_count=raise_count,
            aggressor=aggressor,
        )

    for kind, seat, amount, _ in betting.events:
        if kind == "board":
            collected, bets, acted_seats = collected + sum(bets), [0] * len(bets), set()
            board_size, current_bet, raise_count = amount, 0, 0
        elif kind in ("fold", "leave"):
            active_seats.remove(seat)
        else:
            raised_to = amount if kind in ("bet", "raise") else 0
            actions.append(ObservedAction(build_point(seat), raised_to))
            paid = amount - bets[seat] if raised_to else amount
            stacks[seat] -= paid
            bets[seat] += paid
            acted_seats.add(seat)
            if raised_to:
                current_bet, raise_count, aggressor = raised_to, raise_count + 1, seat
    return actions, build_point(betting.actor_index)


def calculate_risk_factor(spot: Spot, opponent: int, risked: int, gained: int) -> float:
    """Return the ICM cost of a lost chip divided by the ICM value of a won chip; 1 in a cash game.

    Losing `risked` chips to `opponent` and winning `gained` chips are both compared with conceding the pot.
    """
    seats, actor = spot.betting.seats, spot.betting.actor_index
    other_stacks = [seat.stack for index, seat in enumerate(seats) if index not in (actor, opponent)]
    other_stacks = sorted(stack for stack in (*other_stacks, *spot.tournament.other_stacks) if stack)
    prizes: list[float] = list(spot.tournament.prizes[: len(other_stacks) + 2])
    if len(prizes) < 2 or not other_stacks or risked <= 0:
        return 1.0
    if len(other_stacks) + 2 > MAX_ICM_PLAYERS:
        other_stacks, prizes = _downsample_field(other_stacks, prizes)
    actor_stack, opponent_stack = seats[actor].stack, seats[opponent].stack + spot.betting.pot

    def get_payout(change: int) -> float:
        return icm([max(0, actor_stack + change), max(0, opponent_stack - change), *other_stacks], prizes)[0]

    loss, gain = get_payout(0) - get_payout(-risked), get_payout(gained) - get_payout(0)
    return max(1.0, (loss / risked) / (gain / gained)) if gain > 0 else 1.0


def _downsample_field(other_stacks: list[int], prizes: list[float]) -> tuple[list[int], list[float]]:
    """Scale a field down to `MAX_ICM_PLAYERS`, keeping its stack distribution and the fraction that is paid."""
    sample_size, field_size = MAX_ICM_PLAYERS - 2, len(other_stacks) + 2
    scaled_prizes = [0.0] * MAX_ICM_PLAYERS
    for part in range(len(prizes) * MAX_ICM_PLAYERS):
        scaled_prizes[part // field_size] += prizes[part // MAX_ICM_PLAYERS]
    indexes = [(2 * index + 1) * len(other_stacks) // (2 * sample_size) for index in range(sample_size)]
    return [other_stacks[index] for index in indexes], scaled_prizes


class Decision(ABC):
    """One decision of the expert. Subclasses implement a variant or a street."""

    def __init__(self, spot: Spot, rng: Random) -> None:
        self.spot, self.rng = spot, rng
        self.actions, self.point = replay_betting(spot.betting)

    @abstractmethod
    def choose_move(self) -> Choice: ...

    @abstractmethod
    def estimate_equity(self) -> float:
        """Estimate the showdown equity against the ranges that the betting implies."""

    @cached_property
    def equity(self) -> float:
        return self.estimate_equity()

    @cached_property
    def required_equity(self) -> float:
        """The equity at which a call breaks even, adjusted for ICM."""
        spot = self.spot
        cost = spot.to_call * calculate_risk_factor(spot, self.main_opponent, spot.to_call, spot.pot)
        return cost / (cost + spot.pot)

    @cached_property
    def all_in_risk(self) -> float:
        """The risk factor of an all-in against `main_opponent`."""
        spot, opponent = self.spot, self.spot.betting.seats[self.main_opponent]
        risked = min(spot.effective_stack, opponent.stack + opponent.bet - self.point.bet)
        return calculate_risk_factor(spot, self.main_opponent, risked, spot.pot + max(0, risked - spot.to_call))

    @property
    def main_opponent(self) -> int:
        """The seat of the raiser, or else of the largest stack."""
        point, seats = self.point, self.spot.betting.seats
        return max(point.opponents, key=lambda seat: (point.raise_count and seats[seat].bet, seats[seat].stack))

    @property
    def is_final_call(self) -> bool:
        return self.spot.to_call >= self.spot.effective_stack or len(self.spot.board) == 5

    def raise_if_legal(self, move: Move, reason: DecisionReason) -> Choice:
        """Return `move` and `reason`, or call or fold by pot odds if `move` fell back to a call."""
        return self.call_or_fold(1.0) if move == CALL else (move, reason)

    def call_or_fold(self, realization: float, margin: float = 0.0) -> Choice:
        """Call if `equity * realization - margin` reaches `required_equity`, and otherwise fold.

        `realization` is the fraction of its equity that the hand will collect, given the betting still to come.
        """
        realized_equity = self.equity * realization - margin
        if realized_equity >= self.required_equity:
            if self.equity >= self.required_equity:
                return CALL, DecisionReason.GOOD_POT_ODDS
            return CALL, DecisionReason.IMPLIED_ODDS if realization > 1 else DecisionReason.DEFEND
        if self.equity < self.required_equity:
            is_profitable_in_chips = realized_equity >= self.spot.pot_odds and self.equity > self.spot.pot_odds
            return FOLD, DecisionReason.ICM_PRESSURE if is_profitable_in_chips else DecisionReason.BAD_POT_ODDS
        return FOLD, DecisionReason.MARGINAL_FOLD if self.is_final_call else DecisionReason.LOW_EQUITY_REALIZATION
