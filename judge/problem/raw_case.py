"""What a reader of case files hands back."""

from dataclasses import dataclass

from judge.values.model import Arguments, Value


@dataclass(frozen=True)
class RawCase:
    """A case as read from a user's file, not yet checked. No answer means the oracle's."""

    line: int
    arguments: Arguments
    answer: Value = None


@dataclass(frozen=True)
class TextLine:
    """A line that a reader passes over as no case, such as a title. The user is told of it."""

    line: int


class BadLine(Exception):
    """A case that cannot be read. A reader yields it if it can go on, and raises it if not."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
