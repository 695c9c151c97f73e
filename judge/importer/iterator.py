"""An iterator whose examples give its constructor's input, and all that it then yields."""

from judge.importer.starter import Starter
from judge.problem.interface import Adapter, Signature
from judge.problem.parameter import declared
from judge.values.kind import NATIVE
from judge.values.types import ValueType


def find_iterator(starter: Starter) -> Signature | None:
    """The signature of a class with `next()`, `hasNext()` and a constructor with parameters."""
    for owner in starter.classes:
        methods = {each.name: each for each in owner.methods if not each.parameters}
        constructors = [each for each in owner.constructors if each.parameters]
        if owner.base or not constructors or not methods.keys() >= {"next", "hasNext"}:
            continue
        parameters = starter.method(constructors[0]).parameters
        item = starter.method(methods["next"]).returns
        if item is None or not all(each.name for each in parameters):
            continue
        declarations = (
            f"{owner.name}({', '.join(each.declaration(False) for each in parameters)})",
            declared(item, "next", []),
            "bool hasNext()",
        )
        adapter = Adapter(NATIVE / "adapters" / "iterator.hpp", "", declarations, owner.name)
        return Signature("next", parameters, ValueType(item.base, item.depth + 1), adapter=adapter)
    return None
