"""Write a starter file into the workspace. An earlier attempt is never touched.
What the first verdict needs is built now, so that it is as quick as the rest."""

import argparse

from judge.app.start_attempt import build_ahead
from judge.app.study import start
from judge.cli import options as shared
from judge.cli.main import complain
from judge.errors import InputError, JudgeError
from judge.render.command import shell_word, watch_command
from judge.render.text import one_line

EXAMPLES = ["judge start 52"]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_argument(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    path = one_line(str(kit.workspace.attempt_path(problem)))
    name = shell_word(problem.short_name)
    if start(kit, problem):
        print(f"Wrote {path}")
    else:
        print(f"Kept your attempt in {path}\n`judge reset {name}` would give you a blank one.")
    print(f"Judge it on every save:\n  {watch_command(kit.workspace, problem)}", flush=True)
    try:
        build_ahead(kit, problem)
    except (InputError, JudgeError, OSError) as error:
        complain(f"the starter is ready, but `judge test` may not be: {error}", 0)
    return 0
