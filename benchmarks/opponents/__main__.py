"""Prints win rates in big blinds per 100 hands. Usage: `python -m benchmarks.opponents [PART ...]`."""

import argparse
import statistics
import time

from benchmarks.measure import print_result
from benchmarks.opponents.best_response import BestResponse
from benchmarks.opponents.exploits import EXPLOITS, play_push_fold
from benchmarks.opponents.matches import calculate_win_rate, get_strategy, play_duplicate_match

EASY, HARD, EXPERT = map(get_strategy, ("easy", "hard", "expert"))


def format_interval_target(rate, min_rate, target):
    """Report `target` as met or missed only if the whole interval of `rate` is on one side of `min_rate`."""
    state = "inconclusive" if abs(rate.mean - min_rate) <= rate.margin else "met" if rate.mean > min_rate else "MISSED"
    return f"target {target}: {state}"


def report_match(label, hero, opponent, deal_count, min_rate=0, **table_options):
    """Play a duplicate match and print the win rate of `hero`. `label` is part of the seed."""
    rate = calculate_win_rate(
        play_duplicate_match(hero, opponent, deal_count * options.times, f"{options.seed} {label}", **table_options)
    )
    print_result(label, str(rate), format_interval_target(rate, min_rate, f"above {min_rate}"))


def run_heads_up():
    durations = []

    def choose_timed_move(spot, rng):
        start = time.process_time()
        move = EXPERT(spot, rng)
        durations.append(time.process_time() - start)
        return move

    report_match("expert against hard", choose_timed_move, HARD, 5_000, min_rate=40)
    print_result("expert's mean decision", f"{1_000 * statistics.fmean(durations):.1f} ms")


def run_six_handed():
    report_match("expert against five hard", EXPERT, HARD, 1_500, min_rate=40, seat_count=6)


def run_exploits():
    # Slow opponents that lose heavily get fewer deals, and the one with the highest variance gets more.
    deal_count = {"always raise the minimum": 150, "always call": 150, "always bet the pot": 3_600}
    for name, exploit in EXPLOITS.items():
        report_match(f"expert against {name}", EXPERT, exploit, deal_count.get(name, 1_200))
    report_match("expert against the tables, 10 big blinds", EXPERT, play_push_fold, 5_000, min_rate=-3, depth=10)


def run_best_response():
    results = {}
    for name, target in (("hard", HARD), ("expert", EXPERT)):
        responder = BestResponse()
        responder.observe_target(target, 2_000, options.seed, seat_count=2)
        results[name] = play_duplicate_match(responder, target, 2_000 * options.times, f"{options.seed} best response")
        print_result(f"best response against {name}", str(calculate_win_rate(results[name])))
    margin = calculate_win_rate(
        [hard / 2 - expert for hard, expert in zip(results["hard"], results["expert"], strict=True)]
    )
    print_result("half of the first, less the second", str(margin), format_interval_target(margin, 0, "above 0"))


def run_omaha():
    report_match("Omaha, expert against hard", EXPERT, HARD, 1_200, variant="omaha")
    report_match("Omaha, hard against easy", HARD, EASY, 300, variant="omaha")


def run_lower_difficulties():
    report_match("hard against easy", HARD, EASY, 500)
    for name in ("always call", "always all-in"):
        report_match(f"hard against {name}", HARD, EXPLOITS[name], 500)


PARTS = {
    part.__name__.removeprefix("run_"): part
    for part in (run_heads_up, run_six_handed, run_exploits, run_best_response, run_omaha, run_lower_difficulties)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--times", type=int, default=1, help="four times the deals halves the intervals")
    parser.add_argument("--seed", default="report", help="use another seed when tuning a strategy")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
    for part in options.parts or PARTS:
        PARTS[part]()
