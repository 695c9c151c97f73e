"""Last Stone Weight: its cases."""

from judge.hooks import Arguments, Dice, Suite

HEAVIEST, MOST = 1000, 30


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.uniform(size, 1, dice.pick((4, 20, HEAVIEST))),)


def one_wears_down(_: Dice, size: int) -> Arguments:
    """Every round puts a stone back."""
    return ([*range(1, size), HEAVIEST],)


suite = Suite(
    edges={
        "one": ([1],),
        "none-left": ([4, 4],),
        "both-ends": ([1, HEAVIEST],),
        "three-equal": ([7, 7, 7],),
        "remainder-is-light": ([10, 9, 6, 6],),
        "remainder-equals-a-stone": ([8, 5, 3],),
    },
    sample=sample,
    largest=MOST,
    large={
        "all-heaviest": lambda _: ([HEAVIEST] * MOST,),
        "one-wears-down": lambda dice: one_wears_down(dice, MOST),
        "all-different": lambda dice: (dice.distinct(MOST, 1, HEAVIEST),),
    },
    worst=one_wears_down,
    growth=(2, 4, 8, 15, 30),
)
