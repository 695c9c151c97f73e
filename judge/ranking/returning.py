"""Rewrites `return answer;` as a move, so that an answer built in a member exists only once."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.source.syntax import declared_name, descendants, names_in, parse, text_of


def with_answer_moved(text: str, method: str) -> str:
    """The text with the method's returned variables moved. Every line keeps its number.

    A method that may call itself is left alone, as it still needs what it returns.
    """
    code = bytearray(text.encode(errors="replace"))
    root = parse(bytes(code))
    if any(method in names_in(call) for call in descendants(root, "call_expression")):
        return text
    definitions = [
        each
        for each in descendants(root, "function_definition")
        if declared_name(each).rpartition("::")[2] == method
    ]
    for value in reversed([each for node in definitions for each in _returned_variables(node)]):
        code[value.start_byte : value.end_byte] = f" std::move({text_of(value)})".encode()
    return code.decode()


def _returned_variables(node: Node) -> Iterator[Node]:
    """The variables that a function returns, in source order. Its lambdas' are left out."""
    for child in node.named_children:
        is_variable = child.type == "identifier" or (
            child.type == "field_expression" and text_of(child).startswith("this->")
        )
        if node.type == "return_statement" and is_variable:
            yield child
        elif child.type.endswith(("_statement", "_clause", "_loop")):
            yield from _returned_variables(child)
