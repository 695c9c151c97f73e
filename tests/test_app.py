"""The use cases, called as any front would: no arguments parser, environment or terminal."""

import threading
from contextlib import suppress
from pathlib import Path

import pytest
from conftest import CACHE
from support import QUEENS, add_probe_problem, probe, wait_until

from judge.app.judge_files import judge_files
from judge.app.kit import Kit, Settings
from judge.cancellation import Cancelled
from judge.cases.choice import CaseChoice


def kit_for(judge, listener=lambda _: None):
    return Kit(Settings(judge.folder / "practice", CACHE), listener)


def judged(judge, source, kit=None, **options):
    name = str(judge.folder / judge.write("a.cpp", source))
    (result,) = judge_files(kit or kit_for(judge), [name], CaseChoice(), **options).results
    return result


def test_each_case_is_an_event_and_nothing_is_printed(judge, capfd, monkeypatch):
    monkeypatch.setenv("JUDGE_WORKSPACE", "/ignored")
    events = []
    result = judged(judge, QUEENS, kit_for(judge, events.append), sanitize=False)
    judging = [event for event in events if event.stage == "Judging"]
    examples_first = sorted(result.cases, key=lambda each: each.case.tier != "example")
    assert [event.product for event in judging[1:-1]] == examples_first != list(result.cases)
    assert [event.done for event in judging] == [*range(10), 9]
    assert {event.total for event in judging} == {9}
    assert [event.is_over for event in judging] == [False] * 10 + [True]
    assert capfd.readouterr() == ("", "")


def processes_called(name):
    found = []
    for file in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):
            found += [file] if file.read_text().strip() == name else []
    return found


def test_cancelling_ends_the_running_solution(judge):
    add_probe_problem(judge, seconds=600)
    source = probe('prctl(PR_SET_NAME, "to-be-cancelled"); while (n) {}', "#include <sys/prctl.h>")
    kit = kit_for(judge)

    def cancel_once_it_runs():
        try:
            wait_until(lambda: processes_called("to-be-cancelled"))
        finally:
            kit.cancellation.cancel()

    threading.Thread(target=cancel_once_it_runs).start()
    with pytest.raises(Cancelled):
        judged(judge, source, kit, sanitize=False)
    assert not processes_called("to-be-cancelled")


def test_a_cancelled_build_is_no_verdict_and_spoils_no_later_one(judge):
    source = f"{QUEENS}// {judge.folder.stat().st_mtime_ns}, so that it is not in the cache"
    kit = kit_for(judge, lambda _: kit.cancellation.cancel())
    with pytest.raises(Cancelled):
        judged(judge, source, kit)
    assert judged(judge, source).accepted
