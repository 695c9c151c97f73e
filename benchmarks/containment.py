"""What a case costs in a confined process of its own, and whether that grows with their number."""

import argparse
import os
import time
from statistics import median

from judge.cli.options import open_runtime
from judge.problem.cases import stored_cases
from judge.problem.catalog import find_problem
from judge.run.judging import Trial
from judge.run.results import Submission

ROUNDS = 7
SETTINGS = ((100, "1"), (1000, "1"), (1000, "0"))  # cases, JUDGE_CONFINE


def seconds_for(trial: Trial, count: int, confine: str) -> float:
    os.environ["JUDGE_CONFINE"] = confine
    cases = stored_cases(trial.problem, "example")[:1] * count
    start = time.perf_counter()
    assert len(trial.judge(cases).passed) == count
    return time.perf_counter() - start


def main() -> None:
    problem = find_problem("52")
    variant = Submission.of_variant(problem, problem.find_variant("bitmask"))
    trial = Trial(open_runtime(argparse.Namespace(cxx=None)), variant)
    trial.wait_for_builds()
    rounds = [[seconds_for(trial, *setting) for setting in SETTINGS] for _ in range(ROUNDS)]
    hundred, thousand, unconfined = map(median, zip(*rounds, strict=True))
    print(f"a case, confined:    {thousand:.2f} ms")
    print(f"a case, limits only: {unconfined:.2f} ms")
    print(f"1,000 cases cost {thousand / hundred:.1f} times what 100 do")


if __name__ == "__main__":
    main()
