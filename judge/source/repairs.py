"""The least change that might get a draft past the compiler's first error.

Each repair leaves less to repair, and none changes what the solution itself does.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.source import scaffolding
from judge.source.draft import Draft, listed, without_supplied
from judge.source.lexical import bare, blanked
from judge.source.model import Diagnostic, Stage
from judge.source.prose import passages
from judge.source.syntax import Item, declared_name, descendants

_PRELUDE_TYPES = ("ListNode", "TreeNode")
_DBG_CALL = re.compile(rb"\bdbg\s*\(")
_UNDECLARED_DBG = re.compile(r"identifier 'dbg'|'dbg' was not declared|no arguments to 'dbg'")


def repair(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    """The draft after the first repair that applies, or None if the error is the solution's."""
    repairs = (_absent_header, _prose, _dbg, _own_node_types, _rivals, _test_code, _other_owner)
    return next(filter(None, (each(draft, errors) for each in repairs)), None)


def _absent_header(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    reached = [
        include
        for include in draft.absent
        if not include.refusal
        and any(draft.assembly.holds(include.span, error.location) for error in errors)
    ]
    return draft.without_includes(reached) if reached else None


def _prose(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    spans = passages(draft.code)
    if not any(draft.assembly.holds(span, errors[0].location) for span in spans):
        return None
    starts = filter(None, (draft.assembly.locate(start) for start, _ in spans))
    lines = " and ".join(f"line {each.line}" for each in starts)
    repaired = without_supplied(draft.with_code(blanked(draft.code, *spans)))
    return repaired.noting(f"Set aside the text from {lines}, which is not C++.")


def _dbg(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    """Supplies dbg(). One of the user's own is never replaced, even out of the call's reach."""
    if draft.uses_dbg or not any(_UNDECLARED_DBG.search(error.message) for error in errors):
        return None
    functions = map(declared_name, descendants(draft.root, "function_definition"))
    if "dbg" in (*draft.source.macros, *functions) or not _DBG_CALL.search(bare(draft.code)):
        return None
    return replace(draft, uses_dbg=True).noting(
        "Remove dbg() before you submit: the site does not have it."
    )


def _own_node_types(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    """Renames the user's own ListNode or TreeNode, where the problem has no use for one."""
    for item in draft.items:
        is_clash = item.is_class and item.name in _PRELUDE_TYPES and item.name not in draft.renamed
        if is_clash and "redefinition" in errors[0].message and _holds(draft, item, errors[:1]):
            note = f"Used your own {item.name}; the site defines one too, so rename yours."
            return replace(draft, renamed=(*draft.renamed, item.name)).noting(note)
    return None


def _rivals(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    choice = draft.choice
    if not choice or not (others := scaffolding.superseded(draft.items, choice)):
        return None
    # One under an #if may be no rival at all, unless the compiler says so.
    is_certain = any(item.branch == choice.item.branch for item in others)
    if not is_certain and not any("redefinition" in error.message for error in errors):
        return None
    where = draft.assembly.locate(choice.item.start)
    assert where
    count = sum(item.name == choice.item.name for item in set(others)) + 1
    note = f"Found {count} solutions; judged the last one named {choice.item.name}"
    return draft.without(others).noting(f"{note}, at line {where.line}.")


def _test_code(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    if not draft.choice:
        return None
    spare = scaffolding.test_code(
        draft.items, draft.choice, lambda item: _holds(draft, item, errors), draft.lacks_headers
    )
    is_in_spare = any(_holds(draft, item, errors[:1]) for item in spare)
    if not spare or not (is_in_spare or errors[0].stage is Stage.LINK):
        return None
    mains = scaffolding.mains(spare)
    notes = ["Set aside your main function."] if mains else []
    if others := [item for item in spare if item not in mains]:
        notes.append(f"Set aside {listed(others) or 'code'}, which the solution does not use.")
    return draft.without(spare).noting(*notes)


def _other_owner(draft: Draft, errors: Sequence[Diagnostic]) -> Draft | None:
    choice = draft.choice
    if choice and choice.owner != draft.owner and errors[0].stage is Stage.CALL:
        return replace(draft, owner=choice.owner)
    return None


def _holds(draft: Draft, item: Item, errors: Sequence[Diagnostic]) -> bool:
    located = (error.location for error in errors if error.stage is Stage.CODE)
    return any(draft.assembly.holds(item.span, location) for location in located)
