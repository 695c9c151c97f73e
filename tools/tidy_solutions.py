"""Runs clang-tidy on bundled solutions: tidy_solutions.py [FILE_OR_FOLDER...]

Nearly all of clang-tidy's time on a small file goes to the standard headers. So many solutions
share one translation unit, each in a namespace, and only those that it complains of run alone.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.background import core_count, in_parallel
from judge.build.runtime import NATIVE

ROOT = Path(__file__).resolve().parent.parent
BATCH = 100
TIDY = (
    "clang-tidy",
    "--quiet",
    f"--config-file={ROOT / '.clang-tidy'}",
    r"--header-filter=\.cpp$",
    # The site's signatures take strings by value.
    "--checks=-performance-unnecessary-value-param",
)
FLAGS = ["-std=c++20", "-fno-caret-diagnostics", f"-I{NATIVE}", "-include", "nodes.hpp"]
# Unbounded, the analyser spends minutes following recursion.
FLAGS += ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000"]
# Under this name, the analyser treats the included .cpp files as code, and not as headers.
UNIT_NAME = "UnifiedSource.cpp"

_STANDARD_INCLUDE = re.compile(r"^#include <\w+>", re.MULTILINE)
_DIRECTIVE = re.compile(r"^\s*#", re.MULTILINE)


@dataclass(frozen=True)
class Solution:
    path: Path
    supplied: str = ""  # what the judge defines for its problem

    @property
    def text(self) -> str:
        return f"{self.supplied}\n{self.path.read_text()}"

    @property
    def can_share(self) -> bool:
        """A macro or a pragma would reach the solutions that follow."""
        return not _DIRECTIVE.search(_STANDARD_INCLUDE.sub("", self.path.read_text()))


def findings(solutions: Sequence[Solution]) -> list[str]:
    """clang-tidy's output for each solution that it complains of."""
    sharing = [each for each in solutions if each.can_share]
    count = max(core_count(), len(sharing) // BATCH)
    batches = [[each] for each in solutions if not each.can_share]
    batches += [sharing[start::count] for start in range(count)]
    return [finding for found in in_parallel(_batch_findings, batches) for finding in found]


def _batch_findings(batch: Sequence[Solution]) -> list[str]:
    output = _complaints(batch) if batch else ""
    if not output or len(batch) == 1:
        return [output] if output else []
    suspects = [each for each in batch if f"{each.path}:" in output] or list(batch)
    found = [finding for each in suspects for finding in _batch_findings([each])]
    # An error stops the analyser for the whole unit.
    if "clang-diagnostic-error" in output:
        found += _batch_findings([each for each in batch if each not in suspects])
    return found


def _complaints(batch: Sequence[Solution]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        unit = Path(folder, UNIT_NAME)
        unit.write_text(_unit(batch))
        command = [*TIDY, str(unit), "--", *FLAGS]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode == 0:
        return ""
    return done.stdout + done.stderr or f"clang-tidy ended with status {done.returncode}"


def _unit(batch: Sequence[Solution]) -> str:
    parts = [
        f'{each.supplied}\n#include "{each.path}"  // NOLINT(bugprone-suspicious-include)\n'
        for each in batch
    ]
    if len(batch) == 1:
        return parts[0]
    includes = {line for each in batch for line in _STANDARD_INCLUDE.findall(each.text)}
    spaces = [f"namespace solution{index} {{\n{part}}}" for index, part in enumerate(parts)]
    return "\n".join([*sorted(includes), *spaces])


def main(places: list[Path]) -> int:
    solutions = []
    for place in places:
        paths = sorted(place.rglob("*.cpp")) if place.is_dir() else [place]
        solutions += map(Solution, paths)
    found = findings(solutions)
    print(*found, f"clang-tidy: {len(found)} of {len(solutions)} solutions have findings", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main([Path(word).resolve() for word in sys.argv[1:]] or [ROOT / "solutions"]))
