"""Reading text however an editor or a shell saved it, and replacing a file safely."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from judge.errors import InputError

MB = 1 << 20
MAX_PAGE_MB = 4  # of a statement, an editorial, a guide or a pasted page

# UTF-32's mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, max_mb: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_mb * MB + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    return decode(data, str(path), max_mb)


def decode(data: bytes, origin: str, max_mb: int) -> str:
    """Return the text without a byte order mark, every line ending in a plain newline."""
    if len(data) > max_mb * MB:
        raise InputError(f"{origin} is larger than the limit of {max_mb} MB")
    text = _guess_text(data)
    if "\0" in text:
        raise InputError(f"{origin} is not a text file")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _guess_text(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows as a zero in every other byte of its ASCII.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # GBK also accepts most Western text, but only by pairing an accent with an ASCII letter.
    western = data.decode("cp1252", "replace")
    try:
        chinese = data.decode("gb18030")
    except UnicodeDecodeError:
        return western
    swallowed = len(western.encode("ascii", "ignore")) - len(chinese.encode("ascii", "ignore"))
    is_chinese = swallowed * 2 < len(data) - len(chinese) and "\xa0\xa0" not in western
    return chinese if is_chinese else western


def replace_file(path: Path, content: str | bytes, mode: int | None = None) -> None:
    """Write all of the content or none of it, and through a link if the path is one.

    The file keeps its permissions, unless `mode` gives others.
    """
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".judge-{os.urandom(6).hex()}")
    try:
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        if mode is not None or real.exists():
            draft.chmod(mode or real.stat().st_mode)
        draft.replace(real)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft's name
    finally:
        with suppress(OSError):
            draft.unlink()
