"""What a page's wording says: which inputs are allowed, and how answers are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.importer.comparison import (
    ComparisonGuess,
    infer_call_comparisons,
    infer_comparison,
    open_order,
)
from judge.importer.page import Page
from judge.importer.ranges import read_constraints
from judge.problem.caveats import Caveats
from judge.problem.interface import Design, Interface, Signature
from judge.problem.raw_case import RawCase


class Rules(NamedTuple):
    interface: Interface  # with its constraints
    compare: str
    guesses: Mapping[str, ComparisonGuess]  # by method, where the page's wording suggests one
    caveats: Caveats


def read_rules(
    page: Page, interface: Interface, examples: Sequence[RawCase], compare: str | None
) -> Rules:
    """The page's constraints and comparison. `compare`, if given, overrules its wording."""
    interface, caveats = read_constraints(page, interface, [each.arguments for each in examples])
    guesses = _guess_comparisons(page, interface, examples)
    is_chosen = compare is not None
    modes = {} if is_chosen else {name: guess.mode for name, guess in guesses.items()}
    if isinstance(interface, Design):
        members = (
            replace(each, compare=modes.get(each.name, "exact")) for each in interface.members
        )
        interface = replace(interface, members=tuple(members))
    else:
        compare = compare or modes.get(interface.method)
    compare = compare or "exact"
    if not is_chosen:
        answers = [each.answer for each in examples]
        caveats = replace(caveats, open_order=open_order(page, interface, compare, answers))
    if compare == "custom" or not is_chosen:
        several = (guess.evidence for guess in guesses.values() if guess.mode == "custom")
        caveats = replace(caveats, several_answers=next(several, ""))
    return Rules(interface, compare, guesses, caveats)


def _guess_comparisons(
    page: Page, interface: Interface, examples: Sequence[RawCase]
) -> dict[str, ComparisonGuess]:
    if isinstance(interface, Design):
        return infer_call_comparisons(page, interface)
    if not isinstance(interface, Signature) or interface.answer:
        return {}  # a round trip, a copy and a given node each have one right answer
    guess = infer_comparison(page, interface.answer_type, [each.answer for each in examples])
    return {interface.method: guess} if guess.evidence else {}
