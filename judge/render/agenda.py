"""What to practise now, and why."""

from rich.console import Console
from rich.text import Text

from judge.app.browse import ProblemFilter, Row
from judge.app.standing import Status
from judge.app.suggest import Agenda
from judge.render.command import shell_word
from judge.render.practice import effort, time_span
from judge.render.terminal import print_lines
from judge.render.text import counted, one_line, wrapped

MOST_SHOWN = 4  # of the reviews, and of the unfinished problems


def reason(row: Row, now: float) -> str:
    """Why the problem is on the agenda, as a sentence."""
    standing, manifest = row.standing, row.problem.manifest
    if standing.is_in_review:
        return "You have begun its review."
    if standing.solved and standing.solved.solved is not None:
        ago = time_span(now - standing.solved.solved)
        return f"Due for review: you solved it {ago} ago, {effort(standing.solved)}."
    if standing.unsolved and standing.unsolved.tried is not None:
        return f"Not solved yet: you last tried it {time_span(now - standing.unsolved.tried)} ago."
    if row.status is Status.STARTED:
        return "Started, and not judged yet."
    facts = ", ".join(filter(None, (manifest.difficulty, *manifest.topics[:1])))
    return "The next new problem in teaching order" + (f" ({facts})." if facts else ".")


def print_agenda(console: Console, agenda: Agenda, among: ProblemFilter, now: float) -> None:
    for rows in (agenda.due, agenda.unfinished, [agenda.new] if agenda.new else []):
        for row in rows[:MOST_SHOWN]:
            heading = (one_line(row.problem.heading), "bold")
            console.print(Text.assemble(heading, "   ", (_command(row), "cyan")), soft_wrap=True)
            print_lines(console, [f"  {one_line(reason(row, now))}"])
        if more := rows[MOST_SHOWN:]:
            print_lines(console, [f"And {counted(len(more), 'other')} like these."], "dim")
    if agenda.rows:
        filters = zip(("list", "topic", "difficulty"), among, strict=True)
        options = "".join(f" --{flag} {shell_word(value)}" for flag, value in filters if value)
        advice = f"`judge next{options} --watch` takes up the first, and judges it on every save."
        print_lines(console, ["", *wrapped(advice)], "dim")
    else:
        print_lines(console, wrapped(nothing_to_do(agenda, now)))


def nothing_to_do(agenda: Agenda, now: float) -> str:
    row = agenda.upcoming
    if row is None or row.standing.due is None:
        return "There is nothing else to practise here."
    wait = time_span(row.standing.due - now)
    return f"Nothing else is new or due. Next comes the review of {row.problem.heading}, in {wait}."


def _command(row: Row) -> str:
    name = one_line(row.problem.short_name)
    if row.status is Status.NEW:
        return f"judge start {name}"
    if row.status is Status.DUE and not row.standing.is_in_review:
        return f"judge reset {name}"
    return f"judge test {name} --watch" if row.standing.has_file else f"judge start {name}"
