"""Times solutions against each other on many inputs, each built as its author would build it.

A SOLUTION is a variant's name, built by the judge, or FILE=COMMAND for any `class Solution`:

    python benchmarks/solvers.py 37 simd "peer.cpp=g++ -O3 -march=native" --cases puzzles.txt
    python benchmarks/solvers.py 52 simd parallel --case 16
"""

import os
import shlex
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

from arguments import make_parser
from sudokus import shuffled_copies

from judge.app.cases import choose_cases
from judge.app.kit import Kit, Settings
from judge.build.builder import Program
from judge.build.glue import solution_unit
from judge.build.profiles import TIMED
from judge.build.runtime import Runtime
from judge.cases.choice import CaseChoice, CaseFile
from judge.cases.stored import MAX_FILE_MB
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.comparison import check_answer
from judge.problem.manifest import TIERS, Limits
from judge.render.text import duration
from judge.run.judging import Trial
from judge.run.results import Submission
from judge.run.runner import Runner, open_runner
from judge.source.model import Source
from judge.textfile import read_text

LIMITS = Limits(seconds=600, memory_mb=16384, answer_mb=64)
WARM_UP = 200


def build(runtime: Runtime, problem: Problem, solution: str, library: Path) -> Program:
    file, _, command = solution.partition("=")
    if not command:
        variant = Submission.of_variant(problem, problem.find_variant(solution))
        return Trial(runtime, variant).build(TIMED)
    types = "#include <string>\n#include <vector>\nusing std::string, std::vector;"
    unit = f'#include "{Path(file).resolve()}"\n{types}\n'
    source = Source((), "")
    flags = ["-std=c++20", "-shared", "-fPIC", "-fvisibility=hidden", "-pthread", "-xc++", "-"]
    compiler, *own_flags = shlex.split(command)
    subprocess.run(
        [compiler, *flags, *own_flags, "-o", library],
        input=(unit + solution_unit(source, problem.interface)).encode(),
        check=True,
    )
    return Program(runtime.launcher(), runtime.driver(problem.interface), library, TIMED, source)


def mean_us(runner: Runner, problem: Problem, cases: list[Case]) -> float:
    """The mean time of a call, with all cases in one process. Answers are checked afterwards."""
    warm_up = cases[-WARM_UP:] if len(cases) > WARM_UP else []
    report = runner.run([case.input for case in warm_up + cases], keep_state=True)
    calls = report.calls[len(warm_up) :]
    if len(calls) < len(cases):
        sys.exit(f"a solution stopped early: {report.fault or report.process.ending}")
    for case, call in zip(cases, calls, strict=True):
        if finding := check_answer(problem, case, call.answer):
            sys.exit(f"wrong answer for {case.input}: {finding.message}")
    return sum(call.first_ns for call in calls) / len(calls) / 1000


def median_times(
    runners: list[Runner], problem: Problem, cases: list[Case], rounds: int
) -> list[float]:
    """Each round runs the solutions in a new order, so that none always follows the same one."""
    rng = Random(0)
    samples: dict[Runner, list[float]] = {runner: [] for runner in runners}
    for _ in range(rounds):
        for runner in rng.sample(runners, len(runners)):
            samples[runner].append(mean_us(runner, problem, cases))
    return list(map(median, samples.values()))


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("problem")
    parser.add_argument("solutions", metavar="SOLUTION", nargs="+")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--copies", type=int, default=5000, help="shuffled from each Sudoku file")
    parser.add_argument("--case", metavar="TEXT", action="append", default=[])
    parser.add_argument("--cases", metavar="FILE", action="append", default=[], type=Path)
    parser.add_argument("--tier", choices=TIERS, default="standard", help="if no case is given")
    parser.add_argument("--cxx", metavar="COMPILER", help="for the variants")
    options = parser.parse_args()
    kit = Kit(Settings.from_environment(os.environ, options.cxx))
    problem, runtime = kit.catalog.find(options.problem), kit.runtime
    groups = {text: CaseChoice(texts=(text,)) for text in options.case}
    for path in options.cases:
        groups[path.name] = CaseChoice(files=(CaseFile(path.name, read_text(path, MAX_FILE_MB)),))

    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        runners = []
        for index, solution in enumerate(options.solutions):
            program = build(runtime, problem, solution, Path(folder, f"{index}.so"))
            runners.append(stack.enter_context(open_runner(program, LIMITS, runtime)))
        for name, choice in (groups or {options.tier: CaseChoice(options.tier)}).items():
            cases = choose_cases(kit, problem, choice).cases
            if problem.slug == "sudoku-solver":
                copies = CaseFile(name, shuffled_copies(problem, cases, options.copies))
                cases = choose_cases(kit, problem, CaseChoice(files=(copies,))).cases
            times = median_times(runners, problem, cases, options.rounds)
            print(name)
            for solution, time in zip(options.solutions, times, strict=True):
                label = Path(solution.partition("=")[0]).stem
                print(f"  {label:20}{duration(time):>10}{time / times[0]:8.2f}×", flush=True)


if __name__ == "__main__":
    main()
