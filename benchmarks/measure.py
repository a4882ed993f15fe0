"""Timing and reporting helpers for the benchmarks."""

import statistics
import time


def measure_medians(*functions, repeat_count=5):
    """Return the median seconds of each of `functions`. Calls are interleaved, so system load affects them equally."""
    samples = [[] for _ in functions]
    for _ in range(repeat_count):
        for durations, function in zip(samples, functions, strict=True):
            start = time.perf_counter()
            function()
            durations.append(time.perf_counter() - start)
    return [statistics.median(durations) for durations in samples]


def calculate_percentiles(durations):
    """Return the median and the 99th percentile of `durations`, converted from seconds to milliseconds."""
    percentiles = statistics.quantiles(durations, n=100, method="inclusive")
    return percentiles[49] * 1e3, percentiles[98] * 1e3


def get_cpu_seconds(process):
    """Return the user and system CPU time of a `psutil.Process`."""
    times = process.cpu_times()
    return times.user + times.system


def print_result(label, value, detail=""):
    print(f"  {label:<46}{value:>16}  {detail}".rstrip(), flush=True)


def format_target(is_met, target):
    return f"target {target}: {'met' if is_met else 'MISSED'}"


def format_speedup(our_seconds, their_seconds, target=None):
    ratio = their_seconds / our_seconds
    return f"ours is {ratio:.1f}× as fast" + (f"; {format_target(ratio >= target, f'{target}×')}" if target else "")
