"""dbg() shows any value, is there only for those who use it, and changes no verdict."""

import shutil
import subprocess
from dataclasses import replace

import pytest
from conftest import CACHE
from support import CLANG, COMPILERS, add_probe_problem, probe

from judge.app.kit import Kit, Settings
from judge.build.glue import solution_unit
from judge.cases.stored import stored_cases
from judge.run.judging import Trial
from judge.run.results import Submission
from judge.workspace.starter import COMPILE_FLAGS

TYPES = """\
struct Entry { int key, val; Entry* next; };
struct Vertex { int val; vector<Vertex*> neighbors; };
struct Named { friend ostream& operator<<(ostream& out, Named) { return out << "named"; } };
struct Later { bool operator()(int& a, int& b) { return a > b; } };
struct Edge { int to; pair<int, int> at; vector<int> via; Edge* twin; };
constexpr int twice(int n) { dbg(n); return 2 * n; }
static_assert(twice(2) == 4);
#define int long long
#undef int"""

# Statements, then the arguments of dbg, then what it prints after the line's number.
SHOWN = [
    ("", "n, n + 1", "n = 7, n + 1 = 8"),
    ("", '"a, b", n', '"a, b", n = 7'),
    ("", "1'000, ','", "1'000 = 1000, ','"),
    ("", "max(n, 9), n > 9", "max(n, 9) = 9, n > 9 = false"),
    ("", "pair<int, char>(1, 'x'), n", "pair<int, char>(1, 'x'), n = (1,'x'), 7"),
    ("auto x = -(__int128(1) << 70); double y = 0.1;", "x, y", f"x = {-(2**70)}, y = 0.1"),
    ('string x = "a\\"\\n"; char y[9] = "hi";', "x, y", 'x = "a\\"\\x0a", y = "hi"'),
    ("vector<vector<int>> x{{1, 2}, {}}; int y[2][1]{};", "x, y", "x = [[1,2],[]], y = [[0],[0]]"),
    ("vector<bool> x{true}; bitset<3> y(5);", "x, x[0], y", "x = [true], x[0] = true, y = 101"),
    ('map<string, set<int>> x{{"a", {2, 1}}, {"b", {}}};', "x", 'x = {"a":{1,2},"b":{}}'),
    ("unordered_map<int, list<int>> x{{1, {2}}};", "x", "x = {1:[2]}"),
    ("stack<int> x({1, 2}); queue<int> y({1, 2});", "x, y", "x = [1,2] (top last), y = [1,2]"),
    (
        "priority_queue<int, vector<int>, Later> x({}, {3, 9, 1, 4});",
        "x, x.size()",
        "x = [1,3,4,9] (top first), x.size() = 4",
    ),
    ("tuple<int, optional<int>, optional<int>> x{1, 2, {}};", "x", "x = (1,2,nullopt)"),
    ("variant<int, char> x = 'c'; auto y = make_unique<Named>();", "x, y", "x = 'c', y = named"),
    ("ListNode b(2), a(1, &b), *x = &a;", "x, b.next", "x = 1 → 2 → null, b.next = null"),
    ("ListNode b(2), x(1, &b); b.next = &b;", "x", "x = 1 → 2 → (back to 2)"),
    ("TreeNode c(3), b(2, &c, 0), a(1, 0, &b), *x = &a;", "x", "x = tree[1,null,2,3]"),
    ("TreeNode a(1); a.right = &a; vector x{&a};", "x", "x = [tree[1,null,(back to 1)]]"),
    ("Entry x{1, 10, nullptr};", "&x", "&x = 1:10 → null"),
    ("Vertex x{1, {}}, y{2, {&x}}; x.neighbors = {&y};", "&x", "&x = {1:[2],2:[1]}"),
    ("vector<int> x(5000, 1);", "x", f"x = {('[' + '1,' * 5000)[:2000]}…"),
    ("vector x(2, vector(20, 0));", "x", "x = [\n  [{0}],\n  [{0}]]".format(",".join("0" * 20))),
]


def run_probe(judge, source, compiler=None):
    """The result of the timed pass alone, and the text that was compiled."""
    add_probe_problem(judge)
    kit = Kit(Settings(judge.folder / "practice", CACHE, compiler))
    problem, path = kit.catalog.find("probe"), judge.folder / judge.write("solution.cpp", source)
    trial = Trial(kit.runtime, Submission(problem, path.name, path))
    cases = [replace(case, kept_prints=100_000) for case in stored_cases(problem, "example")]
    return trial.judge(cases), solution_unit(trial.source, problem.interface)


@pytest.mark.parametrize("compiler", COMPILERS)
def test_every_kind_of_value_is_shown_with_its_name_and_line(judge, compiler):
    fields = "{to=1,at=(2,3),via=[4],twin=(cycle)}" if compiler == CLANG else "{…}"
    shown = [*SHOWN, ("Edge x{1, {2, 3}, {4}, &x};", "&x", f"&x = {fields}")]
    body = "".join(f"\n{{ {before} dbg({arguments}); }}" for before, arguments, _ in shown)
    result, _ = run_probe(judge, probe(body, TYPES), compiler)
    assert result.verdict == "AC", result.diagnostics or result.failure
    first = TYPES.count("\n") + 3
    lines = (f"line {line}: {text}\n" for line, (_, _, text) in enumerate(shown, first))
    assert result.cases[0].prints == "".join(lines)


def test_dbg_in_a_hot_loop_costs_no_limit_and_gets_a_note(judge):
    source = probe("vector<int> all(1000); for (int i = 0; i < 1'000'000; ++i) dbg(i, all)")
    result, _ = run_probe(judge, source)
    assert result.cases[0].prints.endswith("prints no more on this case.\n")
    assert result.verdict == "AC"
    assert "Remove dbg() before you submit: the site does not have it." in result.notes


@pytest.mark.parametrize(
    ("before", "body", "verdict"),
    [
        ("", "", "AC"),
        ("#define dbg(x) x--", "n++; dbg(n)", "AC"),
        ("void dbg(int& x) { x--; }", "n++; dbg(n)", "AC"),
        ("", "vector<int> dbg(n); n = dbg.size()", "AC"),
        ("#ifdef LOCAL\n#define dbg(x) cerr << x\n#endif", "dbg(n)", "CE"),
        ("", "if (dbg) n++", "CE"),
    ],
    ids=["unused", "macro", "function", "variable", "out of reach", "no call"],
)
def test_any_other_solution_is_built_without_dbg(judge, before, body, verdict):
    result, unit = run_probe(judge, probe(body, before))
    assert (result.verdict, result.notes) == (verdict, ())
    assert "judge_dbg" not in unit


@pytest.mark.skipif(not shutil.which(CLANG), reason="clang is not installed")
def test_an_editor_knows_dbg_and_lets_the_users_own_come_first(judge):
    source = """
        struct Own { void dbg(int); void use() { dbg(1); } };
        int use(Own own) { dbg(own, "text"); int dbg = 1; return dbg; }
        #define dbg(x) x
    """
    command = [CLANG, *COMPILE_FLAGS.splitlines(), "-Werror", "-fsyntax-only", "-xc++", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
