"""The kinds of random input that can be asked for, each good at finding its own kind of bug."""

from typing import Literal, get_args

Flavour = Literal[
    "random",  # any of the others, or values of any magnitude
    "dense",  # a few small values, so that they repeat and meet
    "spread",  # values from the whole range, so that they seldom repeat
    "boundary",  # values at and beside the ends of their range, and zero
    "lowest",  # every value is the least that it may be
    "highest",  # every value is the greatest, so that sums and products overflow
    "ascending",  # spread and sorted; a tree is a path
    "descending",
    "related",  # strings and lists are made of pieces of each other
]
FLAVOURS: tuple[Flavour, ...] = get_args(Flavour)

LARGEST = 1_000_000
"""As a size: every length at its maximum, until a parameter holds this many elements."""
