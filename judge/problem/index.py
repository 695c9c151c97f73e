"""What every problem asks a file to define, kept so that no manifest is read to find one."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from judge.errors import InputError
from judge.problem.catalog import Problem

# Gives the folder that is kept for a key, after having it filled if there is none.
Store = Callable[[object, Callable[[Path], None]], Path]


class Entry(NamedTuple):
    problem: Problem
    title: str
    class_name: str
    methods: Sequence[str]
    declarations: str  # the interface as C++


class Index:
    def __init__(self, problems: Sequence[Problem], store: Store) -> None:
        self.broken: list[Problem] = []  # whose manifests cannot be read
        self.by_method: dict[str, list[Entry]] = defaultdict(list)
        self.by_class: dict[str, list[Entry]] = defaultdict(list)
        self.by_name: dict[str, list[Entry]] = defaultdict(list)  # its number, slug and title
        # Each root is kept apart, so that an edit to the user's problem rereads no bundled one.
        for root, group in groupby(problems, lambda each: each.root):
            members = list(group)
            for problem, facts in zip(members, _stored_facts(root, members, store), strict=True):
                if facts:
                    self._add(problem, *facts)
                else:
                    self.broken.append(problem)

    def _add(
        self,
        problem: Problem,
        names: list[str],
        title: str,
        class_name: str,
        methods: list[str],
        declarations: str,
    ) -> None:
        entry = Entry(problem, title, class_name, methods, declarations)
        self.by_class[class_name].append(entry)
        for method in methods:
            self.by_method[method].append(entry)
        for name in names:
            self.by_name[name].append(entry)


def squashed(title: str) -> str:
    """The same for `N-Queens II`, `n-queens-ii` and `NQueensII`."""
    return re.sub(r"[\W_]", "", title.lower())


def _stored_facts(root: Path, problems: Sequence[Problem], store: Store) -> list[list[Any]]:
    def write(folder: Path) -> None:
        (folder / "index.json").write_text(json.dumps(list(map(_facts, problems))))

    parent = os.path.abspath(root / "problems")
    manifests = [f"{each.name} {_stamp(f'{parent}/{each.name}/problem.toml')}" for each in problems]
    readers = sorted(map(_stamp, map(str, Path(__file__).parent.glob("*.py"))))
    folder = store(("index", parent, readers, manifests), write)
    facts: list[list[Any]] = json.loads((folder / "index.json").read_bytes())
    return facts


def _facts(problem: Problem) -> list[object]:
    """What the index keeps of a problem, or nothing if its manifest is broken."""
    try:
        title, interface = problem.manifest.title, problem.interface
    except InputError:
        return []
    names = sorted({problem.number, squashed(problem.slug), squashed(title)} - {""})
    return [names, title, interface.class_name, interface.methods, str(interface)]


def _stamp(path: str) -> int:
    try:
        status = os.stat(path)
    except OSError:
        return 0
    return status.st_ctime_ns + status.st_size
