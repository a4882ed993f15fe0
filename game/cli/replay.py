"""`python -m game replay`: prints the final stacks of each hand in PHH files."""

import codecs
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.histories.phh.parser import UNKNOWN_STACK, InvalidHandHistoryError, PhhHand, parse_hand, split_hands
from game.histories.phh.replay import replay_hand

MAX_FILE_MEGABYTES = 16
STACK_TOLERANCE = 0.5  # in chips: some records split a pot into halves
RUN_TWICE_STACK_TOLERANCE = 2  # sites differ on the board that gets an odd chip


def replay_files(paths: Iterable[Path]) -> int:
    """Replay every hand in `paths`. Returns 1 if a hand is invalid or differs from its recorded stacks, else 0."""
    is_successful = True
    for path in paths:
        try:
            hands = split_hands(_read_file(path), path.stem)
        except (OSError, InvalidHandHistoryError) as error:
            print(f"{path}: refused: {getattr(error, 'strerror', None) or error}", file=sys.stderr)
            is_successful = False
            continue
        for name, fields in hands.items():
            is_successful &= _replay_and_print(name if name.isprintable() else repr(name), fields)
    return 0 if is_successful else 1


def _read_file(path: Path) -> str:
    limit = MAX_FILE_MEGABYTES * 2**20
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InvalidHandHistoryError(f"it is larger than {MAX_FILE_MEGABYTES} MiB; split it into smaller files")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Replay reads only ASCII fields, so undecodable bytes in a name or a comment are harmless.
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def _replay_and_print(name: str, fields: dict[str, Any]) -> bool:
    try:
        phh_hand = parse_hand(fields)
        stacks = replay_hand(phh_hand)
    except InvalidHandHistoryError as error:
        print(f"{name}: refused: {error}")
        return False
    print(f"{name}: {' '.join(map(phh_hand.format_amount, stacks))}")
    if phh_hand.finishing_stacks and not _matches_recorded_stacks(phh_hand, stacks, phh_hand.finishing_stacks):
        print(f"{name}: differs from the file's finishing_stacks:", *phh_hand.finishing_stacks, file=sys.stderr)
        return False
    return True


def _matches_recorded_stacks(phh_hand: PhhHand, stacks: list[int], recorded: tuple[float, ...]) -> bool:
    tolerance = RUN_TWICE_STACK_TOLERANCE if phh_hand.second_run else STACK_TOLERANCE
    scale = 10**phh_hand.decimal_places
    return all(
        actual == expected * scale or start == UNKNOWN_STACK or round(abs(actual - expected * scale), 3) <= tolerance
        for start, actual, expected in zip(phh_hand.stacks, stacks, recorded, strict=True)
    )
