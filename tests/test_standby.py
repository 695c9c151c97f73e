"""A compiler that waits for the save builds what the usual one would."""

import os
import shutil
import time
from pathlib import Path

import pytest
from conftest import CACHE
from support import COMPILERS, QUEENS, find_problem, wait_until

from judge.background import Task
from judge.build import builder
from judge.build.cache import Cache
from judge.build.confinement import open_runtime
from judge.build.profiles import SANITIZED, TIMED
from judge.build.standby import PIPE, Standby, WaitingCompiler
from judge.cancellation import Cancellation
from judge.cases.stored import stored_cases
from judge.run.judging import Rules, Trial
from judge.run.results import Submission, Verdict


def judged(runtime, folder, source):
    for profile in (TIMED, SANITIZED):
        builder.stand_by(runtime, profile)
    problem, file = find_problem("52"), folder / "mine.cpp"
    file.write_text(f"{source}long never_cached = {int.from_bytes(os.urandom(7))};\n")
    trial = Trial(runtime, Submission(problem, "mine", file), sanitize=True)
    return trial.judge(stored_cases(problem, "example"), Rules(is_awaited=True))


def children():
    lists = Path("/proc/self/task").glob("*/children")
    return {number for each in lists for number in each.read_text().split()}


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_waiting_compiler_builds_alone_and_a_crash_keeps_its_line(
    compiler, tmp_path, monkeypatch
):
    monkeypatch.delattr(builder, "_compile")
    with Standby() as standby:
        runtime = open_runtime(Cache(CACHE), compiler, True, Cancellation(), standby)
        source = QUEENS.replace(
            "{ return place(n,", "{ int big = INT_MAX; big += n; return place(n,"
        )
        result = judged(runtime, tmp_path, source)
    assert result.verdict is Verdict.RE
    assert "big += n" in result.failure.location.text


OWN_ORDERS = """
template <> struct std::greater<TreeNode*> {
    bool operator()(TreeNode* a, TreeNode* b) const { return a->val > b->val; }
};
template <> struct std::less<pair<int, int>> {
    bool operator()(pair<int, int> a, pair<int, int> b) const { return a.second < b.second; }
};
template <> struct std::hash<vector<int>> {
    size_t operator()(const vector<int>& each) const { return each.size(); }
};
namespace std {
bool operator<(const vector<int>& a, const vector<int>& b) { return a.back() < b.back(); }
}
int checked = [] {
    vector<vector<int>> rows{{1, 9}, {2, 0}};
    sort(rows.begin(), rows.end());
    if (rows[0][0] != 2) abort();
    return 0;
}();
"""


def test_what_is_instantiated_ahead_leaves_a_solution_its_own_orders(tmp_path, monkeypatch):
    monkeypatch.delattr(builder, "_compile")
    with Standby() as standby:
        runtime = open_runtime(Cache(CACHE), None, True, Cancellation(), standby)
        assert judged(runtime, tmp_path, OWN_ORDERS + QUEENS).verdict is Verdict.AC


def test_a_compile_error_is_the_usual_one(tmp_path):
    source = f"int oops = ;\n{QUEENS}"
    with Standby() as standby:
        runtime = open_runtime(Cache(CACHE), None, True, Cancellation(), standby)
        with_standby = judged(runtime, tmp_path, source)
        runtime.standby = None
        without = judged(runtime, tmp_path, source)
    assert with_standby.verdict is Verdict.CE
    assert with_standby.diagnostics == without.diagnostics


def test_closing_ends_the_waiting_compilers():
    before = children()
    with Standby() as standby:
        runtime = open_runtime(Cache(CACHE), None, True, Cancellation(), standby)
        builder.stand_by(runtime, TIMED)
        wait_until(lambda: children() - before)
    assert children() <= before


def test_a_compiler_whose_cache_was_deleted_is_not_waited_for(tmp_path):
    def wait_until_cancelled(_, cancellation):
        while True:
            cancellation.check()
            time.sleep(0.01)

    waiting = WaitingCompiler(Cache(tmp_path / "cache"), wait_until_cancelled)
    wait_until(lambda: list(tmp_path.rglob(PIPE)))
    shutil.rmtree(tmp_path / "cache")
    finishing = Task(lambda: waiting.finish("", tmp_path / "solution.so", Cancellation(), 10))
    assert finishing.wait(30)
    assert finishing.result() is False
