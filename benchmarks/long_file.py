"""The whole of `judge test` on a long file of Sudokus, in plain `g++ -O2` compiles of one file.

The puzzles are shuffled copies of those in --cases or, without it, of the bundled `few-clues`
ones, which have 19 to 21 clues. The judge's cache is warm.

    .venv/bin/python benchmarks/long_file.py [--cases FILE] [--count N] [--variant NAME]
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from arguments import make_parser
from stopwatch import Seconds, timed
from sudokus import shuffled_copies

from judge.app.cases import choose_cases
from judge.app.kit import Kit, Settings
from judge.cases.choice import CaseChoice, CaseFile
from judge.cases.stored import MAX_FILE_MB
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.textfile import read_text

MAIN = "int main(int n, char**) { vector<vector<char>> b(n); Solution().solveSudoku(b); }"


def originals(kit: Kit, sudoku: Problem, path: Path | None) -> list[Case]:
    if path:
        file = CaseFile(str(path), read_text(path, MAX_FILE_MB))
        return choose_cases(kit, sudoku, CaseChoice(files=(file,))).cases
    bundled = choose_cases(kit, sudoku, CaseChoice("hard")).cases
    return [case for case in bundled if case.name.startswith("few-clues")]


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--cases", metavar="FILE", type=Path)
    parser.add_argument("--count", type=int, default=50_000)
    parser.add_argument("--variant", default="simd")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    kit = Kit(Settings.from_environment(os.environ))
    sudoku = kit.catalog.find("sudoku-solver")
    puzzles = shuffled_copies(sudoku, originals(kit, sudoku, options.cases), options.count)
    plain_code = sudoku.solution_path("naive").read_text()
    solution = sudoku.solution_path(sudoku.find_variant(options.variant).name)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "puzzles.txt").write_text(puzzles)
        (folder / "plain.cpp").write_text(f"#include <bits/stdc++.h>\n{plain_code}{MAIN}\n")
        plain: list[str | Path] = ["g++", "-std=c++20", "-O2", "plain.cpp"]
        judge: list[str | Path] = [sys.executable, "-m", "judge", "test", solution]
        judge += ["--cases", folder / "puzzles.txt"]
        timed(judge, Path.cwd())  # fills the cache
        rounds = [(timed(plain, folder), timed(judge, Path.cwd())) for _ in range(options.rounds)]
    print(f"{'':6}{'g++':>8}{'judge':>9}{'compiles':>10}")
    for index, clock in enumerate(Seconds._fields):
        pairs = [(compiling[index], judging[index]) for compiling, judging in rounds]
        compiling, judging = map(median, zip(*pairs, strict=True))
        ratio = median(second / first for first, second in pairs)
        print(f"{clock:6}{compiling:6.2f} s{judging:7.2f} s{ratio:10.2f}")


if __name__ == "__main__":
    main()
