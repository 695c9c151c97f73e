"""`judge new`: from a page to a problem. Every page here was written for these tests."""

import html
import re
from contextlib import suppress

import pytest
from conftest import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from support import read_draft

from judge.cases.stored import stored_cases
from judge.importer.install import install
from judge.importer.refusal import Refusal
from judge.workspace import Workspace


def starter(declaration, body=""):
    return f"class Solution {{\npublic:\n    {declaration} {{\n        {body}\n    }}\n}};\n"


def page(declaration, given, answer, says="Work it out.", constraints=()):
    lines = ["7001. Made Up", says, "Example 1:", f"Input: {given}", f"Output: {answer}"]
    return "\n".join([*lines, "Constraints:", *constraints, starter(declaration)])


DECLARATION = "vector<string> longWords(vector<string>& words, int k)"
STARTER = starter(DECLARATION)
INPUT, OUTPUT = 'words = ["a*b*c","<p>","x_y"], k = 3', '["a*b*c"]'
TEXT = f"""\
Problem List
7001. Long Words
Easy
Topics
Return the words longer than k, in any order.
Example 1:
Input: {INPUT}
Output: {OUTPUT}
Explanation: only one is.
Constraints:
1 <= words.length <= 104
0 <= k <= 9
Seen this question in an interview?
{STARTER}"""
MARKDOWN = f"""\
---
tags: [words]
---
# [7001. Long Words](https://example.com/long-words)

Return the words longer than `k`, in **any order**.

**Example 1:**

> **Input:** `{INPUT}`
> **Output:** \\["a\\*b\\*c"\\]

**Constraints:**

- `1 <= words.length <= 10^4`
- $0 \\le k \\le 9$

## Solution

```java
class Solution {{
    private int count;
    public List<String> longWords(String[] words, int k) {{ int[] a = {{1}}; return null; }}
}}
```

```cpp
{STARTER}```
"""
HTML = f"""\
<!DOCTYPE html><html><head><title>Long Words - LeetCode</title>
<script>let a = "Input: 1";</script></head><body><h1>7001. Long Words</h1>
<p>Return the words longer than <code>k</code>,
in <em>any&nbsp;order</em>.</p><p><strong>Example 1:</strong></p>
<div><p><b>Input:</b> <span>{html.escape(INPUT)}</span></p><p><b>Output:</b> {OUTPUT}</p></div>
<p>Constraints:</p><ul><li>1 &lt;= words.length &lt;= 10<sup>4</sup></li><li>0 &le; k &le; 9</ul>
<pre>{html.escape(STARTER)}</pre></body></html>"""
CHINESE = f"""\
7001. 长单词
请返回长度大于 k 的单词，可以按 任意顺序 返回答案。
示例 1：
输入：{INPUT}
输出：{OUTPUT}
解释：只有一个。
提示：
1 <= words.length <= 10⁴
0 <= k <= 9
{STARTER}"""
PAGES = {
    "text": TEXT,
    "markdown": MARKDOWN,
    "html": HTML,
    "chinese": CHINESE,
    "comment": "/*\n" + re.sub("(?m)^", " * ", TEXT.partition("Seen")[0]) + "\n */\n" + STARTER,
    "line numbers": TEXT.replace(STARTER, re.sub("(?m)^(?=.)", "1", STARTER)),
}


@pytest.mark.parametrize("form", PAGES)
def test_every_form_of_a_page_gives_the_same_problem(form):
    draft = read_draft(PAGES[form])
    words, k = draft.interface.parameters
    assert (draft.name, str(draft.interface)) == ("7001-long-words", DECLARATION)
    assert [(each.arguments, each.answer) for each in draft.examples] == [
        ((["a*b*c", "<p>", "x_y"], 3), ["a*b*c"])
    ]
    assert (words.min_length, words.max_length, k.min, k.max) == (1, 10_000, 0, 9)
    assert (draft.compare, draft.unread) == ("unordered", ())


def test_a_finished_solution_serves_as_the_starter():
    solution = """class Solution {
        int hidden() { return 0; }
    public:
        long twice(long n) { vector<int> a = {1}; return 2 * n; }
        long grow(const std::vector<int> &nums, ListNode *head) { return twice(1); }
    };"""
    draft = read_draft("Input: a = [1], b = [2]\nOutput: 2", solution)
    assert str(draft.interface) == "long long grow(vector<int>& nums, ListNode* head)"
    assert draft.name == "grow"


@pytest.mark.parametrize(
    ("says", "answer", "mode"),
    [
        ("Tasks run in any order. Return the plans.", "[[1,2]]", "exact"),
        ("Return the paths in any order.", "[[1,2]]", "unordered"),
        ("Find the subsets. Return them in any order.", "[[1,2]]", "unordered-deep"),
        ("Find the combinations. Return them in any order.", "[[1,2],[2,1]]", "unordered"),
        ("If several plans work, return any of them.", "[[1,2]]", "custom"),
        ("Plan it.", "[[1,2]]\nExplanation: [[3]] is also accepted.", "custom"),
        ("如果有多个方案，返回 任意 一个。", "[[1,2]]", "custom"),
        ("返回任意次操作后的最大结果。", "[[1,2]]", "exact"),
    ],
)
def test_the_comparison_follows_the_wording(says, answer, mode):
    draft = read_draft(page("vector<vector<int>> f(int n)", "n = 2", answer, says))
    assert draft.compare == mode


def test_constraints_become_ranges_unless_an_example_breaks_them():
    constraints = [
        "m == grid.length",
        "n == grid[i].length",
        "1 <= m, n <= 2 * 10^2",
        "grid[i][j] is either 0 or 1.",
        "0 <= xi, yi < m",
        "-2^31 <= k <= 2^31 - 1",
        "s consists of lowercase English letters and '#'.",
        "The number of nodes in the tree is in the range [1, 50].",
        "5 <= s.length <= 9",
        "k is odd.",
    ]
    draft = read_draft(
        page(
            "int f(vector<vector<int>>& grid, vector<vector<int>>& at, int k, string s, "
            "TreeNode* t)",
            'grid = [[0,1]], at = [[0,0]], k = 1, s = "a#", t = [2,1]',
            "0",
            "Take a binary search tree t and spots at[i] = [xi, yi].",
            constraints,
        )
    )
    grid, at, k, s, tree = draft.interface.parameters
    assert (grid.min, grid.max, grid.max_length, grid.max_item_length) == (0, 1, 200, 200)
    assert (at.min, at.max_item_length, k.min, k.max) == (0, 2, -(2**31), 2**31 - 1)
    assert (s.alphabet[-2:], s.min_length, s.max_length) == ("z#", None, 9)
    assert (tree.max_length, tree.sorted) == (50, True)
    assert list(map(str, draft.interface.relations)) == [
        "grid[i].length == grid[0].length",
        "at[i][0] < grid.length",
        "at[i][1] < grid.length",
        "k % 2 == 1",
    ]
    assert draft.unread == ("5 <= s.length <= 9",)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('Input\n["Shelf", "put"]\n[[2], [1]]\nOutput\n[null, null]', "no C++ `class Shelf`"),
        ("class Shelf {\npublic:\n  Shelf(int size) {}\n};", "how to use class Shelf"),
        ("class Solution {\npublic:\n Solution(int n) {}\n int f() {}\n};", "no lists of calls"),
        (page("int f(int n)", "n = 1", "1", "This is an interactive problem."), "interactive"),
        (page("int f(int n)", "n = 1", "1", "Custom Judge: it peeks."), "uses a custom judge"),
        (page("int f(Node* root)", "root = [1]", "1"), "does not show what a Node is"),
        (page("bool f(ListNode* a)", "a = [1], to = 0", "true"), "in its own way, from a, to"),
        (
            page("int f(TreeNode* t, TreeNode* p)", "t = [1], p = 2", "1"),
            "p picks 2, which 0 nodes",
        ),
        (page("int f(Reader& text)", "text = [1]", "1"), "type Reader. Such a problem is written"),
        ("// The peek API\n" + page("int f(int n)", "n = 2, key = 1", "1"), "with a hidden API"),
        (page("void f(int n)", "n = 1", "1"), "can change no parameter"),
        (page("int f(int n)", 'n = "x"', "1"), "example 1: n should be of type int"),
        (STARTER, "it has no example"),
        (TEXT.replace(STARTER, ""), "give it with --starter"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_judged_is_refused_by_name(text, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        read_draft(text)


@settings(max_examples=150)
@given(st.sampled_from(list(PAGES)), st.data())
def test_a_damaged_page_gives_a_problem_or_a_refusal(tmp_path_factory, form, data):
    text = PAGES[form]
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text('\n<>[]{}();"\\=&#*^9\x7f', max_size=5) | st.text(max_size=5))
    workspace = Workspace(tmp_path_factory.mktemp("workspace"))
    with suppress(Refusal):
        draft = read_draft(text[:start] + damage + text[start + data.draw(st.integers(0, 20)) :])
        problem = install(workspace, draft, "damaged")
        assert problem.interface == draft.interface
        assert len(stored_cases(problem, "example")) == len(draft.examples)


def files(judge):
    return {path: path.read_bytes() for path in judge.folder.rglob("*") if path.is_file()}


def test_nothing_is_overwritten_or_shadowed(judge):
    attempt = judge.write("practice/attempts/7001-long-words.cpp", "// mine")
    told = judge("new", "-", "--compare", "exact", input=TEXT, status=0).stdout
    assert "in any order" in " ".join(told.split())
    assert "(yours, kept)" in told
    assert "judge test 7001 --watch" in told
    assert (judge.folder / attempt).read_text() == "// mine"
    before = files(judge)
    assert "7001-long-words exists already" in judge("new", "-", input=TEXT, status=2).stderr
    bundled = judge("new", "-", input=TEXT.replace("7001", "51"), status=2)
    assert "0051-n-queens exists already" in bundled.stderr
    judge("new", "-", "--name", "../outside", input=TEXT, status=2)
    assert files(judge) == before
    again = judge("new", "-", "--name", "again", input=TEXT, status=0).stdout
    assert "7001-long-words has the same signature" in again


def test_a_title_stays_text(judge):
    title = '7001. ../"A" \\ [b](c) */ \\'
    judge("new", "-", input=TEXT.replace("7001. Long Words", title), status=0)
    assert [path.name for path in judge.folder.glob("practice/problems/*")] == ["7001-a-b-c"]
    assert title in judge("show", "7001", status=0).stdout


def test_a_returned_length_selects_the_elements_to_judge(judge):
    declaration = "int keepOdd(vector<int>& nums)"
    judge("new", "-", input=page(declaration, "nums = [2,1,4,3]", "2, nums = [1,3,_,_]"), status=0)
    for body, outcome in (
        (
            "nums[0] = 1, nums[1] = 3; return 2;",
            "",
        ),
        ("return 2;", "answer[0] is 2, expected 1"),
        ("return 5;", "returned the length 5"),
    ):
        result = judge.test(starter(declaration, body), "--quick")
        assert result["verdict"] == ("WA" if outcome else "AC")
        assert outcome in result["text"]


def test_another_right_answer_is_never_called_wrong(judge):
    declaration = "int top(vector<int>& nums)"
    text = page(declaration, "nums = [5,1,5]", "0", "Return any index of a largest element.")
    assert "Several answers may be right" in judge("new", "-", input=text, status=0).stdout
    last = judge.test(starter(declaration, "return 2;"), "--quick")
    assert (last["verdict"], bool(last["doubts"])) == ("AC", True)
    reference = (ROOT / "docs" / "problem-format.md").read_text()
    judge.write(
        "practice/problems/7001-made-up/hooks.py", re.findall("(?s)```python(.*?)```", reference)[0]
    )
    last = judge.test(starter(declaration, "return 2;"), "--quick")
    assert (last["verdict"], last["doubts"]) == ("AC", [])
    assert "the largest is 5" in judge.test(starter(declaration, "return 1;"), "--quick")["text"]


def test_an_order_that_the_page_leaves_open_is_pointed_out(judge):
    declaration = "vector<int> divisors(int n)"
    text = page(declaration, "n = 4", "[1,2,4]", "Return all that divide n.")
    assert "The page names no order" in judge("new", "-", input=text, status=0).stdout
    backwards = starter(declaration, "return {4, 2, 1};")
    assert "Only the order differs" in judge.test(backwards, "--quick")["doubts"][0]
    judge("new", "-", "--name", "loose", "--compare", "unordered", input=text, status=0)
    assert judge.test(backwards, "--quick", "--problem", "loose")["verdict"] == "AC"


def test_an_oracle_gives_the_types_and_a_bad_one_leaves_the_problem(judge):
    text = page("int f(int n)", "n = 2", "4", constraints=["1 <= n <= 9"]).partition("class")[0]
    judge.write("page.txt", text)
    assert "cannot read none.cpp" in judge("new", "page.txt", "--oracle", "none.cpp").stderr
    assert not (judge.folder / "practice").exists()
    judge.write("oracle.cpp", starter("int twice(int n)", "return n;"))
    refused = judge("new", "page.txt", "--oracle", "oracle.cpp", status=2)
    assert "int twice(int n)" in refused.stdout
    assert "The problem is kept" in refused.stderr
    judge.write("oracle.cpp", starter("int twice(int n)", "return 2 * n;"))
    again = judge("new", "page.txt", "--oracle", "oracle.cpp", status=0)
    assert "Added an oracle to 7001. Made Up" in again.stdout
