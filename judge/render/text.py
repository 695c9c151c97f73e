"""Plain text: escaping, wrapping, figures and source lines, readable without colour."""

import textwrap
import unicodedata

from judge.source.model import Location

WIDTH = 80


def escape_controls(text: str) -> str:
    """Spell out whatever a terminal would act on or could not show."""
    if text.isprintable():
        return text
    return "".join(
        each if each.isprintable() or each in "\n\t" else _spelled(each) for each in text
    )


def _spelled(character: str) -> str:
    if unicodedata.category(character) == "Zs":
        return " "
    if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()


def one_line(text: str) -> str:
    return escape_controls(text).replace("\n", "\\n").replace("\t", "\\t")


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def wrapped(text: str, indent: str = "") -> list[str]:
    """The text's lines, wrapped. One that starts with a space is laid out already."""
    wrapper = textwrap.TextWrapper(
        WIDTH - 1, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
    lines = []
    for line in text.split("\n"):
        lines += [line] if line.startswith(" ") else wrapper.wrap(line)
    return lines


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def figure(number: float) -> str:
    """The number to three significant digits, or with all of its whole part."""
    decimals = 2 if number < 9.995 else 1 if number < 99.95 else 0
    return f"{number:,.{decimals}f}"


def duration(microseconds: float) -> str:
    for unit, size in (("s", 1e6), ("ms", 1e3)):
        if microseconds >= 0.9995 * size:
            return f"{figure(microseconds / size)} {unit}"
    return f"{figure(microseconds)} µs"


def megabytes(kilobytes: int) -> str:
    return f"{kilobytes / 1024:.1f} MB"


def excerpt(location: Location) -> list[str]:
    """The line of source, with a caret under the column."""
    text = location.text.expandtabs(4)
    column = len(location.text[: max(location.column - 1, 0)].expandtabs(4))
    room = WIDTH - 10
    start = len(text) - len(text.lstrip())
    if column - start > room - 10:
        start = column - room // 2
    lines = [f"{location.line:>6} | {clipped(text[start:].rstrip(), room)}"]
    if location.column and column >= start:
        lines.append(f"{'':>6} | {' ' * (column - start)}^")
    return lines
