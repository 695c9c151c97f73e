"""Whether `judge test` starts later when the workspace holds 500 more problems."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from stopwatch import JUDGE, ROOT

ROUNDS = 31
MANIFEST = """\
format_version = 1
title = "Made {0}"
[signature]
method = "made{0}"
returns = "int"
parameters = [{{ name = "n", type = "int" }}]
"""


def seconds_in(workspace: Path, file: Path) -> float:
    environment = {**os.environ, "JUDGE_WORKSPACE": str(workspace)}
    start = time.perf_counter()
    subprocess.run([JUDGE, "test", file], env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        empty, full, file = Path(name, "empty"), Path(name, "full"), Path(name, "mine.cpp")
        file.write_text((ROOT / "solutions/0052-n-queens-ii/bitmask.cpp").read_text())
        for number in range(5000, 5500):
            folder = full / "problems" / f"{number}-made-{number}"
            folder.mkdir(parents=True)
            (folder / "problem.toml").write_text(MANIFEST.format(number))
        rounds = [(seconds_in(empty, file), seconds_in(full, file)) for _ in range(ROUNDS)]
    without, with_them = map(median, zip(*rounds, strict=True))
    ratio = median(second / first for first, second in rounds)
    print(f"{without:.3f} s without them, {with_them:.3f} s with them: {ratio:.2f}×")


if __name__ == "__main__":
    main()
