"""What was left out of the user's cases, and the notes that say so."""

import re
from collections import defaultdict
from collections.abc import Iterable

from judge.errors import InputError
from judge.problem.raw_case import BadLine

MOST_CAUSES = 20
MOST_QUOTES = 3
MOST_RANGES = 100
LONGEST_QUOTE = 30

_SAYS_NOTHING = re.compile(r"[\s/*`]*|\s*(?:#|//).*")


class Omissions:
    """Collects the lines that are left out. Unless `skip_bad` is set, a bad case is an error."""

    def __init__(self, skip_bad: bool = False) -> None:
        self._skip_bad = skip_bad
        self._bad_cases: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self._texts: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def add_bad_case(self, origin: str, error: BadLine) -> None:
        if not self._skip_bad:
            raise InputError(f"{origin}:{error.line}: {error}")
        self._bad_cases[origin].append((error.line, str(error)))

    def add_text(self, origin: str, line: int, text: str) -> None:
        if not _SAYS_NOTHING.fullmatch(text):
            self._texts[origin].append((line, text.strip()))

    def notes(self) -> tuple[str, ...]:
        bad_cases = [_bad_cases_note(*each) for each in self._bad_cases.items()]
        return (*bad_cases, *(_text_note(*each) for each in self._texts.items()))


def _bad_cases_note(origin: str, causes: list[tuple[int, str]]) -> str:
    count = len(causes)
    lines = [f"Skipped {count:,} bad case{'s' if count > 1 else ''} in {origin}:"]
    lines += [f"  {origin}:{line}: {cause}" for line, cause in causes[:MOST_CAUSES]]
    if others := causes[MOST_CAUSES:]:
        lines.append(f"The rest: {_line_numbers(line for line, _ in others)}.")
    return "\n".join(lines)


def _text_note(origin: str, texts: list[tuple[int, str]]) -> str:
    quotes = [
        repr(text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…")
        for _, text in texts[:MOST_QUOTES]
    ]
    quotes += ["…"] if len(texts) > MOST_QUOTES else []
    numbers = _line_numbers(line for line, _ in texts)
    return f"Not read as a case, so not judged: {numbers} of {origin} ({', '.join(quotes)})."


def _line_numbers(lines: Iterable[int]) -> str:
    """The numbers as ranges, such as `lines 1, 4-6`."""
    numbers = sorted(set(lines))
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    shown = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:MOST_RANGES]]
    hidden = sum(map(len, runs[MOST_RANGES:]))
    more = f" and {hidden:,} more" if hidden else ""
    return f"line{'s' if len(numbers) > 1 else ''} {', '.join(shown)}{more}"
