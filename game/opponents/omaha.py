"""Omaha functions that all difficulties share: starting hand scores and sampled equity."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random

from game.card import ACE, ALL_CARDS, Card
from game.opponents.spot import Spot
from game.ranking.best_hand import evaluate_omaha_hand

type OmahaHand = Sequence[Card]


def score_hand(cards: OmahaHand) -> float:
    """Score a starting hand by its high pairs, high cards, high suited cards and connectedness."""
    counts = Counter(card.value for card in cards)
    score = sum(counts) / 2 + 2 * (ACE in counts)
    for value, count in counts.items():  # a third card of one rank removes an out from the deck
        score += (5 + value + 5 * max(0, value - 11)) * {2: 1, 3: 0.4}.get(count, 0)
    for suit in {card.suit for card in cards}:
        values = [card.value for card in cards if card.suit is suit]
        if len(values) > 1:
            score += 5 + max(values) / 4 + 2 * (ACE in values) - len(values)
    return score + sum(max(0, 2.5 - abs(a - b) / 2) for a, b in combinations(counts, 2))


@cache
def _sample_sorted_scores() -> list[float]:
    rng = Random(0)  # noqa: S311
    return sorted(score_hand(rng.sample(ALL_CARDS, 4)) for _ in range(1_000))


def get_top_fraction(cards: OmahaHand) -> float:
    """Return the fraction of starting hands that score at least as high as `cards`: 0.05 for the top 5%."""
    scores = _sample_sorted_scores()
    return 1 - bisect_left(scores, score_hand(cards)) / len(scores)


def sample_hands(spot: Spot, count: int, rng: Random) -> list[OmahaHand]:
    """Return `count` random hands of the cards that the actor cannot see."""
    unseen = spot.list_unseen_cards()
    hands: list[OmahaHand] = []
    while len(hands) < count:  # one shuffle is cheaper than one draw per hand
        rng.shuffle(unseen)
        hands += [unseen[start : start + 4] for start in range(0, len(unseen) - 3, 4)]
    return hands[:count]


def estimate_equity(spot: Spot, opponent_hands: Sequence[Sequence[OmahaHand]], rng: Random) -> float:
    """Estimate the equity against `opponent_hands`, one equally long sample per opponent. Each row gets one board."""
    unseen, draw_count, pots_won = spot.list_unseen_cards(), 5 - len(spot.board), 0.0
    evaluate_own_hand = cache(lambda board: evaluate_omaha_hand(spot.hole_cards, board))
    for hands in zip(*opponent_hands, strict=True):
        dealt_indexes = {card.index for hand in hands for card in hand}
        board = (*spot.board, *rng.sample([card for card in unseen if card.index not in dealt_indexes], draw_count))
        strength, opponent_strengths = evaluate_own_hand(board), [evaluate_omaha_hand(hand, board) for hand in hands]
        pots_won += (strength >= max(opponent_strengths)) / (1 + opponent_strengths.count(strength))
    return pots_won / len(opponent_hands[0])
