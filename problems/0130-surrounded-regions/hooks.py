"""Surrounded Regions: its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE = 200
SIDES = {side * side: side for side in (16, 24, 32, 48, 64, 96, 128, 192)}


def drawn(*rows: str) -> Arguments:
    return ([list(row) for row in rows],)


def sample(dice: Dice, size: int) -> Arguments:
    """The border is mostly wall, or little would be captured."""
    rows, columns = dice.shuffled((size + 1, dice.integer(size // 2 + 1, size + 1)))
    board = dice.grid(rows, columns, "XXXO")
    for row in board[1:-1]:
        row[1:-1] = dice.string(len(row[1:-1]), "XOO")
    return (board,)


def hall(rows: int, columns: int, door: str) -> Arguments:
    """An open floor inside a wall, with one cell of the wall given."""
    floor = "X" + "O" * (columns - 2) + "X"
    return drawn("X" + door + "X" * (columns - 2), *[floor] * (rows - 2), "X" * columns)


suite = Suite(
    edges={
        "one-o": drawn("O"),
        "one-x": drawn("X"),
        "one-row": drawn("XOXO"),
        "one-column": drawn(*"OXOX"),
        "all-o": drawn("OOO", "OOO", "OOO"),
        "corners-do-not-help": drawn("OXO", "XOX", "OXO"),
        "door-above": drawn("XXOX", "XOOX", "XXXX"),
        "door-below": drawn("XXXXX", "XOOOX", "XXXOX"),
        "door-left": drawn("XXX", "XOX", "XOX", "OOX", "XXX"),
        "door-right": drawn("XXX", "XOX", "XOO", "XXX"),
        "winding-way-out": drawn("XXXXX", "XOOOX", "XOXOX", "XXXOX", "OOOOX", "XXXXX"),
    },
    sample=sample,
    largest=20,
    small=[2, 3, 4, 5] * 5 + [6, 7],
    large={
        "corridor": lambda _: hall(7, SIDE, "O"),
        "open-hall": lambda _: hall(SIDE, SIDE, "O"),
        "closed-hall": lambda _: hall(SIDE, SIDE, "X"),
        "ragged": lambda dice: (dice.grid(SIDE, 40, "XXOOO"),),
    },
    worst=lambda _, size: hall(SIDES[size], SIDES[size], "O"),
    growth=list(SIDES),
)
