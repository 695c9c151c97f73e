"""List your attempts, show or compare their sources, or export them all."""

import argparse
import sys
from pathlib import Path

from judge.app.history import diff_attempts, list_attempts, read_attempt, read_attempts
from judge.app.kit import Kit
from judge.cli import options as shared
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.render import history as rendered
from judge.render.as_json import print_document
from judge.render.reading import print_code
from judge.render.terminal import make_console, print_lines
from judge.render.text import counted, escape_controls, one_line

EXAMPLES = [
    "judge history 52",
    "judge history --show 7",
    "judge history 52 --diff",
    "judge history --diff 3 7",
    "judge history --export attempts",
]
LATEST_SHOWN = 18


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="P", nargs="?", help="default: every problem")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--all", action="store_true", help=f"not only the last {LATEST_SHOWN}")
    task.add_argument("--show", metavar="ID", type=int, help="print that attempt's source")
    task.add_argument(
        "--diff",
        metavar="ID",
        type=int,
        nargs="*",
        help="compare two attempts, or one (default: the last) with the text before it",
    )
    task.add_argument("--export", metavar="FOLDER", type=Path, help="write them as plain files")
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem) if options.problem else None
    if options.show is not None:
        _show(kit, problem, options.show, options.json)
    elif options.diff is not None:
        _diff(kit, problem, options.diff, options.json)
    elif options.export:
        _export(kit, problem, options.export, options.json)
    elif options.json:
        print_document(attempts=list(map(rendered.attempt_object, list_attempts(kit, problem))))
    else:
        _list(kit, problem, options.all)
    return 0


def _list(kit: Kit, problem: Problem | None, everything: bool) -> None:
    attempts, console = list_attempts(kit, problem), make_console()
    if not attempts:
        subject = f" at {one_line(problem.heading)}" if problem else ""
        print_lines(console, [f"No attempts{subject} are kept in {kit.workspace.root} yet."])
        if not kit.workspace.exists:
            print_lines(console, ["They are kept once `judge start P` has made that workspace."])
        return
    shown = attempts if everything else attempts[-LATEST_SHOWN:]
    rendered.print_attempts(console, shown, with_problem=problem is None)
    advice = "--show ID prints one, and --diff ID what it changed."
    if earlier := len(attempts) - len(shown):
        advice += f" --all adds {earlier:,} earlier."
    print_lines(console, ["", advice], "dim")


def _show(kit: Kit, problem: Problem | None, number: int, as_json: bool) -> None:
    full = read_attempt(kit, number, problem)
    if as_json:
        print_document(attempts=[{**rendered.full_object(full), "source": full.text}])
    elif sys.stdout.isatty():
        console = make_console()
        print_lines(console, [*rendered.attempt_lines(full), ""], "dim")
        print_code(console, full.text)
    else:
        # The source goes out alone and exactly, so that `> file` brings it back.
        print(escape_controls("\n".join(rendered.attempt_lines(full))), file=sys.stderr)
        sys.stdout.buffer.write(full.source)


def _diff(kit: Kit, problem: Problem | None, numbers: list[int], as_json: bool) -> None:
    if len(numbers) > 2:
        raise InputError("--diff compares two attempts at most")
    numbers = numbers or [each.id for each in list_attempts(kit, problem)[-1:]]
    if not numbers:
        raise InputError("there are no attempts to compare yet")
    since = numbers[0] if len(numbers) == 2 else None
    lines = diff_attempts(kit, numbers[-1], since, problem)
    if as_json:
        print_document(diff=lines)
    else:
        rendered.print_diff(make_console(), lines or ["The two texts are the same."])


def _export(kit: Kit, problem: Problem | None, folder: Path, as_json: bool) -> None:
    attempts = read_attempts(kit, problem)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} is left alone: --export needs a new or empty folder")
        for name, content in rendered.exported_files(attempts):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None
    if as_json:
        print_document(attempts=[rendered.attempt_object(each.attempt) for each in attempts])
    else:
        print(f"Wrote {counted(len(attempts), 'attempt')} to {one_line(str(folder))}")
