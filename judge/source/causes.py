"""Guesses why a file did not compile. A guess words the message, and never decides a verdict."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from judge.source.draft import Draft
from judge.source.lexical import bare, comments, words
from judge.source.model import Diagnostic, Stage
from judge.source.signatures import types_of, wanted_types
from judge.source.syntax import declared_name, methods

_LANGUAGES = {
    "Python": re.compile(rb"^\s*def \w+\(.*:\s*$", re.MULTILINE),
    "Java or C#": re.compile(rb"\bpublic\s+(static\s+)?(?!class\b)[\w<>\[\], ]+\s\w+\s*\("),
    "Go": re.compile(rb"^func \w+\(", re.MULTILINE),
    "Rust": re.compile(rb"^impl \w+ \{", re.MULTILINE),
    "JavaScript or TypeScript": re.compile(
        rb"^(var \w+ = function|function \w+)\s*\(", re.MULTILINE
    ),
}


def explain(draft: Draft, errors: Sequence[Diagnostic]) -> Sequence[Diagnostic]:
    """The likely cause in place of the compiler's errors, or else those errors."""
    first = errors[0]
    for guess in (_refused_header, _other_language, _swallowed_code, _written_in_c):
        if cause := guess(draft, first):
            return [cause]
    if first.stage is not Stage.CALL:
        return errors
    if cause := _missing_method(draft, first):
        return [cause]
    cause = first if "private" in first.message else _other_types(draft) or first
    what = f"`{draft.interface}`" if len(draft.interface.methods) == 1 else f"class {draft.owner}"
    return [replace(cause, message=f"the judge cannot call {what}: {cause.message}")]


def _refused_header(draft: Draft, error: Diagnostic) -> Diagnostic | None:
    for include in draft.absent:
        if include.refusal and draft.assembly.holds(include.span, error.location):
            return replace(error, message=include.refusal)
    return None


def _other_language(draft: Draft, error: Diagnostic) -> Diagnostic | None:
    code = bare(draft.assembly.code)
    if b"#include" not in code and not re.search(rb"\bpublic\s*:", code):
        for language, sign in _LANGUAGES.items():
            if sign.search(code):
                return Diagnostic(f"this looks like {language}, and the judge takes C++.")
    return None


def _swallowed_code(draft: Draft, error: Diagnostic) -> Diagnostic | None:
    """Finds a `//` comment that holds what the compiler misses, as when line breaks are lost."""
    for start, end in comments(draft.code):
        comment = draft.code[start:end]
        if not comment.startswith(b"//") or comment.count(b";") < 2:
            continue
        follows_code = bool(draft.code[:start].rpartition(b"\n")[2].strip())
        missed = error.quoted_names | ({"return"} if "return" in error.message else set())
        holds_missed = follows_code and error.stage is Stage.CODE and missed & words(comment)
        closes_blocks = comment.count(b"}") > comment.count(b"{") and _is_left_open(draft)
        holds_method = error.stage is Stage.CALL and set(draft.interface.methods) & words(comment)
        # Code that was commented out on purpose starts at the slashes, with no remark before it.
        has_remark = re.match(rb"//\s*([A-Za-z]+,? [A-Za-z]+,? [A-Za-z]+|[\x80-\xff])", comment)
        if closes_blocks or (holds_missed and has_remark) or (holds_method and not draft.choice):
            cause = "this // comment swallows the code after it, as if line breaks were lost"
            return Diagnostic(f"{cause}. Copy the code again.", draft.assembly.locate(start))
    return None


def _is_left_open(draft: Draft) -> bool:
    code = bare(draft.code)
    return code.count(b"{") > code.count(b"}")


def _written_in_c(draft: Draft, error: Diagnostic) -> Diagnostic | None:
    """Finds the site's C signature, which passes pointers and sizes where C++ has vectors."""
    if not (choice := draft.choice) or choice.item.is_class:
        return None
    if {"int*", "int**", "char*", "char**"} & set(types_of(choice.method).parameters):
        where = f"In C++ it is a method of class {draft.interface.class_name}"
        return Diagnostic(f"this signature is C, not C++. {where}:\n  {draft.interface}")
    return None


def _missing_method(draft: Draft, error: Diagnostic) -> Diagnostic | None:
    if not bare(draft.code).strip():
        return Diagnostic("there is no C++ code in the file.")
    interface = draft.interface
    functions = {item.name: item.node for item in draft.items if item.is_function}
    for item in draft.items:
        if item.is_class:
            functions |= {declared_name(each): each for each in methods(item.node)}
    present = words(bare(draft.code))
    expected = f"The judge calls, in class {interface.class_name}:\n  {interface}"
    for method in interface.methods:
        if method in functions or (method in present and method not in error.quoted_names):
            continue
        unused = functions.keys() - set(interface.methods)
        if similar := get_close_matches(method, unused, n=1, cutoff=0.5):
            (name,) = similar
            where = draft.assembly.locate(functions[name].start_byte)
            return Diagnostic(f"there is no {method}; is {name} misnamed? {expected}", where)
        return Diagnostic(f"there is no {method}. {expected}")
    return None


def _other_types(draft: Draft) -> Diagnostic | None:
    if not (choice := draft.choice):
        return None
    wanted_by_name = wanted_types(str(draft.interface))
    functions = list(methods(choice.item.node)) if choice.item.is_class else [choice.method]
    names = list(map(declared_name, functions))
    for name, function in zip(names, functions, strict=True):
        wanted, own = wanted_by_name.get(name), types_of(function)
        if not wanted or names.count(name) > 1:
            continue
        if own.parameters != wanted.parameters:
            theirs, ours = (f"({', '.join(each.parameters)})" for each in (own, wanted))
            difference = f"takes {theirs}, where the problem gives {ours}"
        elif own.result != wanted.result and wanted.result != "void":
            difference = f"returns {own.result}, where the problem wants {wanted.result}"
        else:
            continue
        return Diagnostic(f"your {name} {difference}", draft.assembly.locate(function.start_byte))
    return None
