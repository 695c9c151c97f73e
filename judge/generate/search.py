"""Looks among many small inputs for those on which the oracle does different things.

Most random inputs have the same dull answer, such as false or -1. So each kind of answer gets an
equal share of the search, whose new inputs are variations of those that gave it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, zip_longest
from random import Random
from typing import TypeVar

from judge.generate.dice import Dice
from judge.generate.draw import draw
from judge.generate.drawn_suite import SAMPLE_FLAVOURS
from judge.generate.variations import can_vary, varied
from judge.problem.cases import Case, Origin, make_case
from judge.problem.catalog import Problem
from judge.values.model import Arguments, Value

Item = TypeVar("Item")
Answer = Callable[[Sequence[Case]], list[Case]]
"""Gives cases the oracle's answers, and leaves out those that it does not answer at once."""

ROUNDS = 8
TRIES_PER_ROUND = 300
FRESH_SHARE = 0.15  # of the tries draw a new input
FRESH_SIZES = (1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10)
LONGEST_INPUT = 600  # characters
MOST_CHOSEN = 200
COMMONPLACE = 10  # inputs hold the numbers up to this anyway


def telling_cases(
    problem: Problem, known: Sequence[Case], answer: Answer, constants: Sequence[Value] = ()
) -> list[Case]:
    """New small cases, without their answers. `known` has the cases to start from."""
    search = _Search(problem, known, constants)
    search.note([case for case in known if case.answer and len(case.input) <= LONGEST_INPUT])
    for _ in range(ROUNDS):
        if not (answered := answer(search.candidates())):
            break
        search.note(answered)
    return [
        replace(case, name=f"varied-{number}", answer=None)
        for number, case in enumerate(search.chosen(), 1)
    ]


def constants_in(code: str) -> list[Value]:
    """The numbers and quoted letters in C++, at which its behaviour is likely to change."""
    code = re.sub(r"//.*|/\*[\s\S]*?\*/|^#.*", "", code, flags=re.MULTILINE)
    numbers = [int(each) for each in re.findall(r"(?<![\w.'])\d{1,18}(?![\w.'])", code)]
    quoted = re.findall(r"""'([^'\\])'|"([^"\\\n]{1,12})\"""", code)
    letters = "".join(letter or word for letter, word in quoted)
    return list(dict.fromkeys([*numbers, *letters]))


class _Search:
    def __init__(self, problem: Problem, known: Sequence[Case], constants: Sequence[Value]) -> None:
        self._problem = problem
        self._constants = constants
        self._dice = Dice(f"{problem.slug}/search")
        self._known = {case.input for case in known}
        self._seen = set(self._known)
        self._parent_kinds: dict[str, Hashable] = {}  # by a variation's input
        numbers = [each for each in constants if isinstance(each, int) and each > COMMONPLACE]
        self._landmarks = {each + step for each in numbers for step in (-1, 0, 1)}
        # By their kind of answer, and then by their niche.
        self._found: dict[Hashable, dict[Hashable, list[Case]]] = defaultdict(dict)

    def note(self, answered: Iterable[Case]) -> None:
        for case in answered:
            kind = _kind_of_answer(case)
            self._found[kind].setdefault(self._niche(case, kind), []).append(case)

    def _niche(self, case: Case, kind: Hashable) -> Hashable:
        """The input's rough size, whether a small change gave it its answer, and its landmark."""
        is_near_miss = self._parent_kinds.get(case.input, kind) != kind
        held = self._landmarks.intersection(map(int, re.findall(r"\d+", case.input)))
        return len(case.input).bit_length(), is_near_miss, max(held, default=None)

    def candidates(self) -> list[Case]:
        """Valid inputs that have not been tried."""
        cases = []
        for _ in range(TRIES_PER_ROUND):
            with suppress(ValueError):
                arguments, parent_kind = self._attempt()
                case = make_case(self._problem, "", "standard", arguments)
                if case.input not in self._seen and len(case.input) <= LONGEST_INPUT:
                    self._seen.add(case.input)
                    cases.append(replace(case, origin=Origin.DRAWN))
                    if parent_kind is not None:
                        self._parent_kinds[case.input] = parent_kind
        return cases

    def _attempt(self) -> tuple[Arguments, Hashable]:
        """An input, and the kind of answer of the one that it varies, if any."""
        problem, dice = self._problem, self._dice
        # A generator may keep promises that nothing else knows of, and a change could break them.
        may_vary = can_vary(problem.interface) and not problem.hooks.generate
        if not may_vary or not self._found or dice.chance(FRESH_SHARE):
            rng = Random(dice.integer(0, 2**32))
            return draw(problem, rng, dice.pick(FRESH_SIZES), dice.pick(SAMPLE_FLAVOURS)), None
        kind = dice.pick(list(self._found))
        parent = dice.pick(dice.pick(list(self._found[kind].values())))
        return varied(problem.interface, parent.arguments, dice, self._constants), kind

    def chosen(self) -> list[Case]:
        """The new cases to keep, taken in turn from each kind of answer and each of its niches."""
        kinds = [
            _in_turn(map(self._dice.shuffled, self._dice.shuffled(niches.values())))
            for niches in self._found.values()
        ]
        new = (case for case in _in_turn(kinds) if case.input not in self._known)
        return list(islice(new, MOST_CHOSEN))


def _in_turn(piles: Iterable[Iterable[Item]]) -> Iterator[Item]:
    """The first of each pile, then the second of each, and so on."""
    return (item for row in zip_longest(*piles) for item in row if item is not None)


def _kind_of_answer(case: Case) -> Hashable:
    """A key that is equal for answers that differ only in their details."""
    answer = json.loads(case.answer or "null")
    if isinstance(answer, list | str):
        is_unchanged = case.answer in case.input.split("\n")
        return _roughly(len(answer)), is_unchanged, frozenset(_signs(answer))
    return _roughly(answer) if isinstance(answer, int | float) else None


def _roughly(number: float) -> float:
    """Small numbers as they are, and larger ones by their order of magnitude."""
    if not abs(number) < 1 << 64:  # as a NaN is not
        return 1 << 64
    size = int(abs(number))
    rough = size if size < 8 else 1 << min(size.bit_length(), 8 + size.bit_length() // 8)
    return -rough if number < 0 else rough


def _signs(answer: Value) -> Iterator[int]:
    if isinstance(answer, list):
        yield from (sign for item in answer for sign in _signs(item))
    elif isinstance(answer, int | float):
        yield (answer > 0) - (answer < 0)
