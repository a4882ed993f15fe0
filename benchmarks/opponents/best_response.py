"""A local best response, after Lisý and Bowling (2017). It shares no model with the expert.

It first observes its target with the cards face up and counts its actions. Then, without seeing hidden cards, it tracks
each range by Bayes' rule and picks the move with the highest expected value if the hand is then checked down.
"""

from functools import lru_cache
from math import prod
from random import Random

from benchmarks.opponents import matches, opponent_model
from game.card import ALL_CARDS
from game.opponents import hard
from game.opponents.spot import CALL, FOLD
from game.ranking.strength import evaluate_key

SAMPLE_COUNT, RUNOUT_COUNT = 240, 3  # sampled opponent hands, and boards per hand
BET_SIZES = (0.5, 1, 2, 100)  # in pots; the last is all-in


class BestResponse:
    """A player that exploits the target that it has observed."""

    def __init__(self):
        self.model = opponent_model.OpponentModel()

    def observe_target(self, target, hand_count, seed, seat_count):
        """Play `hand_count` hands against `target`, and record its actions with its hole cards."""

        def choose_observed_move(spot, rng):
            move, amount = target(spot, rng)
            size = (min(amount, spot.effective_stack + spot.current_bet - spot.to_call) - spot.current_bet) / (
                spot.pot + spot.to_call
            )
            *_, (_, situation, _) = _iter_actions(spot.betting)
            action = opponent_model.get_size_class(size) if move == "raise" else move
            self.model.record_action(situation, opponent_model.classify_hand(spot.hole_cards, spot.board), action)
            return move, amount

        for deal_index in range(hand_count):
            deal_seed = f"{seed} study {deal_index}"
            players = [
                _choose_probe_move if seat == deal_index % seat_count else choose_observed_move
                for seat in range(seat_count)
            ]
            matches.play_hand(matches.create_setup(deal_seed, seat_count), players, deal_seed, {})

    def __call__(self, spot, rng):
        if not spot.board:
            return _choose_preflop_move(spot, rng)
        seats, history = spot.betting.seats, list(_iter_actions(spot.betting))
        opponents = [
            index for index, seat in enumerate(seats) if not seat.has_folded and index != spot.betting.actor_index
        ]
        ranges = {opponent: self._estimate_range(spot, opponent, history[:-1]) for opponent in opponents}
        equities = _calculate_equities(spot.hole_cards, spot.board)
        equity = prod(_calculate_weighted_mean(equities, weights) for weights in ranges.values())
        expected_values = {spot.check_or_fold(): 0, CALL: equity * (spot.pot + spot.to_call) - spot.to_call}
        if spot.raise_range:
            for move in sorted({spot.raise_to(spot.current_bet + s * (spot.pot + spot.to_call)) for s in BET_SIZES}):
                expected_values[move] = self._estimate_raise_value(
                    spot, move[1], ranges, history[-1][1].raise_count + 1
                )
        return max(expected_values, key=expected_values.get)

    def _estimate_range(self, spot, opponent, history):
        weights = [float(hand_equity is not None) for hand_equity in _calculate_equities(spot.hole_cards, spot.board)]
        for seat, situation, action in history:
            if seat == opponent:
                probabilities = self._get_probabilities(spot, situation, action)
                weights = [weight * probability for weight, probability in zip(weights, probabilities, strict=True)]
        return weights

    def _get_probabilities(self, spot, situation, action):
        classes = _classify_samples(spot.hole_cards, spot.board[: situation.street])
        by_class = {
            hand_class: self.model.estimate_probability(situation, hand_class, action) for hand_class in set(classes)
        }
        return [by_class[hand_class] for hand_class in classes]

    def _estimate_raise_value(self, spot, amount, ranges, raise_count):
        seats, equities = spot.betting.seats, _calculate_equities(spot.hole_cards, spot.board)
        paid = amount - seats[spot.betting.actor_index].bet
        all_fold_probability, win_probability, max_call_amount = 1.0, 1.0, 0
        for opponent, weights in ranges.items():
            call_amount = min(amount - seats[opponent].bet, seats[opponent].stack)
            situation = opponent_model.create_situation(
                len(spot.board),
                call_amount,
                spot.pot + paid,
                raise_count,
                spot.big_blind,
                opponent == max(*ranges, spot.betting.actor_index),
            )
            fold_probabilities = (
                self._get_probabilities(spot, situation, opponent_model.FOLD) if call_amount else [0.0] * SAMPLE_COUNT
            )
            all_fold_probability *= _calculate_weighted_mean(fold_probabilities, weights)
            win_probability *= _calculate_weighted_mean(
                [f + (1 - f) * (hand_equity or 0) for f, hand_equity in zip(fold_probabilities, equities, strict=True)],
                weights,
            )
            max_call_amount = max(max_call_amount, call_amount)
        return win_probability * (spot.pot + paid) + (win_probability - all_fold_probability) * max_call_amount - paid


def _choose_preflop_move(spot, rng):
    """Play a fixed, loose strategy, because a greedy preflop choice loses more on later streets than it gains."""
    if spot.to_call and spot.current_bet <= spot.big_blind:
        return spot.raise_to(2.5 * spot.big_blind)
    move = hard.choose_holdem_move(spot, rng)
    is_cheap = spot.current_bet <= 3 * spot.big_blind and hard.get_top_fraction(spot.hole_cards) < 0.8
    return CALL if move == FOLD and is_cheap else move


def _choose_probe_move(spot, rng):
    """Never fold and try every bet size, so that the target is observed in every situation."""
    if rng.random() < (0.25 if spot.to_call else 0.5):
        size = rng.choices(BET_SIZES, (5, 4, 2, 1 if spot.board else 0.5))[0]
        return spot.raise_to(spot.current_bet + size * (spot.pot + spot.to_call))
    return CALL


def _iter_actions(betting):
    """Yield `(seat, situation, action)` for each action so far, and last for the pending turn."""
    bets = [seat.blind for seat in betting.seats]
    active_seats, collected, street, raise_count = set(range(len(bets))), 0, 0, 0
    for kind, seat, amount, _ in (*betting.events, ("now", betting.actor_index, 0, False)):
        if kind == "board":
            collected, bets, street, raise_count = collected + sum(bets), [0] * len(bets), amount, 0
            continue
        current_bet, pot = max(bets), collected + sum(bets)
        call_amount = current_bet - bets[seat]
        situation = opponent_model.create_situation(
            street, call_amount, pot, raise_count, betting.big_blind, seat == max(active_seats)
        )
        if kind in ("bet", "raise"):
            yield seat, situation, opponent_model.get_size_class((amount - current_bet) / (pot + call_amount))
            bets[seat], raise_count = amount, raise_count + 1
        else:
            yield seat, situation, opponent_model.FOLD if kind == "fold" else opponent_model.CALL
            bets[seat] += amount
            active_seats -= {seat} if kind == "fold" else set()


@lru_cache(maxsize=16)
def _sample_hands(cards):
    rng, unseen, hands = Random(cards[0].key + cards[1].key), [c for c in ALL_CARDS if c not in cards], []
    while len(hands) < SAMPLE_COUNT:
        rng.shuffle(unseen)
        hands += zip(unseen[::2], unseen[1::2], strict=True)
    return hands[:SAMPLE_COUNT]


@lru_cache(maxsize=64)
def _classify_samples(cards, board):
    board_cards = set(board)
    return [
        opponent_model.classify_hand(hand, board) if board_cards.isdisjoint(hand) else 0
        for hand in _sample_hands(cards)
    ]


@lru_cache(maxsize=64)
def _calculate_equities(cards, board):
    """Return the equity of `cards` against each sampled hand, or None where `board` blocks that hand."""
    hole_key, board_key = cards[0].key + cards[1].key, sum(card.key for card in board)
    rng, unseen = Random(hole_key + board_key), [card.key for card in ALL_CARDS if card not in cards + board]
    missing_count, equities, unseen_keys = 5 - len(board), [], set(unseen)
    for first, second in _sample_hands(cards):
        if first.key not in unseen_keys or second.key not in unseen_keys:
            equities.append(None)
            continue
        results = []
        while len(results) < (RUNOUT_COUNT if missing_count else 1):
            drawn = set(rng.choices(unseen, k=missing_count)) - {first.key, second.key}
            if len(drawn) == missing_count:
                runout_key = board_key + sum(drawn)
                our_strength, their_strength = (
                    evaluate_key(runout_key + hole_key),
                    evaluate_key(runout_key + first.key + second.key),
                )
                results.append((our_strength > their_strength) + (our_strength == their_strength) / 2)
        equities.append(sum(results) / len(results))
    return equities


def _calculate_weighted_mean(values, weights):
    return sum(f * weight for f, weight in zip(values, weights, strict=True) if weight) / sum(weights)
