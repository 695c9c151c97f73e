"""The watch loop at a real terminal."""

import os
import pty
import re
import select
import signal
import termios
from contextlib import contextmanager

import pytest
from support import QUEENS, reference, wait_until

from judge.problem.cases import Case
from judge.render.screen import Activity
from judge.run.progress import Progress
from judge.run.results import CaseResult, Verdict

CLEAR = "\x1b[2J"


class Terminal:
    def __init__(self):
        self.ours, self.theirs = pty.openpty()
        self.modes = termios.tcgetattr(self.theirs)
        self._unread = b""

    def type(self, keys):
        os.write(self.ours, keys.encode())

    def until(self, text):
        """All that is printed from here up to that text."""

        def has_come():
            while select.select([self.ours], [], [], 0)[0]:
                self._unread += os.read(self.ours, 1 << 16)
            return text.encode() in self._unread

        wait_until(has_come)
        before, _, self._unread = self._unread.partition(text.encode())
        return re.sub(r"\x1b\[[\d;]*m", "", before.decode())


@contextmanager
def at_terminal(judge, *words):
    terminal = Terminal()
    judge.env |= {"TERM": "xterm", "LINES": "24", "NO_COLOR": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal.theirs)
    with judge.start(*words, **streams) as process:
        try:
            yield terminal, process
            process.wait(60)
            assert termios.tcgetattr(terminal.theirs) == terminal.modes
        finally:
            process.kill()
            os.close(terminal.ours)
            os.close(terminal.theirs)


def test_a_sitting_with_every_key(judge):
    judge("reset", 52, status=0)
    attempt = "practice/attempts/0052-n-queens-ii.cpp"
    with at_terminal(judge, "test", 52, "--watch", "--quick") as (terminal, process):
        assert "N-Queens II" in terminal.until("s:more")
        judge.write(attempt, reference(52, "wrong/one_diagonal"))
        assert "Wrong answer" in terminal.until("Kept as attempt 1").rpartition(CLEAR)[2]
        terminal.type("\x1b[Hint pasted = n + h + q;\n")
        judge.write(attempt, QUEENS + "oops")
        assert "Hint" not in terminal.until("Kept as attempt 2")
        terminal.type("h")
        terminal.until("Hint 1 of 3")
        judge.write(attempt, QUEENS)
        screen = terminal.until("Solved with 1 failed try and 1 hint").rpartition(CLEAR)[2]
        assert "Accepted" in screen
        assert "Hint" not in screen
        terminal.type("r")
        terminal.until("Unchanged since attempt 3")
        terminal.type("s")
        terminal.until("52. N-Queens II")
        terminal.type("n")
        assert "Subsets" in terminal.until("0078-subsets.cpp")
        terminal.type("q")
    assert process.returncode == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored_after_a_signal(judge, number):
    with at_terminal(judge, "test", "absent.cpp", "--watch") as (terminal, process):
        terminal.until("cannot read absent.cpp")
        assert termios.tcgetattr(terminal.theirs) != terminal.modes
        process.send_signal(number)
    assert process.returncode in (130, -number)


def test_a_mock_that_runs_out_ends_with_its_debrief(judge):
    words = ("mock", "--watch", "--list", "featured", "--seed", 5, "--minutes", 0.05)
    with at_terminal(judge, *words) as (terminal, _):
        terminal.until("Debrief: 0 of 1 accepted")
        terminal.type("q")


def test_examples_are_said_to_pass_only_when_all_have_and_nothing_has_failed():
    activity = Activity(example_count=2)

    def after(name, tier, verdict):
        result = CaseResult(Case(name, tier, "1", "1"), verdict, 1.0, 1)
        activity.take(Progress("Judging", 1, 9, result))
        return activity.text

    assert after("1", "example", Verdict.AC) == "Judging"
    assert after("2", "example", Verdict.AC) == "Examples pass; the rest is running"
    assert after("3", "standard", Verdict.WA) == "Judging"
