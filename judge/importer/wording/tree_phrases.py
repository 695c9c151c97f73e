"""Phrases about a tree of nodes: its order, its shape and its depth."""

from collections.abc import Iterator

from judge.generate.spans import LONGEST
from judge.importer.facts import Setting
from judge.importer.wording.formulas import parse_number
from judge.importer.wording.phrases import BE, Clause, Phrasebook, Reading
from judge.problem.tree_shapes import has_depth

phrase = Phrasebook()


@phrase(rf"@ {BE} (?:an? )?(?:valid )?(?:binary search trees?|bsts?)")
def search_tree(clause: Clause) -> Iterator[Reading]:
    if all(clause.type_of(each).is_tree for each in clause.places):
        keys = ("sorted", "distinct")
        yield [Setting(each.name, key, True) for each in clause.places for key in keys]


@phrase(rf"@ {BE} (?:a )?(?P<shape>complete|perfect)(?: binary tree)?")
def shape(clause: Clause) -> Iterator[Reading]:
    if all(clause.type_of(each).is_tree for each in clause.places):
        yield [Setting(each.name, "shape", clause.part("shape").lower()) for each in clause.places]


@phrase(
    r"the (?:maximum )?(?:depth|height) of @ (?:is less than or equal to|is at most"
    r"|(?:will|does) not exceed) (?P<most>\S+)",
    rf"the (?:depth|height) of @ {BE} in the range \[[01], (?P<most>\S+)\]",
)
def depth(clause: Clause) -> Iterator[Reading]:
    most = parse_number(clause.part("most"))
    are_trees = all(has_depth(clause.type_of(each)) for each in clause.places)
    if are_trees and isinstance(most, int) and 0 < most <= LONGEST:
        yield [Setting(each.name, "max_depth", most) for each in clause.places]
