"""Writes a draft into the workspace, whole or not at all, and never over anything."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from judge.cases.stored import write_case
from judge.errors import InputError
from judge.importer.draft import Draft
from judge.importer.page import statement
from judge.problem.cases import make_case
from judge.problem.catalog import Catalog, Problem
from judge.problem.interface_writer import entries, interface_lines
from judge.problem.manifest import FORMAT_VERSION
from judge.workspace import Workspace


def install(workspace: Workspace, draft: Draft, name: str, compare: str) -> Problem:
    workspace.check_writable()
    problem = Problem(workspace.root, name)
    _refuse_clash(problem)
    problem.root.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".new-", dir=problem.root) as scratch:
        staged = Problem(Path(scratch), name)
        _write(staged, draft, compare)
        # The problem's own folder comes last: it is what makes the problem exist.
        for source, target in (
            (staged.testcases, problem.testcases),
            (staged.folder, problem.folder),
        ):
            target.parent.mkdir(exist_ok=True)
            source.rename(target)
    problem.solutions.mkdir(parents=True, exist_ok=True)
    return problem


def _refuse_clash(problem: Problem) -> None:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,99}", problem.name, re.ASCII):
        raise InputError(f"{problem.name!r} cannot name a problem; use letters, digits and dashes")
    advice = "nothing was written. To keep both, give another name with --name"
    for other in Catalog(problem.root).problems:
        has_same_number = bool(problem.number) and other.number == problem.number
        if has_same_number or other.slug.lower() == problem.slug.lower():
            raise InputError(f"{other.name} exists already, in {other.folder}; {advice}")
    for path in problem.folder, problem.testcases:
        if path.exists() or path.is_symlink():
            raise InputError(f"{path} exists already; {advice}")


def _write(problem: Problem, draft: Draft, compare: str) -> None:
    problem.folder.mkdir(parents=True)
    (problem.folder / "problem.toml").write_text(manifest_text(draft, compare), encoding="utf-8")
    text = statement(draft.page, problem.heading, str(problem.interface))
    (problem.folder / "statement.md").write_text(text, encoding="utf-8")
    for number, example in enumerate(draft.examples, 1):
        case = make_case(problem, str(number), "example", example.arguments, example.answer)
        write_case(problem.testcases / case.tier, case.name, case)


def manifest_text(draft: Draft, compare: str) -> str:
    lines = [
        *entries({"format_version": FORMAT_VERSION, "title": draft.title, "compare": compare}),
        '# oracle = "reference"  # a solution that you trust, for `judge stress`',
        "",
        *interface_lines(draft.signature),
    ]
    if draft.unread:
        lines += ["", "# The keys above do not express these constraints:"]
        lines += [f"#   {''.join(filter(str.isprintable, line))}" for line in draft.unread]
    return "\n".join(lines) + "\n"
