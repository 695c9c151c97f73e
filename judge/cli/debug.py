"""Start gdb or lldb in your method, on one case: by default the last that
failed. Containers, lists and trees are readable there."""

import argparse
import os
import sys
from pathlib import Path

from judge.app.debug_file import prepare_debugging
from judge.cli import options as shared
from judge.cli.main import complain
from judge.cli.report import report
from judge.debugging.debuggers import DEBUGGERS, find_debugger, kind_of
from judge.debugging.vscode import write_launch_entry
from judge.errors import InputError, JudgeError
from judge.render.debugging import print_keys, print_launch_entry, print_session
from judge.run.results import Result

EXAMPLES = [
    "judge debug 206",
    "judge debug queens.cpp --case 4 -- -tui",
    "judge debug 146 --vscode",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [options] [-- DEBUGGER_OPTIONS]"
    parser.add_argument("file", metavar="FILE", help="C++, Markdown, or a problem, for its attempt")
    passed_on = parser.add_argument(
        "passed_on", metavar="DEBUGGER_OPTIONS", nargs="+", default=[], help="passed on as they are"
    )
    # With nargs="*", argparse would settle for none as soon as it had seen FILE.
    passed_on.required = False
    shared.add_problem_option(parser)
    parser.add_argument("--debugger", metavar="NAME", help="gdb, lldb or a path (default: gdb)")
    parser.add_argument("--call", metavar="N", type=int, help="of a design class, to stop in")
    parser.add_argument(
        "--vscode", action="store_true", help="only write the program and a launch entry"
    )
    shared.add_case_options(parser, "standard")
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    passed_on = options.passed_on
    if passed_on and not passed_on[0].startswith("-"):
        raise InputError(f"{passed_on[0]} is not an option, and one file is debugged at a time")
    if passed_on and options.vscode:
        raise InputError("--vscode starts no debugger, so it takes no options for one")
    if "-" in options.cases and not options.vscode:
        raise InputError("the debugger needs standard input; save the cases in a file")
    debugger = None if options.vscode else find_debugger(options.debugger)
    kind = debugger.kind if debugger else _kind_for_vscode(options.debugger)
    kit, choice = shared.open_kit(options), shared.case_choice(options)
    session = prepare_debugging(
        kit, options.file, choice, problem_name=options.problem, call=options.call
    )
    if isinstance(session, Result):
        return report([session])
    print_session(session)
    if debugger is None:
        entry = write_launch_entry(Path(), session.result.problem.name, session.program, kind)
        print_launch_entry(session, entry)
        return 0
    print_keys(kind)
    sys.stdout.flush()
    return os.execv(debugger.path, debugger.command(session.program, session.stop, passed_on))


def _kind_for_vscode(requested: str | None) -> str:
    """The kind of debugger to write the launch entry for, even if it has yet to be installed."""
    try:
        return find_debugger(requested).kind
    except JudgeError as error:
        complain(str(error), 0)
        return kind_of(requested or DEBUGGERS[0])
