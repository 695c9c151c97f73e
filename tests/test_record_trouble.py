"""The record under kills, locks, a full disk, damage, and a newer release's format."""

import json
import os
import random
import resource
import signal
import sqlite3
import time
from contextlib import closing, contextmanager
from itertools import count

import pytest
from conftest import CACHE
from learner import Learner
from support import QUEENS, wait_until

from judge.app.history import list_attempts, read_attempts
from judge.app.study import reset
from judge.app.submit import submit
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.render.history import attempt_lines
from judge.workspace import database


@pytest.fixture
def learner(tmp_path):
    learner = Learner(tmp_path)
    learner.judged(52, "WA")
    learner.judged(52, "AC")
    return learner


@pytest.fixture
def record(learner):
    return learner.kit.workspace.record_path


def keep_until_killed(learner, name, reports):
    """A fork that does nothing but write, so that most kills fall within a transaction."""
    if child := os.fork():
        return child
    try:
        with open(reports, "ab", buffering=0) as file:
            for number in count():
                text = f"// {name} {number}" + " " * 5000
                kept = learner.judged(52, "WA", text, path=reports.with_name(f"{name}.cpp"))
                file.write(f"{kept.attempt.id if kept else 0} {text.rstrip()}\n".encode())
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_two_writers_and_200_kills_lose_nothing_that_was_reported(learner, record, tmp_path):
    dice, reports, interrupted = random.Random(0), tmp_path / "reports", 0
    reports.touch()
    for pair in range(100):
        size = reports.stat().st_size
        writers = [keep_until_killed(learner, f"{pair}{side}", reports) for side in "ab"]
        deadline = time.monotonic() + 60
        while reports.stat().st_size == size and time.monotonic() < deadline:
            time.sleep(0.001)
        for writer in writers:
            time.sleep(dice.uniform(0, 0.005))
            os.kill(writer, signal.SIGKILL)
        assert [os.waitpid(writer, 0)[1] for writer in writers] == [signal.SIGKILL] * 2
        interrupted += os.path.exists(f"{record}-journal")
    kept = {f"{each.attempt.id} {each.text.rstrip()}" for each in read_attempts(learner.kit)}
    reported = reports.read_text().splitlines()
    assert len(reported) >= 100
    assert kept >= set(reported)
    assert interrupted
    assert not list(record.parent.glob("*damaged*"))


def test_judges_that_race_to_create_the_record_are_all_kept(judge):
    (judge.folder / "practice").mkdir()
    names = [judge.write(f"{name}.cpp", QUEENS) for name in "abc"]
    processes = [judge.start("test", name, "--quick", "--json") for name in names]
    reported = [json.loads(each.communicate()[0])["kept"] for each in processes]
    assert sorted(reported) == [[1], [2], [3]]


@contextmanager
def locked(record):
    with closing(sqlite3.connect(record)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield "locked"


@contextmanager
def full(record):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield "disk"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(record):
    """Permissions do not bind root, but SQLite will not write a file whose header says not to."""
    data = record.read_bytes()
    record.write_bytes(data[:18] + b"\3" + data[19:])
    yield "read-only"
    record.write_bytes(data)


@contextmanager
def newer(record):
    data = record.read_bytes()
    with closing(sqlite3.connect(record)) as connection:
        connection.executescript(
            "PRAGMA user_version = 2; PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = sql || ' WITH NEW SYNTAX' WHERE name = 'rounds'"
        )
    theirs = record.read_bytes()
    yield "newer release"
    assert record.read_bytes() == theirs
    record.write_bytes(data)


@pytest.mark.parametrize("trouble", [locked, full, read_only, newer])
def test_a_record_that_cannot_be_written_is_named_and_costs_no_text(
    learner, record, trouble, monkeypatch
):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    with trouble(record) as cause:
        assert learner.judged(52, "WA", "// precious") is None
        with pytest.raises(InputError, match=f"left as it is.*{cause}"):
            reset(learner.kit, learner.problem(52))
    (warning,) = learner.warnings
    assert warning.startswith("nothing was kept")
    assert cause in warning
    assert learner.path(52).read_text() == "// precious"
    assert learner.verdicts() == ["WA", "AC"]


def test_the_verdict_and_the_list_stand_without_the_record(judge, record):
    with newer(record):
        done = judge("test", judge.write("a.cpp", QUEENS), "--quick", "--json", status=0)
        assert json.loads(done.stdout)["kept"] == [None]
        assert "nothing was kept" in done.stderr
        assert "newer release" in judge("list", status=0).stderr
        assert "newer release" in judge("history", status=2).stderr


def test_a_damaged_record_is_set_aside_and_never_overwritten(learner, record):
    whole = record.read_bytes()
    damages = [b"my notes", whole[: len(whole) // 2], whole[:4096] + b"\xff" * (len(whole) - 4096)]
    for damaged in damages:
        record.write_bytes(damaged)
        assert learner.judged(52, "AC").attempt.id == 1
    assert [each.read_bytes() for each in sorted(record.parent.glob("*damaged*"))] == damages
    assert ["set aside" in each for each in learner.warnings] == [True] * 3


def test_no_changed_byte_gives_worse_than_a_message(learner, record):
    whole, dice, set_aside = record.read_bytes(), random.Random(0), 0
    for place in dice.sample([at for at, byte in enumerate(whole) if byte], 400):
        record.write_bytes(whole[:place] + dice.randbytes(1) + whole[place + 1 :])
        learner.standing(52)
        try:
            list(map(attempt_lines, read_attempts(learner.kit)))
            list_attempts(learner.kit, learner.problem(52))
        except InputError as error:
            learner.warnings.append(str(error))
        learner.judged(52, "WA")
        for each in record.parent.glob("*damaged*"):
            each.unlink()
            set_aside += 1
    assert set_aside > 20
    assert all("the record" in each for each in learner.warnings)


def test_a_warning_waits_until_the_verdict_is_printed(tmp_path):
    learner = Learner(tmp_path, CACHE)
    learner.kit.workspace.record_path.write_text("no database" * 100)
    (file := tmp_path / "a.cpp").write_text(QUEENS)

    def print_verdict(_):
        wait_until(lambda: list(tmp_path.rglob("record-damaged-*")) and learner.verdicts())
        assert not learner.warnings

    submit(learner.kit, [str(file)], CaseChoice(), sanitize=False, meanwhile=print_verdict)
    assert "set aside" in learner.warnings[0]
