"""Choosing a compiler. Whole runs with other compilers are in test_toolchains.py."""

import os
import shutil
import threading

import pytest
from conftest import CACHE
from support import CLANG, QUEENS, wait_until, write_script

from judge.app.kit import Kit, Settings
from judge.build import confinement
from judge.build.cache import Cache
from judge.build.toolchain import find_toolchain
from judge.cancellation import Cancelled
from judge.errors import JudgeError


def describe(compiler):
    return find_toolchain(Cache(CACHE), str(compiler))


def may_read(toolchain, path):
    return any(path.resolve().is_relative_to(allowed) for allowed in toolchain.readable)


@pytest.mark.parametrize("accelerator", ["ccache", "sccache", "distcc"])
def test_a_build_accelerator_is_stepped_over(tmp_path, monkeypatch, accelerator):
    plain = describe("g++")
    program = write_script(tmp_path / accelerator, "exit 1")
    (tmp_path / "g++").symlink_to(program)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    for spelling in ("g++", f"{accelerator} g++", f"{program} g++", tmp_path / "g++"):
        assert describe(spelling).identity == plain.identity


def test_what_the_compiler_reads_is_allowed_and_its_neighbours_are_not(tmp_path):
    needed = {
        "etc/clang++.cfg": "# The distribution's defaults\n@more/common.cfg\n",
        "etc/more/common.cfg": f"-include {tmp_path}/fortify.h\n",
        "fortify.h": "",
        "settings.sh": "",
    }
    neighbours = {"etc/other.cfg": "", "secret.txt": ""}
    for name, text in (needed | neighbours).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    inner = write_script(
        tmp_path / "inner", f'exec {CLANG} --config-system-dir={tmp_path}/etc "$@"'
    )
    lines = [f"# not {tmp_path}/secret.txt", f". {tmp_path}/settings.sh", f'exec {inner} "$@"']
    outer = write_script(tmp_path / "outer", "\n".join(lines))

    toolchain = describe(outer)
    assert [name for name in [*needed, "inner"] if not may_read(toolchain, tmp_path / name)] == []
    assert [name for name in neighbours if may_read(toolchain, tmp_path / name)] == []
    (tmp_path / "etc/more/common.cfg").write_text("-DCHANGED")
    assert describe(outer).identity != toolchain.identity


@pytest.mark.toolchains
def test_a_compiler_that_works_only_unconfined_is_named_or_passed_over(judge):
    """It reads a file whose name nothing gives away."""
    judge.write("licence.key", "")
    script = f'name=licence; cat {judge.folder}/$name.key && exec {shutil.which(CLANG)} "$@"'
    wrapper = write_script(judge.folder / "first" / "clang++-19", script)
    judge.env |= {"PATH": f"{wrapper.parent}:{judge.env['PATH']}", "CXX": ""}

    refusal = judge("test", judge.write("a.cpp", QUEENS), "--cxx", wrapper, status=3).stderr
    for words in ("works only unconfined", "licence.key: Permission denied", "JUDGE_CONFINE=0"):
        assert words in refusal
    report = " ".join(judge("doctor", status=0).stdout.split())
    assert "not used: clang++-19 works only unconfined" in report
    assert "files: on" in report


def test_a_folder_where_landlock_denies_what_it_allowed_is_named(tmp_path, monkeypatch):
    """A folder that was given no rule behaves like a file system where rules do not hold."""
    (tmp_path / "native").mkdir()
    (tmp_path / "native" / "prelude.hpp").touch()
    monkeypatch.setattr(confinement, "NATIVE", tmp_path / "native")
    with pytest.raises(JudgeError, match=f"file system of {tmp_path}, .* install the judge on"):
        _ = Kit(Settings(cache=CACHE)).runtime


def test_probing_a_compiler_can_be_cancelled(tmp_path):
    stuck = write_script(tmp_path / "stuck++", f"touch {tmp_path}/started; sleep 100")
    kit = Kit(Settings(cache=tmp_path / "cache", compiler=str(stuck)))

    def cancel_once_started():
        wait_until((tmp_path / "started").exists)
        kit.cancellation.cancel()

    threading.Thread(target=cancel_once_started).start()
    with pytest.raises(Cancelled):
        _ = kit.runtime
