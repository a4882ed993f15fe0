"""The buttons of the hand replayer, which opens from /history or from a table's result."""

from bot.cogs.base import PokerCog
from bot.concurrency import run_in_worker
from bot.delivery.responder import InteractionResponder
from bot.storage import history
from bot.storage.history import HandOrigin, StoredHand
from bot.ui import replay
from bot.ui.custom_ids import OPEN_TABLE_REPLAY, ReplayCustomId, TableCustomId
from bot.ui.history import OPEN_REPLAY, POST_REPLAY
from game.errors import Refusal
from game.views.history import NOT_YOUR_HAND_TEXT, build_replay_steps, was_dealt_in


async def handle_replay_click(cog: PokerCog, custom_id: ReplayCustomId, responder: InteractionResponder) -> None:
    """Open, step through or publicly post a replay. Raises `Refusal` unless the member played in the hand."""
    guild_id, viewer_id = responder.interaction.guild_id or 0, responder.interaction.user.id
    hand = await cog.database.read(history.get_hand, guild_id, viewer_id, custom_id.hand_id)
    if hand is None:
        raise Refusal(NOT_YOUR_HAND_TEXT)
    await _respond_to_player(cog, hand, custom_id.step_index, custom_id.move, responder)


async def handle_table_replay_click(cog: PokerCog, custom_id: TableCustomId, responder: InteractionResponder) -> None:
    """Open or step through a hand of an open or closed table. A member who was not dealt in sees only public cards.

    The hand is looked up in the interaction's own guild and channel, which the member must be able to see.
    """
    interaction, is_opening = responder.interaction, custom_id.move == OPEN_TABLE_REPLAY
    origin = HandOrigin(interaction.channel_id or 0, custom_id.table_id, custom_id.amount or 0)
    hand = await cog.database.read(history.find_hand_by_origin, interaction.guild_id or 0, origin)
    if hand is None:
        raise Refusal("That hand is no longer stored, so it cannot be replayed; /history has your own hands.")
    if is_opening and was_dealt_in(hand.record, interaction.user.id):
        await _respond_to_player(cog, hand, 0, OPEN_REPLAY, responder)
        return
    steps = await run_in_worker(build_replay_steps, hand.record, None)
    step_index = 0 if is_opening else min(custom_id.state_id, len(steps) - 1)
    message = await run_in_worker(replay.build_spectator_replay_message, hand, steps, step_index, origin)
    await (responder.send(message) if is_opening else responder.update_private(message))


async def _respond_to_player(
    cog: PokerCog, hand: StoredHand, step_index: int, move: str, responder: InteractionResponder
) -> None:
    guild_id, viewer_id = responder.interaction.guild_id or 0, responder.interaction.user.id
    steps = await run_in_worker(build_replay_steps, hand.record, viewer_id)
    step_index = min(step_index, len(steps) - 1)
    if move == POST_REPLAY:
        with responder.use_guild_locale():
            message = await run_in_worker(replay.build_shared_replay_message, steps[step_index])
            await responder.send(message, public=True)
        return
    earlier_id, later_id = await cog.database.read(history.get_adjacent_hand_ids, guild_id, viewer_id, hand.id)
    message = await run_in_worker(replay.build_player_replay_message, hand, steps, step_index, earlier_id, later_id)
    await (responder.send(message) if move == OPEN_REPLAY else responder.update_private(message))
