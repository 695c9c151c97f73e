"""The part of `problem.toml` that declares the interface."""

from typing import Any

from judge.problem.interface import Interface, Parameter, Signature
from judge.problem.relations import parse_relation
from judge.problem.table import Table
from judge.values.types import parse_type


def read_interface(manifest: Table) -> Interface:
    return _read_signature(manifest.table("signature"))


def _read_signature(table: Table) -> Signature:
    method = table.identifier("method")
    returns = table.take("returns", str)
    parameters = tuple(map(_read_parameter, table.tables("parameters")))
    names = [parameter.name for parameter in parameters]
    in_place = table.choice("in_place", names, None)
    types = {parameter.name: parameter.type for parameter in parameters}
    relations = tuple(
        parse_relation(str(each), types) for each in table.take("relations", list, [])
    )
    table.finish()
    if not parameters or len(types) < len(names):
        raise table.error("parameters", "should list one or more, each with its own name")
    if returns == "void" and in_place is None:
        raise table.error("in_place", 'should name the changed parameter, as returns is "void"')
    if returns != "void" and in_place and not (returns == "int" and types[in_place].depth):
        raise table.error("in_place", 'needs returns = "void", or "int" for a vector\'s new length')
    result = None if returns == "void" else parse_type(returns)
    return Signature(method, parameters, result, in_place, relations)


def _read_parameter(table: Table) -> Parameter:
    """A key that the type has no use for is never taken, so it counts as unknown."""
    name, kind = table.identifier("name"), parse_type(table.take("type", str))
    keys: dict[str, Any] = {}
    for quantity in Parameter(name, kind).ranges:
        is_value = quantity.measure == "value"
        limits = (float, None, -1e300, 1e300) if is_value else (int, None, 0, 10**9)
        low, high = (keys.setdefault(key, table.bounded(key, *limits)) for key in quantity.keys)
        if low is not None and high is not None and low > high:
            raise table.error(quantity.keys[0], f"is {low}, above the maximum of {high}")
    if kind.base in ("char", "string"):
        keys["alphabet"] = table.take("alphabet", str, None)
        if keys["alphabet"] == "":
            raise table.error("alphabet", "is empty")
    if kind.levels and (kind.is_tree or kind.base != "TreeNode*"):
        keys |= {key: table.take(key, bool, False) for key in ("sorted", "distinct")}
    return Parameter(name, kind, **keys)
