"""Plants the user's `--probe`, which says where a piece went when no grid of the solution does."""

from collections.abc import Iterator, Sequence

from tree_sitter import Node

from judge.errors import InputError
from judge.replay.edits import Edit, Purpose, rows_spanned
from judge.replay.recursion import find_functions
from judge.source.syntax import descendants, parse, text_of


def placement_edits(root: Node, rows: Sequence[int], probe: str) -> Iterator[Edit]:
    """The probe at each recursive call, and a watch on each write that may stand for a piece."""

    def around(node: Node, opening: str, purpose: Purpose, whole: Node) -> Iterator[Edit]:
        yield Edit(node.start_byte, opening, purpose, rows_spanned(whole, rows))
        yield Edit(node.end_byte, ")", purpose, rows_spanned(whole, rows))

    for function in find_functions(root):
        for call in function.descents:
            yield from around(call, f"(judge_probes::Placement({probe}), ", Purpose.PLACEMENT, call)
    # Such as `board[r][c] = x`, or a flag such as `used[c] = true`.
    for assignment in descendants(root, "assignment_expression"):
        target = assignment.child_by_field_name("left")
        if target is None or text_of(assignment.child_by_field_name("operator")) != "=":
            continue
        column, row = _index(target), _index(target.child_by_field_name("argument"))
        if column and (row or _sets_flag(assignment)):
            for node, guard in ((target, "cell"), (row, "index<0>"), (column, "index<1>")):
                if node:
                    yield from around(node, f"judge_probes::{guard}(", Purpose.WRITE, target)


def _index(node: Node | None) -> Node | None:
    indices = node.child_by_field_name("indices") if node else None
    return indices.named_children[0] if indices and indices.named_child_count == 1 else None


def _sets_flag(value: Node | None) -> bool:
    while value and value.type == "assignment_expression":
        value = value.child_by_field_name("right")
    return text_of(value) in ("true", "1")


def check_probe(probe: str) -> None:
    """Raise InputError unless the probe, which becomes code, is only a list of arguments."""
    arguments = f"({probe})"
    root = parse(f"void g() {{ return f{arguments}; }}".encode(errors="replace"))
    found = next(descendants(root, "argument_list"), None)
    if (
        root.has_error
        or not probe.isprintable()
        or any(descendants(root, "comment"))
        or not (found and text_of(found) == arguments and found.named_child_count in (2, 3))
    ):
        raise InputError(
            f"the probe {probe!r} should be C++ expressions for a row, a column and perhaps a "
            "symbol, such as 'row, col'"
        )
