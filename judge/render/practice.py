"""Sentences about the record: what was kept, what was solved and how, and lengths of time."""

import math
from typing import TYPE_CHECKING

from judge.problem.catalog import Problem
from judge.render.command import shell_word
from judge.render.text import counted
from judge.workspace.entries import Round

if TYPE_CHECKING:
    from judge.app.study import Reset
    from judge.app.submit import Submitted
    from judge.workspace.record import Kept

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def time_span(seconds: float) -> str:
    """Such as "3 days"."""
    for unit, size in _UNITS:
        if seconds >= 0.99 * size:
            return counted(round(seconds / size), unit)
    return "under a minute"


def clock_face(seconds: float) -> str:
    """Such as "12:05", in minutes and seconds."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def effort(solved: Round) -> str:
    """Such as "with 2 failed tries and 1 hint"."""
    parts = [f"{solved.failed} failed {'try' if solved.failed == 1 else 'tries'}"] * (
        solved.failed > 0
    )
    parts += [counted(solved.hints, "hint")] if solved.hints else []
    parts += ["a look at the answer"] if solved.looked else []
    if not parts:
        return "at the first try"
    *first, last = parts
    return f"with {', '.join(first)} and {last}" if first else f"with {last}"


def kept_sentences(submitted: "Submitted") -> list[str]:
    """What the record made of a judgement. Empty if nothing new was kept."""
    pairs = zip(submitted.judgement.results, submitted.kept, strict=True)
    new = [(result.problem, kept) for result, kept in pairs if kept and kept.is_new]
    if len(submitted.kept) == 1:
        return [_kept_sentence(*each) for each in new]
    solved = [f"Solved {problem.heading}." for problem, kept in new if kept.solved]
    return [*solved, f"Kept {counted(len(new), 'attempt')}."] if new else []


def _kept_sentence(problem: Problem, kept: "Kept") -> str:
    attempt, sentence = kept.attempt, f"Kept as attempt {kept.attempt.id}."
    if kept.solved:
        return f"Solved {effort(kept.solved)}. {sentence}"
    if attempt.round is None and attempt.solves:
        command = f"judge reset {shell_word(problem.short_name)}"
        return f"{sentence} Solved before; a review starts from blank: {command}"
    if attempt.round is not None and not attempt.failed:
        return f"{sentence} This alone does not count as solved."
    return sentence


def reset_sentences(done: "Reset") -> list[str]:
    sentences = ["This is a review, so it starts from blank."] if done.is_review else []
    if done.kept:
        sentences.append(f"Your old text is kept: judge history --show {done.kept.id}")
    return sentences
