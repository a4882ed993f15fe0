"""The `Round` base class, with its setup, actions and outcome."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from game.card import Card
from game.deck import Deck
from game.errors import Refusal
from game.stored_names import StoredAs
from game.table.bank import StatsDelta

DEALER_ID = 0  # the player id of the dealer, in actions and in the ledger
ADVANCE, LEAVE, CHECK_DOWN = "advance", "leave", "check down"


class Participant(NamedTuple):
    id: int
    name: str
    chips: int = 0  # the stack in hold'em, the bet in blackjack
    cards: tuple[Card, ...] = ()


class Action(NamedTuple):
    player_id: int
    move: str
    amount: int = 0


class LegalMove(NamedTuple):
    move: str
    low: int = 0  # `low` and `high` are the inclusive bounds of the amount
    high: int = 0
    cost: int = 0  # debited from the bankroll


@dataclass(frozen=True, slots=True)
class RoundSetup:
    """The initial state of a round. A stored round is its setup and its actions.

    Every card is already assigned, so a change to the dealing code cannot affect a round in progress.
    """

    participants: Annotated[tuple[Participant, ...], StoredAs("entrants")]  # from the left of the button
    blinds: tuple[int, ...] = ()  # one per participant
    antes: tuple[int, ...] = ()
    min_bet: int = 0
    posts: tuple[int, ...] = ()  # live blinds out of turn, which do not change who acts first
    variant: str = "holdem"
    is_bomb_pot: Annotated[bool, StoredAs("starts_on_the_flop")] = False
    run_twice_ids: Annotated[tuple[int, ...], StoredAs("twice")] = ()
    board: tuple[Card, ...] = ()  # the board or the dealer's hand, in dealing order
    stub: tuple[Card, ...] = ()  # the remaining cards, in dealing order
    max_raises: int | None = None  # per street; beyond it, only the maximum raise is allowed


@dataclass(frozen=True, slots=True)
class RoundOutcome:
    winner_ids: tuple[int, ...]
    stats_deltas: list[StatsDelta] = field(default_factory=list)
    # By the id of each player who lost their whole stack: the winners of the last pot that they were in.
    eliminator_ids: dict[int, tuple[int, ...]] = field(default_factory=dict)


class Round[SnapshotT](ABC):
    """One deal of any mode, from the first card to the result."""

    def __init__(self, setup: RoundSetup) -> None:
        self.setup = setup
        self.deck = Deck.from_cards(setup.board + setup.stub)
        self.actions: list[Action] = []
        self.index_by_player_id = {participant.id: index for index, participant in enumerate(setup.participants)}
        self.is_over = False

    def apply_action(self, action: Action) -> None:
        """Apply and record `action`. Raises `Refusal`, and changes nothing, if it is illegal."""
        if self.is_over:
            raise Refusal("That round is over; wait for the next deal.")
        if action.move == LEAVE:
            self._handle_leave(self.index_by_player_id[action.player_id])
        elif action.player_id == self.actor_id:
            self._apply_move(action)
        elif action == (DEALER_ID, CHECK_DOWN, 0):
            self._check_down()
        elif action.player_id == DEALER_ID and self.actor_id is None:
            self._apply_dealer_step()
        else:
            raise self._create_out_of_turn_refusal()
        self.actions.append(action)

    def require_turn(self, player_id: int) -> None:
        if player_id != self.actor_id:
            raise self._create_out_of_turn_refusal()

    @property
    def actor_id(self) -> int | None:
        """The id of the player to act. None if the next step is the dealer's, or the round is over."""
        return None

    def get_legal_moves(self) -> tuple[LegalMove, ...]:
        return ()

    def get_timeout_action(self, *, forfeit: bool = False) -> Action:
        """Return the dealer's next step or the actor's default move. `forfeit` folds even if a check is possible."""
        return Action(DEALER_ID, ADVANCE)

    def is_in_round(self, player_id: int) -> bool:
        """Return whether `player_id` can still win in this round."""
        return player_id in self.index_by_player_id

    def get_net_chips(self, player_id: int) -> int:
        """Return the chips won or lost so far. A bet counts as lost until it is won back."""
        return 0

    @abstractmethod
    def get_snapshot(self) -> SnapshotT:
        """Return the round's state as serializable data, including hidden cards."""

    @abstractmethod
    def get_outcome(self) -> RoundOutcome:
        """Return the winners and statistics of the finished round."""

    def _create_out_of_turn_refusal(self) -> Refusal:
        if self.actor_id is None:
            return Refusal("There is nothing to decide now; wait for the cards.")
        name = self.setup.participants[self.index_by_player_id[self.actor_id]].name
        return Refusal("It is not your turn; wait for {name}.", name=name)

    @abstractmethod
    def _apply_dealer_step(self) -> None:
        """Take the dealer's next step."""

    def _apply_move(self, action: Action) -> None:
        """Validate and apply the actor's move."""
        raise Refusal("There is nothing to decide in this mode.")

    def _check_down(self) -> None:  # noqa: B027
        """End all decisions, so that only the dealer's steps are left."""

    def _handle_leave(self, index: int) -> None:  # noqa: B027
        """Continue without the participant at `index`. By default their cards stay in play."""
