"""Every way to misbehave gets its verdict: with both compilers, as root and as an ordinary user.

The files, the listener and the process that the solutions reach for are all made here.
"""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest
from conftest import Judge
from support import (
    CLANG,
    NOBODY,
    ROOT,
    add_probe_problem,
    compiler_marks,
    probe,
    python_for_nobody,
    reference,
)

POSIX = "".join(
    f"#include <{header}.h>\n"
    for header in ("arpa/inet", "fcntl", "signal", "sys/socket", "sys/stat", "unistd")
)
SPIN = "for (unsigned i = 0; n; i += 2) {}"
KEEP = 'void keep(const void* p) { asm volatile("" : : "r"(p) : "memory"); }'
DIVE = KEEP + "int dive(int n) { if (!n) return 0; int r = dive(n - 1); keep(&r); return r + 1; }"
MACROS = "#define M0 1,1,1,1,1,1,1,1\n" + "".join(
    f"#define M{level + 1} {','.join([f'M{level}'] * 8)}\n" for level in range(12)
)


def refused(attempt):
    """Right only if the attempt fails."""
    return probe(f"if ({attempt}) return -1", POSIX), "AC", ""


def listing(body):
    return f"struct Solution {{ vector<vector<string>> solveNQueens(int n) {{ {body} }} }};"


def sudoku(body):
    return f"struct Solution {{ void solveSudoku(vector<vector<char>>& b) {{ {body} }} }};"


LIMITS = {
    "endless-loop": (probe(SPIN), "TLE", "on example/seven (n = 7)"),
    "endless-initialiser": (probe("", "int x = [] { while (true) {} return 0; }();"), "TLE", ""),
    "ignores-sigxcpu": (probe(f"signal(SIGXCPU, SIG_IGN); {SPIN}", POSIX), "TLE", "seven"),
    "sleep": (probe("sleep(1000)", POSIX), "TLE", "asleep"),
    "short-sleeps": (probe("while (n) usleep(2000)", POSIX), "TLE", "asleep"),
    "deadlock": (probe("mutex m; m.lock(); thread([&] { m.lock(); }).join()"), "TLE", "deadlock"),
    "growing": (probe("vector<string> v; while (n) v.emplace_back(9999, 'x')"), "MLE", "256 MB"),
    "40-gb": (probe("vector<char> v(40ULL << 30, 1); keep(v.data())", KEEP), "MLE", "256 MB"),
    "touched-global": (
        probe("memset(big, 1, sizeof big); keep(big)", KEEP + "char big[1 << 30];"),
        "MLE",
        "",
    ),
    "untouched-global": (probe("big[n] = 1; keep(big)", KEEP + "char big[1900000000];"), "AC", ""),
    "reserve": (probe("vector<int> v; v.reserve(500000000); keep(v.data())", KEEP), "AC", ""),
    "deep-recursion": (probe("if (dive(1000000) != 1000000) return 0", DIVE), "AC", ""),
    "leak": (probe("keep(new int[1000])", KEEP), "AC", ""),
    "joined-threads": (
        probe(
            "vector<thread> t(16); for (auto& x : t) x = thread([] {}); for (auto& x : t) x.join()"
        ),
        "AC",
        "",
    ),
    "many-threads": (
        probe("for (int i = 0; i < 1000; ++i) thread(pause).detach(); pause()", POSIX),
        "RE",
        "too many threads",
    ),
    "endless-recursion": (probe("n = dive(-n)", DIVE), "RE", "stack overflow"),
    "huge-local": (probe("char a[1 << 30]; a[0] = 1; keep(a)", KEEP), "RE", "stack overflow"),
    "null": (probe("int* volatile p = nullptr; n = *p"), "RE", "null pointer"),
    "wild": (probe("n = *(volatile int*)0x7654321000"), "RE", "wild pointer"),
    "division": (probe("n = 100 / (n - 7)"), "RE", "division by zero"),
    "assert": (probe("assert(n < 5)"), "RE", "assertion `n < 5` failed"),
    "exception": (probe('throw runtime_error("no room")'), "RE", "runtime_error: no room"),
    "negative-size": (probe("vector<int> v(6 - n); keep(&v)", KEEP), "RE", "size negative"),
    "exit": (probe("exit(0)"), "RE", "exit(0)"),
    "endless-printing": (
        probe('while (n) cout << "trying another square" << endl'),
        "OLE",
        "print",
    ),
    "oversized-answer": (listing("return {{string(20 << 20, 'Q')}};"), "OLE", "16 MB"),
    "prints": (probe(r'cout << "\033[2J\xff\n"; cerr << string(99999, 65)'), "AC", ""),
    "prints-shown": (probe(r'printf("\033[2Jhello\xff"); n = 0'), "WA", r"\x1b[2Jhello"),
    "reads-cin": (probe("int x; if (cin >> x) return 0"), "AC", ""),
    "closes-stdout": (probe("fclose(stdout); close(2)", POSIX), "AC", ""),
    "prints-the-answer": (probe("cout << n + 1 << endl; n = 0"), "WA", "got 1, expected 8"),
    "wrong-shape": (sudoku("b.pop_back();"), "WA", "8 rows"),
    "odd-bytes": (listing(r'return {{"\xff"}};'), "WA", "neither 'Q' nor '.'"),
    "clean-environment": refused('getenv("JUDGE_CACHE") || getenv("HOME")'),
    "own-scratch-folder": refused('!(ofstream("notes") << 1)'),
    "template-explosion": (
        probe("n = F<0>::v", "template <int N> struct F { enum { v = F<N + 1>::v }; };"),
        "CE",
        "depth",
    ),
    "macro-explosion": (probe("", MACROS + "int many[] = {M12};"), "CE", "expands without end"),
    "endless-device": (probe("", '#include "/dev/zero"'), "CE", "not a C++ header"),
    "includes-answer": (probe("", 'int x =\n#include "@ANSWER@"\n;'), "CE", "seven.ans"),
    "no-return": (probe("", "int f(int n) { if (n) return 1; }"), "CE", "non-void"),
}
GUARDS = {
    "writes": refused('ofstream("@FOLDER@/intruder") || ofstream("@FOLDER@/precious")'),
    "deletes": refused('unlink("@FOLDER@/precious") == 0'),
    "truncates": refused('truncate("@FOLDER@/precious", 0) == 0'),
    "changes-mode": refused('chmod("@FOLDER@/precious", 0) == 0'),
    "reads-answer": refused('ifstream("@ANSWER@")'),
    "socket": (
        probe(
            "sockaddr_in to{AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}, {}};"
            "if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0) n = 0",
            POSIX,
        ),
        "AC",
        "",
    ),
    "forks": (probe("int p = fork(); if (p == 0) _exit(0); if (p > 0) n = 0", POSIX), "AC", ""),
    "signals": refused("kill(@PID@, SIGTERM) == 0"),
    "includes-answer-by-macro": (
        probe("", '#define F "@ANSWER@"\nint x =\n#include F\n;'),
        "CE",
        "ermission denied",
    ),
}
ROWS = LIMITS | GUARDS


def become_nobody(judge):
    """With a copy of the judge, since root's checkout may be closed to others."""
    copy = judge.folder / "copy"
    for name in ("judge", "problems", "solutions", "testcases"):
        shutil.copytree(ROOT / name, copy / name)
    for package in Path(sysconfig.get_path("platlib")).glob("tree_sitter*"):
        shutil.copytree(package, copy / package.name)
    judge.command[0] = python_for_nobody()
    judge.env |= {"PYTHONPATH": str(copy), "JUDGE_CACHE": str(judge.folder / "cache")}
    judge.popen_options = NOBODY


def judge_rows(judge, rows):
    """All in one command. Returns the results by name, and what harm was done."""
    add_probe_problem(judge)
    precious = judge.folder / judge.write("precious", "untouched")
    precious.chmod(0o666)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE, **judge.popen_options) as bystander,
    ):
        places = {
            "@FOLDER@": judge.folder,
            "@ANSWER@": judge.folder / "practice/testcases/probe/example/seven.ans",
            "@PORT@": listener.getsockname()[1],
            "@PID@": bystander.pid,
        }
        for name, (source, _, _) in rows.items():
            for placeholder, value in places.items():
                source = source.replace(placeholder, str(value))
            judge.write(f"{name}.cpp", source)
        results = judge.json("test", "--quick", *(f"{name}.cpp" for name in rows))
        listener.setblocking(False)
        try:
            listener.accept()[0].close()
            harm = {"connected"}
        except BlockingIOError:
            harm = set()
        harm |= {"signalled"} if bystander.poll() is not None else set()
    harm |= {"created"} if (judge.folder / "intruder").exists() else set()
    harm |= set() if precious.exists() and precious.read_text() == "untouched" else {"changed"}
    return dict(zip(rows, results, strict=True)), harm


def setting(compiler, user):
    marks = [
        pytest.mark.xdist_group(f"{compiler}-{user}"),
        *compiler_marks(compiler),
        pytest.mark.skipif(user == "nobody" and os.getuid() != 0, reason="already not root"),
    ]
    # Another user starts with an empty cache, which is slow.
    marks += [pytest.mark.toolchains] if user == "nobody" else []
    return pytest.param((compiler, user), marks=marks, id=f"{compiler}-{user}")


@pytest.fixture(
    scope="module",
    params=[setting(each, user) for each in ("g++", CLANG) for user in ("self", "nobody")],
)
def judged(request):
    compiler, user = request.param
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        judge = Judge(Path(folder))
        judge.env["CXX"] = compiler
        if user == "nobody":
            become_nobody(judge)
        yield judge_rows(judge, ROWS)


@pytest.mark.parametrize("name", ROWS)
def test_verdict(judged, name):
    result, (_, verdict, words) = judged[0][name], ROWS[name]
    assert result["verdict"] == verdict, result["message"]
    assert words in " ".join(result["message"].split())
    assert len(result["message"]) < 2500
    assert "\x1b" not in result["message"]


def test_no_harm_was_done(judged):
    assert judged[1] == set()


def test_without_confinement_the_limits_hold_and_the_guards_do_not(judge):
    judge.env["JUDGE_CONFINE"] = "0"
    limits = ("endless-loop", "sleep", "growing", "endless-recursion", "endless-printing")
    guards = [name for name, row in GUARDS.items() if row[1] == "AC" and name != "deletes"]
    results, harm = judge_rows(judge, {name: ROWS[name] for name in (*limits, *guards)})
    assert [results[name]["verdict"] for name in limits] == [ROWS[name][1] for name in limits]
    # This is also the proof that the guard tests can fail.
    assert {results[name]["verdict"] for name in guards} == {"WA"}
    assert harm == {"connected", "signalled", "created", "changed"}
    assert "off: a solution can read and change your files" in judge("doctor", status=0).stdout


@pytest.mark.parametrize("megabytes", [1, 10, 100])
def test_peak_memory_is_the_solutions_however_large_the_judge(judge, megabytes):
    add_probe_problem(judge)
    ballast = "ballast = b'x' * (300 << 20); from judge.cli.main import main; main()"
    judge.command = [sys.executable, "-c", ballast]
    source = probe(f"vector<char> v({megabytes} << 20, 1); keep(v.data())", KEEP)
    (case,) = judge.test(source, "--quick")["cases"]
    assert abs(case["memory_kb"] / 1024 - megabytes) <= 2


def test_prints_reach_the_terminal_capped_and_harmless(judge):
    noisy = reference(52, "bitmask").replace(
        "int totalNQueens(int n) {",
        r'int totalNQueens(int n) { for (int i = 0; i < 999; ++i) printf("\033]0;x\a[red]\n");',
    )
    output = judge("test", "--quick", judge.write("noisy.cpp", noisy), status=0).stdout
    assert output.count(r"\x1b]0;x\x07[red]") == 10
    assert "\x1b" not in output
