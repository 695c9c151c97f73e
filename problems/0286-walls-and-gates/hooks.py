"""Walls and Gates: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

WALL, GATE, ROOM = -1, 0, 2**31 - 1
CELLS = {"#": WALL, "G": GATE, ".": ROOM}
SIDE = 250
SIDES = {side * side: side for side in (8, 12, 16, 24, 32, 48, 64, 96)}


def validate(arguments: Arguments) -> str | None:
    (rooms,) = arguments
    if any(cell not in (WALL, GATE, ROOM) for row in rooms for cell in row):
        return f"each cell must be {WALL}, {GATE} or {ROOM}"
    return None


def drawn(*rows: str) -> Arguments:
    return ([[CELLS[cell] for cell in row] for row in rows],)


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer((size + 1) // 2, size)))
    rooms = dice.grid(rows, columns, (WALL, ROOM, ROOM, ROOM))
    for _ in range(dice.integer(1, size)):
        dice.pick(rooms)[dice.integer(0, columns - 1)] = GATE
    return (rooms,)


def snake(side: int) -> Arguments:
    """One corridor that runs to and fro from a gate."""
    wall = "#" * (side - 1)
    turns = ("." * side, wall + ".", "." * side, "." + wall)
    return drawn("G" + "." * (side - 1), *(turns[row % 4] for row in range(1, side)))


def snake_and_gates(side: int) -> Arguments:
    """A long walk for the rooms above, and a long queue of gates below."""
    (rooms,) = snake(side)
    return (rooms[: side // 2] + [[WALL] * side] + [[GATE] * side] * (side // 2 - 1),)


def ever_nearer(side: int) -> Arguments:
    """Each gate along the top corridor is nearer to the hall below than the one before."""
    upper = ["." * side, "G#" * (side // 2 - 1) + "#.", "#" * (side - 1) + "."]
    return drawn(*upper, *["." * side] * (side - 3))


suite = Suite(
    edges={
        "one-wall": drawn("#"),
        "one-gate": drawn("G"),
        "one-room": drawn("."),
        "no-gate": drawn("..", ".#"),
        "no-room": drawn("G#", "GG"),
        "between-gates": drawn("G....G"),
        "upwards": drawn(*"...G"),
        "corner-is-no-way": drawn("G#", "#."),
        "open-floor": drawn("...", "...", "..G"),
        "nearest-by-foot": drawn("G#..", ".#.#", "...G"),
    },
    sample=sample,
    largest=20,
    small=[2, 3, 4, 5] * 6 + [6, 7],
    large={
        "corridor": lambda _: snake(SIDE),
        "ever-nearer": lambda _: ever_nearer(30),
        "scattered": lambda dice: (dice.grid(12, SIDE, (GATE, *[WALL] * 4, *[ROOM] * 15)),),
    },
    worst=lambda _, size: snake_and_gates(SIDES[size]),
    growth=list(SIDES),
)
