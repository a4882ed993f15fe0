"""The switch from a mode without betting to hold'em after a round.

The table closes and a successor opens, so round numbers restart and no earlier button can act on the new game.
"""

from game.engine import lifecycle, seating
from game.engine.table_state import TableState
from game.errors import PriceNotShownError, Refusal
from game.player import Player

SUCCESSOR_MODE = "holdem"


def close_for_switch(table: TableState, successor: TableState, accepted_price: int) -> None:
    """Close `table` so that the empty `successor` can replace it.

    Raises `Refusal` if `table` has betting or an active round, and `PriceNotShownError` if a seat at `successor` would
    cost other than `accepted_price`.
    """
    table.require_open()
    if table.mode.has_decisions:
        raise Refusal("This table already plays for chips; for another game, use /endgame, then /newgame.")
    if table.round:
        raise Refusal("A round is being played; wait for its result.")
    if not _has_computer_players(table) and accepted_price != successor.game_format.seat_price:
        raise PriceNotShownError(successor.game_format.seat_price)
    lifecycle.request_close(table)


def seat_switching_players(successor: TableState, predecessor: TableState, requester: Player) -> None:
    """Fill the empty `successor` after `requester` has closed `predecessor`.

    With computer players it is a practice table, which keeps every player and the host. Otherwise only `requester`
    has agreed to the buy-in: they become the host, and the others are asked to join.
    """
    successor.creator_id = predecessor.creator_id  # the table still counts toward that member's limit
    successor.is_practice = _has_computer_players(predecessor)
    players = sorted(predecessor.seats.seated_players, key=lambda player: player is not predecessor.seats.host)
    if not successor.is_practice:
        successor.unseated_by_mode_change = {player.id: player.name for player in players if player.id != requester.id}
        players = [requester]
    for player in players:
        newcomer = Player(player.name, id=player.id, username=player.username, difficulty=player.difficulty)
        seating.seat_host(successor, newcomer)


def _has_computer_players(table: TableState) -> bool:
    return any(player.is_computer for player in table.seats.seated_players)
