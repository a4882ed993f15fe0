"""The expert's Omaha decisions."""

from itertools import accumulate

from game.opponents import omaha
from game.opponents.expert.decision import Choice, Decision
from game.opponents.expert.preflop_ranges import get_opening_width
from game.opponents.spot import CALL, FOLD
from game.ranking.best_hand import evaluate_omaha_hand
from game.views.hint import DecisionReason

SAMPLE_COUNT = 120
DECAY_PER_STREET = 0.55  # the weight that an action keeps after each further board card


class OmahaDecision(Decision):
    """Omaha has too many combos to enumerate, so a range is a sample, skewed to strong hands by each bet."""

    def choose_move(self) -> Choice:
        return self._choose_postflop_move() if self.spot.board else self._choose_preflop_move()

    def estimate_equity(self) -> float:
        spot, point = self.spot, self.point
        hands = omaha.sample_hands(spot, SAMPLE_COUNT, self.rng)
        hands.sort(key=(lambda hand: evaluate_omaha_hand(hand, spot.board)) if spot.board else omaha.score_hand)
        entered_seats = [seat for seat in point.opponents if spot.board or seat not in point.opponents_to_act]
        opponent_hands = [self._sample_range(hands, seat) for seat in entered_seats or point.opponents[:1]]
        return omaha.estimate_equity(spot, opponent_hands, self.rng)

    def _sample_range(self, sorted_hands: list[omaha.OmahaHand], seat: int) -> list[omaha.OmahaHand]:
        """Resample `sorted_hands` (weakest first), weighted by the strength that the actions of `seat` imply."""
        skew = 0.0
        for point, raised_to in self.actions:
            if point.seat != seat or (self.spot.board and not point.board_size):
                continue
            if raised_to:
                signal = (1 + 2 * min(1.0, point.get_bet_size(raised_to))) * (1.8 if point.raise_count else 1)
            else:
                signal = 3 * point.to_call / point.pot if point.to_call else -0.3
            skew += signal * DECAY_PER_STREET ** (len(self.spot.board) - point.board_size)
        skew = min(max(skew, -0.3), 30)
        base_weight = 0.13 / (1 + skew)  # about a tenth of the range, for draws and bluffs
        weights = accumulate(base_weight + ((index + 0.5) / SAMPLE_COUNT) ** skew for index in range(SAMPLE_COUNT))
        return self.rng.choices(sorted_hands, cum_weights=list(weights), k=SAMPLE_COUNT)

    def _choose_preflop_move(self) -> Choice:
        spot, point, top_fraction = self.spot, self.point, omaha.get_top_fraction(self.spot.hole_cards)
        if not point.raise_count:
            if top_fraction <= get_opening_width(point) / self.all_in_risk**0.5:
                return self.raise_if_legal(spot.bet_pot_fraction(1), DecisionReason.OPEN_RAISE)
            if not spot.to_call:
                return CALL, DecisionReason.FREE_FLOP
            if spot.pot_odds < 0.2 and top_fraction < 0.6:
                return CALL, DecisionReason.CHEAP_FLOP
            return FOLD, DecisionReason.TOO_WEAK_TO_PLAY
        is_heads_up = len(spot.betting.seats) == 2
        if top_fraction <= (0.14 if is_heads_up else 0.06) / point.raise_count**2:
            return self.raise_if_legal(spot.bet_pot_fraction(1), DecisionReason.VALUE_BET)
        if 3 * spot.to_call >= spot.effective_stack:
            return self.call_or_fold(1.0)
        # Preflop equities are so close that the hand's score is more reliable than a sampled equity.
        calling_width = 0.7 if is_heads_up else 0.45 if self.required_equity < 0.35 else 0.18
        if top_fraction <= calling_width / max(1, point.raise_count - 1) / self.all_in_risk:
            return CALL, DecisionReason.CHEAP_FLOP
        return FOLD, DecisionReason.TOO_WEAK_TO_PLAY

    def _choose_postflop_move(self) -> Choice:
        spot, point, average_equity = self.spot, self.point, 1 / (self.spot.opponent_count + 1)
        edge = (self.equity - average_equity) / (1 - average_equity)  # 0 for an average hand, 1 for the nuts
        if spot.to_call:
            if edge > (0.65 if point.board_size == 5 else 0.4 if point.max_bet_size > 1 else 0.1):
                return self.raise_if_legal(spot.bet_pot_fraction(1), DecisionReason.VALUE_BET)
            realization = 1.0 if self.is_final_call else 0.86 + 0.07 * point.is_in_position
            return self.call_or_fold(realization, 0.015 * len(point.opponents_to_act))
        if edge > (0.4 if point.board_size == 5 else 0.22):
            if point.aggressor in point.opponents_to_act and self.rng.random() < 0.4:
                return CALL, DecisionReason.SLOW_PLAY
            return spot.bet_pot_fraction(1 if edge > 0.45 else 0.7), DecisionReason.VALUE_BET
        is_weak = self.equity < (0.2 if point.board_size == 5 else 0.4)
        bluff_frequency = (0.15 if point.opponents_to_act else 0.35) / spot.opponent_count**2 / self.all_in_risk
        if is_weak and point.aggressor not in point.opponents_to_act and self.rng.random() < bluff_frequency:
            return spot.bet_pot_fraction(0.7), DecisionReason.BLUFF
        return CALL, DecisionReason.SHOWDOWN_VALUE if edge > -0.2 else DecisionReason.TOO_WEAK_TO_BET
