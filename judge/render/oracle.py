"""What adding an oracle has given a problem."""

from judge.app.add_oracle import AddedOracle
from judge.render.text import counted, one_line


def oracle_rows(added: AddedOracle) -> list[tuple[str, str]]:
    """Each row's label and text."""
    drawn = added.drawn
    answered = [case for case in drawn.cases if case.answer is not None]
    rows = [("oracle", one_line(str(added.path)))]
    if not drawn.cases:
        return rows
    rows.append(("drawn", f"{counted(len(answered), 'case')} with the oracle's answers"))
    if unanswered := len(drawn.cases) - len(answered):
        rows.append(("", f"{unanswered} too hard for the oracle, for crashes and time only"))
    if drawn.dropped:
        rows.append(("", f"{drawn.dropped} dropped, on which it crashed or overflowed"))
    if limits := [case.seconds for case in answered if case.seconds]:
        rows.append(("limit", f"{min(limits):g} s for the largest cases"))
    return rows
