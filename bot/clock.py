"""The bot's only source of the time."""

import time as stdlib_time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord

SECONDS_PER_DAY = 86_400


def monotonic() -> float:
    """Return the monotonic time in seconds. Use it for every duration: changes to the system clock do not affect it."""
    return stdlib_time.monotonic()


def time() -> float:
    """Return the Unix time, for storage and display."""
    return discord.utils.utcnow().timestamp()


def to_epoch_day(timestamp: float) -> int:
    """Return the number of whole UTC days between the Unix epoch and `timestamp`."""
    return int(timestamp // SECONDS_PER_DAY)


def get_next_weekly_occurrence(start: float, zone: str, after: float) -> float:
    """Return the first weekly recurrence of `start` later than `after`, at the same local time in `zone`.

    A local time that a DST change skips moves an hour later; an ambiguous one resolves to its first occurrence.
    """
    local_start = datetime.fromtimestamp(start, ZoneInfo(zone))
    week_count = max(1, int((after - start) // (7 * SECONDS_PER_DAY)))
    while (occurrence := (local_start + timedelta(weeks=week_count)).timestamp()) <= after:
        week_count += 1
    return occurrence
