"""Finds the recursion in C++ from names and numbers of arguments, as types are unknown here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.syntax import declared_name, descendants, names_in, text_of

_FUNCTIONS = ("function_definition", "lambda_expression")


@dataclass(frozen=True)
class Definition:
    name: str
    body: Node
    descents: tuple[Node, ...]  # the calls in it that can lead back to it


def find_functions(root: Node) -> list[Definition]:
    """The functions and lambdas that have a name."""
    names = {node: name for node in descendants(root, *_FUNCTIONS) if (name := function_name(node))}
    overloads: dict[str, list[Node]] = {}
    for node, name in names.items():
        overloads.setdefault(name, []).append(node)

    def targets(caller: Node, call: Node) -> set[Node]:
        callee = _callee(call.child_by_field_name("function"))
        candidates = [caller] if _calls_itself(caller, call) else overloads.get(callee, [])
        # The defaults of a lone function may stand in a declaration elsewhere.
        return {each for each in candidates if len(candidates) == 1 or _accepts(each, call)}

    calls = {node: {call: targets(node, call) for call in _calls(node)} for node in names}
    callees = {node: set[Node]().union(*calls[node].values()) for node in names}
    reach = {node: _reachable(node, callees) for node in names}

    def descents(node: Node) -> Iterator[Node]:
        return (call for call, to in calls[node].items() if any(node in reach[each] for each in to))

    return [Definition(name, _body(node), tuple(descents(node))) for node, name in names.items()]


def _body(function: Node) -> Node:
    return function.child_by_field_name("body") or function


def function_name(function: Node) -> str:
    """A function's name, or that of a lambda's variable. Empty without one, or a plain body."""
    if _body(function).type != "compound_statement":
        return ""
    holder = function.parent
    if function.type == "function_definition":
        # Inside a function, `REP(i, n) { ... }` only looks like one.
        is_loop_macro = holder and holder.type.endswith(("_statement", "_clause", "_loop"))
        return "" if is_loop_macro else declared_name(function).rpartition("::")[2]
    if holder and holder.type == "assignment_expression":
        return text_of(holder.child_by_field_name("left"))
    if (
        holder
        and holder.type in ("argument_list", "initializer_list")
        and called_parameter(function)
    ):
        holder = holder.parent.parent if holder.parent else None
    is_named = holder and holder.type in ("init_declarator", "field_declaration")
    return declared_name(holder) if holder and is_named else ""


def called_parameter(function: Node) -> str:
    """A lambda's first parameter if it calls that, as in `dfs = y_combinator([](auto self, …`."""
    name = next(map(declared_name, _parameters(function)), "")
    calls = descendants(_body(function), "call_expression")
    is_called = any(text_of(each.child_by_field_name("function")) == name for each in calls)
    return name if is_called else ""


def _parameters(function: Node) -> list[Node]:
    declarator = function.child_by_field_name("declarator")
    found = next(descendants(declarator, "parameter_list"), None) if declarator else None
    return [each for each in found.named_children if each.type != "comment"] if found else []


def _calls_itself(function: Node, call: Node) -> bool:
    """Whether a lambda calls its first parameter: `self(self)`, or after `this auto&& self`."""
    parameters = _parameters(function) if function.type == "lambda_expression" else []
    callee = text_of(call.child_by_field_name("function"))
    if not parameters or callee not in names_in(parameters[0]):
        return False
    arguments = call.child_by_field_name("arguments")
    is_handed_on = arguments is not None and callee in names_in(arguments)
    return is_handed_on or text_of(parameters[0]).startswith("this ")


def _accepts(function: Node, call: Node) -> bool:
    parameters, arguments = _parameters(function), call.child_by_field_name("arguments")
    given = sum(each.type != "comment" for each in arguments.named_children) if arguments else 0
    required = sum(each.type == "parameter_declaration" for each in parameters)
    return required <= given <= len(parameters)


def _calls(function: Node) -> Iterator[Node]:
    """The calls in a function, but not those in a named lambda inside it."""
    pending = [_body(function)]
    while pending:
        node = pending.pop()
        if node.type == "call_expression":
            yield node
        pending += [
            each
            for each in node.named_children
            if each.type not in _FUNCTIONS or not function_name(each)
        ]


def _callee(node: Node | None) -> str:
    """The name that is called. Empty for `items.find(x)` and `std::find(x)`: not the user's."""
    if node is None or text_of(node.child_by_field_name("scope")) == "std":
        return ""
    if node.type == "field_expression":
        is_by_pointer = text_of(node.child_by_field_name("operator")) == "->"
        return _callee(node.child_by_field_name("field")) if is_by_pointer else ""
    inner = node.child_by_field_name("name")
    return _callee(inner) if inner else text_of(node)


def _reachable(start: Node, callees: Mapping[Node, set[Node]]) -> set[Node]:
    found: set[Node] = set()
    pending = [start]
    while pending:
        new = callees[pending.pop()] - found
        found |= new
        pending += new
    return found
