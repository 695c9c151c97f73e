"""An interface of any shape, with one more fact from its page."""

from collections.abc import Sequence
from dataclasses import replace

from judge.importer.facts import Fact, Setting
from judge.problem.interface import Codec, Design, Interface, Method, Parameter, Signature
from judge.problem.relations import Relation

_REVERSED = {"<=": ">=", ">=": "<=", "==": "=="}


def named_parameters(interface: Interface) -> list[Parameter]:
    """What constraints speak of. In a design class, a name stands for its first parameter."""
    if not isinstance(interface, Design):
        return list(interface.parameters)
    first: dict[str, Parameter] = {}
    for method in interface.by_name.values():
        for parameter in method.parameters:
            first.setdefault(parameter.name, parameter)
    return list(first.values())


def with_fact(interface: Interface, fact: Fact) -> Interface | None:
    """None if it has no place for the fact."""
    known = {parameter.name: parameter for parameter in named_parameters(interface)}
    if isinstance(interface, Design):
        return _design_with(interface, fact, known)
    assert isinstance(interface, Signature | Codec)
    if isinstance(fact, Setting):
        return replace(interface, parameters=_set(interface.parameters, fact, known[fact.name]))
    if isinstance(interface, Codec):
        return None
    return replace(interface, relations=_added(interface.relations, fact))


def _design_with(design: Design, fact: Fact, known: dict[str, Parameter]) -> Design | None:
    methods = list(design.by_name.values())
    if isinstance(fact, Setting):
        subject = known[fact.name]
        methods = [
            replace(each, parameters=_set(each.parameters, fact, subject)) for each in methods
        ]
    else:
        related = [_related(each, design.constructor, fact, known) for each in methods]
        if not any(related):
            return None
        methods = [new or old for new, old in zip(related, methods, strict=True)]
    return replace(design, constructor=methods[0], members=tuple(methods[1:]))


def _related(
    method: Method, constructor: Method, relation: Relation, known: dict[str, Parameter]
) -> Method | None:
    """None unless the relation ties its parameters to each other or to the constructor's."""
    own = {parameter.name for parameter in method.parameters}
    types = {each.name: each.type for each in (*constructor.parameters, *method.parameters)}
    left, operator, right, offset = relation
    names = {left.name, right.name}
    if not own & names or any(types.get(name) != known[name].type for name in names):
        return None
    if left.name not in own:  # the left side is the one that is drawn to fit
        relation = Relation(right, _REVERSED[operator], left, -offset)
    return replace(method, relations=_added(method.relations, relation))


def _added(relations: Sequence[Relation], relation: Relation) -> tuple[Relation, ...]:
    return tuple(dict.fromkeys([*relations, relation]))


def _set(
    parameters: Sequence[Parameter], setting: Setting, subject: Parameter
) -> tuple[Parameter, ...]:
    """On each parameter that has the subject's name and type."""
    changed = []
    for parameter in parameters:
        if (parameter.name, parameter.type) == (subject.name, subject.type):
            value, known = setting.value, getattr(parameter, setting.key)
            if known is not None and setting.key.startswith(("min", "max")):
                value = (max if setting.key.startswith("min") else min)(value, known)
            parameter = replace(parameter, **{setting.key: value})
        changed.append(parameter)
    return tuple(changed)
