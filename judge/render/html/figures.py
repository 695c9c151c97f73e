"""Values drawn in HTML: trees as circles and lines, grids as tables, and the rest as text."""

from collections.abc import Collection, Sequence

from markupsafe import Markup, escape

from judge.render.text import escape_controls
from judge.values import dump
from judge.values.kind import MOST_DRAWN, Kind, Path
from judge.values.model import Picture, Value
from judge.values.trees import BinaryTree, children, in_order
from judge.values.vectors import Vector

RADIUS = 14
LEVEL = 42  # pixels from a node down to its children
LETTER = 7.5  # the width of one, in pixels
_TREE = Markup(
    '<svg class="tree" role="img" aria-label="The tree" width="{width:.0f}" '
    'viewBox="0 0 {width:.0f} {height}"><path d="{edges}"/>{nodes}</svg>'
)


def value_figure(kind: Kind, value: Value, mark: Path = ()) -> Markup:
    """The value's figure, or nothing if it is too large or its text says as much."""
    if isinstance(kind, BinaryTree):
        return _tree(value, mark) if 0 < kind.length(value) <= MOST_DRAWN else Markup()
    lines = kind.picture(value, mark)
    if lines and isinstance(kind, Vector):
        cells = [[each if isinstance(each, str) else dump(each) for each in row] for row in value]
        return _grid(cells, {mark})
    return Markup("<pre>{}</pre>").format(escape_controls("\n".join(lines))) if lines else Markup()


def board_figure(picture: Picture) -> Markup:
    """What a problem's own hook drew, with the notes on its marks below it."""
    rows = [row[:MOST_DRAWN] for row in picture.rows[:MOST_DRAWN]]
    grid = _grid(rows, {(each.row, each.column) for each in picture.marks}, picture.box)
    note = Markup('<p class="muted">Row {}: {}</p>')
    notes = (note.format(each.row + 1, each.note) for each in picture.marks if each.note)
    return grid + Markup().join(notes)


def _grid(rows: Sequence[Sequence[str]], marks: Collection[Path], box: int = 0) -> Markup:
    def cell(row: int, column: int, text: str) -> Markup:
        classes = {
            "marked": (row, column) in marks,
            "box-top": box and row % box == 0,
            "box-left": box and column % box == 0,
        }
        names = " ".join(name for name, applies in classes.items() if applies)
        return Markup('<td class="{}">{}</td>').format(names, escape_controls(text))

    lines = (
        Markup("<tr>{}</tr>").format(Markup().join(cell(row, *each) for each in enumerate(texts)))
        for row, texts in enumerate(rows)
    )
    return Markup('<table class="grid">{}</table>').format(Markup().join(lines))


def _tree(tree: Value, mark: Path) -> Markup:
    """A tree with a column for each node. A marked place that holds no node is drawn empty."""
    tree = list(tree)
    if mark and any(mark[0] in pair for pair in children(tree).values()):
        tree = _with_empty_node(tree, mark[0])
    below = children(tree)
    labels = {at: escape_controls(str(tree[at])) for at in below}
    width = max(2 * RADIUS, LETTER * max(map(len, labels.values())) + 10)
    step = 0.8 * width
    x = {at: 2 + column * step + width / 2 for column, at in enumerate(in_order(tree))}
    y = {0: RADIUS + 2}
    edges = []
    for parent, pair in below.items():
        for child in (each for each in pair if each in below):
            y[child] = y[parent] + LEVEL
            edges.append(f"M{x[parent]:.0f} {y[parent]}L{x[child]:.0f} {y[child]}")
    nodes = (_node(label, x[at], y[at], width, (at,) == mark) for at, label in labels.items())
    return _TREE.format(
        width=max(x.values()) + width / 2 + 2,
        height=max(y.values()) + RADIUS + 2,
        edges="".join(edges),
        nodes=Markup().join(nodes),
    )


def _node(label: str, x: float, y: int, width: float, is_marked: bool) -> Markup:
    return Markup(
        f'<g class="{"marked" if is_marked else ""}" transform="translate({x:.0f} {y})">'
        f'<rect x="{-width / 2:.0f}" y="-{RADIUS}" width="{width:.0f}" height="{2 * RADIUS}" '
        f'rx="{RADIUS}"/><text>{escape(label)}</text></g>'
    )


def _with_empty_node(tree: list[Value], at: int) -> list[Value]:
    """The tree with a blank leaf at that position, unless a node is there."""
    tree = tree + [None] * (at + 1 - len(tree))
    if tree[at] is None:
        tree[at] = ""
        first_child = children(tree)[at][0]
        tree[first_child:first_child] = [None, None]
    return tree
