"""What the record holds. These are named tuples because those cost `judge test` least to define."""

from typing import NamedTuple

SOLVING = ("suite", "drawn")  # the values of `checked` with which Accepted solves a problem
LATEST_TIME = 2e11  # in the year 8307, which leaves a calendar room for a review after it


class Attempt(NamedTuple):
    """One text of a solution, and what became of it. Its source is read apart."""

    id: int  # 0 until it is kept
    problem: str
    time: float  # in seconds since 1970, as are all times here
    file: str  # from the workspace if it is inside it, or "-" for a pipe
    verdict: str | None = None  # None for a text that was put away without being judged
    checked: str | None = None
    doubted: bool = False  # accepted, but the judge was not sure of it
    passed: int = 0
    total: int = 0
    hints: int = 0  # seen by then
    failing_case: str = ""  # its label
    message: str = ""  # what was wrong
    mock: float | None = None  # when the mock began in which it was submitted
    round: int | None = None  # None if the problem was solved, and no review had begun

    @property
    def solves(self) -> bool:
        return self.verdict == "AC" and self.checked in SOLVING and not self.doubted

    @property
    def failed(self) -> bool:
        return self.verdict not in (None, "AC")


class KeptCase(NamedTuple):
    """A case of a failure. A long input that the problem can supply again is left out."""

    name: str
    tier: str
    input: str | None


class Round(NamedTuple):
    """One go at a problem, up to its solving: the first, or a review."""

    id: int
    problem: str
    from_blank: bool  # false for a review that so far is only a look at the answer
    tried: float | None  # when it was last judged
    failed: int  # how many different texts failed the problem's cases
    hints: int
    looked: bool  # at the editorial or a reference solution
    solved: float | None
