"""Which problem a user's file solves: by its marker, its name and its signature."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.problem.index import Entry, Index, squashed
from judge.source.clues import FOLDER, Clue, find_clues
from judge.source.reading import read
from judge.source.signatures import wanted_types
from judge.source.survey import Offer, survey

MOST_NAMED = 5  # problems or functions in a message


class Unmatched(InputError):
    """The file is no known problem's solution, or could be several problems'."""

    def __init__(self, path: Path, reason: str, remedy: str) -> None:
        super().__init__(f"{path} {reason}; {remedy}")
        self.reason = reason


@dataclass(frozen=True)
class _Match:
    entry: Entry
    offers: list[Offer]  # the file's functions that have the names of its methods

    @property
    def is_helper(self) -> bool:
        return all(offer.is_helper for offer in self.offers)

    @cached_property
    def fits(self) -> bool:
        """Whether the file spells each method's types as the problem does."""
        wanted = wanted_types(self.entry.declarations)
        fitting = {offer.name for offer in self.offers if offer.types == wanted.get(offer.name)}
        return fitting == set(self.entry.methods)

    @cached_property
    def takes_as_many(self) -> bool:
        wanted = wanted_types(self.entry.declarations)
        return any(
            len(offer.types.parameters) == len(wanted[offer.name].parameters)
            for offer in self.offers
            if offer.types and offer.name in wanted
        )


class Matcher:
    def __init__(self, kit: Kit) -> None:
        self._index = Index(kit.catalog.problems, kit.cache.entry)

    def identify(self, path: Path, preferred: Problem | None = None) -> Problem:
        """The problem that the file solves. Raises Unmatched.

        `preferred` wins wherever the file could be its solution and does not say otherwise.
        """
        assembly = read(path, self._index.by_method)
        offers, matches = self._survey(assembly.code)
        clues = find_clues(path, assembly.files[0].text, self._index.by_name)
        if preferred:
            clues = [clue for clue in clues if clue.is_firm and clue.origin != FOLDER]
        is_code = path.suffix != ".md" or bool(offers)
        for clue in clues if is_code else ():
            if problem := self._follow(clue, path, matches):
                return problem
        if preferred and any(match.entry.problem == preferred for match in matches):
            return preferred
        outer = [match for match in matches if not match.is_helper]
        public = [each for each in matches if not any(offer.is_private for offer in each.offers)]
        if likely := outer or [match for match in public if match.fits]:
            return self._only(likely, path)
        for broken in self._index.broken:
            # Reading it again raises the cause.
            broken.manifest  # noqa: B018
        raise self._unrecognised(path, offers)

    def _survey(self, code: bytes) -> tuple[list[Offer], list[_Match]]:
        """The file's likeliest functions, and the problems that ask for them."""
        likeliest: list[Offer] = []
        for offers in survey(code):
            if matches := self._matches(offers):
                are_helpers = all(match.is_helper for match in matches)
                return offers, matches + (self._misspelled(offers) if are_helpers else [])
            likeliest = likeliest or offers
        return likeliest, self._misspelled(likeliest)

    def _matches(self, offers: Sequence[Offer]) -> list[_Match]:
        owners = {offer.owner for offer in offers}
        designs = [
            _Match(entry, [offer for offer in offers if offer.owner == owner])
            for owner in sorted(owners - {"Solution"})
            for entry in self._index.by_class.get(owner, ())
        ]
        names = {offer.name for offer in offers}
        entries = (entry for name in sorted(names) for entry in self._index.by_method.get(name, ()))
        complete = {entry.problem: entry for entry in entries if names.issuperset(entry.methods)}
        if designs:
            return [each for each in designs if each.entry.problem in complete] or designs
        matches = [
            _Match(entry, [offer for offer in offers if offer.name in entry.methods])
            for entry in complete.values()
        ]
        if owners <= {"Solution", ""}:
            return matches
        # Many design classes have a `search` or a `get`, so under another name the types must fit.
        return [each for each in matches if each.entry.class_name == "Solution" and each.fits]

    def _misspelled(self, offers: Sequence[Offer]) -> list[_Match]:
        from difflib import get_close_matches

        found = []
        for offer in offers:
            if offer.is_helper:
                continue
            close = get_close_matches(offer.name, self._index.by_method, n=1, cutoff=0.85)
            # combinationSum3 is no slip for combinationSum2.
            if close and re.findall(r"\d", close[0]) == re.findall(r"\d", offer.name):
                entries = self._index.by_method[close[0]]
                found += [_Match(entry, [offer]) for entry in entries if len(entry.methods) == 1]
        return found

    def _follow(self, clue: Clue, path: Path, matches: Sequence[_Match]) -> Problem | None:
        """The problem that the clue settles on, if any. Raises if it names one that is not here."""
        named = [
            entry.problem for name in clue.names for entry in self._index.by_name.get(name, ())
        ]
        offered = [match.entry.problem for match in matches]
        if not named and clue.sequel:
            named = [each for each in offered if clue.sequel in each.slug.split("-")]
        if agreeing := [problem for problem in named if problem in offered]:
            return _preferring_own(agreeing)[0]
        has_other_solution = any(not match.is_helper for match in matches)
        if named:
            # A method that is misnamed or missing is for the compiler to report.
            is_believed = clue.is_firm and not has_other_solution
            return _preferring_own(named)[0] if clue.is_marker or is_believed else None
        # A problem that was made without a number may be the one that has it.
        could_be_unnumbered = clue.label.isdecimal() and not all(each.number for each in offered)
        if not clue.is_firm or could_be_unnumbered:
            return None
        for broken in self._index.broken:
            if {broken.number, squashed(broken.slug)} & set(clue.names):
                return broken
        reason = f"solves problem {clue.label} by {clue.origin}, which the judge does not have"
        remedy = "add it with `judge new`, or name another with --problem"
        if has_other_solution:
            remedy += f", such as {_headings(match.entry for match in matches)}"
        raise Unmatched(path, reason, remedy)

    def _only(self, matches: list[_Match], path: Path) -> Problem:
        if len(matches) > 1 and len({tuple(match.entry.methods) for match in matches}) == 1:
            counted = [match for match in matches if match.takes_as_many]
            matches = [match for match in matches if match.fits] or counted or matches
            kept = _preferring_own([match.entry.problem for match in matches])
            matches = [match for match in matches if match.entry.problem in kept]
        if len(matches) > 1:
            names = _headings(match.entry for match in matches)
            raise Unmatched(path, f"could solve {names}", "choose with --problem")
        return matches[0].entry.problem

    def _unrecognised(self, path: Path, offers: Sequence[Offer]) -> Unmatched:
        names = list(dict.fromkeys(offer.name for offer in offers if not offer.is_helper))
        defined = f" (it defines {', '.join(names[:MOST_NAMED])})" if names else ""
        remedy = "name the problem with --problem, or add it with `judge new`"
        entries = self._index.by_class.get("Solution", [])
        if len(entries) <= MOST_NAMED:
            remedy += "".join(
                f"\n  {each.problem.short_name}: {each.declarations}" for each in entries
            )
        return Unmatched(path, f"has no known problem's method{defined}", remedy)


def _preferring_own(problems: Sequence[Problem]) -> list[Problem]:
    """The user's own problems among these or, if there is none, all of them."""
    return [each for each in problems if not each.is_bundled] or list(problems)


def _headings(entries: Iterable[Entry]) -> str:
    names = [f"{each.problem.short_name} ({each.title})" for each in entries]
    more = [f"{len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
    return " or ".join(names[:MOST_NAMED] + more)
