"""Runs STEPS random steps of the test suite's fuzzer, starting from SEED, and reports their coverage."""

import asyncio
import os

from benchmarks.measure import print_result
from tests.support.fuzzer import Coverage, run_fuzz_session

SEED, STEP_COUNT = int(os.environ.get("SEED", "1")), int(os.environ.get("STEPS", "12000"))
STEPS_PER_SESSION = 400

coverage = Coverage()
for seed, first_step in enumerate(range(0, STEP_COUNT, STEPS_PER_SESSION), SEED):
    asyncio.run(run_fuzz_session(seed, min(STEPS_PER_SESSION, STEP_COUNT - first_step), coverage))
    print(".", end="", flush=True)
print()
print_result(f"steps from seed {SEED}", f"{STEP_COUNT:,}", "every check passed")
print_result("restarts", f"{coverage.hit_counts['restart']:,}")
print_result("messages and edits checked", f"{coverage.hit_counts['message']:,}")
print_result("stale buttons clicked", f"{coverage.hit_counts['stale button']:,}")
print_result(
    "commands, options, buttons and modes reached",
    f"{len(coverage.expected) - len(coverage.missing)} of {len(coverage.expected)}",
    f"not reached: {', '.join(coverage.missing)}" if coverage.missing else "",
)
