"""Generate Parentheses: its cases, which are all the inputs that there are."""

from judge.hooks import Suite

MOST = 8

suite = Suite(
    edges={"one-pair": (1,), "two-nests-side-by-side": (4,), "five": (5,)},
    sample=lambda _, size: (size,),
    largest=MOST,
    small=[6],
    large={"seven": lambda _: (7,), "most": lambda _: (MOST,)},
    growth=range(1, MOST + 1),
)
