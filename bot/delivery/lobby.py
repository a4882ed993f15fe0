"""Publishes a tournament to its channel: the lobby message, reminders, eliminations and results."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord

from bot import clock, discord_compat, locales
from bot.concurrency import TaskTracker
from bot.delivery import discord_errors, guild_resources
from bot.delivery.discord_errors import DISCORD_ERRORS, is_transient, suppress_permanent_errors
from bot.delivery.icm_deal import IcmDealMessages
from bot.delivery.outbox import TournamentOutbox, deserialize_outbox, serialize_outbox
from bot.delivery.posting import is_too_old_to_edit, post_once
from bot.delivery.responder import InteractionResponder
from bot.delivery.retry import RetryingJob
from bot.errors import ServiceUnavailableError
from bot.storage import seasons, versioned_rows
from bot.storage.commits import CommittedTournament
from bot.storage.database import Database
from bot.ui import tournament as tournament_ui
from bot.ui.icm_deal import format_icm_deal_failure
from bot.ui.lobby import LobbyView, build_lobby_view
from bot.ui.markdown import escape_markdown
from bot.ui.payload import MessagePayload
from game.text import Text, use_locale
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import TournamentStatus

MIN_EDIT_INTERVAL_SECONDS = 15  # between edits that only update numbers
MAX_MENTIONS_PER_MESSAGE = 60
LONG_PAUSE_SECONDS = 120  # players are pinged when a pause this long ends

log = logging.getLogger(__name__)


class LobbyDelivery:
    """Keeps one tournament's channel in sync with the state that `get_state` returns."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        task_tracker: TaskTracker,
        *,
        get_state: Callable[[], CommittedTournament],
        get_thread_ids: Callable[[], dict[int, int]],
        on_channel_unavailable: Callable[[], Awaitable[None]],
        on_finished: Callable[[], None],
        is_resumed: bool,
    ) -> None:
        self._client, self._database = client, database
        self._get_state, self._get_thread_ids = get_state, get_thread_ids
        self._on_channel_unavailable, self._on_finished = on_channel_unavailable, on_finished
        self._post_may_exist = is_resumed
        self._row, self._stored_outbox = get_state().row, get_state().row.outbox
        self.outbox = deserialize_outbox(TournamentOutbox, self._stored_outbox, self._row.id)
        self._channel = client.get_partial_messageable(self._row.channel_id, guild_id=self._row.guild_id)
        self._deal_messages = IcmDealMessages(client, self._row, self.outbox)
        self._job = RetryingJob(f"Lobby delivery of tournament {self._row.id}", self._sync, task_tracker)
        self._pending_click: InteractionResponder | None = None
        self._next_edit_at, self._is_edit_scheduled = -math.inf, False
        self.displayed_view: LobbyView | None = None
        self.is_channel_unavailable = self.is_finished = self._repost_requested = False
        self.season_name: str | None = None  # of the open season; cached because every move triggers a sync
        self._is_season_stale = True

    @property
    def jump_url(self) -> str:
        return f"{self._channel.jump_url}/{self.outbox.message_id}"

    def publish(self) -> None:
        self._job.schedule()

    async def publish_now(self, click: InteractionResponder | None = None) -> None:
        """Publish without throttling. If `click` is on the lobby message, its response carries the edit."""
        if click and click.can_update(self.outbox.message_id):
            self._pending_click = click
        self._next_edit_at = -math.inf
        await self._job.run_now()

    async def repost(self) -> bool:
        """Post the lobby again at the end of the channel, and return whether that succeeded."""
        previous_post_count, self._repost_requested = self.outbox.post_count, True
        await self.publish_now()
        return self.outbox.post_count > previous_post_count

    async def notify_series_end(self, reason: Text) -> None:
        """Notify the organiser that their weekly series has stopped: in the channel, or else by DM."""
        scheduled = self._get_state().scheduled_tournament
        with use_locale(locales.get_guild_locale(self._client, self._row.guild_id)):
            notice = tournament_ui.build_series_end_notice(scheduled, self._row.channel_id, reason)
        with suppress_permanent_errors():
            await self._ping_members(notice, [scheduled.organiser_id], "series end")
            return
        with suppress(*DISCORD_ERRORS):
            dm_channel = await self._client.create_dm(discord.Object(scheduled.organiser_id))
            await dm_channel.send(**notice.to_send_kwargs())

    def invalidate_season(self) -> None:
        self._is_season_stale, self._next_edit_at = True, -math.inf
        self.publish()

    def replace_deleted_message(self) -> None:
        self.outbox.message_id = None
        self.publish()

    def mark_channel_unavailable(self) -> None:
        self.is_channel_unavailable = True
        self._job.schedule(skip_backoff=True)

    async def _sync(self) -> None:
        if self.is_finished:
            return
        state = self._get_state()
        try:
            if not self.is_channel_unavailable:
                with use_locale(locales.get_guild_locale(self._client, self._row.guild_id)):
                    await self._send_notifications(state.scheduled_tournament)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            if error.code in discord_errors.CHANNEL_UNAVAILABLE_CODES or not self.outbox.post_count or state.row.closed:
                self.is_channel_unavailable = True
            elif not self.is_channel_unavailable:
                raise
        except Exception as error:
            if is_transient(error) or isinstance(error, ServiceUnavailableError) or not state.row.closed:
                raise
            # No retry would succeed, and a weekly series must not wait for these messages.
            log.exception("The results of tournament %s could not be posted", self._row.id)
        finally:
            if (serialized := serialize_outbox(self.outbox)) != self._stored_outbox:
                await self._database.write(versioned_rows.save_tournament_outbox, self._row.id, serialized)
                self._stored_outbox = serialized
        if state.row.closed:
            if scheduled_event_id := self.outbox.scheduled_event_id:  # even if the channel is unavailable
                with suppress(discord.HTTPException):
                    await discord_compat.delete_scheduled_event(self._client, self._row.guild_id, scheduled_event_id)
            self.is_finished = True
            self._on_finished()
        elif self.is_channel_unavailable:
            await self._on_channel_unavailable()

    async def _send_notifications(self, scheduled: ScheduledTournament) -> None:
        tournament, outbox = scheduled.tournament, self.outbox
        await self._load_season_name()
        thread_ids = self._get_thread_ids()
        await self._display_view(build_lobby_view(scheduled, self.season_name, thread_ids))
        await self._report_check_in(scheduled)
        if tournament.status is TournamentStatus.REGISTERING and scheduled.start_time is not None:
            await self._announce_start(scheduled, scheduled.start_time)
        if tournament.status is TournamentStatus.FINISHED:
            await self._deal_messages.refresh(scheduled, thread_ids)
            if not outbox.has_notified_results:
                if tournament.placements.finishes:
                    results = tournament_ui.build_results_message(tournament, self.season_name)
                    await self._post_message(results, "results")
                else:
                    notice = tournament_ui.build_cancellation_notice(scheduled)
                    await self._ping_members(notice, _get_member_ids(scheduled), "called off")
                outbox.has_notified_results = True
            return
        await self._report_eliminations(scheduled)
        await self._deal_messages.refresh(scheduled, thread_ids)  # after those notices, which would bury it
        await self._report_resumption(scheduled)
        if outbox.has_notified_proposal and not (tournament.icm_deal or tournament.end_reason):
            notice = MessagePayload(escape_markdown(format_icm_deal_failure(tournament)))
            await self._post_message(notice, "no deal", outbox.failed_proposal_count)
            outbox.failed_proposal_count += 1
        outbox.has_notified_proposal = tournament.icm_deal is not None

    async def _load_season_name(self) -> None:
        if not self._is_season_stale:
            return
        self._is_season_stale = False  # before the read, during which it may be invalidated again
        try:
            season = await self._database.read(seasons.get_open_season, self._row.guild_id)
        except BaseException:
            self._is_season_stale = True
            raise
        self.season_name = season.name if season else None

    async def _display_view(self, view: LobbyView) -> None:
        outbox = self.outbox
        must_repost = self._repost_requested  # set until a post succeeds, as a failed post may have been applied
        if view == self.displayed_view and outbox.message_id and not must_repost:
            return
        delay = self._next_edit_at - clock.monotonic()
        if not must_repost and delay > 0.01 and self._can_delay_edit(view):
            if not self._is_edit_scheduled:
                self._is_edit_scheduled = True
                asyncio.get_running_loop().call_later(delay, self._on_edit_timer)
            return
        payload = tournament_ui.build_lobby_message(self._row.id, view)
        if must_repost or not await self._edit_message(payload):
            previous_message_id, may_be_duplicate = outbox.message_id, self._post_may_exist
            self._post_may_exist = True
            outbox.message_id = await self._post_message(payload, outbox.post_count)
            outbox.post_count += 1
            self._post_may_exist = self._repost_requested = False
            if may_be_duplicate:  # Discord may have returned the message of an earlier attempt
                await self._edit_message(payload)
            if previous_message_id:
                with suppress(*DISCORD_ERRORS):
                    await self._channel.get_partial_message(previous_message_id).delete()
        self.displayed_view, self._next_edit_at = view, clock.monotonic() + MIN_EDIT_INTERVAL_SECONDS

    def _can_delay_edit(self, view: LobbyView) -> bool:
        """Return whether the edit may be throttled: not for new buttons, blinds, or a complete set of thread links."""
        if (old_view := self.displayed_view) is None:
            return False
        has_new_links = bool(view.thread_ids) and view.thread_ids != old_view.thread_ids
        return (old_view.buttons, old_view.stage) == (view.buttons, view.stage) and not has_new_links

    def _on_edit_timer(self) -> None:
        self._is_edit_scheduled = False
        self.publish()

    async def _edit_message(self, payload: MessagePayload) -> bool:
        """Edit the lobby message. Return False if a new one must be posted instead."""
        message_id, click, self._pending_click = self.outbox.message_id, self._pending_click, None
        if click and click.can_update(message_id):
            with suppress(*DISCORD_ERRORS):
                await click.update(payload)
                return True
        if message_id is None or is_too_old_to_edit(message_id):
            return False
        try:
            await self._channel.get_partial_message(message_id).edit(**payload.to_edit_kwargs())
        except discord.HTTPException as error:
            if error.code not in discord_errors.UNEDITABLE_MESSAGE_CODES:
                raise
            return False
        return True

    async def _announce_start(self, scheduled: ScheduledTournament, start_time: float) -> None:
        outbox = self.outbox
        if scheduled.is_reminder_due and outbox.reminded_start_time != start_time:
            reminder = tournament_ui.build_start_reminder(self._row.id, scheduled, start_time)
            await self._ping_members(reminder, _get_member_ids(scheduled), "reminder", start_time)
            outbox.reminded_start_time = start_time
        # Last, so that its failure delays nothing. It is guild-wide, so only official tournaments get one.
        if outbox.scheduled_event_id is None and scheduled.tournament.config.is_official:
            outbox.scheduled_event_id = await guild_resources.ensure_scheduled_event(
                self._client, self._row.guild_id, self._channel.jump_url, scheduled.tournament, start_time
            )

    async def _report_check_in(self, scheduled: ScheduledTournament) -> None:
        outbox = self.outbox
        if (expired := scheduled.expired_check_in) and outbox.reported_check_in != expired.opened_at:
            notice = tournament_ui.build_check_in_result(scheduled.tournament, expired)
            member_ids = _get_member_ids(scheduled) if expired.is_early else expired.pending_ids
            await self._ping_members(notice, member_ids, "check-in result", expired.opened_at)
            outbox.reported_check_in = expired.opened_at
        check_in = scheduled.check_in if scheduled.tournament.status is TournamentStatus.REGISTERING else None
        if check_in and outbox.requested_check_in != check_in.opened_at:
            request = tournament_ui.build_check_in_request(self._row.id, scheduled, check_in)
            await self._ping_members(request, check_in.pending_ids, "check-in", check_in.opened_at)
            outbox.requested_check_in = check_in.opened_at

    async def _report_resumption(self, scheduled: ScheduledTournament) -> None:
        tournament, paused_at = scheduled.tournament, self.outbox.paused_at
        if paused_at and not tournament.clock.is_paused and scheduled.now >= paused_at + LONG_PAUSE_SECONDS:
            member_ids = [entrant.id for entrant in tournament.remaining_players if not entrant.is_computer]
            notice = MessagePayload(escape_markdown(Text("Play has resumed.")))
            await self._ping_members(notice, member_ids, "resumed", paused_at)
        self.outbox.paused_at = (paused_at or scheduled.now) if tournament.clock.is_paused else None

    async def _ping_members(self, payload: MessagePayload, member_ids: Sequence[int], *idempotency_key: object) -> None:
        """Post `payload` with mentions of `member_ids`, once for each `MAX_MENTIONS_PER_MESSAGE` of them."""
        for offset in range(0, len(member_ids), MAX_MENTIONS_PER_MESSAGE):
            batch = member_ids[offset : offset + MAX_MENTIONS_PER_MESSAGE]
            await self._post_message(tournament_ui.add_mentions(payload, batch), *idempotency_key, offset)

    async def _report_eliminations(self, scheduled: ScheduledTournament) -> None:
        """Notify each eliminated entrant: in their table's thread if it is still in play, and otherwise here.

        During hand-for-hand play, this waits until their finishing place is assigned.
        """
        tournament, notified = scheduled.tournament, self.outbox.notified_eliminations
        for entrant in tournament.entrants.values():
            if entrant.is_active or entrant.is_computer or notified.get(entrant.id) == entrant.entry_count:
                continue
            if tournament.status is TournamentStatus.LATE_REGISTRATION or tournament.placements.find_finish(entrant.id):
                notice = tournament_ui.build_elimination_notice(self._row.id, tournament, entrant)
                idempotency_key = "out", entrant.id, entrant.entry_count
                thread_id = self._get_thread_ids().get(entrant.table_number)
                channel = self._channel
                if thread_id and entrant.table_number in tournament.seating.tables:
                    channel = self._client.get_partial_messageable(thread_id, guild_id=self._row.guild_id)
                try:
                    await post_once(self._client, channel, notice, self._row.id, *idempotency_key)
                except discord.HTTPException as error:
                    if is_transient(error):
                        raise
                    await self._post_message(notice, *idempotency_key)
                notified[entrant.id] = entrant.entry_count

    async def _post_message(self, payload: MessagePayload, *idempotency_key: object) -> int:
        return (await post_once(self._client, self._channel, payload, self._row.id, *idempotency_key)).id


def _get_member_ids(scheduled: ScheduledTournament) -> list[int]:
    return [entrant.id for entrant in scheduled.tournament.entrants.values() if not entrant.is_computer]
