"""The preconditions of a design class's calls: what the calls so far allow of the next."""

from collections import Counter
from collections.abc import Sequence

from judge.problem.constraints import check_relations
from judge.problem.parameter import Method
from judge.values.model import Value


class History:
    def __init__(self, constructor: Method, constructed_with: Sequence[Value]) -> None:
        self._constructor = constructor
        self._constructed_with = constructed_with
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
            parameters = (*self._constructor.parameters, *method.parameters)
            check_relations(method.relations, parameters, (*self._constructed_with, *given))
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
