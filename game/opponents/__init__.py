"""Computer players. They decide from the same public and private views that a human player gets."""

import secrets
from collections.abc import Callable, Collection
from random import Random

from game.errors import Refusal
from game.opponents import easy, expert, hard
from game.opponents.spot import Move, Spot
from game.player import Player
from game.text import format_list
from game.views.hint import Recommendation
from game.views.models import PrivateView, TableView

STRATEGIES_BY_DIFFICULTY: dict[str, dict[int, Callable[[Spot, Random], Move]]] = {  # by the number of hole cards
    "easy": {2: easy.choose_holdem_move, 4: easy.choose_omaha_move},
    "hard": {2: hard.choose_holdem_move, 4: hard.choose_omaha_move},
    "expert": {2: expert.choose_move, 4: expert.choose_move},
}
_NAMES = ("Ace", "Blaze", "Chip", "Deuce", "Flint", "Jinx", "Rio", "Slick", "Trey")


def validate_difficulty(difficulty: str) -> None:
    """Raise `Refusal` unless `difficulty` is a key of `STRATEGIES_BY_DIFFICULTY`."""
    if not isinstance(difficulty, str) or difficulty not in STRATEGIES_BY_DIFFICULTY:
        raise Refusal("Choose one of the levels {levels}.", levels=format_list(STRATEGIES_BY_DIFFICULTY))


def create_computer_player(difficulty: str, used_ids: Collection[int]) -> Player:
    """Create a computer player with an id that is not in `used_ids`. Raises `Refusal` for an unknown `difficulty`."""
    validate_difficulty(difficulty)
    # A negative id never collides with a member's.
    number = next(n for n in range(1, len(used_ids) + 2) if -n not in used_ids)
    return Player(f"{_NAMES[(number - 1) % len(_NAMES)]} Bot", id=-number, difficulty=difficulty)


def choose_move(
    difficulty: str, table_view: TableView, private_view: PrivateView | None, rng: Random | None = None
) -> Move:
    """Return the actor's move and amount, as `PokerGame.act` takes them."""
    # A new seed for each decision keeps the bluffs unpredictable.
    rng = rng or Random(secrets.randbits(64))  # noqa: S311
    return choose_move_for_spot(difficulty, Spot.from_views(table_view, private_view), rng)


def choose_move_for_spot(difficulty: str, spot: Spot, rng: Random) -> Move:
    return STRATEGIES_BY_DIFFICULTY[difficulty][len(spot.hole_cards)](spot, rng)


def recommend_move(table_view: TableView, private_view: PrivateView | None) -> Recommendation:
    """Return the expert's recommendation for the actor. The same spot always gives the same result."""
    spot = Spot.from_views(table_view, private_view)
    return expert.recommend_move(spot, spot.create_seeded_rng())
