"""Exact equity of hold'em and Omaha hands, over every possible completion of the board.

Suits matter only for flushes. So each multiset of ranks that the board can receive is evaluated once, weighted by its
number of combinations, and then only the boards that give some hand a flush are corrected.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb

from game.card import ALL_CARDS, RANK_COUNTS_SHIFT, Card, Cards, Suit
from game.parsing import CardsLike, coerce_cards, require_distinct_cards
from game.ranking.strength import FLUSH_STRENGTHS, RANK_COUNTS_MASK, UNSUITED_STRENGTHS

MAX_HANDS = 23  # the most hold'em hands that a deck can deal beside a five-card board

type Evaluation = tuple[int, int]  # the best strength, and a bit mask of the hands that have it
type _Evaluator = _HoldemEvaluator | _OmahaEvaluator  # ranks fixed hands, given the board cards still to be drawn


def equity(hands: Iterable[CardsLike], board: CardsLike = ()) -> list[float]:
    """Return each hand's share of the pot over every possible completion of `board`.

    Hands of two cards play hold'em, and hands of four play Omaha. Raises `ValueError` for invalid `hands` or `board`,
    and `Refusal` for a duplicate card.
    """
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise ValueError(f"Give the hands as a list, like ['Ah Kh', 'Qs Qd'], not {hands!r}.")
    hole_cards, board_cards = tuple(map(coerce_cards, hands)), coerce_cards(board)
    if not hole_cards:
        raise ValueError("Odds are for at least one hand, not 0.")
    for hand in hole_cards:
        if len(hand) not in (2, 4):
            raise ValueError(f"An Omaha hand has four cards, and a hold'em hand two cards, not {len(hand)}.")
        if len(hand) != len(hole_cards[0]):
            raise ValueError("Hold'em hands of two cards cannot play against Omaha hands of four.")
    max_hands = 2 * MAX_HANDS // len(hole_cards[0])
    if len(hole_cards) > max_hands:
        raise ValueError(f"Odds are for 1 to {max_hands} hands of {len(hole_cards[0])} cards, not {len(hole_cards)}.")
    if len(board_cards) > 5:
        raise ValueError(f"The table has at most five cards, not {len(board_cards)}.")
    require_distinct_cards(sum(hole_cards, board_cards))
    return list(_calculate_equities(hole_cards, board_cards))


@lru_cache(maxsize=256)  # a table's view repeats the query on every change during a run-out
def _calculate_equities(hands: tuple[Cards, ...], board: Cards) -> tuple[float, ...]:
    evaluator = _HoldemEvaluator(hands, board) if len(hands[0]) == 2 else _OmahaEvaluator(hands, board)
    seen = set(sum(hands, board))
    unseen_cards, draw_count = [card for card in ALL_CARDS if card not in seen], 5 - len(board)
    boards_by_winners: Counter[int] = Counter()
    evaluations: dict[int, Evaluation] = {}
    for ranks, combination_count in _list_rank_multisets(unseen_cards, draw_count):
        evaluations[ranks] = evaluation = evaluator.evaluate_unsuited(ranks)
        boards_by_winners[evaluation[1]] += combination_count

    flush_draws = _generate_flush_draws(evaluator, unseen_cards, draw_count)
    for (flush_strength, winners), suited_ranks, completions in flush_draws:
        flush_board_count = 0
        for ranks, combination_count in completions:
            best, unsuited_winners = evaluations[suited_ranks + ranks]
            if flush_strength > best:
                boards_by_winners[unsuited_winners] -= combination_count
                flush_board_count += combination_count
        boards_by_winners[winners] += flush_board_count

    board_count = comb(len(unseen_cards), draw_count)
    equities = []
    for seat in range(len(hands)):
        shares = (Fraction(count, mask.bit_count()) for mask, count in boards_by_winners.items() if mask >> seat & 1)
        equities.append(float(sum(shares) / board_count))
    return tuple(equities)


def _find_winners(strengths: list[int]) -> Evaluation:
    best, winners = max(strengths), 0
    for seat, strength in enumerate(strengths):
        if strength == best:
            winners |= 1 << seat
    return best, winners


def _get_rank_counts(cards: Sequence[Card]) -> int:
    """Return the key of `cards` in `UNSUITED_STRENGTHS`."""
    return sum(card.key for card in cards) & RANK_COUNTS_MASK


def _get_suit_bits(cards: Sequence[Card], suit: Suit) -> int:
    """Return the key of the `cards` of `suit` in `FLUSH_STRENGTHS`."""
    return sum(1 << card.value - 2 for card in cards if card.suit is suit)


def _list_rank_multisets(cards: Sequence[Card], size: int) -> list[tuple[int, int]]:
    """Return each multiset of `size` ranks in `cards`, as rank counts, with its number of combinations."""
    by_size: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]
    for rank, available in Counter(card.key & RANK_COUNTS_MASK for card in cards).items():
        for total in range(size, 0, -1):
            for taken in range(1, min(available, total) + 1):
                added, choices = rank * taken, comb(available, taken)
                by_size[total] += [(ranks + added, count * choices) for ranks, count in by_size[total - taken]]
    return by_size[size]


def _generate_flush_draws(
    evaluator: _Evaluator, unseen_cards: Sequence[Card], draw_count: int
) -> Iterator[tuple[Evaluation, int, list[tuple[int, int]]]]:
    """Yield each one-suit draw that makes a flush: its evaluation, its ranks and the multisets that complete it.

    Five board cards allow a flush in only one suit, so no board is yielded twice.
    """
    for suit in Suit:
        suited = [card for card in unseen_cards if card.suit is suit]
        bits, ranks = [_get_suit_bits([card], suit) for card in suited], [_get_rank_counts([card]) for card in suited]
        others = [card for card in unseen_cards if card.suit is not suit]
        for count in evaluator.get_flush_card_counts(suit):
            completions = _list_rank_multisets(others, draw_count - count)
            for draw_bits, draw_ranks in zip(combinations(bits, count), combinations(ranks, count), strict=True):
                yield evaluator.evaluate_flush(suit, sum(draw_bits)), sum(draw_ranks), completions


class _HoldemEvaluator:
    """Hold'em: any five of the seven cards play."""

    def __init__(self, hands: tuple[Cards, ...], board: Cards) -> None:
        self._draw_count = 5 - len(board)
        self._ranks = [_get_rank_counts(hand + board) for hand in hands]
        self._bits = {suit: [_get_suit_bits(hand + board, suit) for hand in hands] for suit in Suit}

    def evaluate_unsuited(self, ranks: int) -> Evaluation:
        """Evaluate the drawn cards by their rank counts, `ranks`, ignoring flushes."""
        return _find_winners([UNSUITED_STRENGTHS[known + ranks] for known in self._ranks])

    def get_flush_card_counts(self, suit: Suit) -> range:
        """Return the numbers of drawn cards of `suit` that give some hand a flush."""
        return range(max(0, 5 - max(known.bit_count() for known in self._bits[suit])), self._draw_count + 1)

    def evaluate_flush(self, suit: Suit, bits: int) -> Evaluation:
        """Evaluate only flushes, given the `bits` of the drawn cards of `suit`."""
        missing_count = 5 - bits.bit_count()
        return _find_winners(
            [FLUSH_STRENGTHS[known | bits] if known.bit_count() >= missing_count else 0 for known in self._bits[suit]]
        )


# For each rank: the increment that one card adds to a key, and the mask of that rank's field in the key.
_RANK_COUNT_FIELDS = [(1 << RANK_COUNTS_SHIFT + 3 * rank, 7 << RANK_COUNTS_SHIFT + 3 * rank) for rank in range(13)]
_SUIT_BIT_FIELDS = [(1 << rank, 1 << rank) for rank in range(13)]


class _OmahaEvaluator:
    """Omaha: exactly two hole cards and three board cards play."""

    def __init__(self, hands: tuple[Cards, ...], board: Cards) -> None:
        self._draw_count = 5 - len(board)
        self._board_ranks = _get_rank_counts(board)
        self._board_bits = {suit: _get_suit_bits(board, suit) for suit in Suit}
        pair_keys = [{_get_rank_counts(pair) for pair in combinations(hand, 2)} for hand in hands]
        self._unsuited = _OmahaBoardCache(UNSUITED_STRENGTHS, _RANK_COUNT_FIELDS, pair_keys)
        suited_keys = {suit: [_get_suited_pair_keys(hand, suit) for hand in hands] for suit in Suit}
        self._flushes = {suit: _OmahaBoardCache(FLUSH_STRENGTHS, _SUIT_BIT_FIELDS, suited_keys[suit]) for suit in Suit}

    def evaluate_unsuited(self, ranks: int) -> Evaluation:
        return self._unsuited.evaluate(self._board_ranks + ranks, 5)

    def get_flush_card_counts(self, suit: Suit) -> range:
        if not any(self._flushes[suit].pair_keys):
            return range(0)
        return range(max(0, 3 - self._board_bits[suit].bit_count()), self._draw_count + 1)

    def evaluate_flush(self, suit: Suit, bits: int) -> Evaluation:
        board_key = self._board_bits[suit] | bits
        return self._flushes[suit].evaluate(board_key, board_key.bit_count())


class _OmahaBoardCache:
    """Memoized evaluations of Omaha boards of three to five cards.

    The best hand on a board is the best on any three of its cards. So hands are ranked only on the few hundred triples,
    and a larger board is evaluated from its sub-boards, independently of the number of hands.
    """

    def __init__(self, strengths: Mapping[int, int], fields: list[tuple[int, int]], pair_keys: list[set[int]]):
        self.pair_keys = pair_keys  # for each hand, the keys of its playable pairs of hole cards
        self._strengths, self._fields = strengths, fields
        self._cache: dict[int, Evaluation] = {}

    def evaluate(self, board_key: int, size: int) -> Evaluation:
        cache, strengths = self._cache, self._strengths
        if size == 3:
            best_by_hand = [max([strengths[board_key + pair] for pair in pairs] or [0]) for pairs in self.pair_keys]
            evaluation = _find_winners(best_by_hand)
        else:
            sub_boards = [board_key - card for card, mask in self._fields if board_key & mask]
            evaluation = _merge_evaluations([cache.get(key) or self.evaluate(key, size - 1) for key in sub_boards])
        cache[board_key] = evaluation
        return evaluation


def _merge_evaluations(evaluations: Iterable[Evaluation]) -> Evaluation:
    """Return the best of `evaluations`. Tied hands may use different board cards, so ties merge their winners."""
    best = winners = 0
    for strength, winner_mask in evaluations:
        if strength > best:
            best, winners = strength, winner_mask
        elif strength == best:
            winners |= winner_mask
    return best, winners


def _get_suited_pair_keys(hand: Cards, suit: Suit) -> set[int]:
    return {_get_suit_bits(pair, suit) for pair in combinations([card for card in hand if card.suit is suit], 2)}
