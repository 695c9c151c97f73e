"""Reads a user's file, which is never changed, into one text of C++."""

from collections.abc import Container
from functools import cache
from pathlib import Path

from judge.source.extract import code_from_markdown, is_markdown, without_page_litter
from judge.source.includes import MAX_SOURCE_MB, Assembly
from judge.textfile import read_text


def read(path: Path, methods: Container[str]) -> Assembly:
    """The file and its headers. Of Markdown, only the last block with one of these methods."""
    text = read_text(path, MAX_SOURCE_MB) if path.is_file() else _read_pipe(path)
    code, note = code_from_markdown(text, methods) if is_markdown(path.name, text) else (text, "")
    assembly = Assembly(path, text, without_page_litter(code))
    if note:
        assembly.notes.insert(0, note)
    return assembly


@cache
def _read_pipe(path: Path) -> str:
    """The text of a pipe, which is kept because a second read would find nothing."""
    return read_text(path, MAX_SOURCE_MB)
