"""Tells the solution from what stands around it: other attempts, and test code."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tree_sitter import Node

from judge.problem.interface import Design, Interface
from judge.source.signatures import types_of
from judge.source.syntax import Item, declared_name, methods, names_in

_STREAMS = {"cin", "cout", "cerr", "clog", "istream", "ostream"} | {
    f"{direction}{kind}stream" for direction in ("", "i", "o") for kind in ("string", "f")
}


@dataclass(frozen=True)
class Choice:
    item: Item
    method: Node
    candidates: int

    @property
    def owner(self) -> str:
        if self.item.is_class:
            return f"{self.item.scope}{self.item.name}"
        return f"::{self.item.scope}"


def choose(items: Sequence[Item], interface: Interface) -> Choice | None:
    """The last class with the right name and a right method, else another, else a function."""
    wanted = interface.methods
    classes = [
        (item, found[0])
        for item in items
        if item.is_class
        and (found := [each for each in methods(item.node) if declared_name(each) in wanted])
        and (item.name == interface.class_name or set(map(declared_name, found)) == set(wanted))
    ]
    named = [pair for pair in classes if pair[0].name == interface.class_name]
    outermost = [pair for pair in named if not pair[0].scope]
    free = [(item, item.node) for item in items if item.is_function and item.name == wanted[0]]
    best = outermost or named or classes or ([] if isinstance(interface, Design) else free)
    if not best:
        return None
    chosen, definition = best[-1]
    return Choice(chosen, definition, sum(item.may_coexist_with(chosen) for item, _ in classes))


def superseded(items: Sequence[Item], choice: Choice) -> list[Item]:
    """Other definitions of what the solution defines, such as earlier attempts."""
    chosen = choice.item
    items = [item for item in items if item.may_coexist_with(chosen)]
    rivals = [item for item in items if item != chosen and _identity(item) == _identity(chosen)]
    if not rivals:
        return []
    end = min((item.start for item in rivals if item.start > chosen.start), default=None)
    ours = range(chosen.start, end or items[-1].end)
    members = [item for item in items if item.name.startswith(f"{chosen.name}::")]
    # Each attempt tends to bring its own copy of the helpers, before it or after.
    kept = {_identity(item): item for item in reversed(items)}
    kept |= {_identity(item): item for item in items if item.start <= chosen.start}
    kept |= {_identity(item): item for item in members if item.start in ours}
    repeated = [
        item
        for item in items
        if item.name
        and kept[_identity(item)] != item
        and kept[_identity(item)].may_coexist_with(item)
    ]
    return rivals + repeated + [item for item in members if item.start not in ours]


def _identity(item: Item) -> tuple[str, ...]:
    if item.is_class:
        return ("class", item.scope, item.name)
    return (item.node.type, item.scope, item.name, *types_of(item.node).parameters)


def mains(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.is_function and item.name in ("main", "_tmain")]


def test_code(
    items: Sequence[Item], choice: Choice, is_faulty: Callable[[Item], bool], all_unused: bool
) -> list[Item]:
    """What can go without changing what the solution does.

    That is `main` and what only it uses, or with `all_unused` whatever the solution does not use.
    """
    uses = {item: names_in(item.whole) for item in items}

    def reach(roots: Sequence[Item]) -> set[Item]:
        reached = set(roots)
        names: set[str] = set().union(*(uses[item] for item in roots))
        while more := [each for each in items if each not in reached and is_used(each, names)]:
            reached.update(more)
            names = names.union(*(uses[item] for item in more))
        return reached

    def is_used(item: Item, names: set[str]) -> bool:
        if _is_called_unnamed(item):
            return not uses[item] & _STREAMS or bool(names & _STREAMS)
        return item not in entry_points and bool(item.declared & names)

    entry_points = mains(items)
    others = [each for each in items if not _is_definition(each) and not _is_macro_call(each)]
    solution = reach(
        [choice.item, *(each for each in others if each.node.type.startswith("preproc"))]
    )
    state = {each for each in solution if each.variables}
    # An initialiser runs unasked. It goes only if it is broken and fills no table of ours.
    broken = [each for each in others if is_faulty(each) and not reach([each]) & state]
    needed = reach([*solution, *(each for each in others if each not in broken)])
    spare = items if all_unused else reach(entry_points)
    return [item for item in items if item in spare and item not in needed]


def _is_definition(item: Item) -> bool:
    """Whether it is a function or a class and no more, so that it does nothing until it is used."""
    return (item.is_function or item.is_class) and not item.variables


def _is_macro_call(item: Item) -> bool:
    """Whether it looks like a test framework's `TEST(...) {...}` does to the parser."""
    return item.node.type in ("expression_statement", "compound_statement")


def _is_called_unnamed(item: Item) -> bool:
    """Whether it is called without its name: an operator, a specialisation, `begin` or `end`."""
    is_special = item.name.startswith("operator") or "<" in item.name
    return _is_definition(item) and (is_special or item.name in ("begin", "end"))
