"""Plants the probes in one function's body: a step before each statement, as a debugger would
stop, and a declaration after each variable."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from tree_sitter import Node

from judge.replay import declarations
from judge.replay.declarations import Variable
from judge.replay.edits import Edit, Purpose, rows_spanned
from judge.source.syntax import text_of

# The statements that do something when they are reached, and hold no other statement.
_SIMPLE = (
    "expression_statement",
    "break_statement",
    "continue_statement",
    "goto_statement",
    "throw_statement",
)
_ENDS = (";", "{", "}", ":")


class Body:
    def __init__(
        self,
        edits: list[Edit],
        rows: Sequence[int],
        number: int,
        search: Callable[[Node, Sequence[Variable]], None],
        give_up: Callable[[Node], None],
    ) -> None:
        """`search` plants in the lambdas and classes under a node, given the variables in scope,
        and `give_up` hears of each statement that cannot be read."""
        self._edits = edits
        self._rows = rows
        self._number = number
        self._search = search
        self._give_up = give_up
        self._scope: list[Variable] = []  # a variable's slot is its index here
        self._block_start = 0  # the first slot of the innermost block
        self._result_type = ""

    def plant(self, function: Node, block: Node, frame: str, given: Iterable[Variable]) -> None:
        start = block.start_byte + 1
        self._result_type = declarations.result_type(function)
        self._add(start, f"judge_probes::Frame judge_frame({frame}); ")
        self._declare(start, block.start_point.row, given)
        self._add(start, f"{self._step(function)}; ")
        self._block_start = len(self._scope)
        self._statements(block.named_children)
        self._add(block.end_byte - 1, self._finish(block.end_point.row))

    def _add(self, position: int, text: str, value_rows: range | None = None) -> None:
        purpose = Purpose.FLOW if value_rows is None else Purpose.VALUE
        self._edits.append(Edit(position, text, purpose, value_rows or range(0), self._number))

    def _step(self, node: Node) -> str:
        return f" judge_probes::step({self._rows[node.start_point.row]}, {len(self._scope)})"

    def _finish(self, line: int) -> str:
        return f" judge_probes::finish({self._rows[line]}, {len(self._scope)}); "

    def _step_before(self, statement: Node) -> None:
        self._add(statement.start_byte, f"{self._step(statement)}; ")

    def _declare(self, position: int, line: int, variables: Iterable[Variable]) -> None:
        row = self._rows[line]
        for variable in variables:
            self._add(position, _declaration(len(self._scope), variable), range(row, row + 1))
            self._scope.append(variable)

    @contextmanager
    def _nested_scope(self) -> Iterator[None]:
        outer, self._block_start = self._block_start, len(self._scope)
        yield
        del self._scope[self._block_start :]
        self._block_start = outer

    def _statements(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if node.type in ("comment", "attribute_declaration", "statement_identifier"):
                continue
            if node.is_error or not _stands_alone(node):
                self._give_up(node)
            else:
                self._statement(node)

    def _statement(self, node: Node) -> None:
        match node.type:
            case "compound_statement":
                with self._nested_scope():
                    self._statements(node.named_children)
            case "declaration":
                self._declaration(node)
            case "return_statement":
                self._return(node)
            case "if_statement" | "switch_statement":
                self._choice(node)
            case "for_statement" | "for_range_loop" | "while_statement" | "do_statement":
                self._loop(node)
            case "case_statement" | "labeled_statement":
                self._labelled(node)
            case "attributed_statement" if text_of(node.named_children[-1]) != ";":
                self._controlled(node.named_children[-1])
            case "try_statement":
                for part in node.named_children:
                    caught = list(declarations.parameters(part))
                    self._controlled(part.child_by_field_name("body") or part, caught)
            case kind:
                if kind in _SIMPLE and text_of(node) != ";":
                    self._step_before(node)
                self._search(node, self._scope)

    def _labelled(self, node: Node) -> None:
        """Plant a labelled statement. A jump may pass declarations, so its block's are redone."""
        colon = next(each for each in node.children if each.type == ":")
        variables = self._scope[self._block_start :]
        del self._scope[self._block_start :]
        self._declare(colon.end_byte, colon.end_point.row, variables)
        label = node.child_by_field_name("value")
        self._statements(each for each in node.named_children if each != label)

    def _declaration(self, node: Node) -> None:
        self._step_before(node)
        self._search(node, self._scope)
        self._declare(node.end_byte, node.end_point.row, declarations.local_variables(node))

    def _return(self, node: Node) -> None:
        value = next((each for each in node.named_children if each.type != "comment"), None)
        if value is None:
            self._add(node.start_byte, self._finish(node.start_point.row))
            return
        self._step_before(node)
        opening, closing = _result_probe(self._result_type, value)
        self._add(value.start_byte, opening, rows_spanned(node, self._rows))
        self._search(value, self._scope)
        self._add(value.end_byte, closing, rows_spanned(node, self._rows))

    def _choice(self, node: Node) -> None:
        self._step_before(node)
        declared = self._head(node)
        otherwise = node.child_by_field_name("alternative")
        self._controlled(node.child_by_field_name("consequence"), declared)
        self._controlled(otherwise.named_children[-1] if otherwise else None, declared)
        if block := node.child_by_field_name("body"):
            self._statement(block)

    def _loop(self, node: Node) -> None:
        """Plant a loop, whose own line is a step once in each round."""
        condition = node.child_by_field_name("condition")
        body = node.child_by_field_name("body")
        if node.type == "do_statement" and condition:
            self._controlled(body)
            self._add(condition.start_byte + 1, f"{self._step(condition)}, ")
            self._search(condition, self._scope)
            return
        if node.type == "while_statement" and condition and not _declared_by_head(node):
            self._add(condition.start_byte + 1, f"{self._step(node)}, ")
            self._controlled(body, self._head(node))
            return
        if not _follows_pragma(node):
            self._step_before(node)
        declared = self._head(node)
        if node.type != "for_statement":
            self._controlled(body, declared, step_at=node)
            return
        with self._nested_scope():
            self._scope += declared
            if update := node.child_by_field_name("update"):
                self._add(update.start_byte, f"{self._step(node)}, ")
            else:
                closing = [each for each in node.children if each.type == ")"][-1]
                self._add(closing.start_byte, self._step(node))
        self._controlled(body, declared)

    def _head(self, node: Node) -> list[Variable]:
        """Searches the part in parentheses, and returns the variables that it declares."""
        bodies = [node.child_by_field_name(each) for each in ("body", "consequence", "alternative")]
        for part in node.named_children:
            if part not in bodies:
                self._search(part, self._scope)
        return _declared_by_head(node)

    def _controlled(
        self, node: Node | None, declared: Sequence[Variable] = (), step_at: Node | None = None
    ) -> None:
        """A branch or the body of a loop. One without braces gets them, to hold the probes."""
        if node is None or node.type == "comment":
            return
        if node.is_error or not text_of(node).endswith((";", "}")):
            self._give_up(node)
            return
        is_block = node.type == "compound_statement"
        start = node.start_byte + is_block
        with self._nested_scope():
            self._add(start, "" if is_block else "{")
            self._declare(start, node.start_point.row, declared)
            if step_at:
                self._add(start, f"{self._step(step_at)}; ")
            self._statement(node)
            self._add(node.end_byte, "" if is_block else "}")


def _declaration(slot: int, variable: Variable) -> str:
    name, rank = variable.name, variable.rank
    known = f"{slot}, \"{name}\", judge_probes::Role('{variable.role}')"
    if not rank:
        return f" judge_probes::declare({known}, {name}); "
    sizes = ", ".join(f"sizeof({'*' * depth}{name})" for depth in reversed(range(rank)))
    return f" judge_probes::declare_array({known}, &{'*' * rank}{name}, {sizes}); "


def _result_probe(result_type: str, value: Node) -> tuple[str, str]:
    """What goes before and after a returned value. Nothing, if its type could change by it."""
    if result_type in ("auto", "auto *"):
        return " judge_probes::Deduced(), (", ")"
    if result_type in ("", "void") or re.search(r"\bauto\b", result_type):
        return "", ""
    opening = f" judge_probes::result<{result_type}>("
    return (f"{opening}(", "))") if value.type == "comma_expression" else (opening, ")")


def _declared_by_head(node: Node) -> list[Variable]:
    holders = [node.child_by_field_name("initializer")]
    if (
        condition := node.child_by_field_name("condition")
    ) and condition.type == "condition_clause":
        holders += condition.named_children
    holders = [
        each.named_children[0] if each and each.type == "init_statement" else each
        for each in holders
    ]
    found = [each for each in holders if each and each.type == "declaration"]
    found += [node] if node.type == "for_range_loop" else []
    return [variable for each in found for variable in declarations.local_variables(each)]


def _previous(node: Node) -> Node | None:
    before = node.prev_sibling
    return _previous(before) if before and before.type == "comment" else before


def _follows_pragma(node: Node) -> bool:
    """Whether a pragma such as `#pragma unroll` precedes, which no probe may part from its loop."""
    before = _previous(node)
    while before and text_of(before).startswith("#line"):
        before = _previous(before)
    return text_of(before).startswith("#pragma")


def _stands_alone(node: Node) -> bool:
    """Whether the node begins a statement, and is not the rest of one that tree-sitter cut."""
    before = _previous(node)
    return not before or before.type.startswith("preproc") or text_of(before).endswith(_ENDS)
