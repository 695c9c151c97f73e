"""What a solution must define, and what a case gives it. Each shape is a module in shapes/."""

from judge.problem.parameter import Method, Parameter
from judge.problem.shapes.adapter import Adapter
from judge.problem.shapes.base import Interface
from judge.problem.shapes.codec import Codec
from judge.problem.shapes.design import Design
from judge.problem.shapes.function import Signature

__all__ = ["Adapter", "Codec", "Design", "Interface", "Method", "Parameter", "Signature"]
