"""A recording on a terminal: its totals, its tree of calls and the heat map of its board."""

from collections.abc import Iterator

from rich.console import Console

from judge.render import replay_remarks
from judge.render.call_tree import tree_lines
from judge.render.terminal import print_lines, print_result
from judge.render.text import WIDTH, one_line, wrapped
from judge.replay.board import BLANK, Board
from judge.replay.recording import Recording

MOST_ROWS = 20
MOST_CALLS = 100
MOST_CALLS_WITH_BOARD = 20


def print_recording(console: Console, recording: Recording) -> None:
    board, totals = recording.board, replay_remarks.totals(recording)
    console.line()
    print_lines(console, wrapped(f"{one_line(recording.result.solution)}: {totals}"), "bold")
    for line in tree_lines(recording, MOST_CALLS_WITH_BOARD if board else MOST_CALLS):
        console.print(line, soft_wrap=True)
    for remark in replay_remarks.on_calls(recording):
        print_lines(console, wrapped(remark))
    if board:
        print_lines(console, ["Placements in each cell:", *_heat(board)])
    for remark in (*replay_remarks.on_board(recording), *replay_remarks.on_run(recording)):
        print_lines(console, wrapped(remark), "dim")
    if not recording.result.accepted:
        print_result(console, recording.result)


def _heat(board: Board) -> Iterator[str]:
    counts = {(cell.row, cell.column): f"{cell.placements:,}" for cell in board.cells}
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
