"""Parsing of start times and time zones."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.clock import get_next_weekly_occurrence
from bot.cogs.options.start_times import parse_start_time
from bot.cogs.options.time_zones import parse_time_zone, search_time_zones
from bot.locales import find_locale
from game.errors import Refusal
from game.text import use_locale

ZONE = "America/New_York"


def to_timestamp(local):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = to_timestamp("2027-01-01 21:00")  # a Friday, and already Saturday in UTC
TEXTS_BY_START = {
    "2027-01-01 22:00": ("22:00", "22.00", "22h", "10PM", "tonight at 10 p.m.", "fri 22:00", "in an hour", "in 60m"),
    "2027-01-01 22:30": (
        "in 1h30m",
        "in 1h30",
        "in 1h30.",
        "in 90 min.",
        "in 1.5 hours",
        "in 1 hour and 30 minutes",
        "10.30pm",
        "1 jan 22:30",
    ),
    "2027-01-02 00:00": ("midnight", "12am", "0:00"),
    "2027-01-02 12:00": ("noon", "12pm", "tomorrow noon"),
    "2027-01-02 08:30": ("08:30", "8:30 am"),
    "2027-01-02 21:00": ("21:00", "9pm tomorrow", "Saturday, 9pm", "in 1 day"),
    "2027-01-08 20:00": (
        "friday 20:00",
        "friday 20.00",
        "friday night at 8pm",
        "2027-01-08 20:00",
        "2027-01-08T20:00",
        "Jan 8th 8pm",
        "<t:1799456400:F>",
    ),
    "2027-07-04 20:00": ("4 July 2027 20:00", "8pm on the 4th of july"),
}
TEXTS_BY_ERROR = {
    "could be 2027": ("8", "10", "8:30", "8.30", "8h", "friday 8", "friday midnight"),
    "number alone": ("20", "45"),
    "differently": ("01/02 20:00", "1.2.2027 8pm", "20.10"),
    "no time": ("friday", "2027-01-08", "jan 8", "tomorrow"),
    "skip 02:30": ("2027-03-14 02:30",),
    "01:30 comes twice": ("2027-11-07 01:30",),
    "has passed": ("today 20:00", "2026-01-08 20:00", "<t:5>", "in 0m", "0001-01-01 00:00"),
    "over a year": ("2028-06-01 20:00", "in 99999999999999 weeks", f"<t:{'9' * 50}>", "9999-12-31 night 1am"),
    "no such time": ("25:00", "13pm", "20:60"),
    "no such date": ("2027-02-30 20:00", "2027-13-01 20:00", "29 feb 8pm"),
    "this week or": ("next friday 8pm",),
    "not in that part of the day": ("tonight 10:30am", "tonight 12pm", "20:00 in the morning", "tonight noon"),
    "2027-01-15 is a Friday, not a Thursday": ("Thursday 15 Jan 20:00", "thu 2027-01-15 20:00"),
    "2027-01-02 is a Saturday, not a Monday": ("tomorrow monday 20:00",),
    "cannot read": (
        "",
        "soon",
        "8pm EST",
        "20:00 21:00",
        "in 30",
        "in 2 months",
        "in -5m",
        "today tomorrow 20:00",
        "mon tue 20:00",
    ),
    "too long": ("1" * 61,),
}


@pytest.mark.parametrize("expected", TEXTS_BY_START)
def test_start_time_is_parsed_in_the_time_zone(expected):
    assert {parse_start_time(text, ZONE, NOW) for text in TEXTS_BY_START[expected]} == {to_timestamp(expected)}


@pytest.mark.parametrize(
    ("locale", "expected", "texts"),
    [
        ("de", "01-08 20:00", ("Freitag 20:00", "am Freitag um 20 Uhr", "20 Uhr am Freitag", "8. Januar 20.00")),
        ("de", "01-02 20:10", ("morgen 20.10 Uhr", "Samstag 20:10", "tomorrow 20:10", "saturday 8:10pm")),
        ("de", "01-08 12:00", ("12:00 am Freitag", "12.00 am 8. Januar")),
        ("de", "01-08 20:00", ("20:00 am Freitag",)),
        ("de", "01-08 00:30", ("12:30 am friday",)),
        ("de", "01-02 08:00", ("8am morgen",)),
        ("es-ES", "01-02 20:00", ("a las 20:00 de mañana", "mañana a las 20:00")),
        ("de", "01-01 23:00", ("in 2 Stunden", "heute 23 Uhr")),
        ("es-419", "01-08 20:00", ("viernes 20:00", "el viernes a las 20 horas", "8 de enero 20h")),
        ("es-ES", "01-02 21:00", ("mañana 21:00", "sábado 21h", "sabado 21:00", "en 1 día", "en 24 horas")),
        ("pt-BR", "01-08 20:00", ("sexta 20h", "sexta-feira às 20h00", "dia 8 de janeiro 20:00")),
        ("pt-BR", "01-01 21:30", ("hoje 21h30", "em 30 minutos", "em 0h30")),
        ("de", "01-01 22:00", ("heute Abend um 22 Uhr", "22 Uhr abends", "in einer Stunde")),
        ("de", "01-01 21:30", ("in einer halben Stunde",)),
        ("de", "01-08 21:00", ("in einer Woche", "Freitag Abend 21 Uhr")),
        ("es-ES", "01-01 22:00", ("esta noche a las 22:00", "en una hora", "dentro de 60 minutos")),
        ("es-ES", "01-01 21:30", ("en media hora",)),
        ("es-ES", "01-02 21:00", ("mañana por la noche a las 21:00", "en un día")),
        ("pt-BR", "01-01 21:30", ("hoje à noite 21h30", "daqui a 30 minutos", "daqui a meia hora")),
        ("pt-BR", "01-01 22:00", ("esta noite às 22h", "22h da noite", "em uma hora")),
    ],
)
def test_start_time_is_parsed_in_the_current_locale(locale, expected, texts):
    with use_locale(find_locale(locale)):
        assert {parse_start_time(text, ZONE, NOW) for text in texts} == {to_timestamp(f"2027-{expected}")}


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("en-US", "friday night at 12:30", "01-02 00:30"),
        ("en-US", "saturday night 1am", "01-03 01:00"),
        ("en-US", "tonight 12:00", "01-02 00:00"),
        ("en-US", "tonight at midnight", "01-02 00:00"),
        ("en-US", "tonight 00:30", "01-02 00:30"),
        ("en-US", "tonight 10:30", "01-01 22:30"),
        ("en-US", "tonight at 8", "01-01 20:00"),
        ("en-US", "5 in the evening", "01-01 17:00"),
        ("en-US", "tomorrow afternoon at 12:30", "01-02 12:30"),
        ("en-US", "tomorrow at 9 in the morning", "01-02 09:00"),
        ("en-US", "Friday 15 Jan 20:00", "01-15 20:00"),
        ("en-US", "thurs, January the 14th, 8pm", "01-14 20:00"),
        ("en-US", "tomorrow, Saturday, 20:00", "01-02 20:00"),
        ("de", "Freitag, 15. Januar 20 Uhr", "01-15 20:00"),
        ("de", "Fr., den 15.Jan. um 20 Uhr", "01-15 20:00"),
        ("de", "Fr 20 Uhr", "01-01 20:00"),
        ("de", "5. Mrz 20:00", "03-05 20:00"),
        ("de", "8 Uhr abends", "01-01 20:00"),
        ("de", "Freitagabend 20 Uhr", "01-01 20:00"),
        ("de", "Sonntagmorgen 9 Uhr", "01-03 09:00"),
        ("de", "Sonnabend 20 Uhr", "01-02 20:00"),
        ("de", "20:00 am Abend", "01-01 20:00"),
        ("de", "8:00 am Abend", "01-01 20:00"),
        ("de", "12:00 am Sa", "01-02 12:00"),
        ("de", "heute Abend 10:30 Uhr", "01-01 22:30"),
        ("de", "heute Nacht 1 Uhr", "01-02 01:00"),
        ("de", "11 Uhr nachts", "01-01 23:00"),
        ("de", "1 Uhr mittags", "01-01 13:00"),
        ("de", "10 Uhr am Morgen", "01-01 10:00"),
        ("de", "heute Morgen 9 Uhr", "01-01 09:00"),
        ("de", "morgen früh 9 Uhr", "01-02 09:00"),
        ("de", "morgen Abend um 8", "01-02 20:00"),
        ("de", "Mitternacht", "01-02 00:00"),
        ("es-ES", "viernes a las 9 de la noche", "01-01 21:00"),
        ("es-ES", "a las 12 de la noche", "01-02 00:00"),
        ("es-ES", "a las 10:00 de la mañana", "01-01 10:00"),
        ("es-ES", "esta mañana a las 9", "01-01 09:00"),
        ("es-ES", "mañana a las 9 de la mañana", "01-02 09:00"),
        ("es-ES", "mañana sábado a las 8 de la tarde", "01-02 20:00"),
        ("es-ES", "domingo a las 12:30 de la madrugada", "01-03 00:30"),
        ("es-ES", "mar a las 9 de la noche", "01-05 21:00"),
        ("es-ES", "mar 9 mar 20:00", "03-09 20:00"),
        ("es-419", "8:30 p. m.", "01-01 20:30"),
        ("pt-BR", "hoje às 8 da noite", "01-01 20:00"),
        ("pt-BR", "10h30 da noite", "01-01 22:30"),
        ("pt-BR", "amanhã ao meio-dia", "01-02 12:00"),
        ("pt-BR", "sáb., 1º de maio de 2027 às 20h", "05-01 20:00"),
    ],
)
def test_day_periods_and_calendar_names_are_parsed(locale, text, expected):
    with use_locale(find_locale(locale)):
        assert parse_start_time(text, ZONE, to_timestamp("2027-01-01 07:00")) == to_timestamp(f"2027-{expected}")


@pytest.mark.parametrize("text", ["tonight 12:30", "friday night at 12:30"])
def test_night_period_continues_after_midnight(text):
    assert parse_start_time(text, ZONE, to_timestamp("2027-01-02 00:10")) == to_timestamp("2027-01-02 00:30")


def test_this_evening_does_not_roll_over_to_tomorrow():
    with pytest.raises(Refusal, match="has passed"):
        parse_start_time("this evening at 8", ZONE, NOW)


@pytest.mark.parametrize(
    ("locale", "text", "now", "first", "second"),
    [
        ("en-US", "10:30", "22:10", "01-01 22:30", "01-02 10:30"),
        ("en-US", "11:00", "15:00", "01-01 23:00", "01-02 11:00"),
        ("en-US", "12:30", "22:10", "01-02 00:30", "01-02 12:30"),
        ("en-US", "12:30", "00:10", "01-01 00:30", "01-01 12:30"),
        ("en-US", "friday 10:30", "22:10", "01-01 22:30", "01-08 10:30"),
        ("en-US", "today 10:30", "22:10", "01-01 10:30", "01-01 22:30"),
        ("en-US", "sunday midnight", "22:10", "01-03 00:00", "01-04 00:00"),
        ("de", "Sonntag 1 Uhr nachts", "22:10", "01-03 01:00", "01-04 01:00"),
        ("es-ES", "domingo a las 12 de la mañana", "22:10", "01-03 00:00", "01-03 12:00"),
    ],
)
def test_ambiguous_time_is_refused_with_both_interpretations(locale, text, now, first, second):
    with use_locale(find_locale(locale)), pytest.raises(Refusal, match=f"2027-{first} or 2027-{second}"):
        parse_start_time(text, ZONE, to_timestamp(f"2027-01-01 {now}"))


@pytest.mark.parametrize(
    ("text", "now", "expected"),
    [
        ("10:30", "09:00", "01-01 10:30"),
        ("10:30", "23:00", "01-02 10:30"),
        ("12:30", "09:00", "01-01 12:30"),
        ("09:30", "21:10", "01-02 09:30"),
        ("10:30am", "22:10", "01-02 10:30"),
        ("tomorrow 10:30", "22:10", "01-02 10:30"),
        ("saturday 12:30", "22:10", "01-02 12:30"),
        ("friday 12:30", "22:10", "01-08 12:30"),
    ],
)
def test_unambiguous_two_digit_hour_uses_the_24_hour_clock(text, now, expected):
    assert parse_start_time(text, ZONE, to_timestamp(f"2027-01-01 {now}")) == to_timestamp(f"2027-{expected}")


@pytest.mark.parametrize(
    ("text", "now", "expected"),
    [
        ("in 7 days", "03-12 20:00", "03-19 20:00"),
        ("in a week", "11-05 20:00", "11-12 20:00"),
        ("in 1d 2h", "03-13 20:00", "03-14 22:00"),
        ("in 1.5 days", "03-13 08:00", "03-14 20:00"),
        ("in 24 hours", "03-13 20:00", "03-14 21:00"),
        ("in 1 day", "03-13 02:30", "03-14 03:30"),
    ],
)
def test_days_keep_the_wall_clock_time_and_hours_are_elapsed(text, now, expected):
    assert parse_start_time(text, ZONE, to_timestamp(f"2027-{now}")) == to_timestamp(f"2027-{expected}")


def test_minutes_are_added_to_the_second_occurrence_of_a_repeated_hour():
    now = to_timestamp("2027-11-07 01:10") + 3_600
    assert parse_start_time("in 5m", ZONE, now) == now + 300


@pytest.mark.parametrize(("locale", "duration_text"), [("de", "in 30m"), ("es-ES", "en 30m"), ("pt-BR", "em 30m")])
def test_refusal_gives_localized_examples(locale, duration_text):
    with use_locale(find_locale(locale)):
        assert parse_start_time(duration_text, ZONE, NOW) == NOW + 1_800
        for text, example in (("?", duration_text), ("8h", "20:00"), ("8", "20:00")):
            with pytest.raises(Refusal) as exception_info:
                parse_start_time(text, ZONE, NOW)
            assert example in str(exception_info.value.text)


@pytest.mark.parametrize("cause", TEXTS_BY_ERROR)
def test_refusal_names_its_cause(cause):
    for text in TEXTS_BY_ERROR[cause]:
        with pytest.raises(Refusal, match=cause):
            parse_start_time(text, ZONE, NOW)


def test_past_skipped_hour_resolves_to_tomorrow():
    assert parse_start_time("02:30", ZONE, to_timestamp("2027-03-14 12:00")) == to_timestamp("2027-03-15 02:30")


def test_random_word_combinations_give_a_future_time_or_a_refusal(rng):
    words = [word for texts in (*TEXTS_BY_START.values(), *TEXTS_BY_ERROR.values()) for word in " ".join(texts).split()]
    starts = []
    for _ in range(3_000):
        try:
            starts.append(parse_start_time(" ".join(rng.sample(words, rng.randint(1, 3))), ZONE, NOW))
        except Refusal:
            continue
    assert len(starts) > 100
    assert NOW < min(starts) <= max(starts) <= to_timestamp("2028-01-03 00:00")


@pytest.mark.parametrize(
    ("start", "after", "expected"),
    [
        ("2027-03-12 20:00", "2027-03-12 20:00", "2027-03-19 20:00"),
        ("2027-03-12 20:00", "2027-03-01 20:00", "2027-03-19 20:00"),
        ("2027-03-12 20:00", "2027-04-02 20:00", "2027-04-09 20:00"),
        ("2027-10-29 20:00", "2027-11-12 19:30", "2027-11-12 20:00"),
        ("2027-03-07 02:30", "2027-03-08 00:00", "2027-03-14 03:30"),
        ("2027-03-07 02:30", "2027-03-15 00:00", "2027-03-21 02:30"),
    ],
)
def test_weekly_occurrence_keeps_its_local_hour(start, after, expected):
    assert get_next_weekly_occurrence(to_timestamp(start), ZONE, to_timestamp(after)) == to_timestamp(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("London", "Europe/London"),
        (" new  york", "America/New_York"),
        ("europe/ISTANBUL", "Europe/Istanbul"),
        ("istanbul", "Europe/Istanbul"),
        ("utc", "UTC"),
        ("us/eastern", "US/Eastern"),
        ("Calcutta", "Asia/Calcutta"),
    ],
)
def test_time_zone_is_parsed_from_its_name_or_city(text, expected):
    assert parse_time_zone(text) == expected


def test_time_zone_search_lists_city_prefix_matches_first():
    assert search_time_zones("lon")[:2] == ["Arctic/Longyearbyen", "Europe/London"]


@pytest.mark.parametrize("text", ["EST", "GMT+1", "", "../zones"])
def test_unknown_time_zone_is_refused(text):
    with pytest.raises(Refusal, match=r"not know that time zone.* ignore daylight saving time"):
        parse_time_zone(text)


def test_ambiguous_time_zone_is_refused_with_its_candidates():
    with pytest.raises(Refusal, match="Canada/Eastern or US/Eastern"):
        parse_time_zone("eastern")
