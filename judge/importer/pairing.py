"""Gathers the clippings that are about one problem, such as a page and the solution beside it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import PurePath

from judge.importer.clipping import Clipping, Extras, Form, Label
from judge.importer.formats import CODE_SUFFIXES
from judge.importer.markup import is_chinese
from judge.importer.starter import Starter
from judge.problem.index import squashed


@dataclass(eq=False)
class Dossier:
    """All that was given of one problem, the most faithful page first."""

    clippings: list[Clipping]

    @property
    def origin(self) -> str:
        return self.clippings[0].origin

    @property
    def label(self) -> Label:
        return reduce(Label.completed_by, (each.label for each in self.clippings))

    @property
    def extras(self) -> Extras:
        return next((each.extras for each in self.clippings if each.extras != Extras()), Extras())

    @property
    def solutions(self) -> list[Clipping]:
        """The plug-ins' files in which the user has written code."""
        return [each for each in self.clippings if each.form == Form.PLUG_IN and _is_solved(each)]

    @property
    def has_statement(self) -> bool:
        return self.clippings[0].has_statement


def gather(clippings: Sequence[Clipping]) -> list[Dossier]:
    """A dossier for each problem, in the order in which their best clippings were given."""
    by_key: dict[object, dict[Dossier, None]] = defaultdict(dict)
    by_folder: dict[PurePath, dict[Dossier, None]] = defaultdict(dict)
    places: dict[Dossier, int] = {}
    for place, clipping in sorted(enumerate(clippings), key=lambda each: _rank(each[1])):
        keys, folder = _keys(clipping), PurePath(clipping.origin).parent
        namesakes = (each for key in keys for each in by_key[key] if _may_join(clipping, each))
        dossier = next(namesakes, None) or _only_page(clipping, by_folder[folder]) or Dossier([])
        dossier.clippings.append(clipping)
        places.setdefault(dossier, place)
        for key in keys:
            by_key[key][dossier] = None
        if dossier.has_statement:
            by_folder[folder][dossier] = None
    return sorted(places, key=places.__getitem__)


def _is_solved(clipping: Clipping) -> bool:
    """Whether the user has written C++ in the clipping, be it too unfinished to parse."""
    if classes := Starter(clipping.code, "").classes:
        return not all(each.is_blank for each in classes)
    return bool(clipping.code.strip()) and PurePath(clipping.origin).suffix in CODE_SUFFIXES


def _rank(clipping: Clipping) -> tuple[bool, int, bool]:
    """A key that puts the best page first. English leads, as more of its wording is understood."""
    description = "".join(clipping.page.description) if clipping.page else ""
    return not clipping.has_statement, clipping.form, is_chinese(description)


def _keys(clipping: Clipping) -> list[object]:
    """The names that a clipping may share with the rest of its problem, the most telling first."""
    label, path = clipping.label, PurePath(clipping.origin)
    if not (clipping.has_statement or clipping.has_code or clipping.cases or clipping.flaw):
        return []
    keys: list[object] = [label.number, squashed(label.slug), squashed(label.title)]
    # The records in one file share its name, but no problem.
    if clipping.form != Form.RECORD:
        keys.append(path.parent / path.stem)
    return list(filter(None, keys))


def _may_join(clipping: Clipping, dossier: Dossier) -> bool:
    own, other = clipping.label, dossier.label
    if own.number and other.number and own.number != other.number:
        return False
    titles = {squashed(each.title) for each in (own, other) if each.title.isascii()} - {""}
    return len(titles) < 2 or not clipping.is_page


def _only_page(clipping: Clipping, neighbours: dict[Dossier, None]) -> Dossier | None:
    """The dossier of the only page in a folder, if this code or these cases can belong to it."""
    if clipping.is_page or clipping.form == Form.PAGE or len(neighbours) != 1:
        return None
    (dossier,) = neighbours
    # A plug-in writes one file of code for a problem, so a second one is another problem's.
    is_second = clipping.form == Form.PLUG_IN and any(each.has_code for each in dossier.clippings)
    may_be_its = clipping.label.number in ("", dossier.label.number) and not is_second
    return dossier if clipping.cases or (clipping.has_code and may_be_its) else None
