"""Publishes one table's state to its channel and its players."""

import asyncio
from typing import Protocol

import discord

from bot import clock, locales
from bot.concurrency import TaskTracker
from bot.delivery.discord_errors import CHANNEL_UNAVAILABLE_CODES, is_transient
from bot.delivery.dms import CardDmSender
from bot.delivery.outbox import DeliveryContext
from bot.delivery.panels import PanelDelivery
from bot.delivery.responder import InteractionResponder
from bot.delivery.retry import RetryingJob
from bot.delivery.table_messages import REPOST_THRESHOLD, TableMessages
from game.text import use_locale
from game.views.models import CLOSED_ROUND_NUMBER

_REPLACEMENT_INTERVAL_SECONDS = 30
_REPOST_INTERVAL_SECONDS = 10
_MAX_PERMANENT_ERRORS = 3


class DeliveryListener(Protocol):
    def on_state_displayed(self, table_id: int) -> None: ...

    async def on_channel_unavailable(self, table_id: int) -> None:
        """Close the table, or move it to another thread."""

    async def on_delivery_finished(self, table_id: int) -> None: ...


class TableDelivery:
    """Runs one table's delivery jobs. No job is shared, so a failing table delays no other."""

    def __init__(
        self, client: discord.Client, context: DeliveryContext, task_tracker: TaskTracker, listener: DeliveryListener
    ) -> None:
        self._client, self.context, self._task_tracker, self._listener = client, context, task_tracker, listener
        self.dms = CardDmSender(client, context)
        self.panels = PanelDelivery(client, context, task_tracker)
        self._sync_job = RetryingJob(f"Delivery of table {context.table_id}", self._sync, task_tracker)
        self.messages = TableMessages(client, context, schedule_refresh=self._sync_job.schedule)
        self._dm_job = RetryingJob(f"DM delivery of table {context.table_id}", self._send_dms, task_tracker)
        delete_messages = self.messages.delete_stale_messages
        self._deletion_job = RetryingJob(f"Cleanup of table {context.table_id}", delete_messages, task_tracker)
        self._displayed_state_id: int | None = None
        self._permanent_error_count = self.last_error_code = 0
        self._next_repost_at = 0.0
        self.is_channel_unavailable = self._is_finished = False
        self._next_replacement_at, self._replacement_interval = 0.0, _REPLACEMENT_INTERVAL_SECONDS

    @property
    def message_id(self) -> int | None:
        return self.context.outbox.message_id

    @property
    def is_stale(self) -> bool:
        """Whether the channel has yet to show the current `state_id`."""
        return self._displayed_state_id != self.context.state.view.state_id

    def publish(self, *, skip_backoff: bool = False) -> None:
        self._sync_job.schedule(skip_backoff=skip_backoff)
        self._schedule_dms()
        self.panels.start_deal_timer()

    async def publish_now(self, click: InteractionResponder | None = None) -> None:
        """Publish and wait. If `click` is on the table message, its response carries the edit."""
        self._schedule_dms()
        self.panels.start_deal_timer()
        if click and click.can_update(self.message_id):
            self.messages.last_click = click
        await self._sync_job.run_now()

    def cache_token(self, responder: InteractionResponder) -> None:
        self.context.cache_token(responder)
        if not self.is_stale:
            self.panels.refresh()

    def record_chat_message(self) -> None:
        """Count a message. At `REPOST_THRESHOLD`, repost: now if a human is to act, otherwise at the next update."""
        self.messages.newer_message_count += 1
        actor = self.context.state.game.actor
        if self.messages.newer_message_count == REPOST_THRESHOLD and actor and not actor.is_computer:
            delay = max(0.0, self._next_repost_at - clock.monotonic())
            self._next_repost_at = clock.monotonic() + delay + _REPOST_INTERVAL_SECONDS
            asyncio.get_running_loop().call_later(delay, self._request_repost)

    def _request_repost(self) -> None:
        if self.messages.newer_message_count >= REPOST_THRESHOLD:
            self.messages.repost_requested = True
            self._sync_job.schedule()

    def replace_deleted_message(self) -> None:
        """Post the table again, with exponential backoff: a moderation bot may be deleting every post."""
        self.context.outbox.message_id = None
        delay = max(0.0, self._next_replacement_at - clock.monotonic())
        self._replacement_interval = 2 * self._replacement_interval if delay else _REPLACEMENT_INTERVAL_SECONDS
        self._next_replacement_at = clock.monotonic() + delay + self._replacement_interval
        asyncio.get_running_loop().call_later(delay, self._sync_job.schedule)

    def mark_channel_unavailable(self) -> None:
        """Stop posting and notify the listener, which closes or moves the table."""
        self.is_channel_unavailable = True
        self._task_tracker.start_task(self._sync_job.run_now())

    def _schedule_dms(self) -> None:
        if self.dms.has_pending_messages:
            # A new round skips the backoff, so that one player's failing DM does not delay the others'.
            self._dm_job.schedule(skip_backoff=self.context.outbox.dm_round != self.context.state.game.round_number)

    async def _sync(self) -> None:
        if self._is_finished:
            return
        if not self.is_channel_unavailable:
            await self._refresh_messages()
        if self.is_channel_unavailable and not self.context.state.row.closed:
            await self._listener.on_channel_unavailable(self.context.table_id)
        view = self.messages.displayed_view
        is_final = view and view.round_number == CLOSED_ROUND_NUMBER and not self.messages.unconfirmed_edits
        if self.context.state.row.closed and (self.is_channel_unavailable or is_final):
            await self._listener.on_delivery_finished(self.context.table_id)
            self._is_finished = True
            for job in (self._sync_job, self._dm_job, self._deletion_job):
                self._task_tracker.start_task(job.close())

    async def _refresh_messages(self) -> None:
        await self.context.load_preferences()
        try:
            with use_locale(locales.get_guild_locale(self._client, self.context.guild_id)):
                view = await self.messages.refresh()
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            self._permanent_error_count, self.last_error_code = self._permanent_error_count + 1, error.code
            has_too_many_errors = self._permanent_error_count >= _MAX_PERMANENT_ERRORS
            if error.code in CHANNEL_UNAVAILABLE_CODES or has_too_many_errors or not self.context.outbox.post_count:
                self.is_channel_unavailable = True
            elif not self.is_channel_unavailable:
                raise
            return
        if self.is_stale and view.state_id == self.context.state.view.state_id:
            self._listener.on_state_displayed(self.context.table_id)
        self._displayed_state_id, self._permanent_error_count = view.state_id, 0
        if not self.is_stale:  # a new panel must follow its table message
            self.panels.refresh()
        if self.context.outbox.pending_deletions:
            self._deletion_job.schedule()
        await self.context.store_outbox()

    async def _send_dms(self) -> None:
        try:
            await self.dms.send_pending_messages()
        finally:
            await self.context.store_outbox()
