"""A table's channel messages: one per round, edited as the round progresses, whose final version is the result."""

import asyncio
import secrets
from collections.abc import Callable

import discord

from bot import clock
from bot.concurrency import run_in_worker
from bot.delivery.avatars import get_avatar_cache
from bot.delivery.connection import get_request_pacer, get_upload_policy
from bot.delivery.discord_errors import DISCORD_ERRORS, UNEDITABLE_MESSAGE_CODES, suppress_permanent_errors
from bot.delivery.outbox import DeliveryContext
from bot.delivery.posting import is_too_old_to_edit, post_once
from bot.delivery.responder import InteractionResponder
from bot.ui.payload import MessagePayload
from bot.ui.table import build_seat_offer, build_table_assignment_notice, build_table_message, build_turn_reminder
from bot.ui.table_view import build_finalized_view
from game.engine.snapshot import TableSnapshot
from game.views.models import LOBBY_ROUND_NUMBER, TableView
from game.views.poker import add_equities

REPOST_THRESHOLD = 6  # messages
EDIT_RECHECK_SECONDS = 15
_TOKEN_EDIT_TIMEOUT_SECONDS = 5


class TableMessages:
    """Only one `refresh` runs at a time, and it shows the latest state, so an older view never overwrites a newer."""

    def __init__(self, client: discord.Client, context: DeliveryContext, schedule_refresh: Callable[[], None]) -> None:
        self._client, self._context, self._schedule_refresh = client, context, schedule_refresh
        self._channel = client.get_partial_messageable(context.channel_id, guild_id=context.guild_id)
        self._post_may_exist = self._needs_new_salt = context.is_resumed
        # An edit that timed out may still be applied over a newer one, so its message is edited again later.
        self.unconfirmed_edits: dict[int, float] = {}  # recheck time by message id
        self._final_views: dict[int, TableView] = {}  # for the unconfirmed edits of finished rounds
        self.displayed_view: TableView | None = None
        self.last_click: InteractionResponder | None = None
        self.newer_message_count = 0
        self.repost_requested = False

    async def refresh(self) -> TableView:
        """Publish pending results, the current view and its notifications. Return the view that was published."""
        context, outbox = self._context, self._context.outbox
        await self._repeat_unconfirmed_edits()
        while snapshot := self._find_unpublished_result():
            result = build_finalized_view(snapshot)
            await self._display_view(result, repost=False)
            if outbox.message_id in self.unconfirmed_edits:
                self._final_views[outbox.message_id] = result
            outbox.last_finalized_round = snapshot.round_number
            outbox.message_id = self.displayed_view = None
        view = context.state.view
        if self.displayed_view and self.displayed_view.round_number == LOBBY_ROUND_NUMBER < view.round_number:
            await self._retire_lobby_message()
        if view != self.displayed_view or self.repost_requested or outbox.message_id is None:
            await self._display_view(view, repost=self.repost_requested or self.newer_message_count >= REPOST_THRESHOLD)
        await self._send_turn_reminder(view)
        await self._send_seat_offers(view)
        await self._notify_arrivals(view)
        return view

    async def delete_stale_messages(self) -> None:
        """Delete superseded table messages, turn reminders and seat offers."""
        message_ids = self._context.outbox.pending_deletions
        while message_ids:
            with suppress_permanent_errors():
                await self._channel.get_partial_message(message_ids[0]).delete()
            del message_ids[0]
        await self._context.store_outbox()

    async def _retire_lobby_message(self) -> None:
        """Make the first round a new message, as private replies below the lobby would push it off the screen.

        This is stored before the post, so that after a crash the post is repeated with the same nonce.
        """
        outbox = self._context.outbox
        if outbox.message_id is not None:
            outbox.pending_deletions.append(outbox.message_id)
            outbox.message_id = None
        await self._context.store_outbox()

    def _find_unpublished_result(self) -> TableSnapshot | None:
        results, last_round = self._context.state.unpublished_results, self._context.outbox.last_finalized_round
        return next((snapshot for snapshot in results if snapshot.round_number > last_round), None)

    async def _repeat_unconfirmed_edits(self) -> None:
        for message_id, recheck_at in list(self.unconfirmed_edits.items()):
            if recheck_at <= clock.monotonic() + 0.1:
                if message_id in self._final_views:
                    await self._edit_message(message_id, await self._build_payload(self._final_views[message_id]))
                elif message_id == self._context.outbox.message_id:
                    self.displayed_view = None
                if self.unconfirmed_edits[message_id] == recheck_at:
                    del self.unconfirmed_edits[message_id]
                    self._final_views.pop(message_id, None)

    def _mark_edit_unconfirmed(self, message_id: int) -> None:
        self.unconfirmed_edits[message_id] = clock.monotonic() + EDIT_RECHECK_SECONDS
        asyncio.get_running_loop().call_later(EDIT_RECHECK_SECONDS, self._schedule_refresh)

    async def _build_payload(self, view: TableView) -> MessagePayload:
        view = await run_in_worker(add_equities, view) if view.needs_equities else view
        avatars = get_avatar_cache(self._client).get_view_avatars(self._context.guild_id, view)
        return build_table_message(self._context.table_id, view, avatars)

    async def _display_view(self, view: TableView, *, repost: bool) -> None:
        payload, message_id = await self._build_payload(view), self._context.outbox.message_id
        self.displayed_view = None  # unknown if the request fails
        if (
            repost
            or message_id is None
            or is_too_old_to_edit(message_id)
            or not await self._edit_message(message_id, payload)
        ):
            await self._post_message(payload)
        self.displayed_view = view

    async def _edit_message(self, message_id: int, payload: MessagePayload) -> bool:
        """Edit `message_id`. Return False if a new message must be posted instead."""
        try:
            if not await self._edit_by_token(message_id, payload):
                edit = self._channel.get_partial_message(message_id).edit
                get_request_pacer(self._client).record_request()
                await get_upload_policy(self._client).send_with_fallback(
                    self._context.guild_id, payload, lambda allowed_payload: edit(**allowed_payload.to_edit_kwargs())
                )
        except asyncio.CancelledError:
            self._mark_edit_unconfirmed(message_id)
            raise
        except discord.HTTPException as error:
            if error.code not in UNEDITABLE_MESSAGE_CODES:
                raise
            return False
        return True

    async def _edit_by_token(self, message_id: int, payload: MessagePayload) -> bool:
        """Try the edit with the last click's token, which is exempt from the bot's rate limit. Return success."""
        click = self.last_click
        if not (click and click.can_update(message_id)):
            return False
        try:
            async with asyncio.timeout(_TOKEN_EDIT_TIMEOUT_SECONDS):
                await click.update(payload)
        except DISCORD_ERRORS as error:
            if isinstance(error, TimeoutError):
                self._mark_edit_unconfirmed(message_id)
            self.last_click = None if self.last_click is click else self.last_click
            return False
        return True

    async def _post_message(self, payload: MessagePayload) -> None:
        outbox = self._context.outbox
        may_be_duplicate, self._post_may_exist = self._post_may_exist, True
        message_id = await self._post_once(payload, outbox.post_count)
        self._post_may_exist, self.newer_message_count, self.repost_requested = False, 0, False
        if outbox.message_id is not None:
            outbox.pending_deletions.append(outbox.message_id)
        outbox.message_id, outbox.post_count = message_id, outbox.post_count + 1
        if self._needs_new_salt:  # after a restore from a backup, the lost game may have used the same nonces
            outbox.nonce_salt, self._needs_new_salt = secrets.token_hex(4), False
            await self._context.store_outbox()
        # If an earlier attempt was applied, Discord has returned that message, with its old content.
        if may_be_duplicate and not await self._edit_message(message_id, payload):
            await self._post_message(payload)

    async def _post_once(self, payload: MessagePayload, *idempotency_key: object) -> int:
        salt = [self._context.outbox.nonce_salt] if self._context.outbox.nonce_salt else []
        message = await post_once(self._client, self._channel, payload, self._context.table_id, *idempotency_key, *salt)
        return message.id

    async def _send_turn_reminder(self, view: TableView) -> None:
        """Ping the actor in a separate message, because an edit triggers no notification."""
        context, outbox = self._context, self._context.outbox
        if outbox.ping_message_id and outbox.pinged_state_id != view.state_id:
            outbox.pending_deletions.append(outbox.ping_message_id)
            outbox.ping_message_id = None
        deadline, state_id, actor_id = context.state.game.timing.deadline, view.state_id, view.actor_id
        if not actor_id or actor_id < 0 or not deadline:  # a computer player's id is negative
            return
        if state_id != context.state.view.state_id or state_id == outbox.pinged_state_id:
            return
        ping_preference = context.get_preferences(actor_id).pings
        if ping_preference == "now" or (ping_preference == "half" and context.ping_due_state_id == state_id):
            reminder = build_turn_reminder(actor_id, deadline, f"{self._channel.jump_url}/{outbox.message_id}")
            outbox.ping_message_id = await self._post_once(reminder, "ping", state_id, actor_id)
            outbox.pinged_state_id = state_id

    async def _send_seat_offers(self, view: TableView) -> None:
        outbox, reserved_seats = self._context.outbox, dict(view.reserved_seats)
        for member_id in outbox.seat_offer_message_ids.keys() - reserved_seats.keys():
            outbox.pending_deletions.append(outbox.seat_offer_message_ids.pop(member_id))
        for member_id in reserved_seats.keys() - outbox.seat_offer_message_ids.keys():
            offer = build_seat_offer(self._context.table_id, view, member_id, reserved_seats[member_id])
            outbox.seat_offer_message_ids[member_id] = await self._post_once(offer, "seat", member_id)

    async def _notify_arrivals(self, view: TableView) -> None:
        """Mention the members who are newly assigned to this table, which also adds them to its thread."""
        outbox = self._context.outbox
        arrivals = [member_id for member_id in view.assigned_member_ids if member_id not in outbox.notified_arrivals]
        if arrivals:
            notice = build_table_assignment_notice(self._context.table_id, arrivals)
            await self._post_once(notice, "arrive", view.round_number, *arrivals)
        outbox.notified_arrivals = list(view.assigned_member_ids)
