"""Commands that the user can paste, which keep every character of their words."""

import json
import os
import shlex
from collections.abc import Iterable

from judge.problem.cases import CUSTOM, Case, Origin
from judge.problem.catalog import Problem
from judge.run.results import Submission
from judge.workspace import Workspace

SHORT_INPUT = 30


def rerun_command(submission: Submission, cases: Iterable[Case]) -> str:
    path = str(submission.path)
    words = ["judge", "test", f"./{path}" if path.startswith("-") else path]
    if submission.problem_was_named:
        words += ["--problem", submission.problem.short_name]
    for case in cases:
        text = _case_text(submission.problem, case)
        words += [f"--case={text}"] if text.startswith("-") else ["--case", text]
    return " ".join(map(shell_word, words))


def watch_command(workspace: Workspace, problem: Problem) -> str:
    return f"judge test {shell_word(workspace.argument_for(problem))} --watch"


def shell_word(word: str) -> str:
    """The word, quoted for a shell. What a terminal cannot show is spelled in bytes, in `$'…'`."""
    if word.isprintable():
        return shlex.quote(word)
    return f"$'{''.join(map(_shell_character, word))}'"


def _shell_character(character: str) -> str:
    if character in "\\'":
        return f"\\{character}"
    if character.isprintable():
        return character
    return "".join(f"\\x{byte:02x}" for byte in os.fsencode(character))


def _case_text(problem: Problem, case: Case) -> str:
    is_long = len(case.input) > SHORT_INPUT or "\n" in case.input
    # Typed out, a drawn input would need an oracle, and would lose its doubt.
    if case.tier != CUSTOM and (is_long or case.origin is not Origin.GIVEN):
        return case.label
    if problem.hooks.format_case:
        return str(problem.hooks.format_case(case.arguments))
    # An odd character can only be inside a string, where an escape works in every shell.
    text = case.input.replace("\n", ", ")
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)
