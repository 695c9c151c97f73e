"""What a piece of C++ declares, as far as its syntax tells."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from tree_sitter import Node

from judge.source.lexical import bare
from judge.source.syntax import declared_name, descendants, methods, text_of

_PARAMETERS = ("parameter_declaration", "optional_parameter_declaration")
_SIGILS = {"pointer_declarator", "reference_declarator"}


class Role(StrEnum):
    """What a variable is to its function. The letters are those of native/recording/probes.hpp."""

    GLOBAL = "g"  # or a static local
    MEMBER = "m"
    CAPTURED = "c"
    PARAMETER = "p"
    REFERENCE = "r"
    LOCAL = "l"
    BARE_LOCAL = "b"


@dataclass(frozen=True)
class Variable:
    name: str
    role: Role
    rank: int = 0  # of an array, whose lengths may be known only as it runs


def specifiers(declaration: Node) -> set[str]:
    """The declaration's words such as `static` and `const`."""
    kinds = ("storage_class_specifier", "type_qualifier")
    return {text_of(each) for each in declaration.children if each.type in kinds}


def local_variables(declaration: Node) -> Iterator[Variable]:
    """The variables of a declaration in a function, a condition or a range-based loop's head."""
    words = specifiers(declaration)
    has_value = any(map(declaration.child_by_field_name, ("value", "right")))
    if "extern" in words:
        return
    for declarator in _declarators(declaration):
        # In a function, `vector<int> row(n)` is a variable, though it parses as a prototype.
        is_set = has_value or declarator.type in ("init_declarator", "function_declarator")
        role = Role.GLOBAL if "static" in words else Role.LOCAL if is_set else Role.BARE_LOCAL
        for name in _names(declarator):
            yield Variable(text_of(name), role, _rank(name))


def global_variables(declaration: Node) -> Iterator[str]:
    """The names that a declaration at file scope defines, apart from constants."""
    if specifiers(declaration) & {"const", "constexpr", "extern"}:
        return
    for declarator in _declarators(declaration):
        if declarator.type == "init_declarator" or not _is_global_function(declarator):
            yield from map(text_of, _names(declarator))


def _is_global_function(declarator: Node) -> bool:
    """Whether it is a prototype. `vector<int> memo(N)` only parses as one, if `N` is a variable."""
    first = next(descendants(declarator, "parameter_declaration"), None)
    scope = declarator.parent.parent if declarator.parent else None
    variables = {
        text_of(name)
        for each in (scope.named_children if scope else ())
        if each.type == "declaration"
        for one in _declarators(each)
        for name in _names(one)
    }
    return _is_prototype(declarator) and text_of(first) not in variables


def fields(class_node: Node) -> Iterator[str]:
    """The data members that have an address."""
    body = class_node.child_by_field_name("body")
    for member in body.named_children if body else ():
        if member.type != "field_declaration" or any(descendants(member, "bitfield_clause")):
            continue
        words = specifiers(member)
        for declarator in _declarators(member):
            for name in () if _is_prototype(declarator) else map(text_of, _names(declarator)):
                if "static" not in words or _is_defined_static(words, name, class_node):
                    yield name


def _is_defined_static(words: set[str], name: str, class_node: Node) -> bool:
    if words & {"const", "constexpr"}:
        return False
    qualified = f"{text_of(class_node.child_by_field_name('name'))}::{name}"
    return "inline" in words or qualified in text_of(class_node.parent)


def parameters(function: Node) -> Iterator[Variable]:
    """The named parameters of a function, a lambda or a `catch`."""
    signature = function if function.type == "catch_clause" else _signature(function)
    found = signature.child_by_field_name("parameters") if signature else None
    for parameter in found.named_children if found else ():
        for declarator in _declarators(parameter) if parameter.type in _PARAMETERS else ():
            is_reference = any(descendants(declarator, "reference_declarator"))
            for name in _names(declarator):
                yield Variable(text_of(name), Role.REFERENCE if is_reference else Role.PARAMETER)


def has_destructor(class_node: Node) -> bool:
    return any(declared_name(each).startswith("~") for each in methods(class_node))


def result_type(function: Node) -> str:
    """The return type on one line: `auto` if deduced, and empty for a constructor or the like."""
    signature = _signature(function)
    for child in signature.children if signature else ():
        if child.type == "trailing_return_type":
            return _one_line(child).removeprefix("->").strip()
    if function.type == "lambda_expression":
        return "auto"
    if not (kind := function.child_by_field_name("type")):
        return ""
    words = [*(specifiers(function) & {"const"}), _one_line(kind)]
    declarator = function.child_by_field_name("declarator")
    while declarator and declarator.type in _SIGILS:
        words.append(text_of(declarator.children[0]))
        declarator = _inner(declarator)
    return " ".join(words)


def _one_line(node: Node) -> str:
    return " ".join(bare(node.text or b"").decode(errors="replace").split())


def _signature(function: Node) -> Node | None:
    declarator = function.child_by_field_name("declarator")
    kinds = ("function_declarator", "abstract_function_declarator", "lambda_declarator")
    return next(descendants(declarator, *kinds), None) if declarator else None


def _declarators(declaration: Node) -> list[Node]:
    return declaration.children_by_field_name("declarator")


def _inner(declarator: Node) -> Node | None:
    return declarator.child_by_field_name("declarator") or next(
        iter(declarator.named_children), None
    )


def _is_prototype(declarator: Node) -> bool:
    return any(descendants(declarator, "function_declarator"))


def _names(declarator: Node | None) -> list[Node]:
    while declarator and declarator.type.endswith("declarator"):
        if declarator.type == "structured_binding_declarator":
            return [each for each in declarator.named_children if each.type == "identifier"]
        declarator = _inner(declarator)
    is_name = declarator and declarator.type in ("identifier", "field_identifier")
    return [declarator] if declarator and is_name and text_of(declarator) else []


def _rank(name: Node) -> int:
    holder = name.parent
    return 1 + _rank(holder) if holder and holder.type == "array_declarator" else 0


def names_declared_in(node: Node) -> set[str]:
    holders = descendants(node, "declaration", "for_range_loop", *_PARAMETERS)
    return {text_of(name) for each in holders for one in _declarators(each) for name in _names(one)}
