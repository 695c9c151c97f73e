"""What a page's examples show of its inputs, where its words are silent."""

from collections.abc import Iterator, Sequence

from judge.importer.facts import Fact, Setting
from judge.importer.tighten import all_rules, named_parameters
from judge.problem.interface import Design, Interface, Parameter
from judge.values.model import Arguments, Value

RECORD_WIDTHS = range(2, 5)


def shown_by_examples(interface: Interface, examples: Sequence[Arguments]) -> Iterator[list[Fact]]:
    measured = {
        place.name
        for rule in all_rules(interface)
        for place in rule.places
        if place.is_length and len(place.subscripts) == 1
    }
    for parameter in named_parameters(interface):
        name, values = parameter.name, list(_values(interface, parameter, examples))
        kind = parameter.type.kind
        if kind.leaf.is_letter and not parameter.domain.alphabet:
            letters = "".join(sorted(set(kind.all_leaves(values))))
            yield [Setting(name, "draw_from", letters or None)]
        if parameter.type.depth < 2:
            continue
        widths = [set(map(len, value)) for value in values if value]
        if any(len(each) > 1 for each in widths):
            yield [Setting(name, "ragged", True)]
        elif parameter.max_item_length is None and name not in measured:
            width, *others = set().union(*widths) or {0}
            if width in RECORD_WIDTHS and not others:
                yield [Setting(name, key, width) for key in ("min_item_length", "max_item_length")]


def _values(
    interface: Interface, parameter: Parameter, examples: Sequence[Arguments]
) -> Iterator[Value]:
    for example in examples:
        calls = [(interface.parameters, example)]
        if isinstance(interface, Design):
            calls = [
                (interface.by_name[name].parameters, given)
                for name, given in zip(*example, strict=True)
            ]
        for parameters, given in calls:
            for each, value in zip(parameters, given, strict=True):
                if (each.name, each.type) == (parameter.name, parameter.type):
                    yield value
