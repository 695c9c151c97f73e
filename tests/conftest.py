"""Tests drive the real command, in a folder of their own, with one cache between them."""

import json
import os
import signal
import subprocess
import sys

import pytest
from hypothesis import settings
from support import ROOT

CACHE = ROOT / "build" / "test-cache"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as failed")


def pytest_sessionstart():
    """Tests press Ctrl-C, which a script's background job and all its children would ignore."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionfinish(session):
    """Whole modules may be skipped too, so this goes by the final tally."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    is_worker = hasattr(session.config, "workerinput")
    if session.config.getoption("--no-skips") and not is_worker and "skipped" in reporter.stats:
        reporter.write_line("\nA test was skipped, which --no-skips counts as a failure.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


class Judge:
    """`judge("test", path)` runs the command; `judge.json(...)` returns its results."""

    def __init__(self, folder):
        self.folder = folder
        self.command = [sys.executable, "-m", "judge"]
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "JUDGE_WORKSPACE")
        }
        self.env = {**inherited, "JUDGE_CACHE": str(CACHE), "JUDGE_DEBUG": "1", "COLUMNS": "80"}
        self.popen_options = {}

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def start(self, *words, **options):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(
            [*self.command, *map(str, words)],
            **{"cwd": self.folder, "env": self.env, **streams, **self.popen_options, **options},
        )

    def __call__(self, *words, status=None, input=""):
        with self.start(*words, stdin=subprocess.PIPE) as process:
            try:
                stdout, stderr = process.communicate(input, timeout=240)
            finally:
                process.kill()
        assert "Traceback" not in stderr, stderr
        assert status in (None, process.returncode), stdout + stderr
        return subprocess.CompletedProcess(words, process.returncode, stdout, stderr)

    def json(self, *words, status=None):
        done = self(*words, "--json", status=status)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)["results"]

    def test(self, source, *words, name="solution.cpp"):
        """The result for this source, with its message unwrapped as `text`."""
        (result,) = self.json("test", self.write(name, source), *words)
        return {**result, "text": " ".join(result["message"].split())}


@pytest.fixture
def judge(tmp_path):
    return Judge(tmp_path)
