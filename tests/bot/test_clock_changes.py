"""Changes of the system clock, and suspension of the machine."""

import pytest

from bot import clock


@pytest.fixture
def shift_clock(monkeypatch):
    original = clock.time
    return lambda offset_seconds: monkeypatch.setattr(clock, "time", lambda: original() + offset_seconds)


@pytest.mark.parametrize("offset_seconds", [-3_600, 30_000])
async def test_clock_change_affects_no_turn_level_or_idle_timeout(harness, shift_clock, offset_seconds):
    await harness.start_game(harness.ann, harness.bo, mode="tournament")
    await harness.advance_time(10)
    shift_clock(offset_seconds)
    await harness.advance_time(34)
    assert "Ann to act" in harness.get_table_text()
    await harness.advance_time(1 + 3)
    assert "Hand 2" in harness.get_table_text()
    assert "level 1" in harness.get_table_text()
    assert "closes" not in harness.get_table_text()
    assert f"Bo to act · <t:{round(harness.env.now().timestamp() + offset_seconds + 45)}:R>" in harness.get_table_text()


@pytest.mark.parametrize("offset_seconds", [-3_600, 30_000])
async def test_clock_skew_causes_at_most_one_deferral(harness, shift_clock, offset_seconds):
    await harness.seat_members(harness.ann)
    shift_clock(offset_seconds)
    answers = [await harness.run_command(harness.ann, "balance") for _ in range(3)]
    for answer in answers[1:]:
        assert not answer.result.deferred
        assert "Bankroll" in answer.text


async def test_cooldown_ignores_clock_changes(harness, shift_clock):
    for _ in range(3):
        await harness.run_command(harness.ann, "odds", hands="AhKh QsQd", board="2c3c4d")
    shift_clock(-3_600)
    assert "try again in 15 seconds" in (await harness.run_command(harness.ann, "odds", hands="AhKh QsQd")).text


async def test_monotonic_clock_jump_is_treated_as_an_outage(harness, monkeypatch):
    await harness.start_game(harness.ann, harness.bo, mode="tournament")
    original = clock.monotonic
    monkeypatch.setattr(clock, "monotonic", lambda: original() + 30_000)
    await harness.advance_time(60)
    assert "Hand 1" in harness.get_table_text()
    assert "Ann to act" in harness.get_table_text()
    assert "with the next hand" not in harness.get_table_text()
