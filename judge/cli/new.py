"""Make a problem in the workspace from a problem page: text copied from the browser,
Markdown or HTML, in English or Chinese, with the C++ starter in it or in a second file."""

import argparse
import shlex
from collections.abc import Iterator

from judge.app.import_page import Imported, import_page
from judge.cli.options import open_kit, read_file_or_input
from judge.errors import InputError
from judge.generate.draw import unbounded
from judge.importer.comparison import leaves_order_open
from judge.importer.draft import Draft
from judge.importer.ranges import restore_powers
from judge.problem.catalog import Problem
from judge.problem.interface import Codec, Design, Interface, Signature
from judge.problem.interface_reader import COMPARISONS
from judge.render.explain import wrapped
from judge.render.text import clipped, counted, escape_controls, one_line

EXAMPLES = [
    "judge new page.txt",
    "judge new page.html --starter starter.cpp --compare unordered",
    "pbpaste | judge new -",
]
MAX_PAGE_MB = 4

_MEANINGS = {
    "exact": "answers must be equal",
    "unordered": "the items may come in any order",
    "unordered-deep": "the items, and the items inside them, may come in any order",
    "custom": "`check` in hooks.py decides",
}
_ANSWERS = {
    "copy": "a deep copy, which shares no node with the input",
    "node value": "a node of the input, told by its value",
    "node index": "a node of the input, told by its position",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the page, or - for standard input")
    parser.add_argument("--starter", metavar="FILE", help="the C++ starter, or any solution")
    parser.add_argument("--compare", choices=COMPARISONS, help="default: as the page suggests")
    parser.add_argument("--name", help="the problem's folder (default: its number and title)")


def execute(options: argparse.Namespace) -> int:
    if options.file == options.starter == "-":
        raise InputError("only one of the page and the starter can come from standard input")
    page = read_file_or_input(options.file, MAX_PAGE_MB)
    starter = read_file_or_input(options.starter, MAX_PAGE_MB) if options.starter else None
    origin = "standard input" if options.file == "-" else options.file
    kit = open_kit(options)
    imported = import_page(
        kit, page, origin, starter=starter, name=options.name, compare=options.compare
    )
    problem = imported.problem
    lines = list(_summary(imported))
    if doubts := list(_doubts(imported)):
        lines += ["", f"Confirm, in {one_line(str(problem.folder / 'problem.toml'))}:"]
        lines += [line for doubt in doubts for line in wrapped(f"- {doubt}", "  ")]
    command = shlex.join(["judge", "test", one_line(str(imported.attempt)), "--watch"])
    print(escape_controls("\n".join([*lines, "", "Judge it on every save:", f"  {command}"])))
    return 0


def _summary(imported: Imported) -> Iterator[str]:
    problem, draft = imported.problem, imported.draft
    interface, compare = problem.interface, problem.manifest.compare
    yield f"Added {problem.heading}"
    yield from (f"  {label:<9} {text}" for label, text in _interface_rows(interface))
    has_doubles = any(
        each.result and each.result.base == "double" for each in interface.outline.entries
    )
    tolerance = ", to within 1e-5" if has_doubles or interface.answer_type.base == "double" else ""
    yield f"  compare   {compare}: {_MEANINGS[compare]}{tolerance}"
    for method in interface.members if isinstance(interface, Design) else ():
        if method.compare != "exact":
            yield f"            for {method.name}, {method.compare}: {_MEANINGS[method.compare]}"
    yield f"  cases     {counted(len(draft.examples), 'example')}"
    if constraints := draft.page.constraints:
        read = sum(line not in draft.unread for line in constraints)
        yield f"  ranges    from {read} of {counted(len(constraints), 'constraint')}"
    kept = "" if imported.is_attempt_new else " (yours, kept)"
    yield f"  starter   {one_line(str(imported.attempt))}{kept}"
    if twin := imported.twin:
        yield ""
        yield from wrapped(
            f"A fuller one is bundled, as {twin.name}, with more cases, hints and solutions. "
            f"Yours takes its place until you delete {one_line(str(problem.folder))}."
        )


def _interface_rows(interface: Interface) -> Iterator[tuple[str, str]]:
    if not isinstance(interface, Signature):
        yield "class", interface.class_name
        yield from (("", declaration) for declaration in interface.declarations)
        if isinstance(interface, Codec):
            objects = "one object" if interface.same_object else "separate objects"
            yield "answer", f"the input, after a round trip on {objects}"
        return
    yield "method", str(interface)
    yield from (("linked", str(link)) for link in interface.links)
    if interface.returns_length:
        yield "answer", f"the front of {interface.in_place}, as long as the method returns"
    elif interface.in_place:
        yield "answer", f"{interface.in_place}, changed in place"
    elif interface.answer:
        yield "answer", _ANSWERS[interface.answer]
    if interface.keeps_input:
        yield "input", "must be left unchanged"


def _doubts(imported: Imported) -> Iterator[str]:
    problem, draft = imported.problem, imported.draft
    yield from _comparison_doubts(problem, draft)
    yield from (f"Left out {reason}." for reason in draft.skipped)
    constraints = list(draft.page.constraints)
    if restore_powers(constraints) != constraints:
        yield "The copy has lost its superscripts, so bounds such as 104 were read as 10^4."
    if draft.unread:
        yield "Random inputs will ignore these, unless a `validate` hook rejects them:" + "".join(
            f"\n    {clipped(line, 74)}" for line in draft.unread
        )
    if names := unbounded(problem.interface):
        yield f"Random inputs need a min and a max for {', '.join(names)}."
    for other in imported.lookalikes:
        otherwise = "is taken for this one" if other.is_bundled else "needs --problem"
        yield (
            f"{other.name} has the same signature. A file that has neither problem's number or "
            f"title in its name or in a comment {otherwise}."
        )


def _comparison_doubts(problem: Problem, draft: Draft) -> Iterator[str]:
    interface = problem.interface
    is_design = isinstance(interface, Design)
    modes = dict.fromkeys(interface.methods, draft.compare)
    if isinstance(interface, Design):
        modes |= {each.name: each.compare for each in interface.members if each.compare != "exact"}
    for name, (suggested, evidence) in draft.guesses.items():
        quote = evidence if len(evidence) < 160 else f"…{evidence[-160:]}"
        setting = f'compare = "{suggested}"' + f" for {name}" * is_design
        contrast = "" if modes[name] == suggested else f", but it is {modes[name]} as you asked"
        yield f'The page says "{quote}", which suggests {setting}{contrast}.'
        if modes[name] == suggested != "custom" and interface.answer_type.depth > 1:
            yield 'The order inside each item counts with "unordered", not with "unordered-deep".'
    if "custom" in modes.values():
        yield (
            "Several answers may be right. One that differs from the page's gets no verdict until "
            f"{problem.folder / 'hooks.py'} defines check(arguments, answer, expected)."
        )
    for name in leaves_order_open(draft.page, interface):
        if modes[name] == "exact" and name not in draft.guesses:
            subject = f" for {name}" * is_design
            yield f'The page names no order{subject}. If any will do, set compare = "unordered".'
