"""A case is charged for what the solution does in it, and for nothing else."""

import json
import resource
from contextlib import contextmanager

import pytest
from conftest import CACHE
from support import add_probe_problem, probe

from judge.build.cache import Cache
from judge.build.runtime import Runtime
from judge.build.toolchain import find_toolchain
from judge.problem.cases import Case
from judge.problem.catalog import Catalog
from judge.run.judging import Trial
from judge.run.results import Submission, Verdict
from judge.run.runner import Repeats
from judge.run.timed import run_case

BURN = "void burn(int ms) { for (auto end = clock() + ms * 1000L; clock() < end;) {} }"


@pytest.fixture
def running(judge):
    """Opens a runner for a source, on the probe problem with numbers of the given type."""

    @contextmanager
    def run(source, kind="int"):
        add_probe_problem(judge)
        manifest = judge.folder / "practice/problems/probe/problem.toml"
        manifest.write_text(manifest.read_text().replace('"int"', f'"{kind}"'))
        problem = Catalog(judge.folder / "practice").find("probe")
        cache = Cache(CACHE)
        path = judge.folder / judge.write("a.cpp", source)
        trial = Trial(Runtime(find_toolchain(cache, None), cache), Submission(problem, "a", path))
        with trial.runner() as runner:
            yield runner, problem

    return run


def case(n, seconds=None):
    return Case(str(n), "example", str(n), str(n + 1), seconds)


def test_a_case_has_its_own_limit_which_initialisers_share(running):
    with running(probe("burn(n)", BURN + "int early = (burn(150), 0);")) as (runner, problem):
        result = run_case(runner, problem, case(150))
        assert result.verdict is Verdict.AC
        assert result.cpu_us >= 149_000
        assert "after 0.2 s" in run_case(runner, problem, case(150, 0.2)).finding.message
        report = runner.run(["1", "1", "900"], seconds=[1, None, 0.3])
        assert (len(report.calls), report.seconds) == (2, 0.3)


def test_reading_the_input_and_writing_the_answer_are_free(running):
    source = "struct Solution { vector<double> probe(vector<double>& n) { return move(n); } };"
    numbers = json.dumps([at / 7 for at in range(600_000)], separators=(",", ":"))
    with running(source, "vector<double>") as (runner, _):
        assert len(runner.run([numbers], seconds=0.03).calls) == 1


def test_sleep_is_part_of_the_time_and_not_of_the_cpu_time(running):
    with running(probe("this_thread::sleep_for(n * 1ms)")) as (runner, problem):
        result = run_case(runner, problem, case(100))
        assert result.cpu_us < 100_000 <= result.time_us


def test_a_memo_is_forgotten_wherever_it_is_kept(running):
    hidden = "auto hidden = ~uintptr_t(new int[4]() + 1);"
    source = probe("if (((int*)~hidden)[0]++) abort()", hidden)
    with running(source) as (runner, _):
        calls = runner.run(["1", "1"], repeats=Repeats(seconds=100, count=3)).calls
        assert [len(call.repeats_ns) for call in calls] == [3, 3]


def test_no_case_finds_the_files_of_another(running):
    source = probe('if (ifstream("memo") || !(ofstream("memo") << 1)) n = -1')
    with running(source) as (runner, problem):
        assert [run_case(runner, problem, case(n)).verdict for n in (1, 2)] == [Verdict.AC] * 2


def test_a_stack_overflow_names_a_lowered_ulimit(judge):
    add_probe_problem(judge)
    limit = (8 << 20, 8 << 20)
    judge.popen_options = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_STACK, limit)}
    result = judge.test(probe("volatile char a[20 << 20]; a[n] = 1; n *= a[n]"), "--quick")
    assert "only 8 MB, not the usual 128 MB: this system's `ulimit -s`" in result["text"]
