"""The syntax of a start time: from normalized text to a duration, or to candidate days and hours.

A general date parser would guess at `8` and `01/02`, and takes seconds over text that it cannot read.
"""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta

from babel.dates import get_day_names

from bot.clock import SECONDS_PER_DAY
from bot.cogs.options.time_lexicon import Hours, Lexicon, build_pattern
from game.errors import Refusal
from game.text import Text, get_locale

BARE_NUMBER_TEXT = Text("A number alone could be an hour, a day or a wait; type it like 20:00 or in 20m.")
_PARSE_ERROR_TEXT = Text(
    "I cannot read that as a time; type it like 20:00, 8pm, in 30m, friday 20:00 or 2027-01-08 20:00."
)
_UNIT_SECONDS = frozendict({"m": 60, "h": 3_600, "d": SECONDS_PER_DAY, "w": 7 * SECONDS_PER_DAY})
_WORD_QUANTITIES = frozendict({"half an": 0.5, "an": 1, "a": 1})
_DURATION_TERM = r"(\d+(?:\.\d\d?)?|half an|an?) ?(minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w)"
_HOUR, _MINUTE = r"(?P<hour>\d\d?)", r"(?P<minute>\d\d)"


@dataclass(frozen=True, slots=True)
class ClockTime:
    """A parsed time of day, and the notation that it was typed in."""

    hour: int  # 0 to 23
    minute: int = 0
    has_meridiem: bool = False  # typed with am or pm
    has_two_digit_hour: bool = False
    is_bare_number: bool = False  # the 8 of "friday 8"


@dataclass(slots=True)
class CalendarPhrase:
    """The parts of a start time that the text specified."""

    clock: ClockTime | None = None
    day: date | None = None
    weekday: int | None = None
    periods: list[Hours] = field(default_factory=list)


def parse_duration(text: str, lexicon: Lexicon) -> tuple[int, float] | None:
    """Return `(calendar_days, elapsed_seconds)`, or None if `text` is not like "in 2 days 3h"."""
    words = lexicon.duration_words
    text = re.sub(_delimit_pattern(build_pattern(words)), lambda match: words[match[0]], text.removesuffix("."))
    text = re.sub(r"(?<=\dh\d\d)$", "m", text).replace(" and ", " ")  # in 1h30
    if not re.fullmatch(rf"in (?:{_DURATION_TERM} ?)+", text):
        return None
    calendar_days, elapsed_seconds = 0, 0.0
    for quantity, unit in re.findall(_DURATION_TERM, text):
        seconds = float(_WORD_QUANTITIES.get(quantity, quantity)) * _UNIT_SECONDS[unit[0]]
        whole_days, seconds = divmod(seconds, SECONDS_PER_DAY) if unit[0] in "dw" else (0, seconds)
        calendar_days += int(whole_days)
        elapsed_seconds += seconds
    return calendar_days, elapsed_seconds


def parse_calendar_phrase(text: str, lexicon: Lexicon, today: date) -> CalendarPhrase:
    """Parse a time, date, weekday and day period in any order. Raises `Refusal` for any other word."""
    text = " ".join(lexicon.compounds.get(word, word) for word in text.split())
    clock, text = _extract_clock(text, lexicon)
    day, text = _extract_date(text, lexicon, today)
    phrase = CalendarPhrase(clock, day)
    _parse_words(text, lexicon, today, phrase)
    if phrase == CalendarPhrase():
        raise Refusal(_PARSE_ERROR_TEXT)
    if phrase.day and phrase.weekday is not None and phrase.weekday != phrase.day.weekday():
        names = get_day_names(locale=get_locale().code)
        raise Refusal(
            "{date} is a {actual}, not a {weekday}; correct the weekday or the date.",
            date=phrase.day.isoformat(),
            actual=names[phrase.day.weekday()],
            weekday=names[phrase.weekday],
        )
    return phrase


def _delimit_pattern(pattern: str) -> str:
    return rf"(?<!\S){pattern}(?!\S)"


def _extract_match(text: str, *patterns: str) -> tuple[re.Match[str] | None, str]:
    """Return the match of the first of `patterns` that occurs in `text`, and `text` without it."""
    for pattern in patterns:
        if match := re.search(_delimit_pattern(pattern), text):
            return match, " ".join(f"{text[: match.start()]} {text[match.end() :]}".split())
    return None, text


def _extract_clock(text: str, lexicon: Lexicon) -> tuple[ClockTime | None, str]:
    mark = build_pattern(lexicon.hour_marks)
    # In German, the "am" of "12:00 am Freitag" and of "8:00 am Abend" is a preposition.
    preposition = rf" am (?:\d|{_delimit_pattern(build_pattern(lexicon.native_names))})"
    not_preposition = f"(?!{preposition})" if "am" in lexicon.fillers else ""
    match, text = _extract_match(
        re.sub(r"(?<=\d)t(?=\d\d:)", " ", text),  # 2027-01-08T20:00
        rf"{_HOUR}(?:[:.]{_MINUTE}(?::00)?)?{not_preposition} ?(?P<meridiem>[ap]) ?m",
        rf"{_HOUR}(?:[:.]{_MINUTE})? ?{mark}",
        rf"{_HOUR}(?::| ?{mark}){_MINUTE}(?::00)?",
        rf"{_HOUR}\.(?!0[1-9]|1[0-2]){_MINUTE}",  # 20.10 could be a date
    )
    if match is None:
        return None, text
    hour, minute, meridiem = int(match["hour"]), int(match["minute"] or 0), match.groupdict().get("meridiem")
    if minute > 59 or hour not in (range(1, 13) if meridiem else range(24)):
        raise Refusal("There is no such time as {clock}; type it like 20:00 or 8pm.", clock=match[0])
    if meridiem:
        return ClockTime(hour % 12 + 12 * (meridiem == "p"), minute, has_meridiem=True), text
    return ClockTime(hour, minute, has_two_digit_hour=len(match["hour"]) == 2), text


def _extract_date(text: str, lexicon: Lexicon, today: date) -> tuple[date | None, str]:
    if numeric := re.search(_delimit_pattern(r"\d\d?[-/.]\d\d?(?:[-/.]\d{2,4}|\.)?"), text):
        raise Refusal(
            "Countries read {date} differently; type a date like 8 Jan or 2027-01-08, and a time like 20:00.",
            date=numeric[0],
        )
    separator = rf" (?:{build_pattern(lexicon.fillers)} )*"
    day_pattern = r"(?P<day>\d\d?)(?:st|nd|rd|th|o|\.)?"
    month_pattern = rf"(?P<month>{build_pattern(lexicon.months)})"
    year_pattern = rf"(?:{separator}(?P<year>\d{{4}}))?"
    match, text = _extract_match(
        text,
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        f"{day_pattern}{separator}{month_pattern}{year_pattern}",
        # Only "the" may follow a month: the Spanish "mar a las 9" is a Tuesday.
        f"{month_pattern} (?:the )?{day_pattern}{year_pattern}",
    )
    if match is None:
        return None, text
    month, day = lexicon.months.get(match["month"]) or int(match["month"]), int(match["day"])
    year = int(match["year"] or today.year + ((month, day) < (today.month, today.day)))
    try:
        return date(year, month, day), text
    except ValueError:
        raise Refusal(
            "There is no such date as {date}; the order is year, month, day.", date=f"{year}-{month:02}-{day:02}"
        ) from None


def _parse_words(text: str, lexicon: Lexicon, today: date, phrase: CalendarPhrase) -> None:
    """Update `phrase` from `text`, which no longer contains its clock time or date."""
    phrase_pattern = build_pattern({*lexicon.periods, *lexicon.day_offsets, *lexicon.fillers})
    words: list[str] = re.findall(rf"{_delimit_pattern(phrase_pattern)}|\S+", text)
    if "next" in words and lexicon.weekdays.keys() & words:
        raise Refusal('"Next" could mean this week or the one after; type the weekday alone, or a date.')
    follows_day = False
    for word in words:
        offset, period = lexicon.day_offsets.get(word), lexicon.periods.get(word)
        if offset and period:  # "morgen" and "mañana" mean morning after a day, and otherwise tomorrow
            offset, period = (None, period) if follows_day else (offset, None)
        if period:
            phrase.periods.append(period)
        if offset is not None and phrase.day in (None, today + timedelta(offset)):
            phrase.day, follows_day = today + timedelta(offset), True
        elif word in lexicon.demonstratives:
            follows_day = True
        elif word in lexicon.weekdays and phrase.weekday is None:
            phrase.weekday, follows_day = lexicon.weekdays[word], True
        elif word.isdecimal() and phrase.clock is None:
            if int(word) > 23:
                raise Refusal(BARE_NUMBER_TEXT)
            phrase.clock = ClockTime(int(word), is_bare_number=True)
        elif offset is not None or not (period or word in lexicon.fillers):
            raise Refusal(_PARSE_ERROR_TEXT)
    if phrase.clock is None and lexicon.twelve_oclock.intersection(words):
        phrase.clock = ClockTime(12)
    if follows_day and phrase.day is None and phrase.weekday is None:  # this evening
        phrase.day = today
