"""Finds a variable that is read before it is set, by experiment: if giving it a first value
changes what the solution does, then the solution read it without one."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tree_sitter import Node

from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.run.builds import Builds
from judge.run.results import CaseResult
from judge.run.shared_process import SharedProcess
from judge.source.model import Location, Source
from judge.source.syntax import CLASSES, declared_name, descendants, parse, text_of
from judge.values.model import Finding

# What clang, g++ and AddressSanitizer fill unset memory with, as an int and as a long.
_FILL_VALUES = tuple(
    str(int.from_bytes([byte] * size, signed=True)) for byte in b"\xaa\xfe\xbe" for size in (4, 8)
)
_LINE_MARK = re.compile(rb'^#line (\d+) "(.*)"\n', re.MULTILINE)
_BARE_DECLARATORS = ("identifier", "field_identifier", "array_declarator", "pointer_declarator")
_SETS_ITSELF = re.compile(r"(std::)?(string$|(?!array\b)\w+ ?<)")
_ADVICE = "is read before it is set. Give it a first value."


@dataclass(frozen=True)
class _Suspect:
    subject: str
    end: int  # the byte of the source at which an initialiser would go


def blame_unset_variable(
    builds: Builds, program: Program, timed: CaseResult, seen: CaseResult
) -> CaseResult | None:
    """`seen`, the failure of that program on one case, explained, if this is its cause."""
    assert seen.finding
    source = program.source
    code = source.text.encode(errors="replace")
    suspects = sorted(_suspects(parse(code)), key=lambda each: each.end)

    def changes_outcome(count: int) -> bool:
        """Whether it does to set so many of the suspects."""
        changed = replace(source, text=_with_initialisers(code, suspects[:count]))
        variant = build(builds.runtime, changed, builds.problem.interface, program.profile)
        return _differs(builds, variant, timed, seen)

    try:
        # A solution whose outcome changes by itself proves nothing.
        if (
            suspects
            and changes_outcome(len(suspects))
            and not _differs(builds, program, timed, seen)
        ):
            found = suspects[bisect_left(range(1, len(suspects)), True, key=changes_outcome)]
            finding = Finding(f"{found.subject} {_ADVICE}")
            return replace(seen, finding=finding, location=_locate(source, code, found), prints="")
    except CompileError:
        pass  # not every declaration takes an initialiser
    if any(
        value in seen.finding.message for value in _FILL_VALUES if value not in timed.case.input
    ):
        return replace(seen, finding=Finding(f"a variable or an element {_ADVICE}"), prints="")
    return None


def _differs(builds: Builds, program: Program, timed: CaseResult, seen: CaseResult) -> bool:
    with builds.runner(program) as runner:
        process = SharedProcess(runner, builds.problem)
        stops = (process.run([timed]) for _ in range(3))
        # Only the sanitized build fills unset memory alike each time, and so fails alike.
        if not program.profile.sanitized:
            return any(stop is None for stop in stops)
        return any(stop is None or _outcome(stop.result) != _outcome(seen) for stop in stops)


def _outcome(result: CaseResult) -> object:
    """Without the message, which may quote columns that the initialisers have moved."""
    return result.verdict, result.answer, result.location and result.location.line


def _suspects(root: Node) -> Iterator[_Suspect]:
    """Locals, members that a constructor may miss, and `new` without an initialiser."""
    for node in descendants(root, "declaration", "field_declaration"):
        if _may_be_unset(node):
            for declarator in node.children_by_field_name("declarator"):
                if _is_bare(declarator):
                    name = declared_name(declarator) or text_of(declarator)
                    yield _Suspect(f"the variable `{name}`", declarator.end_byte)
    for node in descendants(root, "new_expression"):
        if node.child_by_field_name("arguments") is None:
            yield _Suspect(f"the memory from `{text_of(node)}`", node.end_byte)


def _may_be_unset(declaration: Node) -> bool:
    if any(each.type == "storage_class_specifier" for each in declaration.children):
        return False
    if _SETS_ITSELF.match(text_of(declaration.child_by_field_name("type"))):
        return False
    scope = declaration.parent
    if scope is None or scope.parent is None:
        return False
    if declaration.type == "declaration":
        return scope.type in ("compound_statement", "for_statement", "case_statement")
    # Without a constructor, an object is set or unset as a whole, where it is made.
    name = declared_name(scope.parent)
    functions = descendants(scope, "function_definition")
    return scope.parent.type in CLASSES and any(declared_name(each) == name for each in functions)


def _is_bare(declarator: Node) -> bool:
    is_last_word = text_of(declarator.next_sibling) in (",", ";")
    is_function = any(descendants(declarator, "function_declarator"))
    return declarator.type in _BARE_DECLARATORS and is_last_word and not is_function


def _with_initialisers(code: bytes, suspects: Sequence[_Suspect]) -> str:
    changed = bytearray(code)
    for suspect in reversed(suspects):
        changed[suspect.end : suspect.end] = b"{}"
    return changed.decode(errors="replace")


def _locate(source: Source, code: bytes, suspect: _Suspect) -> Location | None:
    marks = list(_LINE_MARK.finditer(code, 0, suspect.end))
    if not marks:
        return None
    line = int(marks[-1][1]) + code.count(b"\n", marks[-1].end(), suspect.end)
    return source.locate(marks[-1][2].decode(), line)
