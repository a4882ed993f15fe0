"""The prize equity of tournament stacks, by the Independent Chip Model (Malmuth-Harville)."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import comb, isfinite
from random import Random

MAX_EXACT_STEPS = 200_000
MONTE_CARLO_DRAW_COUNT = 400_000  # total random draws, for a field too large for the exact method


def icm(stacks: Iterable[float], prizes: Iterable[float]) -> list[float]:
    """Return each stack's expected prize. `prizes` run from first place down; stacks of 0 share the last places.

    Raises `ValueError` if a stack or prize is negative or not finite.
    """
    stacks, prizes = tuple(stacks), tuple(prizes)
    if not all(isfinite(amount) and amount >= 0 for amount in stacks + prizes):
        raise ValueError("Stacks and prizes are numbers from 0 up.")
    active_stacks = tuple(stack for stack in stacks if stack)
    paid_count = max((place for place, prize in enumerate(prizes[: len(active_stacks)], 1) if prize), default=0)
    equities = iter(_calculate_equities(active_stacks, prizes[:paid_count]))
    busted_prizes = sum(prizes[len(active_stacks) : len(stacks)])
    return [next(equities) if stack else busted_prizes / (len(stacks) - len(active_stacks)) for stack in stacks]


@lru_cache(maxsize=256)  # called on every move of a hand
def _calculate_equities(stacks: tuple[float, ...], prizes: tuple[float, ...]) -> list[float]:
    step_count = len(stacks) * sum(comb(len(stacks), placed_count) for placed_count in range(len(prizes)))
    calculate = _calculate_exact_equities if step_count <= MAX_EXACT_STEPS else _sample_equities
    return calculate(stacks, prizes)


def _calculate_exact_equities(stacks: tuple[float, ...], prizes: tuple[float, ...]) -> list[float]:
    """Assign the places in order: each unplaced player takes the next with probability proportional to stack."""
    equities, probabilities = [0.0] * len(stacks), {0: 1.0}  # keyed by a bitmask of the placed players
    for prize in prizes:
        next_probabilities: defaultdict[int, float] = defaultdict(float)
        for placed_mask, probability in probabilities.items():
            unplaced = [(index, stack) for index, stack in enumerate(stacks) if not placed_mask >> index & 1]
            per_chip = probability / sum(stack for _, stack in unplaced)
            for index, stack in unplaced:
                equities[index] += per_chip * stack * prize
                next_probabilities[placed_mask | 1 << index] += per_chip * stack
        probabilities = next_probabilities
    return equities


def _sample_equities(stacks: tuple[float, ...], prizes: tuple[float, ...]) -> list[float]:
    """Sample finishing orders by sorting exponential variates whose rates are the stacks."""
    rng, equities = Random(0), [0.0] * len(stacks)  # noqa: S311 (the same stacks must give the same split)
    sample_count = max(1, MONTE_CARLO_DRAW_COUNT // len(stacks))
    for _ in range(sample_count):
        variates = list(map(rng.expovariate, stacks))
        for index, prize in zip(sorted(range(len(stacks)), key=variates.__getitem__), prizes, strict=False):
            equities[index] += prize / sample_count
    # Sampling error must not pay a smaller stack more than a larger one, or equal stacks differently.
    equities_by_stack = defaultdict(list)
    for stack, equity in zip(sorted(stacks), sorted(equities), strict=True):
        equities_by_stack[stack].append(equity)
    return [sum(equities_by_stack[stack]) / len(equities_by_stack[stack]) for stack in stacks]
