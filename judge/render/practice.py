"""Sentences about the record: what was kept, what was solved and how, and lengths of time."""

import math
from typing import TYPE_CHECKING

from judge.render.text import counted
from judge.run.results import Result
from judge.workspace.entries import Round

if TYPE_CHECKING:
    from judge.app.study import Reset
    from judge.app.submit import Submitted
    from judge.workspace.rounds import Kept

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def time_span(seconds: float) -> str:
    """A length of time in its largest unit, such as "3 days"."""
    for unit, size in _UNITS:
        if seconds >= 0.99 * size:
            return counted(round(seconds / size), unit)
    return "under a minute"


def clock_face(seconds: float) -> str:
    """Minutes and seconds, such as "12:05"."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def effort(solved: Round) -> str:
    """What a round took, such as "with 2 failed tries and 1 hint"."""
    tries = f"{solved.failed} failed {'try' if solved.failed == 1 else 'tries'}"
    parts = [tries] if solved.failed else []
    parts += [counted(solved.hints, "hint")] if solved.hints else []
    parts += ["a look at the answer"] if solved.looked else []
    if not parts:
        return "at the first try"
    *first, last = parts
    return f"with {', '.join(first)} and {last}" if first else f"with {last}"


def kept_sentences(submitted: "Submitted") -> list[str]:
    """What the record made of a judgement."""
    pairs = zip(submitted.judgement.results, submitted.kept, strict=True)
    taken = [(result, kept) for result, kept in pairs if kept]
    if len(submitted.kept) > 1:
        solved = [f"Solved {result.problem.heading}." for result, kept in taken if kept.solved]
        count = sum(kept.is_new for _, kept in taken)
        return [*solved, f"Kept {counted(count, 'attempt')}."] if count else []
    return [_kept_sentence(*each, bool(submitted.mock_seconds_left)) for each in taken]


def _kept_sentence(result: Result, kept: "Kept", is_in_mock: bool) -> str:
    attempt = kept.attempt
    sentence = f"{'Kept as' if kept.is_new else 'Unchanged since'} attempt {attempt.id}."
    if kept.solved:
        return f"Solved {effort(kept.solved)}. {sentence}"
    if is_in_mock or not result.accepted:
        return sentence
    if attempt.solves:
        return f"{sentence} To review it from blank: judge reset {result.problem.short_name}"
    return sentence if attempt.round is None else f"{sentence} This does not count as solved."


def reset_sentences(done: "Reset") -> list[str]:
    sentences = ["A review begins."] if done.is_review else []
    if done.kept:
        sentences.append(f"Your old text is kept: judge history --show {done.kept.id}")
    return sentences
