"""The Independent Chip Model, with pokerkit as the oracle."""

import pytest
from pokerkit import calculate_icm

from game import icm
from game.tournament.icm import _sample_equities
from game.tournament.payouts import split_by_icm


def test_icm_matches_published_example():
    assert icm([5_000, 3_000, 2_000], [500, 300, 200]) == pytest.approx([383.93, 327.50, 288.57], abs=0.005)


def test_icm_matches_pokerkit_and_integer_payouts_sum_to_prize_pool(rng):
    for _ in range(60):
        stacks = [rng.randint(1, 9_000) for _ in range(rng.randint(2, 7))]
        prizes = sorted((rng.randint(1, 5_000) for _ in range(rng.randint(1, len(stacks)))), reverse=True)
        expected = calculate_icm(prizes, stacks)
        payouts = split_by_icm(stacks, prizes)
        assert icm(stacks, prizes) == pytest.approx(expected)
        assert payouts == pytest.approx(expected, abs=1)
        assert sum(payouts) == sum(prizes)


def test_sampled_equities_approximate_exact_equities(rng):
    stacks = (*sorted(rng.randint(500, 9_000) for _ in range(11)), 9_500, 9_500)
    prizes = (500, 300, 200, 100)
    assert _sample_equities(stacks, prizes) == pytest.approx(icm(stacks, prizes), abs=3)


def test_large_field_equities_are_monotonic_in_stack_size_and_sum_to_prize_pool():
    equities = icm([1_000 + index // 2 for index in range(200)], range(30, 0, -1))
    assert equities == sorted(equities)
    assert equities[0] == equities[1]
    assert sum(equities) == pytest.approx(465)


def test_icm_accepts_zero_stacks_surplus_prizes_and_empty_lists():
    assert icm([0, 10, 0], [50, 30, 20, 5]) == [25, 50, 25]
    assert icm([], [5]) == []
    assert icm([1, 2], []) == [0, 0]


def test_icm_rejects_negative_stack():
    with pytest.raises(ValueError, match="from 0 up"):
        icm([5, -1], [10])
