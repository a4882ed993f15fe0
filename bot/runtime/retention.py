"""Enforces the retention policy."""

import asyncio
import logging

import discord

from bot import clock, locales
from bot.clock import SECONDS_PER_DAY
from bot.concurrency import TaskTracker
from bot.delivery.retry import RetryingJob
from bot.runtime.table_manager import TableManager
from bot.runtime.tournament_manager import TournamentManager
from bot.settings import RetentionPolicy, ShardConfig
from bot.storage import erasure, ledger
from bot.storage.database import Database

RETENTION_INTERVAL_SECONDS = 3_600

log = logging.getLogger(__name__)


class RetentionJob:
    """Deletes expired balances, hands and guilds every `RETENTION_INTERVAL_SECONDS`."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        tables: TableManager,
        tournaments: TournamentManager,
        shards: ShardConfig,
        policy: RetentionPolicy,
        task_tracker: TaskTracker,
    ) -> None:
        self._client, self._database, self._tables, self._tournaments = client, database, tables, tournaments
        self._shards, self._policy = shards, policy
        self._job = RetryingJob("Deleting old data", self._delete_expired_data, task_tracker)

    def start(self) -> None:
        asyncio.get_running_loop().call_later(RETENTION_INTERVAL_SECONDS, self.start)
        self._job.schedule()

    async def _delete_expired_data(self) -> None:
        now = clock.time()
        await self._database.write(ledger.delete_expired_balances, now)
        removal_times = await self._update_guild_removals(now)
        if days := self._policy.removed_guild_days:
            for guild_id, removed_at in removal_times.items():
                if removed_at <= now - days * SECONDS_PER_DAY:
                    await self._erase_removed_guild(guild_id)
        if days := self._policy.history_days:
            while await self._database.write(erasure.delete_expired_hands, now - days * SECONDS_PER_DAY):
                pass

    async def _update_guild_removals(self, now: float) -> dict[int, float]:
        """Record removals from guilds, and return the times of those recorded earlier, by guild id.

        This reads the guild cache, because a removal while the bot is offline sends no event. A guild in an outage
        stays in the cache. Other processes' guilds are never in it.
        """
        removal_times = await self._database.read(erasure.get_guild_removal_times)
        stored_ids = (
            await self._database.read(erasure.get_stored_guild_ids) if self._policy.removed_guild_days else set()
        )
        all_ids = stored_ids | removal_times.keys()
        local_ids = {guild_id for guild_id in all_ids if self._shards.get_shard_id(guild_id) in self._shards.ids}
        absent_ids = {guild_id for guild_id in local_ids & stored_ids if self._client.get_guild(guild_id) is None}
        removed_ids = [guild_id for guild_id in absent_ids - removal_times.keys() if await self._is_connected(guild_id)]
        rejoined_ids = (local_ids & removal_times.keys()) - absent_ids
        await self._database.write(erasure.update_guild_removals, removed_ids, rejoined_ids, now)
        for guild_id in removed_ids:
            log.warning(
                "The bot is not in server %s. Unless it is added again, REMOVED_SERVER_DAYS erases its data.", guild_id
            )
        return {guild_id: removal_times[guild_id] for guild_id in absent_ids & removal_times.keys()}

    async def _is_connected(self, guild_id: int) -> bool:
        return self._client.is_ready() and await self._tables.scheduler.is_connected(guild_id)

    async def _erase_removed_guild(self, guild_id: int) -> None:
        sessions = [*self._tables, *(runtime.session for runtime in self._tournaments)]
        if any(session.guild_id == guild_id for session in sessions) or not await self._is_connected(guild_id):
            return
        try:  # erasure is irreversible, so confirm the removal with Discord
            await self._client.fetch_guild(guild_id)
        except discord.NotFound, discord.Forbidden:
            await self._database.write(erasure.erase_guild, guild_id)
            locales.get_guild_locale_overrides(self._client).pop(guild_id, None)
            await self._database.run_in_thread(erasure.truncate_wal, self._database)
            log.info("Erased the data of server %s, which removed the bot.", guild_id)
