"""Code as people have it: each kind is judged, or refused with its cause."""

from dataclasses import replace

import pytest
from conftest import CACHE, Judge
from support import CLANG, METHOD, PLACE, QUEENS, find_problem, reference

from judge.app.kit import Kit, Settings
from judge.build.advice import advise
from judge.source.draft import first_draft
from judge.source.model import Diagnostic, Location
from judge.workspace.starter import starter_text

# Right only if something fills the table before the first call.
FROM_TABLE = "struct Solution { int totalNQueens(int n) { return table[n]; } };\n"
FILLER = (
    f"{PLACE}int table[10];\n"
    "struct Fill { Fill() { for (int n = 1; n < 10; n++) table[n] = place(n, 0, 0, 0); } } once;\n"
)
BROKEN_MAIN = "int main() { show(Solution().totalNQueens(4)); }\n"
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
    "object-beside-main.cpp": (FILLER + FROM_TABLE + MAIN, "your main"),
    "object-beside-broken-main.cpp": (FILLER + FROM_TABLE + BROKEN_MAIN, "Set aside your main"),
    "object-beside-absent-header.cpp": (
        f'#include "kit.h"\n{FILLER}kit::Timer timer;\n{FROM_TABLE}',
        "Set aside timer, which",
    ),
    "typedef-beside-broken-main.cpp": (
        "typedef struct cell_s { int n; } Cell;\nstruct Node { int n; } pool[9];\n"
        + queens("int totalNQueens(int n) { return place(Cell{n}.n, pool[1].n, 0, 0); }")
        + BROKEN_MAIN,
        "Set aside your main",
    ),
    "main-that-does-not-link.cpp": ("void show(int);\n" + QUEENS + BROKEN_MAIN, "your main"),
    "void-main.cpp": (QUEENS + "void main() {}", "Set aside your main"),
    "header-switched-off.cpp": (f'#ifdef LOCAL\n#include "debug.h"\n#endif\n{QUEENS}', ""),
    "header-switched-on.cpp": (f'#ifndef SITE\n#include "debug.h"\n#endif\n{QUEENS}', "debug.h"),
    "folder-switched-off.cpp": (f'#if 0\n#include "lib"\n#endif\n{QUEENS}', ""),
    "code-in-comment.cpp": (
        "#define rep(i, n) for (int i = 0; i < (n); ++i)\n"
        "// def totalNQueens(self, n):\n"
        "struct Solution { int spin() { int t = 0; rep(i, 3) if (i) t += i; return t; }\n"
        "// int totalNQueens(int n) { int all[] = {0, 1, 0, 0, 2, 10, 4, 40}; return all[n]; }\n"
        f"{PLACE}{METHOD}}};",
        "",
    ),
    "rare-headers.cpp": (
        QUEENS + "pmr::memory_resource* arena; shared_mutex* guard; filesystem::path* where;",
        "",
    ),
    "method-by-macro.cpp": (
        "#define DEFINE(name) int name(int n)\n"
        + queens("DEFINE(totalNQueens) { return place(n, 0, 0, 0); }"),
        "",
    ),
    "inherited.cpp": (
        "template <class Own> struct Base { int totalNQueens(int n) { return Own::count(n); } };\n"
        f"{PLACE}struct Solution : Base<Solution> {{\n"
        "static int count(int n) { return place(n, 0, 0, 0); } };",
        "",
    ),
    "alias.cpp": (QUEENS.replace("Solution", "Queens") + "using Solution = Queens;", ""),
    "old-in-namespace.cpp": (f"{QUEENS}namespace old {{ {WRONG} }}", "Found 2"),
    "prose-above.cpp": (
        f"Count the ways; it isn't hard.\n\nInput: n = 4\n{QUEENS}",
        "from line 1,",
    ),
    "prose-around.cpp": (
        f"# Approach\n#include <vector>\n回溯法\n{QUEENS}\nThe time is O(n!) at worst.",
        "which is not C++",
    ),
    "fence-in-string.cpp": (f'const char* fence = R"(\n```\n)";\n{QUEENS}', ""),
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
    "own-node-type.cpp": (
        "struct ListNode { int key; } node;\nint key = node.key;\n" + QUEENS,
        "your own ListNode",
    ),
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
    "wrong-result.cpp": (
        "struct Solution { int solveNQueens(int n) { return 1; } };",
        "your solveNQueens returns int, where the problem wants vector<vector<string>>",
    ),
    "comment-eats-body.cpp": (
        queens(
            "int totalNQueens(int n) {// try each column in turn int r = 0; r += n; return r;\n}"
        ),
        "this // comment swallows the code",
    ),
    "typo-beside-comment.cpp": (
        queens("// int totalNQueens(int n) { int r = 0; r += n; return r; }\n" + METHOD + "oops"),
        "oops",
    ),
    "typo-below-prose.cpp": (
        "Try each column in turn.\n" + QUEENS.replace("-safe", "-sfae"),
        "sfae",
    ),
    "typo-beside-broken-main.cpp": (BROKEN_MAIN + QUEENS.replace("-safe", "-sfae"), "sfae"),
    "typo-in-initialiser.cpp": (
        '#include "kit.h"\n' + FILLER.replace("n++", "m++") + FROM_TABLE + MAIN,
        "'m'",
    ),
    "typo-beside-switched-off.cpp": (
        QUEENS.replace("-safe", "-sfae") + f"#ifdef OLD\n{WRONG}#endif\n",
        "sfae",
    ),
    "typo-in-unused.cpp": ("int spare() { return sfae; }\n" + QUEENS + MAIN, "sfae"),
    "missing-semicolon.cpp": ("long long memo\n" + QUEENS, "expected"),
    "includes-folder.cpp": (f'#include "lib"\n{QUEENS}', "lib is not a C++ header"),
    "array-parameter.cpp": ("int totalNQueens(int rows[], int n) { return n; }", "C, not C++"),
    "in-python.cpp": ("class Solution:\n  def totalNQueens(self, n):\n    return 0\n", "Python"),
    "speaks-of-space.cpp": ("#error No space left on device\n" + QUEENS, "No space left"),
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


def test_every_build_uses_the_repaired_text(judge):
    overrun = QUEENS.replace("int all =", "int spare[2]; spare[n % 3] = 0; int all =")
    result = judge.test(f"Try each column in turn.\n{WRONG}{overrun}{BROKEN_MAIN}")
    assert result["verdict"] == "RE"
    assert "solution.cpp:6" in result["text"]
    judge.write("right.cpp", WRONG + QUEENS + BROKEN_MAIN)
    assert "153 calls" in judge("replay", 52, "right.cpp", status=0).stdout


def test_a_file_with_main_and_includes_is_compiled_once(judge, monkeypatch):
    from judge.app.judge_files import judge_files
    from judge.cases.choice import CaseChoice
    from judge.run import builds

    calls, build = [], builds.build
    monkeypatch.setattr(builds, "build", lambda *words: calls.append(words) or build(*words))
    head = '#include <bits/stdc++.h>\n#include "stdafx.h"\n#ifdef LOCAL\n#include "d.h"\n#endif\n'
    path = judge.folder / judge.write("a.cpp", head + QUEENS + MAIN)
    kit = Kit(Settings(judge.folder / "practice", CACHE))
    (result,) = judge_files(kit, [str(path)], CaseChoice(), sanitize=False).results
    assert result.accepted
    assert len(calls) == 1


@pytest.mark.parametrize("megabytes", [2, 6], ids=["compiling", "linking"])
def test_a_nearly_full_disk_is_not_a_compile_error(judge, megabytes):
    assert judge.test(QUEENS, "--quick")["verdict"] == "AC"  # so that the prelude is built
    mount = f'mount -t tmpfs -o size={megabytes}m none "$JUDGE_CACHE/judge-scratch" && exec "$@"'
    judge.command = ["unshare", "-rm", "sh", "-c", mount, "sh", *judge.command]
    name = judge.write("a.cpp", "int table[1 << 20] = {1};\n" + QUEENS)
    assert "free some, or set JUDGE_CACHE" in judge("test", "--quick", name, status=3).stderr


@pytest.mark.toolchains
def test_gccs_helpers_are_there_with_libcxx(judge):
    checks = "static_assert(__gcd(12, 18) == 6 && std::__gcd(4LL, 0LL) == 4 && __lg(9u) == 3);"
    shuffles = "void mix(vector<int>& v) { random_shuffle(v.begin(), v.end()); }"
    result = judge.test(QUEENS + checks + shuffles, "--quick", "--cxx", f"{CLANG} -stdlib=libc++")
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize(
    ("compiler", "library", "message", "line", "words"),
    [
        (19, 12, "use of undeclared identifier 'format'", "", "site has GCC 14's library"),
        (19, 13, "no member named 'to' in namespace 'std::ranges'", "", "GCC 13's, which is older"),
        (19, 12, "'zip' is not a member of 'std::views'", "", "views::zip"),
        (19, 13, "use of undeclared identifier 'format'", "", ""),
        (19, 12, "use of undeclared identifier 'stride'", "", ""),
        (14, 12, "expected parameter declarator", "[](this auto&& self)", "needs clang 18"),
        (19, 12, "expected ';'", "[](this auto&& self)", ""),
    ],
)
def test_advice_fits_the_compiler_in_use(judge, compiler, library, message, line, words):
    judge.write("bits/c++config.h", f"#define _GLIBCXX_RELEASE {library}\n")
    toolchain = replace(
        Kit(Settings(cache=CACHE)).runtime.toolchain,
        version=f"clang version {compiler}.0.1",
        is_clang=True,
        include_folders=[str(judge.folder)],
    )
    advice = advise(toolchain, Diagnostic(message, Location("a.cpp", 1, 1, line)))
    assert words in advice if words else advice == ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\x7fELF\x02\x01\x01\0" * 9, "not a text file"), (b" " * 2**21, "1 MB")],
    ids=["binary", "huge"],
)
def test_what_is_not_source_is_bad_input(judge, content, cause):
    assert cause in judge("test", judge.write("a.cpp", content), status=2).stderr


@pytest.mark.parametrize("number", ["226", "206", "133", "138"])
def test_the_starters_own_node_draws_a_note_only_once_it_is_changed(tmp_path, number):
    problem, path = find_problem(number), tmp_path / "attempt.cpp"

    def notes(text):
        path.write_text(text)
        return first_draft(path, problem.interface, lambda _: True).source.notes

    starter = starter_text(problem)
    assert notes(starter) == ()
    assert notes(starter.replace("int val;", "int  val; // its value\n")) == ()
    (note,) = notes(starter.replace("int val;", "int val, height;"))
    assert note.endswith("Node, which the judge provides.")
