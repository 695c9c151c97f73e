"""Everything that a page and its starter say, gathered before anything is written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from judge.importer.codec import find_codec
from judge.importer.comparison import ComparisonGuess
from judge.importer.design import find_class, listed_calls, read_design
from judge.importer.examples import Misfit, read_examples
from judge.importer.function import read_function
from judge.importer.markup import visible_text
from judge.importer.page import Page, read_page
from judge.importer.reading import read_rules
from judge.importer.refusal import Refusal, refuse_by_signature, refuse_hidden_api, refuse_threads
from judge.importer.starter import Starter
from judge.problem.caveats import Caveats
from judge.problem.interface import Design, Interface, Signature
from judge.problem.raw_case import RawCase


@dataclass(frozen=True)
class Draft:
    page: Page
    interface: Interface
    compare: str  # a design class's methods may each have their own
    guesses: Mapping[str, ComparisonGuess]  # by method, where the page's wording suggests one
    examples: tuple[RawCase, ...]
    skipped: tuple[str, ...]  # why each unreadable example is
    caveats: Caveats

    @property
    def unread(self) -> tuple[str, ...]:
        return self.caveats.unread

    @property
    def title(self) -> str:
        return self.page.title or self._code_words.title()

    @property
    def _code_words(self) -> str:
        name = self.interface.method
        if isinstance(self.interface, Design) and self.interface.class_name != "Solution":
            name = re.sub(r"(?<=[A-Z])(?=[A-Z][a-z])", " ", self.interface.class_name)
        return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)

    @property
    def name(self) -> str:
        """The folder's. A title in another script gives way to the name in the code."""
        title = self.title if self.title.isascii() else self._code_words
        words = re.findall(r"[a-z\d]+", title.lower().replace("'", ""))
        slug = "-".join(words)[:80].strip("-") or "problem"
        if self.page.number:
            return f"{self.page.number:0>4}-{slug}"
        return f"problem-{slug}" if slug.partition("-")[0].isdecimal() else slug


def read_draft(
    page_source: str, starter_source: str | None = None, compare: str | None = None
) -> Draft:
    """`compare` overrules the page's wording. Raises Refusal."""
    text = visible_text(page_source)
    page = read_page(text)
    starter = Starter(text if starter_source is None else visible_text(starter_source), text)
    origin = "it" if starter_source is None else "the --starter file"
    interface = _read_interface(page, starter, origin)
    examples, skipped = _read_cases(page, starter, interface)
    interface, compare, guesses, caveats = read_rules(page, interface, examples, compare)
    return Draft(page, interface, compare, guesses, tuple(examples), tuple(skipped), caveats)


def _read_interface(page: Page, starter: Starter, origin: str) -> Interface:
    """The examples tell the shape: a list of calls, a round trip, or one call."""
    calls, solution = listed_calls(page), starter.find("Solution")
    wanted = calls[0][0][0] if calls else "Solution"
    if calls and (owner := find_class(starter, calls)):
        return read_design(page, starter, owner, calls)
    if codec := find_codec(page, starter):
        return codec
    refuse_hidden_api(page)
    if solution and not any(each.parameters for each in solution.constructors):
        signature = read_function(page, starter, solution)
        refuse_by_signature(page, signature)
        return signature
    refuse_threads(page)
    others = [each.name for each in starter.classes if not each.name.endswith("Node")]
    if others and not calls:
        raise Refusal.needs_adapter(
            f"its examples are no lists of calls, so they do not say how to use class {others[-1]}"
        )
    if others:
        raise Refusal(f"its examples construct {wanted}, but the starter's class is {others[-1]}")
    raise Refusal(
        f"{origin} holds no C++ `class {wanted}` with a public method; "
        "paste the starter below the page, or give it with --starter FILE"
    )


def _read_cases(
    page: Page, starter: Starter, interface: Interface
) -> tuple[list[RawCase], list[str]]:
    """Like `read_examples`, but names the likely reason why the examples do not fit."""
    try:
        examples, skipped = read_examples(page, interface)
    except Misfit:
        if re.search(r"\bAPI\b", starter.text):
            raise Refusal.needs_adapter("it is an interactive problem, with a hidden API") from None
        raise
    if skipped and isinstance(interface, Signature) and interface.links:
        raise Refusal.needs_adapter(f"the site links its nodes in its own way, as in {skipped[0]}")
    return examples, skipped
