"""Choices made out of turn: pre-actions, sitting out, rebuys and showing cards. They are private until applied."""

from dataclasses import replace

from game import labels
from game.engine.table_state import TableState, format_owed_blind
from game.engine.transitions import run_transitions
from game.errors import PRICE_CHANGED, Refusal
from game.modes.poker.cash import REBUY
from game.modes.poker.round import CALL, PokerRound
from game.parsing import parse_amount
from game.player import Player, PreAction
from game.table.bank import MAX_AMOUNT
from game.table.game_format import get_chips_behind
from game.text import EMPTY_TEXT, Text, join_sentences


def queue_pre_action(table: TableState, player_id: int, round_number: int, move: PreAction) -> None:
    """Queue `move` for the player's turn, which may be now. Raises `Refusal` if `round_number` or `move` is stale."""
    player, hand = table.seats.require_player(player_id), table.round
    if not isinstance(hand, PokerRound) or round_number != table.round_number or move.board_size != len(hand.board):
        raise Refusal("The hand has moved on; press again.")
    if not hand.is_pre_action_valid(player_id, move):
        if move.move == CALL and hand.is_in_round(player_id):
            raise Refusal(PRICE_CHANGED)
        raise Refusal("You have no move left in this hand.")
    player.pre_action, player.has_acted = move, True
    player.mark_active()
    run_transitions(table)


def cancel_pre_action(table: TableState, player_id: int) -> None:
    player = table.seats.require_player(player_id)
    if player.pre_action is None:
        raise Refusal("Too late: your pre-selected action was already played or cancelled.")
    player.pre_action, player.will_show = None, False


def sit_out(table: TableState, player_id: int) -> None:
    """Mark the player as away from the next hand. They keep their seat."""
    player = table.seats.require_player(player_id)
    player.will_sit_out = not player.is_away
    run_transitions(table)


def apply_format_move(table: TableState, player: Player, move: str, amount: int) -> Text:
    """Apply one of `game_format.moves`, and return a private reply."""
    chips_before = player.chips
    table.game_format.apply_move(player, move, amount, table.bank, table.round)
    player.mark_active()
    run_transitions(table)
    added_chips, stack = player.chips - chips_before, get_chips_behind(player, table.round)
    added_text = Text("You added {n} and have {stack} for the next hand.", n=added_chips, stack=stack)
    return join_sentences(added_text if added_chips else EMPTY_TEXT, format_owed_blind(table, player.id))


def request_rebuy(table: TableState, player_id: int, amount_text: str | None = None) -> Text:
    """Rebuy now, or after the hand if the player is in it, by default for the maximum. Return a private reply."""
    player, game_format = table.seats.require_player(player_id), table.game_format
    _require_rebuy_support(table, player_id)
    is_deferred = table.round is not None and table.round.is_in_round(player_id)
    max_chips = MAX_AMOUNT if is_deferred else game_format.get_legal_move(player, REBUY, table.round).high
    big_blind = game_format.get_stakes_snapshot().big_blind
    chips = parse_amount(amount_text, 1, max_chips, big_blind=big_blind) if amount_text else 0
    if not is_deferred:
        return apply_format_move(table, player, REBUY, chips)
    table.bank.require_balance(player_id, chips or 1)
    player.queued_rebuy = chips  # 0 means the maximum
    return Text("You will be topped up when this hand is over.")


def cancel_queued_rebuy(table: TableState, player_id: int) -> None:
    player = table.seats.require_player(player_id)
    _require_rebuy_support(table, player_id)
    player.queued_rebuy = None


def show_hand(table: TableState, player_id: int, round_number: int) -> None:
    """Show the player's unshown cards from `round_number`. For the active hand, toggle showing them at its end."""
    player = table.seats.require_player(player_id)
    if table.round and round_number == table.round_number:
        player.will_show = not player.will_show
        return
    hands = [hand for hand in table.unshown_hands if (hand.round_number, hand.player_id) == (round_number, player_id)]
    if not hands:
        raise Refusal("That hand has been shown, or is too long ago.")
    table.unshown_hands.remove(hands[0])
    table.shown_hands.append(hands[0])
    if table.last_result:
        table.last_result = replace(table.last_result, shown_hands=tuple(table.shown_hands))


def _require_rebuy_support(table: TableState, player_id: int) -> None:
    if REBUY in table.game_format.moves:
        return
    if table.tournament is None:
        raise Refusal("{game} has no rebuy; if your bankroll is low, use /daily.", game=table.mode.title)
    if table.tournament.can_reenter(player_id):
        raise Refusal(
            "A tournament has no rebuy; if you go out while registration is open, press {reenter}.",
            reenter=labels.REENTER,
        )
    raise Refusal("A tournament has no rebuy; play on with the chips that you have.")
