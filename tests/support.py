"""What several test modules need."""

import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from judge.importer.draft import draft_of, only_problem
from judge.problem.catalog import Catalog

ROOT = Path(__file__).resolve().parent.parent
CLANG = next(filter(shutil.which, ("clang++-19", "clang++")), "clang++")


def compiler_marks(compiler):
    """Each compiler has its own headers to precompile, so only the usual one is in `make test`."""
    absent = not shutil.which(compiler.split()[0])
    skip = pytest.mark.skipif(absent, reason=f"{compiler} is not installed")
    usual = CLANG if shutil.which(CLANG) else "g++"
    return [skip] if compiler == usual else [skip, pytest.mark.toolchains]


def needs(compiler, *values):
    return pytest.param(compiler, *values, marks=compiler_marks(compiler))


COMPILERS = [needs("g++"), needs(CLANG)]

# A plain right answer to problem 52, for tests that vary what surrounds it.
PLACE = """\
int place(int n, int columns, int left, int right) {
    int all = (1 << n) - 1, count = columns == all;
    for (int safe = all & ~(columns | left | right); safe; safe &= safe - 1) {
        int queen = safe & -safe;
        count += place(n, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return count;
}
"""
METHOD = "int totalNQueens(int n) { return place(n, 0, 0, 0); }\n"
QUEENS = f"class Solution {{\npublic:\n{PLACE}{METHOD}}};\n"


def find_problem(name):
    return Catalog(ROOT / "no-workspace").find(name)


def reference(problem, name):
    (path,) = ROOT.glob(f"solutions/{int(problem):04}-*/{name}.cpp")
    return path.read_text()


def copy_problem(judge, problem):
    """A copy in the workspace takes the bundled problem's place, and may be broken freely."""
    for kind in ("problems", "solutions", "testcases"):
        (folder,) = ROOT.glob(f"{kind}/{int(problem):04}-*")
        shutil.copytree(folder, judge.folder / "practice" / kind / folder.name)
    return lambda kind, name: judge.folder / "practice" / kind / folder.name / name


def add_probe_problem(judge, seconds=2):
    """`int probe(int n)` must return n + 1. Its one case is n = 7."""
    judge.write(
        "practice/problems/probe/problem.toml",
        f"""
        format_version = 1
        title = "Probe"
        [signature]
        method = "probe"
        returns = "int"
        parameters = [{{ name = "n", type = "int" }}]
        [limits]
        seconds = {seconds}
        """,
    )
    judge.write("practice/testcases/probe/example/seven.in", "7\n")
    judge.write("practice/testcases/probe/example/seven.ans", "8\n")


def probe(body, before=""):
    method = f"int probe(int n) {{ {body}; return n + 1; }}"
    return f"{before}\nclass Solution {{ public: {method} }};\n"


def write_script(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


NOBODY = {"user": 65534, "group": 65534, "extra_groups": []}


def python_for_nobody():
    """Root's own Python may lie in a folder that is closed to others."""
    version = f"python{sys.version_info.major}.{sys.version_info.minor}"
    for python in (sys._base_executable, f"/usr/bin/{version}"):
        with suppress(OSError):
            if subprocess.run([python, "-c", ""], **NOBODY).returncode == 0:
                return python
    return pytest.skip(f"no {version} that an ordinary user may run")


def wait_until(condition, seconds=120):
    """The limit only stops a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return outcome


def read_draft(page, starter=None, compare=None):
    return draft_of(only_problem(page), starter, compare)
