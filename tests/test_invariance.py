"""What surrounds a solution never changes its verdict."""

import random

import pytest
from conftest import Judge
from support import METHOD, PLACE

FILES_EACH = 5


def solution(members, before=""):
    return f"{before}class Solution {{\npublic:\n{members}}};\n"


# Its text, and its verdict. Several lean on declarations that nothing names.
SOLUTIONS = {
    "plain": (solution(PLACE + METHOD), "AC"),
    "table": (
        solution(
            "int totalNQueens(int n) { return table[Cell{n}.n]; }\n",
            f"{PLACE}int table[10];\ntypedef struct cell {{ int n; }} Cell;\n"
            "struct Fill { Fill() { for (int n = 10; --n;) table[n] = place(n, 0, 0, 0); } }"
            " once;\n",
        ),
        "AC",
    ),
    "one-diagonal": (solution(PLACE.replace("| left | right", "| left") + METHOD), "WA"),
    "throws": (solution("int totalNQueens(int n) { return vector<int>().at(n); }\n"), "RE"),
    "typo": (solution(PLACE.replace("-safe", "-sfae") + METHOD), "CE"),
}
INCLUDES = [
    "#include <bits/stdc++.h>",
    "#include <vector>\nusing namespace std;",
    '#include "absent.h"',
    '#include "../kit/absent.hpp"\nusing namespace kit;',
    "#include <conio.h>",
    '#ifdef LOCAL\n#include "debug.h"\n#endif',
    '#ifndef ONLINE_JUDGE\n#include "debug.h"\n#else\n#define debug(...)\n#endif',
]
UNUSED = [
    "struct Spare { int n; } spares[4];",
    "typedef struct pair_s { int a, b; } Pair, *PairPointer;",
    "enum class Colour { red, black };",
    "union Bits { int whole; char parts[4]; };",
    "template <class T> T twice(T x) { return x + x; }",
    "template <class T> struct Box { T item; };\ntemplate <> struct Box<void> {};",
    "namespace tools { inline int one() { return 1; } }",
    "static const auto fast = [] { ios::sync_with_stdio(false); return 0; }();",
    'struct Banner { Banner() { puts("hello"); } } banner;',
    "using Grid = vector<vector<int>>;",
    "int declared_only(int);",
    'extern "C" { int from_c(void) { return 0; } }',
    "#define rep(i, n) for (int i = 0; i < (n); ++i)\n"
    "int sum(int n) { int t = 0; rep(i, n) if (i) t += i; return t; }",
    "ostream& operator<<(ostream& out, const vector<int>& v) { return out << v.size(); }",
    "struct Node { Node* children[26]; };",
    "struct TreeNode { int height; };",
    "bool isValid(string s) { return s.empty(); }",
    "#if 0\nclass Solution { not even C++ };\n#endif",
]
COMMENTS = [
    "// int totalNQueens(int n) { int known[] = {0, 1, 0, 0, 2, 10, 4, 40}; return known[n]; } };",
    "/* class Solution:\n    def totalNQueens(self, n):\n        pass */",
    "/*\n```java\npublic int totalNQueens(int n) {\n```\n*/",
    '// #include "gone.h", and int main() { isn\'t here',
    "// 回溯法：逐行放置皇后",
]
MAINS = [
    "int main() { cout << Solution().totalNQueens(4) << endl; }",
    "signed main(int, char**) { int n; while (cin >> n) Solution().totalNQueens(n); return 0; }",
    "void check() { expect(Solution().totalNQueens(4), 2); }\nint main() { check(); }",
    "int read_int();\nint main() { return Solution().totalNQueens(read_int()); }",
    "void main() {}",
]
PRINTS = ['cout << "n = " << n << endl;', 'printf("%d\\n", n);', 'cerr << "runtime error: no";']


def surrounded(text, dice):
    extras = dice.sample(UNUSED, 5) + dice.sample(COMMENTS, 2)
    dice.shuffle(extras)
    above = dice.randrange(len(extras) + 1)
    head = "int totalNQueens(int n) {"
    text = text.replace(head, f"{head} {dice.choice(['', *PRINTS])}")
    includes = dice.sample(INCLUDES, dice.randrange(3))
    return "\n".join([*includes, *extras[:above], text, *extras[above:], dice.choice(["", *MAINS])])


pytestmark = pytest.mark.xdist_group("invariance")


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    judge, dice = Judge(tmp_path_factory.mktemp("invariance")), random.Random(52)
    for name, (text, _) in SOLUTIONS.items():
        for index in range(FILES_EACH):
            judge.write(f"files/{name}-v{index}.cpp", surrounded(text, dice))
    return {each["solution"]: each for each in judge.json("test", "--quick", "files", status=1)}


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_verdict_never_changes(judged, name):
    for index in range(FILES_EACH):
        result = judged[f"files/{name}-v{index}.cpp"]
        assert result["verdict"] == SOLUTIONS[name][1], result["message"]
        assert name != "typo" or "sfae" in result["message"]
