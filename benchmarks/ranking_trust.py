"""Can `judge compare` be believed?

Each run compares a reference solution with its own copy, which should show no clear difference,
and with a copy slowed by a fifth, which should be found. `steps` should never change.

    .venv/bin/python benchmarks/ranking_trust.py [--runs N] [--variant NAME] [P ...]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from arguments import make_parser

from judge.app.kit import Kit, Settings
from judge.problem.catalog import Problem
from judge.replay.recursion import find_functions
from judge.source.includes import standalone_text
from judge.source.syntax import parse

# Waiting by the clock makes the slowdown a fifth on any machine and any input.
BRAKE = b"""
struct Brake {
    using Clock = std::chrono::steady_clock;
    Clock::time_point start = Clock::now();
    ~Brake() {
        const auto end = start + (Clock::now() - start) * 6 / 5;
        while (Clock::now() < end) continue;
    }
} brake;
"""


def slowed(code: bytes, method: str) -> bytes:
    body = next(each.body for each in find_functions(parse(code)) if each.name == method)
    return code[: body.start_byte + 1] + BRAKE + code[body.start_byte + 1 :]


def compare(problem: Problem, variant: str, folder: Path) -> dict[str, Any]:
    words = ["compare", problem.name, variant, "copy.cpp", "slowed.cpp", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "judge", *words], cwd=folder, capture_output=True, check=True
    )
    return {each["solution"]: each for each in json.loads(done.stdout)["results"]}


def is_trusted(problem: Problem, variant: str, runs: int) -> bool:
    code = standalone_text(problem.solution_path(variant)).encode()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # The comment keeps the cache from handing both the same build.
        (folder / "copy.cpp").write_bytes(code + b"// A copy.\n")
        (folder / "slowed.cpp").write_bytes(slowed(code, problem.interface.method))
        outcomes = [compare(problem, variant, folder) for _ in range(runs)]

    level = sum("copy.cpp" in each[variant]["no_clear_difference_from"] for each in outcomes)
    ratios = [each["slowed.cpp"]["ratio"] / each[variant]["ratio"] for each in outcomes]
    found = sum(
        ratio > 1 and "slowed.cpp" not in each[variant]["no_clear_difference_from"]
        for ratio, each in zip(ratios, outcomes, strict=True)
    )
    steps = {each[name]["steps"] for each in outcomes for name in (variant, "copy.cpp")}
    print(
        f"{problem.name}: copy level in {level}/{runs}, slowdown found in {found}/{runs} "
        f"({min(ratios):.2f}× to {max(ratios):.2f}×), steps {sorted(steps)}",
        flush=True,
    )
    return min(level, found) * 20 >= runs * 19 and len(steps) == 1


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("problems", metavar="P", nargs="*", help="default: 37, 51 and 52")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--variant", default="bitmask")
    options = parser.parse_args()
    catalog = Kit(Settings.from_environment(os.environ)).catalog
    problems = list(map(catalog.find, options.problems or ["37", "51", "52"]))
    verdicts = [is_trusted(each, options.variant, options.runs) for each in problems]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
