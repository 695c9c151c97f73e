"""Names the cause when a file cannot be judged as it is."""

from collections.abc import Sequence
from difflib import get_close_matches

from tree_sitter import Node

from judge.problem.interface import Interface
from judge.source.syntax import Item, declared_name, descendants, methods, parse, text_of


def swallowed_code(root: Node, method: str) -> Node | None:
    """A `//` comment that holds the rest of a file whose line breaks were lost."""
    if root.has_error or not any(descendants(root, "function_definition")):
        for comment in descendants(root, "comment"):
            text = text_of(comment)
            closes_blocks = text.count("}") > text.count("{") or f"{method}(" in text
            if text.startswith("//") and len(text) > 80 and text.count(";") > 1 and closes_blocks:
                return comment
    return None


def written_in_c(definition: Node, interface: Interface) -> bool:
    """The site's C signatures pass pointers and sizes where C++ has vectors."""
    declarator = definition.child_by_field_name("declarator") or definition
    parameters = list(descendants(declarator, "parameter_declaration"))
    head = text_of(definition.child_by_field_name("type")) + text_of(declarator)
    return len(parameters) > len(interface.parameters) and "*" in head and "vector" not in head


def other_language(text: str) -> str | None:
    for language, signs in (
        ("Python", ("def ", "self")),
        ("Java or C#", ("class Solution", "public int ")),
        ("Java or C#", ("class Solution", "public void ")),
        ("Java or C#", ("class Solution", "List<")),
    ):
        if all(sign in text for sign in signs) and "public:" not in text and "#include" not in text:
            return language
    return None


def may_define(root: Node, method: str) -> bool:
    """Where the grammar tripped, as on a macro, only the compiler can tell."""
    return root.has_error and any(
        text_of(name) == method and not (name.parent and name.parent.type == "field_expression")
        for name in descendants(root, "identifier", "field_identifier", "type_identifier")
    )


def missing_method(items: Sequence[Item], interface: Interface) -> tuple[str, Node | None]:
    functions = {item.name: item.node for item in items if item.is_function}
    for item in items:
        if item.is_class:
            functions |= {declared_name(each): each for each in methods(item.node)}
    expected = f"The judge calls, in class Solution:\n  {interface}"
    for name in get_close_matches(interface.method, functions, n=1, cutoff=0.5):
        return f"there is no {interface.method}; is {name} misnamed? {expected}", functions[name]
    return f"there is no {interface.method}. {expected}", None


def uses_explicit_this(code: bytes) -> bool:
    """`this auto&& self`, which the grammar does not know: look for the two tokens."""
    if b"this auto" not in code:
        return False
    at = code.index(b"this auto")
    node = parse(code).descendant_for_byte_range(at, at + 1)
    return node is not None and node.type != "comment"
