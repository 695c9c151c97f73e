"""Joins a file and its local headers into one text, so the compiler opens none of them."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.errors import InputError
from judge.problem.catalog import bundled_root
from judge.source.extract import plain_spaces
from judge.source.lexical import Span, bare, blanked, row_at
from judge.source.model import File, Location, locate, unit_name
from judge.textfile import read_text

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp")
CODE_SUFFIXES = ("", *HEADER_SUFFIXES, ".cc", ".cpp", ".cxx")
MAX_HEADERS = 100
MAX_SOURCE_MB = 1

_DIRECTIVE = re.compile(rb"^[ \t]*(#[ \t]*(\w+))", re.MULTILINE)
_TARGET = re.compile(rb'[ \t]*(?:"([^"\n]*)"|<([^>\n]*)>)')
_LINE_COMMENT = re.compile(rb"[ \t]*//.*")
_PRAGMA_ONCE = re.compile(r"^[ \t]*#[ \t]*pragma[ \t]+once[ \t]*\n", re.MULTILINE)


@dataclass(frozen=True)
class Include:
    name: str
    span: Span
    is_conditional: bool  # so only the preprocessor knows whether it counts
    refusal: str = ""  # why it cannot be used, though it exists


class _Headers:
    """Reads the local headers of one solution, each only once."""

    def __init__(self, solution: Path) -> None:
        self._seen = {os.path.realpath(solution)}

    def read(self, path: Path, name: str) -> str | None:
        """The header's text, or None if it has been read before."""
        real = Path(os.path.realpath(path))
        if not real.is_file() or real.suffix.lower() not in CODE_SUFFIXES:
            raise InputError(f"{name} is not a C++ header, so it cannot be included")
        if len(self._seen) > MAX_HEADERS:
            raise InputError(f"the file includes more than {MAX_HEADERS} local headers")
        if str(real) in self._seen:
            return None
        text = read_text(path, MAX_SOURCE_MB)
        self._seen.add(str(real))
        return text


def standalone_text(path: Path) -> str:
    """A C++ file as it could be pasted into the site: each local header replaces its #include."""
    headers = _Headers(path)
    text = read_text(path, MAX_SOURCE_MB)
    return _expanded(path, text, lambda header, name: headers.read(header, name) or "")


def joined_text(files: Sequence[File]) -> str:
    """`standalone_text` for a solution and its headers as they were read, whatever came later."""
    main, *headers = files
    if not headers:
        return main.text
    known = {os.path.realpath(each.name) for each in files}
    unused = {os.path.realpath(each.name): each.text for each in headers}

    def text_of(header: Path, _: str) -> str | None:
        real = os.path.realpath(header)
        return unused.pop(real, "") if real in known else None

    return _expanded(Path(main.name), main.text, text_of)


def _expanded(file: Path, text: str, text_of: Callable[[Path, str], str | None]) -> str:
    """The text with each local header in its #include's place, unless `text_of` it is None."""
    code, pieces, copied = text.encode(errors="replace"), [], 0
    for name, (start, end), is_quoted, _ in _includes(code):
        header = _local_header(file, name, is_quoted)
        if header and (body := text_of(header, name)) is not None:
            body = _expanded(header, _PRAGMA_ONCE.sub("", body), text_of)
            pieces += [code[copied:start].decode(), body.strip("\n")]
            comment = _LINE_COMMENT.match(code, end)
            copied = comment.end() if comment else end
    return "".join(pieces) + code[copied:].decode()


class Assembly:
    """A file's code with its local headers in place, and the way back to each one's lines."""

    def __init__(self, path: Path, text: str, code: str) -> None:
        """`text` is the file as written, and `code` is the C++ that was found in it."""
        self.code = b""
        self.files: list[File] = []
        self.notes: list[str] = []
        self.includes: list[Include] = []  # those that are still in the code
        self._headers = _Headers(path)
        # Nobody submits a bundled solution's file: `judge show` prints it with its headers.
        self._is_bundled = Path(os.path.realpath(path)).is_relative_to(bundled_root() / "solutions")
        self._origins: dict[int, tuple[int, int]] = {}  # row here -> file's index, line there
        self._add(path, text, plain_spaces(code), is_conditional=False)

    def _add(self, path: Path, text: str, code: bytes, is_conditional: bool) -> None:
        index = len(self.files)
        self.files.append(File(str(path), text))
        copied = 0
        for name, (start, end), is_quoted, depth in _includes(code):
            in_branch, refusal = is_conditional or depth > 0, ""
            if header := _local_header(path, name, is_quoted):
                try:
                    header_text = self._headers.read(header, name)
                except InputError as error:
                    refusal = str(error)
                else:
                    code = blanked(code, (start, end))
                    self._append(index, code, copied, start)
                    copied = start
                    if header_text is not None:
                        self._note_header(name, in_branch)
                        self._add(header, header_text, plain_spaces(header_text), in_branch)
                    continue
            # What is not yet copied will follow the empty row that `_append` puts first.
            shift = len(self.code) + 1 - copied
            span = (start + shift, end + shift)
            self.includes.append(Include(name, span, in_branch, refusal))
        self._append(index, code, copied, len(code))

    def _note_header(self, name: str, is_conditional: bool) -> None:
        if not self._is_bundled:
            where = " under an #if" if is_conditional else ""
            self.notes.append(f"Used your header {name}{where}; the site will not have it.")

    def _append(self, index: int, code: bytes, start: int, end: int) -> None:
        # The empty row is where `marked` puts the #line.
        self.code += b"\n"
        self._origins[self.code.count(b"\n")] = (index, row_at(code, start) + 1)
        self.code += code[start:end] + b"\n"

    def _origin(self, row: int) -> tuple[int, int]:
        first_row = max((each for each in self._origins if each <= row), default=1)
        index, line = self._origins[first_row]
        return index, line + row - first_row

    def locate(self, offset: int) -> Location | None:
        """The user's line that this byte of the code came from."""
        index, line = self._origin(row_at(self.code, offset))
        return locate(self.files[index], line)

    def holds(self, span: Span, location: Location | None) -> bool:
        """Whether these bytes of the code reach the user's line."""
        if location is None:
            return False
        rows = range(row_at(self.code, span[0]), row_at(self.code, span[1]) + 1)
        places = ((self.files[index].name, line) for index, line in map(self._origin, rows))
        return (location.file, location.line) in places

    def marked(self, code: bytes) -> str:
        """An edited copy of the code, with marks that give the compiler the user's lines."""
        rows = code.decode(errors="replace").split("\n")
        marked = set(self._origins)
        if len(self.files) > 1:
            # A mark inside a branch that is not taken has no effect, so repeat it after.
            directives = _DIRECTIVE.finditer(bare(code))
            ends = (each for each in directives if each[2] in (b"else", b"elif", b"endif"))
            marked |= {row_at(code, end.start()) + 1 for end in ends}
        for row in marked:
            index, line = self._origin(row)
            mark = f'#line {line} "{unit_name(index)}"'
            rows[row - 1] += f"\n{mark}" if rows[row - 1] else mark
        return "\n".join(rows)


def _local_header(file: Path, name: str, is_quoted: bool) -> Path | None:
    """The path that an #include in `file` names, unless it is left to the compiler to find."""
    header = file.parent / name.replace("\\", "/")
    return header if (is_quoted or os.path.isabs(name)) and os.path.exists(header) else None


def _includes(code: bytes) -> Iterator[tuple[str, Span, bool, int]]:
    """Each #include's name and place, whether it is quoted, and how many #ifs are around it."""
    depth = 0
    for directive in _DIRECTIVE.finditer(bare(code)):
        word = directive[2]
        if word.startswith(b"if"):
            depth += 1
        elif word == b"endif":
            depth -= 1
        elif word == b"include" and (target := _TARGET.match(code, directive.end())):
            name = (target[1] or target[2] or b"").decode(errors="replace").strip()
            yield name, (directive.start(1), target.end()), target[1] is not None, depth
