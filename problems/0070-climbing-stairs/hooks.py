"""Climbing Stairs: its cases, which are all the inputs that there are."""

from judge.hooks import Suite

MOST = 45

suite = Suite(
    edges={"one": (1,), "two": (2,), "three": (3,)},
    sample=lambda _, size: (size,),
    largest=MOST,
    small=range(6, MOST),
    large={"most": lambda _: (MOST,)},
    growth=(2, 3, 5, 7, 10, 14, 19, 25, 34, MOST),
)
