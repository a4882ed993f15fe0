"""A computer player's move for a hand history that ends at a player's turn."""

from collections.abc import Mapping
from typing import Any

from game.histories.phh.parser import UNKNOWN_STACK, InvalidHandHistoryError, PhhHand, parse_hand
from game.histories.phh.replay import replay_actions
from game.modes.poker.round import FOLD, RAISE
from game.opponents import choose_move_for_spot, validate_difficulty
from game.opponents.spot import Spot
from game.views.poker import build_betting_view


def advise(hand: Mapping[str, Any], level: str = "expert") -> str:
    """Return the next action, like `p3 cbr 210`, for a PHH `hand` as `tomllib` parses it.

    The same spot always gives the same action. Raises `Refusal` for an unknown `level`, and `InvalidHandHistoryError`
    for an invalid `hand`.
    """
    validate_difficulty(level)
    if not isinstance(hand, Mapping):
        raise InvalidHandHistoryError(
            f"a hand is the dict that tomllib makes of a PHH file, not a {type(hand).__name__}"
        )
    phh_hand = parse_hand(dict(hand))
    spot = _build_final_spot(phh_hand)
    move, amount = choose_move_for_spot(level, spot, spot.create_seeded_rng())
    player = f"p{spot.betting.actor_index + 1}"
    if move != RAISE:
        return f"{player} {'f' if move == FOLD else 'cc'}"
    if amount > UNKNOWN_STACK // 2:  # all-in with a stack of `inf`: cap it at the most that an opponent can call
        _, amount = spot.raise_to(spot.current_bet + spot.effective_stack - spot.to_call)
    return f"{player} cbr {phh_hand.format_amount(amount)}"


def _build_final_spot(phh_hand: PhhHand) -> Spot:
    seat = replay_actions(_keep_hole_cards(None, phh_hand)).betting.actor_seat
    poker_round = replay_actions(_keep_hole_cards(seat, phh_hand))
    betting = build_betting_view(poker_round.get_snapshot(), poker_round.get_legal_moves())
    if betting is None:
        raise InvalidHandHistoryError("the actions must stop at a player's turn, and here nobody has a decision left")
    if not any(action.verb == "dh" and action.seat == seat and all(action.cards) for action in phh_hand.actions):
        raise InvalidHandHistoryError(f"p{betting.actor_index + 1} is to act, but their cards are unknown")
    if not betting.pot:
        raise InvalidHandHistoryError("there is nothing to play for without a blind or an ante")
    return Spot.from_betting(betting, poker_round.hole_cards[betting.actor_index])


def _keep_hole_cards(seat: int | None, phh_hand: PhhHand) -> PhhHand:
    """Return `phh_hand` without the dealt hole cards of any seat but `seat`."""
    actions = tuple(action for action in phh_hand.actions if action.verb != "dh" or action.seat == seat)
    return phh_hand._replace(actions=actions)
