"""Word Search: its cases."""

from string import ascii_letters

from judge.hooks import Arguments, Dice, Suite

SIDE, LONGEST = 6, 15
STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def board(rows: str) -> list[list[str]]:
    return [list(row) for row in rows.split()]


def walk(dice: Dice, grid: list[list[str]], length: int, cheat: str) -> str:
    """The letters along a random path, which may break the one rule that `cheat` names."""
    rows, columns = len(grid), len(grid[0])
    moves = STRAIGHT + DIAGONAL if cheat == "diagonal" else STRAIGHT
    path = [(dice.integer(0, rows - 1), dice.integer(0, columns - 1))]
    while len(path) < length:
        cells = [(path[-1][0] + down, path[-1][1] + right) for down, right in moves]
        if cheat == "wrap":
            cells = [(row % rows, column % columns) for row, column in cells]
        cells = [
            (row, column) for row, column in cells if 0 <= row < rows and 0 <= column < columns
        ]
        cells = [cell for cell in cells if cheat == "reuse" or cell not in path]
        if not cells:
            break
        path.append(dice.pick(cells))
    return "".join(grid[row][column] for row, column in path)


def sample(dice: Dice, size: int) -> Arguments:
    """A word that is read off the board, and half the time a near miss."""
    letters = dice.sample(ascii_letters, dice.pick((2, 3, 4, 8)))
    rows, columns = (dice.integer(1 + size // 6, min(SIDE, 1 + size)) for _ in range(2))
    grid = dice.grid(rows, columns, letters)
    cheat = dice.pick(("none", "none", "none", "reuse", "diagonal", "wrap", "letter"))
    word = walk(dice, grid, size, cheat)
    return grid, dice.altered(word, "".join(letters)) if cheat == "letter" else word


def walled_off(_: Dice, size: int) -> Arguments:
    """Every letter is on the board and both ends are common, but no path reaches the B."""
    return board("AAAAAA AAAAAA AAAAAA AAAAAA AAAAAC AAAACB"), "A" * (size - 2) + "BA"


suite = Suite(
    edges={
        "one-cell": (board("a"), "a"),
        "other-case": (board("a"), "A"),
        "longer-than-the-board": (board("aa"), "aaa"),
        "one-letter-in-the-last-cell": (board("ab cz"), "z"),
        "leftwards": (board("AzaZ"), "ZazA"),
        "upwards": (board("a b c"), "cba"),
        "turning-back": (board("aba"), "bab"),
        "round-a-loop": (board("abx dcx xxa"), "abcda"),
        "diagonal": (board("ab cd"), "ad"),
        "past-the-end-of-a-row": (board("abc def"), "cd"),
        "round-the-edge": (board("abc"), "ca"),
        "second-start": (board("aab"), "ab"),
        "start-cell-needed-later": (board("aa bx"), "aab"),
        "dead-end-cell-needed-later": (board("sab aax"), "saaab"),
        "same-cell-and-index-by-another-path": (board("bsa xaa xxx"), "aaas"),
        "cell-fails-only-on-one-path": (board("xcx sab aax"), "saaac"),
        "whole-board": (board("abcde jihgf klmno"), "abcdefghijklmno"),
        "rare-letter-last": (board("aaa aab"), "aaaaab"),
        "cells-32-apart": (board("abxxxx xcxxxx xdxxxx xexxxx xfxxxx xghxxx"), "abcdefgh"),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [9, 10, 11, 12, 13, 14, 15, 15],
    large={
        "last-letter-missing": lambda _: (board("AAAAAA " * SIDE), "A" * (LONGEST - 1) + "a"),
        "found-at-once": lambda _: (board("zzzzzz " * SIDE), "z" * LONGEST),
        "walled-off": lambda dice: walled_off(dice, 11),
    },
    worst=walled_off,
    growth=range(3, LONGEST + 1),
)
