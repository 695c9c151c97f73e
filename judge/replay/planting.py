"""Finds where the probes of native/recording/probes.hpp go in a solution: classes, globals and
the heads of functions here, and the statements of each function in statements.py."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tree_sitter import Node

from judge.replay import declarations
from judge.replay.declarations import Role, Variable
from judge.replay.edits import Edit, Purpose, rows_spanned
from judge.replay.recursion import called_parameter, find_functions, function_name
from judge.replay.statements import Body
from judge.source.syntax import CLASSES, declared_name, descendants, methods, text_of

_FILE_SCOPES = ("translation_unit", "declaration_list")


@dataclass(frozen=True)
class Function:
    name: str
    rows: range
    is_recursive: bool
    returned_names: frozenset[str]  # the variables that it returns whole


@dataclass
class Plan:
    edits: list[Edit] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)  # a frame's number is an index here
    unparsed: list[range] = field(default_factory=list)  # rows that have no place for probes


def plan_probes(root: Node, rows: Sequence[int]) -> Plan:
    """Plan the probes of a whole text. `rows` gives the listing's row for each of its lines."""
    planter = _Planter(root, rows)
    planter.search(root, [])
    return planter.plan


class _Planter:
    def __init__(self, root: Node, rows: Sequence[int]) -> None:
        self.plan = Plan()
        self._rows = rows
        self._recursive = {each.body for each in find_functions(root) if each.descents}
        self._classes = {
            declared_name(each): each
            for each in descendants(root, *CLASSES)
            if declared_name(each) and each.child_by_field_name("body")
        }

    def search(self, start: Node, visible: Sequence[Variable]) -> None:
        """Plant in all that is defined under a node. A lambda there may capture `visible`."""
        pending = [start]
        while pending:
            node = pending.pop()
            body = node.child_by_field_name("body")
            is_function = node.type in ("function_definition", "lambda_expression")
            if is_function and body and body.type == "compound_statement":
                self._plant_function(node, body, visible)
                continue
            if is_function and any(each.type == "try_statement" for each in node.children):
                self.plan.unparsed.append(rows_spanned(node, self._rows))
            elif node.type in CLASSES and body:
                self._plant_fields(node, body)
            elif node.type == "declaration" and node.parent and node.parent.type in _FILE_SCOPES:
                self._plant_globals(node)
            elif node.is_error and any(each.type == "{" for each in node.children):
                self.plan.unparsed.append(rows_spanned(node, self._rows))
            pending += reversed(node.named_children)

    def _add_value(self, position: int, text: str, line: int) -> None:
        row = self._rows[line]
        self.plan.edits.append(Edit(position, text, Purpose.VALUE, range(row, row + 1)))

    def _plant_globals(self, declaration: Node) -> None:
        for name in declarations.global_variables(declaration):
            probe = f' static judge_probes::Global judge_global_{name}("{name}", {name});'
            self._add_value(declaration.end_byte, probe, declaration.end_point.row)

    def _plant_fields(self, node: Node, body: Node) -> None:
        holder = node.parent
        if not declared_name(node) and not (holder and holder.child_by_field_name("declarator")):
            return  # an anonymous struct can have no member function
        clauses = (each for each in node.children if each.type == "base_class_clause")
        bases = [text_of(base) for each in clauses for base in each.named_children]
        calls = [f"inherit<{base}>(*this)" for base in bases if base in self._classes]
        calls += [f'field("{name}", this->{name})' for name in declarations.fields(node)]
        statements = "".join(f"judge_parts.{call}; " for call in calls)
        method = f"void judge_fields(judge_probes::Parts& judge_parts) const {{ {statements}}}"
        marker = "using judge_has_destructor = void;" if declarations.has_destructor(node) else ""
        self._add_value(body.end_byte - 1, f" public: {method} {marker} ", body.end_point.row)

    def _plant_function(self, node: Node, block: Node, visible: Sequence[Variable]) -> None:
        number, is_recursive = len(self.plan.functions), block in self._recursive
        is_lambda = node.type == "lambda_expression"
        # The name of a conversion, `operator bool`, comes with its parentheses.
        name = re.sub(r"^operator(\w+)\(.*", r"operator \1", function_name(node)) or "lambda"
        rows = rows_spanned(node, self._rows)
        self.plan.functions.append(Function(name, rows, is_recursive, _returned_names(block)))

        owner = None if is_lambda else self._object_class(node)
        members = [Variable(each, Role.MEMBER) for each in declarations.fields(owner or block)]
        captured = _captured(node, block, visible) if is_lambda else []
        frame = f"{number}, {str(is_recursive).lower()}{', this' if owner else ''}"
        body = Body(
            self.plan.edits,
            self._rows,
            number,
            lambda inner, scope: self.search(inner, [*members, *scope]),
            lambda inner: self.plan.unparsed.append(rows_spanned(inner, self._rows)),
        )
        itself = called_parameter(node) if is_lambda else ""  # a function, whatever wraps it
        parameters = [each for each in declarations.parameters(node) if each.name != itself]
        body.plant(node, block, frame, [*captured, *parameters])

    def _object_class(self, function: Node) -> Node | None:
        """The class of `this`, if the function has one."""
        holder = function.parent
        if holder and holder.type == "template_declaration":
            holder = holder.parent
        scope, _, name = declared_name(function).rpartition("::")
        if holder and holder.type == "field_declaration_list":
            owner, forms = holder.parent, [function]
        elif owner := self._classes.get(scope.rpartition("::")[2].partition("<")[0]):
            forms = [each for each in methods(owner) if declared_name(each) == name]
        else:
            return None
        is_static = any("static" in declarations.specifiers(each) for each in forms)
        has_explicit_object = "(this " in text_of(function.child_by_field_name("declarator"))
        return None if is_static or has_explicit_object else owner


def _captured(function: Node, block: Node, visible: Sequence[Variable]) -> list[Variable]:
    """The variables that a lambda captures. A probe that named another would capture it too."""
    captures = function.child_by_field_name("captures")
    listed = captures.named_children if captures else []
    kinds = {each.type for each in listed}
    mentioned = set(map(text_of, descendants(block, "identifier")))
    own = declarations.names_declared_in(function)
    found = {}
    for each in visible:
        is_member = each.role is Role.MEMBER
        is_reached = "lambda_default_capture" in kinds or (is_member and "this" in kinds)
        is_listed = each.name in map(text_of, listed)
        if is_listed or (is_reached and each.name in mentioned and each.name not in own):
            role = each.role if is_member else Role.CAPTURED
            found[each.name] = Variable(each.name, role, each.rank)
    for capture in listed:
        if name := text_of(capture.child_by_field_name("left")):
            found[name] = Variable(name, Role.CAPTURED)
    return list(found.values())


def _returned_names(block: Node) -> frozenset[str]:
    """Each `x` of a `return x`, `return move(x)` or `return {x.begin(), x.end()}`."""
    names = set()
    for statement in descendants(block, "return_statement"):
        text = "".join(text_of(statement).removeprefix("return").split()).replace("this->", "")
        for name in map(text_of, descendants(statement, "identifier", "field_identifier")):
            is_whole = text.removeprefix("std::") in (f"{name};", f"({name});", f"move({name});")
            if is_whole or f"{name}.begin()" in text:
                names.add(name)
    return frozenset(names)
