"""Write a starter file into the workspace. An earlier attempt is never touched."""

import argparse
import shlex

from judge.cli import options as shared
from judge.render.text import one_line

EXAMPLES = ["judge start 52"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="P", help="a number, a slug or a folder's name")


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    path = one_line(str(kit.workspace.attempt_path(problem)))
    print(
        f"Wrote {path}" if kit.workspace.write_starter(problem) else f"Kept your attempt in {path}"
    )
    print(f"Judge it on every save:\n  judge test {shlex.quote(path)} --watch")
    return 0
