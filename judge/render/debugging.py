"""What `judge debug` says before a debugger takes over."""

from judge.app.debug_file import DebugSession
from judge.debugging.vscode import LaunchEntry
from judge.problem.interface import Design
from judge.render import terminal
from judge.render.pictures import assignments
from judge.render.text import counted, one_line, wrapped
from judge.render.tryout import trouble_lines
from judge.values import brief

_KEYS = {
    "gdb": "n next line, s step in, p X print, info locals, bt calls, c continue, q quit",
    "lldb": "n next line, s step in, v X print, v locals, bt calls, c continue, q quit",
}


def print_session(session: DebugSession) -> None:
    console, case, result = terminal.make_console(), session.case, session.result
    heading = f"Debugging {one_line(case.label)}, {session.pick}."
    terminal.print_lines(console, wrapped(heading), "bold")
    lines = [f"  {line}" for line in assignments(result.problem, case)]
    if case.answer is not None:
        lines.append(f"  Expected: {brief(case.expected, 200)}")
    terminal.print_lines(console, lines)
    if result.failure:
        terminal.print_lines(console, trouble_lines(result.failure, bool(result.doubts)), "red")
    terminal.print_notes(console, [*result.notes, *_notes(session)])


def print_keys(kind: str) -> None:
    terminal.print_lines(terminal.make_console(), [_KEYS[kind], ""], "dim")


def print_launch_entry(session: DebugSession, entry: LaunchEntry) -> None:
    method = session.method
    where = f"at {one_line(method.file)}:{method.line}" if method else "in your method"
    text = (
        f"Wrote {entry.program}. Open this folder in VS Code, with the extension "
        f"{entry.extension}. Set a breakpoint {where}, and in Run and Debug start "
        f"“{entry.name}”, from {entry.file}. After an edit, run this command again."
    )
    terminal.print_lines(terminal.make_console(), ["", *wrapped(text)])


def _notes(session: DebugSession) -> list[str]:
    notes, interface, failure = [], session.result.problem.interface, session.result.failure
    if session.is_sanitized:
        notes.append("The program has the sanitizers, so that `continue` stops at this error.")
    if failure and failure.after:
        notes.append(f"The program first runs the {counted(len(failure.after), 'earlier case')}.")
    if isinstance(interface, Design) and session.call:
        call = interface.name_call(session.case.arguments, session.call)
        notes.append(f"A terminal stops in {call}; `--call 0` starts at the constructor.")
    return notes
