"""Hand evaluation and hand names, with phevaluator as the oracle."""

from collections import Counter
from itertools import combinations, pairwise

import pytest
from phevaluator import evaluate_cards

from game import best_hand
from game.card import ALL_CARDS, format_cards, parse_cards
from game.ranking.names import describe_with_kicker
from game.ranking.strength import evaluate_key


def rank_hand(codes):
    return best_hand(parse_cards(codes))


def test_five_card_category_frequencies_match_published_counts():
    strength_counts = Counter(map(evaluate_key, map(sum, combinations([card.key for card in ALL_CARDS], 5))))
    category_counts = [0] * 9
    for strength, count in strength_counts.items():
        category_counts[strength >> 20] += count
    assert category_counts == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert len(strength_counts) == 7_462


@pytest.mark.parametrize("card_count", [5, 6, 7])
def test_hand_order_matches_phevaluator(rng, card_count):
    # Strong hands are frequent in this deck.
    short_deck = [card for card in ALL_CARDS if card.value >= 9 or card.suit.value == 0]
    samples = [rng.sample(deck, card_count) for deck in (ALL_CARDS, short_deck) for _ in range(10_000)]
    ranked_hands = sorted((-evaluate_cards(*(card.code for card in cards)), best_hand(cards)) for cards in samples)
    for (oracle_rank, hand), (next_oracle_rank, next_hand) in pairwise(ranked_hands):
        if oracle_rank == next_oracle_rank:
            assert hand == next_hand
        else:
            assert hand < next_hand


def test_best_five_cards_are_subset_with_equal_strength(rng):
    for _ in range(3_000):
        cards = rng.sample(ALL_CARDS, 7)
        hand = best_hand(cards)
        assert set(hand.cards) <= set(cards)
        assert best_hand(hand.cards) == hand


def test_kicker_and_wheel_edge_cases_rank_correctly():
    """Other poker programs have ranked these hands incorrectly."""
    assert rank_hand("9c7s5h5s3c 8hKs") > rank_hand("9c7s5h5s3c 4dQs")
    assert rank_hand("QhQcAsTc5h Th3c") == rank_hand("QhQcAsTc5h Td9h")
    assert rank_hand("2c3d4h9sKc 5s6d") > rank_hand("2c3d4h9sKc As5d") > rank_hand("2c3d4h9sKc KsKd")


@pytest.mark.parametrize(
    ("codes", "expected_name", "expected_cards"),
    [
        ("8d9sTh4dQh 8c9h", "two pair, Nines and Eights", "9♠ 9♥ 8♦ 8♣ Q♥"),
        ("AhKhQhJhTh 9h", "royal flush", "A♥ K♥ Q♥ J♥ 10♥"),
        ("Ah2h3h4h5h 6c", "straight flush, Five high", "5♥ 4♥ 3♥ 2♥ A♥"),
        ("6c6d6h6s2c 2dKh", "four of a kind, Sixes", "6♣ 6♦ 6♥ 6♠ K♥"),
        ("3c3d3hJsJc Jd", "full house, Jacks over Threes", "J♠ J♣ J♦ 3♣ 3♦"),
        ("2d4d6d8dTd QdAc", "flush, Queen high", "Q♦ 10♦ 8♦ 6♦ 4♦"),
        ("7c7d7hAs2c", "triplet of Sevens", "7♣ 7♦ 7♥ A♠ 2♣"),
        ("QcKdAh2s3c", "high card, Ace", "A♥ K♦ Q♣ 3♣ 2♠"),
    ],
)
def test_ranked_hand_has_name_and_ordered_cards(codes, expected_name, expected_cards):
    hand = rank_hand(codes)
    assert str(hand) == expected_name
    assert format_cards(hand.cards) == expected_cards


def test_description_names_kicker_only_when_it_breaks_tie():
    strengths = [rank_hand(f"9c7s5h5s3c {hole_cards}").strength for hole_cards in ("8hKs", "4dQs", "4d2s")]
    best_strength = strengths[0]
    high_card_strength = rank_hand("2c4d6h8sKd").strength
    assert str(describe_with_kicker(best_strength, strengths)) == "pair of Fives, King kicker"
    assert str(describe_with_kicker(best_strength, [best_strength, high_card_strength])) == "pair of Fives"


@pytest.mark.parametrize(
    ("codes", "expected_error"), [("AhKh", "not 2"), ("AhKhQhJhTh9h8h7h", "not 8"), ("AhAhQhJhTh", "A♥ appears more")]
)
def test_best_hand_rejects_wrong_card_count_or_duplicates(codes, expected_error):
    with pytest.raises(ValueError, match=expected_error):
        rank_hand(codes)
