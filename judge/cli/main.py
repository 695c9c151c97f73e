"""The `judge` command: picks a subcommand, and turns errors into exit statuses."""

import argparse
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from judge import __version__
from judge.errors import InputError, JudgeError, describe_os_error

# Each is a module with EXAMPLES, configure(parser) and execute(options). Only the one that is
# used is imported, since start-up time is part of every verdict.
COMMANDS = {
    "list": "list the problems",
    "show": "read a problem's statement or editorial",
    "start": "write a starter file",
    "hint": "get the next hint",
    "try": "run your solution and show its answers and prints",
    "test": "judge your solutions",
    "debug": "open a failing case in gdb or lldb",
    "stress": "look for a failing input and shrink it",
    "next": "say what to practise now",
    "history": "list, show, diff and export your attempts",
    "reset": "start a problem again from blank",
    "mock": "sit a timed interview",
    "serve": "open the whole kit as a local page",
    "run": "compile, run, time and diff every reference variant",
    "compare": "rank solutions, and place yours among the variants",
    "replay": "show a solution's search",
    "new": "make a problem from a pasted problem page",
    "check": "check a problem's own files",
    "doctor": "name the compiler, sanitizers and protections in use",
    "completion": "print a completion script for your shell",
}
_WINDOWS = ("win32", "cygwin", "msys")
_EPILOG = """\
example:
  judge start 52
  judge test practice/attempts/0052-n-queens-ii.cpp

exit status: 0 accepted, 1 rejected, 2 bad usage or input, 3 the judge failed"""


def make_parser(only: str | None = None) -> argparse.ArgumentParser:
    """With `only`, the other commands are listed but take no options."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        prog="judge",
        description="An offline judge and practice kit for LeetCode-style C++.",
        epilog=_EPILOG,
        formatter_class=layout,
    )
    parser.add_argument("--version", action="version", version=f"judge {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        # An abbreviation that works today would break when an option is added.
        command = commands.add_parser(
            name, help=summary, formatter_class=layout, allow_abbrev=False
        )
        if only in (None, name):
            module = import_module(f"judge.cli.{name}")
            command.description = module.__doc__
            command.epilog = "example:\n" + "\n".join(f"  {line}" for line in module.EXAMPLES)
            command.set_defaults(execute=module.execute)
            module.configure(command)
    return parser


def _execute(words: list[str]) -> int:
    if sys.platform in _WINDOWS:
        raise JudgeError(
            "the judge needs Linux or macOS. On Windows, run `wsl --install`, "
            "and install the judge in your home folder there"
        )
    try:
        options = make_parser(words[0] if words else "").parse_args(words or ["--help"])
        return int(options.execute(options))
    except SystemExit as request:
        # argparse ends this way, and so does rich when its pipe is closed.
        if isinstance(request.__context__, BrokenPipeError):
            raise request.__context__ from None
        if not isinstance(request.code, int):
            raise
        return request.code


def run(words: list[str]) -> int:
    try:
        status = _execute(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
    except InputError as error:
        return complain(str(error), 2)
    except JudgeError as error:
        return complain(str(error), 3)
    except OSError as error:
        return complain(describe_os_error(error), 3)
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        return complain(f"internal error: {error!r}; JUDGE_DEBUG=1 shows where", 3)
    return status


def complain(message: str, status: int) -> int:
    from judge.render.text import escape_controls

    with suppress(OSError):
        print(f"judge: {escape_controls(message)}", file=sys.stderr)
    return status


def _replace_closed_streams() -> None:
    """Left closed, a standard stream's number would go to the next file that is opened."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def main() -> NoReturn:
    # For a quick start: imports make no garbage, and a thread that is about to start the compiler
    # should not queue for 5 ms at a time behind one that is loading cases.
    gc.set_threshold(100_000)
    sys.setswitchinterval(0.0002)
    _replace_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    status = run(sys.argv[1:])
    with suppress(OSError):
        sys.stdout.flush()
    # Threads may still be waiting on launchers, which end by themselves once we are gone.
    os._exit(status)
