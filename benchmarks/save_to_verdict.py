"""Wall time from a save to the full verdict, over the bundled problems' interview rungs.

The unit is a plain `g++ -O2` of such a file with `bits/stdc++.h`. Nearly all of that goes on the
header, so it is taken for every tenth problem only, in turn with the rest.

    .venv/bin/python benchmarks/save_to_verdict.py [--list NAME] [--all] [P ...]
"""

import argparse
import os
import tempfile
from statistics import median

from edit_to_verdict import JUDGE, seconds_to

from judge.app.browse import select_problems
from judge.app.kit import Kit, Settings
from judge.app.start_attempt import build_ahead
from judge.build.glue import solution_unit
from judge.build.runtime import NATIVE
from judge.problem.catalog import Problem
from judge.source.model import Source

PLAIN_EVERY = 10
SLOWEST_SHOWN = 8


def plain_program(problem: Problem, code: str) -> str:
    head = f'#include <bits/stdc++.h>\n#include "{NATIVE}/nodes.hpp"\nusing namespace std;\n'
    interface = problem.interface
    return head + solution_unit(Source((), code, interface.class_name), interface) + "int main() {}"


def main() -> None:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    parser.add_argument("problems", metavar="P", nargs="*", help="default: the featured ones")
    parser.add_argument("--list", metavar="NAME")
    parser.add_argument("--all", action="store_true")
    options = parser.parse_args()
    plain, ours = [], {}
    with tempfile.TemporaryDirectory() as folder:
        kit = Kit(Settings.from_environment({**os.environ, "JUDGE_WORKSPACE": folder}))
        problems = select_problems(kit, options.problems, options.list, options.all)
        for index, problem in enumerate(problems):
            code = problem.solution_path(problem.manifest.interview).read_text()
            file = kit.workspace.attempt_path(problem)
            file.parent.mkdir(exist_ok=True)
            file.write_text(code)
            build_ahead(kit, problem)
            ours[problem.name] = seconds_to([JUDGE, "test"], file, code)
            if index % PLAIN_EVERY == 0:
                program = plain_program(problem, code)
                plain.append(seconds_to(["g++", "-std=c++20", "-O2"], file, program))
    unit = median(plain)
    print(f"{'plain g++':60}{unit:5.2f} s")
    slowest = sorted(ours.items(), key=lambda each: -each[1])[:SLOWEST_SHOWN]
    for name, seconds in [(f"the median of {len(ours)}", median(ours.values())), *slowest]:
        print(f"{name:60}{seconds:5.2f} s {unit / seconds:5.1f}×")


if __name__ == "__main__":
    main()
