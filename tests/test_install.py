"""Installed from a wheel or from git, it works with the checkout gone, for an ordinary user."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import Judge
from serving import (
    HALF_MIRROR,
    TREE,
    chromium,
    needs_chromium,
    new_page,
    serving,
    solve_a_problem,
    submit,
    wait_for_editor,
)
from support import NOBODY, QUEENS, ROOT, python_for_nobody

pytestmark = [pytest.mark.toolchains, pytest.mark.xdist_group("install")]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def tracked_files():
    return [name for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0") if name]


@contextmanager
def place_with_checkout():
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
    return wheel.as_uri()


def from_git(place):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *words, cwd=place / "checkout")
    return f"git+file://localhost{place}/checkout"  # with an extra, pip wants a host


def install(place, source):
    """Return the command, with its `web` extra, as an ordinary user would run it."""
    is_root = os.getuid() == 0
    python = python_for_nobody() if is_root else sys.executable
    run(python, "-m", "venv", "--without-pip", place / "venv")
    pip = [sys.executable, "-m", "pip", "--python", place / "venv/bin/python"]
    pins = ["-c", ROOT / "requirements.txt", "-c", ROOT / "requirements-web.txt"]
    run(*pip, "install", "--no-compile", *pins, f"practice-judge[web] @ {source(place)}")
    shutil.rmtree(place / "checkout")
    run("chmod", "-R", "a+rX,a-w", place / "venv")

    judge = Judge(place / "home")
    judge.folder.mkdir()
    judge.folder.chmod(0o777)
    judge.command = [place / "venv/bin/judge"]
    judge.env = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": str(judge.folder)}
    judge.popen_options = NOBODY if is_root else {}
    return judge


@pytest.fixture(scope="module", params=[from_wheel, from_git])
def source(request):
    return request.param


@pytest.fixture(scope="module")
def installed(source):
    with place_with_checkout() as place:
        yield install(place, source)


def test_the_installed_command_does_the_main_job_and_the_practice_loop(installed):
    judge = installed
    assert judge("--version", status=0).stdout.startswith("judge 1.")
    assert {each["verdict"] for each in judge.json("run", "--tier", "example")} == {"AC"}
    assert len(json.loads(judge("list", "--list", "blind-75", "--json").stdout)["problems"]) == 75
    assert "x & -x" in judge("show", 52, "--editorial", status=0).stdout
    assert "Hint 1" in judge("hint", 52, status=0).stdout
    judge("start", 52, status=0)
    judge("test", "practice/attempts", "--quick", status=1)
    assert judge.test(QUEENS, "--quick")["verdict"] == "AC"
    assert (judge.folder / ".cache/practice-judge").is_dir()


@needs_chromium
def test_the_installed_command_serves_the_page(installed, source):
    shutil.rmtree(installed.folder / "practice", ignore_errors=True)
    with serving(installed) as server, chromium() as browser, new_page(browser) as page:
        if source is from_wheel:
            solve_a_problem(page, server)
        else:
            page.goto(server.address(f"/problems/{TREE}"))
            wait_for_editor(page)
            submit(page, HALF_MIRROR, "Wrong answer")
