"""Problems and the user's progress through them, on a terminal and as JSON."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from judge.app.browse import Listing, Row, Topic
from judge.app.standing import Status
from judge.problem.lists import FEATURED, problem_lists
from judge.render.as_json import iso_time
from judge.render.terminal import make_table, print_lines
from judge.render.text import WIDTH, clipped, one_line, wrapped
from judge.workspace import Workspace

LONGEST_BAR = 16
TOPIC_WIDTH = 23
_DIFFICULTY_STYLES = {"easy": "green", "medium": "yellow", "hard": "red"}
# A bar has one cell for each problem, in this order. The shades tell them apart without colour.
_CELLS = {
    Status.SOLVED: ("█", "green"),
    Status.DUE: ("▓", "cyan"),
    Status.TRIED: ("▒", "yellow"),
    Status.STARTED: ("░", "yellow"),
    Status.NEW: ("·", "dim"),
}
_BY_URGENCY = (Status.DUE, Status.TRIED, Status.STARTED, Status.NEW)


def row_object(row: Row) -> dict[str, Any]:
    return {
        "problem": row.problem.name,
        "number": int(row.problem.number) if row.problem.number else None,
        "title": row.problem.manifest.title,
        "difficulty": row.problem.manifest.difficulty or None,
        "topics": list(row.problem.manifest.topics),
        "lists": row.lists,
        "status": row.status,
        **({} if row.standing.due is None else {"due": iso_time(row.standing.due)}),
    }


def print_overview(console: Console, listing: Listing, workspace: Workspace) -> None:
    """Print the progress with one line for each topic, which fits a screen of 24 lines."""
    _print_progress(console, listing)
    own = [row for row in listing.rows if not row.problem.is_bundled]
    featured = [row for row in listing.rows if FEATURED in row.lists]
    for label, rows in (("Featured", featured), ("Your own", own)):
        names = ", ".join(one_line(row.problem.heading) for row in rows)
        print_lines(console, [clipped(f"{label}: {names}", WIDTH - 1)] if rows else [])
    advice = "For the problems, add --topic T, --list NAME or --all. `judge next` picks one."
    _print_notes(console, listing, workspace, [advice])


def print_listing(console: Console, listing: Listing, workspace: Workspace) -> None:
    """Print a line for each problem. The progress comes last, so that it stays on the screen."""
    table = make_table(["P", "problem", "difficulty", "topic", "status"])
    for row in listing.rows:
        manifest = row.problem.manifest
        table.add_row(
            one_line(row.problem.short_name),
            one_line(manifest.title),
            Text(manifest.difficulty, _DIFFICULTY_STYLES.get(manifest.difficulty, "")),
            one_line(manifest.topics[0] if manifest.topics else ""),
            Text("" if row.status is Status.NEW else row.status, _CELLS[row.status][1]),
        )
    console.print(table)
    console.line()
    _print_progress(console, listing)
    console.line()
    if chosen := listing.chosen:
        about = f"{chosen.title}: {len(listing.rows)} of its {len(chosen.numbers)}. {chosen.credit}"
    else:
        about = f"--list shows one of {', '.join(problem_lists())}."
    advice = "Read one with `judge show P`, and begin with `judge start P`."
    _print_notes(console, listing, workspace, [about, advice])


def _print_progress(console: Console, listing: Listing) -> None:
    whole = Topic("", listing.rows)
    lines = [
        Text.assemble((f"{whole.solved} of {len(whole.rows)} solved".ljust(TOPIC_WIDTH), "bold"))
    ]
    for status, (cell, style) in _CELLS.items():
        if whole.count(status):
            lines[0].append(f" {cell}", style).append(f" {whole.count(status)} {status} ", "dim")
    for topic in listing.topics:
        name = clipped(one_line(topic.name), TOPIC_WIDTH).ljust(TOPIC_WIDTH)
        count = f" {topic.solved:>2}/{len(topic.rows):<2} "
        lines.append(Text.assemble(name, " ", _bar(topic), count, _most_urgent(topic)))
    for line in lines:
        line.rstrip()
        line.truncate(max(console.width, WIDTH) - 1, overflow="ellipsis")
        console.print(line, soft_wrap=True)


def _bar(topic: Topic) -> Text:
    cells = [cell for status, cell in _CELLS.items() for _ in range(topic.count(status))]
    length = min(len(cells), LONGEST_BAR)
    bar = Text.assemble(*(cells[at * len(cells) // length] for at in range(length)))
    bar.pad_right(LONGEST_BAR - length)
    return bar


def _most_urgent(topic: Topic) -> Text:
    rows = (row for status in _BY_URGENCY for row in topic.rows if row.status is status)
    if (row := next(rows, None)) is None:
        return Text()
    label = "next" if row.status is Status.NEW else row.status
    return Text(f"{label} {one_line(row.problem.heading)}", _CELLS[row.status][1])


def _print_notes(
    console: Console, listing: Listing, workspace: Workspace, advice: Sequence[str]
) -> None:
    notes = [*(_twin_note(row) for row in listing.rows if row.bundled_twin), *advice]
    place = one_line(str(workspace.root.resolve()))
    if not workspace.exists:
        place += " (not made yet)"
    lines = [line for note in notes for line in wrapped(note)]
    print_lines(console, [*lines, f"Workspace: {place}"], "dim")


def _twin_note(row: Row) -> str:
    return (
        f"{row.problem.short_name} is your own. A fuller one is bundled, with hints, variants and "
        f"large cases: to use it, move {row.problem.folder} away."
    )
