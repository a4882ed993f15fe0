"""Betting rules and pot division. Seats are indexed from the left of the button, so the button is last."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.errors import Refusal
from game.text import Text


class Betting:
    """The betting state of one hand: stacks, bets, and whose turn it is."""

    def __init__(
        self,
        stacks: Sequence[int],
        blinds: Sequence[int],
        antes: Sequence[int],
        min_bet: int,
        posts: Sequence[int],
        max_raises: int | None,
        *,
        is_pot_limit: bool,
    ) -> None:
        self.seat_count = seat_count = len(stacks)
        self.min_bet = min_bet
        self.max_raises = max_raises
        self._is_pot_limit = is_pot_limit
        self._raise_count = 0  # on this street
        self.stacks = list(stacks)
        self.bets = [0] * seat_count  # on this street
        self.contributions = [0] * seat_count  # in this hand, including `bets`; determines pot eligibility
        self.folded = [False] * seat_count
        self.active_count = seat_count
        self.seats_with_chips = {seat for seat in range(seat_count) if stacks[seat]}  # neither folded nor all-in
        self.is_checked_down = False
        self.dead_money = 0  # in the main pot, but in no seat's contribution
        self.uncalled_bets = [0] * seat_count

        for seat, ante in enumerate(antes):
            if ante:
                self._commit_chips(seat, min(ante, self.stacks[seat]))
        self.bets = [0] * seat_count  # antes do not count towards the current bet
        if not all(antes):  # an ante paid for the whole table is dead money
            self.dead_money, self.contributions = sum(self.contributions), [0] * seat_count
        forced_bets = list(map(max, blinds, posts)) if any(posts) else blinds
        for seat, blind in enumerate(forced_bets):
            if blind:
                self._commit_chips(seat, min(blind, self.stacks[seat]))

        self._blind_shortfall = sum(forced_bets) - sum(self.bets)  # the pot limit counts short blinds as full
        self.current_bet = max(forced_bets)  # the full big blind, even if its owner is short
        self.min_raise = max(min_bet, self.current_bet)
        self._bet_at_last_action: list[int | None] = [None] * seat_count
        self.actor_seat: int | None = None
        _, big_blind_seat = max(zip(blinds, range(seat_count), strict=True))
        # Heads-up the button acts first, unless it straddles.
        is_button_first = seat_count == 2 and self.current_bet and blinds[1] <= max(blinds[0], min_bet)
        self._advance_turn(1 if is_button_first else big_blind_seat + 1)

    @property
    def pot(self) -> int:
        return self.dead_money + sum(self.contributions)

    def get_call_amount(self, seat: int) -> int:
        owed, stack = self.current_bet - self.bets[seat], self.stacks[seat]
        return owed if owed < stack else stack  # hot path: `min` takes twice as long

    def get_raise_range(self, seat: int) -> tuple[int, int] | None:
        """Return the minimum and maximum that `seat` may bet or raise to, or None if it may not raise."""
        return None if self._explain_illegal_raise(seat) else self._get_raise_limits(seat)

    def fold(self, seat: int) -> None:
        """Fold `seat`, which may be out of turn if the player is leaving."""
        self.folded[seat] = True
        self.active_count -= 1
        self.seats_with_chips.discard(seat)
        if self.actor_seat is not None:
            self._advance_turn(self.actor_seat)

    def call(self, seat: int) -> None:
        if amount := self.get_call_amount(seat):
            self._commit_chips(seat, amount)
        self._bet_at_last_action[seat] = self.current_bet
        self._advance_turn(seat + 1)

    def raise_to(self, seat: int, amount: int) -> None:
        """Bet or raise to a total of `amount` on this street. Raises `Refusal` if that is illegal."""
        if reason := self._explain_illegal_raise(seat):
            raise Refusal("{why}; call or fold.", why=reason)
        low, high = self._get_raise_limits(seat)
        if amount != high and self._is_capped:
            raise Refusal(
                "Betting is capped at {cap} raises a street; call, fold or raise the maximum, to {n}.",
                cap=self.max_raises or 0,
                n=high,
            )
        if not low <= amount <= high:
            verb = Text("raise to") if self.current_bet else Text("bet")
            range_text = Text("anything from {low} to {high}", low=low, high=high)
            allowed = Text("only {n}, all-in", n=low) if low == high else range_text
            raise Refusal("You cannot {verb} {n}; you may {verb} {allowed}.", verb=verb, n=amount, allowed=allowed)
        self._commit_chips(seat, amount - self.bets[seat])
        self._raise_count += self.current_bet > 0  # the opening bet is not a raise
        self.min_raise = max(self.min_raise, amount - self.current_bet)
        self.current_bet = self._bet_at_last_action[seat] = amount
        self._advance_turn(seat + 1)

    def check_down(self) -> None:
        """End all betting, as if every player were all-in for their contribution."""
        self.is_checked_down = True
        self.end_street()

    def start_street(self) -> None:
        self.min_raise = self.min_bet
        self._raise_count = self._blind_shortfall = 0
        self._bet_at_last_action = [None] * self.seat_count
        self._advance_turn(0)

    @property
    def _is_capped(self) -> bool:
        return self.max_raises is not None and self._raise_count >= self.max_raises

    def _commit_chips(self, seat: int, chips: int) -> None:
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.contributions[seat] += chips
        if not self.stacks[seat]:
            self.seats_with_chips.discard(seat)

    def _get_raise_limits(self, seat: int) -> tuple[int, int]:
        low, high = self.current_bet + self.min_raise, self.bets[seat] + self.stacks[seat]
        if self._is_pot_limit:  # a call, plus the pot after that call
            high = min(high, max(low, 2 * self.current_bet - self.bets[seat] + self.pot + self._blind_shortfall))
        return (high, high) if high < low or self._is_capped else (low, high)

    def _explain_illegal_raise(self, seat: int) -> Text | None:
        current_bet, last_bet = self.current_bet, self._bet_at_last_action[seat]
        if self.bets[seat] + self.stacks[seat] <= current_bet:
            return Text("You do not have enough chips to raise")
        if last_bet is not None and current_bet - last_bet < self.min_raise:
            return Text("An all-in short of a full raise does not reopen the betting")
        for other in self.seats_with_chips:
            if other != seat and self.bets[other] + self.stacks[other] > current_bet:
                return None
        return Text("Nobody has chips left to call a raise")

    def _advance_turn(self, start_seat: int) -> None:
        """Give the turn to the first player from `start_seat` on who has a decision, or end the street."""
        seat_count, seats_with_chips = self.seat_count, self.seats_with_chips
        for offset in range(seat_count):
            seat = (start_seat + offset) % seat_count
            if seat not in seats_with_chips or (
                self._bet_at_last_action[seat] is not None and self.bets[seat] == self.current_bet
            ):
                continue
            # If every opponent is all-in, only an unmatched bet needs a decision.
            if len(seats_with_chips) > 1 or self._is_facing_bet(seat):
                self.actor_seat = seat
                return
        self.end_street()

    def _is_facing_bet(self, seat: int) -> bool:
        return self.active_count > 1 and any(
            bet > self.bets[seat] and not has_folded for bet, has_folded in zip(self.bets, self.folded, strict=True)
        )

    def end_street(self) -> None:
        self.actor_seat = None
        self._return_uncalled_bet()
        self.bets = [0] * self.seat_count
        self.current_bet = 0

    def _return_uncalled_bet(self) -> None:
        *_, second_highest, highest = sorted(self.contributions)
        seat = self.contributions.index(highest)
        if highest > second_highest and not self.folded[seat]:
            self.contributions[seat] = second_highest
            self.stacks[seat] += highest - second_highest
            self.uncalled_bets[seat] += highest - second_highest
            self.seats_with_chips.add(seat)


class Pot(NamedTuple):
    amount: int
    eligible_seats: tuple[int, ...]


def build_pots(contributions: Sequence[int], folded: Sequence[bool], dead_money: int) -> list[Pot]:
    """Return the main pot and side pots: one for each distinct contribution of the seats that have not folded."""
    active_seats = [seat for seat, has_folded in enumerate(folded) if not has_folded]
    thresholds = sorted({contributions[seat] for seat in active_seats})
    pots, allocated = [], 0
    for threshold in thresholds:
        # The last pot also takes any excess that a departed player had bet.
        cap = max(contributions) if threshold == thresholds[-1] else threshold
        total = dead_money + sum([chips if chips < cap else cap for chips in contributions])
        if total > allocated:
            eligible_seats = tuple([seat for seat in active_seats if contributions[seat] >= threshold])
            pots.append(Pot(total - allocated, eligible_seats))
        allocated = total
    return pots


def split_pot(amount: int, eligible_seats: Sequence[int], strengths: Mapping[int, int]) -> dict[int, int]:
    """Divide `amount` among the strongest `eligible_seats`. Odd chips go one each, from the left of the button."""
    if len(eligible_seats) == 1:
        return {eligible_seats[0]: amount}
    best_strength = max([strengths[seat] for seat in eligible_seats])
    winners = [seat for seat in eligible_seats if strengths[seat] == best_strength]
    share, odd_chips = divmod(amount, len(winners))
    return {seat: share + (index < odd_chips) for index, seat in enumerate(winners)}
