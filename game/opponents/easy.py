"""The easy strategy: plays too many hands, ignores position and pot odds, calls loosely and bets the minimum."""

from random import Random

from game.card import ACE
from game.opponents import omaha
from game.opponents.spot import CALL, Move, Spot
from game.ranking.best_hand import best_hand, evaluate_omaha_hand
from game.ranking.strength import HandCategory, get_hand_category


def choose_holdem_move(spot: Spot, rng: Random) -> Move:
    if not spot.board:
        first, second = spot.hole_cards
        return _choose_preflop_move(spot, first.value == second.value or ACE in (first.value, second.value), rng)
    # Deliberately naive: a pair on the board counts as the player's own.
    category = get_hand_category(best_hand(spot.hole_cards + spot.board).strength)
    return _choose_postflop_move(spot, category >= HandCategory.TWO_PAIR, category >= HandCategory.PAIR, rng)


def choose_omaha_move(spot: Spot, rng: Random) -> Move:
    if not spot.board:
        return _choose_preflop_move(spot, omaha.get_top_fraction(spot.hole_cards) <= 0.25, rng)
    category = get_hand_category(evaluate_omaha_hand(spot.hole_cards, spot.board))
    return _choose_postflop_move(spot, category >= HandCategory.THREE_OF_A_KIND, category >= HandCategory.TWO_PAIR, rng)


def _choose_preflop_move(spot: Spot, is_premium: bool, rng: Random) -> Move:
    if is_premium and _is_cheap(spot) and rng.random() < 0.3:
        return spot.raise_to(0)
    return CALL if is_premium or rng.random() < (0.8 if _is_cheap(spot) else 0.15) else spot.check_or_fold()


def _choose_postflop_move(spot: Spot, is_strong: bool, is_medium: bool, rng: Random) -> Move:
    if is_strong and rng.random() < 0.6:
        return spot.raise_to(0) if rng.random() < 0.7 else spot.bet_pot_fraction(1)
    if is_medium:
        return spot.raise_to(0) if not spot.to_call and rng.random() < 0.3 else CALL
    return CALL if rng.random() < (0.6 if _is_cheap(spot) else 0.2) else spot.check_or_fold()


def _is_cheap(spot: Spot) -> bool:
    return spot.to_call <= 4 * spot.big_blind
