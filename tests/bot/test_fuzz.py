"""Runs one short fuzz session. The session makes its own assertions."""

from tests.support.fuzzer import Coverage, run_fuzz_session


async def test_fuzz_session_conserves_chips_hides_cards_and_closes_every_table():
    coverage = Coverage()
    await run_fuzz_session(seed=1, step_count=120, coverage=coverage)
    assert {"stale button", "restart"} <= set(coverage.hit_counts)
    assert any(key.startswith("mode ") for key in coverage.hit_counts)
