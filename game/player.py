"""The state of one player at a table."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, NamedTuple

from game.card import Card
from game.hand import Hand
from game.stored_names import StoredAs

TIME_BANK_SECONDS = 30


class PreAction(NamedTuple):
    """A move queued before the player's turn, with the state in which it was chosen."""

    move: str  # "call", or "fold" for check/fold
    board_size: int
    call_amount: int


@dataclass(eq=False, slots=True)
class Player:
    """A human or computer player. Instances compare by identity."""

    name: str
    _: KW_ONLY
    cards: Hand = field(default_factory=Hand, repr=False)
    id: int = 0
    username: str = ""  # fallback for images whose font cannot render `name`
    seat: int = 0
    chips: int = 0  # includes the bets in the active round
    difficulty: Annotated[str, StoredAs("computer")] = ""  # empty for a human
    timeout_count: Annotated[int, StoredAs("timeouts")] = 0  # consecutive
    is_away: Annotated[bool, StoredAs("away")] = False
    idle_since: float | None = None  # in `Timing.elapsed_seconds`; set while the player is away or cannot pay
    has_voted_to_start: Annotated[bool, StoredAs("wants_to_start")] = False
    must_accept_stakes: Annotated[bool, StoredAs("must_accept")] = False  # the blinds or variant have changed
    is_kicked: Annotated[bool, StoredAs("kicked")] = False  # removed when the active round ends
    is_leaving: Annotated[bool, StoredAs("leaving")] = False  # left during the active round
    hand_count: Annotated[int, StoredAs("hands")] = 0
    has_acted: Annotated[bool, StoredAs("has_moved")] = False  # has ever made a voluntary move
    time_bank_seconds: Annotated[int, StoredAs("time_bank")] = TIME_BANK_SECONDS
    # Choices made in advance, which are hidden from other players.
    pre_action: Annotated[PreAction | None, StoredAs("queued")] = None
    queued_rebuy: int | None = None
    will_sit_out: Annotated[bool, StoredAs("sits_out")] = False
    will_show: bool = False
    straddles: bool = False
    runs_it_twice: bool = False
    skips_bomb_pots: bool = False

    @property
    def is_computer(self) -> bool:
        return bool(self.difficulty)

    def mark_active(self) -> None:
        self.is_away, self.timeout_count = False, 0

    def add_card(self, card: Card) -> None:
        self.cards.add(card)

    def clear_hand(self) -> None:
        self.cards.clear()

    def __str__(self) -> str:
        return self.name
