"""Measures random six-handed no-limit hands per second, from the shuffle to the payout.

Every engine plays the same policy: 15% minimum raise, 25% fold to a bet, otherwise check or call.
"""

import random

from pokerkit import Automation, NoLimitTexasHoldem
from texasholdem import ActionType, TexasHoldEm

from benchmarks.measure import format_speedup, measure_medians, print_result
from game.card import ALL_CARDS
from game.deck import shuffled
from game.modes.poker.round import PokerRound
from game.table.dealing import deal_in_packets
from game.table.round import Action, Participant, RoundSetup

HAND_COUNT, RAISE_BELOW, FOLD_ABOVE = 400, 0.15, 0.75
rng = random.Random(1)


def run_ours():
    participants = tuple(Participant(seat, f"p{seat}", 1_000) for seat in range(1, 7))
    for _ in range(HAND_COUNT):
        hand = PokerRound(
            deal_in_packets(RoundSetup(participants, (5, 10, 0, 0, 0, 0), min_bet=10), shuffled(ALL_CARDS))
        )
        while not hand.is_over:
            seat, roll = hand.betting.actor_seat, rng.random()
            if seat is None:
                hand.apply_action(hand.get_timeout_action())
            elif roll < RAISE_BELOW and (raise_range := hand.betting.get_raise_range(seat)):
                hand.apply_action(Action(seat + 1, "raise", raise_range[0]))
            else:
                hand.apply_action(
                    Action(seat + 1, "fold" if roll > FOLD_ABOVE and hand.betting.get_call_amount(seat) else "call")
                )


def run_pokerkit():
    for _ in range(HAND_COUNT):
        state = NoLimitTexasHoldem.create_state(tuple(Automation), True, 0, (5, 10), 10, 1_000, 6)
        while state.status:
            roll = rng.random()
            if roll < RAISE_BELOW and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            elif roll > FOLD_ABOVE and state.checking_or_calling_amount:
                state.fold()
            else:
                state.check_or_call()


def run_texasholdem():
    table = TexasHoldEm(buyin=1_000, big_blind=10, small_blind=5, max_players=6)
    for _ in range(HAND_COUNT):
        for player in table.players:
            player.chips = 1_000
        table.start_hand()
        while table.is_hand_running():
            player, roll = table.current_player, rng.random()
            call_amount = table.chips_to_call(player)
            total = table.value_to_total(table.min_raise(), player) if roll < RAISE_BELOW else 0
            if total and table.validate_move(player, ActionType.RAISE, total=total):
                table.take_action(ActionType.RAISE, total=total)
            else:
                table.take_action(
                    ActionType.CHECK if not call_amount else ActionType.FOLD if roll > FOLD_ABOVE else ActionType.CALL
                )


our_seconds, pokerkit_seconds, texasholdem_seconds = measure_medians(run_ours, run_pokerkit, run_texasholdem)
print_result("ours", f"{HAND_COUNT / our_seconds:,.0f}/s")
print_result("pokerkit", f"{HAND_COUNT / pokerkit_seconds:,.0f}/s", format_speedup(our_seconds, pokerkit_seconds, 15))
print_result(
    "texasholdem", f"{HAND_COUNT / texasholdem_seconds:,.0f}/s", format_speedup(our_seconds, texasholdem_seconds, 1)
)
