"""What `judge new` reads from a page's words. Every page here was written for these tests."""

from random import Random

import pytest
from readings import FEW_NODES, NUMS, READINGS, SHORT, TEXT, TREE
from support import read_draft
from test_new import page, starter
from test_new_shapes import diary

from judge.generate.arguments import Plan
from judge.generate.draw import draw_input, unbounded
from judge.generate.flavours import FLAVOURS, LARGEST
from judge.importer.install import install
from judge.workspace import Workspace


def draft_of(declaration, given, says="", constraints=(), answer="0"):
    return read_draft(page(declaration, given, answer, says or "Work it out.", constraints))


def drawn(interface):
    sizes = (0, 1, 2, 5, 30, 1000)
    return [draw_input(interface, Random(size), size, each) for each in FLAVOURS for size in sizes]


@pytest.mark.parametrize("name", READINGS)
def test_what_is_read_is_stored_obeyed_and_enforced(tmp_path, name):
    *wording, obeys, forbidden = READINGS[name]
    draft = draft_of(*wording)
    interface = install(Workspace(tmp_path), draft, "made").interface
    assert (interface, draft.unread, unbounded(interface)) == (draft.interface, (), [])
    inputs = drawn(interface)
    assert [each for each in inputs if not obeys(*each)] == []
    assert len(set(map(str, inputs))) > 12
    with pytest.raises(ValueError, match=r"must|does not hold|allowed"):
        interface.check(forbidden)


def test_the_largest_perfect_tree_is_drawn_at_the_first_try():
    draft = draft_of(TREE, "[1,2,3]", "You are given the root of a perfect binary tree.", FEW_NODES)
    plan = Plan(draft.interface.parameters, draft.interface.relations)
    assert len(plan.draw(Random(0), LARGEST, "spread")["root"]) == 63


@pytest.mark.parametrize(
    "line",
    [
        "nums[i] is a lucky number.",
        "nums is sorted by its digit sums.",
        "The values of nums are distinct, apart from one.",
        "1 <= nums[i] <= luck(nums)",
        "nums[i] is a lucky integer in the range [1, 9].",
        "nums[i] <= 9 if i is even",
        "nums may contain duplicates but no value occurs three times.",
        "nums is lucky and the answer fits in a 32-bit integer.",
        "nums[i] >= 5",  # the example says no
        "1 <= " * 300 + "nums[i]",
    ],
    ids=lambda line: line[:40],
)
def test_a_line_that_is_not_obeyed_whole_stays_unread(line):
    draft = draft_of(NUMS, "[1,2]", "", ["2 <= nums.length <= 9", "1 <= nums[i] <= 10^9", line])
    assert draft.unread == (line,)
    assert drawn(draft.interface)


@pytest.mark.parametrize(
    "says", ["Given " + "a, " * 30_000 + "nums.", "Return " + "all the " * 30_000], ids=len
)
def test_an_endless_sentence_does_not_stop_the_reading(says):
    (nums,) = draft_of(NUMS, "[1]", says, SHORT).interface.parameters
    assert nums.max_length == 60


def test_endless_spaces_in_a_page_or_its_code_do_not_stop_the_reading():
    spaces = " " * 300_000
    text = page(NUMS, "[1]", "0", f"Work{spaces}it out.</p><pre>", SHORT)
    assert read_draft(f"<p>{text}\ntypedef{spaces}x").interface.parameters[0].max_length == 60


def test_without_an_alphabet_the_examples_letters_are_drawn_but_any_are_allowed():
    line = "s is written in the usual arrows."
    draft = draft_of(TEXT, '"^v^"', "", ["1 <= s.length <= 9", line])
    assert draft.unread == (line,)
    assert {letter for (s,) in drawn(draft.interface) for letter in s} == set("^v")
    assert draft.interface.check(["<>"])


@pytest.mark.parametrize(
    ("sentence", "is_promise"),
    [
        ("Each size in nums occurs twice, but for one.", True),
        ("You may assume that some gift is affordable.", True),
        ("The tests are generated so that the last stone can be reached.", True),
        ("All the sizes in nums have the same parity, except one.", True),
        ("A list is tidy if each size occurs twice.", False),
        ("You may assume that both players play optimally.", False),
        ("It is guaranteed that nums is sorted.", False),  # it is read
    ],
)
def test_a_promise_in_the_description_is_quoted(sentence, is_promise):
    draft = draft_of(NUMS, "[1,1,2]", f"Play. {sentence}", [*SHORT, "1 <= nums[i] <= 9"])
    assert draft.unread == (sentence,) * is_promise


@pytest.mark.parametrize(
    ("sentence", "most"),
    [
        ("It is guaranteed that the answer fits in a 32-bit integer.", 2**31 - 1),
        ("The tests are generated so that the result is less than 2 * 10^9.", 2 * 10**9 - 1),
        ("It is guaranteed that the answer is in the range [0, 999] for the given n.", 999),
        ("The tests are generated so that the values in the final row are at most 500.", 500),
        ("The nth term is guaranteed to fit in a 32-bit integer.", None),
        ("Each running product is guaranteed to fit in a 32-bit integer.", None),
    ],
)
def test_a_promise_that_the_answer_fits_is_kept(tmp_path, sentence, most):
    draft = draft_of("int f(int n)", "3", f"Double it. {sentence}", ["1 <= n <= 99"])
    caveats = install(Workspace(tmp_path), draft, "made").manifest.caveats
    assert (caveats.answer_fits, caveats.max_answer, caveats.unread) == (sentence, most, ())


@pytest.mark.parametrize(
    ("says", "answer", "mode", "is_open"),
    [
        ("Return all possible routes.", "[[1,2]]", "unordered", False),
        ("Return all possible routes, sorted by length.", "[[1,2]]", "exact", False),
        ("Return the pairs that match.", "[[1,2]]", "exact", True),
        ("Return all the sums after each step.", "[[1,2]]", "exact", False),
        (
            "Return two piles. The cards in each list may come in any order in the answer.",
            "[[1],[2]]",
            "unordered-inner",
            False,
        ),
        (
            "Return the tiers.",
            "[[1,2],[3]]\nExplanation: [[2,1],[3]] is also a correct answer, as per each level it "
            "does not matter the order.",
            "unordered-inner",
            False,
        ),
        (
            "Return the groups and the cards in each group in any order.",
            "[[1],[2]]",
            "unordered-deep",
            False,
        ),
        (
            "Return the links in any order.",
            "[[1,2]]\nExplanation: [[2,1]] is also accepted.",
            "unordered-deep",
            False,
        ),
        (
            "Return the links in any order.",
            "[[1,2]]\nExplanation: [[1,3]] is also accepted.",
            "custom",
            False,
        ),
        (
            "Return the links in any order.",
            "[[1],[2]]\nExplanation: [[2],[1]] is also accepted.",
            "unordered",
            False,
        ),
        (
            "Share them out.",
            "[[1,2]]\nExplanation: One possible answer is [[1,2]].",
            "custom",
            False,
        ),
    ],
)
def test_the_order_and_the_number_of_right_answers(says, answer, mode, is_open):
    draft = draft_of("vector<vector<int>> f(int n)", "2", says, answer=answer)
    assert (draft.compare, draft.caveats.open_order) == (mode, says * is_open)
    assert bool(draft.caveats.several_answers) == (mode == "custom")


@pytest.mark.parametrize(
    ("says", "returned", "verdict", "doubts"),
    [
        ("Generate all combinations of n dice.", "{{3, 4}, {1, 2}}", "AC", 0),
        ("List the pairs that suit n.", "{{3, 4}, {1, 2}}", "AC", 1),
        ("List the pairs that suit n.", "{{1, 2}, {3, 5}}", "WA", 0),
        (
            "Return low, then high. The cards inside each list may be returned in any order.",
            "{{2, 1}, {4, 3}}",
            "AC",
            0,
        ),
        (
            "Return low, then high. The cards inside each list may be returned in any order.",
            "{{3, 4}, {1, 2}}",
            "WA",
            0,
        ),
    ],
)
def test_an_answer_is_judged_by_the_order_that_the_page_asks(
    judge, says, returned, verdict, doubts
):
    declaration = "vector<vector<int>> deal(int n)"
    judge("new", "-", input=page(declaration, "n = 2", "[[1,2],[3,4]]", says), status=0)
    result = judge.test(starter(declaration, f"return {returned};"), "--quick")
    assert (result["verdict"], len(result.get("doubts", []))) == (verdict, doubts)


def test_a_promise_of_some_call_raises_no_doubt():
    line = "At least one call will be made to note before any call to find."
    assert diary([line, "At least one call will be made to find."]).unread == (line,)


@pytest.mark.parametrize(
    ("line", "forbidden"),
    [
        ("k is exist in nums.", ([1], 2, "5")),
        ("s is representing an integer in the range [1, 99].", ([1], 1, "0")),
    ],
)
def test_a_slip_of_grammar_is_read_as_it_was_meant(line, forbidden):
    lines = [*SHORT, "1 <= nums[i], k <= 9", "s consists of digits.", line]
    draft = draft_of("int f(vector<int>& nums, int k, string s)", '[1], 1, "5"', "", lines)
    assert draft.unread == ()
    with pytest.raises(ValueError, match="does not hold"):
        draft.interface.check(forbidden)


@pytest.mark.parametrize("words", ["a nearly sorted array", "not necessarily distinct integers"])
def test_an_adjective_that_is_taken_back_forbids_nothing(words):
    draft = draft_of(NUMS, "[1,2]", f"You are given {words} nums.", SHORT)
    assert draft.interface.check([[2, 1, 1]])


@pytest.mark.parametrize(
    "bound", ["10^128 * 10^128 * 10^128", "nums[i] * 9^99 * 9^99 * 9^99 * 9^99"]
)
def test_a_bound_past_every_type_does_not_stop_the_reading(bound):
    lines = [*SHORT, "1 <= nums[i] <= 9", f"nums.length <= {bound} / 7"]
    assert drawn(draft_of(NUMS, "[1]", "", lines).interface)


def test_two_lines_that_no_drawn_input_obeys_both_stay_unread():
    lines = ("a * b % 1000003 == 77", "a * a * b % 1000033 == 539")
    draft = draft_of("int f(int a, int b)", "7, 11", "", ["1 <= a, b <= 10^6", *lines])
    assert (draft.unread, draft.interface.relations) == (lines, ())


def test_a_line_that_no_drawn_input_obeys_stays_unread():
    line = "a * b % 1000003 == 77"
    draft = draft_of("int f(int a, int b)", "7, 11", "", ["1 <= a, b <= 10^6", line])
    assert (draft.unread, draft.interface.relations) == ((line,), ())
