"""Erasure of a member's data, and the Privacy button of /help."""

import discord
from discord import app_commands

from bot.cogs.base import PokerCog
from bot.delivery.avatars import get_avatar_cache
from bot.delivery.discord_errors import DISCORD_ERRORS
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.runtime.erasure import erase_member
from bot.storage import erasure
from bot.ui import privacy
from bot.ui.custom_ids import EraseCustomId, PrivacyNoticeCustomId


class PrivacyCog(PokerCog):
    """/forgetme, which only asks for confirmation: `handle_erase_click` erases."""

    @app_commands.command(name="forgetme", description="Erase your data in this server; it asks first")
    async def request_erasure(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            await self.database.read(erasure.require_not_playing, interaction.guild_id or 0, interaction.user.id)
            await responder.send(privacy.build_erasure_confirmation())


async def handle_notice_click(cog: PokerCog, custom_id: PrivacyNoticeCustomId, responder: InteractionResponder) -> None:
    await responder.send(privacy.build_privacy_notice(cog.retention))


async def handle_erase_click(cog: PokerCog, custom_id: EraseCustomId, responder: InteractionResponder) -> None:
    account = responder.interaction.guild_id or 0, responder.interaction.user.id
    await erase_member(cog.database, cog.tables, cog.tournaments, *account)
    get_avatar_cache(responder.interaction.client).evict_avatar(*account)
    try:
        await responder.update_private(privacy.build_erasure_result())
    except DISCORD_ERRORS:  # the erasure is committed, so the member must not be shown an error
        await responder.send(privacy.build_erasure_result())
