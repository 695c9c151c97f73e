"""Runs clang-tidy on bundled solutions: tidy_solutions.py [FILE_OR_FOLDER...]

Nearly all of clang-tidy's time on a small file goes to the standard headers. So many solutions
share one translation unit, each in a namespace, and only those that it complains of run alone.
A wrong solution whose bug it sees marks the line with NOLINT.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.background import in_parallel
from judge.build.glue import supplied_code
from judge.build.runtime import NATIVE
from judge.problem.catalog import Catalog

ROOT = Path(__file__).resolve().parent.parent
BATCH = 100
TIDY = (
    "clang-tidy",
    "--quiet",
    f"--config-file={ROOT / '.clang-tidy'}",
    r"--header-filter=\.cpp$|/solutions/",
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
    def code(self) -> str:
        return f'{self.supplied}#include "{self.path}"  // NOLINT(bugprone-suspicious-include)\n'

    @property
    def can_share(self) -> bool:
        """A macro or a pragma would reach the solutions that follow."""
        return not _DIRECTIVE.search(_STANDARD_INCLUDE.sub("", self.path.read_text()))


def findings(solutions: Sequence[Solution]) -> list[str]:
    """clang-tidy's output for each solution that it complains of."""
    # Those that need the whole prelude go together, so that few units pay for it.
    sharing = sorted((each for each in solutions if each.can_share), key=lambda it: not it.supplied)
    batches = [[each] for each in solutions if not each.can_share]
    batches += [sharing[start : start + BATCH] for start in range(0, len(sharing), BATCH)]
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
    # Supplied code counts on the prelude for its headers.
    needs_prelude = any(each.supplied for each in batch)
    lines = ['#include "prelude.hpp"'] if needs_prelude else []
    if len(batch) == 1:
        return "\n".join([*lines, batch[0].code])
    for each in batch:
        lines += _STANDARD_INCLUDE.findall(each.path.read_text())
    lines += [f"namespace solution{index} {{\n{each.code}}}" for index, each in enumerate(batch)]
    return "\n".join(lines)


def main(places: list[Path]) -> int:
    catalog = Catalog(ROOT / "no-workspace")
    solutions = []
    for place in places:
        for path in sorted(place.rglob("*.cpp")) if place.is_dir() else [place]:
            problem = catalog.find(path.relative_to(ROOT / "solutions").parts[0])
            solutions.append(Solution(path, supplied_code(problem.interface)))
    found = findings(solutions)
    print(*found, f"clang-tidy: {len(found)} of {len(solutions)} solutions have findings", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main([Path(word).resolve() for word in sys.argv[1:]] or [ROOT / "solutions"]))
