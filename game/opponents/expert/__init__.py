"""The expert strategy: narrows each opponent's range on every action, and plays by its equity against them."""

from random import Random

from game.modes.poker.round import RAISE
from game.opponents.expert.decision import Decision
from game.opponents.expert.omaha import OmahaDecision
from game.opponents.expert.postflop import PostflopDecision
from game.opponents.expert.preflop import PreflopDecision
from game.opponents.spot import Move, Spot
from game.views.hint import Recommendation


def choose_move(spot: Spot, rng: Random) -> Move:
    return _create_decision(spot, rng).choose_move()[0]


def recommend_move(spot: Spot, rng: Random) -> Recommendation:
    decision, actor = _create_decision(spot, rng), spot.betting.seats[spot.betting.actor_index]
    move, reason = decision.choose_move()
    is_all_in = move == (RAISE, actor.bet + actor.stack)
    return Recommendation(
        spot.to_call, decision.required_equity, decision.equity, move, reason, spot.current_bet, is_all_in
    )


def _create_decision(spot: Spot, rng: Random) -> Decision:
    if len(spot.hole_cards) == 4:
        return OmahaDecision(spot, rng)
    return PostflopDecision(spot, rng) if spot.board else PreflopDecision(spot, rng)
