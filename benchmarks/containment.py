"""What a case costs in a confined process of its own, and whether that grows with their number."""

import os
import time
from dataclasses import replace
from statistics import median

from judge.app.cases import choose_cases
from judge.app.kit import Kit, Settings
from judge.cases.choice import CaseChoice
from judge.run.judging import Trial
from judge.run.results import Submission

ROUNDS = 7
SETTINGS = ((100, True), (1000, True), (1000, False))  # cases, confined


def seconds_for(count: int, confined: bool) -> float:
    kit = Kit(replace(Settings.from_environment(os.environ), confined=confined))
    problem = kit.catalog.find("52")
    trial = Trial(kit.runtime, Submission.of_variant(problem, problem.find_variant("bitmask")))
    trial.wait_for_builds()
    cases = choose_cases(kit, problem, CaseChoice("example")).cases[:1] * count
    start = time.perf_counter()
    assert len(trial.judge(cases).passed) == count
    return time.perf_counter() - start


def main() -> None:
    rounds = [[seconds_for(*setting) for setting in SETTINGS] for _ in range(ROUNDS)]
    hundred, thousand, unconfined = map(median, zip(*rounds, strict=True))
    print(f"a case, confined:    {thousand:.2f} ms")
    print(f"a case, limits only: {unconfined:.2f} ms")
    print(f"1,000 cases cost {thousand / hundred:.1f} times what 100 do")


if __name__ == "__main__":
    main()
