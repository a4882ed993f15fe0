"""The four modes without chips or decisions, which differ only in their dealing and evaluation."""

from dataclasses import dataclass, field
from typing import Annotated

from game.card import Card
from game.player import Player
from game.ranking.best_hand import best_hand, evaluate_partial_hand
from game.ranking.matches import find_best_match, winning_pair, winning_three
from game.ranking.strength import evaluate_match
from game.stored_names import StoredAs, stored_tag
from game.table.bank import Bank
from game.table.game_format import ActiveRound, GameFormat, SeatValues
from game.table.round import Participant, Round, RoundOutcome, RoundSetup
from game.table.seats import Seats
from game.table.timing import Timing

_MATCH_EVALUATORS = frozendict({2: winning_pair, 3: winning_three})
type _Evaluation = tuple[int, tuple[Card, ...], bool]  # the last three fields of `ShowdownSeat`


@dataclass
class FreePlay(GameFormat):
    """A format without chips, which only counts wins."""

    win_counts: Annotated[dict[int, int], StoredAs("wins")] = field(default_factory=dict)

    def get_seat_values(self, player: Player, active_round: ActiveRound) -> SeatValues:
        return SeatValues(win_count=self.win_counts.get(player.id, 0))

    def create_setup(self, seats: Seats, bank: Bank, timing: Timing) -> RoundSetup:
        players = self.get_eligible_players(seats, bank)
        return RoundSetup(tuple(Participant(player.id, player.name) for player in players))

    def settle_round(self, outcome: RoundOutcome | None, seats: Seats, bank: Bank) -> None:
        for player_id in outcome.winner_ids if outcome else ():
            self.win_counts[player_id] = self.win_counts.get(player_id, 0) + 1


@dataclass(frozen=True, slots=True)
class ShowdownSeat:
    player_id: int
    name: str
    cards: tuple[Card, ...]
    strength: int  # 0 for no match
    best_cards: Annotated[tuple[Card, ...], StoredAs("counting")]  # the cards that make the hand
    is_winner: Annotated[bool, StoredAs("won")]


@stored_tag("ShowdownFacts")
@dataclass(frozen=True, slots=True)
class ShowdownSnapshot:
    seats: tuple[ShowdownSeat, ...]
    board: tuple[Card, ...]
    match_size: int
    is_over: Annotated[bool, StoredAs("over")]


class ShowdownRound(Round[ShowdownSnapshot]):
    """A round won by the highest `match_size` cards of one rank, or by the best poker hand if `match_size` is 0."""

    def __init__(self, setup: RoundSetup, match_size: int = 0) -> None:
        super().__init__(setup)
        self._match_size = match_size
        self._board: tuple[Card, ...] = ()

    def get_snapshot(self) -> ShowdownSnapshot:
        evaluations = self._evaluate_matches() if self._match_size else self._evaluate_best_hands()
        seats = tuple(
            ShowdownSeat(participant.id, participant.name, participant.cards, *evaluation)
            for participant, evaluation in zip(self.setup.participants, evaluations, strict=True)
        )
        return ShowdownSnapshot(seats, self._board, self._match_size, self.is_over)

    def get_outcome(self) -> RoundOutcome:
        return RoundOutcome(tuple(seat.player_id for seat in self.get_snapshot().seats if seat.is_winner))

    def _apply_dealer_step(self) -> None:
        undealt_count = len(self.setup.board) - len(self._board)
        self._board += tuple(self.deck.deal() for _ in range(min(1 if self._board else 3, undealt_count)))
        self.is_over = len(self._board) == len(self.setup.board)

    def _evaluate_best_hands(self) -> list[_Evaluation]:
        card_sets = [participant.cards + self._board for participant in self.setup.participants]
        if not self.is_over:
            return [(evaluate_partial_hand(cards), (), False) for cards in card_sets]
        hands = list(map(best_hand, card_sets))
        return [(hand.strength, hand.cards, hand == max(hands)) for hand in hands]

    def _evaluate_matches(self) -> list[_Evaluation]:
        size = self._match_size
        matches = [find_best_match(participant.cards, self._board, size) for participant in self.setup.participants]
        _, (winning_card, *_) = _MATCH_EVALUATORS[size](filter(None, matches))
        winning_value = winning_card.value if isinstance(winning_card, Card) else 0
        return [
            (evaluate_match(match[0].value, size), match, match[0].value == winning_value) if match else (0, (), False)
            for match in matches
        ]
