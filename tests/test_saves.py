"""Each way in which an editor saves is seen, and nothing else is."""

import threading

import pytest

from judge.app import saves as saves_module
from judge.app.saves import Saves


def in_place(file):
    file.write_text("second")


def by_rename(file):
    file.rename(file.with_suffix(".cpp~"))
    file.with_suffix(".tmp").write_text("second")
    file.with_suffix(".tmp").rename(file)


def waits(saves, seconds):
    """Whether a save was seen before the time was up."""
    stop = threading.Event()
    timer = threading.Timer(seconds, stop.set)
    timer.start()
    try:
        return saves.wait_for_save(stop)
    finally:
        timer.cancel()


def keep_saving(save, file, stop):
    while not stop.wait(0.05):
        save(file)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "code" / "mine.cpp"
    path.parent.mkdir()
    path.write_text("first")
    return path


@pytest.mark.parametrize("save", [in_place, by_rename])
@pytest.mark.parametrize("followed", ["file", "folder", "link"])
def test_a_save_is_seen_by_its_events_alone(file, tmp_path, monkeypatch, save, followed):
    monkeypatch.setattr(saves_module, "POLL_MS", 600_000)
    (tmp_path / "link.cpp").symlink_to(file)
    saves = Saves([{"file": file, "folder": file.parent, "link": tmp_path / "link.cpp"}[followed]])
    stop = threading.Event()
    editor = threading.Thread(target=keep_saving, args=(save, file, stop))
    editor.start()
    try:
        assert waits(saves, 120)
    finally:
        stop.set()
        editor.join()


def test_a_save_during_a_run_is_seen_once(file):
    saves = Saves([file])
    in_place(file)
    assert waits(saves, 120)
    assert not waits(saves, 0.1)


def test_a_log_or_a_missing_file_is_no_save(file):
    saves = Saves([file.parent, file])
    (file.parent / "run.log").write_text("more")
    assert not waits(saves, 0.1)
    saves = Saves([file])
    file.unlink()
    assert not waits(saves, 0.1)


def test_a_folder_that_appears_later_is_followed(tmp_path):
    saves = Saves()
    saves.add(tmp_path / "not" / "yet")

    def create():
        (tmp_path / "not" / "yet").mkdir(parents=True)
        (tmp_path / "not" / "yet" / "one.in").write_text("1")

    threading.Timer(0.05, create).start()
    assert waits(saves, 120)
