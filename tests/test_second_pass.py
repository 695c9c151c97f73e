"""The second pass finds what a plain run lets through, and says only what it has confirmed."""

import shlex

import pytest
from conftest import Judge
from support import CLANG, QUEENS, add_probe_problem, needs, probe

from judge.problem.cases import Case
from judge.run.results import CaseResult, Verdict
from judge.run.sanitized_pass import orders

SIZES = range(1, 10)
SANITIZED_ONLY = "\n#ifdef JUDGE_SANITIZED\n{}\n#endif\n"
DEEPER = "int deeper(int n) { volatile int here = n; return deeper(n + 1) + here; }"
LEAK = "passes alone, fails after"
UNSET = "is read before it is set"

# Each row: the source, its verdict, and words of its message or notes. `!` forbids them.
ROWS = {
    "only-grows": (probe("n = most = max(most, n)", "int most;"), "WA", LEAK),
    "needs-three-cases": (
        probe("static int calls; if (++calls > 3) n = 0"),
        "WA",
        f"{LEAK} the 3 cases before it",
    ),
    "leaked-recursion": (
        probe("if (used) n = deeper(n); used = true", DEEPER + "bool used;"),
        "WA",
        LEAK,
        "stack overflow",
    ),
    "leaked-loop": (
        probe("for (++i; i != 1; i = i | 2) {}", "volatile int i;"),
        "WA",
        LEAK,
        "endless loop",
    ),
    "same-input-twice": (probe("if (seen[n]++) n = 0", "int seen[10];"), "AC"),
    "now-and-then": (probe("if (n > 1 && random_device()() % 5 == 0) n = 0"), None, f"!{LEAK}"),
    "telling-print": (
        probe('cerr << "AddressSanitizer: stack-overflow\\n"; vector<int> v(n); v[n] = v[0]'),
        "RE",
        "the index is 1",
    ),
    "lying-print": (probe('cerr << "x.cpp:1:1: runtime error: shift\\n"; n = 0'), "WA", "got 1"),
    "many-prints": (
        probe("cerr << string(2 << 20, 'x'); vector<int> v(8); v.reserve(64); v[n - 1] = 0"),
        "RE",
        "(n = 9)",
        "At many-prints.cpp:2",
    ),
    "goes-on": (
        probe(SANITIZED_ONLY.format("while (n == 2) {}") + "vector<int> v(8); v[n - 1] = 0"),
        "RE",
        "(n = 9)",
    ),
    "names-unchecked": (
        probe(SANITIZED_ONLY.format("while (n == 2) {}")),
        "AC",
        "checked 8 of 9 cases",
        "Not checked: example/2.",
    ),
    "after-return": (
        probe("volatile int x = later(n)()", "auto later(int n) { return [&] { return n; }; }"),
        "RE",
        "a function that has returned",
        "!DEADLYSIGNAL",
    ),
    "destructor": (
        probe("a.p = b.p = new int", "struct Owner { int* p; ~Owner() { delete p; } } a, b;"),
        "RE",
        "(n = 1)",
        "as the program ended",
    ),
    "destructor-of-one-case": (
        probe("if (n == 4) a.p = &n", "struct Owner { int* p; ~Owner() { delete p; } } a;"),
        "RE",
        "(n = 4)",
        f"!{LEAK}",
    ),
    "reads-cin": (probe("int x; cin >> x"), "AC", "reads standard input"),
    "reads-stdin": (probe("getchar()"), "AC", "reads standard input"),
    "static-const": (
        probe("n = min(n, Most::CAP)", "struct Most { static const int CAP = 99; };"),
        "AC",
        "`Most::CAP` is declared but never defined",
    ),
    "static-const-still-checked": (
        probe(
            "vector<int> v(8); v[min(n, M::CAP) - 1] = 0",
            "struct M { static const int CAP = 99; };",
        ),
        "RE",
        "the index is 8",
    ),
    "short-threads": (
        probe("vector<future<void>> f(n > 8 ? 300 : 0); for (auto& x : f) x = async([] {})"),
        "AC",
    ),
    "unset-scalar": (
        probe(
            "int i, total, j; i = j = 0; add(total); n += total - 1 + i + j",
            "void add(int& x) { ++x; }",
        ),
        "WA",
        f"`total` {UNSET}",
    ),
    "unset-array": (
        probe("int tally[2000]; cout << tally[1]; n += tally[1] + tally[2]"),
        None,
        f"`tally` {UNSET}",
        "!overflow",
        "!It printed",
    ),
    "unset-member": (
        probe("n += Node().count", "struct Node { int count; Node() {} };"),
        None,
        f"`count` {UNSET}",
    ),
    "unset-new": (probe("n += (new int[n])[0]"), None, f"`new int[n]` {UNSET}"),
    "unset-but-innocent": (probe("int spare; n += 2"), "WA", "got 4", f"!{UNSET}"),
    "real-overflow": (probe("int big; big = INT_MAX; big += n"), "RE", "overflowed", f"!{UNSET}"),
}

SUBSCRIPTS = {
    "vector": ("vector<int> a(9), b(3); n += a[n] + b[n] + a[0]", "`b[n]`", 3, 3),
    "negative": ("vector<int> a(3); n += a[0] + a[n - 4]", "`a[n - 4]`", -1, 3),
    "bits": ("vector<bool> a(9), b(3); n += a[n] || b[n]", "`b[n]`", 3, 3),
    "string": ('string s = "ab"; n += s[0] * s[n] * 0', "`s[n]`", 3, 2),
    "array": ("array<int, 9> a{}; array<int, 3> b{}; n += a[n] + b[n]", "`b[n]`", 3, 3),
    "deque": ("deque<int> a(3); n += a[0] + a[n]", "`a[n]`", 3, 3),
    "plain": ("int a[9]{}, b[3]{}; if (a[n] + b[n] == 12345) n = 0", "`b[n]`", 3, 3),
    "row": ("vector g(3, vector<int>(9)); n += g[0][0] + g[n][1]", "`g[n]`", 3, 3),
    "column": ("vector g(9, vector<int>(3)); n += g[0][0] + g[1][n]", "`g[1][n]`", 3, 3),
    "plain-row": ("int g[3][9]{}; if (g[n][1] == 12345) n = 0", "`g[n]`", 3, 3),
    "inner": ("vector<int> a(9), b(3); n += a[b[n]]", "`b[n]`", 3, 3),
    "member": ("struct { vector<int> v{0, 0, 0}; } s; n += s.v[0] + s.v[n]", "`s.v[n]`", 3, 3),
}


def add_problem(judge):
    """The probe problem, with a case for each size."""
    add_probe_problem(judge, seconds=0.3)
    manifest = judge.folder / "practice/problems/probe/problem.toml"
    manifest.write_text(f'oracle = "reference"\n{manifest.read_text()}')
    judge.write("practice/solutions/probe/reference.cpp", probe(""))
    for stored in judge.folder.glob("practice/testcases/probe/example/*"):
        stored.unlink()
    for n in SIZES:
        judge.write(f"practice/testcases/probe/example/{n}.in", f"{n}\n")
        judge.write(f"practice/testcases/probe/example/{n}.ans", f"{n + 1}\n")


def judge_all(judge, sources, *words):
    add_problem(judge)
    files = [judge.write(f"{name}.cpp", source) for name, source in sources.items()]
    return dict(zip(sources, judge.json("test", *files, *words), strict=True))


def text_of(result):
    return " ".join(" ".join([result["message"], *result["notes"]]).split())


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    judge = Judge(tmp_path_factory.mktemp("rows"))
    return judge, judge_all(judge, {name: row[0] for name, row in ROWS.items()})


@pytest.mark.xdist_group("second-pass")
@pytest.mark.parametrize("name", ROWS)
def test_verdict_and_words(judged, name):
    result, (_, verdict, *phrases) = judged[1][name], ROWS[name]
    assert verdict in (None, result["verdict"]), text_of(result)
    for phrase in phrases:
        assert (phrase.removeprefix("!") in text_of(result)) != phrase.startswith("!")
    if verdict == "AC" and not phrases:
        assert not any("sanitizers" in note for note in result["notes"])


@pytest.mark.xdist_group("second-pass")
@pytest.mark.parametrize("name", ["only-grows", "needs-three-cases", "leaked-loop"])
def test_the_suggested_command_repeats_a_leak_and_its_last_case_passes_alone(judged, name):
    judge, results = judged
    words = shlex.split(results[name]["message"].partition("together:")[2])[1:]
    (again,) = judge.json(*words, status=1)
    assert LEAK in text_of(again)
    judge("test", f"{name}.cpp", *words[-2:], status=0)


@pytest.mark.parametrize(
    ("compiler", "names"),
    [
        needs(CLANG, list(SUBSCRIPTS)),
        needs("g++", ["string", "plain", "row", "column"]),
        needs(f"{CLANG} -stdlib=libc++", ["bits", "string", "deque", "row"]),
    ],
)
def test_a_bad_subscript_is_named_with_its_index_and_size(judge, compiler, names):
    # One build will do, in which the input picks a row.
    rows = dict(enumerate((SUBSCRIPTS[name] for name in names), start=100))
    lines = "".join(f"if (row == {at}) {{ n = 3; {row[0]}; }}\n" for at, row in rows.items())
    add_problem(judge)
    name = judge.write("a.cpp", probe(f"int row = n;\n{lines}n = row"))
    for at, (_, subscript, index, size) in rows.items():
        case = judge.write("case.txt", f"Input: n = {at}\nOutput: {at + 1}\n")
        (result,) = judge.json("test", name, "--cases", case, "--cxx", compiler)
        assert f"in {subscript}: the index is {index}, and the" in text_of(result)
        assert f"size is {size}." in text_of(result)


def results_of_sizes(*sizes):
    cases = [Case(str(at), "standard", "1" * size, "1") for at, size in enumerate(sizes)]
    return [CaseResult(case, Verdict.AC, 1, 0, cpu_us=1) for case in cases]


def test_among_many_cases_a_large_one_runs_once_between_small_ones():
    passed = results_of_sizes(*range(1, 9), 50_000, 60_000)
    rising, mixed = orders(passed)
    assert rising == passed[:8]
    assert mixed == [passed[0], *passed[8:], *passed[7:0:-1]]


def test_a_few_cases_run_as_given_and_then_after_the_large_one():
    small, large = passed = results_of_sizes(1, 50_000)
    assert orders(passed) == [[small, large], [large, small]]


def test_stress_finds_leaked_state(judge):
    source = QUEENS.replace("return place(n,", "static int most; return place(most = max(most, n),")
    (result,) = judge.json("stress", judge.write("a.cpp", source), "--seed", "1", status=1)
    assert LEAK in text_of(result)
