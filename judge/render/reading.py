"""What there is to read about a problem, on a terminal: its pages, its code and its hints."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from judge.problem.catalog import Problem
from judge.render.terminal import print_lines
from judge.render.text import escape_controls, wrapped
from judge.textfile import MAX_PAGE_MB, read_text

READING_WIDTH = 88


def print_page(console: Console, path: Path) -> None:
    from rich.markdown import Markdown

    text = escape_controls(read_text(path, MAX_PAGE_MB))
    page = Markdown(text, code_theme="ansi_dark", hyperlinks=False)
    console.print(page, width=min(console.width, READING_WIDTH))


def print_code(console: Console, source: str) -> None:
    from rich.syntax import Syntax

    code = escape_controls(source).rstrip()
    if console.is_terminal:
        console.print(
            Syntax(code, "cpp", theme="ansi_dark").highlight(code), soft_wrap=True, end=""
        )
    else:
        print(code, file=console.file)  # rich would turn its tabs into spaces


def print_hints(
    console: Console, problem: Problem, seen: Sequence[str], only_last: bool = False
) -> None:
    total = len(problem.manifest.hints)
    for number, hint in enumerate(seen, 1):
        if only_last and number < len(seen):
            continue
        lines = wrapped(f"Hint {number} of {total}: {' '.join(hint.split())}", "  ")
        print_lines(console, lines, "" if number == len(seen) else "dim")
    if len(seen) == total and (problem.folder / "editorial.md").exists():
        print_lines(console, [f"The whole story: judge show {problem.short_name} --editorial"])
