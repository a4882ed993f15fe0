"""Times parsing and replaying real hands, as a whole process. HANDS is a directory of .phhs files."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.measure import format_speedup, measure_medians, print_result

POKERKIT_SCRIPT = """
import sys, pokerkit
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        for hand in pokerkit.HandHistory.load_all(file):
            *_, end = hand
            print(*end.stacks)
"""
line_counts = set()


def run_python(*command):
    output = subprocess.run([sys.executable, *command, *files], capture_output=True, check=True).stdout
    line_counts.add(output.count(b"\n"))


directory = Path(os.environ.get("HANDS", "../shared/hands/pluribus"))
if files := sorted(directory.glob("*.phhs")):
    our_seconds, pokerkit_seconds = measure_medians(
        lambda: run_python("-m", "game", "replay"), lambda: run_python("-c", POKERKIT_SCRIPT), repeat_count=3
    )
    [hand_count] = line_counts
    print_result(f"python -m game replay, {hand_count:,} hands", f"{our_seconds:.1f} s")
    print_result("pokerkit", f"{pokerkit_seconds:.1f} s", format_speedup(our_seconds, pokerkit_seconds, 3))
else:
    print(f"  Not run: there are no .phhs files in {directory}. Set HANDS to a directory of them.")
