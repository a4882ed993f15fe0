"""The Discord client, which builds the services and loads the cogs at start-up."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot import locales
from bot.cogs import COGS
from bot.cogs.interaction_filter import InteractionFilter
from bot.cogs.options.definitions import CommandTranslator
from bot.concurrency import TaskTracker
from bot.delivery.emoji_sync import CardEmojiSync
from bot.delivery.permissions import build_invite_url
from bot.delivery.rate_limit import RateLimiter
from bot.delivery.responder import handle_interaction
from bot.delivery.retry import RetryingJob
from bot.discord_compat import disable_builtin_rate_limiting, ignore_message_updates
from bot.runtime.retention import RetentionJob
from bot.runtime.table_manager import TableManager
from bot.runtime.tournament_manager import TournamentManager
from bot.settings import UNLIMITED_RETENTION, RetentionPolicy, ShardConfig
from bot.storage import guild_settings
from bot.storage.database import Database
from game.text import Text

_SHUTDOWN_GRACE_SECONDS = 2

log = logging.getLogger(__name__)


class _CommandTree(app_commands.CommandTree["PokerBot"]):
    async def interaction_check(self, interaction: discord.Interaction[PokerBot], /) -> bool:
        return await interaction.client.interaction_filter.should_handle(interaction)

    async def on_error(
        self, interaction: discord.Interaction[PokerBot], error: app_commands.AppCommandError, /
    ) -> None:
        """Handle an error raised before a command's callback starts, such as options from an older release."""
        async with handle_interaction(interaction):
            raise error


class PokerBot(commands.AutoShardedBot):
    def __init__(
        self, database: Database, shards: ShardConfig, retention: RetentionPolicy = UNLIMITED_RETENTION
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_CommandTree,
            # Message events have no content. They show when a table message has scrolled away or been deleted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            http_trace=RateLimiter().create_trace_config(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=shards.count,
            shard_ids=list(shards.ids),
        )
        ignore_message_updates(self)
        self._shards, self._retention = shards, retention
        self._task_tracker = TaskTracker()
        self.database = database
        self.tables = TableManager(self, database, shards, self._task_tracker)
        self.tournaments = TournamentManager(self, database, self.tables, shards, self._task_tracker)
        self.interaction_filter = InteractionFilter(self._task_tracker, on_expired=self.tables.on_interaction_expired)

    async def setup_hook(self) -> None:
        disable_builtin_rate_limiting(self)
        CardEmojiSync(self, self._task_tracker, is_uploader=0 in self._shards.ids).start()
        self.dispatch("tables_loading")
        locale_overrides = await self.database.read(guild_settings.get_overrides, "language")
        locales.get_guild_locale_overrides(self).update(locale_overrides)
        await self.tournaments.load()
        self.dispatch("tables_loaded")
        log.info("Tables to resume: %d", len(list(self.tables)))
        for cog in COGS:
            await self.add_cog(
                cog(self.tables, self.tournaments, self.database, self.interaction_filter, self._retention)
            )
        await self.tree.set_translator(CommandTranslator())
        RetentionJob(
            self, self.database, self.tables, self.tournaments, self._shards, self._retention, self._task_tracker
        ).start()
        if 0 in self._shards.ids:  # the commands are the same for every process
            RetryingJob("Slash command sync", self._sync_commands, self._task_tracker).schedule()
        log.info("Add the bot to a server with this link: %s", build_invite_url(self.application_id or 0))

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %s.", self.user, Text("{n} server", "{n} servers", n=len(self.guilds)))

    async def on_message(self, message: discord.Message, /) -> None:
        """Skip discord.py's prefix command parsing, as the bot has only slash commands."""

    async def stop_background_tasks(self) -> None:
        await self._task_tracker.stop_tasks(_SHUTDOWN_GRACE_SECONDS)

    async def close(self) -> None:
        await self.stop_background_tasks()
        await super().close()

    async def _sync_commands(self) -> None:
        log.info("Synced %d slash commands.", len(await self.tree.sync()))
