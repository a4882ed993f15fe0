"""Idempotent posting of messages."""

from contextlib import nullcontext
from hashlib import blake2b

import discord

from bot import clock
from bot.delivery.connection import get_request_pacer, get_upload_policy
from bot.delivery.discord_errors import UNKNOWN_MESSAGE
from bot.ui.card_emojis import suppress_card_emojis
from bot.ui.payload import MessagePayload

_MAX_NONCE_ATTEMPTS = 5
MAX_EDITABLE_AGE_SECONDS = 3_540  # Discord limits edits to a message over an hour old (error 30046)


async def post_once(
    client: discord.Client, channel: discord.PartialMessageable, payload: MessagePayload, *idempotency_key: object
) -> discord.Message:
    """Post `payload`. If `idempotency_key` was used in the last few minutes, Discord returns the earlier message."""

    async def send_payload(payload: MessagePayload, attempt: int = 1) -> discord.Message:
        nonce_source = idempotency_key if attempt == 1 else (idempotency_key, attempt)
        nonce = blake2b(repr(nonce_source).encode(), digest_size=12).hexdigest()
        try:
            return await channel.send(nonce=nonce, **payload.to_send_kwargs())
        except discord.NotFound as error:  # the earlier message was deleted, so its nonce is unusable
            if error.code != UNKNOWN_MESSAGE or attempt == _MAX_NONCE_ATTEMPTS:
                raise
        return await send_payload(payload, attempt + 1)

    if channel.guild_id:
        get_request_pacer(client).record_request()
    else:
        await get_request_pacer(client).acquire()
    with nullcontext() if channel.guild_id else suppress_card_emojis():
        return await get_upload_policy(client).send_with_fallback(channel.guild_id or channel.id, payload, send_payload)


def is_too_old_to_edit(message_id: int) -> bool:
    return clock.time() - discord.utils.snowflake_time(message_id).timestamp() > MAX_EDITABLE_AGE_SECONDS
