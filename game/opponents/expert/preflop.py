"""The expert's hold'em decisions before the flop."""

from functools import cached_property

from game.card import ACE
from game.opponents.combos import get_hand_class, unpack_hand_class
from game.opponents.expert.decision import Choice, Decision
from game.opponents.expert.preflop_ranges import (
    ANY_HAND,
    Range,
    calculate_equity_against,
    count_limpers,
    estimate_preflop_ranges,
    get_opening_width,
    get_push_fold_ranges,
    get_push_range,
    get_range_width,
    get_stack_depth,
    narrow_range,
    rank_hand_classes,
)
from game.opponents.spot import CALL, FOLD
from game.views.hint import DecisionReason

SHORT_STACK_BIG_BLINDS = 12.5  # at or below this depth the only moves are all-in and fold
PREMIUM_HAND_PROBABILITY = 0.04  # that a player still to act holds a hand that beats a re-raise


class PreflopDecision(Decision):
    """Opens by position, pushes or folds when short-stacked, and responds to a raise by the raiser's range."""

    @cached_property
    def hand_class(self) -> int:
        return get_hand_class(self.spot.hole_cards)

    @cached_property
    def ranges(self) -> list[Range]:
        return estimate_preflop_ranges(self.actions, len(self.spot.betting.seats))

    def estimate_equity(self) -> float:
        """Estimate the equity against the opponents who have entered the pot, or else against one random hand."""
        entered_ranges = [self.ranges[seat] for seat in self.point.opponents if seat not in self.point.opponents_to_act]
        equities = [calculate_equity_against(self.hand_class, opponent) for opponent in entered_ranges or [ANY_HAND]]
        return 1 / (1 + sum(1 / equity - 1 for equity in equities))

    def choose_move(self) -> Choice:
        if self.point.raise_count or (self.spot.to_call and self.spot.to_call >= self.spot.effective_stack):
            return self._respond_to_raise()
        is_short_stacked = get_stack_depth(self.point) <= SHORT_STACK_BIG_BLINDS
        return self._push_or_fold() if is_short_stacked else self._choose_opening_move()

    def _choose_opening_move(self) -> Choice:
        spot, point, top_fraction = self.spot, self.point, rank_hand_classes()[self.hand_class]
        if top_fraction <= get_opening_width(point) / self.all_in_risk**0.5:
            blinds = 2.5 if get_stack_depth(point) > 30 else 2.1
            blinds += count_limpers(point) + 0.5 * (len(point.opponents_to_act) <= 1 and not point.is_in_position)
            return self.raise_if_legal(spot.raise_to(blinds * spot.current_bet), DecisionReason.OPEN_RAISE)
        if not spot.to_call:
            return CALL, DecisionReason.FREE_FLOP
        high, low, is_suited = unpack_hand_class(self.hand_class)
        can_overlimp = count_limpers(point) and (is_suited or high == low) and top_fraction < 0.3
        if can_overlimp or (spot.pot_odds < 0.2 and top_fraction < 0.55):
            return CALL, DecisionReason.CHEAP_FLOP
        return FOLD, DecisionReason.TOO_WEAK_TO_PLAY

    def _push_or_fold(self) -> Choice:
        spot, point = self.spot, self.point
        if not get_push_range(point)[self.hand_class]:
            return spot.check_or_fold(), DecisionReason.TOO_WEAK_TO_PUSH
        if self.all_in_risk > 1.05:
            # The solved ranges maximize chips. Under ICM, opponents call less and a loss costs more.
            calling_range = narrow_range(get_push_fold_ranges(len(point.opponents), get_stack_depth(point))[1], 0.7)
            call_chance = 1 - (1 - get_range_width(calling_range)) ** len(point.opponents)
            if self._calculate_all_in_ev(calling_range, call_chance) < 0:
                return spot.check_or_fold(), DecisionReason.ICM_PRESSURE
        return self.raise_if_legal(spot.go_all_in(), DecisionReason.PUSH)

    def _respond_to_raise(self) -> Choice:
        spot, point = self.spot, self.point
        passive_choice = self.call_or_fold(self._estimate_realization(), 0.012 * len(point.opponents_to_act))
        if spot.raise_range is None:
            return passive_choice
        raiser_range = self.ranges[self.main_opponent]
        size = 0.65 if point.raise_count > 1 else 1.0 if point.is_in_position else 1.35
        if spot.current_bet + size * (spot.pot + spot.to_call) > 0.3 * (point.bet + point.effective_stack):
            should_reshove = self._is_reshove_profitable(raiser_range)
            return (spot.go_all_in(), DecisionReason.RESHOVE) if should_reshove else passive_choice
        threshold = 0.51 + 0.03 * (point.raise_count - 1) + 0.004 * len(point.opponents) + 0.1 * (self.all_in_risk - 1)
        if calculate_equity_against(self.hand_class, narrow_range(raiser_range, 0.5)) >= min(threshold, 0.7):
            return spot.bet_pot_fraction(size), DecisionReason.VALUE_BET
        high, low, is_suited = unpack_hand_class(self.hand_class)
        is_playable = is_suited and (high == ACE or high - low <= 2) and self.equity > self.required_equity - 0.03
        can_semi_bluff = is_playable and count_limpers(point) == 1
        if can_semi_bluff and self.rng.random() < 0.3 / point.raise_count / self.all_in_risk**2:
            return spot.bet_pot_fraction(size), DecisionReason.SEMI_BLUFF
        return passive_choice

    def _is_reshove_profitable(self, raiser_range: Range) -> bool:
        spot, opponent = self.spot, self.spot.betting.seats[self.main_opponent]
        pot, extra_chips = spot.pot + spot.to_call, min(opponent.stack, spot.effective_stack - spot.to_call)
        # Assume twice the minimum defense frequency, and that the top 4% of all hands always call.
        call_chance = min(1.0, max(2 * pot / (pot + extra_chips), 0.04 / get_range_width(raiser_range)))
        all_in_ev = self._calculate_all_in_ev(narrow_range(raiser_range, call_chance), call_chance, extra_chips)
        all_in_ev -= (len(self.point.opponents) - 1) * PREMIUM_HAND_PROBABILITY * spot.effective_stack / 3
        return all_in_ev > max(0.0, (self.equity * self._estimate_realization() - self.required_equity) * pot)

    def _calculate_all_in_ev(self, calling_range: Range, call_chance: float, extra_chips: int | None = None) -> float:
        """Return an all-in's expected chips relative to folding. A caller adds `extra_chips` to the current bet."""
        spot, equity = self.spot, calculate_equity_against(self.hand_class, calling_range)
        extra_chips = spot.effective_stack - spot.to_call if extra_chips is None else extra_chips
        showdown_ev = equity * (spot.pot + extra_chips) - (1 - equity) * (spot.to_call + extra_chips) * self.all_in_risk
        return (1 - call_chance) * spot.pot + call_chance * showdown_ev

    def _estimate_realization(self) -> float:
        """Estimate equity realization. Position, suits and connectedness raise it; it tends to 1 for short stacks."""
        spot, (high, low, is_suited) = self.spot, unpack_hand_class(self.hand_class)
        realization = 0.9 if self.point.is_in_position or self.point.seat > self.main_opponent else 0.76
        realization += 0.1 * is_suited + {0: 0.12, 1: 0.06, 2: 0.04, 3: 0.02}.get(high - low, 0) + 0.04 * (low >= 10)
        chips_behind = min(spot.effective_stack - spot.to_call, spot.betting.seats[self.main_opponent].stack)
        return 1 + (realization - 1) * min(1.0, max(0, chips_behind) / (spot.pot + spot.to_call) / 2)
