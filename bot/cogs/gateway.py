"""Listeners for gateway events."""

import discord
from discord.ext import commands

from bot.cogs.base import PokerCog


class GatewayCog(PokerCog):
    """Notifies tables and tournaments of changes to their message, channel, guild or shard."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        session = self.tables.find_by_channel(message.channel.id)
        if session and not message.flags.ephemeral and message.id > (session.delivery.message_id or 0):
            session.delivery.record_chat_message()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._replace_deleted_messages(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._replace_deleted_messages(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._mark_channel_unavailable(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._mark_channel_unavailable(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self._mark_channel_unavailable(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for session in self.tables:
            if session.guild_id == guild.id:
                session.delivery.mark_channel_unavailable()
        for runtime in self.tournaments:
            if runtime.session.guild_id == guild.id:
                runtime.lobby.mark_channel_unavailable()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.tables.scheduler.mark_shard_disconnected(shard_id)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_available(self, shard_id: int) -> None:
        if self.tables.scheduler.mark_shard_connected(shard_id):
            self.tournaments.resume_shard(shard_id)

    def _replace_deleted_messages(self, channel_id: int, message_ids: set[int]) -> None:
        if (session := self.tables.find_by_channel(channel_id)) and session.delivery.message_id in message_ids:
            session.delivery.replace_deleted_message()
        if (runtime := self.tournaments.find_by_channel(channel_id)) and runtime.lobby.outbox.message_id in message_ids:
            runtime.lobby.replace_deleted_message()

    def _mark_channel_unavailable(self, channel_id: int) -> None:
        if session := self.tables.find_by_channel(channel_id):
            session.delivery.mark_channel_unavailable()
        if (runtime := self.tournaments.find_by_channel(channel_id)) and runtime.session.channel_id == channel_id:
            runtime.lobby.mark_channel_unavailable()
