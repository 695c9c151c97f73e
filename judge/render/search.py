"""A recorded search in words, and on a terminal."""

from collections import Counter
from collections.abc import Iterator

from rich.console import Console

from judge.render.explain import wrapped
from judge.render.terminal import print_lines, print_result
from judge.render.text import WIDTH, counted, one_line
from judge.replay.board import BLANK, Board
from judge.replay.trace import KEPT, Ending, Recording

BAR = 40
MOST_BARS = 12
MOST_ROWS = 20


def totals(recording: Recording) -> str:
    calls, deepest, placements, undos = recording.totals
    moves = [counted(placements, "placement"), counted(undos, "undo")]
    parts = [] if recording.shows_calls else moves
    parts += [f"{counted(calls, 'call')}, {deepest:,} deep"] if calls else []
    sentence = ", ".join(parts) or "nothing to show"
    return sentence if recording.ending is Ending.RETURNED else f"at least {sentence}"


def remarks(recording: Recording) -> list[str]:
    """What the viewer is looking at, and what is missing from it."""
    return list(map(one_line, _remarks(recording)))


def _remarks(recording: Recording) -> Iterator[str]:
    yield _what_is_shown(recording)
    if recording.result.accepted:  # a failure is shown with its notes
        yield from recording.result.notes
    if recording.is_one_sweep and not recording.shows_calls:
        yield "No move is taken back: if there is a search, it is on a copy and out of sight."
    if recording.has_threads:
        yield "Only the calling thread is shown; others did part of the work."
    if recording.ending is Ending.DIED:
        yield "It did not return; this is what it did until then."
        return
    if recording.ending is Ending.STOPPED:
        yield "The recording was stopped before the search ended; --seconds allows it longer."
    if step_count(recording) > KEPT:
        steps = "calls" if recording.shows_calls else "moves"
        yield f"Only the first {KEPT:,} {steps} can be played; the totals count them all."


def _what_is_shown(recording: Recording) -> str:
    if recording.shows_calls and recording.is_recursive:
        return (
            "Its working state is not in an argument, so this is its recursion: calls by depth "
            "over time. To see a board, name the row and column that each recursive call "
            "has just filled, as in `--probe 'row, col'`."
        )
    if recording.shows_calls:
        return "It neither changes an argument nor recurses here, so this shows its calls."
    if recording.board and recording.board.parameter is not None:
        name = recording.result.problem.interface.parameters[recording.board.parameter].name
        return f"Each move is a change that it made to `{name}`."
    placing = f"Each move is `{recording.probe}` as it stood at a recursive call."
    if recording.infers_undos:
        return (
            f"{placing} With no cell or flag to watch, an undo only means that the call returned, "
            "whatever the solution itself took back."
        )
    return f"{placing} A piece stays until the solution takes back what it wrote for it."


def step_count(recording: Recording) -> int:
    """Of the moves, or of the calls if it is they that are shown."""
    calls, _, placements, undos = recording.totals
    return calls if recording.shows_calls else placements + undos


def print_recording(console: Console, recording: Recording) -> None:
    console.line()
    print_lines(
        console, wrapped(f"{one_line(recording.result.solution)}: {totals(recording)}"), "bold"
    )
    for remark in remarks(recording):
        print_lines(console, wrapped(remark), "dim")
    if recording.board and not recording.shows_calls:
        print_lines(console, ["Placements in each cell:", *_heat(recording, recording.board)])
    elif recording.entries:
        which = "Calls" if len(recording.entries) == recording.totals.calls else "The first calls"
        print_lines(console, [f"{which} by depth:", *_depths(recording)])
    if not recording.result.accepted:
        print_result(console, recording.result)


def _heat(recording: Recording, board: Board) -> Iterator[str]:
    counts = {(cell.row, cell.column): f"{cell.placements:,}" for cell in recording.cells}
    width = max(map(len, counts.values()), default=1) + 1
    room = (WIDTH - 4) // (width + bool(board.box))
    for row, cells in enumerate(board.rows[:MOST_ROWS]):
        line = " "
        for column in range(min(len(cells), room)):
            line += " |" if board.box and column and column % board.box == 0 else ""
            line += counts.get((row, column), BLANK).rjust(width)
        if board.box and row and row % board.box == 0:
            yield "  " + "".join("+" if each == "|" else "-" for each in line[2:])
        yield line + (" …" if len(cells) > room else "")
    if len(board.rows) > MOST_ROWS:
        yield "  …"


def _depths(recording: Recording) -> Iterator[str]:
    deepest = max(entry.depth for entry in recording.entries)
    span = -(-deepest // MOST_BARS)
    counts = Counter((entry.depth - 1) // span for entry in recording.entries)
    for band, count in sorted(counts.items()):
        label = f"{band * span + 1:,}" + (f"–{(band + 1) * span:,}" if span > 1 else "")
        bar = "█" * -(-BAR * count // max(counts.values()))
        yield f"  {label:>{len(f'{deepest:,}') * (2 if span > 1 else 1) + 1}} {bar} {count:,}"
