"""Make problems in the workspace from problem pages, in English or Chinese: text copied
from the browser, Markdown, HTML, the site's JSON record, or the files of vscode-leetcode,
leetgo, leetcode.nvim and JetBrains' LeetCode Editor. A page needs its C++ starter, or any
solution, in it or beside it."""

import argparse
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from judge.app.add_oracle import add_oracle
from judge.app.import_archive import Arrival, import_archive, is_one_new_problem
from judge.app.import_page import find_imported, import_page, with_spare_starter
from judge.app.kit import Kit
from judge.app.read_archive import Archive, read_archive
from judge.cli.options import add_compiler_option, open_kit, read_file_or_input
from judge.errors import InputError
from judge.importer.pairing import Dossier
from judge.problem.catalog import Problem
from judge.problem.interface_reader import COMPARISONS
from judge.render.command import shell_word, watch_command
from judge.render.imported import arrival_lines, doubts, oracle_lines, summary, tally_lines
from judge.render.progress import PROGRESS_LINE
from judge.render.text import escape_controls, one_line, wrapped
from judge.textfile import MAX_PAGE_MB

EXAMPLES = [
    "judge new page.txt",
    "judge new page.txt --oracle trusted.cpp",
    "judge new 9001 --oracle trusted.cpp",
    "judge new page.html --starter starter.cpp --compare unordered",
    "pbpaste | judge new -",
    "judge new ~/.leetcode questions.json",
]
_FOR_ONE_PROBLEM = ("oracle", "starter", "compare", "name")


def configure(parser: argparse.ArgumentParser) -> None:
    add_compiler_option(parser)
    parser.add_argument(
        "pages", metavar="PAGE", nargs="+", help="a file, a folder, or - for standard input"
    )
    group = parser.add_argument_group("for one problem")
    group.add_argument(
        "--oracle", metavar="FILE", type=Path, help="a solution that you trust, to build cases from"
    )
    group.add_argument("--starter", metavar="FILE", help="the C++ starter, or any solution")
    group.add_argument("--compare", choices=COMPARISONS, help="default: as the page suggests")
    group.add_argument("--name", help="the problem's folder (default: its number and title)")


def execute(options: argparse.Namespace) -> int:
    if "-" in options.pages and options.starter == "-":
        raise InputError("only one of the page and the starter can come from standard input")
    kit = open_kit(options)
    given = [f"--{name}" for name in _FOR_ONE_PROBLEM if getattr(options, name)]
    if given == ["--oracle"] and (problem := _named_problem(kit, options.pages)):
        return _add_oracle_later(kit, problem, options.oracle)
    archive = read_archive(kit, options.pages, lambda: read_file_or_input("-", MAX_PAGE_MB))
    if archive.failures and (given or not archive.dossiers):
        raise InputError("\njudge: ".join(archive.failures))
    if not archive.dossiers:
        raise InputError(f"found no problem's page in {', '.join(options.pages)}")
    if given and len(archive.dossiers) > 1:
        raise InputError(f"{given[0]} is for one problem, but {len(archive.dossiers)} were given")
    if given or is_one_new_problem(kit, archive):
        return _add_one(kit, archive.dossiers[0], options)
    return _add_all(kit, archive)


def _named_problem(kit: Kit, names: list[str]) -> Problem | None:
    """The problem that a lone argument names in place of a page, unless a file has that name."""
    name, *others = names
    if others or name == "-" or os.path.lexists(name) or "/" in name or Path(name).suffix:
        return None
    try:
        return kit.catalog.find(name)
    except InputError as error:
        raise InputError(f"there is no file {name}, and {error}") from None


def _add_one(kit: Kit, dossier: Dossier, options: argparse.Namespace) -> int:
    starter = read_file_or_input(options.starter, MAX_PAGE_MB) if options.starter else None
    name, compare, oracle = options.name, options.compare, options.oracle
    if oracle:
        dossier = with_spare_starter(dossier, oracle)
        if problem := find_imported(kit, dossier, starter, name, compare):
            return _add_oracle_later(kit, problem, oracle)
    imported = import_page(
        kit, dossier, dossier.origin, starter=starter, name=name, compare=compare
    )
    problem = imported.problem
    _show(summary(imported))
    with_oracle = f"judge new {problem.short_name} --oracle FILE"
    try:
        added = add_oracle(kit, problem, oracle) if oracle else None
    except InputError as error:
        raise InputError(
            f"{error}\nThe problem is kept. Give another with `{with_oracle}`"
        ) from None
    _show(oracle_lines(added) if added else [])
    if unsure := list(doubts(imported)):
        _show(["", f"Confirm, in {one_line(str(problem.folder / 'problem.toml'))}:"])
        _show(line for doubt in unsure for line in wrapped(f"- {doubt}", "  "))
    if not added:
        _show(["", "To check more answers than the examples', give a solution that you trust:"])
        _show([f"  {with_oracle}"])
    _show(["", "Judge it on every save:", f"  {watch_command(kit.workspace, problem)}"])
    return 0


def _add_oracle_later(kit: Kit, problem: Problem, oracle: Path) -> int:
    added = add_oracle(kit, problem, oracle)
    _show([f"Added an oracle to {problem.heading}", *oracle_lines(added)])
    return 0


def _add_all(kit: Kit, archive: Archive) -> int:
    arrivals, failed = [], 0
    for outcome in import_archive(kit, archive):
        with PROGRESS_LINE.hidden():
            if isinstance(outcome, Arrival):
                arrivals.append(outcome)
                _show(arrival_lines(outcome))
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


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        print(escape_controls(line), flush=True)
