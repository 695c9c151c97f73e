"""Code as people have it: each kind is judged, or refused with its cause."""

import subprocess

import pytest
from conftest import Judge
from support import METHOD, PLACE, QUEENS, reference

WRONG = "class Solution { public: int totalNQueens(int n) { return -1; } };\n"
MAIN = "int main() { cout << Solution().totalNQueens(4); }\n"


def queens(members):
    return f"class Solution {{\npublic:\n{PLACE}{members}\n}};\n"


# File name: its content, and words that a note must have.
ACCEPTED = {
    "no-includes.cpp": (QUEENS, ""),
    "umbrella.cpp": ("#include <bits/stdc++.h>\nusing namespace std;\n" + QUEENS, ""),
    "own-main.cpp": (QUEENS + MAIN, "your main"),
    "main-with-absent-header.cpp": (
        '#include "../kit/show.h"\nusing namespace kit;\n'
        + QUEENS
        + "void demo() { show(Solution().totalNQueens(4)); }\nint main() { demo(); }",
        "demo, which the solution does not use",
    ),
    "main-diagonal.cpp": (queens("vector<bool> main;\n" + METHOD) + MAIN, "your main"),
    "table-beside-main.cpp": (
        "int zero = 1;\nbool fill() { zero = 0; return true; }\nbool ready = fill();\n"
        + queens("int totalNQueens(int n) { return place(n, zero, 0, 0); }")
        + MAIN,
        "your main",
    ),
    "test-framework.cpp": (
        "#include <gtest/gtest.h>\n" + QUEENS + "TEST(Q, Four) { EXPECT_EQ(2, 2); }",
        "gtest/gtest.h",
    ),
    "absent-header.cpp": ('#include "stdafx.h"\n#include <conio.h>\n' + QUEENS, "stdafx.h"),
    "local-header.cpp": ('#include "lib/all.h"\nstruct Solution {' + METHOD + "};", "place.h"),
    "member-never-reset.cpp": (
        queens("int sum = 0;\nint totalNQueens(int n) { return sum += place(n, 0, 0, 0); }"),
        "",
    ),
    "value-initialised.cpp": (
        queens("int sum;\nint totalNQueens(int n) { return sum += place(n, 0, 0, 0); }"),
        "",
    ),
    "free-functions.cpp": (PLACE + METHOD, "free function"),
    "namespaced.cpp": (f"namespace p52 {{\n{QUEENS}}}", "p52::Solution"),
    "other-class-name.cpp": (QUEENS.replace("Solution", "Queens"), "class Queens"),
    "macros.cpp": (QUEENS + "#define s string\n#define int long long\n#define void 1\n", ""),
    "several.cpp": (WRONG + QUEENS, "judged the last one named Solution, at line 2"),
    "several-with-helpers.cpp": (
        f"{PLACE}struct Solution {{ int totalNQueens(int); }};\n"
        "int Solution::totalNQueens(int) { return -1; }\n"
        f"{PLACE}struct Solution {{ {METHOD} }};",
        "Found 2 solutions",
    ),
    "switched-off.cpp": (f"{QUEENS}#if 0\n{WRONG}#endif\n", ""),
    "switched-by-macro.cpp": (f"#ifndef OLD\n{QUEENS}#else\n{WRONG}#endif\n", ""),
    "debug-operator.cpp": (
        "ostream& operator<<(ostream& out, const vector<int>& v) { return out << v[0]; }\n"
        + queens("int totalNQueens(int n) { cerr << vector{n}; return place(n, 0, 0, 0); }")
        + MAIN,
        "your main",
    ),
    "numbered.cpp": ("".join(f"{n}{x}\n" for n, x in enumerate(QUEENS.splitlines(), 1)), ""),
    "credited.cpp": (QUEENS + "\n作者：某人\n来源：力扣\n", ""),
    "own-node-type.cpp": ("struct ListNode { int val; };\n" + QUEENS, "ListNode"),
    "overloaded.cpp": (queens("int totalNQueens(int, int) { return -1; }\n" + METHOD), ""),
    "work-in-assert.cpp": (
        queens("int totalNQueens(int n) { int r; assert((r = place(n, 0, 0, 0)) + 1); return r; }"),
        "",
    ),
    "bool-sudoku.cpp": (
        reference(37, "naive").replace("class Solution", "class Inner")
        + "struct Solution { bool solveSudoku(vector<vector<char>>& b)"
        " { Inner().solveSudoku(b); return true; } };",
        "Found 2",
    ),
    "languages.md": (
        "# Notes\n```python\nclass Solution:\n  def totalNQueens(self, n): pass\n```\n"
        f"```cpp\n{WRONG}```\n```C++ []\n{QUEENS}```\n"
        "```java\nclass Solution { public int totalNQueens(int n) {} }\n```\n",
        "last of 2 C++ solutions",
    ),
    "in-steps.md": (f"First:\n```cpp\n{PLACE}```\nThen:\n```cpp\n{METHOD}```\n", "C++ block"),
    "pasted-fence.cpp": (f"Here it is:\n```\n{QUEENS}```\n", "C++ block"),
    "fence-in-comment.cpp": (f"/*\n```\nn = 4\n```\n*/\n{QUEENS}", ""),
    "gbk.cpp": (("// 回溯法\n" + QUEENS).encode("gbk"), ""),
    "latin-1.cpp": (
        ("/* déjà vu é*/\n" + QUEENS.replace("    ", "\xa0\xa0")).encode("latin-1"),
        "",
    ),
    "bom-crlf.cpp": (QUEENS.replace("\n", "\r\n").encode("utf-8-sig"), ""),
    "utf-16.cpp": (QUEENS.encode("utf-16"), ""),
    "utf-16-unmarked.cpp": (QUEENS.encode("utf-16-le"), ""),
    "odd-spaces.cpp": (
        QUEENS.replace(" ", "\xa0")
        + '\u200bstatic_assert(sizeof "\xa0\u3000"[0] && "\xa0"[0] != 32);',
        "",
    ),
}
# File name: its content, and words that the message must have.
REFUSED = {
    "misnamed.cpp": (
        QUEENS.replace("totalNQueens", "totalNqueens"),
        "is totalNqueens misnamed? The judge calls, in class Solution: int totalNQueens(int n)",
    ),
    "private.cpp": (QUEENS.replace("public:", ""), "private"),
    "wrong-parameters.cpp": (
        "struct Solution { int totalNQueens(string n) { return 0; } };",
        "cannot call `int totalNQueens(int n)`",
    ),
    "in-c.c": ("void solveSudoku(char** board, int boardSize, int* boardColSize) {}", "C, not C++"),
    "in-java.cpp": ("class Solution { public int totalNQueens(int n) { return 0; } }", "Java"),
    "one-line.cpp": (
        QUEENS.replace("public:", "public: // by rows").replace("\n", " "),
        "line breaks were lost",
    ),
    "unclosed.cpp": (QUEENS.removesuffix(" }\n};\n"), "closing brace is missing"),
    "undefined.cpp": (
        "int helper(int);\n" + queens("int totalNQueens(int n) { return helper(n); }"),
        "helper(int) is declared but never defined",
    ),
    "line-numbers.md": (
        f"Text\n\n```cpp\n{MAIN}{QUEENS.replace('-safe', '-sfae')}```",
        "at line-numbers.md:10:",
    ),
    "after-unused-header.cpp": (
        f'#ifdef LOCAL\n#include "lib/place.h"\n#endif\nint x = y;\n{QUEENS}',
        "at after-unused-header.cpp:4:",
    ),
    "in-header.cpp": ('#include "lib/broken.h"\n' + QUEENS, "at lib/broken.h:2:"),
    "in-template.cpp": (
        queens("int totalNQueens(int n) {\nlist<int> l; sort(l.begin(), l.end()); return 0; }"),
        "at in-template.cpp:12:",
    ),
}

pytestmark = pytest.mark.xdist_group("sources")


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    judge = Judge(tmp_path_factory.mktemp("sources"))
    judge.write("lib/all.h", '#pragma once\n#include "place.h"\n#include "all.h"\n')
    judge.write("lib/place.h", PLACE.encode("utf-16"))
    judge.write("lib/broken.h", "\nint x = y;\n")
    names = [judge.write(name, content) for name, (content, _) in (ACCEPTED | REFUSED).items()]
    before = [(judge.folder / name).read_bytes() for name in names]
    results = judge.json("test", "--quick", *names, status=1)
    assert [(judge.folder / name).read_bytes() for name in names] == before
    return {result["solution"]: result for result in results}


@pytest.mark.parametrize("name", ACCEPTED)
def test_accepted(judged, name):
    result, words = judged[name], ACCEPTED[name][1]
    assert result["verdict"] == "AC", result["message"]
    assert words in " ".join(result["notes"]) if words else result["notes"] == []


@pytest.mark.parametrize("name", REFUSED)
def test_refused(judged, name):
    result, words = judged[name], REFUSED[name][1]
    assert result["verdict"] == "CE"
    assert words in " ".join(result["message"].split())


def test_syntax_too_new_for_the_compiler_says_how_to_get_one(judge):
    if int(subprocess.check_output(["g++", "-dumpversion"]).split(b".")[0]) >= 14:
        pytest.skip("this g++ knows the syntax")
    method = "int totalNQueens(int n) { return [](this auto&& self) { return 0; }(); }"
    result = judge.test(queens(method), "--quick", "--cxx", "g++")
    assert result["verdict"] == "CE"
    assert "needs clang 18 or g++ 14" in result["notes"][0]


def test_a_file_with_no_known_method_lists_the_signatures(judge):
    done = judge("test", judge.write("a.cpp", "int add(int a) { return a; }"), status=2)
    assert "52: int totalNQueens(int n)" in done.stderr


def test_the_outer_method_names_the_problem_when_one_calls_another(judge):
    both = reference(51, "bitmask").replace(
        "public:", "public: int totalNQueens(int n) { return solveNQueens(n).size(); }"
    )
    result = judge.test(both, "--quick")
    assert (result["problem"], result["verdict"]) == ("0052-n-queens-ii", "AC")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\x7fELF\x02\x01\x01\0" * 9, "not a text file"), (b" " * 2**21, "1 MB")],
    ids=["binary", "huge"],
)
def test_what_is_not_source_is_bad_input(judge, content, cause):
    assert cause in judge("test", judge.write("a.cpp", content), status=2).stderr
