"""Make problems in the workspace from problem pages, in English or Chinese: text copied
from the browser, Markdown, HTML, the site's JSON record, or the files of vscode-leetcode,
leetgo, leetcode.nvim and JetBrains' LeetCode Editor. A page needs its C++ starter, or any
solution, in it or beside it."""

import argparse
import sys

from judge.app.import_archive import Arrival, import_archive, is_one_new_problem
from judge.app.import_page import Imported, import_page
from judge.app.kit import Kit
from judge.app.read_archive import MAX_PAGE_MB, Archive, read_archive
from judge.cli.options import open_kit, read_file_or_input
from judge.errors import InputError
from judge.problem.interface_reader import COMPARISONS
from judge.render.command import shell_word
from judge.render.explain import wrapped
from judge.render.imported import arrival_lines, doubts, summary, tally_lines
from judge.render.progress import PROGRESS_LINE
from judge.render.text import escape_controls, one_line

EXAMPLES = [
    "judge new page.txt",
    "judge new page.html --starter starter.cpp --compare unordered",
    "pbpaste | judge new -",
    "judge new ~/.leetcode questions.json",
]
_FOR_ONE_PROBLEM = ("starter", "compare", "name")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "pages", metavar="PAGE", nargs="+", help="a file, a folder, or - for standard input"
    )
    group = parser.add_argument_group("for one problem")
    group.add_argument("--starter", metavar="FILE", help="the C++ starter, or any solution")
    group.add_argument("--compare", choices=COMPARISONS, help="default: as the page suggests")
    group.add_argument("--name", help="the problem's folder (default: its number and title)")


def execute(options: argparse.Namespace) -> int:
    if "-" in options.pages and options.starter == "-":
        raise InputError("only one of the page and the starter can come from standard input")
    kit = open_kit(options)
    archive = read_archive(kit, options.pages, lambda: read_file_or_input("-", MAX_PAGE_MB))
    given = [f"--{name}" for name in _FOR_ONE_PROBLEM if getattr(options, name)]
    if not archive.dossiers:
        nothing = f"found no problem's page in {', '.join(options.pages)}"
        raise InputError("\njudge: ".join(archive.failures) or nothing)
    if given and archive.failures:
        raise InputError(archive.failures[0])
    if given and len(archive.dossiers) > 1:
        raise InputError(f"{given[0]} is for one problem, but {len(archive.dossiers)} were given")
    if not (given or is_one_new_problem(kit, archive)):
        return _add_all(kit, archive)
    (dossier,) = archive.dossiers
    starter = read_file_or_input(options.starter, MAX_PAGE_MB) if options.starter else None
    imported = import_page(
        kit, dossier, dossier.origin, starter=starter, name=options.name, compare=options.compare
    )
    _show(_described(imported))
    return 0


def _described(imported: Imported) -> list[str]:
    lines = list(summary(imported))
    if unsure := list(doubts(imported)):
        lines += ["", f"Confirm, in {one_line(str(imported.problem.folder / 'problem.toml'))}:"]
        lines += [line for doubt in unsure for line in wrapped(f"- {doubt}", "  ")]
    command = f"judge test {shell_word(str(imported.attempt))} --watch"
    return [*lines, "", "Judge it on every save:", f"  {command}"]


def _add_all(kit: Kit, archive: Archive) -> int:
    arrivals, failed = [], 0
    for outcome in import_archive(kit, archive):
        with PROGRESS_LINE.hidden():
            if isinstance(outcome, Arrival):
                arrivals.append(outcome)
                _show(list(arrival_lines(outcome)))
            else:
                failed += 1
                print(f"judge: {escape_controls(outcome.message)}", file=sys.stderr)
    lines = ["", *tally_lines(arrivals, failed, archive.passed_over)]
    if kept := [path for each in arrivals for path in each.solutions]:
        where = kept[0] if len(kept) == 1 else kept[0].parent
        lines += ["", "Judge what you wrote:", f"  judge test {shell_word(str(where))}"]
    elif added := [each.problem for each in arrivals if each.draft]:
        lines += ["", "Begin one:", f"  judge start {added[0].short_name}"]
    _show(lines)
    return 2 if failed else 0


def _show(lines: list[str]) -> None:
    print(escape_controls("\n".join(lines)), flush=True)
