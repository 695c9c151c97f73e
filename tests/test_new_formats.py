"""`judge new` on records, browser copies and plug-ins' files. The problems are made up here.

The writers below follow the plug-ins' own templates and their ways of breaking a line.
"""

import html
import json
import quopri
import re
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import read_draft

from judge.importer.draft import draft_of, only_problem
from judge.importer.formats import read_clippings
from judge.importer.pairing import gather
from judge.importer.refusal import Refusal

DECLARATION = "vector<string> tallSigns(vector<string>& signs, vector<int>& heights)"
STARTER = f"class Solution {{\npublic:\n    {DECLARATION} {{\n        \n    }}\n}};"
SOLUTION = STARTER.replace("        \n", "        return {signs[0]};\n")
SIGNS = ["mind the gap", "keep left", "no cycling on the towpath", "slow", "way out", "low bridge"]
HEIGHTS = [987654, -120033, 45, 700001, -99999, 31415]
DESCRIPTION = (
    "A road has signs, and heights says how far above the ground each of them is. Return the "
    "tallest of them, and if there are several, then return them in any order."
)
CONSTRAINTS = ["1 <= signs.length <= 10^4", "-10^6 <= heights[i] <= 10^6"]


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def statement(signs=SIGNS, heights=HEIGHTS):
    given = f"Input: signs = {compact(signs)}, heights = {compact(heights)}"
    example = ["Example 1:", "", given, f"Output: {compact(signs[:1])}"]
    return [DESCRIPTION, "", *example, "", "Constraints:", "", *CONSTRAINTS]


def as_html(lines):
    return "\n".join(f"<p>{html.escape(line)}</p>" for line in lines).replace("^4", "<sup>4</sup>")


def record(**changes):
    question = {
        "questionId": "8123",
        "questionFrontendId": "7002",
        "title": "Tall Signs",
        "titleSlug": "tall-signs",
        "content": as_html(statement()),
        "difficulty": "Medium",
        "hints": ["Is <code>a &lt; b</code>?"],
        "exampleTestcases": f"{compact(SIGNS)}\n{compact(HEIGHTS)}",
        "metaData": json.dumps(
            {
                "name": "tallSigns",
                "params": [
                    {"name": "signs", "type": "list<string>"},
                    {"name": "heights", "type": "integer[]"},
                ],
                "return": {"type": "string[]"},
            }
        ),
        "codeSnippets": [
            {"langSlug": "java", "code": "class Solution {}"},
            {"langSlug": "cpp", "code": STARTER},
        ],
    }
    return {"data": {"question": question | changes}}


def vscode(lines, code=SOLUTION, number=7002, title="Tall Signs"):
    header = [f"@lc app=leetcode id={number} lang=cpp", "", f"[{number}] {title}"]
    if lines:
        header += ["", "algorithms", "Medium (41.00%)", "Testcase Example:  '[]\\n[]'", ""]
    for line in lines:
        header += textwrap.wrap(line, 76, break_long_words=False, break_on_hyphens=False) or [""]
    comment = "".join(f" * {line}\n" for line in header)
    return f"/*\n{comment} */\n\n// @lc code=start\n{code}\n// @lc code=end\n"


def jetbrains(lines, code=SOLUTION, mark="//"):
    comment = ""
    for line in [*lines, " Related Topics Array 👍 12 👎 3"]:
        line = mark + (f" {line} " if line in CONSTRAINTS else line).replace("^4", "⁴")
        for column in range(len(line) // 80 * 80, 0, -80):
            at = column
            while at > column - 20 and (line[at - 1].isalpha() or line[at - 1] in "\"'"):
                at -= 1
            line = f"{line[:at]}\n{mark}{line[at:]}"
        comment += f"{line}\n"
    comment = comment if mark else f"/**\n{comment}*/\n"
    region = "//leetcode submit region {}(Prohibit modification and deletion)"
    return f"{comment}\n{region.format('begin')}\n{code}\n{region.format('end')}\n"


def leetgo_markdown(lines):
    body = (f"- `{line}`" if line in CONSTRAINTS else line for line in lines)
    text = "\n".join("\n".join(textwrap.wrap(line, 100, break_long_words=False)) for line in body)
    return text.replace("Input:", "```\nInput:").replace(
        "\n\nConstraints:", "\n```\n**Constraints:**"
    )


def leetgo_page(lines):
    link = "[link]: https://leetcode.com/problems/tall-signs/"
    return f"# [7002. Tall Signs][link] (Medium)\n\n{link}\n\n{leetgo_markdown(lines)}\n"


def leetgo_code(comment=""):
    return (
        "// leetgo: 1.4.15\n// https://leetcode.com/problems/tall-signs/\n\n"
        f'{comment}\n#include "LC_IO.h"\n\n// @lc code=begin\n\n{SOLUTION}\n\n// @lc code=end\n\n'
        "int main() { LeetCodeIO::print(cout, 0); }\n"
    )


def nvim(code=SOLUTION):
    imports = "// @leet imports start\n#include <bits/stdc++.h>\n// @leet imports end"
    return f"{imports}\n\n// @leet start\n{code}\n// @leet end\n"


def browser_copy(editor):
    above = "Problem List\nDebugging...\nSubmit\n0\nPremium\nDescription\nEditorial\nSolutions"
    title = "7002. Tall Signs\nSolved\nMedium\nTopics\npremium lock icon\nCompanies\nHint"
    footer = (
        "\xa0\nDiscover more\nUmbrellas\nSeen this question in a real interview before?\n1/5\nYes\n"
        "Accepted\n1,204/3K\nDiscussion (2)\nMine fails on\nInput: signs = []\nOutput: []\n"
        "class Solution {\npublic:\n int other(int n) { return n; }\n};\n"
        "Copyright © 2025\nCode\nC++"
    )
    panel = 'Saved\nTestcase\nCase 1\nInput\nsigns =\n["a"]\nOutput\n[]\nExpected\n["a"]'
    text = "\n".join(statement()).replace("^", "")
    return "\n".join([above, title, text, footer, editor.replace(" ", "\xa0"), panel])


NUMBERED = list(enumerate(STARTER.split("\n"), 1))


def web_archive():
    body = f"<html><h1>7002. Tall Signs</h1>{as_html(statement())}<pre>{html.escape(STARTER)}</pre>"
    return (
        'From: <Saved by Blink>\nContent-Type: multipart/related;\n\tboundary="cut"\n\n--cut\n'
        "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        f"{quopri.encodestring(body.encode()).decode()}\n--cut--\n"
    )


FILES = {
    "record": {"q.json": json.dumps(record(), indent=2)},
    "pasted record": {"a.txt": f"// from the API\n```json\n{json.dumps(record())}\n```\n"},
    "vscode, trailing spaces": {"a.cpp": vscode(statement()).replace("\n", "  \n")},
    "vscode with a pasted page": {"a.cpp": vscode([]) + "/*\n" + "\n".join(statement()) + "\n*/"},
    "bare record": {"q.json": json.dumps(record()["data"]["question"])},
    "record without C++": {"q.json": json.dumps(record(codeSnippets=None))},
    "translated record": {
        "q.json": json.dumps(record(content="None yet.", translatedContent=as_html(statement())))
    },
    "record with a misprint": {"q.json": json.dumps(record()).replace("heights = [", "heights (")},
    "vscode": {"a.cpp": vscode(statement())},
    "early vscode": {"a.cpp": vscode(statement()).replace("// @lc code", "// ")},
    "vscode and a record": {"a.cpp": vscode([]), "pages/q.json": json.dumps(record())},
    "jetbrains": {"[7002]Tall Signs.cpp": jetbrains(statement())},
    "jetbrains, trimmed": {"[7002]Tall Signs.cpp": re.sub(" +\n", "\n", jetbrains(statement()))},
    "jetbrains, one comment": {"P7002_TallSigns.cpp": jetbrains(statement(), mark="")},
    "jetbrains' page": {
        "en/[7002]Tall Signs.cpp": jetbrains([]),
        "en/doc/content/[7002]Tall Signs.md": as_html([*statement(), "Related Topics", "Array"]),
    },
    "leetgo": {"1.x/solution.cpp": leetgo_code(), "1.x/question.md": leetgo_page(statement())},
    "leetgo, one file": {
        "s.cpp": leetgo_code(f"/*\n7002. Tall Signs (Medium)\n{leetgo_markdown(statement())}\n*/")
    },
    "nvim and a page": {
        "7002.tall-signs.cpp": nvim(),
        "pages/a.txt": "\n".join(["7002. Tall Signs", *statement()]),
    },
    "nvim with a pasted page": {
        "a.cpp": nvim("\n// ".join(["// 7002. Tall Signs", *statement()]) + f"\n{SOLUTION}")
    },
    "browser": {"a.txt": browser_copy("1\n2\n3\n" + STARTER)},
    "browser, numbers before": {"a.txt": browser_copy("\n".join(f"{a}{b}" for a, b in NUMBERED))},
    "browser, starter in a fence": {"a.txt": browser_copy(f"```cpp\n{STARTER}\n```")},
    "text, starter in a fence": {
        "a.md": "\n".join(["7002. Tall Signs", "", *statement(), "```cpp", STARTER, "```"])
    },
    "browser, saved as one file": {"a.mhtml": web_archive()},
    "HTML, starter pasted below": {
        "a.html": f"<h2>7002. Tall Signs</h2>{as_html(statement())}\n// A note.\n{STARTER}"
    },
    "text, a comment above the starter": {
        "a.txt": "\n".join(["7002. Tall Signs", *statement(), "/*", " * Mine.", " */", STARTER])
    },
    "browser, numbers above": {"a.txt": browser_copy("\n".join(f"{a}\n{b}" for a, b in NUMBERED))},
}


def draft_from(files):
    (dossier,) = gather([each for name in files for each in read_clippings(files[name], name)])
    return draft_of(dossier, None, None)


def cases(draft):
    return [(each.arguments, each.answer) for each in draft.examples]


@pytest.mark.parametrize("form", FILES)
def test_every_format_gives_the_same_problem(form):
    draft = draft_from(FILES[form])
    signs, heights = draft.interface.parameters
    assert (draft.name, draft.title) == ("7002-tall-signs", "Tall Signs")
    assert str(draft.interface) == DECLARATION
    assert cases(draft) == [((SIGNS, HEIGHTS), SIGNS[:1])]
    assert draft.page.description == (DESCRIPTION,)
    assert len(draft.page.constraints) == len(CONSTRAINTS)
    assert (signs.max_length, heights.min, draft.compare) == (10_000, -(10**6), "unordered")


WORDS = st.lists(st.text("abz-'1", min_size=1, max_size=24), min_size=1, max_size=4).map(" ".join)


@given(
    st.sampled_from([vscode, jetbrains, lambda lines: jetbrains(lines, mark="")]),
    st.lists(WORDS, min_size=1, max_size=9),
    st.lists(st.integers(-(10**6), 10**6), max_size=40),
)
def test_an_example_survives_wherever_a_plug_in_breaks_it(write, signs, heights):
    draft = read_draft(write(statement(signs, heights)))
    assert cases(draft) == [((signs, heights), signs[:1])]


@given(st.lists(WORDS, min_size=1, max_size=9))
def test_a_trimmed_space_never_gives_a_wrong_string(signs):
    with suppress(Refusal):
        draft = read_draft(re.sub(r" +\n", "\n", jetbrains(statement(signs))))
        assert cases(draft) == [((signs, HEIGHTS), signs[:1])]


@pytest.mark.parametrize("width", [60, 100])
def test_leetgo_breaks_chinese_anywhere_and_its_cases_restore_a_lost_space(width):
    start = '输入：signs = ["'
    sign = "a" * (width - len(start) - 3) + " b"  # each Chinese character takes two columns
    example = f'{start}{sign[:-2]}\nb"], heights = [1]\n输出：["x"]'
    files = {
        "question.md": leetgo_page([]) + f"请返回最高的路牌。\n\n```\n{example}\n```\n",
        "solution.cpp": leetgo_code(),
        "testcases.txt": f'input:\n["{sign}"]\n[1]\noutput:\n["x"]\n\n'
        'input:\n["mine"]\n[2]\noutput:\n["mine"]\n\ninput:\n["unanswered"]\n[3]\noutput:\n',
    }
    assert cases(draft_from(files)) == [(([sign], [1]), ["x"]), ((["mine"], [2]), ["mine"])]


def test_a_fence_around_the_starter_makes_no_markup_of_an_example():
    signs = ["[a](b)", "<b>&amp;</b>", "`c`", 'back\\slash "quoted"', "tab\t"]
    text = "\n".join([*statement(signs), "```cpp", STARTER, "```"])
    assert cases(read_draft(text)) == [((signs, HEIGHTS), signs[:1])]


def test_brackets_in_a_string_are_no_link():
    signs = ["{[]()}"]
    text = "\n".join([*statement(signs), STARTER]).replace("Input:", "**Input:**")
    assert cases(read_draft(text)) == [((signs, HEIGHTS), signs)]


def test_a_record_brings_its_hints_and_difficulty():
    extras = read_draft(json.dumps(record())).extras
    assert (extras.difficulty, extras.hints) == ("medium", ("Is a < b?",))


def test_a_class_is_made_from_a_record_s_metadata():
    method = {"name": "ring", "params": [], "return": {"type": "boolean"}}
    constructor = {"params": [{"name": "tones", "type": "character[][]"}]}
    metadata = {"classname": "Bell", "constructor": constructor, "methods": [method]}
    content = '<pre>Input\n["Bell","ring"]\n[[[["a"]]],[]]\nOutput\n[null,true]</pre>'
    text = json.dumps(record(codeSnippets=[], metaData=json.dumps(metadata), content=content))
    declarations = read_draft(text).interface.declarations
    assert declarations == ("Bell(vector<vector<char>>& tones)", "bool ring()")


def test_an_id_that_is_no_number_stays_in_the_name():
    draft = read_draft(json.dumps(record(questionFrontendId="LCR 002", title="高路牌")))
    assert (draft.name, draft.title) == ("lcr-002-tall-signs", "LCR 002 高路牌")


@pytest.mark.parametrize(
    "join",
    [
        json.dumps,
        lambda both: "\n".join(map(json.dumps, both)),
        lambda both: json.dumps({"a": both}),
    ],
)
def test_a_file_may_hold_many_records(join):
    text = join([record(), record(questionFrontendId="7003", title="Low Signs")])
    assert [each.label.number for each in gather(read_clippings(text))] == ["7002", "7003"]
    with pytest.raises(Refusal, match="it holds 2 problems"):
        only_problem(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (json.dumps(record())[:200], "not valid JSON"),
        ('{"data": {"question": null}}', "no record of a problem"),
        ('{"a":' + "[" * 100_000, "nested too deeply"),
        (json.dumps(record(content=None)), "as for a premium problem"),
        (json.dumps(record(codeSnippets=[{"langSlug": "mysql", "code": "#"}])), "it is for mysql"),
        (" \n", "it is empty"),
        ("{\\rtf1\\ansi Input: k = 1", "save it as plain text"),
        (nvim(), "without the statement"),
        (vscode([]), "without the statement"),
    ],
    ids=lambda text: text[:20],
)
def test_what_holds_no_problem_is_refused_by_name(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_draft(text)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('[]{}"\ud800\0a1', max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "params", "code", "type", "classname"]), inner)
    ),
    max_leaves=6,
)


@given(st.sampled_from(sorted(record()["data"]["question"])), JSON)
def test_any_field_of_a_record_may_be_odd(key, value):
    try:
        draft = read_draft(json.dumps(record(**{"codeSnippets": None, key: value})))
    except Refusal:
        assert key in ("content", "metaData", "codeSnippets")
    else:
        assert cases(draft) == [((SIGNS, HEIGHTS), SIGNS[:1])]
        assert draft.title.encode()
