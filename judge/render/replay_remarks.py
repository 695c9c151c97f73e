"""A recording in words: what the viewer is looking at, and what is missing from it."""

from collections.abc import Iterator, Sequence

from judge.render.text import counted, one_line
from judge.replay.calls import Call
from judge.replay.pruning import Gap
from judge.replay.recording import Ending, Recording


def totals(recording: Recording) -> str:
    board, (calls, deepest) = recording.board, recording.totals
    parts = [counted(board.placements, "placement"), counted(board.undos, "undo")] if board else []
    parts += [f"{counted(calls, 'call')}, {deepest:,} deep"] if calls else []
    sentence = ", ".join(parts) or "nothing to show"
    has_died_unseen = recording.ending is Ending.DIED and not recording.run.is_whole
    is_short = recording.ending is Ending.STOPPED or has_died_unseen
    return f"at least {sentence}" if is_short and parts else sentence


def legend(calls: Sequence[Call]) -> Iterator[str]:
    """What the marks in a tree of those calls mean."""
    if any(call.answers for call in calls):
        yield "★ is what a call added to the answer."
    if any(call.leaves for call in calls):
        yield "“leaves” is what a call changed and did not put back."


def on_calls(recording: Recording) -> Iterator[str]:
    repeats, saved = recording.repetition
    if not repeats:
        return
    among = "Of the recorded calls, " if recording.run.is_cut else ""
    repeating = f"{among}{counted(repeats, 'call')} {'repeats' if repeats == 1 else 'repeat'}"
    calls = sum(call.is_recursive for call in recording.calls)
    if saved:
        yield f"{repeating} an earlier one. A memo would save {saved:,} of the {calls:,} calls."
    else:
        yield f"{repeating} an earlier one, but a memo would save no call."


def on_board(recording: Recording) -> Iterator[str]:
    if not (board := recording.board):
        return
    placing = f"Each move is `{one_line(recording.probe)}` as it stood at a recursive call."
    if not recording.probe:
        yield f"Each move is a change that it made to `{one_line(board.variable)}`."
    elif recording.infers_undos:
        yield (
            f"{placing} With no cell or flag to watch, an undo only means that the call returned, "
            "whatever the solution itself took back."
        )
    else:
        yield f"{placing} A piece stays until the solution takes back what it wrote for it."
    if board.move_count > len(board.moves):
        yield f"Only the first {len(board.moves):,} moves can be played; the totals count them all."


def on_run(recording: Recording) -> list[str]:
    return list(map(one_line, _on_run(recording)))


def _on_run(recording: Recording) -> Iterator[str]:
    run = recording.run
    if recording.result.accepted:  # a failure is shown with its notes
        yield from recording.result.notes
    yield from (_on_gap(recording, gap) for gap in recording.code.gaps)
    if recording.has_threads:
        yield "Only the calling thread is shown; others did part of the work."
    if run.lines_end is not None:
        yield (
            f"It is a long run, so only the first {run.lines_end:,} steps go line by line; after "
            "them come only the calls. A smaller case shows everything."
        )
    if run.is_cut:
        yield f"The steps and the tree are cut after {counted(len(recording.calls), 'call')}."
    if recording.disagreement:
        yield (
            f"Recorded, it behaved differently: {recording.disagreement} That points to undefined "
            "behaviour, chance, or a limit that only the slower recorded run meets."
        )
    yield from on_ending(recording)
    if (row := recording.fault_row) and row != run.crash_row:
        line = recording.code.listing[row].line
        yield f"The fault is on line {line}, but the steps do not end there."


def on_ending(recording: Recording) -> Iterator[str]:
    if recording.ending is Ending.DIED:
        yield "It did not return; this is what it did until then."
    elif recording.ending is Ending.STOPPED:
        yield "The recording was stopped before the search ended; --seconds allows it longer."


def _on_gap(recording: Recording, gap: Gap) -> str:
    first, last = (recording.code.listing[gap.rows[at]] for at in (0, -1))
    lines = f"line {first.line}" if first == last else f"lines {first.line}–{last.line}"
    if first.file != recording.code.listing[1].file:
        lines += f" of {first.file}"
    if gap.is_values:
        return f"Some values from {lines} could not be recorded."
    what = f"`{gap.function}`, on {lines}," if gap.function else f"The code on {lines}"
    return f"{what} could not be followed. It ran, and its effects are shown."
