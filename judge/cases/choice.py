"""Which cases the user asked for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CaseFile:
    origin: str  # names the text in errors, and in its cases' names
    text: str


@dataclass(frozen=True)
class CaseChoice:
    """A tier with those below it, unless cases are given."""

    tier: str = "standard"
    texts: tuple[str, ...] = ()  # each an input, or the label of a stored case
    files: tuple[CaseFile, ...] = ()
    skip_bad: bool = False  # name a given case that cannot be read, and go on

    @property
    def is_given(self) -> bool:
        return bool(self.texts or self.files)
