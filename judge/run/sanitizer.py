"""Turns a sanitizer's report into the user's line and one plain sentence."""

import re
import shutil
import subprocess
from pathlib import Path

from judge.build.builder import Program
from judge.run.faults import failed_assertion
from judge.source.model import Location

_ADDRESS_ERRORS = {
    "heap-buffer-overflow": "{access} outside a vector, string or other heap block.",
    "stack-buffer-overflow": "{access} outside a local or member array.",
    "stack-buffer-underflow": "{access} before the start of a local or member array.",
    "dynamic-stack-buffer-overflow": "{access} outside a local array.",
    "global-buffer-overflow": "{access} outside a global array.",
    "heap-use-after-free": "{access} memory that was freed, as after a vector grows.",
    "stack-use-after-scope": "{access} a local variable whose scope has ended.",
    "attempting": "memory was freed twice, or was never allocated.",
    "alloc-dealloc-mismatch": "new, new[] and malloc need delete, delete[] and free to match.",
}
_UNDEFINED_BEHAVIOUR = {
    "signed integer overflow": "a signed integer overflowed",
    "out of bounds": "an array index is out of bounds",
    "shift": "a shift is out of range",
    "null pointer": "a null pointer was used",
    "division by zero": "division by zero",
    "not a valid value": "a variable was read before it was set",
    "misaligned address": "a wild or uninitialised pointer was used",
}
_LIBRARY_ASSERTION = re.compile(r"[Aa]ssertion '?(.*?)'? failed")
_FRAME = re.compile(r"#\d+ 0x[0-9a-f]+ .*solution\.so\+(0x[0-9a-f]+)\)")
_POSITION = re.compile(r"(judged-file-\d+):(\d+)(?::(\d+))?")


def read_report(prints: str, program: Program) -> tuple[str | None, Location | None]:
    return _sentence(prints), _location(prints, program)


def _sentence(prints: str) -> str | None:
    if match := re.search(r"runtime error: (.*)", prints):
        detail = re.sub(r"signed integer overflow: | 0x[0-9a-f]+", "", match[1])[:200]
        cause = next((text for sign, text in _UNDEFINED_BEHAVIOUR.items() if sign in match[1]), "")
        if detail in cause:
            return f"{cause}."
        return f"{cause or 'undefined behaviour'} ({detail})."
    if sentence := failed_assertion(prints):
        return sentence
    if match := _LIBRARY_ASSERTION.search(prints):
        if "empty" in match[1]:
            return "an element was taken from an empty container."
        if "size" in match[1]:
            return "an index is out of bounds for its vector, string or array."
        return f"the standard library was misused: `{match[1][:200]}` does not hold."
    match = re.search(r"ERROR: AddressSanitizer: ([\w-]+)", prints)
    if match is None or match[1] in ("ABRT", "FPE", "ILL", "stack-overflow"):
        return None
    if match[1] == "SEGV":
        is_null = "zero page" in prints
        return "a null pointer was used." if is_null else "a wild pointer or index was used."
    access = "it writes to" if "WRITE of size" in prints else "it reads"
    sentence = _ADDRESS_ERRORS.get(match[1], f"invalid use of memory ({match[1]}).")
    return sentence.format(access=access).replace("to outside", "outside").replace("to bef", "bef")


def _location(prints: str, program: Program) -> Location | None:
    positions = _POSITION.findall(prints) or _POSITION.findall(_symbolise(prints, program.library))
    for unit, line, column in positions:
        if location := program.source.locate(unit, int(line), int(column or 0)):
            return location
    return None


def _symbolise(prints: str, library: Path) -> str:
    addresses = _FRAME.findall(prints)[:40]
    tool = shutil.which("addr2line") or shutil.which("llvm-addr2line")
    if not addresses or tool is None:
        return ""
    command = [tool, "-i", "-e", str(library), *addresses]
    return subprocess.run(command, capture_output=True, check=False).stdout.decode(errors="replace")
