"""The lists of problems that people prepare from, and the guide to each topic."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from judge.errors import InputError
from judge.problem.catalog import Catalog, Problem, bundled_root

FEATURED = "featured"


@dataclass(frozen=True)
class ProblemList:
    name: str
    title: str
    credit: str
    numbers: tuple[str, ...]  # in teaching order

    def problems(self, catalog: Catalog) -> list[Problem]:
        """The list's problems, as far as the catalog has them."""
        return [catalog.by_number[each] for each in self.numbers if each in catalog.by_number]


@cache
def problem_lists() -> dict[str, ProblemList]:
    tables = tomllib.loads((bundled_root() / "guides" / "lists.toml").read_text(encoding="utf-8"))
    return {
        name: ProblemList(name, each["title"], each["credit"], tuple(map(str, each["problems"])))
        for name, each in tables.items()
    }


def find_list(text: str) -> ProblemList:
    for each in problem_lists().values():
        if slug_of(text).replace("-", "") == each.name.replace("-", ""):
            return each
    raise InputError(f"unknown list {text!r}; the lists are {', '.join(problem_lists())}")


def lists_with(problem: Problem) -> list[str]:
    return [name for name, each in problem_lists().items() if problem.number in each.numbers]


def guide_path(topic: str) -> Path:
    return bundled_root() / "guides" / f"{slug_of(topic)}.md"


def all_guides() -> list[Path]:
    return sorted((bundled_root() / "guides").glob("*.md"))


def slug_of(text: str) -> str:
    return "-".join(re.findall(r"[a-z\d]+", text.lower()))
