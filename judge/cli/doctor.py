"""Name the compiler, flags, sanitizers and protections in use, and say how to
get what is missing."""

import argparse

from judge.app.examine import examine
from judge.cli import options as shared
from judge.render.terminal import make_console, print_lines
from judge.render.text import wrapped

EXAMPLES = ["judge doctor", "judge doctor --cxx g++"]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    findings = examine(shared.open_kit(options))
    console = make_console()
    for subject, state in findings:
        print_lines(console, wrapped(f"{subject + ':':<12}{state}", " " * 12))
    return 0
