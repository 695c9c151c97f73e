"""Attempts on a terminal, as JSON and as plain files."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from judge.app.history import AttemptInFull
from judge.app.identify import SOLUTION_SUFFIXES
from judge.render.as_json import document, iso_time
from judge.render.terminal import make_table, print_lines
from judge.render.text import WIDTH, clipped, counted, one_line, wrapped
from judge.workspace.entries import SOLVING, Attempt

_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_NAME_WIDTH = 24
_BOTH_ANSWERS = re.compile(r"\n  got +(\[.*)\n  expected +(\[.*)")


def attempt_object(attempt: Attempt) -> dict[str, Any]:
    return {
        "id": attempt.id,
        "problem": attempt.problem,
        "time": iso_time(attempt.time),
        "verdict": attempt.verdict,
        "checked": attempt.checked,
        "file": attempt.file,
        "passed": attempt.passed,
        "total": attempt.total,
        "failing_case": attempt.failing_case or None,
        "message": attempt.message,
        "hints": attempt.hints,
        "mock": attempt.mock is not None,
    }


def full_object(full: AttemptInFull) -> dict[str, Any]:
    return {**attempt_object(full.attempt), "inputs": [each.input for each in full.cases]}


def exported_files(attempts: Sequence[AttemptInFull]) -> Iterator[tuple[Path, bytes]]:
    """Each source in its problem's folder, then an index of everything else that was kept."""
    index = []
    for full in attempts:
        attempt = full.attempt
        suffix = Path(attempt.file).suffix.lower()
        stem = _file_name(f"{attempt.id:05}-{attempt.verdict or 'unjudged'}")
        name = stem + (suffix if suffix in SOLUTION_SUFFIXES else ".cpp")
        path = Path(_file_name(attempt.problem), name)
        index.append({**full_object(full), "source_file": str(path)})
        yield path, full.source
    text = json.dumps(document(attempts=index), indent=2)
    yield Path("attempts.json"), f"{text}\n".encode()


def _file_name(text: str) -> str:
    """The text as a file's name that cannot lead out of its folder, whoever wrote the record."""
    return re.sub(r"[^\w-]", "_", text) or "_"


def print_attempts(console: Console, attempts: Sequence[Attempt], with_problem: bool) -> None:
    problem_heading = ["problem"] if with_problem else []
    table = make_table(["id", "when", *problem_heading, "verdict", "hints", "on"])
    for attempt in attempts:
        name = clipped(one_line(attempt.problem.lstrip("0")), _NAME_WIDTH)
        table.add_row(
            str(attempt.id),
            _local_time(attempt),
            *([name] if with_problem else []),
            Text(one_line(attempt.verdict or ""), "bold red" if attempt.failed else "bold green"),
            str(attempt.hints or ""),
            clipped(one_line(basis(attempt)), _NAME_WIDTH - 5 if with_problem else WIDTH // 2),
        )
    console.print(table)


def attempt_lines(full: AttemptInFull) -> list[str]:
    """All that was kept of an attempt, but for its source."""
    attempt = full.attempt
    hints = f", after {counted(attempt.hints, 'hint')}" if attempt.hints else ""
    lines = wrapped(
        f"Attempt {attempt.id}: {one_line(attempt.file)}, {_local_time(attempt)}{hints}"
    )
    if attempt.verdict:
        where = f" on {basis(attempt)}" if basis(attempt) else ""
        lines += wrapped(f"{attempt.verdict}{where}: {attempt.message}".removesuffix(": "))
    given = full.cases[-1].input if full.cases else None
    if given:
        lines += ["The input:", *(f"  {clipped(each, WIDTH - 3)}" for each in given.split("\n"))]
    return lines


def gist(message: str) -> str:
    """A failure's message in one line, which refers to none of the pictures that it leaves out."""
    first = message.partition("\n")[0]
    if "the picture" in first:
        both = _BOTH_ANSWERS.search(message)
        return f"got {both[1]}, expected {both[2]}." if both else "the answer differs."
    if first.endswith(":"):
        sentences, stop, _ = first.rpartition(". ")
        return f"{sentences if stop else first[:-1]}."
    return first


def print_diff(console: Console, lines: Sequence[str]) -> None:
    for line in lines:
        print_lines(console, [line], _DIFF_STYLES.get(line[:1], ""))


def basis(attempt: Attempt) -> str:
    """What the verdict rests on."""
    if attempt.verdict is None:
        return "not judged"
    if attempt.failed:
        return attempt.failing_case
    if attempt.checked in SOLVING:
        return counted(attempt.total, "case") + (", in doubt" if attempt.doubted else "")
    return "examples only" if attempt.checked == "examples" else "chosen cases only"


def _local_time(attempt: Attempt) -> str:
    return datetime.fromtimestamp(attempt.time).strftime("%Y-%m-%d %H:%M")
