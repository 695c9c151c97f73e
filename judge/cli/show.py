"""Read a problem's statement, its editorial, or a reference solution."""

import argparse

from rich.markdown import Markdown
from rich.syntax import Syntax

from judge.cli import options as shared
from judge.errors import InputError
from judge.render.terminal import make_console
from judge.render.text import escape_controls
from judge.textfile import read_text

EXAMPLES = ["judge show 51", "judge show sudoku-solver --editorial", "judge show 52 bitmask"]
READING_WIDTH = 88


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="P", help="a number, a slug or a folder's name")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("variant", metavar="VARIANT", nargs="?", help="print this one's source")
    choice.add_argument("--editorial", action="store_true", help="how to solve it, rung by rung")


def execute(options: argparse.Namespace) -> int:
    problem, console = shared.open_kit(options).catalog.find(options.problem), make_console()
    if options.variant:
        path = problem.solution_path(problem.find_variant(options.variant).name)
        code = escape_controls(read_text(path, max_mb=1)).rstrip()
        highlighted = Syntax(code, "cpp", theme="ansi_dark").highlight(code)
        console.print(highlighted, soft_wrap=True, end="")
        return 0
    path = problem.folder / ("editorial.md" if options.editorial else "statement.md")
    if options.editorial and not path.exists():
        raise InputError(f"{problem.heading} has no editorial; it would be {path}")
    page = Markdown(
        escape_controls(read_text(path, max_mb=4)), code_theme="ansi_dark", hyperlinks=False
    )
    console.print(page, width=min(console.width, READING_WIDTH))
    return 0
