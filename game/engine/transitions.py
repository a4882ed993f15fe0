"""The automatic steps that follow every change to a table."""

from contextlib import suppress

from game.engine.snapshot import ShowableHand, VoidRound
from game.engine.table_state import TableState
from game.errors import Refusal
from game.modes import RoundSnapshot, get_mode
from game.modes.poker.cash import REBUY
from game.modes.poker.round import CALL, PokerRound
from game.modes.poker.snapshot import PokerSnapshot
from game.player import TIME_BANK_SECONDS, Player
from game.table.dealing import Shoe
from game.table.round import Action, Round
from game.table.timing import (
    COMPUTER_DELAY_SECONDS,
    DEALER_STEP_SECONDS,
    KICK_COOLDOWN_SECONDS,
    TIME_BANK_TOP_UP_SECONDS,
)


def run_transitions(table: TableState, *, state_changed: bool = False) -> None:
    """Apply automatic moves, settle a finished round, update the seats and set the next deadline.

    `state_changed` means that the round has advanced, which makes earlier buttons stale and resets the deadline.
    """
    if table.tournament:
        table.tournament.is_practice = table.is_practice
    while table.round and (action := _pop_automatic_action(table, table.round)):
        table.round.apply_action(action)
        state_changed = True
    if state_changed:
        stop_time_bank(table)
        table.state_id += 1
    if table.round and table.round.is_over:
        _finish_round(table, table.round)
    if table.round is None and (new_stakes := table.game_format.apply_pending_stakes()):
        table.mode = get_mode(new_stakes.mode)
        table.stakes_state_id = table.state_id = table.state_id + 1
    _update_seats(table)
    if table.game_format.has_host and not table.seats.human_players:
        table.timing.is_paused = False  # no player remains who could resume
    if table.timing.is_paused:
        stop_time_bank(table)
    is_between_rounds = table.round is None and not table.is_closed
    if is_between_rounds and (table.close_reason or table.game_format.is_finished(table.seats)):
        table.game_format.close_table(table.seats, table.bank, table.timing)
        table.is_closed = True
    table.timing.set_deadline(_get_timeout_seconds(table), reset=state_changed)


def void_round(table: TableState) -> None:
    """Discard the active round and refund its bets."""
    table.round = None
    table.state_id += 1
    table.shoe = Shoe()  # some of the old shoe's next cards have been exposed
    table.game_format.settle_round(None, table.seats, table.bank)
    for player in list(table.players):
        player.clear_hand()
        player.pre_action, player.will_show = None, False
        if player.is_leaving or player.is_kicked:
            remove_player(table, player)
    table.last_result = table.get_snapshot(VoidRound())


def remove_player(table: TableState, player: Player) -> None:
    table.game_format.unseat_player(player, table.bank, table.round, table.timing)
    table.players.remove(player)
    if player.is_kicked and not player.is_computer:
        table.seats.kicked_at[player.id] = table.timing.elapsed_seconds


def stop_time_bank(table: TableState) -> None:
    """Stop the running time bank, if any, and return its remaining seconds to the player."""
    timing, player_id = table.timing, table.timing.time_bank_player_id
    if player_id and timing.deadline and (player := table.seats.find_player(player_id)):
        player.time_bank_seconds = max(0, int(timing.deadline - timing.now))
    timing.time_bank_player_id = None


def _pop_automatic_action(table: TableState, active_round: Round[RoundSnapshot]) -> Action | None:
    """Discard stale pre-actions, then return the actor's pre-action, or their default action if they are away."""
    if isinstance(active_round, PokerRound):
        for player in table.players:
            if player.pre_action and not active_round.is_pre_action_valid(player.id, player.pre_action):
                player.pre_action = None
    actor = table.actor
    if actor and actor.pre_action:
        move, actor.pre_action = actor.pre_action.move, None
        return Action(actor.id, CALL) if move == CALL else active_round.get_timeout_action()
    return active_round.get_timeout_action(forfeit=table.game_format.seats_locked) if actor and actor.is_away else None


def _finish_round(table: TableState, finished_round: Round[RoundSnapshot]) -> None:
    outcome, snapshot = finished_round.get_outcome(), finished_round.get_snapshot()
    table.round = None
    for player in table.players:
        player.chips += finished_round.get_net_chips(player.id)
    table.shoe.discard_used_cards(finished_round)
    table.game_format.settle_round(outcome, table.seats, table.bank)
    if isinstance(snapshot, PokerSnapshot):
        _update_players_after_hand(table, snapshot)
    table.last_result = table.get_snapshot(snapshot)
    if isinstance(finished_round, PokerRound):
        table.finished_hands.append((table.last_result, finished_round))
    for player in list(table.players):
        is_eliminated = table.game_format.seats_locked and not player.chips
        if is_eliminated and player is table.seats.host and not player.is_leaving:
            table.seats.knocked_out_host = player
        if player.is_leaving or player.is_kicked or is_eliminated:
            remove_player(table, player)
        elif player.queued_rebuy is not None and REBUY in table.game_format.moves:
            max_chips, player.queued_rebuy = player.queued_rebuy, None
            with suppress(Refusal):  # the player won the hand, or can no longer afford the rebuy
                amount = min(max_chips, table.game_format.get_legal_move(player, REBUY, None).high)
                table.game_format.apply_move(player, REBUY, amount, table.bank, None)


def _update_players_after_hand(table: TableState, hand: PokerSnapshot) -> None:
    for player in table.players:
        if not player.cards:
            continue
        player.hand_count += 1
        if player.hand_count % 10 == 0:
            player.time_bank_seconds = min(TIME_BANK_SECONDS, player.time_bank_seconds + TIME_BANK_TOP_UP_SECONDS)
        if not hand.get_seat(player.id).is_shown:
            showable_hand = ShowableHand(table.round_number, player.id, player.name, tuple(player.cards))
            (table.shown_hands if player.will_show else table.unshown_hands).append(showable_hand)


def _update_seats(table: TableState) -> None:
    """Update sit-outs, the host, kick cooldowns, idle times and waitlist reservations."""
    seats, elapsed = table.seats, table.timing.elapsed_seconds
    active_players = [player for player in seats.players if table.round and table.round.is_in_round(player.id)]
    for player in seats.players:
        if player.will_sit_out and player not in active_players:
            player.is_away, player.will_sit_out = True, False
    table.game_format.sync_seats(seats, table.round, table.timing)
    if table.game_format.has_host:
        seats.ensure_host()
    seats.kicked_at = {
        player_id: time for player_id, time in seats.kicked_at.items() if elapsed < time + KICK_COOLDOWN_SECONDS
    }
    active_players += table.game_format.get_eligible_players(seats, table.bank)
    for player in seats.players:
        if player in active_players:
            player.idle_since = None
        elif player.idle_since is None:
            player.idle_since = elapsed
    if table.game_format.seats_locked or table.close_reason:
        seats.waitlist.entries.clear()
    seats.waitlist.update_reservations(table.mode.max_seats - len(seats.players), elapsed)


def _get_timeout_seconds(table: TableState) -> float | None:
    """Return the seconds until the table's next automatic step, or None if there is none."""
    actor = table.actor
    if table.round and actor is None:
        return DEALER_STEP_SECONDS
    if table.is_closed or table.timing.is_paused:
        return None
    if actor:
        return COMPUTER_DELAY_SECONDS if actor.is_computer else table.timing.turn_seconds
    hand = table.last_result.round if table.last_result else None
    delay = table.game_format.get_deal_delay(is_result_brief=isinstance(hand, PokerSnapshot) and not hand.is_exposed)
    if delay is None or not (table.round_number or table.game_format.seats_locked) or not table.can_deal:
        return None
    return delay
