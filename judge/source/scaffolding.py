"""Chooses the solution among a file's declarations, and what around it to set aside."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.syntax import Item, declared_name, descendants, methods, names_in, text_of

_PROVIDED_TYPES = ("ListNode", "TreeNode")
_STREAMS = {"cin", "cout", "cerr", "clog", "istream", "ostream"} | {
    f"{direction}{kind}stream" for direction in ("", "i", "o") for kind in ("string", "f")
}
_KNOWN_NAMESPACES = {"std", "__gnu_cxx", "__gnu_pbds", "chrono", "literals", "placeholders"}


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


def choose(items: Sequence[Item], method: str) -> Choice | None:
    """The last class Solution with the method, else any class with it, else a free function."""
    classes = [
        (item, found[0])
        for item in items
        if item.is_class
        and (found := [each for each in methods(item.node) if declared_name(each) == method])
    ]
    named = [pair for pair in classes if pair[0].name == "Solution"]
    free = [(item, item.node) for item in items if item.is_function and item.name == method]
    best = named or classes or free
    if not best:
        return None
    chosen, definition = best[-1]
    return Choice(chosen, definition, sum(item.may_coexist_with(chosen) for item, _ in classes))


def superseded(items: Sequence[Item], choice: Choice) -> list[Item]:
    """Other definitions of what the solution defines, such as earlier attempts."""
    chosen = choice.item
    items = [item for item in items if item.may_coexist_with(chosen)]
    rivals = [
        item
        for item in items
        if item.is_class
        and item != chosen
        and (item.scope, item.name) == (chosen.scope, chosen.name)
    ]
    if not rivals:
        return []
    end = min((item.start for item in rivals if item.start > chosen.start), default=None)
    ours = range(chosen.start, end or items[-1].end)
    members = [item for item in items if item.name.startswith(f"{chosen.name}::")]
    # Each attempt tends to bring its own copy of the helpers.
    last = {_identity(item): item for item in items if item.start < ours.stop}
    repeated = [
        item
        for item in items
        if item.name and item != chosen and last.get(_identity(item), item) != item
    ]
    return rivals + repeated + [item for item in members if item.start not in ours]


def _identity(item: Item) -> tuple[str, ...]:
    kinds = (
        text_of(each.child_by_field_name("type"))
        for each in descendants(
            item.node.child_by_field_name("declarator") or item.node, "parameter_declaration"
        )
        if not item.is_class
    )
    return (item.node.type, item.scope, item.name, *kinds)


def provided(items: Iterable[Item]) -> list[Item]:
    """What the judge supplies itself: the node types and the allocator."""
    return [
        item
        for item in items
        if not item.scope
        and (
            (item.is_class and item.name in _PROVIDED_TYPES)
            or (item.is_function and item.name.startswith(("operatornew", "operatordelete")))
        )
    ]


def mains(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.is_function and item.name in ("main", "_tmain")]


def unused(items: Sequence[Item], choice: Choice, namespaces: set[str]) -> list[Item]:
    """Test code: whatever the solution cannot reach by name and that does nothing by itself."""
    waiting = [item for item in items if item != choice.item]
    uses = {item: names_in(item.node) for item in items}
    needed = {choice.item.name} | uses[choice.item]
    while reached := [item for item in waiting if _is_needed(item, uses[item], needed, choice)]:
        waiting = [item for item in waiting if item not in reached]
        needed = needed.union(*(uses[item] for item in reached))
    known = namespaces | _KNOWN_NAMESPACES
    from_absent_headers = [
        item for item in items if item.node.type == "using_declaration" and not uses[item] & known
    ]
    return waiting + from_absent_headers


def _is_needed(item: Item, uses: set[str], needed: set[str], choice: Choice) -> bool:
    if item.is_function or item.is_class:
        owner = item.name.partition("::")[0].partition("<")[0]
        # Operators, specialisations and what a range-for calls are used without being named.
        if owner.startswith("operator") or "<" in item.name or owner in ("begin", "end"):
            return not uses & _STREAMS or bool(needed & _STREAMS)
        return owner in needed
    if item.node.type in ("expression_statement", "compound_statement"):
        return False  # a test framework's macros
    # A global's initialiser may fill a table, unless it is what drives the solution.
    return item.name.partition("::")[0] in needed or choice.item.name not in uses
