"""Lists, trees and graphs as one line of text. It runs inside gdb or lldb, each of which has its
own way to read a node, and keeps to ASCII, which is all that they can be sure to print."""

from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

MOST_ITEMS = 50
LABEL_FIELDS = ("key", "val", "value", "data")


class Node(NamedTuple):
    label: str
    links: list[int]  # the addresses in its link fields, where 0 is null


Read = Callable[[int], "Node | None"]
"""The node at an address, or None if that memory cannot be read."""


def link_fields(pointers: Collection[str], vectors: Collection[str]) -> tuple[str, ...]:
    """The fields to follow, of those that lead to the struct's own type. None for other structs."""
    if "left" in pointers and "right" in pointers:
        return ("left", "right")
    if "next" in pointers:
        return ("next",)
    return tuple(name for name in ("children", "neighbors") if name in vectors)[:1]


def describe(address: int, fields: tuple[str, ...], read: Read) -> str:
    """Whatever the links are: unset, dangling or in a cycle."""
    if address == 0:
        return "null"
    if fields == ("next",):
        return _joined(" -> ", _list_items(address, read))
    if fields == ("left", "right"):
        return f"tree[{_joined(',', _tree_items(address, read))}]"
    return f"{{{_joined(',', _graph_items(address, read))}}}"


def _joined(separator: str, items: Iterator[str]) -> str:
    shown = list(islice(items, MOST_ITEMS))
    return separator.join(shown if next(items, None) is None else [*shown, "..."])


def _visit(address: int, read: Read, seen: set[int]) -> Node:
    """Where a walk must end, the node has no links and its label says why."""
    if address == 0:
        return Node("null", [])
    node = read(address)
    if node is None:
        return Node(f"(bad pointer {address:#x})", [])
    if address in seen:
        return Node(f"(back to {node.label})", [])
    seen.add(address)
    return node


def _list_items(head: int, read: Read) -> Iterator[str]:
    seen: set[int] = set()
    links = [head]
    while links:
        label, links = _visit(links[0], read, seen)
        yield label


def _tree_items(root: int, read: Read) -> Iterator[str]:
    """Level by level, as the site writes them."""
    seen: set[int] = set()
    queue = [root]
    while any(queue):
        node = _visit(queue.pop(0), read, seen)
        queue += node.links
        yield node.label


def _graph_items(first: int, read: Read) -> Iterator[str]:
    queue = [first]
    for address in queue:
        node = _visit(address, read, set())
        links = node.links[:MOST_ITEMS]
        queue += [each for each in dict.fromkeys(links) if each and each not in queue]
        labels = (_visit(each, read, set()).label for each in node.links)
        yield f"{node.label}:[{_joined(',', labels)}]"
