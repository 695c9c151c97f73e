"""What a reader of case files hands back."""

from dataclasses import dataclass

from judge.values.model import Arguments, Value


@dataclass(frozen=True)
class RawCase:
    """A case as read from a user's file, not yet checked. No answer means the oracle's."""

    line: int
    arguments: Arguments
    answer: Value = None


class BadLine(Exception):
    """What `read_cases` raises for a line of the user's file that it cannot read."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
