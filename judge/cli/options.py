"""The options that several commands share, and what they select."""

import argparse
import math
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge.build.cache import Cache, default_cache_folder
from judge.build.runtime import Runtime
from judge.build.toolchain import find_toolchain
from judge.errors import InputError
from judge.problem.cases import MAX_FILE_MB, Case, find_stored_case, saved_cases, stored_cases
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.render.progress import Progress
from judge.run.oracle import with_answers
from judge.textfile import MB, decode, read_text


def add_compiler_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cxx", metavar="COMPILER", help="the C++ compiler (default: $CXX)")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object, nothing else")


def add_problem_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--problem", metavar="P", help="default: found by the method's name")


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


def open_runtime(options: argparse.Namespace) -> Runtime:
    cache = Cache(default_cache_folder())
    return Runtime(find_toolchain(cache, options.cxx or os.environ.get("CXX")), cache)


def read_file_or_input(name: str, max_mb: int) -> str:
    if name == "-":
        return decode(sys.stdin.buffer.read(max_mb * MB + 1), "standard input", max_mb)
    return read_text(Path(name), max_mb)


def chosen_cases(
    options: argparse.Namespace, runtime: Runtime, problem: Problem, with_saved: bool = False
) -> list[Case]:
    """Checked, and each with its answer."""
    with Progress("Reading cases") as progress:
        if options.case or options.cases:
            cases = _given_cases(problem, options.case, options.cases, progress)
        else:
            cases = stored_cases(problem, options.tier)
            cases += saved_cases(problem) if with_saved else []
    if not cases:
        raise InputError(f"{problem.testcases} holds no cases; give one with --case")
    with Progress("Asking the oracle", sum(case.answer is None for case in cases)) as progress:
        return with_answers(runtime, problem, cases, progress.tick)


def _given_cases(
    problem: Problem, texts: Sequence[str], files: Sequence[str], progress: Progress
) -> list[Case]:
    from judge.problem.casefile import read_cases

    cases: list[Case] = []
    for text in texts:
        if Path(text).suffix[1:].isalpha() and os.path.isfile(text):
            raise InputError(f"{text} is a file; give it with --cases, not --case")
        stored = find_stored_case(problem, text)
        for case in [stored] if stored else read_cases(problem, text, "--case"):
            cases.append(stored or replace(case, name=f"case-{len(cases) + 1}"))
    for name in files:
        origin = "stdin" if name == "-" else name
        for case in read_cases(problem, read_file_or_input(name, MAX_FILE_MB), origin):
            cases.append(case)
            progress.tick()
    return cases
