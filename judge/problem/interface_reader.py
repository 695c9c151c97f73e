"""The part of `problem.toml` that declares the interface."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.problem.interface import Adapter, Codec, Design, Interface, Method, Parameter, Signature
from judge.problem.parameter import ACROSS_CALLS
from judge.problem.shapes.adapter import ADAPTER_NAME, declared_name
from judge.problem.shapes.function import ANSWERS
from judge.problem.shapes.links import parse_link
from judge.problem.table import Table
from judge.problem.tree_shapes import SHAPES, has_depth
from judge.values.types import ValueType, parse_type

if TYPE_CHECKING:
    from judge.problem.relations import Rule

COMPARISONS = ("exact", "unordered", "unordered-inner", "unordered-deep", "custom")


def read_interface(manifest: Table, folder: Path = Path()) -> Interface:
    """The manifest's interface. `folder` is the problem's, where its adapter would be."""
    readers = {"signature": _read_signature, "design": _read_design, "codec": _read_codec}
    key, *others = [key for key in readers if key in manifest.remaining()] or ["signature"]
    if others:
        raise manifest.error(others[0], f"cannot stand beside {key}: a problem has one interface")
    adapter = None
    if "adapter" in manifest.remaining():
        adapter = _read_adapter(manifest.table("adapter"), folder, is_function=key == "signature")
    table = manifest.table(key)
    interface = readers[key](table, adapter)
    table.finish()
    if sum(kind.struct == "Node" for kind in interface.node_kinds) > 1:
        raise manifest.error(key, "uses two kinds of node that a solution would both call Node")
    return interface


def _read_adapter(table: Table, folder: Path, is_function: bool) -> Adapter:
    adapter = Adapter(folder / ADAPTER_NAME, table.take("api", str, "").strip())
    if is_function:
        declarations = tuple(map(str, table.take("declarations", list, [])))
        if not all(map(declared_name, declarations)):
            raise table.error("declarations", 'should each declare a method: "int find(int n)"')
        name = table.identifier("class", "Solution") if declarations else "Solution"
        adapter = replace(adapter, declarations=declarations, class_name=name)
    table.finish()
    return adapter


def _read_signature(table: Table, adapter: Adapter | None) -> Signature:
    method = table.identifier("method")
    if adapter and adapter.declarations and method not in adapter.methods:
        raise table.error("method", f"is {method}, which adapter.declarations does not declare")
    returns = _read_result(table)
    parameters = _read_parameters(table, "signature")
    types = _types(parameters)
    in_place = table.choice("in_place", list(types), None)
    relations = _read_relations(table, types)
    links = tuple(parse_link(str(each), types) for each in table.take("links", list, []))
    answer = table.choice("answer", list(ANSWERS), None)
    keeps_input = table.take("keeps_input", bool, False)
    table.finish()
    if not parameters:
        raise table.error("parameters", "should list one or more, each with its own name")
    if returns is None and in_place is None:
        raise table.error("in_place", 'should name the changed parameter, as returns is "void"')
    if returns and in_place and not (returns == ValueType("int") and types[in_place].depth):
        raise table.error("in_place", 'needs returns = "void", or "int" for a vector\'s new length')
    headers = {each.kind.header for each in types.values()}  # a Node and its NodeCopy share one
    if answer and not (returns and returns.kind.struct and returns.kind.header in headers):
        raise table.error("answer", "needs a method that returns a node of a parameter's type")
    return Signature(
        method, parameters, returns, in_place, relations, links, answer, keeps_input, adapter
    )


def _read_codec(table: Table, adapter: Adapter | None) -> Codec:
    codec = Codec(
        name=table.identifier("class", "Codec"),
        encode=table.identifier("encode"),
        decode=table.identifier("decode"),
        parameters=_read_parameters(table, "codec"),
        encoded=parse_type(table.take("encoded", str, "string")),
        same_object=table.take("same_object", bool, False),
        adapter=adapter,
    )
    if len(codec.parameters) != 1:
        raise table.error("parameters", "should list one: the value that is encoded")
    return codec


def _read_design(table: Table, adapter: Adapter | None) -> Design:
    name = table.identifier("class")
    parameters = _read_parameters(table, "design")
    constructor = Method(name, parameters, None, _read_relations(table, _types(parameters)))
    members = tuple(_read_method(each, constructor) for each in table.tables("methods"))
    if not members or len({name, *(member.name for member in members)}) <= len(members):
        raise table.error("methods", "should list one or more, each with its own name")
    return Design(constructor, members, table.bounded("max_calls", int, None, 1, 10**7), adapter)


def _read_method(table: Table, constructor: Method) -> Method:
    name, returns = table.identifier("name"), _read_result(table, "void")
    parameters = _read_parameters(table, "design")
    return Method(
        name,
        parameters,
        returns,
        relations=_read_relations(table, _types((*constructor.parameters, *parameters))),
        compare=table.choice("compare", COMPARISONS, "exact"),
        adds=table.take("adds", int, 0),
        needs=table.bounded("needs", int, 0, 0, 10**7),
        max_calls=table.bounded("max_calls", int, None, 1, 10**7),
    )


def _read_result(table: Table, *default: str) -> ValueType | None:
    text = table.take("returns", str, *default)
    return None if text == "void" else parse_type(text)


def _types(parameters: tuple[Parameter, ...]) -> dict[str, ValueType]:
    return {parameter.name: parameter.type for parameter in parameters}


def _read_relations(table: Table, types: dict[str, ValueType]) -> tuple["Rule", ...]:
    if not (texts := table.take("relations", list, [])):
        return ()
    # Imported late: most problems have none, and every verdict waits for the manifest.
    from judge.problem.relation_reader import parse_relation

    return tuple(parse_relation(str(each), types) for each in texts)


def _read_parameters(table: Table, shape: str) -> tuple[Parameter, ...]:
    parameters = tuple(_read_parameter(each, shape) for each in table.tables("parameters"))
    if len(_types(parameters)) < len(parameters):
        raise table.error("parameters", "should list one or more, each with its own name")
    return parameters


def _read_parameter(table: Table, shape: str) -> Parameter:
    """One parameter. A key that its type has no use for is never taken, so it is unknown."""
    name, value_type = table.identifier("name"), parse_type(table.take("type", str))
    keys: dict[str, Any] = {}
    for quantity in Parameter(name, value_type).ranges:
        is_value = quantity.measure == "value"
        limits = (float, None, -1e300, 1e300) if is_value else (int, None, 0, 10**9)
        low, high = (keys.setdefault(key, table.bounded(key, *limits)) for key in quantity.keys)
        if low is not None and high is not None and low > high:
            raise table.error(quantity.keys[0], f"is {low}, above the maximum of {high}")
    kind = value_type.kind
    if kind.leaf.is_letter:
        for key in ("alphabet", "draw_from"):
            keys[key] = table.take(key, str, None)
            if keys[key] == "":
                raise table.error(key, "is empty")
    if value_type.depth > 1:
        keys["ragged"] = table.take("ragged", bool, False)
    if kind.has_order:
        keys |= {key: table.take(key, bool, False) for key in ("sorted", "distinct")}
    if value_type.is_tree:
        keys["shape"] = table.choice("shape", SHAPES, None)
    if has_depth(value_type):
        keys["max_depth"] = table.bounded("max_depth", int, None, 1, 10**9)
    if shape == "signature":
        keys["hidden"] = table.take("hidden", bool, False)
    if shape == "design" and kind.levels == 0 and kind.leaf.is_whole:
        keys["across_calls"] = table.choice("across_calls", ACROSS_CALLS, None)
    return Parameter(name, value_type, **keys)
