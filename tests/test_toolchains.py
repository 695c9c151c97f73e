"""Whole runs, confined, with the compilers that people have. `make test-toolchains` gets them."""

import os
import shutil
from pathlib import Path

import pytest
from support import CLANG, QUEENS, ROOT, reference, write_script

pytestmark = pytest.mark.toolchains

CONDA = ROOT / "build" / "conda"
CCACHE_LINKS = Path("/usr/lib/ccache")


def conda_gxx(_):
    """Not activated, and with the system's older libraries put first."""
    (older,) = Path("/usr/lib").glob(f"{os.uname().machine}-*/libstdc++.so.6")
    return {"CXX": str(CONDA / "gxx/bin/g++"), "LD_LIBRARY_PATH": str(older.parent)}


def conda_clang(_):
    """As when its environment is activated."""
    return {"CXX": "clang++", "PATH": f"{CONDA}/clang/bin:{os.environ['PATH']}"}


def ccache_on_the_path(_):
    assert (CCACHE_LINKS / "g++").resolve().name == "ccache"
    return {"CXX": "g++", "PATH": f"{CCACHE_LINKS}:{os.environ['PATH']}"}


def ccache_in_cxx(_):
    return {"CXX": "ccache g++"}


def configured_clang(folder):
    """Configuration files as on Fedora, behind a script that calls ccache."""
    (folder / "etc").mkdir()
    (folder / "etc/clang++.cfg").write_text("@common.cfg\n")
    (folder / "etc/common.cfg").write_text("-fstack-protector-strong\n")
    command = f'exec {shutil.which("ccache")} {CLANG} --config-system-dir={folder}/etc "$@"'
    return {"CXX": str(write_script(folder / "wrapped++", command))}


@pytest.mark.parametrize(
    ("setup", "version"),
    [
        (conda_gxx, "conda-forge gcc"),
        (conda_clang, "conda-forge/clangdev"),
        (ccache_on_the_path, "g++ (Debian"),
        (ccache_in_cxx, "g++ (Debian"),
        (configured_clang, "clang version"),
    ],
)
def test_it_judges_confined(judge, setup, version):
    judge.env |= {"JUDGE_CONFINE": "1", **setup(judge.folder)}
    report = " ".join(judge("doctor", status=0).stdout.split())
    for words in (version, "sanitizers: on", "files: on", "calls: on"):
        assert words in report

    names = [
        judge.write("right.cpp", QUEENS),
        judge.write("out_of_bounds.cpp", reference(52, "wrong/short_diagonal_array")),
        judge.write("nosy.cpp", f'#include "{judge.folder}/private.txt"\n{QUEENS}'),
    ]
    judge.write("private.txt", "#error the secret\n")
    right, out_of_bounds, nosy = judge.json("test", *names, status=1)
    assert (right["verdict"], right["notes"]) == ("AC", [])
    assert out_of_bounds["verdict"] == "RE"
    assert "the secret" not in str(nosy)
    assert {each["verdict"] for each in judge.json("run", 52, status=0)} == {"AC"}
