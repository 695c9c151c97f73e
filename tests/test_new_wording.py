"""Pages and starters that are worded in unusual ways. The pages are made up here."""

import pytest
from support import read_draft
from test_new import page, starter

from judge.cases.notation import find_blocks, read_block
from judge.importer.page import statement
from judge.importer.refusal import Refusal


def cases(draft):
    return [(each.arguments, each.answer) for each in draft.examples]


@pytest.mark.parametrize("label", ["Explanation: we hoped for none.\n", ""])
def test_the_word_expected_below_an_output_is_not_the_answer(label):
    draft = read_draft(
        page("int cracked(vector<int>& eggs)", "eggs = [1]", f"1\n{label}expected: 0")
    )
    assert cases(draft) == [(([1],), 1)]


def test_a_case_file_tells_an_explanation_from_the_result_panel():
    interface = read_draft(page("int f(int n)", "n = 1", "1")).interface
    for between, answer in (("Explanation: odd.\n", 5), ("", 6)):
        (block,) = find_blocks(f"Input: n = 1\nOutput: 5\n{between}Expected: 6")
        assert read_block(interface, *block).answer == answer


def shortened(output):
    says = "Remove the zeros in place, and return the new length."
    return read_draft(page("int squeeze(vector<int>& a)", "a = [0,3,8]", output, says))


@pytest.mark.parametrize(
    ("output", "front"),
    [
        ("2\nExplanation: From [0,3,8], a[0] goes and [3,8] is left.", [3, 8]),
        ("Return 2, and a should begin with [3,8]", [3, 8]),
        ("3\nExplanation: [0,3,8] becomes [8,3,0].", [8, 3, 0]),
        ("0", []),
    ],
)
def test_the_elements_behind_a_length_are_found_in_the_explanation(output, front):
    draft = shortened(output)
    assert (draft.interface.in_place, draft.examples[0].answer) == ("a", front)


@pytest.mark.parametrize("output", ["2", "2\nExplanation: the indices [1,2] hold [3,8]."])
def test_without_clear_elements_only_the_length_is_judged(output):
    draft = shortened(output)
    assert (draft.interface.in_place, draft.examples[0].answer) == (None, 2)
    assert "only the returned length is judged" in draft.notes[0]


@pytest.mark.parametrize(
    ("other", "is_rival"),
    [
        ("void show(vector<int>& coins) { cout << 1; }", False),
        ("bool isRich(int total) { return total > 9; }", False),
        ("int peek(Purse purse) { return 0; }", False),
        ("void test() { vector<int> none; countCoins(none); }", False),
        ("int countCoinsSlowly(vector<int>& coins) { return 0; }", True),
        ("int brute(vector<int>& coins) { return 0; }", True),
    ],
)
def test_of_two_public_methods_the_page_s_is_judged(other, is_rival):
    text = "7001. Coins in a Purse\nInput: coins = [1,2]\nOutput: 3"
    solution = starter("int countCoins(vector<int>& coins)", "return 3;")
    draft = read_draft(text, solution.replace("public:", f"public:\n{other}"))
    assert (draft.interface.method, bool(draft.notes)) == ("countCoins", is_rival)


def test_a_parameter_may_be_named_like_a_heading():
    declaration = "int best(int test1, int case2, int example3)"
    draft = read_draft(page(declaration, "test1 = 4, case2 = 5,\nexample3=6", "6"))
    assert cases(draft) == [((4, 5, 6), 6)]


@pytest.mark.parametrize(
    "declaration", [r"int f(int caf\u00e9)", r"int f\u00e9(int n)", "int f(int é)"]
)
def test_a_name_that_a_manifest_cannot_hold_is_refused(declaration):
    with pytest.raises(Refusal, match="cannot use the name"):
        read_draft(page(declaration, "1", "1"))


@pytest.mark.parametrize("picture", ['<img src="a.png">', "![a maze](a.png)"])
def test_a_picture_leaves_a_placeholder(picture):
    text = f"# 7001. Maze\nSee {picture} here.\n\nExample 1:{picture}\n\nInput:{picture}\n"
    text += "n = 1\nOutput: 2"
    draft = read_draft(text, starter("int f(int n)"))
    assert statement(draft.page, "Maze", "").count("[picture]") == 3
    assert cases(draft) == [((1,), 2)]


def test_renamed_parameters_take_the_names_that_the_constraints_use():
    text = page(
        "void f(int k, vector<int>& v)", "k = 1, xs = [1]", "[1]", constraints=["0 <= xs[i]"]
    )
    interface = read_draft(text).interface
    assert (interface.in_place, interface.parameters[1].min) == ("xs", 0)


def test_an_output_may_name_the_parameter_that_holds_it():
    text = page("void pour(vector<int>& jug, vector<int>& cup)", "jug = [1], cup = []", "cup = [1]")
    assert read_draft(text).interface.in_place == "cup"


@pytest.mark.parametrize(
    "labels", [("输出：", "输出："), ("Input: ", "Input: "), ("输入：", "输出；")]
)
def test_a_slip_in_an_example_s_labels_is_mended(labels):
    draft = read_draft("{}n = 3\n{}9".format(*labels), starter("int f(int n)"))
    assert cases(draft) == [((3,), 9)]


def test_an_older_page_has_arrows_notes_and_subscripts():
    text = "Example:\nInput: 1->-2->NULL, 3\nOutput: -2 -> 1\nNote:\n1 <= k₁ <= 10²"
    draft = read_draft(text, starter("ListNode* turn(ListNode* head, int k1)"))
    assert cases(draft) == [(([1, -2], 3), [-2, 1])]
    assert draft.interface.parameters[1].max == 100


JAR = "class Jar {\npublic:\n Jar(int room) {}\n void add(string s) {}\n int left() {}\n};"


@pytest.mark.parametrize("result", ["// returns 1.", "// 返回 1，还有空位", "-> 函数返回 1 (一个)"])
def test_calls_may_be_shown_as_code(result):
    text = (
        f'示例：\nJar jar = new Jar(2); // 2 places\njar.add("a;)");\n|a| |\njar.left(); {result}'
    )
    draft = read_draft(f"{text}\n提示：\n1 <= room <= 9\n{JAR}")
    assert cases(draft) == [((["Jar", "add", "left"], [[2], ["a;)"], []]), [None, None, 1])]
    assert draft.interface.constructor.parameters[0].max == 9


@pytest.mark.parametrize("line", ["jar.left(); // as before", "jar.add(word);"])
def test_code_with_an_unclear_call_is_refused(line):
    with pytest.raises(Refusal):
        read_draft(f"Example:\nJar jar = new Jar(2);\n{line}\njar.left(); // return 1\n{JAR}")


def test_an_example_with_a_method_s_former_name_is_left_out():
    example = 'Input\n["Jar","{}"]\n[[2],[]]\nOutput\n[null,2]\n'
    draft = read_draft(example.format("free") + example.format("left") + JAR)
    assert (len(draft.examples), len(draft.skipped)) == (1, 1)


@pytest.mark.parametrize("kind", ["vector<int>", "ListNode*"])
def test_the_return_type_may_trail(kind):
    draft = read_draft(page(f"auto f(int k) noexcept -> {kind}", "k = 1", "[2]"))
    assert str(draft.interface) == f"{kind} f(int k)"


@pytest.mark.parametrize("line", ["0 <= k <= 2 * 10**2", "0 <= k <= 2e2", "1. 0 <= k <= 200"])
def test_a_bound_may_be_typed_as_in_code_or_in_a_numbered_list(line):
    draft = read_draft(page("int f(int k)", "k = 1", "2", constraints=[line]))
    (k,) = draft.interface.parameters
    assert (k.min, k.max, draft.unread) == (0, 200, ())
