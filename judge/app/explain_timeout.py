"""Telling the author of a solution that ran out of time how that time grows."""

from judge.errors import InputError, JudgeError
from judge.problem.manifest import UNCLEAR
from judge.ranking.complexity import measure_complexity
from judge.ranking.target import grows_faster, growth_phrase, meaning_of_n, target_complexity
from judge.run.builds import Builds
from judge.run.results import Result


def with_growth_note(trial: Builds, result: Result) -> Result:
    """The result with a note on how its time grows, if that can be measured and is too fast."""
    try:
        time = measure_complexity(trial).time
    except (InputError, JudgeError):
        return result
    target = target_complexity(trial.problem).time
    # Growth is measured on other inputs than the one that timed out, so only a bad class tells.
    if not grows_faster(time, "n log n" if target == UNCLEAR else target):
        return result
    phrase = growth_phrase(time, target)
    return result.with_notes(f"Its time {phrase}{meaning_of_n(trial.problem)}.")
