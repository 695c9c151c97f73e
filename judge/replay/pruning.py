"""Takes out the probes that the compiler objects to, and notes what is then not followed."""

from dataclasses import dataclass

from judge.build.diagnostics import CompileError
from judge.errors import InputError
from judge.replay.edits import Edit, Purpose
from judge.replay.planting import Plan

MOST_ATTEMPTS = 6  # at leaving out only what the compiler points at


@dataclass(frozen=True)
class Gap:
    """A part of the solution that is not followed."""

    rows: range
    function: str = ""  # if it is a whole one
    is_values: bool = False  # its lines are followed, but not all that they declare or return


class Pruning:
    """The probes that are left, as those that the compiler objects to are taken out."""

    def __init__(self, plan: Plan, solution: str) -> None:
        self.edits = plan.edits
        self.gaps: list[Gap] = []
        self._functions = plan.functions
        self._solution = solution
        self._attempts = 0

    def leave_out(self, error: CompileError, rows: set[int]) -> None:
        """Drops the fewest probes that may explain an error, and always some, so the tries end."""
        self._attempts += 1
        count = len(self.edits)
        if self._attempts < MOST_ATTEMPTS:
            for row in sorted(rows):
                self._leave_out_at(row, error)
        if len(self.edits) == count:
            everywhere = range(1, max((each.rows.stop for each in self._functions), default=2))
            has_values = self._drop([each for each in self.edits if each.purpose is Purpose.VALUE])
            self.gaps = [*self.gaps, Gap(everywhere, is_values=has_values)]
            self.edits = self.edits if has_values else []

    def _leave_out_at(self, row: int, error: CompileError) -> None:
        def on_row(purpose: Purpose) -> list[Edit]:
            return [each for each in self.edits if each.purpose is purpose and row in each.rows]

        if self._drop(on_row(Purpose.WRITE)):
            return
        if self._drop(on_row(Purpose.VALUE)):
            self.gaps.append(Gap(range(row, row + 1), is_values=True))
            return
        if on_row(Purpose.PLACEMENT):
            raise InputError(f"the probe does not compile in {self._solution}: {error}")
        # A lambda comes after the function that holds it.
        for number, function in reversed(list(enumerate(self._functions))):
            own = [each for each in self.edits if each.function == number]
            if row in function.rows and self._drop(own):
                self.gaps = [each for each in self.gaps if each.rows.start not in function.rows]
                self.gaps.append(Gap(function.rows, function.name))
                return

    def _drop(self, edits: list[Edit]) -> bool:
        dropped = set(edits)
        self.edits = [each for each in self.edits if each not in dropped]
        return bool(dropped)
