"""Hold'em equity, compared with brute-force enumeration, and the parsing of hands and boards."""

from collections import Counter
from itertools import batched, combinations, product

import pytest
from phevaluator import evaluate_cards

from game import equity
from game.card import ALL_CARDS, format_cards, parse_cards
from game.errors import Refusal
from game.parsing import parse_hands_and_board
from game.ranking.strength import evaluate_key

TWO_SUIT_DECK = [card for card in ALL_CARDS if card.suit.value < 2]  # makes flushes frequent


def enumerate_equities(hands, board, evaluate_runouts):
    """Return each hand's equity. `evaluate_runouts` yields one tuple of hand strengths per completion of `board`."""
    stub = [card for card in ALL_CARDS if card not in board and not any(card in hand for hand in hands)]
    strength_counts = Counter(evaluate_runouts([hand + board for hand in hands], stub, 5 - len(board)))
    win_counts = [0.0] * len(hands)
    for strengths, runout_count in strength_counts.items():
        best_strength = max(strengths)
        for seat, strength in enumerate(strengths):
            if strength == best_strength:
                win_counts[seat] += runout_count / strengths.count(best_strength)
    return [win_count / strength_counts.total() for win_count in win_counts]


def evaluate_with_phevaluator(partial_hands, stub, draw_count):
    codes_by_hand = [[card.code for card in cards] for cards in partial_hands]
    for runout in combinations([card.code for card in stub], draw_count):
        yield tuple(-evaluate_cards(*codes, *runout) for codes in codes_by_hand)


def evaluate_with_card_keys(partial_hands, stub, draw_count):
    """Use `evaluate_key`, which is fast enough for all preflop runouts and is verified in test_ranking.py."""
    hand_keys = [sum(card.key for card in cards) for cards in partial_hands]
    runout_keys = list(map(sum, combinations([card.key for card in stub], draw_count)))
    return zip(*(map(evaluate_key, map(key.__add__, runout_keys)) for key in hand_keys), strict=True)


def compare_with_enumeration(rng, player_count, board_size):
    """Assert that `equity` matches enumeration on random deals with `board_size` board cards."""
    evaluate_runouts = evaluate_with_phevaluator if board_size else evaluate_with_card_keys
    for deal_index in range(8 if board_size else 1):
        deck = TWO_SUIT_DECK if (deal_index + player_count) % 2 else ALL_CARDS
        cards = rng.sample(deck, 2 * player_count + board_size)
        hands = [list(hand) for hand in batched(cards[: 2 * player_count], 2, strict=True)]
        board = cards[2 * player_count :]
        equities = equity(hands, board)
        assert equities == pytest.approx(enumerate_equities(hands, board, evaluate_runouts), abs=1e-9)
        assert sum(equities) == pytest.approx(1)


def format_distinct_hands(hand_count, hand_size):
    return [format_cards(hand) for hand in batched(ALL_CARDS[: hand_count * hand_size], hand_size, strict=True)]


# benchmarks/agreement.py covers every player count preflop.
@pytest.mark.parametrize(("player_count", "board_size"), [(9, 0), *product(range(2, 10), (3, 4, 5))])
def test_equity_matches_enumeration(rng, player_count, board_size):
    compare_with_enumeration(rng, player_count, board_size)


@pytest.mark.parametrize(
    ("hands", "board", "expected_error"),
    [
        (["AhKh", "AhQd"], "", "A♥ appears more than once"),
        (["AhKh", "QsQd"], "Kh2c3c", "K♥ appears more than once"),
        (["AhKhQh", "QsQd"], "", "two cards, not 3"),
        (["AhKh", "QsQd"], "2c3c4c5c6c7c", "at most five"),
        ([], "", "not 0"),
        (["AhKh", "QsQdJsJd"], "", "two cards cannot play against Omaha"),
        (["QsQdJsJd", "AhKh"], "", "two cards cannot play against Omaha"),
        (["AhKhQhJh", "QsQdJsAh"], "", "A♥ appears more than once"),
        (format_distinct_hands(12, hand_size=4), "", "1 to 11 hands of 4 cards, not 12"),
        (format_distinct_hands(24, hand_size=2), "", "1 to 23 hands of 2 cards, not 24"),
    ],
)
def test_equity_rejects_impossible_deal(hands, board, expected_error):
    with pytest.raises(ValueError, match=expected_error):
        equity(map(parse_cards, hands), parse_cards(board))


@pytest.mark.parametrize(
    "text",
    [
        "AhKh QsQd",
        "A♥ K♥ vs Q♠ Q♦",
        "ah kh, qs qd",
        "AhKh/QsQd",
        "Ah-Kh v. Qs-Qd",
        "[Ah Kh] [Qs Qd]",
        "A♥\ufe0fK♥\ufe0f VS Q♠\ufe0fQ♦\ufe0f",
        "AhKhvsQsQd",
    ],
)
def test_parse_hands_and_board_accepts_common_notations(text):
    hands, board = parse_hands_and_board(text, "10c, 7d 2S")
    assert [format_cards(hand) for hand in hands] == ["A♥ K♥", "Q♠ Q♦"]
    assert format_cards(board) == "10♣ 7♦ 2♠"


@pytest.mark.parametrize(
    ("hands_text", "board_text", "expected_error"),
    [
        ("AK vs QQ", "", "its suit, like AhKh QsQd"),
        ("AKs 10c10d", "", "its suit"),
        ("AhKh QsQd", "J72", "its suit"),
        ("AhKh", "", "2 to 9 hands"),
        ("AhKhQd vs Js", "", "two cards each"),
        ("AhKhQdJd vs 9s9c8s", "", "four for Omaha"),
        (" vs ".join(format_distinct_hands(10, hand_size=4)), "", "2 to 9 hands"),
        ("AhKh QsQd", "2c", "not 1"),
        ("AhKh AhQd", "", "A♥ appears more than once"),
        ("Ah" * 200, "", "over 200 characters"),
    ],
)
def test_parse_hands_and_board_refusal_states_cause(hands_text, board_text, expected_error):
    with pytest.raises(Refusal, match=expected_error):
        parse_hands_and_board(hands_text, board_text)
