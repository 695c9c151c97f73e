"""A method's types, spelled so that the user's can be compared with a problem's."""

import re
from dataclasses import dataclass
from functools import cache

from tree_sitter import Node

from judge.source.lexical import bare
from judge.source.syntax import declared_name, descendants, parse, text_of

_PARAMETERS = ("parameter_declaration", "optional_parameter_declaration")


@dataclass(frozen=True)
class Types:
    """A method's types without `const`, `&` and `std::`, which change nothing for a caller."""

    result: str
    parameters: tuple[str, ...]


def types_of(function: Node) -> Types:
    declarator = function.child_by_field_name("declarator") or function
    listed = next(descendants(declarator, "parameter_list"), None)
    children = listed.named_children if listed else []
    parameters = [each for each in children if each.type in _PARAMETERS]
    return Types(_type_of(function), tuple(map(_type_of, parameters)))


@cache
def wanted_types(declarations: str) -> dict[str, Types]:
    """The types of each method that an interface's text declares."""
    root = parse(f"{declarations};".encode())
    functions = descendants(root, "declaration", "field_declaration", "function_definition")
    return {declared_name(each): types_of(each) for each in functions}


def _type_of(declaration: Node) -> str:
    name = bare(text_of(declaration.child_by_field_name("type")).encode()).decode()
    name = re.sub(r"\b(std::|const\b|struct\b)", "", name)
    name = re.sub(r" ?([<>,*]) ?", r"\1", " ".join(name.split()))
    declarator = text_of(declaration.child_by_field_name("declarator"))
    head = declarator.partition("(")[0]
    return name + "*" * (head.count("*") + head.count("["))
