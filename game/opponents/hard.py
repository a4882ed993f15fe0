"""The hard strategy: starting hands by position and stack depth, then equity against pot odds, with some bluffs."""

from collections import Counter
from random import Random

from game.card import ACE, Card
from game.opponents import omaha
from game.opponents.combos import COMBOS
from game.opponents.spot import CALL, Move, Spot
from game.ranking.strength import evaluate_key

HOLDEM_SAMPLE_COUNT = 160  # deals sampled per decision: about a millisecond per opponent
OMAHA_SAMPLE_COUNT = 60
SHORT_STACK_BIG_BLINDS = 12  # at or below this depth the only moves are all-in and fold


def choose_holdem_move(spot: Spot, rng: Random) -> Move:
    if spot.board:
        return _choose_postflop_move(spot, _estimate_equity(spot, rng), rng)
    return _choose_preflop_move(spot, get_top_fraction(spot.hole_cards), rng)


def choose_omaha_move(spot: Spot, rng: Random) -> Move:
    if spot.board:
        opponent_hands = [omaha.sample_hands(spot, OMAHA_SAMPLE_COUNT, rng) for _ in range(spot.opponent_count)]
        return _choose_postflop_move(spot, omaha.estimate_equity(spot, opponent_hands, rng), rng)
    return _choose_preflop_move(spot, omaha.get_top_fraction(spot.hole_cards), rng)


def _score_hand(cards: tuple[Card, ...]) -> float:
    """Score a starting hand: pairs and high cards count most, then suitedness and connectedness."""
    first, second = cards
    high, low = max(first.value, second.value), min(first.value, second.value)
    if high == low:
        return 27 + 2.6 * high
    return 2 * high + low + 3 * (high == ACE) + 4 * (first.suit is second.suit) + max(0, 4 - (high - low))


_SCORE_COUNTS = Counter(map(_score_hand, COMBOS))
_TOP_FRACTION_BY_SCORE = frozendict(
    (score, sum(count for other, count in _SCORE_COUNTS.items() if other >= score) / len(COMBOS))
    for score in _SCORE_COUNTS
)


def get_top_fraction(cards: tuple[Card, ...]) -> float:
    """Return the fraction of starting hands that score at least as high as `cards`: 0.05 for the top 5%."""
    return _TOP_FRACTION_BY_SCORE[_score_hand(cards)]


def _choose_preflop_move(spot: Spot, top_fraction: float, rng: Random) -> Move:
    depth = spot.effective_stack / spot.big_blind
    if spot.current_bet <= spot.big_blind:  # nobody has raised
        opening_width = 0.65
        if spot.opponent_count != 1:
            opening_width = max(0.14, 0.42 - 0.08 * spot.players_to_act_count - 0.02 * spot.opponent_count)
        if depth <= SHORT_STACK_BIG_BLINDS:
            push_width = opening_width + (SHORT_STACK_BIG_BLINDS - depth) / 50
            return spot.go_all_in() if top_fraction <= push_width else spot.check_or_fold()
        if top_fraction <= (opening_width if spot.to_call else opening_width / 2):
            return spot.raise_to(spot.pot + 1.2 * spot.big_blind)
        return CALL if spot.pot_odds < 0.2 and top_fraction <= 0.6 else spot.check_or_fold()

    if spot.to_call > 0.35 * spot.effective_stack:  # a call would commit the stack
        push_width = 0.09 + 1.4 / max(depth, 2) + max(0.0, 0.42 - spot.pot_odds) * 2 + 0.06 * (spot.opponent_count == 1)
        return spot.go_all_in() if top_fraction <= push_width else spot.check_or_fold()
    bet_in_blinds, is_in_position = spot.current_bet / spot.big_blind, not spot.players_to_act_count
    is_value_hand = top_fraction <= (0.05 if bet_in_blinds <= 6 else 0.025)
    if is_value_hand or (bet_in_blinds <= 4 and is_in_position and top_fraction <= 0.3 and rng.random() < 0.12):
        return spot.bet_pot_fraction(1)
    calling_width = (0.5 if spot.opponent_count == 1 else 0.2) + 0.08 * is_in_position + max(0.0, 0.33 - spot.pot_odds)
    return CALL if top_fraction <= calling_width * min(1.0, (3.5 / bet_in_blinds) ** 0.7) else spot.check_or_fold()


def _choose_postflop_move(spot: Spot, equity: float, rng: Random) -> Move:
    average_equity = 1 / (spot.opponent_count + 1)
    edge = (equity - average_equity) / (1 - average_equity)  # 0 for an average hand, 1 for the nuts
    has_cards_to_come = len(spot.board) < 5
    if not spot.to_call:
        if edge > (0.22 if not spot.players_to_act_count else 0.3):
            return spot.bet_pot_fraction(0.9 if edge > 0.6 else 0.6)
        is_bluffing = spot.opponent_count <= 2 and rng.random() < (0.2 if not spot.players_to_act_count else 0.08)
        return spot.bet_pot_fraction(0.5) if is_bluffing and (has_cards_to_come or equity < 0.25) else CALL
    if edge > 0.7:
        return spot.bet_pot_fraction(0.8)
    # Discount the equity: a betting range is stronger than a random hand, and more so for a larger bet.
    if equity ** (1 + 1.6 * spot.pot_odds) > spot.pot_odds:
        return CALL
    if has_cards_to_come and spot.opponent_count == 1 and equity > 0.35 and rng.random() < 0.06:
        return spot.bet_pot_fraction(0.8)
    return spot.check_or_fold()


def _estimate_equity(spot: Spot, rng: Random) -> float:
    """Estimate the equity against random hands by Monte Carlo sampling."""
    unseen_keys = [card.key for card in spot.list_unseen_cards()]
    hole_key, known_board_key = sum(card.key for card in spot.hole_cards), sum(card.key for card in spot.board)
    draw_count, pots_won = 5 - len(spot.board), 0.0
    for _ in range(HOLDEM_SAMPLE_COUNT):
        drawn = rng.sample(unseen_keys, draw_count + 2 * spot.opponent_count)
        board_key = known_board_key + sum(drawn[:draw_count])
        strength = evaluate_key(board_key + hole_key)
        best_opponent = max(evaluate_key(board_key + drawn[i] + drawn[i + 1]) for i in range(draw_count, len(drawn), 2))
        pots_won += 1 if strength > best_opponent else 0.5 if strength == best_opponent else 0
    return pots_won / HOLDEM_SAMPLE_COUNT
