"""Responds to every interaction within Discord's three-second deadline, even after an error."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from copy import copy
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import discord

from bot import clock, locales
from bot.delivery import discord_errors
from bot.delivery.connection import get_upload_policy
from bot.delivery.discord_errors import DISCORD_ERRORS, REQUEST_ERRORS, UpdateUnavailableError, get_error_code
from bot.delivery.ephemeral import EphemeralMessage
from bot.delivery.follow_ups import get_follow_up_budget
from bot.errors import CommitUncertainError, DatabaseUnavailableError, MarkdownRefusal
from bot.ui.markdown import escape_markdown
from bot.ui.payload import MessagePayload
from game.errors import Refusal
from game.text import Text, use_locale

DEFER_AFTER_SECONDS = 1.5  # half of the deadline, which leaves time to retry the deferral
TOKEN_LIFETIME_SECONDS = 14 * 60  # one minute less than Discord's limit
MAX_FOLLOW_UP_WAIT_SECONDS = 65  # longer than the 60 s window of a channel's follow-ups
_REQUEST_TIMEOUT_SECONDS = 3  # for a deferral, and for a fetch of `@original`
_MAX_ATTEMPTS = 3
_ACKNOWLEDGED_KEY = "is_acknowledged"  # in `Interaction.extras`, shared with `InteractionFilter`'s responder

log = logging.getLogger(__name__)


class _Outcome(Enum):
    """The result of an attempt at an interaction's first response."""

    APPLIED = auto()
    CONFLICT = auto()  # error 40060: some attempt was applied, possibly a deferral whose response was lost
    UNCONFIRMED = auto()  # not sent, superseded by a deferral, or failed


class _SentMessage(NamedTuple):
    message: discord.Message
    is_original: bool


class InteractionToken(NamedTuple):
    """Sends private follow-ups in an interaction's channel, and edits them, outside the bot's rate limit."""

    interaction: discord.Interaction
    expires_at: float

    @property
    def is_usable(self) -> bool:
        return clock.monotonic() < self.expires_at

    async def send_private(self, payload: MessagePayload) -> EphemeralMessage | None:
        sent = await _send_follow_up(self.interaction, payload, public=False)
        return EphemeralMessage.from_message(sent, self.interaction, self.expires_at, is_original=False)


class InteractionResponder:
    """Sends the responses to one interaction, and defers it if none is sent within `DEFER_AFTER_SECONDS`."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.expires_at = clock.monotonic() + TOKEN_LIFETIME_SECONDS
        self.locale = locales.get_member_locale(interaction)
        self.clicked_message_id = interaction.message.id if interaction.message else None
        self._stripped_interaction = copy(interaction)
        self._stripped_interaction.message = self._stripped_interaction.data = None
        self._lock = asyncio.Lock()
        self._upload_policy = get_upload_policy(interaction.client)
        self.is_expired = False  # Discord has shown the member an error
        self._has_responded = self.is_acknowledged  # `InteractionFilter` defers a late interaction
        # A command's deferral shows an ephemeral loading message, which the first follow-up replaces.
        self._is_loading = self._has_responded and not self.is_click
        self._has_attempted_response = False
        self._may_have_own_original = False  # if so, `@original` may not be the clicked message
        self._defer_task: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        self._deadline = loop.time() + DEFER_AFTER_SECONDS
        self._defer_timer = loop.call_later(DEFER_AFTER_SECONDS, self._on_defer_timer)

    @property
    def is_click(self) -> bool:
        """Whether the interaction comes from a button, or from a modal that a button opened."""
        return self.clicked_message_id is not None

    @property
    def is_acknowledged(self) -> bool:
        """Whether Discord has confirmed that it applied a first response."""
        return self.interaction.response.is_done() or _ACKNOWLEDGED_KEY in self.interaction.extras

    @property
    def token(self) -> InteractionToken:
        return InteractionToken(self._stripped_interaction, self.expires_at)

    def use_guild_locale(self) -> AbstractContextManager[None]:
        """Return a context manager for building a public message."""
        return use_locale(locales.get_guild_locale(self.interaction.client, self.interaction.guild_id or 0))

    def can_update(self, message_id: int | None) -> bool:
        """Return whether this is a click on `message_id` whose token can still edit that message."""
        is_usable = not self._may_have_own_original and clock.monotonic() < self.expires_at
        return is_usable and self.is_click and self.clicked_message_id == message_id

    async def send(self, content: Text | MessagePayload, *, public: bool = False) -> int | None:
        """Send `content` and return the message id. A failure is logged and returns None, as the move is committed.

        A rate-limited follow-up is retried, so do not call this while holding a lock.
        """
        with self.use_guild_locale() if public else use_locale(self.locale):
            payload = MessagePayload(escape_markdown(content)) if isinstance(content, Text) else content
            sent = await self._send_with_retries(payload, public=public, max_wait_seconds=MAX_FOLLOW_UP_WAIT_SECONDS)
        return sent.message.id if sent else None

    async def send_private(self, payload: MessagePayload) -> EphemeralMessage | None:
        """Send an ephemeral reply and return its handle, or None if it failed or is rate limited."""
        sent = await self._send_with_retries(payload, public=False, max_wait_seconds=0)
        return self._create_handle(sent.message, is_original=sent.is_original) if sent else None

    async def update(self, payload: MessagePayload) -> None:
        """Replace the clicked message, which may be public. For private content, use `update_private`.

        Raises `UpdateUnavailableError` if this interaction may have been answered with a new message.
        """
        await self._upload_policy.send_with_fallback(self.interaction.guild_id or 0, payload, self._update_once)

    async def update_private(self, payload: MessagePayload) -> EphemeralMessage | None:
        """Replace the clicked message if it is ephemeral, and otherwise send an ephemeral reply."""
        clicked = self.interaction.message
        if clicked and (handle := self._create_handle(clicked, is_original=True)):
            with suppress(UpdateUnavailableError):
                await self.update(payload)
                return handle
        return await self.send_private(payload)

    async def get_clicked_ephemeral(self) -> EphemeralMessage | None:
        """Acknowledge the click. Return the clicked message if it is ephemeral and the token can edit it."""
        await self.acknowledge()
        clicked = self.interaction.message
        if clicked is None or self._may_have_own_original:
            return None
        return self._create_handle(clicked, is_original=True)

    async def send_modal(self, modal: discord.ui.Modal) -> None:
        outcome = await self._respond(lambda: self.interaction.response.send_modal(modal), edits_clicked=False)
        if outcome is _Outcome.UNCONFIRMED:
            await self.send(Text("The form did not open in time; press the button again."))

    async def acknowledge(self) -> None:
        """Defer the interaction, unless it already has a response."""
        async with self._lock:
            if not self._has_responded:
                await self._defer()

    def guard_against_expiry[**P, T](self, mutation: Callable[P, T]) -> Callable[P, T]:
        """Wrap `mutation` to raise `Refusal` if the interaction expires while it waits for its lock."""

        def guarded_mutation(*args: P.args, **kwargs: P.kwargs) -> T:
            if self.is_expired:
                raise Refusal("That took too long to reach me, so it did nothing; try again.")
            return mutation(*args, **kwargs)

        return guarded_mutation

    def cancel_auto_defer(self) -> None:
        self._defer_timer.cancel()

    def release_interaction_data(self) -> None:
        """Keep only the token, as a table retains its last click to edit through it.

        A used interaction is large and has reference cycles, so hundreds would accumulate until a full garbage
        collection, and lengthen it.
        """
        self.interaction.message = self.interaction.data = None
        self.interaction = self._stripped_interaction

    def _create_handle(self, message: discord.Message, *, is_original: bool) -> EphemeralMessage | None:
        return EphemeralMessage.from_message(
            message, self._stripped_interaction, self.expires_at, is_original=is_original
        )

    async def _send_with_retries(
        self, payload: MessagePayload, *, public: bool, max_wait_seconds: float
    ) -> _SentMessage | None:
        send = partial(self._send_once, public=public)
        for attempt in range(1, _MAX_ATTEMPTS + 1):
            try:
                return await self._upload_policy.send_with_fallback(self.interaction.guild_id or 0, payload, send)
            except DISCORD_ERRORS as error:
                if isinstance(error, discord.RateLimited):
                    delay, can_retry = error.retry_after, error.retry_after <= max_wait_seconds
                else:  # a retry after a connection error can duplicate the message
                    delay, can_retry = 0, not public and not isinstance(error, discord.HTTPException)
                if not can_retry or attempt == _MAX_ATTEMPTS:
                    log.warning("A reply was not delivered: %s", _describe_error(error))
                    break
            await asyncio.sleep(delay)
        return None

    async def _send_once(self, payload: MessagePayload, *, public: bool) -> _SentMessage:
        interaction = self.interaction
        original: discord.Message | None = None

        async def respond() -> None:
            nonlocal original
            response = await interaction.response.send_message(**payload.to_send_kwargs(), ephemeral=not public)
            if isinstance(response.resource, discord.Message):
                original = response.resource

        outcome = await self._respond_with_uploads(payload, respond, edits_clicked=False)
        if outcome is not _Outcome.UNCONFIRMED and original is None:
            original = await self._fetch_own_original()
        if original is not None:
            self._is_loading = False
            return _SentMessage(original, is_original=True)
        if public and self._is_loading:  # otherwise the follow-up would replace the loading message and be ephemeral
            with use_locale(self.locale):
                await interaction.edit_original_response(content=str(Text("Posted below.")))
            self._is_loading = False
        follow_up = await _send_follow_up(interaction, payload, public=public)
        self._is_loading = False
        return _SentMessage(follow_up, is_original=False)

    async def _fetch_own_original(self) -> discord.Message | None:
        """Return `@original` if the applied response was a new message; None if it was not, or is unknown."""
        try:
            async with asyncio.timeout(_REQUEST_TIMEOUT_SECONDS):
                original = await copy(self._stripped_interaction).original_response()  # which caches it on the copy
        except DISCORD_ERRORS:
            return None
        if original.id == self.clicked_message_id:
            self._may_have_own_original = False
            return None
        return None if original.flags.loading else original

    async def _update_once(self, payload: MessagePayload) -> None:
        interaction = self.interaction
        outcome = await self._respond_with_uploads(
            payload, lambda: interaction.response.edit_message(**payload.to_edit_kwargs()), edits_clicked=True
        )
        if outcome is _Outcome.APPLIED:
            return
        if self._may_have_own_original:
            raise UpdateUnavailableError
        edit = interaction.edit_original_response(**payload.to_edit_kwargs())  # idempotent, so safe after a conflict
        await (self._upload_policy.measure_upload(edit) if payload.files else edit)

    async def _respond_with_uploads(
        self, payload: MessagePayload, respond: Callable[[], Awaitable[object]], *, edits_clicked: bool
    ) -> _Outcome:
        """Like `_respond`, but defer first if uploads are slow: one that misses the deadline is sent twice."""
        if not payload.files:
            return await self._respond(respond, edits_clicked=edits_clicked)
        if self._upload_policy.is_slow:
            await self.acknowledge()
        return await self._respond(lambda: self._upload_policy.measure_upload(respond()), edits_clicked=edits_clicked)

    def _on_defer_timer(self) -> None:
        self._defer_task = asyncio.create_task(self.acknowledge())

    async def _respond(self, respond: Callable[[], Awaitable[object]], *, edits_clicked: bool) -> _Outcome:
        """Try `respond` as the first response, and defer if it fails or misses the deadline."""
        async with self._lock:
            if self._has_attempted_response and not self._has_responded:  # that attempt was cancelled
                await self._defer()
            if self._has_responded:
                return _Outcome.UNCONFIRMED
            # Set before the request, which Discord can apply even if it fails or is cancelled here.
            self._has_attempted_response, self._may_have_own_original = True, not edits_clicked
            try:
                async with asyncio.timeout(max(0, self._deadline - asyncio.get_running_loop().time())):
                    await respond()
            except DISCORD_ERRORS:
                is_conflict = await self._defer() is _Outcome.CONFLICT
                return _Outcome.CONFLICT if is_conflict else _Outcome.UNCONFIRMED
            self._has_responded = True
            self._defer_timer.cancel()
            return _Outcome.APPLIED

    async def _defer(self) -> _Outcome:
        self._has_responded, self._is_loading = True, not self.is_click
        self._defer_timer.cancel()
        for attempt in range(1, _MAX_ATTEMPTS + 1):
            try:
                async with asyncio.timeout(_REQUEST_TIMEOUT_SECONDS):
                    # Always ephemeral: a private follow-up inherits the visibility of a loading message.
                    await self.interaction.response.defer(ephemeral=True, thinking=not self.is_click)
            except DISCORD_ERRORS as error:
                if get_error_code(error) == discord_errors.ALREADY_ACKNOWLEDGED:
                    self.interaction.extras[_ACKNOWLEDGED_KEY] = True
                    return _Outcome.CONFLICT
                is_rejected = isinstance(error, discord.HTTPException | discord.RateLimited)
                if is_rejected or attempt == _MAX_ATTEMPTS:  # discord.py retries no dropped connection
                    log.warning("An interaction was not answered: %s", _describe_error(error))
                    self.is_expired = get_error_code(error) == discord_errors.UNKNOWN_INTERACTION
                    break
            else:
                self._may_have_own_original = False
                return _Outcome.APPLIED
        return _Outcome.UNCONFIRMED


@asynccontextmanager
async def handle_interaction(interaction: discord.Interaction) -> AsyncIterator[InteractionResponder]:
    """Yield a responder for a command, button or modal. Every `Exception` is caught and reported to the member."""
    responder = InteractionResponder(interaction)
    try:
        with use_locale(responder.locale):
            yield responder
    except asyncio.CancelledError:  # the bot is stopping
        responder.cancel_auto_defer()
        raise
    except MarkdownRefusal as refusal:
        with use_locale(responder.locale):
            await responder.send(MessagePayload(str(refusal.text)))
    except Refusal as refusal:
        await responder.send(refusal.text)
    except CommitUncertainError as error:
        log.error("A change may not have been stored. %s", error)
        await responder.send(
            Text("I lost my database while saving that; check /table or /balance before you try again.")
        )
    except DatabaseUnavailableError as error:
        log.error("A move was refused. %s", error)
        await responder.send(Text("I cannot reach my database, so nothing has changed; try again in a moment."))
    except REQUEST_ERRORS as error:
        log.warning("Discord rejected a response: %s", _describe_error(error))
        await responder.send(Text("Discord did not take my answer; try again in a moment."))
    except Exception:
        data = dict(interaction.data or {})
        log.exception("Unexpected error in %s", data.get("name") or data.get("custom_id"))
        await responder.send(
            Text("Sorry, something went wrong on my side; your game and chips are safe, so try again.")
        )
    await responder.acknowledge()
    responder.release_interaction_data()


async def _send_follow_up(
    interaction: discord.Interaction, payload: MessagePayload, *, public: bool
) -> discord.Message:
    with get_follow_up_budget(interaction.client).track_request(interaction.channel_id or 0):
        message: discord.Message = await interaction.followup.send(
            **payload.to_send_kwargs(), ephemeral=not public, wait=True
        )
    return message


def _describe_error(error: BaseException) -> str:
    """Describe `error` without its text, which can contain the interaction token."""
    return f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__
