"""Timeouts, pauses, outages and closing."""

from game.engine import rounds, seating
from game.engine.table_state import TableCloseReason, TableState
from game.engine.transitions import run_transitions, stop_time_bank
from game.errors import Refusal
from game.modes.poker.round import PokerRound
from game.player import Player
from game.table.round import CHECK_DOWN, DEALER_ID, Action
from game.table.timing import PAUSE_COOLDOWN_SECONDS, UNPAUSE_WITHOUT_HOST_SECONDS, require_pause_allowed

TIMEOUTS_TO_SIT_OUT = 2


def handle_timeout(table: TableState) -> None:
    """Take the step that is due at `timing.deadline`. The caller chooses and applies computer players' moves."""
    player, timing = table.actor, table.timing
    if table.round is None:
        if table.can_deal and not timing.is_paused:
            rounds.deal_round(table, None)
        else:
            run_transitions(table)
    elif player is None:
        rounds.advance_round(table)
    elif _can_use_time_bank(table, player):
        timing.time_bank_player_id = player.id
        timing.set_deadline(player.time_bank_seconds, reset=True)
    else:
        if timing.time_bank_player_id:
            player.time_bank_seconds, timing.time_bank_player_id = 0, None
        player.timeout_count += 1
        player.is_away = player.timeout_count >= TIMEOUTS_TO_SIT_OUT and not player.is_computer
        table.round.apply_action(table.round.get_timeout_action())
        run_transitions(table, state_changed=True)


def advance_time(table: TableState, now: float) -> None:
    """Advance the table's time to `now`, and free the seats that have expired."""
    table.timing.advance_time(now)
    if (expiry_time := table.seat_expiry_time) is not None and expiry_time <= now:
        seating.free_idle_seats(table)
        run_transitions(table)


def may_override_pause(table: TableState, player_id: int) -> bool:
    """Return whether `player_id` may resume play because the host timeout has expired."""
    is_long_pause = table.timing.is_paused and table.timing.is_host_timeout_expired(UNPAUSE_WITHOUT_HOST_SECONDS)
    return is_long_pause and table.seats.is_seated(player_id)


def toggle_pause(table: TableState, *, skips_cooldown: bool = True) -> None:
    """Pause or resume. `skips_cooldown`, for an organiser without a seat, skips the pause cooldown."""
    table.require_open()
    if not table.mode.has_decisions:
        raise Refusal("{game} has no clock to pause; it waits for /deal after each round.", game=table.mode.title)
    timing = table.timing
    if table.round or table.game_format.seats_locked:  # otherwise players can leave with their chips
        if timing.is_paused:
            timing.pause_allowed_at = timing.elapsed_seconds + PAUSE_COOLDOWN_SECONDS
        elif not skips_cooldown:
            require_pause_allowed(timing.pause_allowed_at - timing.elapsed_seconds)
    timing.is_paused = not timing.is_paused
    timing.host_wait_started_at = timing.elapsed_seconds
    run_transitions(table)


def resume_after_outage(table: TableState, now: float) -> None:
    """Set the time to `now` without counting the outage, and give the actor a full turn."""
    stop_time_bank(table)
    table.timing.now = now
    table.timing.deadline = None
    run_transitions(table)


def request_close(table: TableState, reason: TableCloseReason = TableCloseReason.REQUESTED) -> None:
    """Close the table when the active round is over."""
    table.close_reason, table.timing.is_paused = reason, False
    run_transitions(table)


def force_close(table: TableState) -> None:
    """Close the table immediately. An active round is checked down."""
    table.close_reason = table.close_reason or TableCloseReason.REQUESTED
    if table.round:
        table.round.apply_action(Action(DEALER_ID, CHECK_DOWN))
    run_transitions(table, state_changed=True)
    while table.round:
        rounds.advance_round(table)


def _can_use_time_bank(table: TableState, player: Player) -> bool:
    is_available = player.time_bank_seconds > 0 and not table.timing.time_bank_player_id and not player.is_computer
    return is_available and isinstance(table.round, PokerRound) and table.round.has_invested(player.id)
