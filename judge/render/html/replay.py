"""The page that plays recordings; the scripts in assets/replay read the data laid out here."""

import json
from collections.abc import Callable, Sequence

from markupsafe import Markup

from judge import values
from judge.render import replay_remarks
from judge.render.call_tree import LONGEST_VALUE, call_label, call_marks
from judge.render.explain import VERDICT_NAMES, explain
from judge.render.html.highlight import highlighted
from judge.render.html.page import render_page
from judge.render.text import clipped, one_line
from judge.replay.board import BLANK
from judge.replay.calls import Call
from judge.replay.recording import Recording

LONGEST_INPUT = 80
# For each recording. With its steps and moves, two of them stay under 5 MB.
TREE_BYTES = 500_000
SOURCE_BYTES = 200_000


def replay_page(recordings: Sequence[Recording], reword: Callable[[str], str] = str) -> str:
    """The page. `reword` may change each of the judge's messages in it."""
    problem, case = recordings[0].result.problem, recordings[0].case
    arguments = zip(problem.interface.parameters, case.arguments, strict=True)
    given = ", ".join(f"{each.name} = {values.brief(value)}" for each, value in arguments)
    boards = [each for each in recordings if each.board]
    is_board_game = problem.hooks.draw or len(boards) > 1 or any(each.probe for each in boards)
    return render_page(
        "replay",
        heading=one_line(problem.heading),
        case=one_line(case.label + (f" ({given})" if len(case.input) <= LONGEST_INPUT else "")),
        recordings=recordings,
        boards=boards,
        opens_on_board=bool(boards and is_board_game),
        sources=list(map(_source_lines, recordings)),
        searches=_as_json(list(map(_search_data, boards))),
        runs=_as_json(list(map(_run_data, recordings))),
        remarks=replay_remarks,
        verdicts=VERDICT_NAMES,
        explain=explain,
        reword=reword,
        one_line=one_line,
    )


def _as_json(data: object) -> Markup:
    """JSON for a script element, with each "<" escaped, since only that could end the element."""
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return Markup(text.replace("<", "\\u003c"))


def _source_lines(recording: Recording) -> list[tuple[int, int, Markup]]:
    """Each row of source with its line number. Of a huge file, only the rows that ran."""
    lines = recording.code.listing.lines
    shown = list(range(1, len(lines) + 1))
    texts = highlighted([each.text.expandtabs(4) for each in lines])
    row_bytes = 60  # of the markup around a row
    if sum(len(each) + row_bytes for each in texts) > SOURCE_BYTES:
        shown = list(dict.fromkeys(step.row for step in recording.run.steps))
        shown = sorted(shown[: SOURCE_BYTES // (4 * row_bytes)])
        texts = [Markup.escape(clipped(one_line(each.text.strip()), 100)) for each in lines]
    return [(row, lines[row - 1].line, texts[row - 1]) for row in shown]


def _run_data(recording: Recording) -> dict[str, object]:
    run, subscripts = recording.run, recording.code.subscripts
    rows = {step.row for step in run.steps}
    failure = recording.result.failure
    return {
        "steps": [step if step.detail is not None else step[:-1] for step in run.steps],
        "shapes": run.shapes,
        "scopes": run.scopes,
        "calls": _tree_data(recording.calls),
        "cursors": subscripts.cursors,
        "cells": {row: cells for row, cells in subscripts.cells.items() if row in rows},
        "functions": [one_line(each.name) for each in recording.code.functions],
        "linesEnd": run.lines_end,
        "isCut": run.is_cut,
        "faultRow": recording.fault_row,
        "fault": one_line(failure.finding.message) if failure and failure.finding else "",
    }


def _tree_data(calls: Sequence[Call]) -> list[object]:
    """The tree of calls, with its texts shortened until they fit their share of the page."""
    longest = 4 * LONGEST_VALUE
    while True:
        data: list[object] = [
            (
                clipped(call_label(call, longest // 3), longest),
                [(kind, clipped(text, longest)) for kind, text in call_marks(call, longest // 3)],
                int(call.is_helper),
                call.repeats,
            )
            for call in calls
        ]
        if len(_as_json(data).encode()) <= TREE_BYTES or longest < 8:
            return data
        longest //= 2


def _search_data(recording: Recording) -> dict[str, object]:
    """A board and its moves. Laid out by field, they take a third of the room of objects."""
    board = recording.board
    assert board
    moves = board.moves
    return {
        "total": board.move_count,
        "board": [["" if cell == BLANK else one_line(cell) for cell in row] for row in board.rows],
        "box": board.box,
        "isChequered": board.holds_pieces,
        "isRecursive": any(move.depth for move in moves),
        "depths": [move.depth for move in moves],
        "rows": [move.row for move in moves],
        "columns": [move.column for move in moves],
        "symbols": [one_line(move.symbol) for move in moves],
        "finalCells": [cell._replace(symbol=one_line(cell.symbol)) for cell in board.cells],
    }
