"""What every shape of problem offers the rest of the judge."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from judge.problem.parameter import Parameter
from judge.problem.shapes.adapter import Adapter
from judge.values.kind import Kind
from judge.values.model import Arguments, Value
from judge.values.types import ValueType

if TYPE_CHECKING:
    from judge.problem.relations import Rule


class Entry(NamedTuple):
    """A way into the solution, as the driver sees it."""

    name: str
    parameters: tuple[ValueType, ...]
    result: ValueType | None


class Outline(NamedTuple):
    """What the driver is told of an interface; native/driver/outline.hpp reads it."""

    form: str
    entries: tuple[Entry, ...]
    rules: tuple[tuple[str, tuple[int, ...]], ...] = ()  # each a name and parameters' indices

    @property
    def types(self) -> list[ValueType]:
        every = (each for entry in self.entries for each in (*entry.parameters, entry.result))
        return list(dict.fromkeys(filter(None, every)))


class Interface(ABC):
    """What a solution must define, and what a case gives it."""

    adapter: Adapter | None

    @property
    @abstractmethod
    def class_name(self) -> str:
        """The class that a solution must define."""

    @property
    @abstractmethod
    def methods(self) -> tuple[str, ...]:
        """The methods of that class which the judge calls."""

    @property
    @abstractmethod
    def declarations(self) -> tuple[str, ...]:
        """The members of that class in C++, with any constructor."""

    @property
    @abstractmethod
    def answer_type(self) -> ValueType: ...

    @property
    @abstractmethod
    def outline(self) -> Outline: ...

    # Fields of a function; the other shapes supply what stands in for them.
    method: str  # the first of `methods`
    parameters: tuple[Parameter, ...]  # one for each line of a case
    relations: tuple["Rule", ...]
    in_place: str | None  # the parameter that holds the answer afterwards

    @abstractmethod
    def check(self, arguments: Sequence[Value]) -> Arguments:
        """Return a case's input in canonical form, or raise ValueError naming the cause."""

    @abstractmethod
    def glue(self, owner: str) -> "Glue":
        """The C++ that calls the class `owner`, or the functions of a namespace that ends in ::."""

    @property
    def returns_length(self) -> bool:
        """Whether the answer is the front of the changed parameter, as long as the result says."""
        return False

    @property
    def answer_index(self) -> int:
        """Which value is judged, counting the parameters and then the result."""
        names = [parameter.name for parameter in self.parameters]
        return names.index(self.in_place) if self.in_place else len(names)

    @property
    def sized_lines(self) -> Sequence[int]:
        """The lines of a case that make up its size."""
        return (0,)

    @property
    def node_kinds(self) -> list[Kind]:
        kinds = dict.fromkeys(each.base_kind for each in self.outline.types)
        return [kind for kind in kinds if kind.struct]

    @property
    def supplied(self) -> tuple[str, ...]:
        """The types and functions that the judge defines, so a solution's own are set aside."""
        structs = (kind.struct for kind in self.node_kinds)
        return tuple(dict.fromkeys((*structs, *(self.adapter.names if self.adapter else ()))))

    @property
    def blank_class(self) -> str:
        """The class as an attempt begins, with bodies that compile."""
        members = []
        for declaration in self.declarations:
            body = ["// Your code goes here."]
            if not declaration.startswith(("void ", f"{self.class_name}(")):
                body.append("return {};")
            members.append("\n        ".join([f"    {declaration} {{", *body]) + "\n    }")
        return f"class {self.class_name} {{\npublic:\n" + "\n\n".join(members) + "\n};\n"

    def check_answer(self, arguments: Arguments, answer: Value) -> Value:
        """Return an expected answer in canonical form, or raise ValueError naming the cause."""
        return self.answer_type.kind.conform(answer, "the answer")

    def describe_step(self, arguments: Arguments, step: int) -> str:
        """For a case of several calls: further lines that say which one was running."""
        return ""

    def __str__(self) -> str:
        if len(self.declarations) == 1:
            return self.declarations[0]
        return f"class {self.class_name} {{ {'; '.join(self.declarations)}; }}"


class Glue:
    """The body of `judge_call`, whose slots point at values that the driver has made."""

    def __init__(self) -> None:
        self.aliases: list[str] = []  # they go before the user's code, whose names may hide a type
        self.body = ""
        self.uses_host = False

    def slot(self, value_type: ValueType, index: int, slots: str = "judge_slots") -> str:
        self.aliases.append(value_type.cpp)
        return f"*(judge_type{len(self.aliases) - 1}*){slots}[{index}]"

    def argument(self, value_type: ValueType, index: int, slots: str = "judge_slots") -> str:
        slot = self.slot(value_type, index, slots)
        return f"JUDGE_HAND_OVER({slot})" if value_type == ValueType("string") else slot

    def statement(
        self, call: str, result: ValueType | None, index: int, slots: str = "judge_slots"
    ) -> str:
        return f"{self.slot(result, index, slots)} = {call};" if result else f"(void){call};"

    def host(self, index: int) -> str:
        """Takes up the `judge::Host` in that slot; see native/glue/host.hpp."""
        self.uses_host = True
        slot = f"judge_slots[{index}]"
        return (
            f"[[maybe_unused]] auto& judge_host = *(judge_glue::host = (judge_glue::Host*){slot});"
        )
