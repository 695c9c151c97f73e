"""A problem's first verdict spares its oracle and yardstick, and is no different for that."""

import os
from dataclasses import replace

import pytest
from conftest import CACHE
from support import find_problem, reference

from judge.app.judge_files import judge_files
from judge.app.kit import Kit, Settings
from judge.build.cache import Cache
from judge.cases.choice import CaseChoice
from judge.cases.hashes import hash_proves_answer, read_hashes
from judge.run import large_cases, time_limit
from judge.run.results import Verdict

PROFIT = reference(121, find_problem("121").manifest.interview)
HEAD = "int maxProfit(vector<int>& prices) {"


class ForgetfulCache(Cache):
    """It has the builds, but has never met a problem's large cases or its yardstick."""

    def __init__(self):
        super().__init__(CACHE)
        self.salt = os.urandom(8)

    def _place(self, key):
        is_of_problem = key[0] == "large cases" or (key[0] == "seconds" and type(key[3]) is tuple)
        return super()._place((key, self.salt) if is_of_problem else key)


@pytest.fixture
def first_verdict(tmp_path):
    kit = Kit(Settings(workspace=tmp_path / "practice", cache=CACHE))
    kit.cache = ForgetfulCache()

    def judge(source):
        (tmp_path / "121.cpp").write_text(source)
        (result,) = judge_files(kit, [str(tmp_path / "121.cpp")], CaseChoice()).results
        return result

    return judge


def on_large_inputs(statement):
    assert HEAD in PROFIT
    return PROFIT.replace(HEAD, f"{HEAD} if (prices.size() > 50'000) {{ {statement} }}")


def test_a_right_solution_needs_neither(first_verdict, monkeypatch):
    monkeypatch.delattr(large_cases, "with_answers")
    monkeypatch.delattr(time_limit, "_slowest_case")
    result = first_verdict(PROFIT)
    assert result.accepted
    assert max(len(each.case.input) for each in result.cases) > 100_000


def test_a_wrong_answer_to_a_large_case_is_not_taken_for_the_right_one(first_verdict):
    result = first_verdict(on_large_inputs("return 12'345;"))
    assert (result.verdict, result.failure.answer) == (Verdict.WA, "12345")
    assert first_verdict(PROFIT).accepted


def test_past_the_least_limit_the_real_one_decides(first_verdict, monkeypatch):
    monkeypatch.setattr(time_limit, "LEAST_PACES", 0.5)
    monkeypatch.setattr(time_limit, "_slowest_case", lambda *_: 1.0)
    result = first_verdict(on_large_inputs("this_thread::sleep_for(150ms);"))
    assert result.accepted
    assert {each.case.seconds for each in result.cases} == {time_limit.FACTOR}


@pytest.mark.parametrize(
    ("mode", "proves"), [("exact", True), ("unordered", True), ("unordered-inner", False)]
)
def test_a_hash_proves_an_answer_only_if_it_leaves_out_what_is_free(mode, proves):
    problem = find_problem("78")
    problem.__dict__["manifest"] = replace(problem.manifest, compare=mode)
    held = read_hashes(problem)[0]
    assert hash_proves_answer(problem, held) is proves
    assert not hash_proves_answer(problem, held._replace(answer_hash="-"))
