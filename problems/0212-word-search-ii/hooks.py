"""Word Search II: its cases."""

from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

SIDE, LONGEST, MOST_WORDS = 12, 10, 30_000


def case(rows: str, words: str) -> Arguments:
    return [list(row) for row in rows.split()], words.split()


def walk(dice: Dice, board: list[list[str]]) -> str:
    """The letters along a random walk, which now and then enters a cell twice."""
    rows, columns = range(len(board)), range(len(board[0]))
    path = [(dice.pick(rows), dice.pick(columns))]
    for _ in range(dice.integer(0, LONGEST - 1)):
        row, column = path[-1]
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        steps = [cell for cell in around if cell[0] in rows and cell[1] in columns]
        if steps := [cell for cell in steps if cell not in path or dice.chance(0.1)]:
            path.append(dice.pick(steps))
    return "".join(board[row][column] for row, column in path)


def related_words(dice: Dice, board: list[list[str]], count: int, letters: str) -> list[str]:
    words = []
    for _ in range(count):
        word = walk(dice, board)
        words.append(dice.altered(word, letters) if dice.chance(0.4) else word)
        if dice.chance(0.2):
            words.append(word[: dice.integer(1, len(word))])
    return list(dict.fromkeys(words))


def sample(dice: Dice, size: int) -> Arguments:
    letters, side = dice.letters(), min(2 + size // 3, 5)
    board = dice.grid(dice.integer(1, side), dice.integer(1, side), letters)
    return board, related_words(dice, board, size, letters)


def shared_beginning(dice: Dice) -> Arguments:
    """Every word fails late. The other letters are on the board, so counting them is no help."""
    board = dice.grid(SIDE, SIDE, "a")
    others = ascii_lowercase[1:]
    board[0], board[-1] = list(others[:SIDE]), list(others[-SIDE:])
    return board, ["a" * 7 + ending for ending in dice.words(6000, 3, 3, others)]


def most_words(dice: Dice) -> Arguments:
    return dice.grid(SIDE, SIDE, "abcdyz"), dice.words(MOST_WORDS, 1, 7, "abcdyz")


def traced_words(dice: Dice) -> Arguments:
    board = dice.grid(SIDE, SIDE, ascii_lowercase)
    return board, related_words(dice, board, 1000, ascii_lowercase)


def absent_words(dice: Dice, size: int) -> Arguments:
    return dice.grid(4, 4, "a"), [
        "aa" + ending for ending in dice.words(size, 8, 8, ascii_lowercase[1:])
    ]


suite = Suite(
    edges={
        "one-cell": case("a", "a b aa"),
        "none-found": case("ab cd", "ad abc"),
        "two-paths": case("aba", "ab a"),
        "word-inside-a-word": case("cart", "cart car c"),
        "one-column": case("z y x", "zyx xyz zx"),
        "no-wrapping": case("abc def ghi", "ca ag cd ac"),
        "no-closed-loop": case("ab dc", "abcda abcd adcb"),
        "shared-cells": case("ab cd", "ab ba abd acd bdc"),
        "dead-end-first": case("aab aca", "baaac baaa acab"),
        "longest-word": case("abcde jihgf", "abcdefghij jihgfedcba abcdefghia"),
    },
    sample=sample,
    largest=100,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 3 + [12, 16, 20],
    large={
        "shared-beginning": shared_beginning,
        "most-words": most_words,
        "traced-words": traced_words,
    },
    worst=absent_words,
    growth=[1 << power for power in range(4, 13)],
)
