"""Time from a changed file to its replay page, beside `judge test` of the same file.

.venv/bin/python benchmarks/recording_speed.py [--rounds N]
"""

import tempfile
from pathlib import Path
from statistics import median

from arguments import make_parser
from stopwatch import JUDGE, ROOT, Seconds, timed_on_edit

TYPICAL = (
    "0037-sudoku-solver/naive.cpp",
    "0051-n-queens/naive.cpp",
    "0078-subsets/backtracking.cpp",
    "0079-word-search/in_place.cpp",
    "0146-lru-cache/hash_map.cpp",
    "0206-reverse-linked-list/iterative.cpp",
    "0226-invert-binary-tree/recursive.cpp",
    "0322-coin-change/table.cpp",
)


def median_seconds(file: Path, source: str, rounds: int) -> list[Seconds]:
    """The medians of `judge test` and of `judge replay`, which take turns."""
    commands = (["test"], ["replay", "--html", "replay.html"])

    def one_round() -> list[Seconds]:
        return [timed_on_edit([JUDGE, *words], file, source) for words in commands]

    one_round()  # fills the cache
    by_command = zip(*(one_round() for _ in range(rounds)), strict=True)
    return [
        Seconds(median(each.wall for each in samples), median(each.cpu for each in samples))
        for samples in by_command
    ]


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    print(f"{'':40}{'wall: test':>11}{'replay':>15}{'CPU: test':>13}{'replay':>15}")
    with tempfile.TemporaryDirectory() as folder:
        for name in TYPICAL:
            source = (ROOT / "solutions" / name).read_text()
            testing, replaying = median_seconds(Path(folder, "edit.cpp"), source, rounds)
            cells = (
                f"{test:9.2f} s{replay:7.2f} s{replay / test:5.1f}×"
                for test, replay in zip(testing, replaying, strict=True)
            )
            print(f"{name:40}{'  '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
