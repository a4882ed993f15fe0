"""Starts a round, and applies the players' moves and the dealer's steps."""

from game.engine import pre_actions
from game.engine.table_state import TableState, explain_blocked_deal
from game.engine.transitions import run_transitions, void_round
from game.errors import Refusal
from game.player import Player
from game.table.round import ADVANCE, DEALER_ID, LEAVE, Action
from game.table.timing import START_WITHOUT_HOST_SECONDS
from game.text import EMPTY_TEXT, Text


def deal_round(table: TableState, player_id: int | None) -> None:
    """Start a round at the request of `player_id`, or of the program if None. Raises `Refusal` if it cannot."""
    requester = None if player_id is None else table.seats.require_player(player_id)
    if table.round and requester:
        raise Refusal("A round is being played; wait for its result.")
    table.require_open()
    if table.timing.is_paused:
        raise Refusal("The table is paused; the host can use /pause to resume.")
    was_away = requester is not None and requester.is_away
    if requester:
        requester.is_away = False
    table.game_format.sync_seats(table.seats, table.round, table.timing)
    if not table.can_deal:
        if requester:
            requester.is_away = was_away
        raise Refusal(explain_blocked_deal(table))
    if requester and not _vote_to_start(table, requester):
        return
    if requester and was_away:
        requester.timeout_count = 0
    if table.round:
        void_round(table)  # only the program can deal during a round
    table.round_number += 1
    table.last_result, table.shown_hands = None, []
    table.unshown_hands = [hand for hand in table.unshown_hands if hand.round_number == table.round_number - 1]
    setup = table.game_format.create_setup(table.seats, table.bank, table.timing)
    setup = table.mode.deal_cards(setup, table.shoe.prepare_cards(table.mode.deck_count, len(setup.participants)))
    table.round = table.mode.create_round(setup)
    table.deck = table.round.deck
    hole_cards = {participant.id: participant.cards for participant in setup.participants}
    for player in table.players:
        player.cards[:] = hole_cards.get(player.id, ()) if table.mode.has_private_cards else ()
        player.will_show = False
    run_transitions(table, state_changed=True)


def _vote_to_start(table: TableState, requester: Player) -> bool:
    """Record the vote of `requester`, and return whether the round may start.

    A start that locks the seats needs the host, or every other human player once the host timeout has expired.
    """
    if not table.game_format.locks_seats_on_start or table.game_format.seats_locked or requester is table.seats.host:
        return True
    if not requester.has_voted_to_start:
        requester.has_voted_to_start, table.timing.host_wait_started_at = True, table.timing.elapsed_seconds
    non_voters = [player for player in table.seats.human_players if not player.has_voted_to_start]
    has_host_timed_out = table.timing.is_host_timeout_expired(START_WITHOUT_HOST_SECONDS)
    return not non_voters or (non_voters == [table.seats.host] and has_host_timed_out)


def advance_round(table: TableState) -> None:
    """Take the dealer's next step. Raises `Refusal` if there is no active round, or a player is to act."""
    if table.round is None:
        raise Refusal("No round is being played; call deal() first.")
    if table.actor:
        raise Refusal("The dealer waits for {name}; call act() first.", name=table.actor.name)
    table.round.apply_action(Action(DEALER_ID, ADVANCE))
    run_transitions(table, state_changed=True)


def apply_move(table: TableState, player_id: int, move: str, amount: int = 0) -> Text:
    """Apply a player's `move`, and return a private reply, which may be empty. Raises `Refusal` if it is illegal."""
    player = table.seats.require_player(player_id)
    if type(amount) is not int:
        raise Refusal("An amount is a whole number of chips, not {amount}.", amount=repr(amount))
    if move in table.game_format.moves:
        return pre_actions.apply_format_move(table, player, move, amount)
    if table.round is None:
        raise Refusal("You cannot {move} at this table now; use the buttons on its newest message.", move=move)
    if move == LEAVE:
        raise Refusal("Use /leave to leave the table.")
    table.round.require_turn(player_id)
    cost = next((legal_move.cost for legal_move in table.round.get_legal_moves() if legal_move.move == move), 0)
    table.bank.require_balance(player_id, cost)
    table.round.apply_action(Action(player_id, move, amount))
    table.bank.debit(player_id, cost, "bet")
    player.chips += cost
    player.timeout_count, player.has_acted = 0, True
    run_transitions(table, state_changed=True)
    return EMPTY_TEXT
