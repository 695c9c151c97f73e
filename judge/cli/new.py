"""Make a problem in the workspace from a problem page: text copied from the browser,
Markdown or HTML, in English or Chinese, with the C++ starter in it or in a second file."""

import argparse
import shlex
from collections.abc import Iterator
from contextlib import suppress

from judge.app.import_page import Imported, import_page
from judge.cli.options import open_kit, read_file_or_input
from judge.errors import InputError
from judge.generate.draw import unbounded
from judge.importer.comparison import leaves_order_open
from judge.importer.draft import Draft
from judge.importer.ranges import restore_powers
from judge.problem.catalog import Catalog, Problem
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
    problem, draft = imported.problem, imported.draft
    lines = list(_summary(imported))
    if doubts := list(_doubts(kit.catalog, problem, draft)):
        lines += ["", f"Confirm, in {one_line(str(problem.folder / 'problem.toml'))}:"]
        lines += [line for doubt in doubts for line in wrapped(f"- {doubt}", "  ")]
    command = shlex.join(["judge", "test", one_line(str(imported.attempt)), "--watch"])
    print(escape_controls("\n".join([*lines, "", "Judge it on every save:", f"  {command}"])))
    return 0


def _summary(imported: Imported) -> Iterator[str]:
    problem, draft = imported.problem, imported.draft
    signature, compare = problem.interface, problem.manifest.compare
    yield f"Added {problem.heading}"
    yield f"  method    {signature}"
    if signature.returns_length:
        yield f"  answer    the front of {signature.in_place}, as long as the method returns"
    elif signature.in_place:
        yield f"  answer    {signature.in_place}, changed in place"
    tolerance = ", to within 1e-5" if signature.answer_type.base == "double" else ""
    yield f"  compare   {compare}: {_MEANINGS[compare]}{tolerance}"
    yield f"  cases     {counted(len(draft.examples), 'example')}"
    if total := len(draft.page.constraints):
        yield f"  ranges    from {total - len(draft.unread)} of {counted(total, 'constraint')}"
    kept = "" if imported.is_attempt_new else " (yours, kept)"
    yield f"  starter   {one_line(str(imported.attempt))}{kept}"


def _doubts(catalog: Catalog, problem: Problem, draft: Draft) -> Iterator[str]:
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
    for other in catalog.problems:
        with suppress(InputError):
            if other.name != problem.name and other.interface.method == problem.interface.method:
                yield (
                    f"{other.name} has the same method, so `judge test` needs --problem or the "
                    "problem's number in the file's name."
                )


def _comparison_doubts(problem: Problem, draft: Draft) -> Iterator[str]:
    compare, (suggested, evidence) = problem.manifest.compare, draft.comparison
    if evidence:
        quote = evidence if len(evidence) < 160 else f"…{evidence[-160:]}"
        contrast = "" if compare == suggested else f", but it is {compare} as you asked"
        yield f'The page says "{quote}", which suggests compare = "{suggested}"{contrast}.'
    if compare == "custom":
        yield (
            "Several answers may be right. One that differs from the page's gets no verdict until "
            f"{problem.folder / 'hooks.py'} defines check(arguments, answer, expected)."
        )
    elif compare == "exact" and not evidence and leaves_order_open(draft.page, draft.signature):
        yield 'The page names no order. If any will do, set compare = "unordered".'
    elif compare == suggested != "exact" and problem.interface.answer_type.depth > 1:
        yield 'The order inside each item counts with "unordered", and not with "unordered-deep".'
