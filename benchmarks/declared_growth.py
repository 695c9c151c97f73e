"""How many variants are measured at the growth that they declare?

.venv/bin/python benchmarks/declared_growth.py [--list NAME] [--all] [P ...]
"""

import os
import sys
from collections import Counter

from arguments import problems_parser, selected

from judge.app.kit import Kit, Settings
from judge.background import in_parallel
from judge.problem.manifest import UNCLEAR
from judge.ranking.complexity import measure_complexity
from judge.run.judging import Trial
from judge.run.results import Submission

AS_DECLARED, WRONG = "as declared", "wrong"


def main() -> int:
    options = problems_parser(__doc__).parse_args()
    kit = Kit(Settings.from_environment(os.environ))
    tallies = {"time": Counter[str](), "memory": Counter[str]()}
    for problem in selected(kit, options):
        submissions = [Submission.of_variant(problem, each) for each in problem.variants]
        found = in_parallel(lambda each: measure_complexity(Trial(kit.runtime, each)), submissions)
        for variant, complexity in zip(problem.variants, found, strict=True):
            for key, tally in tallies.items():
                declared, measured = getattr(variant, key), getattr(complexity, key)
                if measured == declared and measured != UNCLEAR:
                    tally[AS_DECLARED] += 1
                else:
                    tally[UNCLEAR if UNCLEAR in (declared, measured) else WRONG] += 1
                    print(f"{problem.name} {variant.name}: {key} {declared}, measured {measured}")
    for key, tally in tallies.items():
        print(
            f"{key}: "
            + ", ".join(f"{tally[each]} {each}" for each in (AS_DECLARED, UNCLEAR, WRONG))
        )
    return 1 if any(tally[WRONG] for tally in tallies.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
