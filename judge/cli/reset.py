"""Start a problem again from a blank starter. The old text goes into the history
first, judged or not. For a solved problem, this begins a review."""

import argparse

from judge.app.study import reset
from judge.cli import options as shared
from judge.render.command import watch_command
from judge.render.practice import reset_sentences
from judge.render.text import one_line

EXAMPLES = ["judge reset 52"]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_argument(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    done = reset(kit, problem)
    print(f"{one_line(str(kit.workspace.attempt_path(problem)))} is a blank starter.")
    print(*reset_sentences(done), "Judge it on every save:", sep="\n")
    print(f"  {watch_command(kit.workspace, problem)}")
    return 0
