"""Reads a user's file and makes one compilable text of it. The file itself is never changed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from tree_sitter import Node

from judge.problem.interface import Interface
from judge.source import objections, scaffolding
from judge.source.extract import code_from_markdown, is_markdown, plain_spaces, without_page_litter
from judge.source.includes import Assembly
from judge.source.model import File, Source
from judge.source.syntax import (
    Item,
    blank,
    declared_name,
    descendants,
    items,
    names_in,
    parse,
    text_of,
)
from judge.textfile import read_text

MAX_SOURCE_MB = 1


def survey(path: Path, methods: Collection[str]) -> tuple[list[str], list[str]]:
    """Which of these methods the file offers or, if none, what its functions are called."""
    code = bytes(_assemble(path, _read(path), methods, lambda _: True).code)
    root = parse(code)
    found = list(items(root))
    choices = {name: choice for name in methods if (choice := scaffolding.choose(found, name))}
    # One problem's method is often a helper of another's.
    helpers = {
        other for name, choice in choices.items() for other in names_in(choice.method) - {name}
    }
    offered = [name for name in choices if name not in helpers] or list(choices)
    if not offered:
        offered = [name for name in methods if objections.may_define(root, name)]
        offered = offered or [
            name
            for name in methods
            if name.encode() in code and objections.swallowed_code(root, name)
        ]
    functions = () if offered else descendants(root, "function_definition")
    return offered, list(map(declared_name, functions))


def prepare(path: Path, interface: Interface, has_header: Callable[[str], bool]) -> Source:
    assembly = _assemble(path, _read(path), [interface.method], has_header)
    code, notes = assembly.code, assembly.notes
    root = parse(bytes(code))
    found = list(items(root))
    choice = scaffolding.choose(found, interface.method)
    objection, culprit = _object(assembly, root, found, choice, interface)
    discarded = scaffolding.mains(found)
    if discarded:
        notes.append("Set aside your main function.")
    if choice:
        notes += _describe(choice, assembly)
        discarded += scaffolding.superseded(found, choice)
        if provided := scaffolding.provided(found):
            notes.append(f"Set aside {_listed(provided)}, which the judge provides.")
        discarded += provided
        if scaffolding.mains(found) or assembly.lacks_headers:
            kept = [item for item in found if item not in discarded]
            unused = scaffolding.unused(kept, choice, _namespaces(root))
            if names := _listed(unused):
                notes.append(f"Set aside {names}, which the solution does not use.")
            discarded += unused
    for item in discarded:
        _blank_keeping_directives(code, item)

    macros = descendants(root, "preproc_def", "preproc_function_def")
    subject = culprit or (choice.method if choice else None)
    source = Source(
        files=tuple(assembly.files),
        text=assembly.marked_text(),
        macros=tuple(sorted({text_of(each.child_by_field_name("name")) for each in macros} - {""})),
        notes=tuple(notes),
        definition=assembly.locate(subject.start_point.row) if subject else None,
        objection=objection,
        advice=_advise(assembly),
    )
    return replace(source, owner=choice.owner) if choice else source


def _read(path: Path) -> str:
    return read_text(path, MAX_SOURCE_MB) if path.is_file() else _read_pipe(path)


@cache
def _read_pipe(path: Path) -> str:
    """A pipe can be read only once, so its text is kept."""
    return read_text(path, MAX_SOURCE_MB)


def _assemble(
    path: Path, text: str, methods: Collection[str], has_header: Callable[[str], bool]
) -> Assembly:
    code, note = text, ""
    if is_markdown(path.name, text):
        code, note = code_from_markdown(text, methods)
    assembly = Assembly(has_header)
    assembly.notes += [note] if note else []
    assembly.add(path, File(str(path), text), plain_spaces(without_page_litter(code)))
    return assembly


def _object(
    assembly: Assembly,
    root: Node,
    found: Sequence[Item],
    choice: scaffolding.Choice | None,
    interface: Interface,
) -> tuple[str, Node | None]:
    """Why the file cannot be judged, and where. An empty reason leaves it to the compiler."""
    text = assembly.code.decode(errors="replace")
    if assembly.refusal:
        return assembly.refusal, None
    if comment := objections.swallowed_code(root, interface.method):
        cause = "the line breaks were lost, so this // comment swallows the code after it"
        return f"{cause}. Copy the code again.", comment
    if root.has_error and (language := objections.other_language(text)):
        return f"this looks like {language}, and the judge takes C++.", None
    if choice and not choice.item.is_class and objections.written_in_c(choice.method, interface):
        return f"this is C, not C++. In C++ it is a method of class Solution:\n  {interface}", None
    if not text.strip():
        return "there is no C++ code in the file.", None
    if choice is None and not objections.may_define(root, interface.method):
        return objections.missing_method(found, interface)
    return "", None


def _describe(choice: scaffolding.Choice, assembly: Assembly) -> list[str]:
    name, notes = choice.item.name, []
    if choice.candidates > 1 and (where := assembly.locate(choice.item.node.start_point.row)):
        which = "the last one named Solution," if name == "Solution" else f"the last, {name},"
        notes.append(f"Found {choice.candidates} solutions; judged {which} at line {where.line}.")
    if not choice.item.is_class:
        notes.append(f"Judged the free function {name}; the site needs it inside class Solution.")
    elif name != "Solution" or choice.item.scope:
        notes.append(f"Judged class {choice.item.scope}{name}; the site needs it named Solution.")
    return notes


def _advise(assembly: Assembly) -> str:
    if objections.uses_explicit_this(bytes(assembly.code)):
        return (
            "`this auto&&` needs clang 18 or g++ 14. To get one: sudo apt install clang-19, "
            "which the judge then prefers unless CXX or --cxx names another."
        )
    return ""


def _namespaces(root: Node) -> set[str]:
    definitions = descendants(root, "namespace_definition", "namespace_alias_definition")
    names = (text_of(each.child_by_field_name("name")) for each in definitions)
    return {part for name in names for part in name.split("::")}


def _listed(found: Sequence[Item]) -> str:
    names = list(dict.fromkeys(filter(None, (declared_name(item.node) for item in found))))
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")


def _blank_keeping_directives(code: bytearray, item: Item) -> None:
    """A macro defined inside a function still holds after it."""
    blank(code, item.start, item.end)
    for macro in descendants(item.node, "preproc_def", "preproc_function_def"):
        code[macro.start_byte : macro.end_byte] = macro.text or b""
