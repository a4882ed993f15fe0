"""Builds the public and private views of a `TableState`, and the buttons for its format's moves."""

from dataclasses import replace

from game.engine.snapshot import TableSnapshot
from game.engine.table_state import TableState
from game.modes.blackjack.game_format import BET, MAX_BET, MIN_BET
from game.modes.poker.cash import REBUY
from game.modes.poker.snapshot import PokerSnapshot
from game.modes.showdown import ShowdownSnapshot
from game.text import EMPTY_TEXT, Text
from game.views.closing_summary import build_closing_summary
from game.views.hand_log import format_best_hand
from game.views.models import AmountPrompt, ButtonSpec, PrivateView, TableView, TournamentFieldView
from game.views.showdown import format_showdown_hand_name
from game.views.snapshot import build_snapshot_view, format_round_name


def build_public_view(table: TableState) -> TableView:
    """Return what everyone may see. Its `buttons` are the actor's moves, and it has no `status_lines`."""
    if table.is_closed:
        return build_closing_summary(table)
    if table.round:
        snapshot = table.get_snapshot(table.round.get_snapshot())
    else:
        snapshot = table.last_result or table.get_snapshot(None)
    assigned_players = [] if table.game_format.has_host else table.seats.human_players
    return replace(
        build_snapshot_view(snapshot, table.legal_moves()),
        state_id=table.state_id,
        actor_id=table.round.actor_id if table.round else None,
        reserved_seats=tuple(
            (entry.player_id, round(table.timing.to_timestamp(entry.reserved_until)))
            for entry in table.seats.waitlist.entries
            if entry.reserved_until
        ),
        assigned_member_ids=tuple(player.id for player in assigned_players),
        tournament_field=_build_field_view(table),
    )


def _build_field_view(table: TableState) -> TournamentFieldView:
    if table.tournament is None or table.round is None:
        return TournamentFieldView()
    dealt_in_ids = table.round.index_by_player_id
    other_stacks = (player.stack for player in table.tournament.remaining_players if player.id not in dealt_in_ids)
    return TournamentFieldView(tuple(table.tournament.prizes), tuple(other_stacks))


def build_private_view(table: TableState, player_id: int) -> PrivateView | None:
    """Return the cards of `player_id` in the current or last round, or None if the player has none."""
    player = table.seats.find_player(player_id)
    if player is None or not player.cards:
        return None
    cards, round_name = tuple(player.cards), format_round_name(table.mode.name, table.round_number)
    match table.round.get_snapshot() if table.round else table.last_result:
        case PokerSnapshot(board=board) as hand:
            return PrivateView(cards, board, format_best_hand(hand, cards, board), round_name)
        case ShowdownSnapshot() as snapshot:
            seat = next(seat for seat in snapshot.seats if seat.player_id == player_id)
            hand_name = format_showdown_hand_name(snapshot, replace(seat, is_winner=False))
            return PrivateView(cards, snapshot.board, hand_name, round_name)
        case TableSnapshot() as last_result:
            view = build_snapshot_view(last_result)
            names = (hand.description for seat in view.seats if seat.player_id == player_id for hand in seat.hands)
            return PrivateView(cards, view.board.cards, next(names, EMPTY_TEXT), round_name)
    return None


def build_rebuy_buttons(table: TableState) -> list[ButtonSpec]:
    """Return Rebuy if the format has that move and a human player has no chips."""
    needs_rebuy = REBUY in table.game_format.moves and any(not player.chips for player in table.seats.human_players)
    return [ButtonSpec(REBUY, Text("Rebuy"), style="success")] if needs_rebuy else []


def build_bet_buttons(table: TableState) -> list[ButtonSpec]:
    """Return Change bet if the format has that move."""
    description = Text("A blackjack pays 3:2, and only an even bet makes that a whole number of chips.")
    prompt = AmountPrompt(Text("Your bet, an even number"), MIN_BET, MAX_BET, description=description)
    return [ButtonSpec(BET, Text("Change bet"), prompt=prompt)] if BET in table.game_format.moves else []
