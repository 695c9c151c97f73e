"""Implement Trie (Prefix Tree): its cases."""

from judge.hooks import Arguments, Dice, Suite, Value

LONGEST, MOST_CALLS = 2000, 30_000


def script(text: str) -> Arguments:
    """`+w` inserts w, `?w` searches for it, and `^w` asks about it as a prefix."""
    methods = {"+": "insert", "?": "search", "^": "startsWith"}
    calls = text.split()
    return ["Trie", *(methods[call[0]] for call in calls)], [[], *([call[1:]] for call in calls)]


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.letters()
    stems = [dice.string(4, letters) for _ in range(1 + size // 8)]

    def word() -> list[Value]:
        text = dice.pick(stems)[: dice.integer(1, 4)]
        return [dice.altered(text, letters) if dice.chance(0.2) else text]

    return dice.calls(
        ("Trie", []), size + 2, dict.fromkeys(("insert", "search", "startsWith"), word)
    )


def longest_words(dice: Dice) -> Arguments:
    word = dice.string(LONGEST - 1)
    return script(f"+{word}a ?{word} ^{word} ?{word}a ^{word}b +{word} ?{word} ?{word}z")


def many_calls(dice: Dice) -> Arguments:
    words = dice.words(4000, 3, 7)
    calls = [f"+{word}" for word in words[:2000]]
    while len(calls) < MOST_CALLS:
        calls.append(dice.pick("?^") + dice.pick(words)[: dice.integer(3, 7)])
    return script(" ".join(calls))


def new_words(dice: Dice, size: int) -> Arguments:
    return script(" ".join(f"+{word} ^{word}" for word in dice.words(size // 2, 20, 20)))


suite = Suite(
    edges={
        "nothing-added": script("?a ^a"),
        "one-letter": script("+a ?a ^a ?b ^b"),
        "last-letter": script("+zz ?zz ^z ?z ^za"),
        "short-then-long": script("+ab +abc ?ab ?abc ?a"),
        "long-then-short": script("+abc ?ab +ab ?ab ?abc"),
        "longer-than-any-word": script("+ab ?abc ^abc"),
        "added-twice": script("+ab +ab ?ab"),
        "asking-adds-nothing": script("?ab ^ab ^a ?ab"),
        "inside-is-no-prefix": script("+abc ^bc ^b ?c ^ac"),
        "branches": script("+ab +cd ?ad ^cb ?ab ?cd"),
    },
    sample=sample,
    largest=200,
    small=[2, 4, 6, 8, 10] * 5 + [20, 30],
    large={
        "longest-words": longest_words,
        "many-calls": many_calls,
        "many-nodes": lambda dice: new_words(dice, 10_000),
    },
    worst=new_words,
    growth=[1 << power for power in range(3, 13)],
)
