"""How many solutions `judge replay` can follow, each on its problem's largest example.

python benchmarks/recording_coverage.py                   every bundled variant
python benchmarks/recording_coverage.py --sample 40       some of them, drawn by a seed
python benchmarks/recording_coverage.py 78=a.cpp 1=b.cpp  files, each with its problem
"""

import argparse
import os
import random
from collections import Counter

from judge.app.cases import choose_cases
from judge.app.choosing import named_solutions
from judge.app.kit import Kit, Settings
from judge.app.one_file import EXAMPLES
from judge.problem.catalog import Problem
from judge.render.call_tree import tree_lines
from judge.render.html.replay import replay_page
from judge.render.replay_remarks import on_run
from judge.replay.building import RecordingLimits, build_probed
from judge.replay.recording import Ending, Recording, record
from judge.run.judging import Trial

WHOLE = "followed whole"
PAGE_BYTES = 5_000_000


def outcome(kit: Kit, problem: Problem, name: str) -> tuple[str, list[str]]:
    """As `judge replay` records it, but without the verdict's pass with sanitizers."""
    trial = Trial(kit.runtime, named_solutions(kit, problem, [name]).submissions[0])
    result = trial.judge(choose_cases(kit, problem, EXAMPLES).cases[-1:])
    if not result.accepted:
        return f"not accepted, so not recorded: {result.verdict}", []
    recording = record(
        trial, build_probed(trial, "", RecordingLimits()), result, "", RecordingLimits()
    )
    list(tree_lines(recording, len(recording.calls)))
    if len(replay_page([recording]).encode()) >= PAGE_BYTES:
        return "too large a page", []
    return classify(recording), on_run(recording)


def classify(recording: Recording) -> str:
    if recording.disagreement or recording.ending is not Ending.RETURNED:
        return "not the same answer"
    if not any(step.changes for step in recording.run.steps):
        return "no values"
    return "followed in part" if recording.code.gaps else WHOLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solutions", nargs="*", metavar="P=FILE")
    parser.add_argument("--sample", type=int)
    options = parser.parse_args()
    kit = Kit(Settings.from_environment(os.environ))
    given = (each.split("=", 1) for each in options.solutions)
    solutions = [(kit.catalog.find(problem), name) for problem, name in given] or [
        (problem, variant.name) for problem in kit.catalog.problems for variant in problem.variants
    ]
    if options.sample:
        solutions = random.Random(0).sample(solutions, options.sample)
    tally: Counter[str] = Counter()
    for problem, name in solutions:
        kind, remarks = outcome(kit, problem, name)
        tally[kind] += 1
        if kind != WHOLE:
            print(f"{problem.name} {name}: {kind}", *remarks, sep="\n  ", flush=True)
    for kind, count in tally.most_common():
        print(f"{count:4} of {len(solutions)} {kind}")


if __name__ == "__main__":
    main()
