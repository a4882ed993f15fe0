"""An in-memory cache of members' avatars. No move waits for a download: an image shows those that are cached."""

import asyncio
import logging
import math
from collections import OrderedDict
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import discord

from bot import clock
from bot.concurrency import TaskTracker, run_in_worker
from bot.delivery.discord_errors import DISCORD_ERRORS
from bot.ui.images.avatars import AvatarImage, AvatarImages, decode_avatar
from game.views.models import TableView

MAX_CACHED_AVATARS = 8_192  # of 9 kB each
DOWNLOAD_TIMEOUT_SECONDS, RETRY_DELAY_SECONDS = 10, 600

log = logging.getLogger(__name__)
_avatar_caches: WeakKeyDictionary[discord.Client, AvatarCache] = WeakKeyDictionary()


def get_avatar_cache(client: discord.Client) -> AvatarCache:
    return _avatar_caches.get(client) or _avatar_caches.setdefault(client, AvatarCache())


@dataclass(slots=True)
class _CacheEntry:
    key: str  # Discord's hash of the avatar
    image: AvatarImage | None = None
    retry_at: float = -math.inf


class AvatarCache:
    """Decoded avatars, with least-recently-used eviction."""

    def __init__(self) -> None:
        self._entries: OrderedDict[tuple[int, int], _CacheEntry] = OrderedDict()  # by guild id and member id

    def prefetch_avatar(self, guild_id: int, member: discord.Member | discord.User, task_tracker: TaskTracker) -> None:
        """Mark `member` as recently active, and start a download if their current avatar is not cached."""
        asset = get_avatar_asset(member)
        entry = self._entries.pop((guild_id, member.id), None)
        if asset is None:
            return
        if entry is None or entry.key != asset.key:
            entry = _CacheEntry(asset.key)
        self._entries[guild_id, member.id] = entry
        if len(self._entries) > MAX_CACHED_AVATARS:
            self._entries.popitem(last=False)
        if entry.image is None and entry.retry_at <= clock.monotonic():
            entry.retry_at = clock.monotonic() + RETRY_DELAY_SECONDS
            task_tracker.start_task(_load_image(entry, asset))

    def evict_avatar(self, guild_id: int, member_id: int) -> None:
        self._entries.pop((guild_id, member_id), None)

    def get_view_avatars(self, guild_id: int, view: TableView) -> AvatarImages:
        player_ids = [seat.player_id for seat in view.seats] + [row.player_id for row in view.standings]
        return self.get_player_avatars(guild_id, player_ids)

    def get_player_avatars(self, guild_id: int, player_ids: list[int]) -> AvatarImages:
        entries = ((player_id, self._entries.get((guild_id, player_id))) for player_id in player_ids)
        return {player_id: entry.image for player_id, entry in entries if entry and entry.image}


def get_avatar_asset(member: discord.Member | discord.User) -> discord.Asset | None:
    return (member.guild_avatar if isinstance(member, discord.Member) else None) or member.avatar


async def download_avatar(asset: discord.Asset) -> AvatarImage:
    async with asyncio.timeout(DOWNLOAD_TIMEOUT_SECONDS):
        image_bytes = await asset.replace(size=128, format="png").read()
    return await run_in_worker(decode_avatar, image_bytes)


async def _load_image(entry: _CacheEntry, asset: discord.Asset) -> None:
    try:
        entry.image = await download_avatar(asset)
    except DISCORD_ERRORS as error:  # includes the `OSError` of a corrupt file
        log.debug("An avatar download failed, so initials are shown: %r", error)
