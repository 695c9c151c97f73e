"""Every shape of problem, through the real command and compiler."""

import json
import subprocess

import pytest
from conftest import Judge
from shape_problems import SHAPES, install, solution
from support import CLANG


def varied(name, old, new):
    assert old in SHAPES[name].solution
    return SHAPES[name].solution.replace(old, new)


def echo_list(body, before=""):
    return before + solution(f"ListNode* echoList(ListNode* head) {{ {body} }}")


def codec(pack, unpack, before=""):
    members = f"string pack(TreeNode* root) {{ {pack} }} TreeNode* unpack(string s) {{ {unpack} }}"
    return f"{before}\nstruct Codec {{ {members} }};"


KEEP_A_COPY = """TreeNode* kept;
TreeNode* copy(TreeNode* n) { return n ? new TreeNode(n->val, copy(n->left), copy(n->right)) : n; }
"""
FILL = "for (int at : {0, 1, 2}) pool[at] = {at + 1, at < 2 ? &pool[at + 1] : nullptr};"
FORGETFUL_STACK = varied("stack", "top = top->next;", "if (value != 2) top = top->next;")

# For each name: the problem, the source, the verdict, and what the message or a note says.
SOLUTIONS = {
    **{f"right-{name}": (name, shape.solution, "AC", "") for name, shape in SHAPES.items()},
    "wrong-call": (
        "stack",
        FORGETFUL_STACK,
        "WA",
        "call 5, pop(): got 0, expected 1. Stack(5) 1 push(1) 2 push(2) 3 all() → [2,1] "
        "4 pop() → 2 5 pop() → 0 ← expected 1",
    ),
    "crashing-call": (
        "stack",
        varied("stack", "top = top->next;", "top = nullptr;"),
        "RE",
        "This happened in call 5, pop().",
    ),
    "not-one-of-them": (
        "bag",
        varied("bag", "words.back()", '"z"'),
        "WA",
        "call 3, any(): that was never put in.",
    ),
    "stashed-copy": (
        "codec",
        codec('kept = copy(root); return "";', "return kept;", KEEP_A_COPY),
        "WA",
        "with statics reset",
    ),
    "address-in-the-text": (
        "codec",
        codec("return to_string((long)root);", "return copy((TreeNode*)stol(s));", KEEP_A_COPY),
        "WA",
        "the original gone",
    ),
    "shallow-copy": (
        "graph",
        varied("graph", "copyGraph(other)", "other"),
        "WA",
        "the copy is not deep",
    ),
    "spoilt-original": (
        "graph",
        varied("graph", "return copy;", "node->neighbors.pop_back(); return copy;"),
        "WA",
        "must be left as it was",
    ),
    "equal-value-other-node": (
        "cycle",
        solution("ListNode* entry(ListNode* head) { return head->next; }"),
        "WA",
        "got 1, expected 2",
    ),
    "foreign-node": (
        "join",
        varied("join", "return p;", "return new ListNode(*p);"),
        "WA",
        "not the input's own",
    ),
    "over-budget": (
        "hidden-api",
        solution("int firstBroken(int n) { while (isBroken(n - 1)) --n; return n; }"),
        "WA",
        "called isBroken more than 64 times",
    ),
    "deleted-head": ("list", echo_list("delete head; return head;"), "RE", "in freed memory"),
    "freed-pool": (
        "list",
        echo_list(f"vector<ListNode> pool(5000); {FILL} return &pool[0];"),
        "RE",
        "in freed memory",
    ),
    "dead-frame": (
        "list",
        echo_list(f"ListNode pool[9000]; {FILL} ListNode* volatile first = pool; return first;"),
        "RE",
        "a local variable",
    ),
    "live-pool": (
        "list",
        echo_list(f"{FILL} return pool;", "ListNode pool[3];\n"),
        "AC",
        "not each made with new",
    ),
    "deletes-input": (
        "list",
        echo_list("auto* first = new ListNode(*head); delete head; return first;"),
        "AC",
        "deletes nodes of the input",
    ),
}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    judge = Judge(tmp_path_factory.mktemp("shapes"))
    for name in SHAPES:
        install(judge.folder / "practice", name)
    return judge


@pytest.fixture(scope="module")
def results(shared):
    found = {}
    for problem in SHAPES:
        names = [name for name, (own, *_) in SOLUTIONS.items() if own == problem]
        files = [shared.write(f"{name}.cpp", SOLUTIONS[name][1]) for name in names]
        found |= {
            each["solution"]: each for each in shared.json("test", *files, "--problem", problem)
        }
    return found


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_verdict_and_its_reason(results, name):
    _, _, verdict, reason = SOLUTIONS[name]
    result = results[f"{name}.cpp"]
    text = " ".join(" ".join([result["message"], *result["notes"]]).split())
    assert result["verdict"] == verdict, text
    assert reason in text
    assert reason or "site" not in text


@pytest.mark.parametrize("name", ["stack", "graph", "hidden-api"])
def test_the_starter_compiles_in_an_editor_and_in_the_judge(shared, name):
    shared("start", name, status=0)
    (path,) = shared.folder.glob(f"practice/attempts/**/*{name}.cpp")
    flags = (path.parent / "compile_flags.txt").read_text().splitlines()
    subprocess.run([CLANG, *flags, "-fsyntax-only", path], check=True)
    (result,) = shared.json("test", path, "--quick")
    assert result["verdict"] == "WA", result["message"]


def test_stress_shrinks_a_sequence_to_the_calls_that_matter(judge):
    install(judge.folder / "practice", "stack")
    source = varied("stack", "return value;", "return top && value > 7 ? 0 : value;")
    judge("stress", judge.write("s.cpp", source), "--problem", "stack", "--seed", 1, status=1)
    (saved,) = judge.folder.glob("practice/**/saved/**/*.in")
    calls = list(map(json.loads, saved.read_text().splitlines()))
    assert calls == [["Stack", "push", "push", "pop"], [[1], [0], [8], []]]


def test_a_malformed_sequence_is_bad_input(shared):
    case = '["Stack","pop"]\n[[1],[]]'
    path = "practice/solutions/stack/right.cpp"
    done = shared("test", path, "--problem", "stack", "--case", case, status=2)
    assert "call 1, pop: the object holds 0 items" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "line"), [("return build", "return built", 2), ("Broken(n)", "Broken(n, n)", 7)]
)
def test_a_broken_adapter_is_not_the_solutions_fault(judge, old, new, line):
    shape = SHAPES["hidden-api"]
    install(judge.folder / "practice", "hidden-api")
    judge.write("practice/problems/hidden-api/adapter.hpp", shape.adapter.replace(old, new))
    done = judge("test", judge.write("s.cpp", shape.solution), "--quick", status=2)
    assert f"adapter.hpp:{line}: the adapter does not compile" in done.stderr
