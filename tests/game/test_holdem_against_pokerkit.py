"""Differential test: plays the same random hands in `PokerRound` and in pokerkit.

The comparison of a hand stops when it reaches one of the three rules on which pokerkit differs (docs/rules.md).
"""

from collections import Counter

import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem, PotLimitOmahaHoldem

from game.card import ALL_CARDS, encode_cards
from game.deck import shuffled
from game.modes.poker.round import PokerRound
from game.modes.poker.variants import deal_poker
from game.table.round import Action, Participant, RoundSetup

AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)
SMALL_BLIND, BIG_BLIND = 5, 10
POKERKIT_GAMES = frozendict(holdem=NoLimitTexasHoldem, omaha=PotLimitOmahaHoldem)


def deal_in_both_engines(rng, variant):
    """Return a random `PokerRound`, and the pokerkit state (the oracle) with the same stacks and hole cards."""
    seat_count = rng.randint(2, 9)
    stacks = [rng.randint(*rng.choice([(8, 60), (20, 200), (200, 600)])) for _ in range(seat_count)]
    blinds = (BIG_BLIND, SMALL_BLIND) if seat_count == 2 else (SMALL_BLIND, BIG_BLIND, *[0] * (seat_count - 2))
    participants = tuple(Participant(seat + 1, f"p{seat + 1}", chips) for seat, chips in enumerate(stacks))
    ante = rng.choice([0, 0, 2])
    setup = RoundSetup(participants, blinds, (ante,) * seat_count, BIG_BLIND)
    poker_round = PokerRound(deal_poker(setup, shuffled(ALL_CARDS), variant))
    oracle = POKERKIT_GAMES[variant].create_state(
        AUTOMATIONS, True, ante, (SMALL_BLIND, BIG_BLIND), BIG_BLIND, stacks, seat_count, mode=Mode.CASH_GAME
    )
    for seat, cards in enumerate(poker_round.hole_cards):
        oracle.deal_hole(encode_cards(cards), seat)
    return poker_round, oracle


def advance_to_next_decision(poker_round, oracle):
    if poker_round.actor_id is None and oracle.actor_index is not None:
        # pokerkit can request a check from the only player with chips left. That check has no effect.
        assert oracle.checking_or_calling_amount == 0
        assert not oracle.can_complete_bet_or_raise_to()
        oracle.check_or_call()
    while poker_round.actor_id is None and not poker_round.is_over:
        poker_round.apply_action(poker_round.get_timeout_action())
    while oracle.can_burn_card("??"):
        oracle.burn_card("??")
        board_size = len(oracle.board_cards)
        oracle.deal_board(encode_cards(poker_round.board[board_size : max(3, board_size + 1)]))


def compare_one_hand(rng, variant):
    """Play one random hand in both engines. Return "same", or the name of the known rule difference that applied."""
    poker_round, oracle = deal_in_both_engines(rng, variant)
    betting, setup = poker_round.betting, poker_round.setup
    big_blind_seat = 0 if betting.seat_count == 2 else 1
    if setup.participants[big_blind_seat].chips < BIG_BLIND + setup.antes[0]:
        return "short big blind"
    advance_to_next_decision(poker_round, oracle)
    while not poker_round.is_over:
        seat = betting.actor_seat
        assert seat == oracle.actor_index
        assert betting.get_call_amount(seat) == oracle.checking_or_calling_amount
        raise_range = betting.get_raise_range(seat)
        expected_range = (
            oracle.min_completion_betting_or_raising_to_amount,
            oracle.max_completion_betting_or_raising_to_amount,
        )
        if (raise_range or (None, None)) != expected_range:
            assert raise_range is None
            assert 0 < oracle.completion_betting_or_raising_amount < BIG_BLIND
            return "short all-in before any full bet"
        random_value = rng.random()
        if raise_range and random_value < 0.3:
            min_amount, max_amount = raise_range
            amount = rng.choice([min_amount, min_amount, max_amount, rng.randint(min_amount, max_amount)])
            poker_round.apply_action(Action(seat + 1, "raise", amount))
            oracle.complete_bet_or_raise_to(amount)
        elif betting.get_call_amount(seat) and random_value > 0.75:
            poker_round.apply_action(Action(seat + 1, "fold"))
            oracle.fold()
        else:
            poker_round.apply_action(Action(seat + 1, "call"))
            oracle.check_or_call()
        advance_to_next_decision(poker_round, oracle)

    assert not oracle.status
    stacks = [poker_round.get_stack(seat) for seat in range(betting.seat_count)]
    if stacks == oracle.stacks:
        return "same"
    odd_chip_count = sum(award.amount % len(award.shares) for award in poker_round.awards)
    assert stacks == pytest.approx(oracle.stacks, abs=odd_chip_count)
    return "odd chips"


# pokerkit evaluates Omaha slowly. benchmarks/agreement.py runs more hands of both variants.
@pytest.mark.parametrize(("variant", "hand_count"), [("holdem", 150), ("omaha", 20)])
def test_random_hands_match_pokerkit(rng, variant, hand_count):
    outcome_counts = Counter(compare_one_hand(rng, variant) for _ in range(hand_count))
    assert outcome_counts["same"] >= 0.9 * hand_count - 1, outcome_counts
