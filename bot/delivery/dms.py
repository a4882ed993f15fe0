"""Sends each player their cards by DM."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot import clock
from bot.delivery import discord_errors
from bot.delivery.connection import get_request_pacer
from bot.delivery.discord_errors import DISCORD_ERRORS, is_transient, suppress_permanent_errors
from bot.delivery.follow_ups import get_follow_up_budget
from bot.delivery.outbox import DeliveryContext
from bot.delivery.panels import REPLY_RESERVE
from bot.delivery.posting import post_once
from bot.storage import preferences
from bot.ui.panel import DMS_CLOSED_TEXT, build_cards_message, has_panels
from bot.ui.payload import MessagePayload
from game.card import encode_cards
from game.text import use_locale
from game.views.models import PrivateView, TableView

SPAM_FLAG_BACKOFF_SECONDS = 6 * 3_600

log = logging.getLogger(__name__)


class CardDmSender:
    """Sends one table's DMs, and notifies each member once if their DMs are closed."""

    def __init__(self, client: discord.Client, context: DeliveryContext) -> None:
        self._client, self._context = client, context
        self._channel = client.get_partial_messageable(context.channel_id, guild_id=context.guild_id)
        self._pacer = get_request_pacer(client)

    @property
    def has_pending_messages(self) -> bool:
        return bool(self._get_pending_recipient_ids() or self._get_unnotified_member_ids())

    async def send_pending_messages(self) -> None:
        """Send all pending DMs concurrently, then raise the first error, if any."""
        await self._context.load_preferences()
        game, view, outbox = self._context.state.game, self._context.state.view, self._context.outbox
        recipient_ids = self._get_pending_recipient_ids()
        if outbox.dm_round != game.round_number:
            outbox.dm_round, outbox.dm_recipient_ids = game.round_number, []
        if uncached_ids := [member_id for member_id in recipient_ids if member_id not in outbox.dm_channel_ids]:
            outbox.dm_channel_ids |= await self._context.database.read(preferences.get_dm_channel_ids, uncached_ids)
        private_views = {member_id: game.get_private_view(member_id) for member_id in recipient_ids}
        dm_sends = [self._send_cards(member_id, cards, view) for member_id, cards in private_views.items() if cards]
        results = await asyncio.gather(*dm_sends, return_exceptions=True)
        for member_id in self._get_unnotified_member_ids():
            with use_locale(self._context.get_member_locale(self._client, member_id)):
                await self._notify_dms_closed(member_id)
            outbox.notified_closed_dms.append(member_id)
        for error in filter(None, results):
            raise error

    def _get_pending_recipient_ids(self) -> list[int]:
        game, outbox = self._context.state.game, self._context.outbox
        if game.is_closed:
            return []
        sent_ids = outbox.dm_recipient_ids if outbox.dm_round == game.round_number else []
        skipped_ids = outbox.closed_dm_member_ids + sent_ids
        players = [player for player in game.seats.human_players if player.cards and not player.is_away]
        member_ids = [player.id for player in players if player.id not in skipped_ids]
        return [member_id for member_id in member_ids if self._context.get_preferences(member_id).dms]

    def _get_unnotified_member_ids(self) -> list[int]:
        outbox = self._context.outbox
        return [member_id for member_id in outbox.closed_dm_member_ids if member_id not in outbox.notified_closed_dms]

    async def _send_cards(self, member_id: int, private_view: PrivateView, view: TableView) -> None:
        context, outbox = self._context, self._context.outbox
        try:
            if channel_id := outbox.dm_channel_ids.get(member_id) or await self._open_dm_channel(member_id):
                channel = self._client.get_partial_messageable(channel_id)
                with use_locale(context.get_member_locale(self._client, member_id)):
                    payload = build_cards_message(private_view, view, link=self._channel.jump_url)
                payload = replace(payload, is_silent=self._has_working_panel(member_id))
                # The key includes the cards, because a game restored from a backup deals this round again.
                idempotency_key = context.table_id, view.round_number, member_id, encode_cards(private_view.hole_cards)
                await post_once(self._client, channel, payload, *idempotency_key)
            else:
                outbox.closed_dm_member_ids.append(member_id)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            outbox.closed_dm_member_ids.append(member_id)  # never retried at this table
            await self._handle_permanent_error(error, member_id)
        outbox.dm_recipient_ids.append(member_id)

    def _has_working_panel(self, member_id: int) -> bool:
        """Return whether the member's panel can be edited or, if they have had none yet, can be sent."""
        context = self._context
        if not has_panels(context.state.game):
            return False
        expires_at = context.panel_expiry_times.get(member_id)
        if expires_at is not None:
            return clock.monotonic() < expires_at
        reserve_count = REPLY_RESERVE + len(context.state.game.seats.human_players) - 1  # the others may be sent first
        wait_seconds = get_follow_up_budget(self._client).get_wait_seconds(context.channel_id, reserve_count)
        return context.get_usable_token(member_id) is not None and not wait_seconds

    async def _open_dm_channel(self, member_id: int) -> int | None:
        if clock.monotonic() < self._pacer.new_dms_blocked_until:
            return None
        await self._pacer.acquire()
        channel = await self._client.create_dm(discord.Object(member_id))
        self._context.outbox.dm_channel_ids[member_id] = channel.id
        await self._context.database.write(preferences.save_dm_channel, member_id, channel.id)
        return channel.id

    async def _handle_permanent_error(self, error: discord.HTTPException, member_id: int) -> None:
        if (
            error.code == discord_errors.UNKNOWN_CHANNEL
        ):  # the stored channel belongs to another bot that used this database
            await self._context.database.write(preferences.delete_dm_channel, member_id)
        elif error.code == discord_errors.FLAGGED_FOR_SPAM and clock.monotonic() >= self._pacer.new_dms_blocked_until:
            self._pacer.new_dms_blocked_until = clock.monotonic() + SPAM_FLAG_BACKOFF_SECONDS
            log.warning(
                "Discord has flagged this bot for DM spam (20026), so it opens no new DMs for six hours. "
                "Play goes on, with cards behind the My cards button. To appeal: https://dis.gd/app-quarantine"
            )
        elif error.code not in (*discord_errors.DMS_CLOSED_CODES, discord_errors.FLAGGED_FOR_SPAM):
            log.warning("A DM from table %s was refused: %.200s", self._context.table_id, error)

    async def _notify_dms_closed(self, member_id: int) -> None:
        if token := self._context.get_usable_token(member_id):
            with suppress(*DISCORD_ERRORS):
                await token.send_private(MessagePayload(str(DMS_CLOSED_TEXT)))
                return
        notice = MessagePayload(f"<@{member_id}> {DMS_CLOSED_TEXT}", mention_ids=(member_id,))
        with suppress_permanent_errors():
            await post_once(self._client, self._channel, notice, self._context.table_id, "closed", member_id)
