"""Do a problem's cases catch the bugs that random inputs can?

Each mutant of a variant is judged on the standard tier. One that passes is then judged on the
inputs that `judge stress` draws. If they tell it from the oracle, the cases have a hole.

    .venv/bin/python benchmarks/mutants.py [--mutants N] [--seed N] [--list NAME] [P ...]
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice, zip_longest
from pathlib import Path
from random import Random

from arguments import problems_parser, selected
from mutation import Mutant, mutants

from judge.app.cases import choose_cases
from judge.app.kit import Kit, Settings
from judge.background import in_parallel
from judge.cases.choice import CaseChoice
from judge.generate.endless import fresh_cases
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.run.judging import Trial
from judge.run.oracle import open_oracle
from judge.run.results import Submission, Verdict
from judge.source.includes import standalone_text

CAUGHT, EQUIVALENT, HOLE, INVALID = "caught", "not told apart", "holes", "did not compile"
MOST_DRAWN_BYTES = 4 << 20  # of inputs and answers together


def shuffled_mutants(problem: Problem, seed: int) -> Iterator[tuple[str, Mutant]]:
    """Mutants in a random order, from each acceptable variant in turn, with the variant's name."""
    rng, piles = Random(seed), []
    for variant in problem.variants:
        if variant.tier != "example":
            found = mutants(standalone_text(problem.solution_path(variant.name)).encode())
            piles.append([(variant.name, each) for each in rng.sample(found, len(found))])
    return (each for row in zip_longest(*piles) for each in row if each)


def drawn_cases(kit: Kit, problem: Problem, seed: int, count: int) -> list[Case]:
    cases: list[Case] = []
    inputs, size = islice(fresh_cases(problem, Random(seed)), count), 0
    with open_oracle(kit.runtime, problem) as oracle:
        while size < MOST_DRAWN_BYTES and (batch := oracle.answer(list(islice(inputs, 20)))):
            cases += batch
            size += sum(len(case.input) + len(case.answer or "") for case in batch)
    return sorted(cases, key=lambda case: len(case.input))


def examine(kit: Kit, problem: Problem, options: argparse.Namespace) -> Counter[str]:
    cases = choose_cases(kit, problem, CaseChoice()).cases
    drawn = cache(lambda: drawn_cases(kit, problem, options.seed, options.inputs))

    def fate(entry: tuple[str, Mutant]) -> str:
        variant, mutant = entry
        with tempfile.NamedTemporaryFile(suffix=".cpp") as file:
            Path(file.name).write_bytes(mutant.code)
            submission = Submission(problem, "mutant", Path(file.name))
            # Most are caught without the cost of the sanitized build.
            verdict = Trial(kit.runtime, submission).judge(cases).verdict
            if verdict is not Verdict.AC:
                return INVALID if verdict is Verdict.CE else CAUGHT
            trial = Trial(kit.runtime, submission, sanitize=True)
            if not trial.judge(cases).accepted:
                return CAUGHT
            failure = trial.judge(drawn()).failure
        if failure:
            print(f"  hole in {variant}, {mutant.change}: {failure.verdict} on")
            print("    " + failure.case.input.replace("\n", ", ")[:500])
        elif options.verbose:
            print(f"  not told apart in {variant}, {mutant.change}")
        return HOLE if failure else EQUIVALENT

    tally: Counter[str] = Counter()
    waiting = shuffled_mutants(problem, options.seed)
    while batch := list(islice(waiting, options.mutants - tally.total() + tally[INVALID])):
        tally.update(in_parallel(fate, batch))
    return tally


def summary(tally: Counter[str]) -> str:
    counts = ", ".join(f"{tally[each]} {each}" for each in (CAUGHT, EQUIVALENT, HOLE))
    return f"{tally.total() - tally[INVALID]} mutants: {counts}"


def main() -> int:
    parser = problems_parser(__doc__)
    parser.add_argument("--mutants", type=int, default=30, help="that compile, for each problem")
    parser.add_argument("--inputs", type=int, default=400, help="for a mutant that passes")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="name all that pass")
    options = parser.parse_args()
    kit = Kit(Settings.from_environment(os.environ))
    total: Counter[str] = Counter()
    for problem in selected(kit, options):
        tally = examine(kit, problem, options)
        print(f"{problem.name}: {summary(tally)}", flush=True)
        total += tally
    print(f"In all, {summary(total)}")
    return 1 if total[HOLE] else 0


if __name__ == "__main__":
    sys.exit(main())
