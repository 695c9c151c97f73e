"""Random sequences of calls for a design class."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from judge.generate.arguments import MOST_ELEMENTS, Plan
from judge.generate.flavours import Flavour
from judge.generate.slots import Slot, declared_span
from judge.problem.interface import Design, Method, Parameter
from judge.problem.plugin import Hook
from judge.problem.shapes.history import History
from judge.values.model import Arguments, Value
from judge.values.numbers import window

FEWEST_CALLS = 8  # that a small sequence may reach, as fewer seldom meet
USUAL_CALLS = 1000
# A `validate` hook reads a whole sequence each time, so one that refuses often keeps them short.
MOST_VALIDATED_CALLS = 400_000
TRIES_PER_CALL = 4
MOST_RELATED = 500
MOST_RELATED_LISTS = 60
MOST_REFUSED = 60  # in a row, after which no call is likely to be allowed any more

Call = tuple[str, list[Value]]


def draw_calls(
    design: Design, validate: Hook | None, rng: Random, size: int, flavour: Flavour, scale: float
) -> Arguments:
    """About `size` calls. Their numbers keep to a part of their range that grows with `scale`."""
    count = min(max(size, FEWEST_CALLS), design.max_calls or USUAL_CALLS)
    count = rng.randint(max(1, count // 2), count) if size <= FEWEST_CALLS else count
    calls = _Sequence(design, rng, size, flavour, scale, count).calls()
    return _lines(_allowed(calls, validate) if validate else calls)


class _Sequence:
    def __init__(
        self, design: Design, rng: Random, size: int, flavour: Flavour, scale: float, count: int
    ) -> None:
        self._design = design
        self._rng = rng
        self._scale = scale if flavour in ("random", "dense", "related") else 1
        self._count = count
        # Of the elements, for each argument.
        self._share = min(max(size, 3), max(10, max(size, MOST_ELEMENTS) // count))
        self._makers: dict[Parameter, Callable[[], Value]] = {}
        self._pools: dict[str, list[dict[str, Value]]] = {}
        self._earlier: dict[Parameter, list[Value]] = {}
        constructor = design.constructor
        plan = Plan(constructor.parameters, constructor.relations)
        self._first = plan.draw(rng, size, flavour, self._scale)
        given = [(each, self._first[each.name]) for each in constructor.parameters]
        self._plans = {
            method.name: Plan(_tied(method), method.relations, given)
            for method in design.members
            if method.relations
        }
        self._history = History(constructor, list(self._first.values()))

    def calls(self) -> list[Call]:
        """Each sequence favours some methods, so that the object is now full and now empty."""
        members = self._design.members
        favoured = [each for each in members for _ in range(self._rng.choice((1, 2, 4)))]
        calls = [(self._design.class_name, list(self._first.values()))]
        self._history.add(self._design.constructor, calls[0][1])
        refused = 0  # in a row
        for _ in range(TRIES_PER_CALL * self._count):
            method = self._rng.choice(favoured)
            try:
                given = self._arguments(method)
                self._history.add(method, given)
            except ValueError:
                refused += 1
                if refused > MOST_REFUSED:
                    break
                continue
            refused = 0
            calls.append((method.name, given))
            if len(calls) > self._count:
                break
        if len(calls) == 1:
            raise ValueError("no call is allowed")
        return calls

    def _arguments(self, method: Method) -> list[Value]:
        named = self._related(method.name) if method.relations else {}
        return [
            named[each.name] if each.name in named else self._argument(each)
            for each in method.parameters
        ]

    def _related(self, name: str) -> dict[str, Value]:
        """The arguments that relations tie. They are slow to draw, so later calls repeat them."""
        rng, pool = self._rng, self._pools.setdefault(name, [])
        has_lists = any(each.type.levels for each in self._design.by_name[name].parameters)
        if len(pool) == (MOST_RELATED_LISTS if has_lists else MOST_RELATED):
            return rng.choice(pool)
        # Mostly over their whole range: the constructor's arguments have set the size already.
        flavour: Flavour = "spread" if rng.random() < 0.8 else "random"
        pool.append(self._plans[name].draw(rng, rng.randint(1, self._share), flavour))
        return pool[-1]

    def _argument(self, parameter: Parameter) -> Value:
        """One argument: often an earlier one, as a `get` must meet the key of a `put`."""
        rng = self._rng
        if parameter.across_calls:
            return self._next_in_series(parameter)
        # Parameters with the same constraints draw on the same values, whatever their names.
        parameter = replace(parameter, name="")
        earlier = self._earlier.setdefault(parameter, [])
        if earlier and rng.random() < 0.4:
            value = rng.choice(earlier)
            if str(parameter.type) == "string" and rng.random() < 0.3:  # a prefix of it
                return value[: rng.randint(parameter.min_length or 0, len(value))]
            return value
        earlier.append(self._fresh(parameter))
        return earlier[-1]

    def _next_in_series(self, parameter: Parameter) -> int:
        """The next value of a series. If it is a forbidden repeat, its call is dropped."""
        low, high = map(int, declared_span(parameter, Slot(parameter.name, 0)))
        if parameter.across_calls == "distinct":
            return self._rng.randint(*map(int, window(low, high, 4 * self._count)))
        latest = self._history.latest.get(parameter.name, min(max(low, 0), high))
        stride = min((high - latest) // self._count, self._rng.choice((1, 3, 300, 3000)))
        return min(high, latest + self._rng.randint(0, max(1, stride)))

    def _fresh(self, parameter: Parameter) -> Value:
        if parameter not in self._makers:
            self._makers[parameter] = self._maker(parameter)
        return self._makers[parameter]()

    def _maker(self, parameter: Parameter) -> Callable[[], Value]:
        rng, kind = self._rng, parameter.type.kind
        if kind.levels == 0:
            return kind.leaf.maker(rng, parameter.domain, self._count // 4 + 1, self._scale)
        plan = Plan([parameter], ())
        return lambda: plan.draw(rng, rng.randint(0, self._share))[parameter.name]


def _tied(method: Method) -> list[Parameter]:
    """The parameters that the method's relations speak of."""
    related = {place.name for rule in method.relations for place in rule.places}
    return [each for each in method.parameters if each.name in related]


def _allowed(calls: list[Call], validate: Hook) -> list[Call]:
    """The calls that the hook allows, tried in stretches that double, or halve on a refusal."""
    kept, at, stretch, spent = calls[:1], 1, len(calls), 0
    while at < len(calls) and spent < MOST_VALIDATED_CALLS:
        longer = kept + calls[at : at + stretch]
        spent += len(longer)
        if not validate(_lines(longer)):
            kept, at, stretch = longer, at + stretch, 2 * stretch
        elif stretch > 1:
            stretch //= 2
        else:
            at += 1
    return kept


def _lines(calls: list[Call]) -> Arguments:
    return [name for name, _ in calls], [given for _, given in calls]
