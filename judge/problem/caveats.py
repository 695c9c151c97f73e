"""`[caveats]` in a manifest: what a problem's page says that the other keys do not express."""

from dataclasses import asdict, dataclass

from judge.problem.interface_writer import entries
from judge.problem.table import Table


@dataclass(frozen=True)
class Caveats:
    """Each text is the page's own sentence, so that a doubt can quote it."""

    unread: tuple[str, ...] = ()  # promises about the input, which a drawn input may break
    answer_fits: str = ""  # inputs whose answer is too large are not allowed
    max_answer: int | None = None  # how large it may be, where that is less than its type holds
    open_order: str = ""  # the answer is a list, and the page names no order for it
    several_answers: str = ""  # an answer that differs from the expected one may be right too


NO_CAVEATS = Caveats()


def read_caveats(table: Table) -> Caveats:
    unread = table.take("unread", list, [])
    if not all(isinstance(line, str) for line in unread):
        raise table.error("unread", "should be a list of texts")
    caveats = Caveats(
        unread=tuple(unread),
        answer_fits=table.take("answer_fits", str, ""),
        max_answer=table.take("max_answer", int, None),
        open_order=table.take("open_order", str, ""),
        several_answers=table.take("several_answers", str, ""),
    )
    table.finish()
    return caveats


def caveat_lines(caveats: Caveats) -> list[str]:
    """The whole table after a blank line, or nothing if there is no caveat."""
    lines = entries(asdict(caveats) | {"unread": list(caveats.unread)})
    heading = "[caveats]  # what the page says, and the keys above do not express"
    return ["", heading, *lines] if lines else []
