"""Omaha hand ranking and equity, with phevaluator as the oracle, and the detection of Omaha hands in user input."""

from itertools import batched, combinations, product

import pytest
from phevaluator import evaluate_omaha_cards

from game import equity
from game.card import ALL_CARDS, format_cards
from game.parsing import parse_hands_and_board
from game.ranking.best_hand import evaluate_omaha_hand, find_best_omaha_hand

DECKS = (
    ALL_CARDS,
    [card for card in ALL_CARDS if card.suit.value < 2],  # two suits make flushes frequent
    [card for card in ALL_CARDS if card.rank <= 7],  # seven ranks make full houses and ties frequent
)


def evaluate_with_phevaluator(hole_cards, board):
    return -evaluate_omaha_cards(*(card.code for card in (*board, *hole_cards)))


def enumerate_equities(hands, board):
    stub = [card for card in ALL_CARDS if card not in board and not any(card in hand for hand in hands)]
    runouts = list(combinations(stub, 5 - len(board)))
    win_counts = [0.0] * len(hands)
    for runout in runouts:
        strengths = [evaluate_with_phevaluator(hand, (*board, *runout)) for hand in hands]
        winning_seats = [seat for seat, strength in enumerate(strengths) if strength == max(strengths)]
        for seat in winning_seats:
            win_counts[seat] += 1 / len(winning_seats)
    return [win_count / len(runouts) for win_count in win_counts]


def assert_equity_matches_enumeration(rng, deck, player_count, board_size):
    cards = rng.sample(deck, 4 * player_count + board_size)
    hands, board = list(batched(cards[: 4 * player_count], 4, strict=True)), cards[4 * player_count :]
    assert equity(hands, board) == pytest.approx(enumerate_equities(hands, board), abs=1e-9)


@pytest.mark.parametrize(("player_count", "board_size"), list(product((2, 3, 5), (3, 4, 5))))
def test_postflop_equity_matches_enumeration(rng, player_count, board_size):
    for deck in DECKS * 3:
        assert_equity_matches_enumeration(rng, deck, player_count, board_size)


@pytest.mark.parametrize(("player_count", "board_size"), [(9, 0), (11, 0), (9, 1), (8, 2), (9, 3), (11, 5)])
def test_full_table_equity_matches_enumeration(rng, player_count, board_size):
    """The stub is small, so even preflop enumeration is fast. The benchmark covers heads-up."""
    assert_equity_matches_enumeration(rng, ALL_CARDS, player_count, board_size)


def test_hand_order_matches_phevaluator(rng):
    strength_by_oracle_rank = {}
    for deck in DECKS * 1000:
        cards = rng.sample(deck, 9)
        hole_cards, board = cards[:4], cards[4:]
        hand = find_best_omaha_hand(hole_cards, board)
        assert len(set(hand.cards) & set(hole_cards)) == 2
        assert len(set(hand.cards) & set(board)) == 3
        assert evaluate_omaha_hand(hole_cards, board) == hand.strength
        oracle_rank = evaluate_with_phevaluator(hole_cards, board)
        assert strength_by_oracle_rank.setdefault(oracle_rank, hand.strength) == hand.strength
    strengths = [strength for _, strength in sorted(strength_by_oracle_rank.items())]
    assert strengths == sorted(set(strengths))


@pytest.mark.parametrize(
    "text",
    [
        "AhKhQdTd vs 9s9c8s8c",
        "AhKhQdTd 9s9c8s8c",
        "ahkhqd10dvs9s9c8s8c",
        "AhKhQdTd/9s9c8s8c",
        "Ah Kh  Qd Td against 9s9c8s8c",
        "A♥\ufe0f K♥\ufe0f Q♦\ufe0f 10♦\ufe0f, 9♠\ufe0f 9♣\ufe0f 8♠\ufe0f 8♣\ufe0f",
        "[Ah Kh Qd Td] [9s 9c 8s 8c]",
        "Ah-Kh-Qd-Td 9s-9c-8s-8c",
        "Ah/Kh/Qd/Td v. 9s/9c/8s/8c",
        "Ah, Kh, Qd, Td and 9s, 9c, 8s, 8c",
    ],
)
def test_groups_of_four_cards_parse_as_omaha_hands(text):
    hands, _ = parse_hands_and_board(text, "")
    assert [format_cards(hand) for hand in hands] == ["A♥ K♥ Q♦ 10♦", "9♠ 9♣ 8♠ 8♣"]


@pytest.mark.parametrize(
    ("text", "hand_count"),
    [
        ("AhKhQsQd", 2),
        ("Ah Kh Qs Qd", 2),
        ("AhKhQsQd vs 2c2d", 3),
        ("AhKh QsQd 2c2d 7s7h", 4),
        ("AhKhQsQd2c2d7s7h", 4),
        ("Ah Kh Qs Qd 2c 2d 7s 7h", 4),
        ("AhKh QsQd vs 2c2d 7s7h", 4),
        ("AhKh vs QsQd, 2c2d vs 7s7h", 4),
        ("Ah Kh, Qs Qd, 2c 2d and 7s 7h", 4),
        ("Ah/Kh Qs/Qd 2c/2d 7s/7h", 4),
    ],
)
def test_other_groupings_parse_as_holdem_hands(text, hand_count):
    hands, _ = parse_hands_and_board(text, "")
    assert [len(hand) for hand in hands] == [2] * hand_count
