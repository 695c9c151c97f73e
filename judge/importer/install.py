"""Writes a draft into the workspace, whole or not at all, and never over anything."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from judge.cases.stored import stored_cases, write_case
from judge.errors import InputError
from judge.importer.checker_stub import write_checker_stub
from judge.importer.draft import Draft
from judge.importer.page import statement
from judge.problem.cases import Case, make_case
from judge.problem.catalog import Catalog, Problem
from judge.problem.caveats import caveat_lines
from judge.problem.index import squashed
from judge.problem.interface_writer import entries, interface_lines
from judge.problem.lists import FEATURED, lists_with
from judge.problem.manifest import FORMAT_VERSION
from judge.problem.shapes.adapter import ADAPTER_NAME
from judge.workspace import Workspace

_TIER = "example"


class Installer:
    """Adds problems to a workspace. It lists the present ones once, however many are added."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._by_name: dict[str, list[Problem]] = defaultdict(list)
        for problem in Catalog(workspace.root).problems:
            self._enter(problem)

    def _enter(self, problem: Problem) -> None:
        for name in {problem.number, squashed(problem.slug)} - {""}:
            self._by_name[name].append(problem)

    def namesakes(self, *names: str) -> list[Problem]:
        """The problems with any of these numbers, slugs or titles, the user's own first in each."""
        groups = (self._by_name.get(squashed(name), []) for name in names)
        found = (each for group in groups for each in reversed(group))
        return list(dict.fromkeys(found))

    def install(self, draft: Draft, name: str) -> Problem:
        self._workspace.check_writable()
        problem = Problem(self._workspace.root, name)
        self._refuse_clash(problem)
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
        self._enter(problem)
        return problem

    def _refuse_clash(self, problem: Problem) -> None:
        if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,99}", problem.name, re.ASCII):
            raise InputError(
                f"{problem.name!r} cannot name a problem; use letters, digits and dashes"
            )
        advice = "nothing was written. To keep both, give another name with --name"
        for other in self.namesakes(problem.number, problem.slug):
            is_replaceable = other.is_bundled and FEATURED not in lists_with(other)
            has_same_number = bool(problem.number) and other.number == problem.number
            has_same_slug = other.slug.lower() == problem.slug.lower()
            # Problems with Chinese titles are named after their methods, which many share.
            are_told_apart = problem.number and other.number and not other.is_bundled
            if (has_same_number or (has_same_slug and not are_told_apart)) and not is_replaceable:
                raise InputError(f"{other.name} exists already, in {other.folder}; {advice}")
        # What `judge stress` saved for a bundled problem stays, and serves its replacement.
        is_replacement = any(each.name == problem.name for each in self.namesakes(problem.slug))
        for path in problem.folder, problem.testcases / (_TIER if is_replacement else ""):
            if path.exists() or path.is_symlink():
                raise InputError(f"{path} exists already; {advice}")


def install(workspace: Workspace, draft: Draft, name: str) -> Problem:
    return Installer(workspace).install(draft, name)


def is_made_from(problem: Problem, draft: Draft) -> bool:
    """Whether importing this draft gave the problem, which the user may have edited since."""
    if str(problem.interface) != str(draft.interface):
        return False
    stored = {(case.input, case.answer) for case in stored_cases(problem, _TIER)}
    return all((case.input, case.answer) in stored for case in _example_cases(problem, draft))


def _example_cases(problem: Problem, draft: Draft) -> Iterator[Case]:
    for number, example in enumerate(draft.examples, 1):
        yield make_case(problem, str(number), _TIER, example.arguments, example.answer)


def _write(problem: Problem, draft: Draft) -> None:
    problem.folder.mkdir(parents=True)
    (problem.folder / "problem.toml").write_text(manifest_text(draft), encoding="utf-8")
    if adapter := draft.interface.adapter:
        (problem.folder / ADAPTER_NAME).write_text(adapter.text, encoding="utf-8")
    write_checker_stub(problem)
    text = statement(draft.page, problem.heading, str(problem.interface))
    (problem.folder / "statement.md").write_text(text, encoding="utf-8")
    for case in _example_cases(problem, draft):
        write_case(problem.testcases / case.tier, case.name, case)


def manifest_text(draft: Draft) -> str:
    keys = {
        "format_version": FORMAT_VERSION,
        "title": draft.title,
        "difficulty": draft.extras.difficulty,
        "hints": list(draft.extras.hints),
        "compare": draft.compare,
        "drawn_cases": True,
    }
    lines = [*entries(keys), "", *interface_lines(draft.interface), *caveat_lines(draft.caveats)]
    return "\n".join(lines) + "\n"
