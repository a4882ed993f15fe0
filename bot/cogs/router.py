"""Routes each button click, menu selection and modal submission to the handler for its custom id."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.ext import commands

from bot.cogs import help_menu, holdem_switch, panel, privacy, replay, season, setup, table, tournament
from bot.cogs.base import PokerCog
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.ui import custom_ids
from bot.ui.help import HELP_MENU_ID
from bot.ui.holdem_switch import CONFIRM_SWITCH
from bot.ui.replay import TABLE_REPLAY_MOVES

type _Handler = Callable[[PokerCog, Any, InteractionResponder], Awaitable[None]]

_HANDLERS: frozendict[type[custom_ids.CustomId], _Handler] = frozendict(
    {
        custom_ids.TableCustomId: table.handle_table_click,
        custom_ids.PanelCustomId: panel.handle_panel_click,
        custom_ids.TournamentCustomId: tournament.handle_tournament_click,
        custom_ids.ReplayCustomId: replay.handle_replay_click,
        custom_ids.SeasonPageCustomId: season.handle_page_click,
        custom_ids.ResetCustomId: setup.handle_reset_click,
        custom_ids.SetupCheckCustomId: setup.handle_check_click,
        custom_ids.PrivacyNoticeCustomId: privacy.handle_notice_click,
        custom_ids.EraseCustomId: privacy.handle_erase_click,
    }
)
# These moves of a `TableCustomId` take precedence over the table's handler.
_HANDLERS_BY_TABLE_MOVE: frozendict[str, _Handler] = frozendict(
    {
        **dict.fromkeys(TABLE_REPLAY_MOVES, replay.handle_table_replay_click),
        custom_ids.REQUEST_SWITCH: holdem_switch.handle_switch_click,
        CONFIRM_SWITCH: holdem_switch.handle_switch_click,
    }
)


class RouterCog(PokerCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_click = interaction.type is discord.InteractionType.component
        if not is_click and interaction.type is not discord.InteractionType.modal_submit:
            return
        encoded_id = str(dict(interaction.data or {}).get("custom_id"))
        custom_id = custom_ids.parse_custom_id(encoded_id)
        opens_modal = is_click and isinstance(custom_id, custom_ids.TableCustomId) and custom_id.amount is None
        if await self.interaction_filter.should_handle(interaction, opens_modal=opens_modal):
            async with handle_interaction(interaction) as responder:
                if encoded_id == HELP_MENU_ID:
                    await help_menu.handle_topic_selection(self, responder)
                elif custom_id is None:
                    raise self.create_stale_button_refusal(interaction)
                else:
                    await _get_handler(custom_id)(self, custom_id, responder)


def _get_handler(custom_id: custom_ids.CustomId) -> _Handler:
    if isinstance(custom_id, custom_ids.TableCustomId) and custom_id.move in _HANDLERS_BY_TABLE_MOVE:
        return _HANDLERS_BY_TABLE_MOVE[custom_id.move]
    return _HANDLERS[type(custom_id)]
