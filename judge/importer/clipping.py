"""What one file, or one record in a file, holds of a problem."""

import re
from dataclasses import dataclass
from enum import IntEnum
from pathlib import PurePath

from judge.importer.page import Page
from judge.importer.starter import opens_class

_NUMBERED_NAME = re.compile(r"(?:lc|leetcode|p)?[-_ ]?\[?(\d{1,5})(?:$|[\]._ -]+(.*))", re.I)
_ADDRESS = re.compile(r"leetcode(?:-cn)?\.(?:com|cn)/problems/([\w-]+)")


@dataclass(frozen=True)
class Label:
    """What a problem is called. Any part may be unknown, and is then empty."""

    number: str = ""
    title: str = ""
    slug: str = ""  # the last part of its address on the site

    @staticmethod
    def from_site(site_id: str, title: str, slug: str) -> "Label":
        """The label in the site's terms. An id that is no number, as `LCR 001`, joins the title."""
        if re.fullmatch("[0-9]{0,5}", site_id):
            return Label(site_id.lstrip("0"), title, slug)
        return Label("", f"{site_id} {title}".strip(), slug and f"{site_id} {slug}")

    @staticmethod
    def from_path(path: PurePath) -> "Label":
        """The label in a name such as `1.two-sum.cpp` or `[1]Two Sum.cpp`, or in the folder's."""
        for name in (path.stem, path.parent.name):
            if (numbered := _NUMBERED_NAME.fullmatch(name)) and numbered[1].isascii():
                words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", numbered[2] or "").strip()
                title = words.replace("-", " ").title() if words.islower() else words
                return Label(numbered[1].lstrip("0"), title)
        return Label()

    def completed_by(self, other: "Label") -> "Label":
        return Label(
            self.number or other.number, self.title or other.title, self.slug or other.slug
        )


def slug_in(text: str) -> str:
    """The slug of the first problem whose address the text gives, or nothing."""
    address = _ADDRESS.search(text)
    return address[1] if address else ""


class Form(IntEnum):
    """The form that a problem came in. Of several, the earliest here is the most faithful."""

    RECORD = 1
    PAGE = 2
    PLUG_IN = 3
    CODE = 4


@dataclass(frozen=True)
class Extras:
    """What the site knows of a problem besides its page, under the manifest's names."""

    difficulty: str = ""
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clipping:
    form: Form
    label: Label
    page: Page | None = None
    code: str = ""  # C++, perhaps amid other text
    cases: tuple[str, ...] = ()  # as in the site's test box, each perhaps with an `Output:`
    extras: Extras = Extras()
    flaw: str = ""  # why it has no page, if there is more to say than that
    origin: str = ""  # its file, as the user named it

    @property
    def has_statement(self) -> bool:
        return self.page is not None and bool(self.page.examples)

    @property
    def is_page(self) -> bool:
        """Whether it is a statement in its own right, unlike examples in unnumbered code."""
        return self.has_statement and (self.form != Form.CODE or bool(self.label.number))

    @property
    def has_code(self) -> bool:
        return opens_class(self.code)
