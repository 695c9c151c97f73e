"""Wall time from a changed file to its verdict, beside a plain `g++ -O2` of the same file."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
JUDGE = Path(sys.executable).with_name("judge")
# Each with a call, so that the plain compile generates its code too.
TYPICAL = {
    "solutions/0037-sudoku-solver/naive.cpp": "vector<vector<char>> b(n); s.solveSudoku(b);",
    "solutions/0051-n-queens/boolean_array.cpp": "return s.solveNQueens(n).size();",
    "benchmarks/typical/queens_with_sets.cpp": "return s.solveNQueens(n).size();",
    "solutions/0052-n-queens-ii/boolean_array.cpp": "return s.totalNQueens(n);",
}


def seconds_to(command: list[str | Path], file: Path, source: str) -> float:
    file.write_text(f"{source}\nlong edited_at = {time.time_ns()};\n")
    start = time.perf_counter()
    subprocess.run([*command, file], cwd=file.parent, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    print(f"{'':46}{'g++':>7}{'--quick':>15}{'full':>15}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "edit.cpp")
        for name, call in TYPICAL.items():
            source = (ROOT / name).read_text()
            program = (
                f"#include <bits/stdc++.h>\n{source}int main(int n, char**) {{Solution s; {call}}}"
            )
            seconds_to([JUDGE, "test"], file, source)  # fills the cache
            samples = [
                (
                    seconds_to(["g++", "-std=c++20", "-O2"], file, program),
                    seconds_to([JUDGE, "test", "--quick"], file, source),
                    seconds_to([JUDGE, "test"], file, source),
                )
                for _ in range(rounds)
            ]
            plain, *ours = map(median, zip(*samples, strict=True))
            cells = "".join(f"{each:6.2f} s {plain / each:5.1f}×" for each in ours)
            print(f"{name:46}{plain:5.2f} s{cells}", flush=True)


if __name__ == "__main__":
    main()
