"""A list of problems, on a terminal and as JSON."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from judge.app.browse import Row
from judge.problem.lists import ProblemList, problem_lists
from judge.render.as_json import SCHEMA
from judge.render.explain import wrapped
from judge.render.terminal import make_table, print_lines
from judge.render.text import one_line

_DIFFICULTY_STYLES = {"easy": "green", "medium": "yellow", "hard": "red"}


def listing_object(rows: Sequence[Row]) -> dict[str, Any]:
    problems = [
        {
            "problem": row.problem.name,
            "number": int(row.problem.number) if row.problem.number else None,
            "title": row.problem.manifest.title,
            "difficulty": row.problem.manifest.difficulty or None,
            "topics": list(row.problem.manifest.topics),
            "lists": row.lists,
            "status": row.status,
        }
        for row in rows
    ]
    return {"schema": SCHEMA, "problems": problems}


def print_listing(console: Console, rows: Sequence[Row], chosen: ProblemList | None) -> None:
    table = make_table(["P", "problem", "difficulty", "topic", "status"])
    for row in rows:
        manifest = row.problem.manifest
        table.add_row(
            one_line(row.problem.short_name),
            one_line(manifest.title),
            Text(manifest.difficulty, _DIFFICULTY_STYLES.get(manifest.difficulty, "")),
            one_line(manifest.topics[0] if manifest.topics else ""),
            "" if row.status == "new" else row.status,
        )
    console.print(table)
    notes = [_twin_note(row) for row in rows if row.bundled_twin]
    if chosen:
        notes.append(f"{chosen.title}: {len(rows)} of its {len(chosen.numbers)}. {chosen.credit}")
    else:
        notes.append(f"--list shows one of {', '.join(problem_lists())}.")
    notes.append("Read one with `judge show P`, and begin with `judge start P`.")
    print_lines(console, ["", *(line for note in notes for line in wrapped(note))], "dim")


def _twin_note(row: Row) -> str:
    return (
        f"{row.problem.short_name} is your own. A fuller one is bundled, with hints, variants and "
        f"large cases: to use it, move {row.problem.folder} away."
    )
