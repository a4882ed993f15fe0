"""Blackjack rules, with stacked shoes.

With one player, the order of the cards is: player, dealer's up card, player, dealer's hole card, then the draws.
"""

import pytest

from game.errors import Refusal
from game.table.game_format import SeatStatus
from tests.support.games import ANN, BO, create_table, finish_round, get_actor_labels, play_moves


@pytest.fixture
def deal_round(stack_deck):
    """Return a function that creates a table and deals a round from a shoe that starts with `ranks`."""

    def deal_ranks(ranks, player_count=1):
        stack_deck("".join(rank + "cdhs"[index % 4] for index, rank in enumerate(ranks.replace(" ", ""))))
        game = create_table("blackjack", player_count)
        game.deal()
        return game

    return deal_ranks


def get_first_seat_hands(game):
    return game.get_public_view().seats[0].hands


ROUND_CASES = {
    "natural pays 3:2": ("A9K7", "", 15, "Ann beats the dealer with blackjack"),
    "dealer natural with a ten up ends the round": ("9K9A", "", -10, "The dealer wins with blackjack"),
    "two naturals push": ("AKKA", "", 0, "Nobody won: a push at blackjack"),
    "insurance won": ("9A9K", "insure", 0, "The dealer wins with blackjack"),
    "insurance lost": ("TAT8", "insure, stand", 5, "Ann beats the dealer, who has 19"),
    "insurance declined": ("9A9K", "decline", -10, "The dealer wins with blackjack"),
    "insured natural pays even money": ("AAKK", "insure", 10, "Ann wins on insurance"),
    "dealer stands on soft 17": ("T68A 4", "stand", 10, "Ann beats the dealer, who has 17"),
    "dealer hits soft 16": ("T58A 4", "stand", -10, "The dealer wins with 20"),
    "several aces": ("ATA9 AA7", "hit, hit, hit", 10, "Ann beats the dealer, who has 19"),
    "bust loses even if dealer would bust": ("T66T TT", "hit", -10, "The dealer wins: no hand was left standing"),
    "double draws one card": ("665T 2T", "double", 20, "Ann beats the dealer, who busts with 26"),
    "double after split": ("8T88 3T T", "split, double, stand", 20, "Ann beats the dealer, who has 18"),
    "split aces draw one card and 21 is not a natural": (
        "ATAT KA",
        "split",
        0,
        "Nobody won: the hands won and lost cancel out",
    ),
    "ten-value cards of any rank split": ("K9QT TT", "split, stand, stand", 20, "Ann beats the dealer, who has 19"),
    "surrender loses half": ("TT6T", "surrender", -5, "The dealer wins: no hand was left standing"),
    "push": ("TT88", "stand", 0, "Nobody won: a push at 18"),
}


@pytest.mark.parametrize(("ranks", "moves", "expected_net", "expected_result"), ROUND_CASES.values(), ids=ROUND_CASES)
def test_round_settles_to_expected_net_and_result(deal_round, ranks, moves, expected_net, expected_result):
    game = deal_round(ranks)
    if moves:
        play_moves(game, moves)
    finish_round(game)
    assert game.bank.get_balance(ANN) - 10_000 == expected_net
    assert str(game.get_public_view().result) == expected_result
    assert sum(entry.amount for entry in game.bankrolls.ledger_entries) == 0
    assert bool(game.winners) == (expected_net > 0)


def test_player_whose_split_hands_net_zero_is_not_a_winner(deal_round):
    game = deal_round("8TT 8T9 T2 T", player_count=2)
    play_moves(game, "split, stand, hit, stand, stand")
    finish_round(game)
    view = game.get_public_view()
    assert [[hand.net for hand in seat.hands] for seat in view.seats] == [[-10, 10], [10]]
    assert str(view.result) == "Bo beats the dealer, who has 19"
    assert [winner.id for winner in game.winners] == [BO]


def test_buttons_offer_only_legal_moves(deal_round):
    game = deal_round("8A86 23")
    assert get_actor_labels(game) == ["Insurance", "No insurance"]
    play_moves(game, "decline")
    assert get_actor_labels(game) == ["Hit", "Stand", "Double", "Split", "Surrender"]
    play_moves(game, "split")
    assert get_actor_labels(game) == ["Hit", "Stand", "Double"]
    play_moves(game, "hit")
    assert get_actor_labels(game) == ["Hit", "Stand"]


def test_resplitting_is_limited_to_four_hands(deal_round):
    game = deal_round("8T87 888 TTT")
    play_moves(game, "split, split, split")
    assert len(get_first_seat_hands(game)) == 4
    assert get_actor_labels(game) == ["Hit", "Stand", "Double"]
    with pytest.raises(Refusal):
        play_moves(game, "split")
    play_moves(game, "stand, stand, stand, stand")
    assert [hand.net for hand in get_first_seat_hands(game)] == [-10, 10, 10, 10]


def test_description_marks_soft_totals(deal_round):
    game = deal_round("AT6T 9")
    assert str(get_first_seat_hands(game)[0].description) == "soft 17"
    play_moves(game, "hit")
    assert str(get_first_seat_hands(game)[0].description) == "16"


def test_double_is_refused_with_insufficient_balance(deal_round):
    game = deal_round("565T")
    game.bank.debit(ANN, 9_985, "grant")
    assert get_actor_labels(game) == ["Hit", "Stand", "Surrender"]
    with pytest.raises(Refusal, match="takes 10 chips and your bankroll has 5"):
        play_moves(game, "double")
    assert len(get_first_seat_hands(game)[0].cards) == 2


def test_timeouts_decline_insurance_then_stand_and_away_player_is_not_charged(deal_round):
    game = deal_round("TTA 997", player_count=2)
    game.handle_timeout()
    play_moves(game, "decline")
    game.handle_timeout()
    play_moves(game, "stand")
    game.deal(BO)
    assert game.bank.get_balance(ANN) == 10_010
    assert game.get_public_view().seats[0].status is SeatStatus.AWAY


def test_force_close_stands_every_hand(deal_round):
    game = deal_round("TT6T")
    game.force_close()
    assert game.is_closed
    assert game.bank.get_balance(ANN) == 9_990


def test_next_round_is_not_dealt_automatically(deal_round):
    assert deal_round("A9K7").timing.deadline is None


@pytest.mark.parametrize("bet", [0, 1, 15, 1_002])
def test_odd_or_out_of_range_bet_is_refused(bet):
    with pytest.raises(Refusal, match="even 2 to 1,000"):
        create_table("blackjack", 1).act(ANN, "bet", bet)


def test_shoe_is_reshuffled_between_rounds_after_three_quarters_are_dealt(rng):
    game = create_table("blackjack", 7)
    dealt_counts = []
    while len(dealt_counts) < 2 or dealt_counts[-1] > dealt_counts[-2]:
        game.deal()
        while game.actor:
            play_moves(game, "decline" if "No insurance" in get_actor_labels(game) else "stand")
        finish_round(game)
        dealt_counts.append(game.shoe.dealt_count)
    assert dealt_counts[-3] < 234 <= dealt_counts[-2]
    assert len(game.shoe.cards) == 312
