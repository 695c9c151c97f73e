"""An interface of any shape, with more facts from its page."""

from collections.abc import Container, Sequence
from dataclasses import replace

from judge.generate.slots import WIDEST_RECORD
from judge.importer.facts import Fact, Setting, facts_of
from judge.problem.expressions import Constant, Index, Place
from judge.problem.interface import Codec, Design, Interface, Method, Parameter, Signature
from judge.problem.relations import MIRRORED, Relation, Rule
from judge.values.model import Arguments


def named_parameters(interface: Interface) -> list[Parameter]:
    """What constraints speak of. In a design class, a name stands for its first parameter."""
    if not isinstance(interface, Design):
        return list(interface.parameters)
    first: dict[str, Parameter] = {}
    for method in interface.by_name.values():
        for parameter in method.parameters:
            first.setdefault(parameter.name, parameter)
    return list(first.values())


def all_rules(interface: Interface) -> list[Rule]:
    methods = interface.by_name.values() if isinstance(interface, Design) else [interface]
    return [rule for method in methods for rule in method.relations]


def allows(interface: Interface, examples: Sequence[Arguments]) -> bool:
    try:
        return all(interface.check(example) for example in examples)
    except ValueError:
        return False


def with_facts(interface: Interface, facts: Sequence[Fact]) -> Interface | None:
    """The interface with those facts, or None if it has no place for one of them."""
    for fact in facts:
        if (stricter := _with_fact(interface, fact)) is None:
            return None
        interface = stricter
    return interface if all(map(_is_consistent, named_parameters(interface))) else None


def without_rules(interface: Interface, rules: Container[Rule]) -> Interface:
    def kept(method: Method | Signature) -> tuple[Rule, ...]:
        return tuple(each for each in method.relations if each not in rules)

    if isinstance(interface, Design):
        return _with_methods(
            interface, [replace(each, relations=kept(each)) for each in interface.by_name.values()]
        )
    return (
        replace(interface, relations=kept(interface))
        if isinstance(interface, Signature)
        else interface
    )


def with_common_bounds(interface: Interface) -> Interface:
    """A bound that all the columns of a list share becomes the list's own `min` or `max`."""
    for parameter in named_parameters(interface):
        name, width = parameter.name, parameter.max_item_length or 0
        if parameter.type.depth != 2 or width != parameter.min_item_length or width > WIDEST_RECORD:
            continue
        columns = [Place(name, (Index("i"), Constant(at))) for at in range(width)]
        for rule in all_rules(interface):
            if (
                isinstance(rule, Relation)
                and rule.left in columns
                and isinstance(rule.right, Constant)
            ):
                alike = [replace(rule, left=column) for column in columns]
                if set(alike) <= set(all_rules(interface)):
                    whole = f"{name}[i][j] {rule.operator} {rule.right}"
                    facts = facts_of(whole, {name: parameter.type})
                    interface = with_facts(without_rules(interface, alike), facts) or interface
    return interface


def _is_consistent(parameter: Parameter) -> bool:
    ranges = parameter.ranges.values()
    return parameter.alphabet != "" and all(
        low is None or high is None or low <= high for low, high in ranges
    )


def _with_fact(interface: Interface, fact: Fact) -> Interface | None:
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
    return _with_methods(design, methods)


def _with_methods(design: Design, methods: Sequence[Method]) -> Design:
    return replace(design, constructor=methods[0], members=tuple(methods[1:]))


def _related(
    method: Method, constructor: Method, rule: Rule, known: dict[str, Parameter]
) -> Method | None:
    """The method with the rule. None unless that ties its own or the constructor's parameters."""
    own = {parameter.name for parameter in method.parameters}
    types = {each.name: each.type for each in (*constructor.parameters, *method.parameters)}
    names = {place.name for place in rule.places}
    if not own & names or any(types.get(name) != known[name].type for name in names):
        return None
    return replace(method, relations=_added(method.relations, rule))


def _added(relations: Sequence[Rule], rule: Rule) -> tuple[Rule, ...]:
    if isinstance(rule, Relation) and rule.operator in MIRRORED:
        mirrored = Relation(rule.right, MIRRORED[rule.operator], rule.left)
        rule = mirrored if mirrored in relations else rule
    return tuple(dict.fromkeys([*relations, rule]))


def _set(
    parameters: Sequence[Parameter], setting: Setting, subject: Parameter
) -> tuple[Parameter, ...]:
    """The parameters, with the setting applied to each that has the subject's name and type."""
    changed = []
    for parameter in parameters:
        if (parameter.name, parameter.type) == (subject.name, subject.type):
            value, known = setting.value, getattr(parameter, setting.key)
            if known is not None and setting.key.startswith(("min", "max")):
                value = (max if setting.key.startswith("min") else min)(value, known)
            elif known is not None and setting.key == "alphabet":
                value = "".join(letter for letter in known if letter in value)
            parameter = replace(parameter, **{setting.key: value})
        changed.append(parameter)
    return tuple(changed)
