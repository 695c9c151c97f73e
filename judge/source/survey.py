"""What a file offers to be called, as far as can be told before it is compiled."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.lexical import bare, blanked, words
from judge.source.signatures import Types, types_of
from judge.source.syntax import (
    Item,
    declared_name,
    descendants,
    items,
    methods,
    names_in,
    parse,
    public_methods,
    text_of,
)

# `int name(` or `def name(`
_LIKE_A_DEFINITION = re.compile(rb"(?:\b(?!return\b|else\b)\w+[*& ]+|(?<!-)>[*& ]*)(\w+) ?\(")


@dataclass(frozen=True)
class Offer:
    owner: str  # its class, or empty
    name: str
    types: Types | None = None  # None if it could not be parsed
    is_helper: bool = False  # it is private, or serves another method
    is_private: bool = False


def survey(code: bytes) -> Iterator[list[Offer]]:
    """Groups of functions, the likeliest to be the solution first.

    Beside a class Solution, other classes and free functions are only its helpers. So is any
    class that another uses.
    """
    root = parse(code)
    if root.has_error:
        from judge.source.prose import passages

        root = parse(blanked(code, *passages(code)))
    found = list(items(root))
    classes = [item for item in found if item.is_class]
    solutions = [item for item in classes if item.name == "Solution"]
    offers = [offer for item in solutions for offer in _of_class(item, found)]
    yield offers
    if not offers:
        used = {name for item in classes for name in names_in(item.node) - {item.name}}
        outer = [item for item in classes if item.name not in used] or classes
        yield [offer for item in outer for offer in _of_class(item, found)]
        free = [item for item in found if item.is_function and item.name != "main"]
        yield _offers("", [item.node for item in free], [item.node for item in free])
    # A macro, another language or lost line breaks can hide a method from the grammar.
    parsed = set(map(declared_name, descendants(root, "function_definition", "field_declaration")))
    hidden = _in_macros(root)
    if root.has_error or not offers:
        visible = bare(code)
        is_cut_short = not offers or visible.count(b"{") > visible.count(b"}")
        hidden |= words(b" ".join(_LIKE_A_DEFINITION.findall(code if is_cut_short else visible)))
    yield [Offer("", name) for name in sorted(hidden - parsed)]


def _in_macros(root: Node) -> set[str]:
    """The names that a macro defines as functions, or is given first."""
    found: set[str] = set()
    for macro in descendants(root, "preproc_def", "preproc_function_def"):
        name = text_of(macro.child_by_field_name("name")).encode()
        found |= words(b" ".join(_LIKE_A_DEFINITION.findall(macro.text or b"")))
        found |= words(b" ".join(re.findall(rb"\b%b\((\w+)" % re.escape(name), root.text or b"")))
    return found


def _of_class(item: Item, found: Sequence[Item]) -> list[Offer]:
    clauses = (each for each in item.node.children if each.type == "base_class_clause")
    bases = {name for clause in clauses for name in names_in(clause)}
    family = [item, *(each for each in found if each.is_class and each.name in bases)]
    members = [method for each in family for method in methods(each.node)]
    # A class with nothing public has only forgotten to say so.
    public = [method for each in family for method in public_methods(each.node)] or members
    outside = [each.node for each in found if each.name.startswith(f"{item.name}::")]
    return _offers(item.name, members, public, outside)


def _offers(
    owner: str, functions: Sequence[Node], public: Sequence[Node], outside: Sequence[Node] = ()
) -> list[Offer]:
    calls: dict[str, set[str]] = {}
    if len(public) > 1:
        for function in (*functions, *outside):
            body = function.child_by_field_name("body")
            name = declared_name(function).rpartition("::")[2]
            calls.setdefault(name, set()).update(names_in(body) if body else ())
    # A method with no parameters that calls another is its test, not its user.
    users = {declared_name(each) for each in public if types_of(each).parameters}
    reached = {name: _reached(name, calls) for name in users}

    def offer(function: Node) -> Offer:
        name, is_private = declared_name(function), function not in public
        serves = any(name in reached[user] and user not in reached.get(name, ()) for user in users)
        return Offer(owner, name, types_of(function), serves or is_private, is_private)

    return list(map(offer, functions))


def _reached(start: str, calls: dict[str, set[str]]) -> Container[str]:
    reached: set[str] = set()
    pending = [start]
    while pending:
        fresh = (calls.get(pending.pop(), set()) & calls.keys()) - reached
        reached |= fresh
        pending += fresh
    return reached
