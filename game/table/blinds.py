"""Assigns the blinds by the dead-button rule: the big blind advances, and the small blind and button follow it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.player import Player
from game.table.round import Participant, RoundSetup

NEXT_HAND_SECONDS = 6.0
MAX_SEATS = 9
MAX_RAISES = 50  # per street; bounds the cost of replaying the stored hand on every move


class BlindPosition(NamedTuple):
    """The seat of a blind, and the player who posted it. `player_id` is None for a dead blind."""

    seat: int
    player_id: int | None = None


class BlindAssignment(NamedTuple):
    players: list[Player]  # the players dealt in, from the left of the button
    small: BlindPosition
    big: BlindPosition
    is_reset: bool  # the rotation restarted, so missed blinds are waived


def count_seats_clockwise(start: int, end: int) -> int:
    """Return the clockwise distance from seat `start` to seat `end`, from 1 to `MAX_SEATS`."""
    return (end - start - 1) % MAX_SEATS + 1


@dataclass(slots=True)
class BlindRotation:
    """The positions of the blinds in the previous hand."""

    small: BlindPosition | None = None
    big: BlindPosition | None = None

    def find_next_big_blind_seat(self, seats: Iterable[int]) -> int:
        """Return the one of `seats` that the big blind reaches first."""
        return min(seats, key=lambda seat: count_seats_clockwise(self.big.seat if self.big else -1, seat))

    def passes_seat(self, seat: int, assignment: BlindAssignment) -> bool:
        """Return whether the big blind reaches or passes `seat` when it moves to `assignment`."""
        return self.big is not None and _is_between(self.big.seat, seat, assignment.big.seat)

    def assign_blinds(self, players: Sequence[Player], waiting_ids: Collection[int] = ()) -> BlindAssignment:
        """Assign the next blinds among two or more `players`. `waiting_ids` are dealt in only as the big blind."""
        if self.big is None or self.small is None:  # the first seat has the first button
            return _assign_adjacent_blinds(players, players[2 if len(players) > 2 else 1])
        button, small = self.small, self.big
        big = min(players, key=lambda player: count_seats_clockwise(small.seat, player.seat))

        def is_dealt_in(player: Player) -> bool:
            if player is big or BlindPosition(player.seat, player.id) in (button, small):
                return player is big or player.id not in waiting_ids
            # From the button to the small blind, a newcomer would get the best seats before paying for them.
            return not _is_between(button.seat - 1, player.seat, small.seat) and player.id not in waiting_ids

        dealt_in = list(filter(is_dealt_in, players))
        if len(dealt_in) < 2:
            return _assign_adjacent_blinds(players, big)
        if len(dealt_in) == 2 or any(player.id == small.player_id for player in dealt_in):
            return _assign_adjacent_blinds(dealt_in, big)._replace(is_reset=False)
        order = sorted(dealt_in, key=lambda player: count_seats_clockwise(big.seat - 1, player.seat))
        return BlindAssignment(order, BlindPosition(small.seat), BlindPosition(big.seat, big.id), is_reset=False)

    def apply_assignment(
        self, assignment: BlindAssignment, small_blind: int, big_blind: int, posting_ids: Collection[int] = ()
    ) -> RoundSetup:
        """Advance to `assignment`, and return the hand's setup. `posting_ids` post a big blind out of turn."""
        self.small, self.big = assignment.small, assignment.big
        amounts = {assignment.small.player_id: small_blind, assignment.big.player_id: big_blind}
        return RoundSetup(
            tuple(Participant(player.id, player.name, player.chips) for player in assignment.players),
            blinds=tuple(amounts.get(player.id, 0) for player in assignment.players),
            posts=tuple(big_blind * (player.id in posting_ids) for player in assignment.players),
            min_bet=big_blind,
            max_raises=MAX_RAISES,
        )


def _is_between(start: int, seat: int, end: int) -> bool:
    """Return whether `seat` is in the clockwise range (`start`, `end`]."""
    return count_seats_clockwise(start, seat) <= count_seats_clockwise(start, end)


def _assign_adjacent_blinds(players: Sequence[Player], big: Player) -> BlindAssignment:
    """Give the small blind to the player before `big`. Heads-up, that player has the button."""
    *others, small = sorted(players, key=lambda player: count_seats_clockwise(big.seat - 1, player.seat))
    order = [small, *others] if len(others) > 1 else [big, small]
    return BlindAssignment(order, BlindPosition(small.seat, small.id), BlindPosition(big.seat, big.id), is_reset=True)
