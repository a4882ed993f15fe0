"""Autocomplete for start times, and properties that it shares with the parser."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.cogs.options.start_times import MAX_START_TIME_LENGTH, parse_start_time, suggest_start_times
from bot.cogs.options.time_lexicon import load_lexicon
from bot.locales import find_locale
from game.errors import Refusal
from game.text import use_locale

ZONE = "America/New_York"
LOCALES = ("en-US", "de", "es-ES", "es-419", "pt-BR")


def to_timestamp(local):
    return datetime.fromisoformat(f"2027-{local}").replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = to_timestamp("01-01 22:10")  # a Friday


def try_parse_start_time(text, zone, now):
    try:
        return parse_start_time(text, zone, now)
    except Refusal:
        return None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20:00", ["01-02 20:00"]),
        ("in 30m", ["01-01 22:40"]),
        ("10:30", ["01-01 22:30", "01-02 10:30"]),
        ("today 10:30", ["01-01 22:30"]),
        ("sunday 10:30", ["01-03 10:30", "01-03 22:30"]),
        ("sunday 8", ["01-03 08:00", "01-03 20:00"]),
        ("20", ["01-02 20:00"]),
        ("sun", ["01-03 19:00", "01-03 20:00", "01-03 21:00"]),
        ("", ["01-01 22:25", "01-01 22:40", "01-01 23:10", "01-02 20:00", "01-08 20:00"]),
    ],
)
def test_suggestions_are_the_upcoming_interpretations(text, expected):
    starts = [parse_start_time(choice.value, ZONE, NOW) for choice in suggest_start_times(text, ZONE, NOW)]
    assert starts == [to_timestamp(local) for local in expected]


@pytest.mark.parametrize(
    ("locale_code", "expected"),
    [
        ("en-US", "Sat, Jan 2, 2027, 8:30 AM"),
        ("de", "Sa., 2. Jan. 2027, 08:30"),
        ("es-ES", "sáb, 2 ene 2027, 08:30"),
        ("pt-BR", "sáb., 2 de jan. de 2027, 08:30"),
    ],
)
def test_label_uses_the_current_locale_and_the_guild_time_zone(locale_code, expected):
    with use_locale(find_locale(locale_code)):
        [choice] = suggest_start_times("08:30", ZONE, NOW)
    assert " ".join(choice.name.split()) == f"{expected} · {ZONE}"


def test_repeated_hour_is_suggested_with_each_utc_offset():
    choices = suggest_start_times("2027-11-07 01:30", ZONE, NOW)
    assert [choice.name.split()[-1] for choice in choices] == ["(UTC-0400)", "(UTC-0500)"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("8pm EST", "cannot read"),
        ("today 20:00", "has passed"),
        ("in 99 weeks", "over a year"),
        ("2027-03-14 02:30", "skip 02:30"),
        ("thursday 15 jan 20:00", "not a Thursday"),
        ("tomorrow morning", "no time"),
    ],
)
def test_invalid_text_is_suggested_unchanged_with_its_refusal(text, reason):
    [choice] = suggest_start_times(text, ZONE, NOW)
    assert reason in choice.name
    assert choice.value == text


def test_overlong_text_has_no_suggestions():
    assert suggest_start_times("x" * (MAX_START_TIME_LENGTH + 1), ZONE, NOW) == []


def generate_text(rng, lexicon):
    clocks = [f"{rng.randrange(25)}{suffix}" for suffix in ("", ":30", ".00", "h", "pm", " am")]
    fragments = ["in 2d", "in 90m", "9999-12-31", "0001-01-01", "2027-11-07", "<t:1799456400>", "²", "٣", "."]
    groups = [lexicon.weekdays, lexicon.periods, lexicon.day_offsets, lexicon.fillers, fragments]
    words = [rng.choice(sorted(group)) for group in groups]
    words += [f"{rng.randrange(33)} {rng.choice(sorted(lexicon.months))}", chr(rng.randrange(0x3000))]
    words = [*rng.sample(words, rng.randrange(3)), *rng.sample(clocks, rng.choice((0, 1, 1, 1, 2)))]
    rng.shuffle(words)
    return " ".join(words)[:MAX_START_TIME_LENGTH]


@pytest.mark.parametrize("locale_code", LOCALES)
def test_random_text_raises_only_refusal_and_its_suggestions_round_trip(locale_code):
    rng, locale, accepted_count = random.Random(locale_code), find_locale(locale_code), 0
    with use_locale(locale):
        for _ in range(500):
            text = generate_text(rng, load_lexicon(locale))
            zone = rng.choice((ZONE, "UTC", "America/Santiago", "Australia/Lord_Howe"))
            day = rng.choice(("01-01", "03-13", "04-03", "09-04", "11-06", "12-31"))
            now = to_timestamp(f"{day} 00:00") + rng.randrange(2 * 86_400)
            start, choices = try_parse_start_time(text, zone, now), suggest_start_times(text, zone, now)
            if start is not None:
                accepted_count += 1
                assert parse_start_time(choices[0].value, zone, now) == start, text
            for choice in choices:
                assert 0 < len(choice.name) <= 100, text
                assert 0 < len(choice.value) <= MAX_START_TIME_LENGTH, text
                if zone in choice.name.partition(" · ")[2]:
                    suggested = parse_start_time(choice.value, zone, now)
                    if not choice.name.endswith(")"):  # a repeated hour's label is not valid input
                        assert parse_start_time(choice.name, zone, now) == suggested // 60 * 60, text
                else:
                    assert try_parse_start_time(choice.value, zone, now) is None, text
    assert accepted_count > 50


async def test_start_option_suggests_in_the_member_locale_and_the_guild_time_zone(harness, moderator):
    await harness.run_command(moderator, "setup set", timezone="Berlin")
    harness.locales[moderator.id] = "de"
    [choice] = await moderator.autocomplete(harness.channel, "tournament create", "start", "Fr 20 Uhr")
    assert choice["name"] == "Fr., 2. Jan. 2026, 20:00 · Europe/Berlin"
    await harness.run_command(moderator, "tournament create", start=choice["value"])
    assert "<t:1767380400:F>" in harness.get_table_text()
