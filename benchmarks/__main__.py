"""Runs the benchmarks that are named as arguments, or all of them."""

import platform
import subprocess
import sys

BENCHMARKS = (
    "evaluator",
    "odds",
    "hands",
    "replay",
    "parsers",
    "picture",
    "pace",
    "load",
    "mixed",
    "tournament",
    "growth",
    "soak",
    "opponents",
    "blackjack",
    "agreement",
    "fuzz",
    "crash_recovery",
)

names = sys.argv[1:] or BENCHMARKS
if unknown := set(names) - set(BENCHMARKS):
    sys.exit(f"Unknown benchmark: {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()} on {platform.platform()}")
has_failed = False
for name in names:
    print(f"\n{name}", flush=True)
    # Separate processes keep one benchmark's caches and memory from affecting the next.
    has_failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode != 0
sys.exit(has_failed)
