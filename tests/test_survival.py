"""The judge itself, when it is interrupted, shared, damaged or starved."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from support import QUEENS, ROOT, add_probe_problem, probe, wait_until, write_script

from judge.build.cache import GRACE_SECONDS, Cache


def processes_inside(folder):
    """Everything that the judge starts works in a scratch folder of its cache."""
    found = {}
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with suppress(OSError):
            if link.readlink().is_relative_to(folder):
                found[link.parent.name] = (link.parent / "comm").read_text().strip()
    return found


@pytest.fixture(scope="module")
def own_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("odd") / "the 'cache' \"ü\" $HOME"


@pytest.fixture
def isolated(judge, own_cache):
    judge.env["JUDGE_CACHE"] = str(own_cache)
    return judge


@pytest.mark.xdist_group("own-cache")
class TestOneCacheThroughItsLife:
    def test_a_kill_during_the_first_build_leaves_nothing_running(self, isolated, own_cache):
        with isolated.start("test", isolated.write("a.cpp", QUEENS)) as process:
            wait_until(lambda: len(processes_inside(own_cache)) > 6)
            process.kill()
        assert wait_until(lambda: not processes_inside(own_cache), seconds=20)

    def test_two_judges_share_it_under_an_odd_path(self, isolated):
        name = isolated.write("-my \"best\" $(try) 'ö'/解答.cpp", QUEENS)
        both = [isolated.start("test", "--quick", f"./{name}") for _ in range(2)]
        for process in both:
            stdout, stderr = process.communicate()
            assert stdout.startswith("Accepted"), stderr

    @pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
    def test_a_signal_ends_the_running_solution(self, isolated, own_cache, how):
        add_probe_problem(isolated, seconds=600)
        source = probe('prctl(PR_SET_NAME, "spinning"); while (n) {}', "#include <sys/prctl.h>")
        with isolated.start("test", "--quick", isolated.write("a.cpp", source)) as process:
            wait_until(lambda: "spinning" in processes_inside(own_cache).values())
            process.send_signal(how)
            assert "Traceback" not in process.communicate()[1]
        assert process.returncode == (130 if how == signal.SIGINT else -how)
        assert wait_until(lambda: not processes_inside(own_cache), seconds=20)

    def test_damage_heals(self, isolated, own_cache):
        for file in own_cache.glob("judge-entries/*/*"):
            if file.name != "seal":
                before = file.stat()
                file.write_bytes(bytes(before.st_size))
                # As after a power cut: the size and the date give nothing away.
                os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert isolated.test(QUEENS, "--quick")["verdict"] == "AC"


def test_the_cache_drops_its_oldest_entries_and_nothing_else(tmp_path):
    (tmp_path / "mine.txt").write_text("not the judge's")
    cache = Cache(tmp_path, max_bytes=2500)
    entries = [cache.entry(key, lambda to: (to / "a").write_bytes(bytes(1000))) for key in range(4)]
    for age, entry in enumerate(entries, 2):
        then = entry.stat().st_mtime - age * GRACE_SECONDS
        os.utime(entry, (then, then))
    cache.trim()
    assert [entry.exists() for entry in entries] == [True, True, False, False]
    assert (tmp_path / "mine.txt").exists()


def test_damage_deep_inside_a_large_entry_is_noticed(tmp_path):
    content = bytes(range(256)) * 30_000

    def make(folder):
        (folder / "cases").mkdir()
        (folder / "cases/large.in").write_bytes(content)

    cache = Cache(tmp_path)
    file = cache.entry("cases", make) / "cases/large.in"
    before = file.stat()
    file.write_bytes(content[:-1] + b"?")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (cache.entry("cases", make) / "cases/large.in").read_bytes() == content


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("size=8k", ["no space left"]),
        ("size=1m", ["no space left"]),
        ("noexec", ["noexec", "judge_cache"]),
        ("ro", ["read-only", "judge_cache"]),
    ],
)
def test_an_unusable_cache_is_the_judges_failure(judge, option, words):
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs a mount namespace for a disk of its own")
    (judge.folder / "disk").mkdir()
    judge.env["JUDGE_CACHE"] = "disk"
    steps = [
        "mount -t tmpfs none disk",
        "mkdir disk/judge-entries disk/judge-scratch",
        f"mount -o remount,{option} disk",
        'exec "$@"',
    ]
    judge.command = ["unshare", "-rm", "sh", "-c", " && ".join(steps), "sh", *judge.command]
    done = judge("test", "--quick", judge.write("a.cpp", QUEENS), status=3)
    assert all(word in done.stderr.lower() for word in words), done.stderr


@pytest.mark.parametrize(
    "words", [["list"], ["show", "52"], ["completion", "bash"], ["--help"]], ids=" ".join
)
def test_a_closed_pipe_ends_the_judge_quietly(judge, words):
    reading, writing = os.pipe()
    os.close(reading)
    judge.env.pop("PYTHONUNBUFFERED", None)
    with judge.start(*words, stdout=writing) as process:
        os.close(writing)
        assert process.communicate()[1] == ""
    assert process.returncode == 141


@pytest.mark.parametrize("closing", [">&-", "<&- >&- 2>&-"])
def test_closed_streams_leave_the_exit_status_to_tell_the_verdict(judge, closing):
    judge.command = ["sh", "-c", f'exec "$@" {closing}', "sh", *judge.command]
    assert judge("test", "--quick", judge.write("a.cpp", QUEENS), status=0).stdout == ""
    judge("test", "absent.cpp", status=2)


def test_windows_is_pointed_to_wsl(judge):
    pretence = "sys.modules['fcntl'] = None; sys.platform = 'win32'"
    script = f"import sys, shutil; {pretence}; from judge.cli.main import main; main()"
    judge.command = [sys.executable, "-c", script]
    assert "wsl --install" in judge("run", status=3).stderr


@pytest.mark.parametrize("skip", ["def test(): pytest.skip()", "pytest.importorskip('absent')"])
def test_a_skipped_test_can_fail_the_run(tmp_path, skip):
    (tmp_path / "test_passes.py").write_text("def test(): pass")
    (tmp_path / "test_skips.py").write_text(f"import pytest\n{skip}")
    command = [sys.executable, "-m", "pytest", "-pconftest", "-pxdist", "-n1", "--no-skips"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "tests")}
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # the others take seconds to load
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "1 passed, 1 skipped" in done.stdout
    assert done.returncode == 1


def test_a_missing_compiler_is_the_judges_failure(judge):
    name = judge.write("a.cpp", QUEENS)
    assert "no-such-c++ was not found" in judge("test", name, "--cxx=no-such-c++", status=3).stderr
    judge.env |= {"PATH": str(judge.folder), "CXX": ""}
    (line,) = judge("test", name, status=3).stderr.splitlines()
    assert "apt install" in line


def test_a_compiler_that_vanishes_is_not_a_compile_error(judge):
    link = judge.folder / "bin" / "real++"
    wrapper = write_script(judge.folder / "bin" / "wrapper++", f'exec {link} "$@"')
    link.symlink_to(shutil.which("clang++") or shutil.which("g++"))
    assert judge.test(QUEENS, "--quick", "--cxx", wrapper)["verdict"] == "AC"
    link.unlink()
    done = judge("test", judge.write("b.cpp", QUEENS + "//"), "--quick", "--cxx", wrapper, status=3)
    assert "real++" in done.stderr


def test_time_spent_waiting_for_a_core_is_not_charged(judge):
    """The solution needs 0.2 s of its 0.5 s, and shares one core with five busy loops."""
    add_probe_problem(judge, seconds=0.5)
    source = probe("while (clock() < CLOCKS_PER_SEC / 5) {}")
    assert judge.test(source, "--quick")["verdict"] == "AC"
    one_core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    judge.command = one_core + judge.command
    busy = [*one_core, "sh", "-c", "ulimit -t 20; while :; do :; done"]
    rivals = [subprocess.Popen(busy) for _ in range(5)]
    try:
        assert judge.test(source, "--quick")["verdict"] == "AC"
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
