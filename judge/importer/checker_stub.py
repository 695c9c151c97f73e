"""The `hooks.py` of a new problem that has several right answers, for the user to fill in."""

from keyword import iskeyword

from judge.problem.catalog import Problem
from judge.problem.comparison import has_several_answers
from judge.problem.interface import Design

_STUB = '''\
"""This problem has several right answers. Fill in `check` to tell them from wrong ones."""


def check(arguments, answer, expected):
    """Return None if the answer is right, or else a sentence that says what is wrong with it.

    {meaning}
    """
    {names} = arguments
    # For as long as this line stays, an answer that differs from `expected` is only a doubt.
    return NotImplemented
'''
_FUNCTION = "`answer` is the solution's, and `expected` is one right answer."
_DESIGN = "`answer` holds the solution's result for each call, and `expected` one right list."


def write_checker_stub(problem: Problem) -> None:
    """Write `hooks.py`, unless the problem has one right answer, or hooks of its own."""
    path = problem.folder / "hooks.py"
    if path.exists() or not has_several_answers(problem):
        return
    interface = problem.interface
    if isinstance(interface, Design):
        text = _STUB.format(meaning=_DESIGN, names="methods, their_arguments")
    else:
        names = [_python_name(each.name) for each in interface.parameters]
        unpacked = ", ".join(names) if len(names) > 1 else f"[{''.join(names)}]"
        text = _STUB.format(meaning=_FUNCTION, names=unpacked)
    path.write_text(text, encoding="utf-8")


def _python_name(name: str) -> str:
    """A parameter's name in the stub, where it may be no keyword and none of the hook's own."""
    if not name.isidentifier():
        return "_"
    return f"{name}_" if iskeyword(name) or name in ("arguments", "answer", "expected") else name
