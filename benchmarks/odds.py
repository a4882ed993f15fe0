"""Times exact heads-up preflop equity against enumerating every board with phevaluator."""

import math
import random
import statistics
from itertools import combinations

from phevaluator import Card as PhevaluatorCard
from phevaluator import evaluate_cards, evaluate_omaha_cards

from benchmarks.measure import format_speedup, measure_medians, print_result
from game import equity
from game.card import ALL_CARDS, parse_cards
from game.ranking.equity import _calculate_equities


def calculate_uncached_equity(hands):
    _calculate_equities.cache_clear()
    return equity(hands)


def enumerate_equity(hands, evaluate):
    first, second = ([PhevaluatorCard.to_id(card.code) for card in hand] for hand in hands)
    unseen = [card for card in range(52) if card not in first + second]
    win_count = 0.0
    for board in combinations(unseen, 5):
        first_rank, second_rank = evaluate(*board, *first), evaluate(*board, *second)
        win_count += 1 if first_rank < second_rank else 0.5 if first_rank == second_rank else 0
    return win_count / math.comb(len(unseen), 5)


def compare_with_phevaluator(variant_name, hands_text, evaluate, target):
    hands, equities = [parse_cards(hand) for hand in hands_text.split()], []
    cold_seconds, *before = [
        measure_medians(lambda: calculate_uncached_equity(hands), repeat_count=1)[0] for _ in range(4)
    ]
    # The enumeration takes seconds, so it runs once, and ours is timed before and after it.
    [their_seconds] = measure_medians(lambda: equities.append(enumerate_equity(hands, evaluate)), repeat_count=1)
    after = [measure_medians(lambda: calculate_uncached_equity(hands), repeat_count=1)[0] for _ in range(3)]
    our_seconds = statistics.median(before + after)
    assert math.isclose(equity(hands)[0], equities[0])
    print_result(
        f"game.equity, {variant_name}", f"{our_seconds * 1e3:,.0f} ms", f"{cold_seconds * 1e3:,.0f} ms the first time"
    )
    print_result(
        "enumeration with phevaluator",
        f"{their_seconds * 1e3:,.0f} ms",
        format_speedup(our_seconds, their_seconds, target),
    )


compare_with_phevaluator("hold'em", "AhKh QsQd", evaluate_cards, 25)
compare_with_phevaluator("Omaha", "AhKhQdJd 9s9c8s8c", evaluate_omaha_cards, 40)  # a flush is possible in every suit

cards = random.Random(1).sample(ALL_CARDS, 36)
[nine_way_seconds] = measure_medians(
    lambda: calculate_uncached_equity([cards[index : index + 4] for index in range(0, 36, 4)])
)
print_result("game.equity, nine Omaha hands", f"{nine_way_seconds * 1e3:,.0f} ms")
