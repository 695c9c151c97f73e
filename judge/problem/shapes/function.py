"""A problem that is one call of one method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from judge.problem.constraints import by_name, check_relations, check_values
from judge.problem.parameter import Parameter, declared
from judge.problem.shapes.adapter import Adapter
from judge.problem.shapes.base import Entry, Glue, Interface, Outline
from judge.problem.shapes.links import Link, Pick
from judge.values.model import Arguments, Value
from judge.values.types import ValueType

if TYPE_CHECKING:
    from judge.problem.relations import Rule

# What a returned node may be asked to be, and the type in which a case then gives the answer.
ANSWERS = {"copy": None, "node value": ValueType("node"), "node index": ValueType("int")}


@dataclass(frozen=True)
class Signature(Interface):
    method: str
    parameters: tuple[Parameter, ...]
    returns: ValueType | None  # None is void
    in_place: str | None = None
    relations: tuple["Rule", ...] = ()
    links: tuple[Link, ...] = ()
    answer: str | None = None  # one of ANSWERS
    keeps_input: bool = False  # the input's nodes must be as they were
    adapter: Adapter | None = None

    @property
    def _adapted(self) -> Adapter | None:
        """The adapter, if it is what calls the solution."""
        return self.adapter if self.adapter and self.adapter.declarations else None

    @property
    def class_name(self) -> str:
        return self._adapted.class_name if self._adapted else "Solution"

    @property
    def methods(self) -> tuple[str, ...]:
        return self._adapted.methods if self._adapted else (self.method,)

    @property
    def declarations(self) -> tuple[str, ...]:
        if self._adapted:
            return self._adapted.declarations
        passed = [each.declaration(each.name == self.in_place) for each in self.passed.values()]
        return (declared(self.returns, self.method, passed),)

    @property
    def passed(self) -> dict[int, Parameter]:
        """The parameters as the method takes them, by their line in a case."""
        hidden = {name for link in self.links for name in link.hidden}
        picked = {
            name: link.types[0].base
            for link in self.links
            if isinstance(link, Pick)
            for name in link.derived
        }
        return {
            at: replace(
                each, type=ValueType(picked.get(each.name, each.type.base), each.type.depth)
            )
            for at, each in enumerate(self.parameters)
            if not each.hidden and each.name not in hidden
        }

    @property
    def returns_length(self) -> bool:
        return self.returns is not None and self.in_place is not None

    @property
    def answer_type(self) -> ValueType:
        if self.returns and not self.in_place:
            return ANSWERS.get(self.answer or "") or self.returns.as_answer
        return self.parameters[self.answer_index].type.as_answer

    @property
    def sized_lines(self) -> Sequence[int]:
        return [at for at, each in enumerate(self.parameters) if each.name not in self.derived]

    @property
    def derived(self) -> set[str]:
        """The parameters that only say how the others are linked."""
        return {name for link in self.links for name in link.derived}

    @property
    def outline(self) -> Outline:
        names = [parameter.name for parameter in self.parameters]
        rules = [(link.name, tuple(map(names.index, link.operands))) for link in self.links]
        rules.append(("front" if self.returns_length else "answer", (self.answer_index,)))
        rules += [(self.answer, ())] if self.answer else []
        rules += [("keep", ())] if self.keeps_input or self.answer == "copy" else []
        entry = Entry(self.method, tuple(each.type for each in self.parameters), self.returns)
        return Outline("function", (entry,), tuple(rules))

    def check(self, arguments: Sequence[Value]) -> Arguments:
        checked = check_values(self.parameters, arguments)
        check_relations(self.relations, self.parameters, checked)
        for link in self.links:
            link.check(by_name(self.parameters, checked))
        return checked

    def glue(self, owner: str) -> Glue:
        glue, count = Glue(), len(self.parameters)
        arguments = ", ".join(glue.argument(each.type, at) for at, each in self.passed.items())
        is_free = owner.endswith("::")
        lines = [glue.host(count + 1)] if self.adapter else []
        if not self._adapted:
            call = f"{owner if is_free else f'{owner}().'}{self.method}({arguments})"
        elif is_free:
            lines.append(f"struct judge_owner {{ decltype(&{owner}{self.method}) {self.method}")
            lines.append(f"    = &{owner}{self.method}; }};")
            call = f"judge_adapt<judge_owner>({arguments})"
        else:
            call = f"judge_adapt<{owner}>({arguments})"
        glue.body = "\n".join([*lines, glue.statement(call, self.returns, count)])
        return glue
