"""Measures the house edge under basic strategy, with the bot's own rules and shoe."""

import random
from concurrent.futures import ProcessPoolExecutor

from benchmarks.measure import print_result
from game import deck
from game.modes.blackjack.round import BlackjackRound, get_card_points
from game.table.dealing import Shoe, deal_twice_around
from game.table.round import Action, Participant, RoundSetup

BATCH_COUNT, ROUNDS_PER_BATCH, BET = 20, 1_000_000, 10
ACE = 11

# For each hand, the dealer's up cards against which the move is optimal under these rules.
SPLIT = {
    ACE: range(2, 12),
    9: (2, 3, 4, 5, 6, 8, 9),
    8: range(2, 12),
    7: range(2, 8),
    6: range(2, 7),
    4: (5, 6),
    3: range(2, 8),
    2: range(2, 8),
}
SURRENDER = {16: (9, 10, ACE), 15: (10,)}
DOUBLE_HARD = {11: range(2, 11), 10: range(2, 10), 9: range(3, 7)}
DOUBLE_SOFT = {18: range(3, 7), 17: range(3, 7), 16: (4, 5, 6), 15: (4, 5, 6), 14: (5, 6), 13: (5, 6)}


def get_strategy_value(card):
    return ACE if card.rank == 1 else get_card_points(card)


def choose_basic_strategy_move(blackjack_round):
    moves, hand, up_card = (
        blackjack_round.get_move_costs(),
        blackjack_round.active_hand,
        get_strategy_value(blackjack_round.dealer.cards[0]),
    )
    total = hand.total
    if "decline" in moves:
        return "decline"
    if "split" in moves and up_card in SPLIT.get(get_strategy_value(hand.cards[0]), ()):
        return "split"
    if "surrender" in moves and not hand.is_soft and up_card in SURRENDER.get(total, ()):
        return "surrender"
    if "double" in moves and up_card in (DOUBLE_SOFT if hand.is_soft else DOUBLE_HARD).get(total, ()):
        return "double"
    if hand.is_soft:
        return "stand" if total >= 19 or (total == 18 and up_card <= 8) else "hit"
    return "stand" if total >= 17 or (total >= 13 and up_card <= 6) or (total == 12 and 4 <= up_card <= 6) else "hit"


def play_batch(seed):
    """Play `ROUNDS_PER_BATCH` rounds. Return the sum of the net results and of their squares, in bets."""
    deck.SYSTEM_RNG = random.Random(seed)
    shoe, participants, total, sum_of_squares = Shoe(), (Participant(1, "Player", BET),), 0, 0
    for _ in range(ROUNDS_PER_BATCH):
        blackjack_round = BlackjackRound(deal_twice_around(RoundSetup(participants), shoe.prepare_cards(6, 1)))
        while not blackjack_round.is_over:
            blackjack_round.apply_action(
                Action(1, choose_basic_strategy_move(blackjack_round))
                if blackjack_round.active_hand
                else blackjack_round.get_timeout_action()
            )
        shoe.discard_used_cards(blackjack_round)
        net = blackjack_round.get_net_chips(1)
        total, sum_of_squares = total + net, sum_of_squares + net * net
    return total / BET, sum_of_squares / BET**2


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        total, sum_of_squares = map(sum, zip(*pool.map(play_batch, range(BATCH_COUNT)), strict=True))
    round_count = BATCH_COUNT * ROUNDS_PER_BATCH
    margin = 1.96 * ((sum_of_squares / round_count - (total / round_count) ** 2) / round_count) ** 0.5
    print_result(
        f"house edge over {round_count:,} rounds",
        f"{-total / round_count:.3%} ± {margin:.3%}",
        "published: 0.3 to 0.4%",
    )
