"""The expert's hold'em decisions after the flop."""

from bisect import bisect
from itertools import accumulate
from math import sqrt
from random import Random

from game.card import CARD_BITS_SHIFT
from game.opponents.combos import COMBO_INDEX_BY_KEY, COMBO_INDEXES_BY_CARD, COMBO_KEYS
from game.opponents.expert import betting_theory as theory
from game.opponents.expert.decision import Choice, Decision
from game.opponents.expert.postflop_ranges import STRONG_DRAW_OUTS, build_tiers, estimate_postflop_ranges
from game.opponents.spot import CALL, Spot
from game.ranking.strength import evaluate_key
from game.views.hint import DecisionReason

SAMPLE_COUNT = 400
MIN_SIZE_FREQUENCY = 0.2  # how often strong hands use the smallest size, so that a small bet is not safe to raise


class PostflopDecision(Decision):
    """Sizes value bets by expected value, bluffs in proportion to them, and defends at the minimum frequency."""

    def __init__(self, spot: Spot, rng: Random) -> None:
        super().__init__(spot, rng)
        self.tiers, self.hole_key = build_tiers(spot.board), sum(card.key for card in spot.hole_cards)
        self.tier = self.tiers.tier_by_combo[COMBO_INDEX_BY_KEY[self.hole_key]]
        self.ranges = estimate_postflop_ranges(self.actions, self.point, spot.board, len(spot.betting.seats))
        self.perceived_range = self.tiers.sum_by_tier(self.ranges[self.point.seat])
        for opponent in self.point.opponents:
            for card in spot.hole_cards:
                for combo_index in COMBO_INDEXES_BY_CARD[card.index]:
                    self.ranges[opponent][combo_index] = 0.0
        opponent_masses = [self.tiers.sum_by_tier(self.ranges[opponent]) for opponent in self.point.opponents]
        self.leads = theory.calculate_leads(opponent_masses)

    def choose_move(self) -> Choice:
        if self.spot.raise_range and (bet := self._choose_bet()):
            return bet
        if self.spot.to_call:
            return self._choose_defense()
        lead = self.leads[self.tier]
        if lead >= self._get_value_threshold():
            return CALL, DecisionReason.SLOW_PLAY
        return CALL, DecisionReason.SHOWDOWN_VALUE if lead > 0.4 else DecisionReason.TOO_WEAK_TO_BET

    def estimate_equity(self) -> float:
        spot, pots_won, deal_count = self.spot, 0.0, 0
        known_board_key = sum(card.key for card in spot.board)
        unseen_keys = [card.key for card in spot.list_unseen_cards()]
        draws = [self.rng.choices(unseen_keys, k=SAMPLE_COUNT) for _ in range(5 - len(spot.board))]
        opponent_hands = [self._sample_range(opponent) for opponent in self.point.opponents]
        run_outs = zip([0] * SAMPLE_COUNT, *draws, strict=True)  # the zeros keep one row per sample on the river
        for drawn, hands in zip(run_outs, zip(*opponent_hands, strict=True), strict=True):
            drawn_key, dealt_bits = sum(drawn), 0
            for hand in hands:
                dealt_bits |= hand
            if len(set(drawn)) < len(drawn) or (drawn_key & dealt_bits) >> CARD_BITS_SHIFT:
                continue
            board_key = known_board_key + drawn_key
            strength = evaluate_key(board_key + self.hole_key)
            opponent_strengths = [evaluate_key(board_key + hand) for hand in hands]
            pots_won += (strength >= max(opponent_strengths)) / (1 + opponent_strengths.count(strength))
            deal_count += 1
        return pots_won / deal_count

    def _sample_range(self, opponent: int) -> list[int]:
        """Return combo keys evenly spaced through the range of `opponent`, for less variance than random draws."""
        combos = self.tiers.sorted_combos
        cumulative_weights = list(accumulate(map(self.ranges[opponent].__getitem__, combos)))
        step = cumulative_weights[-1] / SAMPLE_COUNT
        hands = [COMBO_KEYS[combos[bisect(cumulative_weights, (index + 0.5) * step)]] for index in range(SAMPLE_COUNT)]
        if opponent != self.point.opponents[0]:
            self.rng.shuffle(hands)
        return hands

    def _get_value_threshold(self) -> float:
        point = self.point
        threshold = theory.get_value_threshold(point, theory.get_bet_sizes(point)[0])
        return 1 - (1 - threshold) / sqrt(self.all_in_risk)

    def _choose_bet(self) -> Choice | None:
        """Return a value bet or a bluff, or None to check, call or fold."""
        point, rng, lead, outs = self.point, self.rng, self.leads[self.tier], self.tiers.outs
        sizes, threshold = theory.get_bet_sizes(point), self._get_value_threshold()
        if lead >= threshold:
            # Never slow-play once most of the stack is committed.
            if rng.random() > theory.get_bet_frequency(point) and not (point.to_call and point.max_bet_size < 1):
                return None
            return self.spot.bet_pot_fraction(self._choose_size(sizes, lead)), DecisionReason.VALUE_BET
        masses, value_frequencies = self.perceived_range, [float(tier_lead >= threshold) for tier_lead in self.leads]
        value_mass = [mass * frequency for mass, frequency in zip(masses, value_frequencies, strict=True)]
        if not any(value_mass) or not all(self.spot.betting.seats[opponent].stack for opponent in point.opponents):
            return None
        # A bluff uses the size of a value hand that it represents.
        size = self._choose_size(sizes, rng.choices(self.leads, value_mass)[0])
        bluffs = theory.calculate_bluff_frequencies(point, size, masses, value_frequencies, self.leads, outs)
        if rng.random() >= bluffs[self.tier] * theory.get_bet_frequency(point) / self.all_in_risk:
            return None
        reason = DecisionReason.SEMI_BLUFF if outs[self.tier] >= 4 else DecisionReason.BLUFF
        return self.spot.bet_pot_fraction(size), reason

    def _choose_size(self, sizes: list[float], lead: float) -> float:
        return sizes[0] if self.rng.random() < MIN_SIZE_FREQUENCY else theory.choose_bet_size(sizes, lead)

    def _choose_defense(self) -> Choice:
        point, realization = self.point, 1.0
        if not self.is_final_call:
            realization = {3: 0.8, 4: 0.88}[point.board_size] + 0.07 * point.is_in_position
            realization += 0.18 * (self.tiers.outs[self.tier] >= STRONG_DRAW_OUTS)
        # Many calls are marginal against balanced betting. Make those with the stronger part of the perceived range.
        percentile = theory.calculate_percentiles(self.perceived_range)[self.tier]
        must_defend = percentile >= theory.get_max_fold_frequency(point)
        return self.call_or_fold(realization, (-0.04 if must_defend else 0.03) + 0.015 * len(point.opponents_to_act))
