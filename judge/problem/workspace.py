"""The user's attempt at a problem, and how many of its hints they have seen."""

from pathlib import Path

from judge.problem.catalog import Problem, check_workspace, workspace_root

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


def attempt_path(problem: Problem) -> Path:
    return workspace_root() / "attempts" / f"{problem.name}.cpp"


def write_starter(problem: Problem) -> bool:
    """False, and nothing is touched, if there is an attempt already."""
    check_workspace()
    path, text = attempt_path(problem), _starter(problem)
    path.parent.mkdir(parents=True, exist_ok=True)
    # clangd looks for this file beside the source.
    _create(path.parent / "compile_flags.txt", "-std=c++20\n-Wall\n")
    return _create(path, text)


def _create(path: Path, text: str) -> bool:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True


def _starter(problem: Problem) -> str:
    signature = problem.signature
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
        "        return {};\n" if signature.returns else ""
    )
    parts.append(f"class Solution {{\npublic:\n    {signature} {{\n{body}    }}\n}};\n")
    return "\n\n".join(parts)


def take_hint(problem: Problem) -> int:
    """Count one more hint as seen, and return how many that makes."""
    check_workspace()
    path = _hints_path(problem)
    text = path.read_text(errors="replace").strip() if path.exists() else ""
    seen = min((int(text) if text.isdecimal() else 0) + 1, len(problem.manifest.hints))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{seen}\n")
    return seen


def forget_hints(problem: Problem) -> None:
    check_workspace()
    _hints_path(problem).unlink(missing_ok=True)


def _hints_path(problem: Problem) -> Path:
    return workspace_root() / "hints" / problem.name
