"""The tree of a recording's calls, as indented lines for a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.text import Text

from judge.render.replay_remarks import legend
from judge.render.text import WIDTH, clipped, counted, one_line, wrapped
from judge.replay.calls import Call
from judge.replay.recording import Ending, Recording

DEEPEST_INDENT = 12  # levels; a deeper call is given its depth as a number
DEEPEST = 30  # an endless recursion is plain long before this
LONGEST_VALUE = 48


def call_label(call: Call, longest: int = LONGEST_VALUE) -> str:
    values = ", ".join(clipped(each, longest) for each in call.summary)
    return one_line(f"{call.function.name}({values})")


def call_marks(call: Call, longest: int = LONGEST_VALUE) -> list[tuple[str, str]]:
    """What follows a call's label: each remark's kind, and its text."""
    marks = [("result", "throws")] if call.has_thrown else []
    if call.returned is not None:
        marks.append(("result", f"→ {clipped(call.returned, longest)}"))
    if call.answers:
        marks.append(("answer", f"★ {clipped(', '.join(call.answers), longest)}"))
    if call.repeats is not None:
        marks.append(("repeat", "↻ repeat"))
    if call.leaves:
        changes = ", ".join(clipped(each, longest) for each in call.leaves.values())
        marks.append(("leaves", f"leaves {changes}"))
    return marks


def tree_lines(recording: Recording, most: int) -> Iterator[Text]:
    calls = recording.calls
    shown, hidden_until = [], -1
    for call in calls:
        # Under a repeat lie only calls like those that have been shown.
        if not call.is_helper and call.first_step > hidden_until:
            shown.append(call)
            hidden_until = (call.last_step or 0) if call.repeats is not None else -1
    too_deep = (index for index, call in enumerate(shown) if call.depth > DEEPEST)
    most = min(most, next(too_deep, most))
    for call in shown[:most]:
        yield from _call_lines(call, recording.ending is Ending.DIED and not recording.run.is_cut)
    notes = [f"… and {counted(len(shown) - most, 'more call')}."] if shown[most:] else []
    notes += [*legend(shown[:most]), *_left_out(calls)]
    yield from (Text(line, "dim") for line in wrapped(one_line(" ".join(notes))))


def _call_lines(call: Call, has_crashed: bool) -> Iterator[Text]:
    styles = {"result": "cyan", "answer": "green", "repeat": "magenta", "leaves": "yellow"}
    indent = "│ " * min(call.depth - 1, DEEPEST_INDENT)
    depth = f"{call.depth}: " if call.depth - 1 > DEEPEST_INDENT else ""
    marks = [(text, styles[kind]) for kind, text in call_marks(call)]
    if call.repeats is not None and call.descendants:
        marks.append((f"({counted(call.descendants, 'call')} below)", "dim"))
    if call.last_step is None and has_crashed:
        marks.append(("never returns", "red"))
    label, *rest = call_label(call).split(", ")
    # Each piece has what joins it to the one before, and moves to a new line if it must.
    pieces = [(", ", each, "") for each in rest] + [(" ", text, style) for text, style in marks]
    line = Text.assemble((indent + depth, "dim"), clipped(label, WIDTH - len(indent + depth) - 1))
    for joint, text, style in pieces:
        if len(line) + len(joint + text) >= WIDTH:
            yield line.append(joint.strip())
            line, joint = Text.assemble((indent, "dim")), "    "
        line.append(joint).append(clipped(text, WIDTH - len(line) - 1), style)
    yield line


def _left_out(calls: Sequence[Call]) -> Iterator[str]:
    if helpers := Counter(call.function.name for call in calls if call.is_helper):
        yield f"Left out: {counted(helpers.total(), 'call')} of {', '.join(helpers)}."
