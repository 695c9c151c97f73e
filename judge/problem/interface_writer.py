"""An interface as the lines of `problem.toml` that declare it: the reverse of the reader."""

import json
from collections.abc import Sequence
from dataclasses import fields

from judge.problem.interface import Codec, Design, Interface, Method, Parameter, Signature
from judge.values.model import Value

LONGEST_LINE = 100


def interface_lines(interface: Interface) -> list[str]:
    """The interface's lines. They are whole tables, so they go after the top-level keys."""
    lines = _tables(interface)
    if adapter := interface.adapter:
        name = None if adapter.class_name == "Solution" else adapter.class_name
        keys = {"class": name, "declarations": list(adapter.declarations), "api": adapter.api}
        lines += ["", "[adapter]", *entries(keys)]
    return lines


def entries(keys: dict[str, Value]) -> list[str]:
    """The lines of each key that is set. JSON's numbers, lists and strings are also TOML's."""
    lines = []
    for key, value in keys.items():
        line = f"{key} = {_written(value)}"
        if isinstance(value, list) and len(line) > LONGEST_LINE:
            lines += [f"{key} = [", *(f"    {_written(item)}," for item in value), "]"]
        elif value is not False and value not in (None, "", []):
            lines.append(line)
    return lines


def _written(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _tables(interface: Interface) -> list[str]:
    keys: dict[str, Value]
    if isinstance(interface, Signature):
        keys = {
            "method": interface.method,
            "returns": str(interface.returns or "void"),
            "in_place": interface.in_place,
            "relations": list(map(str, interface.relations)),
            "links": list(map(str, interface.links)),
            "answer": interface.answer,
            "keeps_input": interface.keeps_input,
        }
        return ["[signature]", *entries(keys), *_parameters("signature", interface.parameters)]
    if isinstance(interface, Codec):
        keys = {
            "class": interface.class_name,
            "encode": interface.encode,
            "decode": interface.decode,
            "encoded": str(interface.encoded),
            "same_object": interface.same_object,
        }
        return ["[codec]", *entries(keys), *_parameters("codec", interface.parameters)]
    assert isinstance(interface, Design)
    constructor = interface.constructor
    keys = {
        "class": constructor.name,
        "max_calls": interface.max_calls,
        "relations": list(map(str, constructor.relations)),
    }
    lines = ["[design]", *entries(keys), *_parameters("design", constructor.parameters)]
    return lines + [line for method in interface.members for line in _method(method)]


def _method(method: Method) -> list[str]:
    keys = {
        "name": method.name,
        "returns": str(method.returns or "void"),
        "relations": list(map(str, method.relations)),
        "compare": None if method.compare == "exact" else method.compare,
        "adds": method.adds or None,
        "needs": method.needs or None,
        "max_calls": method.max_calls,
    }
    parameters = _parameters("design.methods", method.parameters)
    return ["", "[[design.methods]]", *entries(keys), *parameters]


def _parameters(table: str, parameters: Sequence[Parameter]) -> list[str]:
    lines = []
    for parameter in parameters:
        keys = {each.name: getattr(parameter, each.name) for each in fields(Parameter)}
        lines += ["", f"[[{table}.parameters]]", *entries(keys | {"type": str(parameter.type)})]
    return lines
