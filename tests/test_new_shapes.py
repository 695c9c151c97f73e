"""`judge new` for classes, codecs, `Node` kinds and linked inputs, on pages written for this."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shape_problems import SHAPES
from support import read_draft

from judge.cases.stored import stored_cases
from judge.generate.draw import generate
from judge.importer.install import install
from judge.importer.refusal import Refusal
from judge.problem.catalog import Catalog
from judge.problem.lists import FEATURED, lists_with
from judge.workspace import Workspace


def page(says, examples, constraints=(), title="7002. Made Up"):
    shown = [f"Example:\nInput: {given}\nOutput: {answer}" for given, answer in examples]
    return "\n".join([title, says, *shown, "Constraints:", *constraints, ""])


def blank(name, *members):
    return (
        f"class {name} {{\npublic:\n" + "".join(f"  {each} {{\n  }}\n" for each in members) + "};\n"
    )


def node(fields):
    return f"/*\nclass Node {{\npublic:\n  int val;\n  {fields}\n  Node() {{}}\n}};\n*/\n"


VALUES = ["The number of nodes is in the range [1, 30].", "1 <= Node.val <= 99"]
PILE = page(
    "Build a pile of plates.\nPile() Starts empty.\nvoid push(int weight) Puts one on top.\n"
    "int pop() Takes the top one.\nint heaviest() Tells the largest weight.",
    [('["Pile","push","push","pop"]\n[[],[4],[7],[]]', "[null,null,null,7]")],
    [
        "1 <= weight <= 50",
        "pop and heaviest are only called on a non-empty pile.",
        "At most 2 * 10^2 calls are made.",
    ],
)
PILE_SOLUTION = """using Weight = int;
struct Node { Weight own, most; Weight larger(Weight w) { return max(w, most); } };
class Pile {
    vector<Node> plates;
    Node& last() { return plates.back(); }
public:
    Pile() {}
    Pile(int room) { plates.reserve(room); }
    ~Pile() {}
    void push(Weight w) { plates.push_back({w, plates.empty() ? w : last().larger(w)}); }
    Weight pop() { Weight w = last().own; plates.pop_back(); return w; }
    Weight heaviest() { return last().most; }
    void debug(ostream& out) { out << plates.size(); }
};"""
PAGES = {
    "design": (PILE, PILE_SOLUTION),
    "codec": (
        page("Pack a binary search tree.", [("root = [2,1]", "[2,1]")], VALUES),
        SHAPES["codec"].solution,
    ),
    "graph": (
        page("Make a deep copy.", [("rows = [[2],[1]]", "[[2],[1]]")], VALUES),
        SHAPES["graph"].solution,
    ),
    "cycle": (
        page(
            "Find where the cycle starts. Do not modify the list.",
            [
                ("head = [3,3,4], pos = 1", "tail connects to node index 1"),
                ("head = [3], pos = -1", "no cycle"),
            ],
            VALUES,
        ),
        SHAPES["cycle"].solution,
    ),
    "join": (
        page(
            "Find where two lists meet.\nCustom Judge: it joins them.",
            [
                ("at = 8, x = [8,8,5], y = [8,5], skipX = 1, skipY = 0", "Intersected at '8'"),
                ("at = 0, x = [1], y = [1], skipX = 1, skipY = 1", "No intersection"),
            ],
            VALUES,
        ),
        SHAPES["join"].solution,
    ),
    "pick": (
        node("Node *left, *right;\n  Node* parent;")
        + page(
            "Find the parent of p, unless it is among the others.",
            [
                ("tree = [1,2,3], p = 2, others = [3]", "1"),
                ("tree = [1,2,3], p = 2, others = [1]", "null"),
            ],
            VALUES,
        ),
        SHAPES["pick"].solution,
    ),
}


def interface_of(name):
    return read_draft(*PAGES[name]).interface


def test_a_class_has_the_methods_and_the_names_of_its_page():
    draft = read_draft(PILE, PILE_SOLUTION)
    design = draft.interface
    assert design.declarations == ("Pile()", "void push(int weight)", "int pop()", "int heaviest()")
    assert [(each.adds, each.needs) for each in design.members] == [(1, 0), (-1, 1), (0, 1)]
    assert (design.members[0].parameters[0].max, design.max_calls, draft.unread) == (50, 200, ())


def test_a_class_of_another_name_is_known_by_its_methods():
    assert read_draft(PILE, PILE_SOLUTION.replace("Pile", "Heap")).interface == interface_of(
        "design"
    )


def test_a_starter_keeps_a_method_that_the_page_never_declares():
    starter = blank("Pile", "Pile()", "void push(int x)", "int pop()", "int size()")
    assert read_draft(PILE + starter).interface.methods == ("push", "pop", "size")


def diary(constraints, says="Keep a diary."):
    calls = '["Diary","note","find"]\n[[[5,6]],[1,3],[0,1]]'
    members = "Diary(vector<int>& pages)", "void note(int at, int time)"
    starter = blank("Diary", *members, "vector<int> find(int firstPage, int time)")
    return read_draft(page(says, [(calls, "[null,null,[3]]")], constraints) + starter)


def test_constraints_reach_each_method_that_they_fit():
    draft = diary(["pages.length > at", "0 <= first < pages.length", "1 <= time <= 9", "at < time"])
    note, find = draft.interface.members
    assert list(map(str, note.relations)) == ["at < pages.length", "at < time"]
    assert list(map(str, find.relations)) == ["firstPage < pages.length"]
    assert (note.parameters[1].max, find.parameters[1].max, draft.unread) == (9, 9, ())


@pytest.mark.parametrize(
    ("line", "orders"),
    [
        ("The time of note is strictly increasing.", ["increasing", None]),
        ("每次调用 note 时 time 严格递增", ["increasing", None]),
        ("Each call has a unique time.", ["distinct", "distinct"]),
        ("The time is strictly increasing over all calls.", [None, None]),  # the example says no
        ("Each call to note has a unique (at, time).", [None, None]),
    ],
)
def test_an_order_across_calls_is_kept_or_reported(line, orders):
    draft = diary([line])
    assert [each.parameters[1].across_calls for each in draft.interface.members] == orders
    assert draft.unread == (() if any(orders) else (line,))


@pytest.mark.parametrize(
    ("lines", "most"),
    [
        (["At most 104 calls will be made to note and find."], 10_000),
        (["At most 50 calls to note.", "At most 5 calls to find."], 55),
        (["At most 50 calls to note and find each."], 100),
        (["最多调用 note 和 find 3 * 10^2 次"], 300),
        (["At most 1 call is made."], None),
    ],
)
def test_the_number_of_calls(lines, most):
    assert diary(lines).interface.max_calls == most


@pytest.mark.parametrize(
    ("says", "mode"),
    [
        ("int[] find(int a, int b) Returns the notes.", "exact"),
        ("void note(int a, int b) Comes at a random time.\nint[] find(a, b) Lists them.", "custom"),
        ("int[] find(int a, int b) Looks.\nReturn the notes in any order.", "unordered"),
        ("int[] find(int a, int b) Returns one of the longest notes.", "custom"),
        ("int[] find(int a, int b) 随机返回一条笔记。", "custom"),
        ("Pick notes randomly.", "custom"),
    ],
)
def test_a_method_is_compared_as_the_page_says(says, mode):
    assert diary([], says).interface.members[1].compare == mode


@pytest.mark.parametrize(
    ("fields", "value", "kind"),
    [
        ("vector<Node*> neighbors;", "[[]]", "GraphNode*"),
        ("Node* next;\n  Node* random; // or null", "[[1,0]]", "RandomNode*"),
        ("Node* prev;\n  Node* next;", "[1,2]", "DoublyNode*"),
        ("vector<Node*> children;", "[1,null,2]", "NaryNode*"),
        ("Node *left, *right, *next;", "[1,2]", "NextNode*"),
        ("Node* left = nullptr;\n  Node* right;\n  Node* parent;", "[1,2]", "ParentNode*"),
    ],
)
def test_the_fields_tell_the_kind_of_node(fields, value, kind):
    starter = node(fields) + blank("Solution", "int size(Node *first)")
    draft = read_draft(page("Count.", [(f"first = {value}", "1")]), starter)
    assert str(draft.interface.parameters[0].type) == kind


def test_links_and_answers():
    found = {name: interface_of(name) for name in ("graph", "cycle", "join", "pick")}
    assert {name: (*map(str, each.links), each.answer) for name, each in found.items()} == {
        "graph": ("copy",),
        "cycle": ("cycle(head, pos)", "node index"),
        "join": ("join(x, skipX, y, skipY, at)", "node index"),
        "pick": ("pick(tree, p, others)", "node value"),
    }
    assert [each.keeps_input for each in found.values()] == [False, True, False, False]


def test_a_void_method_on_a_picked_node_is_judged_by_the_whole_list():
    text = page("Drop it.", [("head = [1,2,3], node = 2", "[1,3]")], ["node is not the tail."])
    draft = read_draft(text + blank("Solution", "void drop(ListNode* node)"))
    assert (str(draft.interface), draft.interface.in_place) == ("void drop(ListNode* node)", "head")
    assert draft.unread == ("node is not the tail.",)


def test_only_a_codec_that_must_remember_keeps_its_object():
    trees = interface_of("codec")
    assert (trees.same_object, trees.parameters[0].sorted) == (False, True)
    starter = blank("Solution", "string shorten(string link)", "string expand(string code)")
    assert read_draft(page("Shorten it.", [('"a"', '"a"')]) + starter).interface.same_object


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (PILE + blank("Pile", "void push(int x)"), "call pop, which class Pile lacks"),
        (PILE + blank("pile", "int pop()"), "construct Pile, but the starter's class is pile"),
        (PILE + blank("Pile : public Base", "int pop()"), "extends Base, which is a hidden API"),
        (PILE + blank("Pile", "void push(Plate x)", "int pop()"), "have the type Plate"),
        (PILE + blank("Pile", "void push(int x)", "void pop()"), "its result should be null"),
        (page("Two threads take turns.", [("1", '"ab"')]) + blank("T", "void a()"), "concurrency"),
        (
            node("Node *left, *right, *random;") + blank("Solution", "Node* copy(Node* root)"),
            "whose fields are val, left, right, random",
        ),
    ],
    ids=lambda text: text[-20:],
)
def test_what_cannot_be_judged_is_refused_by_name(text, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        read_draft(text)


@pytest.mark.parametrize("name", PAGES)
def test_random_inputs_can_be_drawn(tmp_path, name):
    problem = install(Workspace(tmp_path), read_draft(*PAGES[name]), name)
    valid = 0
    for seed in range(20):
        try:
            valid += bool(problem.interface.check(generate(problem, Random(seed), 0.8)))
        except ValueError:
            continue
    assert valid >= 10


def test_a_letter_is_never_drawn_empty(tmp_path):
    text = page("Type.", [('["Keys","press"]\n[[],["a"]]', "[null,null]")])
    draft = read_draft(text + blank("Keys", "void press(char key)"))
    problem = install(Workspace(tmp_path), draft, "keys")
    _, (_, *pressed) = generate(problem, Random(1), 1)
    assert {len(key) for (key,) in pressed} == {1}


@settings(max_examples=200)
@given(st.sampled_from(list(PAGES)), st.data())
def test_a_damaged_page_gives_a_problem_or_a_refusal(tmp_path_factory, name, data):
    text = "\n".join(PAGES[name])
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text('\n<>[]{}();",=&*9a', max_size=4))
    try:
        draft = read_draft(text[:start] + damage + text[start + data.draw(st.integers(0, 12)) :])
    except Refusal:
        return
    problem = install(Workspace(tmp_path_factory.mktemp("workspace")), draft, "damaged")
    assert problem.interface == draft.interface
    assert len(stored_cases(problem, "example")) == len(draft.examples)


def test_each_shape_accepts_the_solution_that_it_was_made_from(judge):
    for name, (text, solution) in PAGES.items():
        starter = judge.write(f"solutions/{name}.cpp", solution)
        judge("new", "-", "--starter", starter, "--name", f"my-{name}", input=text, status=0)
        (result,) = judge.json("test", starter, "--quick", "--problem", f"my-{name}")
        assert result["verdict"] == "AC", result


def test_calls_after_a_free_choice_are_never_called_wrong(judge):
    text = page(
        "int take() Returns any free locker.\nbool isFree(int locker) Looks at one.",
        [('["Lockers","take","isFree"]\n[[],[],[0]]', "[null,0,false]")],
    )
    told = judge("new", "-", input=text + blank("Lockers", "int take()", "bool isFree(int locker)"))
    assert "for take, custom" in told.stdout
    solution = "struct Lockers { int take() { return %d; } bool isFree(int) { return true; } };"
    other = judge.test(solution % 1, "--quick")
    assert (other["verdict"], bool(other["doubts"])) == ("AC", True)
    assert judge.test(solution % 0, "--quick")["verdict"] == "WA"


def test_the_page_of_a_bundled_problem_takes_its_place(judge):
    problems = Catalog(judge.folder).problems
    twin = next(each for each in problems if FEATURED not in lists_with(each))
    saved = judge.write(f"practice/testcases/{twin.name}/saved/mine.in", "1")
    text = PILE.replace("7002. Made Up", twin.heading) + PILE_SOLUTION
    told = " ".join(judge("new", "-", "--name", twin.name, input=text, status=0).stdout.split())
    assert f"A fuller one is bundled, as {twin.name}" in told
    assert (judge.folder / saved).read_text() == "1"
    assert "Build a pile of plates" in judge("show", twin.number, status=0).stdout
    assert "exists already" in judge("new", "-", input=text, status=2).stderr


def test_a_pasted_case_may_tell_its_node_in_the_sites_words(judge):
    text, solution = PAGES["join"]
    judge("new", "-", input=text + solution, status=0)
    given = "at = 5, x = [1,5], y = [2,3,5], skipX = 1, skipY = 2\nOutput: Intersected at '5'"
    judge.write("cases.txt", f"Input: {given}")
    words = ("--quick", "--problem", "7002", "--cases", "cases.txt", "--case", given)
    assert judge.test(solution, *words)["verdict"] == "AC"


def test_a_doubly_linked_answer_must_point_back(judge):
    solution = "struct Solution { Node* behead(Node* head) { return head->next; } };"
    text = page("Drop the first node.", [("head = [1,2]", "[2]")])
    judge("new", "-", input=text + node("Node *prev, *next;") + solution, status=0)
    result = judge.test(solution, "--quick", "--problem", "7002")
    assert "the prev pointer of node 2 is wrong" in result["text"]


def test_a_page_imports_where_there_can_be_no_cache(judge):
    judge.env["JUDGE_CACHE"] = judge.write("a-file", "")
    judge("new", "-", input=PILE + PILE_SOLUTION, status=0)
