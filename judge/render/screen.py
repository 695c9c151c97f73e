"""The watch loop's screen: whatever is printed, and below it one line that is kept up to date."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from rich.console import Console
from rich.text import Text

from judge.problem.manifest import TIERS
from judge.render.practice import clock_face
from judge.render.reading import print_page
from judge.render.terminal import make_console, print_lines
from judge.render.text import one_line, wrapped
from judge.run.progress import Progress
from judge.run.results import CaseResult, Verdict

HURRY_SECONDS = 300
KEPT_FREE = 7  # lines below a page, for two remarks and the footer
# The scrollback is kept, since a long failure is read by scrolling.
_CLEAR_SCREEN = "\x1b[H\x1b[2J"
_ERASE_FOOTER = "\r\x1b[K\x1b[A"  # and go up, to the blank line above it


class Activity:
    """What a job is doing, in a few words, from its progress events."""

    def __init__(self, example_count: int) -> None:
        self.text = "Working"
        self._example_count = example_count
        self._examples_passed: set[str] = set()
        self._has_failed = False

    def take(self, event: Progress) -> bool:
        """Take note of an event, and return whether it has changed the text."""
        if isinstance(done := event.product, CaseResult):
            if done.verdict is not Verdict.AC:
                self._has_failed = True
            elif done.case.tier == TIERS[0]:
                self._examples_passed.add(done.case.name)
        examples_pass = 0 < self._example_count <= len(self._examples_passed)
        before, self.text = self.text, event.stage
        if examples_pass and not self._has_failed:
            self.text = "Examples pass; the rest is running"
        return self.text != before


class Screen:
    def __init__(self) -> None:
        self.console = make_console()
        self._footer: Text | None = None  # as it is drawn, with the cursor at its end
        self._is_empty = True

    def clear(self, title: str = "") -> None:
        sys.stdout.write(_CLEAR_SCREEN)
        self._footer, self._is_empty = None, False
        if title:
            self._print_line(Text(one_line(title), "dim"), end="\n")

    def show_page(self, path: Path, part: int) -> bool:
        """Show as much of a Markdown page as fits, and return whether another part follows."""
        self.clear()
        with self.console.capture() as capture:
            print_page(self.console, path)
        lines = [Text.from_ansi(line) for line in capture.get().split("\n")]
        for line in lines:
            line.rstrip()
        lines = [line for before, line in pairwise([Text(), *lines]) if before or line]
        room = max(self.console.height - KEPT_FREE, KEPT_FREE)
        shown, rest = lines[part * room : (part + 1) * room], lines[(part + 1) * room :]
        text = Text("\n").join(shown)
        text.rstrip()
        self.console.print(text, soft_wrap=True)
        return any(rest)

    def make_room(self, gap: bool = True) -> Console:
        """Take the footer away, so that more can be printed."""
        if self._footer is not None:
            sys.stdout.write(_ERASE_FOOTER)
            self._footer = None
        print(end="\n" if gap and not self._is_empty else "", flush=True)
        self._is_empty = False
        return self.console

    def say(self, text: str, style: str = "yellow") -> None:
        print_lines(self.make_room(), wrapped(text), style)

    def draw_footer(
        self, keys: Mapping[str, str], activity: Activity | None, mock_seconds: float | None
    ) -> None:
        footer = Text()
        if mock_seconds is not None:
            style = "bold red" if mock_seconds < HURRY_SECONDS else "bold"
            footer.append(f"{clock_face(mock_seconds)} left  ", style)
        if activity:
            footer.append(f"{one_line(activity.text)}…  ", "yellow")
        for key, name in keys.items():
            footer.append(key, "bold cyan").append(f":{name} ", "dim")
        if footer != self._footer:
            sys.stdout.write("\n" if self._footer is None else "\r\x1b[K")
            self._print_line(footer, end="")
            self._footer = footer

    def close(self) -> None:
        with suppress(OSError):  # the terminal may be gone
            self.make_room(gap=False)

    def _print_line(self, line: Text, end: str) -> None:
        """Print a line cut to the width, since a footer that wrapped could not be erased."""
        line = line.copy()
        line.truncate(self.console.width - 1, overflow="ellipsis")
        self.console.print(line, end=end, soft_wrap=True)
