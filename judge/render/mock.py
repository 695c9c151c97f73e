"""A mock interview and its debrief, on a terminal and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from textwrap import TextWrapper
from typing import Any

from rich.console import Console

from judge.app.debrief import Debrief, QuestionDebrief
from judge.app.mock import Mock, Question
from judge.problem.manifest import UNCLEAR
from judge.ranking.target import class_name, meaning_of_n
from judge.render.as_json import iso_time
from judge.render.history import attempt_object, gist
from judge.render.practice import clock_face
from judge.render.terminal import print_lines
from judge.render.text import WIDTH, counted, one_line
from judge.workspace import Workspace

MOST_FAILURES = 3


def mock_object(mock: Mock) -> dict[str, Any]:
    return {
        "began": iso_time(mock.plan.began),
        "deadline": iso_time(mock.plan.deadline),
        "seconds_left": round(mock.seconds_left, 1),
        "is_over": not mock.seconds_left,
        "problems": list(map(_question_object, mock.questions)),
    }


def debrief_object(debrief: Debrief) -> dict[str, Any]:
    problems = [
        {
            **_question_object(each.question),
            "seconds": each.seconds,
            "hints": each.hints,
            "hidden_failures": [failure.failing_case for failure in each.hidden_failures],
            "growth": asdict(each.growth) if each.growth else None,
            "target": asdict(each.target),
        }
        for each in debrief.outcomes
    ]
    return {**mock_object(debrief.mock), "seconds": debrief.seconds, "problems": problems}


def _question_object(question: Question) -> dict[str, Any]:
    return {
        "problem": question.problem.name,
        "title": question.problem.manifest.title,
        "accepted": question.accepted is not None,
        "runs": question.runs,
        "submissions": list(map(attempt_object, question.submissions)),
    }


def print_mock(console: Console, mock: Mock, workspace: Workspace) -> None:
    """Print the clock and the problems, but not their topics: an interviewer would not say."""
    print_lines(console, [f"Mock interview: {clock_face(mock.seconds_left)} left"], "bold")
    for question in mock.questions:
        problem = question.problem
        state = "accepted" if question.accepted else problem.manifest.difficulty
        heading = one_line(problem.heading) + (f" ({state})" if state else "")
        print_lines(console, [f"  {heading}", f"    {workspace.attempt_path(problem)}"])
    name = next(iter(mock.open_problems), mock.questions[0].problem).short_name
    commands = {
        f"judge show {name}": "the statement",
        f"judge test {name}": "run the examples; with --watch, on every save",
        f"judge mock submit {name}": "run the hidden cases",
        "judge mock end": "stop early, and see the debrief",
    }
    width = max(map(len, commands))
    print_lines(console, ["", *(f"{key:{width}}  {text}" for key, text in commands.items())], "dim")


def debrief_headline(debrief: Debrief) -> str:
    plan, outcomes = debrief.mock.plan, debrief.outcomes
    accepted = sum(each.seconds is not None for each in outcomes)
    time = (
        f"{clock_face(round(debrief.seconds))} of {clock_face(round(plan.deadline - plan.began))}"
    )
    return f"Debrief: {accepted} of {len(outcomes)} accepted, in {time}"


def print_debrief(console: Console, debrief: Debrief) -> None:
    print_lines(console, [debrief_headline(debrief)], "bold")
    for outcome in debrief.outcomes:
        print_lines(console, ["", one_line(outcome.question.problem.heading)], "bold")
        for label, text in debrief_facts(outcome):
            lead = f"  {label:14}"
            wrapper = TextWrapper(WIDTH - 1, lead, " " * len(lead), break_on_hyphens=False)
            print_lines(console, wrapper.wrap(one_line(text)))


def debrief_facts(outcome: QuestionDebrief) -> Iterator[tuple[str, str]]:
    """The label and text of each line of one problem's debrief."""
    question, problem = outcome.question, outcome.question.problem
    if outcome.seconds is not None:
        yield "result", f"accepted after {clock_face(round(outcome.seconds))}"
    else:
        yield "result", "not accepted" if question.submissions else "not submitted"
    tries = {"run": question.runs, "submission": len(question.submissions), "hint": outcome.hints}
    yield "tries", ", ".join(counted(number, noun) for noun, number in tries.items())
    failures = outcome.hidden_failures
    for index, each in enumerate(failures[-MOST_FAILURES:]):
        yield (
            "" if index else "hidden cases",
            f"{each.verdict} on {each.failing_case}: {gist(each.message)}",
        )
    if not failures:
        yield "hidden cases", "found nothing" if question.accepted else "were not reached"
    growth, target = outcome.growth, outcome.target
    yield "time", _beside(growth.time if growth else None, target.time) + meaning_of_n(problem)
    yield "extra memory", _beside(growth.memory if growth else None, target.memory)
    if (problem.folder / "editorial.md").exists():
        yield "read", f"judge show {problem.short_name} --editorial"


def _beside(measured: str | None, target: str) -> str:
    found = f"measured {class_name(measured)}" if measured else "not measured"
    return found if target == UNCLEAR else f"{found}, target {class_name(target)}"
