"""A draft is a text to offer to the compiler.

The first is the file as it is, less what the judge supplies in its place: `bits/stdc++.h`, the
problem's own types and the allocator.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from judge.problem.interface import Interface
from judge.source import scaffolding
from judge.source.includes import Assembly, Include
from judge.source.lexical import bare, blanked, comments, overwritten, words
from judge.source.model import Source
from judge.source.reading import read
from judge.source.syntax import Item, descendants, items, parse

# The prelude stands in for these, with every standard library.
_UMBRELLAS = ("bits/stdc++.h", "bits\\stdc++.h")
# Absent even where installed: the site has none, and they need libraries of their own.
_TEST_FRAMEWORKS = ("gtest/", "gmock/", "catch2/", "catch.", "doctest", "benchmark/", "boost/test/")
_DEFINE = re.compile(rb"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Draft:
    assembly: Assembly
    interface: Interface
    code: bytes  # the assembly's, edited so that every byte keeps its place
    root: Node
    items: tuple[Item, ...]  # those that are not set aside
    owner: str
    notes: tuple[str, ...]
    absent: tuple[Include, ...] = ()  # includes that are an error if the compiler reaches them
    lacks_headers: bool = False  # some includes were set aside
    renamed: tuple[str, ...] = ()  # the user's types that have the name of one of the prelude's
    uses_dbg: bool = False

    @cached_property
    def choice(self) -> scaffolding.Choice | None:
        """What looks like the solution. Only the compiler knows whether it is."""
        return scaffolding.choose(self.items, self.interface)

    @cached_property
    def source(self) -> Source:
        renames = "".join(f"#define {name} Own{name}\n" for name in self.renamed)
        macros = {name.decode() for name in _DEFINE.findall(bare(self.code))} | set(self.renamed)
        # A macro may be what gives the class or a method its name.
        macros -= {self.interface.class_name, *self.interface.methods}
        choice = self.choice
        return Source(
            files=tuple(self.assembly.files),
            text=renames + self.assembly.marked(self.code),
            owner=self.owner,
            macros=tuple(sorted(macros)),
            notes=(*self.notes, *self._remarks()),
            definition=self.assembly.locate(choice.method.start_byte) if choice else None,
            uses_dbg=self.uses_dbg,
        )

    def _remarks(self) -> Iterable[str]:
        """Notes on what was judged, and on what the site would not take."""
        if scaffolding.mains(self.items):
            yield "Did not run your main function; the site has its own."
        if not (choice := self.choice) or choice.owner != self.owner:
            return
        name, wanted = choice.item.name, self.interface.class_name
        if choice.candidates > 1 and (where := self.assembly.locate(choice.item.start)):
            yield f"Found {choice.candidates} solutions; judged {self.owner}, at line {where.line}."
        if not choice.item.is_class:
            yield f"Judged the free function {name}; the site needs it inside class {wanted}."
        elif self.owner != wanted:
            yield f"Judged class {self.owner}; the site needs it named {wanted}."

    def noting(self, *notes: str) -> "Draft":
        return replace(self, notes=(*self.notes, *notes))

    def without(self, discarded: Sequence[Item]) -> "Draft":
        code = blanked(self.code, *(item.span for item in discarded))
        for item in discarded:
            # A macro that is defined inside a function still holds after it.
            for macro in descendants(item.whole, "preproc_def", "preproc_function_def"):
                code = overwritten(code, macro.start_byte, macro.text or b"")
        kept = tuple(item for item in self.items if item not in discarded)
        return replace(self, code=code, items=kept)

    def without_includes(self, includes: Sequence[Include]) -> "Draft":
        notes = (
            f"Set aside the include of {each.name}, which the judge does not have."
            for each in includes
        )
        return replace(
            self.noting(*notes),
            code=blanked(self.code, *(each.span for each in includes)),
            absent=tuple(each for each in self.absent if each not in includes),
            lacks_headers=self.lacks_headers or bool(includes),
        )

    def with_code(self, code: bytes) -> "Draft":
        """The draft parsed anew, after an edit that may change how the rest is read."""
        root = parse(code)
        return _with_owner(replace(self, code=code, root=root, items=tuple(items(root))))


def first_draft(path: Path, interface: Interface, has_header: Callable[[str], bool]) -> Draft:
    assembly = read(path, interface.methods)
    root = parse(assembly.code)
    found, notes = tuple(items(root)), tuple(assembly.notes)
    draft = Draft(assembly, interface, assembly.code, root, found, interface.class_name, notes)
    return without_supplied(_with_includes_checked(_with_owner(draft), has_header))


def _with_owner(draft: Draft) -> Draft:
    """The draft with the class to call: the problem's, unless the file never uses that name."""
    name = draft.interface.class_name
    if draft.choice and name not in words(bare(draft.code)):
        name = draft.choice.owner
    return replace(draft, owner=name)


def _with_includes_checked(draft: Draft, has_header: Callable[[str], bool]) -> Draft:
    code, absent = draft.code, []
    for include in draft.assembly.includes:
        name = include.name
        is_outside = name.startswith(("/", *_TEST_FRAMEWORKS)) or ".." in name
        if name in _UMBRELLAS:
            code = blanked(code, include.span)
        elif include.refusal or is_outside or not has_header(name):
            # This way the compiler opens nothing, and tells whether an #if skips the line.
            code = overwritten(blanked(code, include.span), include.span[0], b"#error")
            absent.append(include)
    certain = [each for each in absent if not each.is_conditional and not each.refusal]
    return replace(draft, code=code, absent=tuple(absent)).without_includes(certain)


def without_supplied(draft: Draft) -> Draft:
    """The draft with the user's copy of anything that the problem brings cut to a declaration."""
    supplied = draft.interface.supplied
    outermost = [item for item in draft.items if not item.scope]
    copies = [item for item in outermost if item.name in supplied]
    copies = [item for item in copies if item.is_class or item.is_function]
    members = tuple(f"{name}::" for name in supplied)
    discarded = [
        item
        for item in outermost
        if item.is_function and item.name.startswith((*members, "operatornew", "operatordelete"))
    ]
    if not copies and not discarded:
        return draft
    code = draft.code
    for item in copies:
        head = item.node.child_by_field_name("name" if item.is_class else "declarator")
        assert head
        code = blanked(code, (head.end_byte, item.node.end_byte))
        if item.is_function:
            code = overwritten(code, item.node.end_byte - 1, b";")
    kept = tuple(item for item in draft.items if item not in copies)
    edited = replace(draft, code=code, items=kept).without(discarded)
    own = [item for item in copies if not _is_from_starter(item, draft.interface)] + discarded
    return edited.noting(f"Set aside {listed(own)}, which the judge provides.") if own else edited


def _is_from_starter(item: Item, interface: Interface) -> bool:
    """Whether it is the judge's own definition, apart from its layout and comments."""
    definitions = [kind.definition for kind in interface.node_kinds]
    definitions += [interface.adapter.api] if interface.adapter else []
    code = _without_layout(item.node.text or b"")
    return any(code in _without_layout(each.encode()) for each in definitions)


def _without_layout(code: bytes) -> bytes:
    return b"".join(blanked(code, *comments(code)).split())


def listed(found: Sequence[Item]) -> str:
    names = list(dict.fromkeys(item.name for item in found if item.name))
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
