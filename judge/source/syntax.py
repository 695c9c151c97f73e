"""C++ as tree-sitter sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from judge.source.lexical import bare, words

CLASSES = ("class_specifier", "struct_specifier")
NAMES = ("identifier", "type_identifier", "field_identifier", "namespace_identifier")
_CONDITIONALS = ("preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif")


@cache
def _language() -> Language:
    return Language(tree_sitter_cpp.language())


@lru_cache(maxsize=256)
def parse(code: bytes) -> Node:
    """The syntax tree. Cached, since matching a file and building it both need it."""
    return Parser(_language()).parse(code).root_node


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def descendants(node: Node, *types: str) -> Iterator[Node]:
    """The nodes of these types at or below this one, in source order."""
    pending = [node]
    while pending:
        node = pending.pop()
        if node.type in types:
            yield node
        pending += reversed(node.children)


@dataclass(frozen=True)
class Item:
    """A declaration outside any class or function."""

    node: Node  # the class or function alone, if it defines one
    whole: Node  # with any `template <...>` head, typedef or variables
    start: int
    end: int  # past a class's semicolon
    scope: str  # such as "outer::inner::"
    branch: int  # identifies the branch of a conditional that it is in, or is 0

    def may_coexist_with(self, other: "Item") -> bool:
        """False if the two are in different branches, between which the preprocessor chooses."""
        return self.branch == other.branch or 0 in (self.branch, other.branch)

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def name(self) -> str:
        return declared_name(self.node)

    @property
    def is_class(self) -> bool:
        return self.node.type in CLASSES and self.node.child_by_field_name("body") is not None

    @property
    def is_function(self) -> bool:
        return self.node.type == "function_definition"

    @property
    def variables(self) -> list[str]:
        """The variables that it declares, as `struct Table {...} table;` does."""
        is_declaration = self.whole.type == "declaration"
        declarators = self.whole.children_by_field_name("declarator") if is_declaration else []
        return list(map(_declarator_name, declarators))

    @property
    def declared(self) -> set[str]:
        """Every name that it brings in. A member defined outside its class counts as the class."""
        names = {self.name, *map(_declarator_name, self.whole.children_by_field_name("declarator"))}
        return {name.partition("::")[0].partition("<")[0] for name in names} - {""}


def items(parent: Node, scope: str = "", branch: int = 0) -> Iterator[Item]:
    """The declarations, also those in namespaces and in any branch that is not plainly dead."""
    condition = text_of(parent.child_by_field_name("condition"))
    alternative = parent.child_by_field_name("alternative")
    for node in parent.named_children:
        dead_under = ("1", "true") if node == alternative else ("0", "false")
        if condition in dead_under:
            continue
        body = node.child_by_field_name("body")
        if node.type == "namespace_definition" and body:
            name = text_of(node.child_by_field_name("name"))
            yield from items(body, f"{scope}{name}::" if name else scope, branch)
        elif node.type in (*_CONDITIONALS, "ERROR"):
            yield from items(node, scope, branch if node.is_error else node.start_byte + 1)
        elif node.type != "comment":
            after = node.next_sibling
            end = after.end_byte if after and after.type == ";" else node.end_byte
            yield Item(_unwrap(node), node, node.start_byte, end, scope, branch)


def _unwrap(node: Node) -> Node:
    if node.type == "template_declaration":
        return node.named_children[-1]
    # `class X {...} x;`, or a class whose missing semicolon glued it to what follows.
    kind = node.child_by_field_name("type")
    if kind and kind.type in CLASSES and kind.child_by_field_name("body"):
        return kind
    return node


def declared_name(node: Node) -> str:
    """The name that a class, function or variable is given, with any qualifier."""
    if node.type in CLASSES:
        return text_of(node.child_by_field_name("name"))
    return _declarator_name(node.child_by_field_name("declarator"))


def _declarator_name(inner: Node | None) -> str:
    while inner and inner.type.endswith("declarator"):
        inner = inner.child_by_field_name("declarator") or next(iter(inner.named_children), None)
    return "".join(text_of(inner).split())


def methods(class_node: Node) -> Iterator[Node]:
    """The member functions that a class declares or defines."""
    body = class_node.child_by_field_name("body")
    for item in items(body) if body else ():
        declarator = item.node.child_by_field_name("declarator")
        if declarator and any(descendants(declarator, "function_declarator")):
            yield item.node


def public_methods(class_node: Node) -> Iterator[Node]:
    body = class_node.child_by_field_name("body")
    members = items(body) if body else ()
    labels = [item.node for item in members if item.node.type == "access_specifier"]
    default = "private" if class_node.type == "class_specifier" else "public"
    for method in methods(class_node):
        above = [text_of(label) for label in labels if label.start_byte < method.start_byte]
        if [default, *above][-1] == "public":
            yield method


def names_in(node: Node) -> set[str]:
    """Every name mentioned, those in a macro's body too."""
    leaves = descendants(node, *NAMES, "preproc_arg")
    return words(bare(b"\n".join(each.text or b"" for each in leaves)))
