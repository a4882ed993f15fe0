"""The buttons that replace a table without betting by a hold'em table."""

from contextlib import suppress

from bot.cogs.base import PokerCog, create_player
from bot.cogs.host import restrict_to_host
from bot.delivery.discord_errors import DISCORD_ERRORS
from bot.delivery.responder import InteractionResponder
from bot.ui.custom_ids import TableCustomId
from bot.ui.holdem_switch import CONFIRM_SWITCH, build_switch_confirmation
from bot.ui.replies import format_seat_cost
from game import PokerGame
from game.engine.mode_switch import SUCCESSOR_MODE
from game.errors import PriceNotShownError
from game.table.game_format import NO_OPTIONS
from game.text import Text, join_sentences
from game.views.snapshot import format_table_title


async def handle_switch_click(cog: PokerCog, custom_id: TableCustomId, responder: InteractionResponder) -> None:
    """Close the table and open its successor, or first ask for confirmation if the member has not seen the buy-in.

    These are two commits. No chips move in the first, so a crash between them only leaves the channel without a table.
    """
    interaction = responder.interaction
    default_options = (await cog.load_settings(interaction)).default_options
    session = cog.require_clicked_table(interaction, custom_id.table_id)
    successor = PokerGame.from_options(SUCCESSOR_MODE, NO_OPTIONS, default_options)
    accepted_price = (custom_id.amount or 0) if custom_id.move == CONFIRM_SWITCH else 0

    def seat_players(game: PokerGame) -> Text:
        game.seat_switching_players(session.game, create_player(interaction.user))
        return join_sentences(
            Text("The game is now {game}.", game=game.mode.title), format_seat_cost(game, game.seats.host_id or 0)
        )

    close = await restrict_to_host(session, interaction, lambda game: game.close_for_switch(successor, accepted_price))
    try:
        await cog.tables.apply_and_publish(session, close, responder)
    except PriceNotShownError as error:
        title = format_table_title(successor.mode.name, successor.get_snapshot(None).stakes, is_practice=False)
        await responder.update_private(build_switch_confirmation(session.id, title, error.price))
        return
    if confirmation := await responder.get_clicked_ephemeral():
        with suppress(*DISCORD_ERRORS):
            await confirmation.delete()
    await session.delivery.publish_now()  # so that the result and the final score precede the new lobby
    # The open table count is unchanged, so the member's own limit does not apply.
    await cog.tables.open_table(successor, seat_players, responder, is_organiser=True)
