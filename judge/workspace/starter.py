"""The file that an attempt begins as."""

from judge.problem.catalog import Problem

COMPILE_FLAGS = "-std=c++20\n-Wall\n"
_HEADERS = ("algorithm", "array", "cstdint", "string", "unordered_map", "unordered_set", "vector")
_NODES = {
    "ListNode*": """\
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};""",
    "TreeNode*": """\
struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int value = 0, TreeNode* low = nullptr, TreeNode* high = nullptr)
        : val(value), left(low), right(high) {}
};""",
}


def starter_text(problem: Problem) -> str:
    signature = problem.interface
    kinds = {each.type.base for each in signature.parameters} | {signature.answer_type.base}
    parts = [
        f"// {' '.join(problem.heading.split()).rstrip(chr(92))}",
        "\n".join(f"#include <{header}>" for header in _HEADERS),
        "using namespace std;",
    ]
    if nodes := [definition for kind, definition in _NODES.items() if kind in kinds]:
        guard = "// For your editor only: the judge and the site define these themselves."
        parts.append("\n".join([guard, *nodes]))
    body = "        // Your code goes here.\n" + (
        "        return {};\n" if not str(signature).startswith("void") else ""
    )
    parts.append(f"class Solution {{\npublic:\n    {signature} {{\n{body}    }}\n}};\n")
    return "\n\n".join(parts)
