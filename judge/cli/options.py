"""The options that several commands share, and what they select."""

import argparse
import math
import os
import sys
from pathlib import Path

from judge.app.kit import Kit, Settings
from judge.cases.choice import CaseChoice, CaseFile
from judge.cases.stored import MAX_FILE_MB
from judge.cli.main import complain
from judge.errors import InputError
from judge.problem.manifest import DIFFICULTIES, TIERS
from judge.render.progress import PROGRESS_LINE
from judge.run.progress import Listener
from judge.textfile import MB, decode, read_text


def add_compiler_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cxx", metavar="COMPILER", help="the C++ compiler (default: $CXX)")


def add_json_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object, nothing else")


def add_problem_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="P", help="a number, or a part of a title")


def add_quick_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quick", action="store_true", help="skip the pass with sanitizers")


def add_problem_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--problem", metavar="P", help="default: found by the method's name")


def add_problem_filters(parser: argparse.ArgumentParser) -> None:
    from judge.problem.lists import problem_lists

    parser.add_argument("--list", metavar="NAME", help=f"one of {', '.join(problem_lists())}")
    parser.add_argument("--topic", metavar="T", help="a topic, or a part of its name")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, type=str.lower)


def problem_filter(options: argparse.Namespace) -> tuple[str | None, str | None, str | None]:
    return options.list, options.topic, options.difficulty


def add_case_options(parser: argparse.ArgumentParser, tier: str) -> None:
    group = parser.add_argument_group("cases")
    group.add_argument(
        "--tier", choices=TIERS, default=tier, help=f"this tier and those below (default: {tier})"
    )
    group.add_argument(
        "--case",
        metavar="TEXT",
        action="append",
        default=[],
        help="an input, or a case's name such as standard/n5; repeatable",
    )
    group.add_argument(
        "--cases", metavar="FILE", action="append", default=[], help="a file of cases, or -"
    )


def positive_number(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")


def open_kit(options: argparse.Namespace, listener: Listener = PROGRESS_LINE) -> Kit:
    settings = Settings.from_environment(os.environ, getattr(options, "cxx", None))
    return Kit(settings, listener, warn)


def warn(message: str) -> None:
    with PROGRESS_LINE.hidden():
        complain(message, 0)


def read_file_or_input(name: str, max_mb: int) -> str:
    if name == "-":
        return decode(sys.stdin.buffer.read(max_mb * MB + 1), "standard input", max_mb)
    return read_text(Path(name), max_mb)


def case_choice(options: argparse.Namespace) -> CaseChoice:
    for text in options.case:
        if Path(text).suffix[1:].isalpha() and os.path.isfile(text):
            raise InputError(f"{text} is a file; give it with --cases, not --case")
    files = tuple(
        CaseFile("stdin" if name == "-" else name, read_file_or_input(name, MAX_FILE_MB))
        for name in options.cases
    )
    tier = getattr(options, "tier", CaseChoice.tier)
    return CaseChoice(tier, tuple(options.case), files, getattr(options, "keep_going", False))
