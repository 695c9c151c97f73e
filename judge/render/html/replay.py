"""The page that plays searches; assets/replay.js reads the data laid out here."""

from collections.abc import Sequence

from judge import values
from judge.render import search
from judge.render.explain import explain
from judge.render.html.page import render_page
from judge.render.text import one_line
from judge.replay.board import BLANK
from judge.replay.trace import Recording

LONGEST_INPUT = 40


def replay_page(recordings: Sequence[Recording]) -> str:
    problem, case = recordings[0].result.problem, recordings[0].case
    arguments = zip(problem.interface.parameters, case.arguments, strict=True)
    given = ", ".join(f"{each.name} = {values.brief(value)}" for each, value in arguments)
    return render_page(
        "replay",
        heading=one_line(problem.heading),
        case=one_line(case.label + (f" ({given})" if len(case.input) <= LONGEST_INPUT else "")),
        recordings=recordings,
        searches=list(map(_search_data, recordings)),
        search=search,
        explain=explain,
        one_line=one_line,
    )


def _search_data(recording: Recording) -> dict[str, object]:
    """Steps are laid out by field, which takes a third of the room of a list of objects."""
    data: dict[str, object] = {"total": search.step_count(recording), "board": None}
    board, moves = recording.board, recording.moves
    if board is None or recording.shows_calls:
        return data | {
            "depths": [entry.depth for entry in recording.entries],
            "callees": [entry.function for entry in recording.entries],
            "functions": list(map(one_line, recording.functions)),
        }
    return data | {
        "board": [["" if cell == BLANK else one_line(cell) for cell in row] for row in board.rows],
        "box": board.box,
        "isChequered": bool(recording.probe) and not board.box,
        "isRecursive": recording.is_recursive,
        "depths": [move.depth for move in moves],
        "rows": [move.row for move in moves],
        "columns": [move.column for move in moves],
        "symbols": [one_line(move.symbol) for move in moves],
        "finalCells": [cell._replace(symbol=one_line(cell.symbol)) for cell in recording.cells],
    }
