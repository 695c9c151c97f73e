"""The tree of calls in a run's steps, with what each was given, returned and left changed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.replay.declarations import Role
from judge.replay.memory import Memory
from judge.replay.planting import Function
from judge.replay.steps import Event, Step, Steps, Value, target_of

LONG = 32  # characters; a longer value is described by the cells that changed
MOST_CELLS = 2
ARGUMENTS = (Role.PARAMETER, Role.REFERENCE)


class Seen(NamedTuple):
    """A variable as a call began."""

    role: Role
    object: int
    value: Value
    text: str
    brief: str  # with its name; perhaps only the cells in which it differs from the caller's


@dataclass
class Call:
    function: Function
    parent: int | None  # an index among the calls
    depth: int  # from 1
    first_step: int
    called_from: int | None  # a row
    given: dict[str, Seen]
    last_step: int | None = None  # None if it was not seen to end
    returned: str | None = None
    has_thrown: bool = False
    descendants: int = 0
    is_recursive: bool = False  # its function is
    is_helper: bool = False  # it stands beside a recursion, and leads to none
    values: dict[str, str] = field(default_factory=dict)  # arguments, then the state that changes
    inputs: list[str] = field(default_factory=list)  # their names, but for the answer so far
    summary: list[str] = field(default_factory=list)  # those values that tell it from others
    leaves: dict[str, str] = field(default_factory=dict)  # what it left changed for its caller
    answers: list[str] = field(default_factory=list)  # what it added to the result
    repeats: int | None = None  # the earlier call


def call_tree(run: Steps, functions: Sequence[Function]) -> list[Call]:
    """The run's calls, in the order in which they began."""
    reader = _Reader(run, functions)
    for index, step in enumerate(run.steps):
        if step.event != Event.CRASH:
            reader.take(index, step)
    calls = reader.calls
    _mark_helpers(calls)
    _credit_answers(calls, reader.answers)
    _choose_values(calls, reader.collectors)
    _forget_unseen_leavings(calls)
    return calls


class _Reader:
    def __init__(self, run: Steps, functions: Sequence[Function]) -> None:
        self.calls: list[Call] = []
        self._memory = Memory(run.shapes)
        self.collectors: set[int] = set()  # the objects in which an answer was seen to grow
        self.answers: list[tuple[int, str]] = []  # each with the call that added it
        self._run = run
        self._functions = functions
        self._open: list[int] = []
        self._rows: list[int] = []  # where each open call is
        self._just_ended: Call | None = None  # by the step before this one
        self._cleaned_up: dict[int, Call] = {}  # for a destructor's call, the one that it follows
        self._results: dict[int, str] = {}  # the variables that the outermost call will return

    def take(self, index: int, step: Step) -> None:
        for at, value in step.changed():
            if at in self._results and len(self._open) > 1:
                self._note_answer(at, value)
        self._memory.advance(step)
        if step.event == Event.CALL:
            self._begin(index, step)
        self._rows[-1], self._just_ended = step.row, None
        if len(self._open) == 1:
            names = self.calls[self._open[0]].function.returned_names
            scope = self._run.scopes[step.scope]
            self._results = {each.object: each.name for each in scope if each.name in names}
        if step.event in (Event.RETURN, Event.THROW):
            self._end(index, step)

    def _begin(self, index: int, step: Step) -> None:
        parent, row = (self._open[-1], self._rows[-1]) if self._open else (None, None)
        outer = {} if parent is None else self.calls[parent].given
        given = {}
        for name, role, at in self._run.scopes[step.scope]:
            value, text = self._memory.values[at], self._memory.variable_text(at)
            before = outer[name].value if name in outer else value
            brief = _change(self._memory, name, before, value, text)
            given[name] = Seen(role, at, value, text, brief)
        function = self._functions[int(step.detail or 0)]
        if self._just_ended and function.name.startswith("~"):
            self._cleaned_up[len(self.calls)] = self._just_ended
        self._open.append(len(self.calls))
        self._rows.append(step.row)
        self.calls.append(Call(function, parent, len(self._open), index, row, given))

    def _end(self, index: int, step: Step) -> None:
        number = self._open.pop()
        call = self.calls[number]
        self._rows.pop()
        call.last_step, call.has_thrown = index, step.event == Event.THROW
        call.returned = None if step.detail is None else self._memory.text(step.detail)
        call.leaves = dict(self._leavings(call))
        # A call's locals are destroyed after its last step, and a guard among them may undo.
        self._just_ended = ended = self._cleaned_up.get(number, call)
        if ended is not call:
            ended.leaves = {
                name: text for name, text in self._leavings(ended) if name in ended.leaves
            }

    def _leavings(self, call: Call) -> Iterator[tuple[str, str]]:
        """The variables that are not as the call was given them, each with its change."""
        for name, seen in call.given.items():
            # A copy is the call's own to change, but not what the copy points to.
            if seen.role is not Role.PARAMETER:
                value = self._memory.values[seen.object]
                text = self._memory.variable_text(seen.object)
            elif target_of(seen.value) is not None:
                value, text = seen.value, self._memory.text(seen.value)
            else:
                continue
            is_result = text == call.returned and target_of(value) is not None
            if text != seen.text and seen.object not in self.collectors and not is_result:
                yield name, _change(self._memory, name, seen.value, value, text)

    def _note_answer(self, at: int, value: Value) -> None:
        memory = self._memory
        old, new = memory.shape(memory.values[at]), memory.shape(value)
        if old and new:
            growth = len(new.items) + new.left_out - len(old.items) - old.left_out
            if growth <= 0:
                return
            fresh = new.items[len(old.items) :]
            if new.items[: len(old.items)] != old.items:  # it did not simply grow at its end
                fresh = list((Counter(new.items) - Counter(old.items)).elements())[-growth:]
            added = [*map(memory.text, fresh), *["…"] * (growth - len(fresh))]
        elif target_of(value) is None:
            added = [f"{self._results[at]}={memory.text(value)}"]
        else:
            return
        self.collectors.add(at)
        self.answers += [(self._open[-1], each) for each in added]


def _change(memory: Memory, name: str, before: Value, after: Value, text: str) -> str:
    """The new value or, for a grid or a long value, its changed cells if that is shorter."""
    whole = f"{name}={text}"
    cells = memory.changed_cells(before, after) if _is_bulky(text) else None
    if not cells:
        return whole
    more = f" and {len(cells) - MOST_CELLS} more" if len(cells) > MOST_CELLS else ""
    return min(whole, ", ".join(name + each for each in cells[:MOST_CELLS]) + more, key=len)


def _is_bulky(text: str) -> bool:
    return len(text) > LONG or text.startswith(("[[", '["'))


def _recursive_functions(calls: Sequence[Call]) -> set[Function]:
    """Those whose text says so, and those that are seen to lead back to themselves."""
    recursive: set[Function] = set()
    path: list[Function] = []
    for call in calls:
        del path[call.depth - 1 :]
        if call.function not in recursive and (call.function.is_recursive or call.function in path):
            recursive.add(call.function)
        path.append(call.function)
    return recursive


def _mark_helpers(calls: Sequence[Call]) -> None:
    recursive = _recursive_functions(calls)
    leads_to_recursion = [call.function in recursive for call in calls]
    for index, call in reversed(list(enumerate(calls))):
        call.is_recursive = call.function in recursive
        if call.parent is not None:
            leads_to_recursion[call.parent] |= leads_to_recursion[index]
    for call, leads in zip(calls, leads_to_recursion, strict=True):
        if call.parent is not None and not leads:
            call.is_helper = leads_to_recursion[call.parent] or calls[call.parent].is_helper
    for call in reversed(calls):
        if call.parent is not None and not call.is_helper:
            calls[call.parent].descendants += 1 + call.descendants


def _credit_answers(calls: Sequence[Call], answers: Sequence[tuple[int, str]]) -> None:
    """Give each answer to the call that added it or, if that is a helper, to its caller."""
    for index, text in answers:
        adder = calls[index]
        while adder.is_helper and adder.parent is not None:
            adder = calls[adder.parent]
        adder.answers.append(text)


def _choose_values(calls: Sequence[Call], collectors: set[int]) -> None:
    texts: dict[tuple[Function, str], list[str]] = defaultdict(list)
    for call in calls:
        for name, seen in call.given.items():
            texts[call.function, name].append(seen.text)
    varying = {key for key, each in texts.items() if len(set(each)) > 1}
    for call in calls:
        outer = calls[call.parent].given if call.parent is not None else {}
        arguments = [name for name, seen in call.given.items() if seen.role in ARGUMENTS]
        state = [name for name in call.given if (call.function, name) in varying]
        call.values = {name: call.given[name].text for name in (*arguments, *state)}
        call.inputs = [name for name in call.values if call.given[name].object not in collectors]
        for name in call.inputs:
            seen, before = call.given[name], outer.get(name)
            is_same = before and before.text == seen.text and isinstance(seen.value, int)
            is_plain = (call.function, name) in varying and not _is_bulky(seen.text)
            if (call.is_recursive or name in arguments) and (is_plain or not is_same):
                call.summary.append(seen.brief)


def _forget_unseen_leavings(calls: Sequence[Call]) -> None:
    """Drop a lone outermost call's changes to members and globals, which no later call sees."""
    if sum(call.parent is None for call in calls) == 1:
        given, leaves = calls[0].given, calls[0].leaves
        calls[0].leaves = {name: leaves[name] for name in leaves if given[name].role in ARGUMENTS}
