"""Measures the worst-case cost of a member's input: each parser's slowest fuzzed input, and the longest hand."""

import random
import tempfile
from contextlib import suppress
from functools import partial

from benchmarks.measure import format_target, measure_medians, print_result
from bot.settings import ShardConfig
from bot.storage.database import Database
from game.errors import Refusal
from game.table.blinds import MAX_RAISES
from tests.support.parsers import PARSERS, SAMPLE_PHH, generate_fuzzed_input, replay_phh_text
from tests.support.stored_tables import StoredTable

INPUT_COUNT = 2_000
rng = random.Random(1)


def try_parse(parser, text):
    with suppress(Refusal):
        parser.parse(text)


def measure_parse(parser, text, repeat_count):
    return measure_medians(partial(try_parse, parser, text), repeat_count=repeat_count)[0]


def build_phh_with_raises(raise_count):
    actions = [f"p{2 - index % 2} cbr {20 + 10 * index}" for index in range(raise_count)]
    return (
        "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [5, 10]\nmin_bet = 10\n"
        f"starting_stacks = [9999999, 9999999]\nactions = {[*actions, 'p2 f']}"
    )


def measure_longest_hand(table):
    """Make the minimum raise whenever it is legal, and return the seconds that each move takes to commit."""
    table.play_moves("deal")
    durations = []
    while table.game.round:
        last_legal_move = table.game.round.get_legal_moves()[-1]
        move = f"raise {last_legal_move.low}" if last_legal_move.low < last_legal_move.high else "call"
        durations += measure_medians(partial(table.play_moves, move), repeat_count=1)
    return durations


for name, parser in PARSERS.items():
    texts = [generate_fuzzed_input(parser, rng, parser.max_length) for _ in range(INPUT_COUNT)]
    slowest_texts = sorted(texts, key=partial(measure_parse, parser, repeat_count=1))[-20:]
    worst_seconds = max(measure_parse(parser, text, repeat_count=5) for text in slowest_texts)
    valid_seconds = measure_parse(parser, parser.valid_input, repeat_count=101)
    print_result(
        f"{name}, up to {parser.max_length:,} characters",
        f"{worst_seconds * 1e3:.3f} ms",
        f"valid input {valid_seconds * 1e3:.3f} ms",
    )

valid_hands_text = "".join(
    f"[{number}]\n{SAMPLE_PHH}" for number in range(PARSERS["hand histories"].max_length // len(SAMPLE_PHH))
)
print_result(
    "valid hands of the same total length",
    f"{measure_medians(partial(replay_phh_text, valid_hands_text))[0] * 1e3:.1f} ms",
)
short_seconds, long_seconds = measure_medians(
    *(partial(replay_phh_text, build_phh_with_raises(raise_count)) for raise_count in (20_000, 200_000)), repeat_count=1
)
print_result(
    "replaying 200,000 raises",
    f"{long_seconds:.2f} s",
    f"20,000 take {short_seconds:.2f} s; {format_target(long_seconds < 20 * short_seconds, 'linear')}",
)

with (
    tempfile.TemporaryDirectory() as temporary_directory,
    Database(f"sqlite:///{temporary_directory}/pokerbot.db") as database,
):
    database.lock_and_migrate(ShardConfig())
    table = StoredTable(database, 1, "holdem", range(1, 10), blinds="1/2", buy_in="1000")
    durations = measure_longest_hand(table)
    first_median, last_median = sorted(durations[:9])[4], sorted(durations[-9:])[4]
    print_result(
        f"a move after {MAX_RAISES} raises on every street",
        f"{last_median * 1e3:.1f} ms",
        f"the first moves {first_median * 1e3:.1f} ms; the slowest of {len(durations)}, {max(durations) * 1e3:.1f} ms",
    )
