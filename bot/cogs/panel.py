"""The buttons on a seat panel. The response to each click is the updated panel, with optional reply text."""

from functools import partial

from bot.cogs.base import PokerCog
from bot.concurrency import run_in_worker
from bot.delivery.responder import InteractionResponder
from bot.runtime.session import TableSession
from bot.ui import custom_ids
from bot.ui.custom_ids import PanelCustomId
from game import PokerGame
from game.engine.table_state import format_owed_blind
from game.errors import Refusal
from game.modes.poker.cash import REBUY
from game.modes.poker.round import CALL, FOLD
from game.opponents import recommend_move
from game.player import PreAction
from game.text import EMPTY_TEXT, Text, join_text
from game.views.hint import format_recommendation

_SETTERS_BY_MOVE = frozendict(
    {
        custom_ids.STRADDLE: PokerGame.set_straddle,
        custom_ids.RUN_TWICE: PokerGame.set_run_it_twice,
        custom_ids.SKIP_BOMB_POTS: PokerGame.set_skip_bomb_pots,
    }
)
# After a toggle the menu stays open, to show the new setting and the button that reverts it.
_MENU_MOVES = frozenset(
    {
        custom_ids.OPEN_MENU,
        custom_ids.STOP_DMS,
        custom_ids.START_DMS,
        custom_ids.SIT_OUT,
        custom_ids.SHOW,
        *_SETTERS_BY_MOVE,
    }
)


async def handle_panel_click(cog: PokerCog, custom_id: PanelCustomId, responder: InteractionResponder) -> None:
    session = cog.require_clicked_table(responder.interaction, custom_id.table_id)
    panels, member_id = session.delivery.panels, responder.interaction.user.id
    with panels.suspend_refresh(member_id):
        try:
            if custom_id.move in (custom_ids.OPEN_MENU, custom_ids.CLOSE_MENU):
                reply_text = EMPTY_TEXT
            elif custom_id.move == custom_ids.START_DMS:
                await cog.update_preferences(responder.interaction, dms=True, pings=None)
                reply_text = Text("Your cards come by DM.")
            elif custom_id.move == custom_ids.STOP_DMS:
                await cog.update_preferences(responder.interaction, dms=False, pings=None)
                reply_text = Text("No more DMs from this server.")
            elif custom_id.move == custom_ids.HINT:
                reply_text = await _compute_hint(session, member_id)
            elif guard_text := panels.get_guard_refusal(member_id, custom_id):
                reply_text = guard_text
            else:
                mutation = partial(_apply_panel_click, member_id, custom_id)
                reply_text = await cog.tables.apply_and_publish(session, mutation, responder)
        except Refusal as refusal:
            reply_text = refusal.text
        await panels.respond_to_click(responder, custom_id, reply_text, shows_menu=custom_id.move in _MENU_MOVES)


async def _compute_hint(session: TableSession, member_id: int) -> Text:
    """Describe the recommended move. Raises `Refusal` unless it is the member's turn at a practice table."""
    game = session.game
    if not game.is_practice:
        raise Refusal("Hints are only for practice tables; review the hand in /history when it is over.")
    view = game.get_public_view()
    if view.actor_id != member_id or view.betting is None:
        raise Refusal("Press Hint when it is your turn.")
    recommendation = await run_in_worker(recommend_move, view, game.get_private_view(member_id))
    if session.game.state_id != game.state_id:
        raise Refusal("Your turn has passed, so that hint would be out of date.")
    return join_text("\n", format_recommendation(recommendation))


def _apply_panel_click(member_id: int, custom_id: PanelCustomId, game: PokerGame) -> Text | None:
    if custom_id.move in (FOLD, CALL):
        pre_action = PreAction(custom_id.move, custom_id.board_size, custom_id.amount)
        game.queue_pre_action(member_id, custom_id.round_number, pre_action)
    elif custom_id.move == custom_ids.CANCEL_PRE_ACTION:
        game.cancel_pre_action(member_id)
    elif custom_id.move == custom_ids.SIT_OUT:
        game.sit_out(member_id)
    elif custom_id.move == custom_ids.BACK:
        game.sit_in(member_id)
        return format_owed_blind(game, member_id)
    elif custom_id.move == custom_ids.SHOW:
        game.show_hand(member_id, custom_id.amount)
    elif custom_id.move in _SETTERS_BY_MOVE:
        _SETTERS_BY_MOVE[custom_id.move](game, member_id, bool(custom_id.amount))
    elif custom_id.move == custom_ids.ACCEPT_STAKES:
        game.accept_stakes(member_id, custom_id.amount)
    elif custom_id.move == custom_ids.CANCEL_REBUY:
        game.cancel_queued_rebuy(member_id)
    elif custom_id.move == REBUY:
        return game.rebuy(member_id)
    else:
        game.get_amount_prompt(member_id, custom_id.move)  # raises Refusal unless the game format defines the move
        return game.act(member_id, custom_id.move)
    return None
