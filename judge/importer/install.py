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
from judge.problem.lists import FEATURED, lists_with
from judge.problem.manifest import FORMAT_VERSION
from judge.workspace import Workspace

_TIER = "example"


def install(workspace: Workspace, draft: Draft, name: str) -> Problem:
    workspace.check_writable()
    problem = Problem(workspace.root, name)
    _refuse_clash(problem)
    problem.root.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".new-", dir=problem.root) as scratch:
        staged = Problem(Path(scratch), name)
        _write(staged, draft)
        # The problem's own folder comes last: it is what makes the problem exist.
        for source, target in (
            (staged.testcases / _TIER, problem.testcases / _TIER),
            (staged.folder, problem.folder),
        ):
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
    problem.solutions.mkdir(parents=True, exist_ok=True)
    return problem


def _refuse_clash(problem: Problem) -> None:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,99}", problem.name, re.ASCII):
        raise InputError(f"{problem.name!r} cannot name a problem; use letters, digits and dashes")
    advice = "nothing was written. To keep both, give another name with --name"
    catalog = Catalog(problem.root)
    for other in catalog.problems:
        if other.is_bundled and FEATURED not in lists_with(other):
            continue
        has_same_number = bool(problem.number) and other.number == problem.number
        if has_same_number or other.slug.lower() == problem.slug.lower():
            raise InputError(f"{other.name} exists already, in {other.folder}; {advice}")
    # What `judge stress` saved for a bundled problem stays, and serves its replacement.
    twin = catalog.bundled_twin(problem)
    cases = problem.testcases / _TIER if twin and twin.name == problem.name else problem.testcases
    for path in problem.folder, cases:
        if path.exists() or path.is_symlink():
            raise InputError(f"{path} exists already; {advice}")


def _write(problem: Problem, draft: Draft) -> None:
    problem.folder.mkdir(parents=True)
    (problem.folder / "problem.toml").write_text(manifest_text(draft), encoding="utf-8")
    text = statement(draft.page, problem.heading, str(problem.interface))
    (problem.folder / "statement.md").write_text(text, encoding="utf-8")
    for number, example in enumerate(draft.examples, 1):
        case = make_case(problem, str(number), _TIER, example.arguments, example.answer)
        write_case(problem.testcases / case.tier, case.name, case)


def manifest_text(draft: Draft) -> str:
    lines = [
        *entries(
            {"format_version": FORMAT_VERSION, "title": draft.title, "compare": draft.compare}
        ),
        '# oracle = "reference"  # a solution that you trust, for `judge stress`',
        "",
        *interface_lines(draft.interface),
    ]
    if draft.unread:
        lines += ["", "# The keys above do not express these constraints:"]
        lines += [f"#   {''.join(filter(str.isprintable, line))}" for line in draft.unread]
    return "\n".join(lines) + "\n"
