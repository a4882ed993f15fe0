"""Generate game/opponents/expert/solved.py: the equities between hand classes, and the push/fold ranges.

Run `python -m scripts.solve_preflop`. It is seeded, and takes about five minutes.
"""

import base64
import textwrap
from itertools import groupby
from operator import mul
from pathlib import Path
from random import Random

from game.card import ALL_CARDS
from game.opponents.combos import (
    COMBO_COUNTS,
    COMBO_INDEXES_BY_CARD,
    COMBO_KEYS,
    COMBOS,
    HAND_CLASS_BY_COMBO,
    HAND_CLASSES,
    count_unblocked_combos,
)
from game.ranking.strength import evaluate_key

OUTPUT_PATH = Path(__file__).parent.parent / "game/opponents/expert/solved.py"
BOARD_COUNT, ITERATION_COUNT = 20_000, 60
DEPTHS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)  # in big blinds
COUNTER_BITS = 32


def sample_equities(board_count):
    """Return the equity matrix of the hand classes, comparing every pair of combos on `board_count` random boards.

    One large integer packs a counter for each of the 169 classes, so a single addition updates a whole row.
    """
    rng, half_pots = Random(0), [0] * len(HAND_CLASSES)  # noqa: S311
    rows = [
        (HAND_CLASS_BY_COMBO[combo], 1 << COUNTER_BITS * HAND_CLASS_BY_COMBO[combo], a.index, b.index)
        for combo, (a, b) in enumerate(COMBOS)
    ]
    for _ in range(board_count):
        board = rng.sample(ALL_CARDS, 5)
        board_key = sum(card.key for card in board)
        blocked = {combo for card in board for combo in COMBO_INDEXES_BY_CARD[card.index]}
        strengths = {i: evaluate_key(board_key + key) for i, key in enumerate(COMBO_KEYS) if i not in blocked}
        weaker, weaker_by_card = 0, [0] * 52
        for _, group in groupby(sorted(strengths, key=strengths.get), strengths.get):
            tied_rows = [rows[combo] for combo in group]
            for hand_class, _, a, b in tied_rows:  # half a pot from each weaker combo
                half_pots[hand_class] += weaker - weaker_by_card[a] - weaker_by_card[b]
            for _, increment, a, b in tied_rows:
                weaker += increment
                weaker_by_card[a] += increment
                weaker_by_card[b] += increment
            for hand_class, increment, a, b in tied_rows:  # and half from each weaker or tied combo
                half_pots[hand_class] += weaker + increment - weaker_by_card[a] - weaker_by_card[b]
    wins = [[row >> COUNTER_BITS * other & (1 << COUNTER_BITS) - 1 for other in HAND_CLASSES] for row in half_pots]
    return [
        [wins[first][other] / (wins[first][other] + wins[other][first]) for other in HAND_CLASSES]
        for first in HAND_CLASSES
    ]


def solve_push_fold(equities, players_to_act_count, depth):
    """Return the classes that push first in and that call in the big blind, by fictitious play with one caller."""
    matchups = [[count / 1_225 for count in count_unblocked_combos(hand_class)] for hand_class in HAND_CLASSES]
    weighted_equities = [list(map(mul, matchups[hand_class], equities[hand_class])) for hand_class in HAND_CLASSES]
    own_blind = 0.5 if players_to_act_count == 1 else 0.0
    blinds = [*[0.0] * 6, 0.5, 1.0][-players_to_act_count:]  # of the possible callers, in order of action
    pots = {blind: 2 * depth + 1.5 - own_blind - blind for blind in blinds}

    def evaluate_against(weights):
        """Return, for each class, the probabilities of facing the range `weights`, and of facing and beating it."""
        return [
            (sum(map(mul, matchups[hand_class], weights)), sum(map(mul, weighted_equities[hand_class], weights)))
            for hand_class in HAND_CLASSES
        ]

    def calculate_push_ev(hand_class, call_results):
        expected_value, fold_chance = 0.0, 1.0
        for blind in blinds:
            matchup_chance, win_chance = call_results[blind][hand_class]
            expected_value += fold_chance * (win_chance * pots[blind] - matchup_chance * (depth - own_blind))
            fold_chance *= 1 - matchup_chance
        return expected_value + fold_chance * 1.5

    pushes, calls = [0.5] * len(HAND_CLASSES), {blind: [0.0] * len(HAND_CLASSES) for blind in pots}
    for iteration in range(ITERATION_COUNT):
        step, push_results = 2 / (iteration + 2), evaluate_against(pushes)  # later iterations have more weight
        for blind, pot in pots.items():
            best_response = [
                win_chance * pot > matchup_chance * (depth - blind) for matchup_chance, win_chance in push_results
            ]
            calls[blind] = [old + step * (new - old) for old, new in zip(calls[blind], best_response, strict=True)]
        call_results = {blind: evaluate_against(weights) for blind, weights in calls.items()}
        pushes = [
            old + step * ((calculate_push_ev(hand_class, call_results) > 0) - old)
            for hand_class, old in enumerate(pushes)
        ]
    return [
        [hand_class for hand_class in HAND_CLASSES if weights[hand_class] > 0.5] for weights in (pushes, calls[1.0])
    ]


def main():
    equities = sample_equities(BOARD_COUNT)
    packed = bytes(round(255 * equities[row][column]) for row in HAND_CLASSES for column in range(row))
    lines = [
        '"""Generated by scripts/solve_preflop.py; do not edit."""',
        "",
        "# By players to act and stack depth: bit masks of the hand classes that push, and that call in the big blind.",
        "PUSH_FOLD_RANGES = {",
    ]
    for players_to_act_count in range(1, 9):
        for depth in DEPTHS:
            push, call = solve_push_fold(equities, players_to_act_count, depth)
            lines.append(f"    ({players_to_act_count}, {depth}): (")
            for hand_classes in (push, call):
                width = sum(COMBO_COUNTS[hand_class] for hand_class in hand_classes) / len(COMBOS)
                lines.append(f"        0x{sum(1 << hand_class for hand_class in hand_classes):043X},  # {width:.0%}")
            lines.append("    ),")
    lines += [
        "}",
        "",
        "# The equity of each hand class against each lower-numbered class, in 255ths, encoded as Base64.",
        'PACKED_EQUITIES = """',
    ]
    lines += [*textwrap.wrap(base64.b64encode(packed).decode(), 108), '"""', ""]
    OUTPUT_PATH.write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
