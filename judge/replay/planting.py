"""Plants the guards of native/instruments/probes.hpp in a copy of a solution's text."""

from dataclasses import dataclass

from judge.errors import InputError
from judge.replay.recursion import find_functions
from judge.source.syntax import descendants, parse, text_of


@dataclass(frozen=True)
class Planted:
    text: str  # every line keeps its number
    functions: tuple[str, ...] = ()  # a Frame's number is an index into these
    is_recursive: bool = False
    probes: int = 0


def plant(text: str, probe: str = "", in_every_function: bool = False) -> Planted:
    """A Frame in each recursive function, or in all if none is, and the probe at each descent."""
    code = text.encode(errors="replace")
    functions = find_functions(parse(code))
    recursive = [each for each in functions if each.descents and not in_every_function]
    framed = recursive or functions
    names = tuple(dict.fromkeys(each.name for each in framed))
    insertions = [
        (each.body.start_byte + 1, f"judge_probes::Frame judge_frame({names.index(each.name)});")
        for each in framed
    ]
    probed = [call for each in recursive for call in each.descents] if probe else []
    for call in probed:
        insertions.append((call.start_byte, f"(judge_probes::Placement({probe}), "))
        insertions.append((call.end_byte, ")"))

    pieces, copied = [], 0
    for position, insertion in sorted(insertions, key=lambda each: each[0]):
        pieces += [code[copied:position].decode(), insertion]
        copied = position
    return Planted("".join(pieces) + code[copied:].decode(), names, bool(recursive), len(probed))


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
