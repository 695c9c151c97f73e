"""One readable file of named cases, such as `standard.txt`. `--cases` reads it too."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from judge.cases.notation import find_blocks, read_block
from judge.errors import InputError
from judge.problem.cases import Case, make_case
from judge.problem.catalog import Problem
from judge.problem.raw_case import BadLine

_HEADING = re.compile(r"^#[ \t]*(.*?)[ \t]*$", re.MULTILINE)
_NAME = re.compile(r"[\w.+-]+")


def read_tier_file(problem: Problem, path: Path, text: str) -> list[Case]:
    """The file's cases. Each is `# NAME`, then its `Input:` and perhaps its `Output:`."""
    cases: dict[str, Case] = {}
    try:
        for line, name, body in _sections(text):
            blocks = list(find_blocks(body))
            if len(blocks) != 1 or not _NAME.fullmatch(name):
                raise BadLine(line, "a case is a line `# ITS-NAME` and one `Input:` below it")
            if name in cases:
                raise BadLine(line, f"there is a case called {name} already")
            offset, block = blocks[0]
            case = block_case(problem, name, path.stem, line + offset - 1, block)
            cases[name] = replace(case, file=path)
    except BadLine as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    return list(cases.values())


def _sections(text: str) -> Iterator[tuple[int, str, str]]:
    """The line, the name and the text of each case. Text above the first comes with no name."""
    headings = list(_HEADING.finditer(text))
    preamble = text[: headings[0].start()] if headings else text
    if preamble.strip():
        yield 1, "", ""
    for heading, following in pairwise([*headings, None]):
        assert heading
        body = text[heading.end() : following.start() if following else None]
        yield text.count("\n", 0, heading.start()) + 1, heading[1], body


def block_case(problem: Problem, name: str, tier: str, line: int, block: str) -> Case:
    """The case in what follows an `Input:` label. Raises BadLine."""
    raw = read_block(problem.interface, line, block)
    try:
        return make_case(problem, name, tier, raw.arguments, raw.answer)
    except ValueError as error:
        raise BadLine(line, str(error)) from None


def tier_file_text(problem: Problem, cases: Sequence[Case]) -> str:
    names = [parameter.name for parameter in problem.interface.parameters]
    blocks = []
    for case in cases:
        pairs = zip(names, case.input.split("\n"), strict=True)
        given = ", ".join(f"{name} = {value}" for name, value in pairs)
        blocks.append(f"# {case.name}\nInput: {given}\nOutput: {case.answer}\n")
    return "\n".join(blocks)
