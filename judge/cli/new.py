"""Make a problem in the workspace from a problem page: text copied from the browser,
Markdown or HTML, in English or Chinese, with the C++ starter in it or in a second file."""

import argparse
import shlex
from collections.abc import Iterator
from contextlib import suppress

from judge.cli.options import read_file_or_input
from judge.errors import InputError
from judge.importer.comparison import leaves_order_open
from judge.importer.draft import Draft, read_draft
from judge.importer.install import install
from judge.importer.ranges import restore_powers
from judge.importer.refusal import Refusal
from judge.problem.catalog import Problem, all_problems
from judge.problem.generate import unbounded
from judge.problem.manifest import COMPARISONS
from judge.problem.workspace import attempt_path, write_starter
from judge.render.explain import wrapped
from judge.render.text import clipped, counted, harmless, one_line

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
    try:
        draft = read_draft(page, starter)
    except Refusal as refusal:
        origin = "standard input" if options.file == "-" else options.file
        raise InputError(f"cannot make a problem of {origin}: {refusal}") from None
    problem = install(draft, options.name or draft.name, options.compare or draft.comparison.mode)
    lines = list(_summary(problem, draft, is_fresh=write_starter(problem)))
    if doubts := list(_doubts(problem, draft)):
        lines += ["", f"Confirm, in {one_line(str(problem.folder / 'problem.toml'))}:"]
        lines += [line for doubt in doubts for line in wrapped(f"- {doubt}", "  ")]
    command = shlex.join(["judge", "test", one_line(str(attempt_path(problem))), "--watch"])
    print(harmless("\n".join([*lines, "", "Judge it on every save:", f"  {command}"])))
    return 0


def _summary(problem: Problem, draft: Draft, is_fresh: bool) -> Iterator[str]:
    signature, compare = problem.signature, problem.manifest.compare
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
    kept = "" if is_fresh else " (yours, kept)"
    yield f"  starter   {one_line(str(attempt_path(problem)))}{kept}"


def _doubts(problem: Problem, draft: Draft) -> Iterator[str]:
    yield from _comparison_doubts(problem, draft)
    yield from (f"Left out {reason}." for reason in draft.skipped)
    constraints = list(draft.page.constraints)
    if restore_powers(constraints) != constraints:
        yield "The copy has lost its superscripts, so bounds such as 104 were read as 10^4."
    if draft.unread:
        yield "Random inputs will ignore these, unless a `validate` hook rejects them:" + "".join(
            f"\n    {clipped(line, 74)}" for line in draft.unread
        )
    if names := unbounded(problem.signature):
        yield f"Random inputs need a min and a max for {', '.join(names)}."
    for other in all_problems():
        with suppress(InputError):
            if other.name != problem.name and other.signature.method == problem.signature.method:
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
    elif compare == suggested != "exact" and problem.signature.answer_type.depth > 1:
        yield 'The order inside each item counts with "unordered", and not with "unordered-deep".'
