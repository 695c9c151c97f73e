"""A compiler's output, reduced to the errors and the user's lines that caused them."""

import re

from judge.build.glue import ADAPTER_FILE
from judge.source.model import Diagnostic as Diagnostic
from judge.source.model import Location, Source, Stage

MAX_ERRORS = 3
MAX_MESSAGE = 300

_LINE = re.compile(r"(?P<file>[^:]+):(?P<line>\d+):(?:(?P<column>\d+):)? +(?P<text>.*)")
_ERROR = re.compile(r"(?:fatal )?error: (.*)")
_UNDEFINED = re.compile(r"undefined (?:reference to [`'](.*)'|(?:hidden )?symbol: (.*))")


class CompileError(Exception):
    """The solution's fault. The first diagnostic is the first real error."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(diagnostics[0].message)
        self.diagnostics = diagnostics


def read_errors(output: str, source: Source) -> list[Diagnostic]:
    lines = [match for line in output.splitlines() if (match := _LINE.match(line))]
    starts = [index for index, line in enumerate(lines) if _ERROR.match(line["text"])]
    found: list[Diagnostic] = []
    for order, start in enumerate(starts):
        message = lines[start]["text"].partition("error: ")[2]
        message = _shorten(message.partition(" [-W")[0])
        if lines[start]["file"] == ADAPTER_FILE:
            # After an error in the user's code, the adapter's are only echoes.
            return found or [_mismatch(message, lines[start]["line"], source)]
        # An error inside a header is traced to the user's line: by clang after it, by g++ before.
        before = lines[starts[order - 1] + 1 if order else 0 : start]
        before = [line for line in before if "required from" in line["text"]]
        after = lines[start + 1 : starts[order + 1] if order + 1 < len(starts) else None]
        locations = (_locate(line, source) for line in (lines[start], *before, *after))
        location = next(filter(None, locations), None)
        if not location and any(each["file"] == ADAPTER_FILE for each in (*before, *after)):
            return found or [_mismatch(message, "", source)]
        # A second error on a line is nearly always an echo of the first.
        if not found or (location and not any(_same_line(location, each) for each in found)):
            found.append(Diagnostic(message, location))
    return found[:MAX_ERRORS]


def read_link_errors(output: str) -> list[Diagnostic]:
    names = dict.fromkeys(match[1] or match[2] for match in _UNDEFINED.finditer(output))
    if names:
        messages = [f"{_shorten(name)} is declared but never defined" for name in names]
        return [Diagnostic(message, stage=Stage.LINK) for message in messages[:MAX_ERRORS]]
    if "relocation" in output:
        return [Diagnostic("the globals are too large: together they must stay under 2 GB")]
    return []


def _same_line(location: Location, earlier: Diagnostic) -> bool:
    other = earlier.location
    return other is not None and (other.file, other.line) == (location.file, location.line)


def _locate(line: re.Match[str], source: Source) -> Location | None:
    return source.locate(line["file"], int(line["line"]), int(line["column"] or 0))


def _mismatch(message: str, line: str, source: Source) -> Diagnostic:
    if line == "1" or "expected '}'" in message:
        return Diagnostic(
            "the file ends inside a block: a closing brace is missing", stage=Stage.END
        )
    message = message.replace("judge_type", "argument type ")
    return Diagnostic(message, source.definition, Stage.CALL)


def _shorten(message: str) -> str:
    message = re.sub(r"std::(__cxx11::|__1::)?", "", message)
    message = re.sub(r", ?allocator<[^<>]*> ?", "", message)
    message = re.sub(r"basic_string<char(, char_traits<char> ?)?>", "string", message)
    return message if len(message) <= MAX_MESSAGE else message[:MAX_MESSAGE] + "…"
