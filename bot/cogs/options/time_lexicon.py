"""The words that a start time may contain: Babel's calendar names, and the catalogs' word lists."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import babel

from game.text import ENGLISH, Locale, Text, get_input_aliases, use_locale

# The hours that a day period admits, counted from 00:00 of the named day: 24 is the midnight that ends it.
# They are wider than Babel's ranges, in which English "night" starts at 21:00 and German "Nacht" at 00:00.
Hours = frozenset[int]
MIDNIGHT = Hours({0, 24})
EARLY_MORNING = Hours(range(8))
MORNING = Hours(range(13))
NOON = Hours(range(11, 16))
AFTERNOON = Hours(range(12, 22))
EVENING = Hours(range(16, 29))
EITHER_NIGHT = Hours((*range(6), *range(18, 30)))  # "Freitag 1 Uhr nachts": before or after Friday

_MIN_PREFIX_LENGTH = 3
_DURATION_WORDS = (
    *(Text("in"), Text("an, a"), Text("half an, half a")),
    *(Text("minutes, minute"), Text("hours, hour"), Text("days, day"), Text("weeks, week")),
)


@dataclass(frozen=True, slots=True)
class Lexicon:
    """English and one other language. Every phrase is normalized by `normalize_text`."""

    months: dict[str, int]  # January is 1
    weekdays: dict[str, int]  # Monday is 0
    day_offsets: dict[str, int]  # today is 0
    periods: dict[str, Hours]
    twelve_oclock: set[str]  # the periods that are also a time: noon and midnight
    demonstratives: set[str]  # the "this" of "this evening"
    fillers: set[str]
    hour_marks: set[str]  # 20h, 20 Uhr
    duration_words: dict[str, str]  # to English
    native_names: set[str]  # the weekdays and periods of the other language alone
    compounds: dict[str, str]  # "freitagabend" to "freitag abend"


def normalize_text(text: str) -> str:
    """Lowercase `text`, and remove accents, commas, abbreviation dots and repeated whitespace."""
    unaccented = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return " ".join(re.sub(r",|(?<=[^\W\d])\.|(?<=\d\.)(?=[^\W\d])", " ", unaccented.lower()).split())


def build_pattern(phrases: Iterable[str]) -> str:
    """Return a regular expression that matches the longest of `phrases`."""
    return f"(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})"


@cache
def load_lexicon(locale: Locale) -> Lexicon:
    """Build the lexicon for `locale`. For a name that English also has, the meaning in `locale` takes precedence."""
    english, native = babel.Locale.parse(ENGLISH.code), babel.Locale.parse(locale.code)
    native_weekdays, native_periods = _index_names(native.days), _index_periods(native)
    with use_locale(locale):
        tonight = _get_phrases(Text("tonight"))
        midnight, noon = _get_phrases(Text("midnight")), _get_phrases(Text("noon, midday"))
        return Lexicon(
            months=_index_names(english.months)
            | _index_names(native.months)
            | dict.fromkeys(_get_phrases(Text("march, mar")), 3),  # Babel lacks "Mrz"
            weekdays=_index_names(english.days)
            | native_weekdays
            | dict.fromkeys(_get_phrases(Text("saturday, sat")), 5),  # Babel lacks "Sonnabend"
            day_offsets=dict.fromkeys(_get_phrases(Text("today")) | tonight, 0)
            | dict.fromkeys(_get_phrases(Text("tomorrow")), 1),
            periods=_index_periods(english)
            | native_periods
            | dict.fromkeys(_get_phrases(Text("morning")), MORNING)
            | dict.fromkeys(tonight, EVENING)
            | dict.fromkeys(noon, NOON)
            | dict.fromkeys(midnight, MIDNIGHT),
            twelve_oclock={*noon, *midnight}
            | {name for key, name in _iterate_names(native.day_periods) if key in ("noon", "midnight")},
            demonstratives=_get_phrases(Text("this")),
            fillers=_get_phrases(Text("at, on, the, of")),
            hour_marks=_get_phrases(Text("h")),
            duration_words={
                phrase: get_input_aliases(words)[0] for words in _DURATION_WORDS for phrase in _get_phrases(words)
            },
            native_names={*native_weekdays, *native_periods},
            compounds={
                weekday + period: f"{weekday} {period}"
                for weekday in map(normalize_text, native.days["format"]["wide"].values())
                for period in native_periods
            },
        )


def _get_phrases(word_list: Text) -> set[str]:
    return set(map(normalize_text, get_input_aliases(word_list)))


def _iterate_names(contexts: Mapping[str, Any]) -> Iterator[tuple[Any, str]]:
    """Yield `(key, name)` for Babel's format and stand-alone contexts, in every width but narrow."""
    for widths in contexts.values():
        for width in ("wide", "abbreviated", "short"):
            yield from ((key, normalize_text(name)) for key, name in widths.get(width, {}).items())


def _index_names(contexts: Mapping[str, Any]) -> dict[str, int]:
    """Map each weekday or month name to its number, and each prefix of only one name, such as "thurs"."""
    numbers = {name: number for number, name in _iterate_names(contexts)}
    prefixes = {name[:length] for name in numbers for length in range(_MIN_PREFIX_LENGTH, len(name))}
    matches = {prefix: {number for name, number in numbers.items() if name.startswith(prefix)} for prefix in prefixes}
    return {prefix: min(matched) for prefix, matched in matches.items() if len(matched) == 1} | numbers


def _index_periods(locale: babel.Locale) -> dict[str, Hours]:
    rules = locale.day_period_rules.get(None, {})
    names = _iterate_names(locale.day_periods)
    return {name: _get_period_hours(key, rules[key][0]) for key, name in names if key in rules}


def _get_period_hours(key: str, rule: Mapping[str, int]) -> Hours:
    """Classify a period by its range in seconds, as `key` is unreliable: Spanish "tarde" is `evening1`."""
    if "at" in rule:
        return NOON if key == "noon" else MIDNIGHT
    start_hour, end_hour = rule["from"] // 3_600, rule["before"] // 3_600
    if start_hour >= 16:
        return EVENING
    if start_hour >= 11:
        return NOON if end_hour <= 14 else AFTERNOON
    if key.startswith("night"):
        return EITHER_NIGHT
    return EARLY_MORNING if end_hour <= 6 else MORNING
