"""Plays duplicate matches: each deal is played with the hero in every seat, which cancels most of the luck.

A player is a function that takes a `Spot` and a `Random` and returns a move.
"""

import statistics
from functools import partial
from random import Random
from typing import NamedTuple

from game.card import ALL_CARDS
from game.modes.poker.round import PokerRound
from game.modes.poker.variants import VARIANTS
from game.opponents import choose_move_for_spot
from game.opponents.spot import Spot
from game.table.round import Action, Participant, RoundSetup
from game.views.poker import build_betting_view

BIG_BLIND = 10
RUNOUT_COUNT = 30


class WinRate(NamedTuple):
    """Big blinds per 100 hands, and the half-width of the 95% interval."""

    mean: float
    margin: float

    def __str__(self):
        decimal_places = 1 if self.margin < 5 else 0
        return f"{self.mean:+.{decimal_places}f} ± {self.margin:.{decimal_places}f}"


def calculate_win_rate(results):
    return WinRate(statistics.fmean(results), 1.96 * statistics.stdev(results) / len(results) ** 0.5)


def get_strategy(difficulty):
    return partial(choose_move_for_spot, difficulty)


def play_duplicate_match(hero, opponent, deal_count, seed, seat_count=2, depth=100, variant="holdem"):
    """Return the result of `hero` on each deal, in big blinds per 100 hands."""
    results = []
    for deal_index in range(deal_count):
        deal_seed, move_cache, net_chips = f"{seed} {deal_index}", {}, 0
        setup = create_setup(deal_seed, seat_count, depth, variant)
        for seat in range(seat_count):
            players = [hero if index == seat else opponent for index in range(seat_count)]
            net_chips += calculate_expected_net(play_hand(setup, players, deal_seed, move_cache), seat, deal_seed)
        results.append(100 * net_chips / seat_count / BIG_BLIND)
    return results


def create_setup(deal_seed, seat_count, depth=100, variant="holdem"):
    hole_card_count = VARIANTS[variant].hole_card_count
    cards = tuple(Random(deal_seed).sample(ALL_CARDS, seat_count * hole_card_count + 5))
    participants = [
        Participant(n + 1, "", depth * BIG_BLIND, cards[n * hole_card_count :][:hole_card_count])
        for n in range(seat_count)
    ]
    blinds = (BIG_BLIND // 2, BIG_BLIND, *[0] * (seat_count - 2))
    blinds = blinds[::-1] if seat_count == 2 else blinds
    return RoundSetup(tuple(participants), blinds, min_bet=BIG_BLIND, variant=variant, board=cards[-5:])


def play_hand(setup, players, deal_seed, move_cache):
    """Play until no decision remains. `move_cache` makes a player repeat its move in an identical spot."""
    hand = PokerRound(setup)
    while (seat := hand.betting.actor_seat) is not None:
        key = players[seat], tuple(hand.events)
        if key not in move_cache:
            spot = Spot.from_betting(
                build_betting_view(hand.get_snapshot(), hand.get_legal_moves()), hand.hole_cards[seat]
            )
            move_cache[key] = players[seat](spot, Random(f"{deal_seed} turn {len(hand.events)}"))
        hand.apply_action(Action(hand.actor_id, *move_cache[key]))
    return hand


def calculate_expected_net(hand, seat, deal_seed):
    """Return the net chips of `seat`, averaged over `RUNOUT_COUNT` random boards if the hand is all-in."""
    if hand.is_over or hand.betting.folded[seat]:
        return hand.get_net_chips(seat + 1)
    rng, dealt_board, total = Random(f"{deal_seed} run-outs"), hand.board, 0
    seen = {*dealt_board, *(card for cards in hand.hole_cards for card in cards)}
    unseen = [card for card in ALL_CARDS if card not in seen]
    for _ in range(RUNOUT_COUNT):
        hand.board = dealt_board + rng.sample(unseen, 5 - len(dealt_board))
        hand.award_pots()
        total += hand.get_net_chips(seat + 1)
    return total / RUNOUT_COUNT
