"""The signature that a C++ starter, or a finished solution, declares."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from tree_sitter import Node

from judge.importer.refusal import Refusal
from judge.problem.interface import Parameter, Signature
from judge.source import syntax
from judge.values.types import NODE_TYPES, ValueType, parse_type

# These only say where in a page to start and stop parsing.
_OPENING = re.compile(r"^(\d*)[ \t]*(?=(?:class|struct) +\w+\s*\{)", re.MULTILINE)
_CLOSING = re.compile(r"\};")
_LONGEST_CLASS = 20_000
_MOST_TRIES = 50

_ALIASES = {
    "long": "long long",
    "long int": "long long",
    "long long int": "long long",
    "int64_t": "long long",
    "int32_t": "int",
    "unsigned": "uint32_t",
    "unsigned int": "uint32_t",
}


def find_signature(text: str) -> Signature | None:
    """None if the text holds no C++ class. Raises Refusal for one that cannot be judged."""
    classes = [(node, offered) for node in _classes(text) if (offered := _public_methods(node))]
    for node, offered in classes:
        if syntax.declared_name(node) == "Solution":
            if any(each.child_by_field_name("type") is None for each in offered):
                raise Refusal.design("Solution")
            return _signature(_entry_point(offered))
    for node, _ in classes:
        if not (name := syntax.declared_name(node)).endswith("Node"):
            raise Refusal.design(name)
    return None


def _classes(text: str) -> Iterator[Node]:
    """Prose and other languages may surround them, so each is parsed by itself."""
    for opening in islice(_OPENING.finditer(text), _MOST_TRIES):
        code = text[opening.end() : opening.end() + _LONGEST_CLASS]
        if opening[1]:  # copied from an editor, with its line numbers
            code = "\n".join(line.lstrip("0123456789") for line in code.split("\n"))
        ends = [closing.end() for closing in islice(_CLOSING.finditer(code), _MOST_TRIES)]
        roots = (syntax.parse(code[:end].encode(errors="replace")) for end in ends)
        root = next((each for each in roots if not each.has_error), None)
        # Syntax that the grammar lacks, a missing semicolon, or Java.
        root = root or syntax.parse(f"{code.partition(chr(10) + '}')[0]}\n}};".encode())
        yield from islice((item.node for item in syntax.items(root) if item.is_class), 1)


def _public_methods(class_node: Node) -> list[Node]:
    body = class_node.child_by_field_name("body")
    # Java's `public` has no colon after it, and the parser supplies a missing one.
    sections = [
        label
        for label, colon in pairwise(body.children if body else ())
        if label.type == "access_specifier" and syntax.text_of(colon) == ":"
    ]

    def is_public(method: Node) -> bool:
        above = [syntax.text_of(each) for each in sections if each.start_byte < method.start_byte]
        return above[-1] == "public" if above else class_node.type == "struct_specifier"

    return list(filter(is_public, syntax.methods(class_node)))


def _entry_point(offered: list[Node]) -> Node:
    """In a finished solution, the method that no other calls."""
    names = list(map(syntax.declared_name, offered))
    used = {
        name
        for method, own in zip(offered, names, strict=True)
        for name in syntax.names_in(method.child_by_field_name("body") or method) - {own}
    }
    unused = [method for method, name in zip(offered, names, strict=True) if name not in used]
    if len(unused) != 1:
        raise Refusal(f"class Solution offers {', '.join(names)}; leave only the one to judge")
    return unused[0]


def _signature(method: Node) -> Signature:
    name = syntax.declared_name(method)
    declarations = next(syntax.descendants(method, "parameter_list")).named_children
    declarations = [each for each in declarations if each.type != "comment"]
    if not declarations:
        raise Refusal(
            f"{name} takes no input, as in an interactive problem, which is not supported"
        )
    parameters = tuple(Parameter(syntax.declared_name(each), _type(each)) for each in declarations)
    if not all(parameter.name for parameter in parameters):
        raise Refusal(f"a parameter of {name} has no name; give it one in the starter")
    if _spelling(method) != "void":
        return Signature(name, parameters, _type(method))
    for parameter, declaration in zip(parameters, declarations, strict=True):
        if _can_change(declaration) or parameter.type.base in NODE_TYPES:
            return Signature(name, parameters, None, parameter.name)
    raise Refusal(f"{name} returns nothing and can change no parameter, so it has no answer")


def _can_change(declaration: Node) -> bool:
    is_const = any(child.type == "type_qualifier" for child in declaration.children)
    return not is_const and any(syntax.descendants(declaration, "reference_declarator"))


def _spelling(declaration: Node) -> str:
    """Its type without `const` or `&`. The grammar counts a `*` as part of the name."""
    words = " ".join(syntax.text_of(declaration.child_by_field_name("type")).split())
    declarator = declaration.child_by_field_name("declarator")
    while declarator and declarator.type in ("pointer_declarator", "array_declarator"):
        words += "*"
        declarator = declarator.child_by_field_name("declarator")
    return words.removeprefix("struct ").removeprefix("std::")


def _type(declaration: Node) -> ValueType:
    spelling = _spelling(declaration)
    try:
        return parse_type(_ALIASES.get(spelling, spelling))
    except ValueError as error:
        raise Refusal(str(error)) from None
