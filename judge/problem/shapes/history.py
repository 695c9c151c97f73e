"""The preconditions of a design class's calls: what the calls so far allow of the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from judge.problem.constraints import as_named
from judge.problem.evaluation import value_of
from judge.problem.expressions import Constant
from judge.problem.parameter import Method
from judge.problem.relations import MIRRORED, Relation, Rule
from judge.values.model import Value


class History:
    """The calls of one case so far."""

    def __init__(self, constructor: Method, constructed_with: Sequence[Value]) -> None:
        self._constructed = as_named(constructor.parameters, constructed_with)
        self._lookups: dict[tuple[str, int], Rule] = {}
        self._held = 0
        self._calls: Counter[str] = Counter()
        self._seen: set[tuple[str, int]] = set()
        self.latest: dict[str, int] = {}  # of each parameter that has `across_calls`

    def add(self, method: Method, given: Sequence[Value]) -> None:
        """Raise ValueError, and record nothing, unless the call may come next."""
        if self._held < method.needs:
            raise ValueError(f"the object holds {self._held} items, but it needs {method.needs}")
        if method.max_calls and self._calls[method.name] == method.max_calls:
            raise ValueError(f"it may be called at most {method.max_calls} times")
        if method.relations:
            named = self._constructed | as_named(method.parameters, given)
            for relation in method.relations:
                if not self._prepared(method, relation).holds(named):
                    raise ValueError(f"{relation} does not hold")
        for at, parameter in method.across_calls:
            name, order, value = parameter.name, parameter.across_calls, given[at]
            is_repeat = order != "non-decreasing" and (name, value) in self._seen
            is_earlier = order != "distinct" and value < self.latest.get(name, value)
            if is_repeat or is_earlier:
                raise ValueError(f"{name} is {value}, but must be {order} across the calls")
        for at, parameter in method.across_calls:
            self.latest[parameter.name] = given[at]
            self._seen.add((parameter.name, given[at]))
        self._calls[method.name] += 1
        if method.adds:
            self._held = max(0, self._held + method.adds)

    def _prepared(self, method: Method, rule: Rule) -> Rule:
        """The rule with a set in place of a constructor's list, which each call would search."""
        if not isinstance(rule, Relation) or rule.operator in MIRRORED or rule.right.indices:
            return rule
        key = method.name, id(rule)
        if key not in self._lookups:
            own = {parameter.name for parameter in method.parameters}
            is_fixed = own.isdisjoint(place.name for place in rule.right.places)
            items = (
                Constant(set(value_of(rule.right, self._constructed, {})))
                if is_fixed
                else rule.right
            )
            self._lookups[key] = replace(rule, right=items)
        return self._lookups[key]
