"""The classes and methods that a C++ starter, or a finished solution, declares."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from tree_sitter import Node

from judge.importer.node_kind import node_kind
from judge.importer.refusal import Refusal
from judge.problem.interface import Method, Parameter
from judge.source import syntax
from judge.values.random_trees import RandomTreeCopy
from judge.values.types import ValueType, parse_type

# These only say where in a page to start and stop parsing.
_OPENING = re.compile(
    r"^(\d*)[ \t]*(?=(?:class|struct) ++\w++(?: final)?(?: *+:[\w<>:, ]++)?"
    r"\s*+(?://.*+\s*+)?\d*+\s*+\{)",
    re.MULTILINE,
)
_CLOSING = re.compile(r"\};")
_LINE_NUMBER = re.compile(r"^\d{1,4}\n", re.MULTILINE)  # of the site's editor, on a line of its own
_POINTERS = ("pointer_declarator", "array_declarator", "abstract_pointer_declarator")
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
_OWN_ALIASES = (
    re.compile(r"\busing +(?P<name>\w+) *= *+(?P<type>[\w<>:* ]{1,200});"),
    re.compile(r"\btypedef ++(?P<type>[\w<>:* ]{1,200}) (?P<name>\w+);"),
    re.compile(r"#define +(?P<name>\w+) ++(?P<type>[\w<>:* ]{1,200})$", re.MULTILINE),
)


@dataclass(frozen=True)
class Member:
    """A public method or constructor."""

    node: Node

    @property
    def name(self) -> str:
        return syntax.declared_name(self.node)

    @property
    def is_constructor(self) -> bool:
        return self.node.child_by_field_name("type") is None

    @property
    def parameters(self) -> list[Node]:
        listed = next(syntax.descendants(self.node, "parameter_list"), None)
        declared = listed.named_children if listed else []
        return [
            each for each in declared if each.type != "comment" and syntax.text_of(each) != "void"
        ]

    @property
    def is_blank(self) -> bool:
        """Whether it has an empty body, as in a starter."""
        body = self.node.child_by_field_name("body")
        return body is not None and all(each.type == "comment" for each in body.named_children)

    def can_change(self, position: int) -> bool:
        declaration = self.parameters[position]
        is_const = any(child.type == "type_qualifier" for child in declaration.children)
        return not is_const and any(syntax.descendants(declaration, "reference_declarator"))


@dataclass(frozen=True)
class Class:
    name: str
    base: str  # empty if it has none
    constructors: Sequence[Member]
    methods: Sequence[Member]

    @property
    def is_blank(self) -> bool:
        return all(method.is_blank for method in self.methods)

    @property
    def entry_points(self) -> list[Member]:
        """The methods that no other member calls."""
        used = {
            name
            for member in (*self.constructors, *self.methods)
            for name in syntax.names_in(member.node.child_by_field_name("body") or member.node)
            if name != member.name
        }
        return [method for method in self.methods if method.name not in used]


class Starter:
    """The C++ classes in a text, where prose and other languages may surround them."""

    def __init__(self, text: str, page_text: str) -> None:
        self.text = _LINE_NUMBER.sub("", text)
        self._page_text = page_text

    @cached_property
    def classes(self) -> list[Class]:
        """The classes that have a public member."""
        found = map(_read_class, _class_nodes(self.text))
        return [each for each in found if each.methods or each.constructors]

    def find(self, name: str) -> Class | None:
        """The class of that name, blank if one is: a copied page may have others' solutions too."""
        named = [each for each in self.classes if each.name == name]
        return min(named, key=lambda each: not each.is_blank, default=None)

    def method(self, member: Member) -> Method:
        """The member with its types read. Raises Refusal for a type that the judge lacks."""
        parameters = tuple(
            Parameter(syntax.declared_name(each), self._type(each)) for each in member.parameters
        )
        names = [each.name for each in parameters if each.name]
        for name in (member.name, *names):
            if name and not (name.isidentifier() and name.isascii()):
                raise Refusal(f"the judge cannot use the name {name}; rename it in the starter")
        if len(set(names)) < len(names):
            raise Refusal(f"two parameters of {member.name} have the same name")
        is_void = member.is_constructor or _spelling(member.node) == "void"
        return Method(member.name, parameters, None if is_void else self._type(member.node))

    @cached_property
    def _own_aliases(self) -> dict[str, str]:
        found = (match for pattern in _OWN_ALIASES for match in pattern.finditer(self.text))
        return {match["name"]: match["type"].strip() for match in found}

    def _type(self, declaration: Node) -> ValueType:
        written = _spelling(declaration)
        for spelling in (written, re.sub(r"\w+", self._without_alias, written)):
            if re.search(r"\bNode\b", spelling):
                kind = node_kind(self.text, self._page_text)
                spelling = re.sub(r"\bNode *\*", kind, spelling)
            spelling = re.sub(r"\bNodeCopy *\*", RandomTreeCopy.name, spelling)
            try:
                return parse_type(_ALIASES.get(spelling, spelling))
            except ValueError:
                continue
        raise Refusal.needs_adapter(f"the judge does not have the type {written}")

    def _without_alias(self, word: re.Match[str]) -> str:
        return self._own_aliases.get(word[0], word[0])


def opens_class(text: str) -> bool:
    """A cheap test of whether a text may hold a starter."""
    return bool(_OPENING.search(text))


def _class_nodes(text: str) -> Iterator[Node]:
    """The syntax tree of each class in the text, parsed apart from whatever surrounds it."""
    for opening in islice(_OPENING.finditer(text), _MOST_TRIES):
        code = text[opening.end() : opening.end() + _LONGEST_CLASS]
        if opening[1]:  # copied from an editor, with its line numbers
            code = "\n".join(line.lstrip("0123456789") for line in code.split("\n"))
        ends = [closing.end() for closing in islice(_CLOSING.finditer(code), _MOST_TRIES)]
        roots = (syntax.parse(code[:end].encode(errors="replace")) for end in ends)
        root = next((each for each in roots if not each.has_error), None)
        if root is None:  # syntax that the grammar lacks, a missing semicolon, or Java
            body = code.partition("\n}")[0]
            root = syntax.parse(f"{body}\n}};".encode())
        yield from islice((item.node for item in syntax.items(root) if item.is_class), 1)


def _read_class(node: Node) -> Class:
    name, members = syntax.declared_name(node), list(map(Member, _public_members(node)))
    clauses = [each for each in node.children if each.type == "base_class_clause"]
    bases = [each for clause in clauses for each in syntax.descendants(clause, "type_identifier")]
    return Class(
        name,
        base=syntax.text_of(bases[0]) if bases else "",
        constructors=[each for each in members if each.is_constructor and each.name == name],
        methods=[
            each for each in members if not each.is_constructor and each.name[:1].isidentifier()
        ],
    )


def _public_members(class_node: Node) -> list[Node]:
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


def _trailing_type(function: Node) -> Node | None:
    """The `int` of `auto count() -> int`."""
    declarator = function.child_by_field_name("declarator")
    parts = declarator.named_children if declarator else []
    arrow = next((each for each in parts if each.type == "trailing_return_type"), None)
    return next(syntax.descendants(arrow, "type_descriptor"), None) if arrow else None


def _spelling(declaration: Node) -> str:
    """The declared type without `const` or `&`. The grammar counts a `*` as part of the name."""
    declaration = _trailing_type(declaration) or declaration
    words = " ".join(syntax.text_of(declaration.child_by_field_name("type")).split())
    declarator = declaration.child_by_field_name("declarator")
    while declarator and declarator.type in _POINTERS:
        words += "*"
        declarator = declarator.child_by_field_name("declarator")
    return words.removeprefix("struct ").removeprefix("std::")
