"""Print a script that completes judge's commands and options."""

import argparse

import shtab

from judge.cli.main import make_parser

EXAMPLES = ['eval "$(judge completion bash)"', "judge completion zsh > ~/.zfunc/_judge"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def execute(options: argparse.Namespace) -> int:
    print(shtab.complete(make_parser(), options.shell))
    return 0
