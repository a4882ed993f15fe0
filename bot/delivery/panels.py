"""Each player's ephemeral panel under the table. Nothing waits for a panel, and a failed request is not repeated.

A panel is moved below a new table message by sending a follow-up and then deleting the old panel. If the channel's
follow-up budget does not allow that, or the follow-up fails, the old panel is edited instead.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from bot import clock
from bot.concurrency import TaskTracker
from bot.delivery.connection import get_request_pacer
from bot.delivery.discord_errors import DISCORD_ERRORS
from bot.delivery.ephemeral import EphemeralMessage
from bot.delivery.follow_ups import get_follow_up_budget
from bot.delivery.outbox import DeliveryContext
from bot.delivery.responder import InteractionResponder, InteractionToken
from bot.storage.commits import CommittedTable
from bot.ui.custom_ids import BACK, PanelCustomId
from bot.ui.panel import (
    PanelView,
    build_panel_custom_ids,
    build_panel_message,
    build_panel_views,
    has_panels,
    open_menu,
)
from bot.ui.payload import MessagePayload
from game.errors import PRICE_CHANGED
from game.modes.poker.round import CALL, FOLD
from game.text import EMPTY_TEXT, Text, use_locale

CLICK_GUARD_SECONDS = 1.0  # a click this soon after a button appears was aimed at what it replaced
MENU_TIMEOUT_SECONDS = 30  # an idle menu closes at the next refresh after this
# The follow-ups that must remain available after a panel is sent. A less urgent panel leaves more.
REPLY_RESERVE = 5  # for a player with no editable panel
_NEW_ROUND_RESERVE = 10  # for a new round, and for the actor after a repost
_REPOST_RESERVE = _NEW_ROUND_RESERVE + 9  # leaves a full table's panels for the next round
_EXPIRY_MARGIN_SECONDS = 120  # a panel that expires sooner may not be editable until its round ends
_TABLE_MESSAGE_TIMEOUT_SECONDS = 1.0  # after a deal; then cards are shown without waiting for the table message
_REQUEST_TIMEOUT_SECONDS = 10
_BUTTONS_CHANGED_TEXT = Text("The buttons just changed; press again.")


class _SentPanel(NamedTuple):
    message: EphemeralMessage
    min_message_id: int  # a snowflake; any older message is an obsolete panel


@dataclass(slots=True)
class _ClickGuard:
    """Rejects clicks on buttons that cost chips or fold, until `CLICK_GUARD_SECONDS` after they were added."""

    reply_text_by_move: dict[str, Text]
    expires_at: float = math.inf  # the member can see the button long before the request returns


@dataclass(slots=True)
class _Panel:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # serializes requests, so they apply in order
    active_click_count: int = 0
    view: PanelView | None = None  # of the last request, even if it failed
    table_message_id: int | None = None  # the table message that this panel follows
    sent: _SentPanel | None = None
    sent_round_number: int = 0  # the round in which a new message was last requested
    menu_closes_at: float = -math.inf
    guard: _ClickGuard | None = None

    @property
    def is_busy(self) -> bool:
        return self.active_click_count > 0 or self.lock.locked()


class PanelDelivery:
    """Sends, edits and deletes the panels of one table."""

    def __init__(self, client: discord.Client, context: DeliveryContext, task_tracker: TaskTracker) -> None:
        self._client, self._context, self._task_tracker = client, context, task_tracker
        self._pacer, self._budget = get_request_pacer(client), get_follow_up_budget(client)
        self._panels: dict[int, _Panel] = {}
        self._is_refresh_scheduled = False
        self._dealt_round_number = self._overdue_round_number = 0
        self._budget_timer: asyncio.TimerHandle | None = None
        self._cached_views: tuple[CommittedTable | None, dict[int, PanelView]] = None, {}

    def refresh(self) -> None:
        if not self._is_refresh_scheduled:
            self._is_refresh_scheduled = True
            self._task_tracker.start_task(self._sync_panels())

    def start_deal_timer(self) -> None:
        """After a deal, refresh in `_TABLE_MESSAGE_TIMEOUT_SECONDS`, in case the table message is late."""
        game = self._context.state.game
        if game.round_number == self._dealt_round_number:
            return
        self._dealt_round_number = game.round_number
        if has_panels(game):
            self._task_tracker.start_task(self._refresh_when_overdue(game.round_number))

    async def _refresh_when_overdue(self, round_number: int) -> None:
        await asyncio.sleep(_TABLE_MESSAGE_TIMEOUT_SECONDS)
        self._overdue_round_number = round_number
        self.refresh()

    def get_guard_refusal(self, member_id: int, custom_id: PanelCustomId) -> Text | None:
        """Return the reply to a click on `custom_id` if it costs chips or folds, and has only just appeared."""
        guard = panel.guard if (panel := self._panels.get(member_id)) else None
        if guard and (custom_id.costs_chips or custom_id.move == FOLD) and clock.monotonic() < guard.expires_at:
            return guard.reply_text_by_move.get(custom_id.move)
        return None

    @contextmanager
    def suspend_refresh(self, member_id: int) -> Iterator[None]:
        """Skip background updates of the member's panel while their click is handled, as its response updates it."""
        panel = self._panels.setdefault(member_id, _Panel())
        panel.active_click_count += 1
        try:
            yield
        finally:
            panel.active_click_count -= 1
            self.refresh()

    async def respond_to_click(
        self, responder: InteractionResponder, custom_id: PanelCustomId, reply_text: Text, *, shows_menu: bool
    ) -> None:
        """Update the clicked panel, or delete it if it is obsolete. Call this within `suspend_refresh`."""
        member_id, clicked_id = responder.interaction.user.id, responder.clicked_message_id or 0
        panel = self._panels[member_id]
        await self._context.load_preferences()
        async with panel.lock:
            panel.menu_closes_at = clock.monotonic() + MENU_TIMEOUT_SECONDS if shows_menu else -math.inf
            view = self._get_desired_view(member_id)
            if view is None or (panel.sent and clicked_id < panel.sent.min_message_id):
                if clicked := await responder.get_clicked_ephemeral():
                    self._schedule_deletion(clicked)
            else:
                if panel.view is None or custom_id.round_number != view.round_number:
                    panel.table_message_id = self._context.outbox.message_id
                async with self._track_request(member_id, view, reply_text) as payload:
                    if handle := await responder.update_private(payload):
                        self._replace_message(member_id, _SentPanel(handle, handle.id), view)
                reply_text = EMPTY_TEXT  # the panel includes it
        self._context.cache_token(responder)
        if reply_text:
            await responder.send(reply_text)

    async def resend_panel(self, responder: InteractionResponder) -> bool:
        """Respond with a new panel, if the member is seated in a game with panels, with or without cards.

        It is the interaction's first response, so it waits for no lock, query or budget.
        Return whether one was delivered. If not, the caller must respond.
        """
        member_id, handle = responder.interaction.user.id, None
        if not (view := self._get_table_views().get(member_id)):
            return False
        with self.suspend_refresh(member_id):
            panel = self._panels[member_id]
            panel.menu_closes_at, panel.table_message_id = -math.inf, self._context.outbox.message_id
            async with self._track_request(member_id, view, is_new_message=True) as payload:
                handle = await responder.send_private(payload)
            if handle:
                self._replace_message(member_id, _SentPanel(handle, responder.interaction.id), view)
                self._context.cache_token(responder)
        return handle is not None

    def _get_table_views(self) -> dict[int, PanelView]:
        state = self._context.state
        if self._cached_views[0] is not state:
            self._cached_views = state, build_panel_views(state.game)
        return self._cached_views[1]

    def _get_desired_view(self, member_id: int) -> PanelView | None:
        view, panel = self._get_table_views().get(member_id), self._panels.get(member_id)
        if view and panel and clock.monotonic() < panel.menu_closes_at:
            return open_menu(view, dms_enabled=self._context.get_preferences(member_id).dms)
        return view

    def _needs_sync(self, member_id: int) -> bool:
        view, panel = self._get_desired_view(member_id), self._panels.get(member_id)
        if panel and panel.is_busy:
            return False
        if view is None:
            return panel is not None
        if self._is_displaced(member_id, view) and self._has_budget(member_id, view):
            return True
        if panel is None or panel.view is None:
            return False
        may_wait = view.round_number not in (panel.view.round_number, self._overdue_round_number)
        if may_wait and self._is_table_message_pending(view) and self._can_send(member_id, view):
            return False  # a new panel is sent after the round's table message
        return view.differs_from(panel.view)

    def _is_table_message_pending(self, view: PanelView) -> bool:
        outbox = self._context.outbox
        is_posted = outbox.message_id is not None and outbox.last_finalized_round >= view.round_number - 1
        return self._context.state.game.round is not None and not is_posted

    def _can_send(self, member_id: int, view: PanelView) -> bool:
        """A player who is not dealt in is sent only a first panel, and only if it has a button besides More."""
        panel = self._panels.get(member_id)
        is_needed = view.is_dealt_in or (len(view.buttons) > 1 and not (panel and panel.sent))
        return is_needed and self._context.get_usable_token(member_id) is not None

    def _is_displaced(self, member_id: int, view: PanelView) -> bool:
        """Return whether the active round has a posted table message that the member's panel should be sent below."""
        outbox, panel = self._context.outbox, self._panels.get(member_id) or _Panel()
        if self._is_table_message_pending(view):  # once it is overdue, a player's first panel is sent above it
            is_first_panel = panel.sent is None and panel.sent_round_number != view.round_number
            return (
                is_first_panel and self._overdue_round_number == view.round_number and self._can_send(member_id, view)
            )
        if outbox.message_id == panel.table_message_id:
            return False
        if view.has_folded and panel.view and panel.view.round_number == view.round_number:
            return False
        return self._context.state.game.round is not None and self._can_send(member_id, view)

    def _has_budget(self, member_id: int, view: PanelView) -> bool:
        """Return whether a follow-up may be sent. If not, and there is no editable panel, schedule a refresh."""
        panel, expires_at = self._panels.get(member_id), self._context.panel_expiry_times.get(member_id, -math.inf)
        if not (panel and panel.view) or expires_at < clock.monotonic() + _EXPIRY_MARGIN_SECONDS:
            wait_seconds = self._budget.get_wait_seconds(self._context.channel_id, REPLY_RESERVE)
            if wait_seconds and self._budget_timer is None:
                self._budget_timer = asyncio.get_running_loop().call_later(wait_seconds + 0.1, self._on_budget_timer)
            return not wait_seconds
        is_urgent = view.is_actor or panel.sent_round_number != view.round_number
        reserve_count = _NEW_ROUND_RESERVE if is_urgent else _REPOST_RESERVE
        return not self._budget.get_wait_seconds(self._context.channel_id, reserve_count)

    def _on_budget_timer(self) -> None:
        self._budget_timer = None
        self.refresh()

    async def _sync_panels(self) -> None:
        await self._pacer.yield_to_interactions()
        self._is_refresh_scheduled = False
        for member_id in self._get_table_views().keys() | self._panels.keys():
            if self._needs_sync(member_id):
                self._task_tracker.start_task(self._sync_panel(member_id))
                await self._pacer.yield_to_interactions()

    async def _sync_panel(self, member_id: int) -> None:
        while self._needs_sync(member_id):
            panel, view = self._panels.setdefault(member_id, _Panel()), self._get_desired_view(member_id)
            if view is None:
                del self._panels[member_id]
                self._context.panel_expiry_times.pop(member_id, None)
                if panel.sent:
                    self._schedule_deletion(panel.sent.message)
                return
            async with panel.lock:
                token = self._context.get_usable_token(member_id)
                with use_locale(self._context.get_member_locale(self._client, member_id)):
                    if token and self._is_displaced(member_id, view) and self._has_budget(member_id, view):
                        await self._send_panel(member_id, view, token)
                    else:
                        await self._edit_panel(member_id, view)

    async def _send_panel(self, member_id: int, view: PanelView, token: InteractionToken) -> None:
        panel = self._panels[member_id]
        panel.table_message_id = self._context.outbox.message_id
        async with self._track_request(member_id, view, is_new_message=True) as payload:
            if handle := await token.send_private(payload):
                self._replace_message(member_id, _SentPanel(handle, handle.id), view)
                return
        if panel.sent is None:
            self._context.record_panel_failure(member_id)

    async def _edit_panel(self, member_id: int, view: PanelView) -> None:
        panel = self._panels[member_id]
        sent = panel.sent
        async with self._track_request(member_id, view) as payload:
            if sent and sent.message.is_usable:
                try:
                    await sent.message.edit(payload)
                except discord.NotFound:
                    if panel.sent is sent:
                        panel.sent = None
                else:
                    if panel.sent is sent:
                        self._context.panel_expiry_times[member_id] = sent.message.expires_at
                    return
        if panel.sent is sent or panel.sent is None:  # otherwise `resend_panel` has replaced it
            self._context.record_panel_failure(member_id)

    @asynccontextmanager
    async def _track_request(
        self, member_id: int, view: PanelView, reply_text: Text = EMPTY_TEXT, *, is_new_message: bool = False
    ) -> AsyncIterator[MessagePayload]:
        """Yield the payload for `view`, and suppress request errors.

        An edit counts as applied even after an error. A new message counts only through `_replace_message`, so that
        the old one is edited if it fails.
        """
        panel, table_id = self._panels[member_id], self._context.table_id
        is_first_of_round = is_new_message and not (
            panel.view and (panel.view.is_menu_open or panel.view.round_number == view.round_number)
        )
        if guard := None if is_first_of_round else _create_click_guard(table_id, panel.view, view):
            panel.guard = guard
        if is_new_message:
            panel.sent_round_number = view.round_number
        else:
            panel.view = view
        try:
            with suppress(*DISCORD_ERRORS):
                async with asyncio.timeout(_REQUEST_TIMEOUT_SECONDS):
                    yield build_panel_message(table_id, view, reply_text)
        finally:
            if guard:
                guard.expires_at = clock.monotonic() + CLICK_GUARD_SECONDS

    def _replace_message(self, member_id: int, sent: _SentPanel, view: PanelView) -> None:
        """Record that `sent` shows `view`, and delete the older of it and the member's previous panel."""
        panel = self._panels[member_id]
        if panel.sent and panel.sent.min_message_id > sent.message.id:  # a concurrent request sent a newer one
            self._schedule_deletion(sent.message)
            return
        if panel.sent and panel.sent.message.id != sent.message.id:
            self._schedule_deletion(panel.sent.message)
        panel.sent, panel.view = sent, view
        self._context.panel_expiry_times[member_id] = sent.message.expires_at

    def _schedule_deletion(self, message: EphemeralMessage) -> None:
        if message.is_usable:
            self._task_tracker.start_task(_delete_message(message))


def _create_click_guard(table_id: int, previous_view: PanelView | None, view: PanelView) -> _ClickGuard | None:
    """Return a guard for each new button of `view` that costs chips, and for a Check/Fold that replaces I'm back."""
    if view.is_menu_open:  # only the member's own click opens it, and its first column costs nothing
        return None
    was_menu_open = previous_view is not None and previous_view.is_menu_open
    previous_ids = build_panel_custom_ids(table_id, previous_view) if previous_view and not was_menu_open else []
    had_back_button = previous_view is not None and any(button.move == BACK for button in previous_view.buttons)
    reply_text_by_move = {}
    for custom_id in build_panel_custom_ids(table_id, view):
        if custom_id.costs_chips and not any(map(custom_id.has_same_effect, previous_ids)):
            is_new_price = custom_id.move == CALL and not was_menu_open
            reply_text_by_move[custom_id.move] = PRICE_CHANGED if is_new_price else _BUTTONS_CHANGED_TEXT
        elif custom_id.move == FOLD and had_back_button:
            reply_text_by_move[FOLD] = _BUTTONS_CHANGED_TEXT
    return _ClickGuard(reply_text_by_move) if reply_text_by_move else None


async def _delete_message(handle: EphemeralMessage) -> None:
    with suppress(*DISCORD_ERRORS):
        async with asyncio.timeout(_REQUEST_TIMEOUT_SECONDS):
            await handle.delete()
