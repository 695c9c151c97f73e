"""Design Add and Search Words Data Structure: its cases."""

from judge.hooks import Arguments, Dice, Suite, Value

LONGEST, MOST_CALLS, MOST_DOTS = 25, 10_000, 2


def validate(arguments: Arguments) -> str | None:
    for (word,) in arguments[1][1:]:
        if word.count(".") > MOST_DOTS:
            return f"{word} has more than {MOST_DOTS} dots"
    return None


def script(text: str) -> Arguments:
    """`+w` adds w, and `?w` searches for it."""
    calls = text.split()
    names = ["addWord" if call[0] == "+" else "search" for call in calls]
    return ["WordDictionary", *names], [[], *([call[1:]] for call in calls)]


def dotted(dice: Dice, word: str) -> str:
    dots = dice.uniform(dice.integer(0, MOST_DOTS), 0, len(word) - 1)
    return "".join("." if at in dots else letter for at, letter in enumerate(word))


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.letters()
    stems = [dice.string(4, letters) for _ in range(1 + size // 8)]

    def word() -> list[Value]:
        text = dice.pick(stems)[: dice.integer(2, 4)]
        return [dice.altered(text, letters) if dice.chance(0.3) else text]

    methods = {"addWord": word, "search": lambda: [dotted(dice, word()[0])]}
    return dice.calls(("WordDictionary", []), size + 2, methods)


def many_calls(dice: Dice) -> Arguments:
    words = dice.words(1000, 2, LONGEST)
    calls = [f"+{word}" for word in words[:600]]
    while len(calls) < MOST_CALLS:
        calls.append("?" + dotted(dice, dice.pick(words)))
    return script(" ".join(calls))


def every_branch(dice: Dice) -> Arguments:
    words = [f"+{start}aaaa" for start in dice.words(26 * 26, 2, 2)]
    return script(" ".join([*words, *["?..aaab"] * 100, "+zzaaab", "?..aaab"]))


def many_nodes(dice: Dice) -> Arguments:
    words = dice.words(4000, LONGEST, LONGEST)
    asked = ["?" + dotted(dice, dice.pick(words)) for _ in range(100)]
    return script(" ".join([*(f"+{word}" for word in words), *asked]))


def misses(dice: Dice, size: int) -> Arguments:
    return script(" ".join(f"+{word}aa ?{word}.b" for word in dice.words(size // 2, 12, 12)))


suite = Suite(
    edges={
        "nothing-added": script("?a ?. ?.."),
        "only-dots": script("+a ?. ?.. +bc ?.."),
        "prefix-is-no-word": script("+abc ?ab ?a. ?.. ?."),
        "first-branch-fails": script("+ab +cd ?.d ?.b ?.c"),
        "alphabet-ends": script("+za +az ?.a ?.z ?z. ?a. ?zz"),
        "short-then-long": script("+ab +abc ?a. ?a.."),
        "long-then-short": script("+abc +ab ?a. ?a.."),
        "same-search-again": script("?a. +ab ?a."),
        "dots-differ": script("+abc ?.b. ?..c ?..b"),
        "longest": script(f"+{'y' * LONGEST} ?.{'y' * (LONGEST - 2)}. ?{'y' * (LONGEST - 1)}"),
    },
    sample=sample,
    largest=200,
    small=[2, 4, 6, 8, 10] * 5 + [20, 30],
    large={"many-calls": many_calls, "every-branch": every_branch, "many-nodes": many_nodes},
    worst=misses,
    growth=[1 << power for power in range(3, 13)],
)
