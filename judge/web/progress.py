"""A use case's progress, as the events that the page shows while it waits."""

import time

from judge.problem.manifest import TIERS
from judge.run.progress import Progress
from judge.run.results import CaseResult, Verdict
from judge.web.jobs import Emit

PAUSE_SECONDS = 0.05  # between counts, since a stage may have 50,000 steps


class ProgressEvents:
    """Passes on each example's result and each failure at once, and counts the rest."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._last_sent = 0.0

    def __call__(self, progress: Progress) -> None:
        event: dict[str, object] = {
            "stage": progress.stage,
            "done": progress.done,
            "total": progress.total,
        }
        result = progress.product
        if isinstance(result, CaseResult):
            has_passed = result.verdict is Verdict.AC
            if result.case.tier == TIERS[0] or not has_passed:
                event["case"] = {"label": result.case.label, "passed": has_passed}
        is_due = progress.done == 0 or time.monotonic() - self._last_sent > PAUSE_SECONDS
        if (is_due or "case" in event) and not progress.is_over:
            self._last_sent = time.monotonic()
            self._emit({"progress": event})
