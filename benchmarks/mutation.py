"""Small changes to C++, of the kinds that people make by mistake."""

from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.syntax import descendants, parse, text_of

OPERATORS = {
    "<": ("<=", ">"),
    "<=": ("<", "=="),
    ">": (">=", "<"),
    ">=": (">", "=="),
    "==": ("!=", ">=", "<="),
    "!=": ("==", "<"),
    "+": ("-",),
    "-": ("+",),
    "*": ("+",),
    "/": ("%",),
    "%": ("/",),
    "&&": ("||",),
    "||": ("&&",),
    "&": ("|",),
    "|": ("&", "^"),
    "^": ("|",),
    "<<": (">>",),
    ">>": ("<<",),
    "+=": ("-=", "="),
    "-=": ("+=",),
    "*=": ("=",),
    "|=": ("=", "^="),
    "^=": ("|=",),
    "++": ("--",),
    "--": ("++",),
}
WORDS = {
    "true": "false",
    "false": "true",
    "min": "max",
    "max": "min",
    "break;": "continue;",
    "continue;": "break;",
    "long long": "int",
    "int64_t": "int",
    "INT_MIN": "0",
    "INT_MAX": "0",
    "lower_bound": "upper_bound",
    "upper_bound": "lower_bound",
    "left": "right",
    "right": "left",
    "front": "back",
    "back": "front",
    "begin": "end",
    "end": "begin",
    "prev": "next",
}
_WORD_NODES = (
    *("true", "false", "identifier", "field_identifier"),
    *("break_statement", "continue_statement", "sized_type_specifier", "primitive_type"),
)


@dataclass(frozen=True)
class Mutant:
    code: bytes
    change: str  # what was changed, and where


def mutants(code: bytes) -> list[Mutant]:
    """Every mutant with one change inside a function. Some will not compile."""
    found = {}
    for function in descendants(parse(code), "function_definition"):
        body = function.child_by_field_name("body") or function
        for node, new in (*_changed_operators(body), *_changed_terms(body), *_changed_words(body)):
            mutated = code[: node.start_byte] + new.encode() + code[node.end_byte :]
            old = " ".join(text_of(node).split())[:50]
            found[mutated] = Mutant(mutated, f"line {node.start_point.row + 1}: {old} → {new[:50]}")
    return list(found.values())


def _changed_operators(body: Node) -> Iterator[tuple[Node, str]]:
    for node in descendants(
        body, "binary_expression", "assignment_expression", "update_expression"
    ):
        if operator := node.child_by_field_name("operator"):
            yield from ((operator, new) for new in OPERATORS.get(operator.type, ()))
            if operator.type in ("&&", "||"):
                for side in ("left", "right"):
                    yield node, text_of(node.child_by_field_name(side))


def _changed_terms(body: Node) -> Iterator[tuple[Node, str]]:
    for clause in descendants(body, "condition_clause"):
        if clause.parent and clause.parent.type == "if_statement":
            yield from ((clause, "(true)"), (clause, f"(!{text_of(clause)})"))
    for node in descendants(body, "field_expression", "unary_expression"):
        if text_of(node).endswith("->next") or node.type == "unary_expression":
            yield node, text_of(node.child_by_field_name("argument"))
    for node in descendants(body, "call_expression"):
        arguments = node.child_by_field_name("arguments")
        if arguments and arguments.named_child_count == 1:
            yield node, text_of(arguments)  # as when abs or prev is forgotten


def _changed_words(body: Node) -> Iterator[tuple[Node, str]]:
    yield from ((node, '"a"') for node in descendants(body, "string_literal"))
    for node in descendants(body, "number_literal"):
        if text_of(node).isdecimal():
            yield from ((node, f"({text_of(node)} {sign} 1)") for sign in "+-")
    for node in descendants(body, "char_literal"):
        yield from ((node, f"char({text_of(node)} {sign} 1)") for sign in "+-")
    for node in descendants(body, *_WORD_NODES):
        if text_of(node) in WORDS:
            yield node, WORDS[text_of(node)]
    for node in descendants(body, "expression_statement", "if_statement", "return_statement"):
        if node.type != "return_statement" or text_of(node) == "return;":
            yield node, ";"
