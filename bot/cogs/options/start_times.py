"""Resolves a typed start time to a timestamp, or to suggestions. Ambiguous text is refused."""

import math
import re
import textwrap
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton, format_time, get_time_format
from discord import app_commands

from bot.clock import SECONDS_PER_DAY
from bot.cogs.options.time_lexicon import load_lexicon, normalize_text
from bot.cogs.options.time_parser import (
    BARE_NUMBER_TEXT,
    CalendarPhrase,
    ClockTime,
    parse_calendar_phrase,
    parse_duration,
)
from game.errors import Refusal
from game.text import Text, get_locale

MAX_START_TIME_LENGTH = 60
_MAX_LABEL_LENGTH = 100  # Discord's limit
_MAX_DAYS_AHEAD = 366
_CLAMP_DAYS = 2 * _MAX_DAYS_AHEAD  # still refused as too distant, and cannot overflow a datetime
_DEFAULT_SUGGESTIONS = ("in 15m", "in 30m", "in 1h", "20:00", "friday 20:00", "saturday 20:00")
_SUGGESTED_HOURS = (19, 20, 21)  # for a day with no time


@dataclass(frozen=True, slots=True)
class _Resolution:
    """The timestamps that a text could mean. The first is the start, unless there is an `error`."""

    timestamps: list[float]
    error: Text | None = None


def parse_start_time(text: str, zone: str, now: float) -> float:
    """Return the timestamp that `text` names in the IANA `zone`, or raise `Refusal`.

    A time with no date, or with a weekday, is its next occurrence after `now`.
    """
    resolution = _resolve_text(text, ZoneInfo(zone), now)
    if resolution.error:
        raise Refusal(resolution.error)
    start = resolution.timestamps[0]
    if start <= now:
        raise Refusal(
            "That time has passed: it is {clock} in this server's time zone, {zone}.",
            clock=_format_iso(datetime.fromtimestamp(now, ZoneInfo(zone))),
            zone=zone,
        )
    if start > now + _MAX_DAYS_AHEAD * SECONDS_PER_DAY:
        raise Refusal("That is over a year away; pick an earlier time.")
    return start


def suggest_start_times(text: str, zone: str, now: float) -> list[app_commands.Choice[str]]:
    """Return a choice for each valid start that `text` could mean, with a Discord timestamp as its value.

    If there is none, the only choice has the refusal as its label and `text` as its value, so that
    selecting it by accident cannot schedule a time that the member did not type.
    """
    if len(text) > MAX_START_TIME_LENGTH:
        return []
    try:
        starts = {
            math.ceil(timestamp)
            for query in ((text,) if text.strip() else _DEFAULT_SUGGESTIONS)
            for timestamp in _resolve_text(query, ZoneInfo(zone), now).timestamps
        }
        valid_starts = sorted(start for start in starts if 0 < start - now <= _MAX_DAYS_AHEAD * SECONDS_PER_DAY)
        if not valid_starts:
            parse_start_time(text, zone, now)  # raises the reason
    except Refusal as refusal:
        label = textwrap.shorten(str(refusal.text), _MAX_LABEL_LENGTH, placeholder="…")
        return [app_commands.Choice(name=label, value=text)]
    return [app_commands.Choice(name=_format_label(start, zone), value=f"<t:{start}>") for start in valid_starts]


def _format_label(timestamp: int, zone: str) -> str:
    local, locale = datetime.fromtimestamp(timestamp, ZoneInfo(zone)), get_locale().code
    time_pattern = re.sub("H+", "HH", get_time_format("short", locale).pattern)  # 8:30 would be ambiguous
    day = format_skeleton("yMMMEd", local, locale=locale)
    clock = format_time(local.time(), time_pattern, locale=locale)
    is_repeated = len(_get_timestamps(local)) > 1
    return f"{day}, {clock} · {zone}" + (f" (UTC{local:%z})" if is_repeated else "")


def _format_iso(local: datetime) -> str:
    return f"{local:%Y-%m-%d %H:%M}"


def _resolve_text(text: str, zone: ZoneInfo, now: float) -> _Resolution:
    if len(text) > MAX_START_TIME_LENGTH:
        raise Refusal("That is too long for a time; type at most {n} characters.", n=MAX_START_TIME_LENGTH)
    text = normalize_text(text.removesuffix(f" · {zone.key}"))  # a suggestion's label is valid input too
    lexicon, local_now = load_lexicon(get_locale()), datetime.fromtimestamp(now, zone)
    if timestamp_match := re.fullmatch(r"<t:(-?\d+)(?::[a-z])?>", text):
        return _Resolution([float(timestamp_match[1])])
    if duration := parse_duration(text, lexicon):
        calendar_days, elapsed_seconds = duration
        # Adding days to an aware datetime keeps its wall-clock time across a change of UTC offset.
        base = (local_now + timedelta(min(calendar_days, _CLAMP_DAYS))).timestamp() if calendar_days else now
        return _Resolution([base + elapsed_seconds])
    return _resolve_phrase(parse_calendar_phrase(text, lexicon, local_now.date()), zone, now)


def _resolve_phrase(phrase: CalendarPhrase, zone: ZoneInfo, now: float) -> _Resolution:
    clock, days = phrase.clock, _get_candidate_days(phrase, datetime.fromtimestamp(now, zone).date())
    if clock is None:
        hours = [hour for hour in _SUGGESTED_HOURS if all(hour in period for period in phrase.periods)]
        return _Resolution(
            _get_timestamps(*(_find_occurrence(days, hour, 0, zone, now) for hour in hours)),
            Text("That is a day with no time; add one, like 20:00 or 8pm."),
        )
    hours = _get_candidate_hours(phrase, clock)
    candidates = [_find_occurrence(days, hour, clock.minute, zone, now) for hour in hours]
    upcoming = sorted({local for local in candidates if _is_upcoming(local, now)})
    timestamps = _get_timestamps(*upcoming)
    if not upcoming:
        return _Resolution([now])  # refused as past
    if clock.is_bare_number and not phrase.periods and len(hours) == 1:
        return _Resolution(timestamps, BARE_NUMBER_TEXT)
    if phrase.periods:
        is_ambiguous = len(upcoming) > 1
    else:  # 10:30 is on the 24-hour clock, unless 22:30 comes first; 8:30 is always ambiguous
        is_ambiguous = len(hours) > 1 and not (clock.has_two_digit_hour and upcoming[0] == candidates[0])
    if is_ambiguous:
        first, *_, second = map(_format_iso, upcoming if phrase.periods else sorted(candidates))
        error = Text("That could be {first} or {second}; type the one you mean.", first=first, second=second)
        return _Resolution(timestamps, error)
    return _Resolution(timestamps, _check_clock_change(upcoming[0], zone))


def _get_candidate_days(phrase: CalendarPhrase, today: date) -> list[date]:
    """Return days in ascending order. They can start at yesterday, whose night continues after 00:00."""
    yesterday = today - timedelta(1)
    if phrase.day:
        return [yesterday, today] if phrase.day == today else [min(phrase.day, today + timedelta(_CLAMP_DAYS))]
    days = [yesterday + timedelta(offset) for offset in range(9)]
    return [day for day in days if phrase.weekday in (None, day.weekday())]


def _get_candidate_hours(phrase: CalendarPhrase, clock: ClockTime) -> list[int]:
    """Return hours from 00:00 of the named day, so 24 and above are on the following date."""
    is_12_hour = 1 <= clock.hour <= 12 and not clock.has_meridiem
    if not phrase.periods:
        # 08:30 is on the 24-hour clock, and so is "friday 12:30", as its other reading is on Saturday.
        is_weekday_noon = clock.hour == 12 and phrase.weekday is not None
        is_24_hour = clock.has_two_digit_hour and (clock.hour < 10 or is_weekday_noon)
        return [clock.hour, clock.hour + 12] if is_12_hour and not is_24_hour else [clock.hour]
    step = 12 if is_12_hour else 24
    hours = sorted(set(range(clock.hour % step, 48, step)).intersection(*phrase.periods))
    if not hours:
        raise Refusal(
            "{clock} is not in that part of the day; type it like 20:00 or 8pm.",
            clock=f"{clock.hour:02}:{clock.minute:02}",
        )
    return hours


def _find_occurrence(days: list[date], hour: int, minute: int, zone: ZoneInfo, now: float) -> datetime:
    """Return that time on the first of `days` where it is after `now`, or else on the last."""
    occurrences = [datetime.combine(day, time(0, minute), zone) + timedelta(hours=hour) for day in days]
    return next((local for local in occurrences if _is_upcoming(local, now)), occurrences[-1])


def _is_upcoming(local: datetime, now: float) -> bool:
    return local.replace(fold=1).timestamp() > now


def _get_timestamps(*local_times: datetime) -> list[float]:
    """Return one timestamp for each of `local_times`: none if a clock change skips it, two if it repeats."""
    folds = [[local.replace(fold=fold).timestamp() for fold in (0, 1)] for local in local_times]
    return sorted({timestamp for first, second in folds if first <= second for timestamp in (first, second)})


def _check_clock_change(local: datetime, zone: ZoneInfo) -> Text | None:
    """Return the error if a clock change skips or repeats `local`."""
    arguments = {"clock": f"{local:%H:%M}", "day": local.date().isoformat(), "zone": zone.key}
    match len(_get_timestamps(local)):
        case 0:
            return Text("The clocks go forward on {day} in {zone} and skip {clock}; pick another time.", **arguments)
        case 2:
            return Text(
                "The clocks go back on {day} in {zone}, so {clock} comes twice; pick another time.", **arguments
            )
    return None
