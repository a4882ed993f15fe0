"""Extends a table's public view with the status lines and table buttons of its Discord message."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.ui.custom_ids import (
    ACCEPT_STAKES,
    ADD_BOT,
    BACK,
    CHANGE_GAME,
    JOIN,
    MY_CARDS,
    OPEN_TABLE_REPLAY,
    REQUEST_SWITCH,
)
from bot.ui.status_lines import build_status_lines
from game import PokerGame
from game.engine.snapshot import TableSnapshot
from game.engine.table_state import TableState
from game.modes.poker.cash import POST
from game.modes.poker.snapshot import PokerSnapshot
from game.table.round import LEAVE
from game.text import Text
from game.views.models import DEAL, ButtonSpec, TableView
from game.views.snapshot import build_snapshot_view
from game.views.table import build_bet_buttons, build_rebuy_buttons

_JOIN_BUTTON = ButtonSpec(JOIN, Text("Join"))
_LEAVE_BUTTON = ButtonSpec(LEAVE, Text("Leave"))
_MY_CARDS_BUTTON = ButtonSpec(MY_CARDS, Text("My cards"))


def build_table_view(game: PokerGame) -> TableView:
    """Return the public view with status lines and table buttons, which must not depend on a card or a pre-action.

    It can query bankrolls, so `bot.storage.commits` calls it on the database thread.
    """
    view = game.get_public_view()
    if game.is_closed:
        return view
    return replace(
        view,
        join_button=build_join_button(_get_seat_price(game)) if game.seats.waitlist.entries else None,
        status_lines=build_status_lines(game, view),
        buttons=tuple(_build_turn_buttons(game, view.buttons) if view.buttons else _build_idle_buttons(game)),
    )


def build_finalized_view(snapshot: TableSnapshot) -> TableView:
    """Return the result that stays in the channel once the table has moved on to another message."""
    return replace(build_snapshot_view(snapshot), buttons=tuple(_build_replay_buttons(snapshot)))


def build_join_button(seat_price: int) -> ButtonSpec:
    """Return Join with `seat_price` in its label, for a message whose title does not show the buy-in."""
    if not seat_price:
        return _JOIN_BUTTON
    return ButtonSpec(JOIN, Text("{enter} for {n}", enter=_JOIN_BUTTON.label, n=seat_price), seat_price)


def _get_seat_price(table: TableState) -> int:
    return 0 if table.is_practice else table.game_format.seat_price


def _build_turn_buttons(table: TableState, move_buttons: tuple[ButtonSpec, ...]) -> list[ButtonSpec]:
    """Return at most six buttons in two rows. My cards opens the panel, which has a player's other buttons."""
    if table.mode.has_private_cards:
        return [*move_buttons, _MY_CARDS_BUTTON]
    return [*move_buttons, *_build_sitting_out_buttons(table)]


def _build_idle_buttons(table: TableState) -> list[ButtonSpec]:
    """Return the buttons for when nobody is to act.

    The second tap of a double tap hits whichever button replaces the first. Moves use the first two positions of the
    top row and all of the second row, so a button that costs a seated player chips is in neither.
    """
    rebuy = [] if table.round else build_rebuy_buttons(table)
    return [*_build_main_buttons(table), *_move_to_row(2, [*rebuy, *_build_sitting_out_buttons(table)])]


def _build_main_buttons(table: TableState) -> list[ButtonSpec]:
    my_cards = [_MY_CARDS_BUTTON] if table.round_number and table.mode.has_private_cards else []
    if table.round:
        return my_cards
    deal, join, leave = [], [], []
    if table.timing.deadline is None and not table.timing.is_paused and table.game_format.has_host:
        deal = [ButtonSpec(DEAL, Text("Deal again") if table.round_number else Text("Deal"), style="primary")]
    if not table.game_format.seats_locked:
        if not table.round_number:
            add_bot = [ButtonSpec(ADD_BOT, Text("Add bot"))] if table.mode.allows_computers else []
            second_row = [*build_bet_buttons(table), *add_bot, ButtonSpec(CHANGE_GAME, Text("Change game"))]
            return [replace(_JOIN_BUTTON, style="success"), _LEAVE_BUTTON, *deal, *_move_to_row(1, second_row)]
        join, leave = [build_join_button(_get_seat_price(table))], [_LEAVE_BUTTON]
    if not table.mode.has_decisions:
        return [*deal, *my_cards, *_move_to_row(1, [*join, *leave, ButtonSpec(REQUEST_SWITCH, Text("Play hold'em"))])]
    if table.mode.has_private_cards:
        replay = _build_replay_buttons(table.last_result)
        return [*my_cards, *join, *leave, *_move_to_row(1 if leave else 0, replay + deal)]
    return [*build_bet_buttons(table), *join, *deal, *leave]


def _build_replay_buttons(result: TableSnapshot | None) -> list[ButtonSpec]:
    """Return Replay if `result` is a finished poker hand."""
    if result and isinstance(result.round, PokerSnapshot):
        return [ButtonSpec(OPEN_TABLE_REPLAY, Text("Replay"), result.round_number)]
    return []


def _build_sitting_out_buttons(table: TableState) -> Iterator[ButtonSpec]:
    is_anyone_away = any(player.is_away for player in table.seats.seated_players)
    is_blind_owed = bool(table.game_format.get_players_awaiting_blind(table.seats))
    if any(player.must_accept_stakes for player in table.seats.seated_players):
        yield ButtonSpec(ACCEPT_STAKES, Text("Accept the stakes"), table.game_format.get_stakes_version())
    if is_anyone_away or is_blind_owed:  # clicking it often adds Post, which must not take its position
        yield ButtonSpec(BACK, Text("I'm back"), style="success", enabled=is_anyone_away)
    if is_blind_owed:
        yield ButtonSpec(POST, Text("Post {n}", n=table.game_format.get_stakes_snapshot().big_blind))


def _move_to_row(row: int, buttons: Iterable[ButtonSpec]) -> list[ButtonSpec]:
    return [replace(button, row=row) for button in buttons]
