"""Where problems live, and finding one by what the user calls it."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from judge.errors import InputError
from judge.problem.interface import Interface
from judge.problem.manifest import Manifest, Variant, load_manifest
from judge.problem.plugin import Hooks

MOST_NAMED = 8
_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def bundled_root() -> Path:
    """The folder of the bundled problems: inside the package in a wheel, else beside it."""
    return _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Problem:
    """A problem, whose files are read when first needed, so that a broken one disturbs no other."""

    root: Path
    name: str

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled_root()

    @property
    def folder(self) -> Path:
        return self.root / "problems" / self.name

    @property
    def solutions(self) -> Path:
        return self.root / "solutions" / self.name

    @property
    def testcases(self) -> Path:
        return self.root / "testcases" / self.name

    @cached_property
    def manifest(self) -> Manifest:
        return load_manifest(self.folder / "problem.toml")

    @cached_property
    def hooks(self) -> Hooks:
        return Hooks(self.folder / "hooks.py")

    @property
    def interface(self) -> Interface:
        return self.manifest.interface

    @property
    def number(self) -> str:
        digits = self.name.partition("-")[0]
        return digits.lstrip("0") if digits.isdecimal() else ""

    @property
    def slug(self) -> str:
        return self.name.partition("-")[2] if self.number else self.name

    @property
    def short_name(self) -> str:
        """The least that names it on a command line."""
        return self.number or self.name

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.manifest.title}" if self.number else self.manifest.title

    @property
    def variants(self) -> tuple[Variant, ...]:
        """The ladder in the manifest's order, then any other file in the solutions folder."""
        declared = self.manifest.variants
        others = {path.stem for path in self.solutions.glob("[!.]*.cpp")}
        others -= {variant.name for variant in declared}
        return declared + tuple(Variant(name, "standard", "") for name in sorted(others))

    def find_variant(self, name: str) -> Variant:
        for variant in self.variants:
            if variant.name == name:
                return variant
        names = ", ".join(variant.name for variant in self.variants) or "none"
        raise InputError(f"{self.name} has no variant {name!r}; it has {names}")

    def solution_path(self, name: str) -> Path:
        return self.solutions / f"{name}.cpp"


class Catalog:
    """The bundled problems, and the user's own under `own_root`."""

    def __init__(self, own_root: Path) -> None:
        self.own_root = own_root

    @cached_property
    def problems(self) -> list[Problem]:
        """Every problem. One of the user's wins over a bundled one of the same name."""
        found = {
            name: Problem(root, name)
            for root in (bundled_root(), self.own_root)
            for name in _folder_names(root / "problems")
        }
        return list(found.values())

    @cached_property
    def by_number(self) -> dict[str, Problem]:
        """The numbered problems. One of the user's wins over a bundled one of the same number."""
        ordered = sorted(self.problems, key=lambda each: not each.is_bundled)
        return {each.number: each for each in ordered if each.number}

    def bundled_twin(self, problem: Problem) -> Problem | None:
        """The bundled problem that one of the user's takes the place of, if there is one."""
        for name in () if problem.is_bundled else self._bundled_names:
            twin = Problem(bundled_root(), name)
            if twin.slug == problem.slug or (twin.number and twin.number == problem.number):
                return twin
        return None

    @cached_property
    def _bundled_names(self) -> list[str]:
        return _folder_names(bundled_root() / "problems")

    def find(self, text: str) -> Problem:
        """The problem with this folder name, number or slug, or with these words in its title."""
        matches = self._named(text)
        matches = [each for each in matches if not each.is_bundled] or matches
        matches = matches or self._with_words(text)
        if len(matches) == 1:
            return matches[0]
        if matches:
            names = [each.name for each in matches[:MOST_NAMED]]
            names += [f"{len(matches) - MOST_NAMED} more"] if len(matches) > MOST_NAMED else []
            raise InputError(f"{text} could be any of {', '.join(names)}; give its number")
        raise InputError(
            f"unknown problem {text!r}; `judge list` shows the problems, and `judge new PAGE` "
            "adds any other from its page"
        )

    def _named(self, text: str) -> list[Problem]:
        wanted = Path(text).name.lower().replace(" ", "-")
        number = wanted.lstrip("0") or None
        return [each for each in self.problems if each.name.lower() == wanted] or [
            each for each in self.problems if each.slug.lower() == wanted or each.number == number
        ]

    def _with_words(self, text: str) -> list[Problem]:
        """The problems with this text in their titles, going by slugs so as to read no manifest."""
        wanted = _letters(text)
        if not wanted or wanted.isdecimal():
            return []
        whole = [each for each in self.problems if wanted == _letters(each.slug)]
        numbered = [each for each in self.problems if wanted == each.number + _letters(each.slug)]
        return (
            whole or numbered or [each for each in self.problems if wanted in _letters(each.slug)]
        )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _folder_names(parent: Path) -> list[str]:
    try:
        with os.scandir(parent) as entries:
            return sorted(
                each.name for each in entries if each.name[0] not in "._" and each.is_dir()
            )
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return []
