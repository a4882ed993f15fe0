"""Joining, leaving and being removed from a table."""

import math

from game.engine.table_state import TableState
from game.engine.transitions import remove_player, run_transitions
from game.errors import PriceNotShownError, Refusal, TableFullError
from game.player import Player
from game.table.bank import InsufficientChipsError
from game.table.round import LEAVE, Action
from game.table.seats import make_unique_name
from game.table.timing import IDLE_SEAT_SECONDS, KICK_COOLDOWN_SECONDS


def join_table(table: TableState, newcomer: Player) -> None:
    """Seat `newcomer`, or mark them active if they are away. An `id` of 0 is replaced by the next free id.

    Raises `TableFullError` if no seat is free, and `Refusal` if they cannot join for another reason.
    """
    table.require_open()
    if not newcomer.id and newcomer not in table.players:
        newcomer.id = 1 + max((player.id for player in table.players), default=0)
    player = table.seats.find_player(newcomer.id)
    if player and not player.is_leaving:
        if not (player.is_away or player.will_sit_out):
            raise Refusal("You already have a seat here; use /table if you cannot see the table.")
    elif player and table.round and table.round.is_in_round(player.id):
        pass  # rejoined while still in the round, so nothing was cashed out
    elif table.timing.elapsed_seconds < table.seats.kicked_at.get(newcomer.id, -math.inf) + KICK_COOLDOWN_SECONDS:
        raise Refusal("The host has just removed you; wait a minute before you join again.")
    elif table.game_format.seats_locked:
        raise Refusal("This game has started; wait for the next one, or use /newgame in another channel.")
    elif player:
        table.game_format.seat_player(player, table.seats, table.bank, table.timing)
    elif len(table.players) + table.seats.waitlist.count_seats_reserved_for_others(newcomer.id) >= table.mode.max_seats:
        raise TableFullError(
            "All {n} seats are taken; use /newgame in another channel or a thread.", n=table.mode.max_seats
        )
    else:
        player, newcomer.chips = newcomer, 0
        player.name = make_unique_name(player.name, [other.name for other in table.players])
        table.game_format.seat_player(player, table.seats, table.bank, table.timing)
        table.seats.waitlist.remove_player(player.id)
        if not table.round_number:
            table.timing.host_wait_started_at = table.timing.elapsed_seconds
    player.is_leaving = player.will_sit_out = False
    player.mark_active()
    run_transitions(table)


def leave_table(table: TableState, player_id: int) -> None:
    """Remove `player_id` from their seat or the waitlist, or end their role as an eliminated host."""
    if table.seats.knocked_out_host and player_id == table.seats.host_id:
        table.seats.set_host(None)
    elif table.seats.waitlist.find_position(player_id):
        table.seats.waitlist.remove_player(player_id)
    else:
        _leave_seat(table, player_id)
    run_transitions(table)


def kick_player(table: TableState, player_id: int) -> None:
    """Remove `player_id`. A player in the active round finishes it first, so that a kick cannot decide a pot."""
    if not table.seats.is_seated(player_id) and not table.seats.waitlist.find_position(player_id):
        raise Refusal("That member is not at this table; pick someone who has a seat.")
    if table.game_format.seats_locked:
        raise Refusal("Nobody can be removed once a tournament has started; absent players are blinded out.")
    if player := table.seats.find_player(player_id):
        player.is_kicked = True
    if not (table.round and table.round.is_in_round(player_id)):
        leave_table(table, player_id)


def free_idle_seats(table: TableState) -> None:
    for player in table.seats.seated_players:
        idle_since = player.idle_since
        if idle_since is not None and table.timing.to_timestamp(idle_since + IDLE_SEAT_SECONDS) <= table.timing.now:
            _leave_seat(table, player.id)


def _leave_seat(table: TableState, player_id: int) -> None:
    player = table.seats.require_player(player_id)
    player.is_leaving = True
    if table.round is None or player_id not in table.round.index_by_player_id:
        remove_player(table, player)
        return
    decision_before = table.round.actor_id, table.round.get_legal_moves()
    table.round.apply_action(Action(player_id, LEAVE))
    if not table.round.is_in_round(player_id):
        table.game_format.unseat_player(player, table.bank, table.round, table.timing)
    state_changed = table.round.is_over or decision_before != (table.round.actor_id, table.round.get_legal_moves())
    run_transitions(table, state_changed=state_changed)


def verify_join_price(table: TableState, player_id: int, button_state_id: int, button_amount: int) -> None:
    """Raise `PriceNotShownError` if the join just made cost more than its button's message showed.

    The caller must then discard `table`, as the join has been applied.
    """
    if table.is_practice or not table.mode.has_decisions or not table.seats.is_seated(player_id):
        return
    cost = -sum(entry.amount for entry in table.bankrolls.ledger_entries if entry.player_id == player_id)
    if button_state_id < table.stakes_state_id or cost > max(button_amount, table.game_format.seat_price):
        raise PriceNotShownError(cost)


def replace_host(table: TableState, host_id: int, successor_id: int) -> None:
    """Make `successor_id` the host if the current host is `host_id`, who has lost access to the table."""
    if table.seats.host_id == host_id:
        if host := table.seats.find_player(host_id):
            host.is_away = True
        table.seats.set_host(table.seats.find_player(successor_id))
        run_transitions(table)


def sit_in(table: TableState, player_id: int) -> None:
    """Mark an away player as active. Raises `Refusal` if `player_id` is not sitting out."""
    player = table.seats.require_player(player_id)
    if not (player.is_away or player.will_sit_out):
        raise Refusal("You are not sitting out; that button is for players marked away.")
    player.will_sit_out = False
    player.mark_active()
    run_transitions(table)


def add_computer(table: TableState, newcomer: Player) -> None:
    """Seat the computer player `newcomer`, refund the escrow and make the table a practice table."""
    table.require_open()
    if not table.mode.allows_computers:
        raise Refusal("{game} needs no opponents; use /deal to play the dealer.", game=table.mode.title)
    if table.round_number and not table.is_practice:
        raise Refusal("Computer players can only join before the first deal; use /newgame for practice.")
    refunds, was_practice = table.get_escrow(), table.is_practice
    table.is_practice = True
    try:
        join_table(table, newcomer)
    except Refusal:
        table.is_practice = was_practice
        raise
    for player_id, chips in refunds.items():
        table.bankrolls.credit(player_id, chips, "refund")


def seat_host(table: TableState, host: Player) -> None:
    """Seat `host` at an empty table. If they cannot afford the seat, the table becomes a practice table."""
    try:
        join_table(table, host)
    except InsufficientChipsError:
        table.is_practice = True
        join_table(table, host)
