"""Plants the guards of native/instruments/probes.hpp in a copy of a solution's text."""

from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from judge.errors import InputError
from judge.replay.recursion import find_functions
from judge.source.syntax import descendants, parse, text_of


@dataclass(frozen=True)
class Planted:
    text: str  # every line keeps its number
    functions: tuple[str, ...] = ()  # a Frame's number is an index into these
    is_recursive: bool = False
    probes: int = 0


def plant(
    text: str, probe: str = "", in_every_function: bool = False, with_writes: bool = False
) -> Planted:
    """A Frame in each recursive function, or in all if none is, and the probe at each descent."""
    code = text.encode(errors="replace")
    root = parse(code)
    functions = find_functions(root)
    recursive = [each for each in functions if each.descents and not in_every_function]
    framed = recursive or functions
    names = tuple(dict.fromkeys(each.name for each in framed))
    insertions = [
        (each.body.start_byte + 1, f"judge_probes::Frame judge_frame({names.index(each.name)});")
        for each in framed
    ]
    probed = [call for each in recursive for call in each.descents] if probe else []
    for call in probed:
        insertions += _around(call, f"(judge_probes::Placement({probe}), ")
    if with_writes:
        insertions += _write_guards(root)

    pieces, copied = [], 0
    for position, insertion in sorted(insertions, key=lambda each: each[0]):
        pieces += [code[copied:position].decode(), insertion]
        copied = position
    return Planted("".join(pieces) + code[copied:].decode(), names, bool(recursive), len(probed))


def _around(node: Node, opening: str) -> list[tuple[int, str]]:
    return [(node.start_byte, opening), (node.end_byte, ")")]


def _write_guards(root: Node) -> Iterator[tuple[int, str]]:
    """For what may put a piece down: `board[r][c] = x`, or a flag such as `used[c] = true`."""
    for assignment in descendants(root, "assignment_expression"):
        target = assignment.child_by_field_name("left")
        if target is None or text_of(assignment.child_by_field_name("operator")) != "=":
            continue
        column, row = _index(target), _index(target.child_by_field_name("argument"))
        if column and (row or _sets_flag(assignment)):
            yield from _around(target, "judge_probes::cell(")
            yield from _around(row, "judge_probes::index<0>(") if row else ()
            yield from _around(column, "judge_probes::index<1>(")


def _index(node: Node | None) -> Node | None:
    indices = node.child_by_field_name("indices") if node else None
    return indices.named_children[0] if indices and indices.named_child_count == 1 else None


def _sets_flag(value: Node | None) -> bool:
    while value and value.type == "assignment_expression":
        value = value.child_by_field_name("right")
    return text_of(value) in ("true", "1")


def check_probe(probe: str) -> None:
    """It becomes code, so it must be a list of arguments and nothing more."""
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
