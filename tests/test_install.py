"""Installed from a wheel or from git, it works with the checkout gone, for an ordinary user."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from conftest import Judge
from support import NOBODY, QUEENS, ROOT, python_for_nobody

pytestmark = pytest.mark.xdist_group("install")


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def tracked_files():
    return [name for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0") if name]


@pytest.fixture
def place():
    """A folder that anyone may enter, holding a checkout with some litter in it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        for file in tracked_files():
            (folder / "checkout" / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, folder / "checkout" / file)
        for litter in ("practice/mine.cpp", "problems/0051-n-queens/__pycache__/hooks.pyc"):
            Judge(folder / "checkout").write(litter, "litter")
        yield folder


def from_wheel(place):
    # With no target named, `build` makes the sdist and then the wheel from it.
    run(sys.executable, "-m", "build", "--no-isolation", "-o", place, place / "checkout")
    (wheel,) = place.glob("*.whl")
    carried = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    data = ("guides/", "problems/", "solutions/", "testcases/")
    assert carried == {
        name if name.startswith("judge/") else f"judge/data/{name}"
        for name in tracked_files()
        if name.startswith(("judge/", *data))
    }
    return wheel


def from_git(place):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *words, cwd=place / "checkout")
    return f"git+file://{place}/checkout"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_the_installed_command_does_the_main_job_and_the_practice_loop(place, source):
    is_root = os.getuid() == 0
    python = python_for_nobody() if is_root else sys.executable
    run(python, "-m", "venv", "--without-pip", place / "venv")
    pip = [sys.executable, "-m", "pip", "--python", place / "venv/bin/python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "requirements.txt", source(place))
    shutil.rmtree(place / "checkout")
    run("chmod", "-R", "a+rX,a-w", place / "venv")

    judge = Judge(place / "home")
    judge.folder.mkdir()
    judge.folder.chmod(0o777)
    judge.command = [place / "venv/bin/judge"]
    judge.env = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": str(judge.folder)}
    judge.popen_options = NOBODY if is_root else {}
    assert judge("--version", status=0).stdout.startswith("judge 1.")
    assert {each["verdict"] for each in judge.json("run", "--tier", "example")} == {"AC"}
    assert "x & -x" in judge("show", 52, "--editorial", status=0).stdout
    assert "Hint 1" in judge("hint", 52, status=0).stdout
    judge("start", 52, status=0)
    judge("test", "practice/attempts", "--quick", status=1)
    assert judge.test(QUEENS, "--quick")["verdict"] == "AC"
    assert (judge.folder / ".cache/practice-judge").is_dir()
