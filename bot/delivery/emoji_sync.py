"""Lists the application's card emojis and uploads the missing ones, in the background."""

import asyncio
import logging
from weakref import WeakKeyDictionary

import discord

from bot.concurrency import TaskTracker, run_in_worker
from bot.delivery.discord_errors import is_transient
from bot.delivery.retry import RetryingJob
from bot.ui.card_emojis import CARDS_BY_EMOJI_NAME, set_emoji_ids
from bot.ui.images.emojis import render_emoji_png

UPLOAD_INTERVAL_SECONDS = 1.0  # the route's rate limit is unpublished
MIN_POLL_SECONDS, MAX_POLL_SECONDS = 30, 3_600

log = logging.getLogger(__name__)

_upload_errors: WeakKeyDictionary[discord.Client, discord.HTTPException] = WeakKeyDictionary()


def get_upload_error(client: discord.Client) -> discord.HTTPException | None:
    """Return the rejection after which `client` stopped uploading, if there was one."""
    return _upload_errors.get(client)


async def refresh_emoji_ids(client: discord.Client) -> dict[str, int]:
    """Fetch the ids of the card emojis that exist, apply them to later messages, and return them by name."""
    emojis = await client.fetch_application_emojis()
    ids_by_name = {emoji.name: emoji.id for emoji in emojis if emoji.name in CARDS_BY_EMOJI_NAME}
    set_emoji_ids(ids_by_name)
    return ids_by_name


class CardEmojiSync:
    """Makes one upload per run, with a timer between runs, so that no task waits and a shutdown is not delayed.

    Discord's list is the only record of progress, so a restart or a lost response uploads nothing twice. Only the
    process with `is_uploader` uploads. Every process polls the list, and so also detects a deleted emoji.
    """

    def __init__(self, client: discord.Client, task_tracker: TaskTracker, *, is_uploader: bool) -> None:
        self._client, self._is_uploader = client, is_uploader
        self._job = RetryingJob("Card emoji sync", self._run_step, task_tracker)
        self._pending_names: list[str] = []
        self._poll_seconds = MIN_POLL_SECONDS

    def start(self) -> None:
        set_emoji_ids({})
        self._job.schedule()

    async def _run_step(self) -> None:
        try:
            delay = await (self._upload_next_emoji() if self._pending_names else self._poll_emojis())
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.warning("Discord refused to list the card emojis. The next attempt is at a restart: %.200s", error)
        else:
            asyncio.get_running_loop().call_later(delay, self._job.schedule)

    async def _poll_emojis(self) -> float:
        """List the emojis, queue the missing ones, and return the seconds until the next run."""
        ids_by_name = await refresh_emoji_ids(self._client)
        missing_names = [name for name in CARDS_BY_EMOJI_NAME if name not in ids_by_name]
        if not missing_names:
            self._poll_seconds = MIN_POLL_SECONDS
            return MAX_POLL_SECONDS
        if self._is_uploader and get_upload_error(self._client) is None:
            log.info("Card emojis to upload: %d. Cards are text until then.", len(missing_names))
            self._pending_names = missing_names
            return await self._upload_next_emoji()  # in this run, whose success would reset the job's backoff
        delay, self._poll_seconds = self._poll_seconds, min(2 * self._poll_seconds, MAX_POLL_SECONDS)
        return delay

    async def _upload_next_emoji(self) -> float:
        """Upload the first pending emoji, and return the seconds until the next run."""
        name, *remaining_names = self._pending_names
        self._pending_names = []  # a failed request may have been applied, so the run after it lists again
        image = await run_in_worker(render_emoji_png, CARDS_BY_EMOJI_NAME[name])
        try:
            await self._client.create_application_emoji(name=name, image=image)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            if name not in await refresh_emoji_ids(self._client):  # otherwise it was rejected as a duplicate
                _upload_errors[self._client] = error
                log.warning("Discord refused the emoji %s, so cards are text until a restart: %.200s", name, error)
        else:
            self._pending_names = remaining_names
        return UPLOAD_INTERVAL_SECONDS
