"""The snapshot of a poker hand, and its statistics. Seats are indexed from the left of the button."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Annotated, Literal, NamedTuple

from game.card import Card
from game.stored_names import StoredAs, stored_tag
from game.table.bank import StatsDelta


class HandEvent(NamedTuple):
    """One entry in a hand's log, from which views and hand histories are rendered."""

    kind: Literal["fold", "leave", "check", "call", "bet", "raise", "board", "expose", "close", "second board"]
    seat: int = -1
    amount: int = 0  # for "board", the new board size
    is_all_in: bool = False


class PotAward(NamedTuple):
    amount: int
    eligible_seats: tuple[int, ...]
    shares: dict[int, int]  # by seat
    board_index: int = 0  # 1 for the half of a pot that the second board decides


@dataclass(frozen=True, slots=True)
class PokerSeat:
    player_id: int
    name: str
    hole_cards: Annotated[tuple[Card, ...], StoredAs("cards")]
    blind: int
    ante: int
    starting_stack: int
    stack: int  # includes `winnings`
    is_shown: Annotated[bool, StoredAs("shown")]
    post: int = 0
    has_folded: Annotated[bool, StoredAs("folded")] = False
    bet: int = 0  # on this street
    uncalled_bet: Annotated[int, StoredAs("returned")] = 0
    winnings: Annotated[int, StoredAs("won")] = 0
    strength: int = 0  # at a showdown
    second_strength: int = 0
    used_hole_cards: Annotated[tuple[Card, ...], StoredAs("playing")] = ()  # in Omaha, the two in the best hand
    second_used_hole_cards: Annotated[tuple[Card, ...], StoredAs("second_playing")] = ()

    def get_strength(self, board_index: int) -> int:
        return self.second_strength if board_index else self.strength

    @property
    def net(self) -> int:
        return self.stack - self.starting_stack


@stored_tag("PokerFacts")
@dataclass(frozen=True, slots=True)
class PokerSnapshot:
    seats: tuple[PokerSeat, ...]
    min_bet: int
    board: tuple[Card, ...] = ()
    events: tuple[HandEvent, ...] = ()
    is_over: Annotated[bool, StoredAs("over")] = True
    is_exposed: Annotated[bool, StoredAs("exposed")] = False  # betting is over and hands are face up
    actor_seat: Annotated[int | None, StoredAs("actor")] = None
    current_bet: Annotated[int, StoredAs("level")] = 0
    pot: int = 0
    closed_pots: tuple[int, ...] = ()  # the pots from completed streets
    awards: tuple[PotAward, ...] = ()
    winning_cards: tuple[Card, ...] = ()
    variant: str = "holdem"
    is_bomb_pot: bool = False
    runs_twice: bool = False
    second_board: tuple[Card, ...] = ()  # all five cards, including those shared with `board`

    def get_seat(self, player_id: int) -> PokerSeat:
        return next(seat for seat in self.seats if seat.player_id == player_id)


def find_eliminator_ids(hand: PokerSnapshot) -> dict[int, tuple[int, ...]]:
    """Map the id of each player with no chips after the finished `hand` to the winners of their last pot."""
    eliminator_ids = {}
    for index, seat in enumerate(hand.seats):
        if not seat.stack and (awards := [award for award in hand.awards if index in award.eligible_seats]):
            # A pot that is run twice has one award for each board.
            last_awards = (award for award in awards if award.eligible_seats == awards[-1].eligible_seats)
            winner_indexes = sorted({*award.shares for award in last_awards} - {index})
            eliminator_ids[seat.player_id] = tuple(hand.seats[winner].player_id for winner in winner_indexes)
    return eliminator_ids


def build_stats_deltas(hand: PokerSnapshot) -> list[StatsDelta]:
    preflop_events = takewhile(lambda event: event.kind != "board", hand.events)
    preflop_actions = {(event.seat, event.kind) for event in preflop_events}
    return [
        StatsDelta(
            seat.player_id,
            seat.name,
            "poker",
            net=seat.net,
            hand_count=1,
            win_count=int(seat.winnings > 0),
            vpip_count=int((index, "raise") in preflop_actions or (index, "call") in preflop_actions),
            pfr_count=int((index, "raise") in preflop_actions),
            showdown_count=int(seat.is_shown),
            showdown_win_count=int(seat.is_shown and seat.winnings > 0),
            biggest_win=seat.winnings,
            best_hand=max(seat.strength, seat.second_strength),
        )
        for index, seat in enumerate(hand.seats)
    ]
