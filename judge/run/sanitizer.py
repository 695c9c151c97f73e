"""Turns a sanitizer's report into the user's line and one plain sentence."""

import re
import shutil
import signal
import subprocess
from pathlib import Path

from judge.build.builder import Program
from judge.run.driver_report import DriverReport
from judge.run.faults import SIGNALS, failed_assertion
from judge.run.subscripts import explain_bounds
from judge.source.model import Location

_ADDRESS_ERRORS = {
    "heap-buffer-overflow": "{access} outside a vector, string or other heap block.",
    "stack-buffer-overflow": "{access} outside a local or member array.",
    "stack-buffer-underflow": "{access} before the start of a local or member array.",
    "dynamic-stack-buffer-overflow": "{access} outside a local array.",
    "global-buffer-overflow": "{access} outside a global array.",
    "heap-use-after-free": "{access} memory that was freed, as after a vector grows.",
    "stack-use-after-scope": "{access} a local variable whose scope has ended.",
    "stack-use-after-return": "{access} a local variable of a function that has returned.",
    "attempting": "memory was freed twice, or was never allocated.",
    "alloc-dealloc-mismatch": "new, new[] and malloc need delete, delete[] and free to match.",
}
_UNDEFINED_BEHAVIOUR = {
    "signed integer overflow": "a signed integer overflowed",
    "shift": "a shift is out of range",
    "null pointer": "a null pointer was used",
    "division by zero": "division by zero",
    "not a valid value": "a variable was read before it was set",
    "misaligned address": "a wild or uninitialised pointer was used",
}
_LIBRARY_CHECK = re.compile(r"Library check failed: (.*)")
# The sanitizers refuse a huge block, and their larger frames use up the stack sooner.
_OWN_LIMIT = re.compile(
    r"Sanitizer:? (stack-overflow|allocation-size-too-big|out.of.memory|failed to allocate"
    r"|requested allocation size|allocator is out of memory)"
)
_FRAME = re.compile(r"#\d+ 0x[0-9a-f]+ .*solution\.so(?::\w+)?\+(0x[0-9a-f]+)\)")
_POSITION = re.compile(r"(judged-file-\d+):(\d+)(?::(\d+))?")
MOST_FRAMES = 40


def met_own_limit(report: DriverReport) -> bool:
    return bool(_OWN_LIMIT.search(report.process.sanitizer.decode(errors="replace")))


def explain(report: DriverReport, program: Program) -> tuple[str | None, Location | None]:
    """Why and where the process crashed, as far as the sanitizers tell."""
    text = report.process.sanitizer.decode(errors="replace")
    location = _location(text, program)
    sentence = explain_bounds(text, location) or _misuse(text) or _bad_access(text, report)
    return sentence, location


def _misuse(text: str) -> str | None:
    if match := re.search(r"runtime error: (.*)", text):
        detail = re.sub(r"signed integer overflow: | 0x[0-9a-f]+", "", match[1])[:200]
        cause = next((each for sign, each in _UNDEFINED_BEHAVIOUR.items() if sign in match[1]), "")
        if detail in cause:
            return f"{cause}."
        return f"{cause or 'undefined behaviour'} ({detail})."
    if match := _LIBRARY_CHECK.search(text):
        if "empty" in match[1]:
            return "an element was taken from an empty container."
        return f"the standard library was misused: `{match[1][:200]}` does not hold."
    return None


def _bad_access(text: str, report: DriverReport) -> str | None:
    match = re.search(r"ERROR: AddressSanitizer: ([\w-]+)", text)
    if match is None or report.fault:
        return None
    kind = match[1]
    if kind == "ABRT":
        return failed_assertion(report.process.prints) or SIGNALS[signal.SIGABRT]
    if kind == "SEGV":
        is_null = "zero page" in text
        return "a null pointer was used." if is_null else "a wild pointer or index was used."
    if kind in ("FPE", "ILL", "TRAP", "BUS"):
        return SIGNALS[signal.Signals[f"SIG{kind}"]]
    access = "it writes to" if "WRITE of size" in text else "it reads"
    sentence = _ADDRESS_ERRORS.get(kind, f"invalid use of memory ({kind}).")
    return sentence.format(access=access).replace("to outside", "outside").replace("to bef", "bef")


def _location(text: str, program: Program) -> Location | None:
    positions = _POSITION.findall(text) or _POSITION.findall(_symbolise(text, program.library))
    for unit, line, column in positions:
        if location := program.source.locate(unit, int(line), int(column or 0)):
            return location
    return None


def _symbolise(text: str, library: Path) -> str:
    addresses = _FRAME.findall(text)[:MOST_FRAMES]
    command = _symboliser(library)
    if not addresses or command is None:
        return ""
    done = subprocess.run([*command, *addresses], capture_output=True, check=False)
    return done.stdout.decode(errors="replace")


def _symboliser(library: Path) -> list[str] | None:
    """LLVM's if there is one, as only it gives columns."""
    for name in ("llvm-symbolizer", *(f"llvm-symbolizer-{each}" for each in range(23, 13, -1))):
        if tool := shutil.which(name):
            return [tool, f"--obj={library}"]
    tool = shutil.which("addr2line")
    return [tool, "-i", "-e", str(library)] if tool else None
