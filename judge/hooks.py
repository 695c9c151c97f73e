"""All that a problem's `hooks.py` may import. The rest of the package is internal."""

from judge.generate.dice import Dice
from judge.generate.suite import Suite
from judge.problem.raw_case import BadLine, RawCase, TextLine
from judge.values.model import Arguments, Finding, Mark, Picture, Value

__all__ = [
    "Arguments",
    "BadLine",
    "Dice",
    "Finding",
    "Mark",
    "Picture",
    "RawCase",
    "Suite",
    "TextLine",
    "Value",
]
