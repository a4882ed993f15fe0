"""Discord's error codes, and the classification of request errors."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord


class UpdateUnavailableError(Exception):
    """An interaction's token cannot edit the clicked message, as `@original` may be another message."""


REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, UpdateUnavailableError)
DISCORD_ERRORS = (*REQUEST_ERRORS, OSError)  # `OSError` includes `TimeoutError`

UNKNOWN_MESSAGE, ARCHIVED_THREAD, TOO_MANY_EDITS = 10008, 50083, 30046
ALREADY_ACKNOWLEDGED, UNKNOWN_INTERACTION = 40060, 10062
UNKNOWN_CHANNEL, MISSING_ACCESS, MISSING_PERMISSIONS, UPLOADS_LIMITED = 10003, 50001, 50013, 400001
DMS_TOO_FAST, FLAGGED_FOR_SPAM = 40003, 20026
UNKNOWN_GUILD, LOCKED_THREAD = 10004, 160005
CHANNEL_UNAVAILABLE_CODES = (
    UNKNOWN_CHANNEL,
    UNKNOWN_GUILD,
    MISSING_ACCESS,
    MISSING_PERMISSIONS,
    LOCKED_THREAD,
    ARCHIVED_THREAD,
)
DMS_CLOSED_CODES = (50007, 50278)  # by a privacy setting, or with no mutual guild
UNKNOWN_MEMBER_CODES = (10007, 10013)  # unknown member, unknown user
UNEDITABLE_MESSAGE_CODES = (UNKNOWN_MESSAGE, ARCHIVED_THREAD, TOO_MANY_EDITS)  # the caller can post a new message


def get_error_code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_transient(error: BaseException) -> bool:
    """Return whether a retry may succeed. Repeating a rejected request can get the bot's IP address banned."""
    if isinstance(error, discord.HTTPException):
        # An error with no code comes from a proxy, and implies nothing about the channel.
        return error.status >= 500 or error.status == 429 or error.code in (0, DMS_TOO_FAST)
    return isinstance(error, DISCORD_ERRORS)


@contextmanager
def suppress_permanent_errors() -> Iterator[None]:
    """Suppress a `discord.HTTPException` unless it is transient."""
    try:
        yield
    except discord.HTTPException as error:
        if is_transient(error):
            raise
