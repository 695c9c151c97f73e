"""A problem that is an encode and decode pair, judged by the round trip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from judge.problem.constraints import check_values
from judge.problem.parameter import Parameter, declared
from judge.problem.shapes.adapter import Adapter
from judge.problem.shapes.base import Entry, Glue, Interface, Outline
from judge.values.model import Arguments, Value
from judge.values.types import ValueType

if TYPE_CHECKING:
    from judge.problem.relations import Rule

_STRING = ValueType("string")


@dataclass(frozen=True)
class Codec(Interface):
    name: str  # of the class
    encode: str
    decode: str
    parameters: tuple[Parameter, ...]  # one: what makes the trip
    encoded: ValueType = _STRING
    same_object: bool = False  # it may remember what it has encoded
    adapter: Adapter | None = None

    method: str = field(init=False)
    relations: tuple["Rule", ...] = field(init=False, default=())
    in_place: str | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        object.__setattr__(self, "method", self.encode)

    @property
    def class_name(self) -> str:
        return self.name

    @property
    def methods(self) -> tuple[str, ...]:
        return (self.encode, self.decode)

    @property
    def declarations(self) -> tuple[str, ...]:
        (original,) = self.parameters
        return (
            declared(self.encoded, self.encode, [original.declaration()]),
            declared(original.type, self.decode, [Parameter("data", self.encoded).declaration()]),
        )

    @property
    def answer_type(self) -> ValueType:
        return self.parameters[0].type.as_answer

    @property
    def outline(self) -> Outline:
        original = self.parameters[0].type
        encode = Entry(self.encode, (original,), self.encoded)
        decode = Entry(self.decode, (self.encoded,), original)
        rules = (("same object", ()),) if self.same_object else ()
        return Outline("codec", (encode, decode), rules)

    def check(self, arguments: Sequence[Value]) -> Arguments:
        return check_values(self.parameters, arguments)

    def describe_step(self, arguments: Arguments, step: int) -> str:
        return f"\nThis happened in {self.methods[step]}. {self.isolation if step else ''}".rstrip()

    @property
    def isolation(self) -> str:
        """A sentence on what a solution cannot count on, if there is anything."""
        if self.same_object:
            return ""
        return (
            f"The judge calls {self.decode} on another object, with statics reset and the original "
            f"gone, so all that it needs must be in what {self.encode} returns."
        )

    def glue(self, owner: str) -> Glue:
        """The C++ that calls the pair. No object is destroyed, as answers may live in one."""
        glue = Glue()
        lines, receiver = [glue.host(0)], owner
        if not owner.endswith("::"):
            lines.append(f"if (!judge_host.object) judge_host.object = new {owner}();")
            receiver = f"(({owner}*)judge_host.object)->"
        for index, entry in enumerate(self.outline.entries):
            call = f"{receiver}{entry.name}({glue.argument(entry.parameters[0], 1)})"
            statement = glue.statement(call, entry.result, 2)
            lines.append(f"if (judge_host.entry == {index}) {statement}")
        glue.body = "\n".join(lines)
        return glue
