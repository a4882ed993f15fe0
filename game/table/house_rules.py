"""The house rules of a cash table: antes, straddles, running it twice and bomb pots."""

from dataclasses import dataclass, replace
from typing import Annotated

from game.errors import Refusal
from game.player import Player
from game.stored_names import StoredAs
from game.table.blinds import MAX_RAISES, BlindRotation, count_seats_clockwise
from game.table.round import Participant, RoundSetup

BOMB_POT_BIG_BLINDS = 2
BOMB_POT_NOTICE_SECONDS = 10.0  # time to opt out


@dataclass(slots=True)
class HouseRules:
    ante: int = 0
    allows_straddle: Annotated[bool, StoredAs("straddle")] = False
    allows_run_twice: Annotated[bool, StoredAs("twice")] = False
    is_bomb_pot_called: Annotated[bool, StoredAs("bomb_pot_called")] = False
    hands_to_next_bomb_pot: int = 0

    def call_bomb_pot(self) -> None:
        """Make the next hand a bomb pot. Raises `Refusal` if it already is one, or there was one in this orbit."""
        if self.is_bomb_pot_called:
            raise Refusal("The next hand is a bomb pot already.")
        if self.hands_to_next_bomb_pot:
            raise Refusal(
                "Only one bomb pot is allowed per orbit; wait {n} more hand.",
                "Only one bomb pot is allowed per orbit; wait {n} more hands.",
                n=self.hands_to_next_bomb_pot,
            )
        self.is_bomb_pot_called = True

    def create_bomb_pot_setup(self, players: list[Player], blinds: BlindRotation, big_blind: int) -> RoundSetup | None:
        """Return the setup of a called bomb pot, if two or more `players` take part. The button does not move."""
        was_called, self.is_bomb_pot_called = self.is_bomb_pot_called, False
        participants = [player for player in players if not player.skips_bomb_pots]
        if not was_called or len(participants) < 2 or blinds.small is None or blinds.big is None:
            return None
        self.hands_to_next_bomb_pot = len(players)
        first_seat = blinds.small.seat if len(players) > 2 else blinds.big.seat
        participants.sort(key=lambda player: count_seats_clockwise(first_seat - 1, player.seat))
        setup = RoundSetup(
            tuple(Participant(player.id, player.name, player.chips) for player in participants),
            blinds=(0,) * len(participants),
            antes=(BOMB_POT_BIG_BLINDS * big_blind,) * len(participants),
            min_bet=big_blind,
            max_raises=MAX_RAISES,
            is_bomb_pot=True,
        )
        return self._set_run_twice_ids(setup, participants)

    def apply_to_setup(self, setup: RoundSetup, players: list[Player], big_blind_index: int) -> RoundSetup:
        """Return `setup` with antes, any straddle and run-it-twice choices. `players` are its participants."""
        self.hands_to_next_bomb_pot = max(0, self.hands_to_next_bomb_pot - 1)
        blinds, straddle = list(setup.blinds), 2 * setup.min_bet
        if self.allows_straddle and len(players) > 2:
            under_the_gun = players[big_blind_index + 1]
            if under_the_gun.straddles and under_the_gun.chips >= self.ante + straddle:
                blinds[big_blind_index + 1] = straddle
        antes = (self.ante,) * len(players) if self.ante else ()
        return self._set_run_twice_ids(replace(setup, blinds=tuple(blinds), antes=antes), players)

    def _set_run_twice_ids(self, setup: RoundSetup, players: list[Player]) -> RoundSetup:
        player_ids = tuple(player.id for player in players if player.runs_it_twice or player.is_computer)
        return replace(setup, run_twice_ids=player_ids if self.allows_run_twice else ())
