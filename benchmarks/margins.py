"""How far from the time limit do the acceptable and the too slow solutions stay?

Each figure is the CPU time of a solution's slowest case, over the limit. A solution is stopped at
four times the limit. The narrowest margins are listed.

    .venv/bin/python benchmarks/margins.py [--list NAME] [--all] [P ...]
"""

import os
from dataclasses import replace

from arguments import problems_parser, selected

from judge.app.cases import choose_cases
from judge.app.kit import Kit, Settings
from judge.background import in_parallel
from judge.cases.choice import CaseChoice
from judge.problem.catalog import Problem
from judge.run.judging import Trial
from judge.run.results import Submission

CAP = 4
SHOWN = 12


def shares(kit: Kit, problem: Problem) -> list[tuple[float, bool, str]]:
    """For each solution: its share of the limit, whether it should be too slow, and its name."""
    cases = choose_cases(kit, problem, CaseChoice()).cases
    limit = cases[0].seconds or problem.manifest.limits.seconds
    patient = [replace(case, seconds=CAP * limit) for case in cases]
    too_slow = {variant.name: variant.tier == "example" for variant in problem.variants}
    too_slow |= {f"wrong/{name}": True for name, kind in problem.manifest.wrong if kind == "TLE"}
    found = []
    for name, is_too_slow in too_slow.items():
        submission = Submission(problem, name, problem.solution_path(name))
        result = Trial(kit.runtime, submission).judge(patient)
        slowest = max(each.cpu_us or CAP * limit * 1e6 for each in result.cases) / 1e6
        found.append((slowest / limit, is_too_slow, f"{problem.name} {name}, limit {limit:g} s"))
    return found


def main() -> None:
    options = problems_parser(__doc__).parse_args()
    kit = Kit(Settings.from_environment(os.environ))
    problems = selected(kit, options)
    by_problem = in_parallel(lambda each: shares(kit, each), problems)
    rows = sorted(row for found in by_problem for row in found)
    acceptable = [(share, name) for share, is_too_slow, name in reversed(rows) if not is_too_slow]
    too_slow = [(share, name) for share, is_too_slow, name in rows if is_too_slow]
    for heading, group in (("acceptable", acceptable), ("too slow", too_slow)):
        print(f"Of {len(group)} that are {heading}:")
        print("\n".join(f"  {share:5.2f}  {name}" for share, name in group[:SHOWN]))


if __name__ == "__main__":
    main()
