"""`/setup check`: makes each request that the bot relies on once, then undoes it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from bot import clock, discord_compat
from bot.delivery import avatars, emoji_sync, guild_resources
from bot.delivery.diagnostics import CHECK_TIMEOUT_SECONDS, explain_check_failure, explain_missing_permissions
from bot.delivery.discord_errors import DISCORD_ERRORS
from bot.delivery.ephemeral import EphemeralMessage
from bot.delivery.permissions import PERMISSION_NAMES, find_missing_permissions, get_posting_permissions
from bot.delivery.responder import InteractionResponder
from bot.ui.card_emojis import CARDS_BY_EMOJI_NAME
from bot.ui.images import render_cards_png
from bot.ui.payload import FilePayload, MessagePayload, build_image, build_text_display
from game.card import parse_cards
from game.errors import Refusal
from game.text import Text

_TEST_NAME = Text("Poker bot check")
_TEST_DESCRIPTION = Text("This is a test by /setup check, and goes away by itself.")
_IMAGE_FILENAME = "check.png"
_TEST_EMOJI_NAME = "card_As"


class CheckResult(NamedTuple):
    text: Text
    is_failure: bool = False


class _CheckSkippedError(Refusal):
    """A precondition of the check is not met."""


class _CheckFailedError(Refusal):
    """Discord accepted a request, but its result is not the expected one."""


class SetupCheck:
    """One run of the checks in an interaction's channel."""

    def __init__(self, responder: InteractionResponder) -> None:
        self._token, self._interaction = responder.token, responder.interaction
        self._client, self._guild_id = self._interaction.client, self._interaction.guild_id or 0
        self._channel = self._client.get_partial_messageable(self._interaction.channel_id or 0, guild_id=self._guild_id)
        self._posted_message: discord.Message | None = None
        self._follow_up_message: EphemeralMessage | None = None
        self._thread_id = 0
        self._cleanups: list[tuple[Text, Callable[[], Awaitable[object]]]] = []

    async def run(self) -> list[CheckResult]:
        """Run every check and its cleanup. The interaction must already be acknowledged."""
        posting_permissions = get_posting_permissions(self._interaction)
        results = [
            self._check_permissions(),
            await self._run_check(Text("Post with a picture"), self._check_post, *posting_permissions),
            await self._run_check(Text("Edit"), self._check_edit, *posting_permissions),
            await self._run_check(Text("Card emojis"), self._check_card_emojis),
            await self._run_check(Text("Private follow-up"), self._check_follow_up),
            await self._run_check(Text("Edit of the follow-up"), self._check_follow_up_edit),
            await self._run_check(Text("Silent DM"), self._check_dm),
            await self._run_check(Text("Thread"), self._check_thread, "view_channel", "create_public_threads"),
            await self._run_check(Text("Post in the thread"), self._check_thread_post, "send_messages_in_threads"),
            await self._run_check(Text("Scheduled event"), self._check_scheduled_event, "create_events"),
            await self._run_check(Text("Avatar"), self._check_avatar),
        ]
        cleanup_results = [await self._run_check(label, cleanup) for label, cleanup in reversed(self._cleanups)]
        if cleanup_failures := [result for result in cleanup_results if result.is_failure]:
            return results + cleanup_failures
        archived_text = Text("OK    Tidying up: the empty thread is archived, as I may not delete one.")
        return [*results, CheckResult(archived_text if self._thread_id else Text("OK    Tidying up"))]

    async def _run_check(
        self, label: Text, check: Callable[[], Awaitable[object]], *required_permissions: str
    ) -> CheckResult:
        started_at = clock.monotonic()
        try:
            async with asyncio.timeout(CHECK_TIMEOUT_SECONDS):
                await check()
        except _CheckSkippedError as skipped:
            return CheckResult(Text("SKIP  {what}: {why}", what=label, why=skipped.text))
        except _CheckFailedError as failure:
            return _create_failure(label, failure.text)
        except DISCORD_ERRORS as error:
            return _create_failure(label, explain_check_failure(error, self._interaction, required_permissions))
        # Success is not sufficient: Discord may accept a post and drop its embeds.
        if missing := find_missing_permissions(self._interaction, required_permissions):
            return _create_failure(label, explain_missing_permissions(missing))
        return CheckResult(Text("OK    {what}, {n} ms", what=label, n=round(1_000 * (clock.monotonic() - started_at))))

    def _check_permissions(self) -> CheckResult:
        if missing := find_missing_permissions(self._interaction, PERMISSION_NAMES):
            return _create_failure(Text("Permissions"), explain_missing_permissions(missing))
        return CheckResult(Text("OK    Permissions"))

    async def _check_post(self) -> None:
        self._posted_message = await self._channel.send(**_build_test_payload().to_send_kwargs())
        self._cleanups.append((Text("Deleting the post"), self._posted_message.delete))

    async def _check_edit(self) -> None:
        if self._posted_message is None:
            raise _CheckSkippedError(Text("There is no post to edit."))
        await self._posted_message.edit(**_build_test_payload(str(_TEST_NAME)).to_edit_kwargs())

    async def _check_card_emojis(self) -> None:
        ids_by_name = await emoji_sync.refresh_emoji_ids(self._client)
        if len(ids_by_name) < len(CARDS_BY_EMOJI_NAME):
            if upload_error := emoji_sync.get_upload_error(self._client):
                raise upload_error.with_traceback(None)
            raise _CheckSkippedError(Text("{n} of 52 are uploaded, so cards are still text.", n=len(ids_by_name)))
        if self._posted_message is None:
            raise _CheckSkippedError(Text("There is no post to edit."))
        markup = f"<:{_TEST_EMOJI_NAME}:{ids_by_name[_TEST_EMOJI_NAME]}>"
        edited = await self._posted_message.edit(**_build_test_payload(markup).to_edit_kwargs())
        # Discord rewrites an emoji that the author may not use as `:name:`.
        if not any(isinstance(part, discord.TextDisplay) and markup in part.content for part in edited.components):
            raise _CheckFailedError(Text("Discord removed the emoji from my post; please report this."))

    async def _check_follow_up(self) -> None:
        self._follow_up_message = await self._token.send_private(_build_test_payload())
        if self._follow_up_message:
            self._cleanups.append((Text("Deleting the follow-up"), self._follow_up_message.delete))

    async def _check_follow_up_edit(self) -> None:
        if self._follow_up_message is None:
            raise _CheckSkippedError(Text("There is no follow-up to edit."))
        await self._follow_up_message.edit(_build_test_payload(str(_TEST_NAME)))

    async def _check_dm(self) -> None:
        channel = await self._client.create_dm(self._interaction.user)
        payload = MessagePayload(str(_TEST_DESCRIPTION), files=(_create_test_image(),), is_silent=True)
        message = await channel.send(**payload.to_send_kwargs())
        self._cleanups.append((Text("Deleting the DM"), message.delete))

    async def _check_thread(self) -> None:
        if not isinstance(self._interaction.channel, discord.TextChannel):
            raise _CheckSkippedError(Text("Tournaments need a text channel; run the check in one."))
        self._thread_id = await guild_resources.ensure_thread(
            self._client, self._guild_id, self._channel.id, str(_TEST_NAME), self._interaction.id, ()
        )
        archive = partial(discord_compat.archive_thread, self._client, self._thread_id)
        self._cleanups.append((Text("Archiving the thread"), archive))

    async def _check_thread_post(self) -> None:
        if not self._thread_id:
            raise _CheckSkippedError(Text("There is no thread to post in."))
        message = await self._client.get_partial_messageable(self._thread_id).send(str(_TEST_DESCRIPTION))
        self._cleanups.append((Text("Deleting the post in the thread"), message.delete))

    async def _check_scheduled_event(self) -> None:
        name, description, start_time = str(_TEST_NAME), str(_TEST_DESCRIPTION), clock.time() + clock.SECONDS_PER_DAY
        scheduled_event_id = await discord_compat.create_scheduled_event(
            self._client, self._guild_id, name, description, self._channel.jump_url, start_time, start_time + 3_600
        )
        delete_event = partial(discord_compat.delete_scheduled_event, self._client, self._guild_id, scheduled_event_id)
        self._cleanups.append((Text("Deleting the scheduled event"), delete_event))

    async def _check_avatar(self) -> None:
        asset = avatars.get_avatar_asset(self._interaction.user)
        if asset is None:
            raise _CheckSkippedError(Text("You have no avatar of your own to fetch."))
        await avatars.download_avatar(asset)


def _create_failure(label: Text, reason: Text) -> CheckResult:
    return CheckResult(Text("FAIL  {what}: {why}", what=label, why=reason), is_failure=True)


def _create_test_image() -> FilePayload:
    return FilePayload(_IMAGE_FILENAME, render_cards_png(tuple(parse_cards("As Ah"))), str(Text("Two aces")))


def _build_test_payload(heading: str = "") -> MessagePayload:
    """Return a Components V2 message with an image, like a table's."""
    text, image = build_text_display(f"{heading}\n{_TEST_DESCRIPTION}".strip()), _create_test_image()
    return MessagePayload(layout=(text, build_image(image)), layout_without_files=(text,), files=(image,))
