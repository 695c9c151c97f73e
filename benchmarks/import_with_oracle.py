"""What `judge new PAGE --oracle FILE` costs, from an empty cache and then from a used one."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from stopwatch import JUDGE

PAGE = """\
{number}. Made {number}

Return the largest of the values.

Example 1:

Input: values = {example}
Output: 2

Constraints:

{constraints}
"""
ORACLE = "struct Solution {{ int made{number}({type}& values) {{ return {answer}; }} }};\n"
LIST = ("vector<int>", "[1,2]", "ranges::max(values)")
GRID = (
    "vector<vector<int>>",
    "[[1,2]]",
    "ranges::max(ranges::max(values, {}, [](auto& row) { return ranges::max(row); }))",
)
TEN_TO_THE_FIFTH = "1 <= values.length <= 10^5\n0 <= values[i] <= 10^9"
SHAPES = {
    "10^5 numbers, empty cache": (*LIST, TEN_TO_THE_FIFTH),
    "10^5 numbers": (*LIST, TEN_TO_THE_FIFTH),
    "10^6 numbers": (*LIST, "1 <= values.length <= 10^6\n0 <= values[i] <= 10^9"),
    "a grid of 1000 by 1000": (
        *GRID,
        "1 <= values.length, values[i].length <= 1000\n0 <= values[i][j] <= 10^9",
    ),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = {**os.environ, "JUDGE_CACHE": name, "JUDGE_WORKSPACE": f"{name}/practice"}
        for number, (label, shape) in enumerate(SHAPES.items(), 9001):
            cpp_type, example, answer, constraints = shape
            page, oracle = folder / "page.txt", folder / "oracle.cpp"
            page.write_text(PAGE.format(number=number, example=example, constraints=constraints))
            oracle.write_text(ORACLE.format(number=number, type=cpp_type, answer=answer))
            start = time.perf_counter()
            command = [str(JUDGE), "new", str(page), "--oracle", str(oracle)]
            process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                raise SystemExit(f"the import of {label} failed")
            print(
                f"{label}: {time.perf_counter() - start:.1f} s, "
                f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU time, "
                f"{usage.ru_maxrss / 1024:.0f} MB in its largest process"
            )


if __name__ == "__main__":
    main()
