"""A problem that is a class: a case constructs it and makes a sequence of calls."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from judge.problem.constraints import check_column, check_values
from judge.problem.parameter import Method, Parameter, declared
from judge.problem.shapes.adapter import Adapter
from judge.problem.shapes.base import Entry, Glue, Interface, Outline
from judge.values import brief
from judge.values.model import Arguments, Value
from judge.values.types import ValueType

if TYPE_CHECKING:
    from judge.problem.relations import Rule

CALLS = ValueType("calls")
_LINES = (Parameter("calls", CALLS), Parameter("arguments", CALLS))
SHOWN_CALLS = 12


@dataclass(frozen=True)
class Design(Interface):
    """A design class. A case's two lines are the calls' names and arguments; call 0 constructs."""

    constructor: Method  # named as the class is
    members: tuple[Method, ...]
    max_calls: int | None = None  # not counting the constructor
    adapter: Adapter | None = None

    method: str = field(init=False)
    parameters: tuple[Parameter, ...] = field(init=False, default=_LINES)
    relations: tuple["Rule", ...] = field(init=False, default=())
    in_place: str | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        object.__setattr__(self, "method", self.members[0].name)

    @cached_property
    def by_name(self) -> dict[str, Method]:
        return {method.name: method for method in (self.constructor, *self.members)}

    @property
    def class_name(self) -> str:
        return self.constructor.name

    @property
    def methods(self) -> tuple[str, ...]:
        return tuple(method.name for method in self.members)

    @property
    def declarations(self) -> tuple[str, ...]:
        constructor, *members = (
            declared(
                method.returns, method.name, [each.declaration() for each in method.parameters]
            )
            for method in self.by_name.values()
        )
        return (constructor.removeprefix("void "), *members)

    @property
    def answer_type(self) -> ValueType:
        return CALLS

    @property
    def outline(self) -> Outline:
        entries = (
            Entry(method.name, tuple(each.type for each in method.parameters), method.returns)
            for method in self.by_name.values()
        )
        return Outline("design", tuple(entries))

    def check(self, arguments: Sequence[Value]) -> Arguments:
        names, lists = check_values(self.parameters, arguments)
        self._check_names(names, lists)
        if not self._passes_in_bulk(names, lists):
            lists = [
                self._check_call(at, *call)
                for at, call in enumerate(zip(names, lists, strict=True))
            ]
        methods = self.by_name
        if any(method.has_preconditions for method in methods.values()):
            from judge.problem.shapes.history import History

            history = History(self.constructor, lists[0])
            for at, name in enumerate(names):
                try:
                    history.add(methods[name], lists[at])
                except ValueError as error:
                    raise ValueError(f"{_place(at)}, {name}: {error}") from None
        return names, lists

    def _check_call(self, at: int, name: str, given: Value) -> list[Value]:
        parameters = self.by_name[name].parameters
        if not parameters and given in (None, [None]):  # as some pages write it
            return []
        try:
            return list(check_values(parameters, CALLS.kind.conform(given, "its arguments")))
        except ValueError as error:
            raise ValueError(f"{_place(at)}, {name}: {error}") from None

    def _check_names(self, names: list[Value], lists: list[Value]) -> None:
        if len(names) != len(lists):
            raise ValueError(f"there are {len(names)} calls, but {len(lists)} lists of arguments")
        if names[:1] != [self.class_name]:
            raise ValueError(f'the calls should begin with the constructor, "{self.class_name}"')
        known = self.methods
        for at, name in enumerate(names[1:], 1):
            if name not in known:
                raise ValueError(f"call {at} is {brief(name)}; the methods are {', '.join(known)}")
        if self.max_calls is not None and len(names) - 1 > self.max_calls:
            raise ValueError(
                f"there are {len(names) - 1} calls, but at most {self.max_calls} may be"
            )

    def _passes_in_bulk(self, names: list[str], lists: list[Value]) -> bool:
        """Whether every argument is valid and canonical as it stands."""
        if set(map(type, lists)) != {list}:
            return False
        groups = defaultdict(list)
        for name, given in zip(names, lists, strict=True):
            groups[name].append(given)
        try:
            return all(
                check_column(parameter, column) is column
                for name, rows in groups.items()
                for parameter, column in zip(
                    self.by_name[name].parameters, map(list, zip(*rows, strict=True)), strict=True
                )
            )
        except ValueError:
            return False

    def check_answer(self, arguments: Arguments, answer: Value) -> Value:
        names, answer = arguments[0], super().check_answer(arguments, answer)
        if len(answer) != len(names):
            raise ValueError(f"there are {len(names)} calls, but {len(answer)} results")
        results = []
        for at, (name, result) in enumerate(zip(names, answer, strict=True)):
            if kind := self.by_name[name].result_kind:
                results.append(kind.conform(result, f"the result of call {at}"))
            elif result is None:
                results.append(None)
            else:
                raise ValueError(
                    f"call {at}, {name}, returns nothing, so its result should be null"
                )
        return results

    def describe_step(self, arguments: Arguments, step: int) -> str:
        names = arguments[0]
        if step >= len(names):
            return "\nThis happened in the destructor, after the last call."
        heading = f"This happened in {self.name_call(arguments, step)}."
        return "\n".join(["", heading, *self.listing(arguments, step, (), "← here")])

    def name_call(self, arguments: Arguments, at: int) -> str:
        return f"{_place(at)}, {_call_text(arguments, at)}"

    def listing(
        self, arguments: Arguments, last: int, results: Sequence[Value], note: str
    ) -> list[str]:
        """The constructor and the calls that lead up to the last, which bears the note."""
        first = max(1, last - SHOWN_CALLS + 1)
        texts = {at: _call_text(arguments, at) for at in (0, *range(first, last + 1))}
        width = max(map(len, texts.values()))
        lines = []
        for at, text in texts.items():
            has_result = at < len(results) and self.by_name[arguments[0][at]].returns
            parts = [f"  {at or '':>{len(str(last))}}", text.ljust(width)]
            parts += [f"→ {brief(results[at], 30)}"] if has_result else []
            parts += [note] if at == last else []
            lines.append("  ".join(parts).rstrip())
        if first > 1:
            lines.insert(1, f"  {'…':>{len(str(last))}}")
        return lines

    def glue(self, owner: str) -> Glue:
        """The C++ that makes the calls, in one entry into the solution so as to be timed as one."""
        glue, slots = Glue(), "judge_host.slots"

        def arguments(method: Method) -> str:
            pairs = enumerate(method.parameters)
            return ", ".join(glue.argument(each.type, at, slots) for at, each in pairs)

        owner = self.class_name if owner.endswith("::") else owner
        lines = [
            glue.host(0),
            f"auto* judge_object = new {owner}({arguments(self.constructor)});",
            "while (judge_host.advance()) switch (judge_host.entry) {",
        ]
        for index, method in enumerate(self.members, 1):
            call = f"judge_object->{method.name}({arguments(method)})"
            statement = glue.statement(call, method.returns, len(method.parameters), slots)
            lines.append(f"case {index}: {statement} break;")
        glue.body = "\n".join([*lines, "}", "delete judge_object;"])
        return glue


def _place(at: int) -> str:
    return f"call {at}" if at else "the constructor"


def _call_text(arguments: Arguments, at: int) -> str:
    names, lists = arguments
    return f"{names[at]}({', '.join(brief(value, 30) for value in lists[at])})"
