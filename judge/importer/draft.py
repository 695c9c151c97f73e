"""Everything that a page and its starter say, gathered before anything is written."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from judge.importer.clipping import Extras
from judge.importer.codec import find_codec
from judge.importer.comparison import ComparisonGuess
from judge.importer.design import find_class, listed_calls, read_design
from judge.importer.examples import Misfit, read_examples
from judge.importer.formats import code_in, read_clippings
from judge.importer.function import read_function
from judge.importer.iterator import find_iterator
from judge.importer.page import Page
from judge.importer.pairing import Dossier, gather
from judge.importer.reading import read_rules
from judge.importer.refusal import (
    Refusal,
    Unsupported,
    refuse_by_signature,
    refuse_hidden_api,
    refuse_threads,
)
from judge.importer.starter import Starter
from judge.importer.transcript import with_transcribed_calls
from judge.problem.caveats import Caveats
from judge.problem.interface import Codec, Interface, Signature
from judge.problem.raw_case import RawCase

_NO_STATEMENT = (
    "the plug-in saved the code without the statement; give the problem's page or its JSON record "
    "along with it"
)
_MOST_TRIED = 4  # pages, and starters, of one problem


@dataclass(frozen=True)
class Draft:
    page: Page
    interface: Interface
    compare: str  # a design class's methods may each have their own
    guesses: Mapping[str, ComparisonGuess]  # by method, where the page's wording suggests one
    examples: tuple[RawCase, ...]
    skipped: tuple[str, ...]  # why each example that was left out is unreadable
    caveats: Caveats
    notes: tuple[str, ...] = ()  # what else the user should confirm
    slug: str = ""  # from its address on the site, if that is known
    extras: Extras = Extras()  # noqa: RUF009

    @property
    def unread(self) -> tuple[str, ...]:
        return self.caveats.unread

    @property
    def title(self) -> str:
        return self.page.title or self._code_words.title()

    @property
    def _code_words(self) -> str:
        name = self.interface.method
        if not isinstance(self.interface, Codec) and self.interface.class_name != "Solution":
            name = re.sub(r"(?<=[A-Z])(?=[A-Z][a-z])", " ", self.interface.class_name)
        return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)

    @property
    def name(self) -> str:
        """The problem's folder name. A title in another script gives way to the slug or code."""
        other_name = self.slug if self.slug.split(" ")[-1].islower() else self._code_words
        title = self.title if self.title.isascii() else other_name
        words = re.findall(r"[a-z\d]+", title.lower().replace("'", ""))
        slug = "-".join(words)[:80].strip("-") or "problem"
        if self.page.number:
            return f"{self.page.number:0>4}-{slug}"
        return f"problem-{slug}" if slug.partition("-")[0].isdecimal() else slug


def only_problem(text: str, origin: str = "") -> Dossier:
    """The one problem in a text. Raises Refusal if there are several."""
    dossier, *others = gather(read_clippings(text, origin))
    if others:
        raise Refusal(f"it holds {len(others) + 1} problems; `judge new FILE` adds them all")
    return dossier


def draft_of(dossier: Dossier, starter_source: str | None, compare: str | None) -> Draft:
    """The draft from the first page and starter that agree. `compare` overrules the page."""
    first = dossier.clippings[0]
    if first.page is None:
        raise Refusal(first.flaw or _NO_STATEMENT)
    pages = [each.page for each in dossier.clippings if each.page and each.has_statement]
    codes = [each.code for each in dossier.clippings if each.has_code] or [first.code]
    origin = "it"
    if starter_source is not None:
        codes, origin = [code_in(starter_source)], "the --starter file"
    refusals = []
    for page in (pages or [first.page])[:_MOST_TRIED]:
        starters = [Starter(code, page.source) for code in codes[:_MOST_TRIED]]
        for starter in [each for each in starters if each.classes] or starters[:1]:
            try:
                return _draft(dossier, page, starter, origin, compare)
            except Unsupported:
                raise
            except Refusal as refusal:
                refusals.append(refusal)
    raise refusals[0]


def _draft(
    dossier: Dossier, page: Page, starter: Starter, origin: str, compare: str | None
) -> Draft:
    label = dossier.label
    page = with_transcribed_calls(replace(page, number=label.number, title=label.title))
    interface, notes = _read_interface(page, starter, origin)
    exact_cases = [case for each in dossier.clippings for case in each.cases]
    examples, skipped = _read_cases(page, starter, interface, exact_cases)
    rules = read_rules(page, interface, examples, compare)
    return Draft(
        page=page,
        interface=rules.interface,
        compare=rules.compare,
        guesses=rules.guesses,
        examples=tuple(examples),
        skipped=tuple(skipped),
        caveats=rules.caveats,
        notes=tuple(notes),
        slug=label.slug,
        extras=dossier.extras,
    )


def _read_interface(page: Page, starter: Starter, origin: str) -> tuple[Interface, list[str]]:
    """The interface, and notes on what the user should confirm.

    The examples tell its shape: a list of calls, a round trip, or one call.
    """
    calls, solution = listed_calls(page), starter.find("Solution")
    wanted = calls[0][0][0] if calls else "Solution"
    if calls and (owner := find_class(starter, calls)):
        return read_design(page, starter, owner, calls), []
    if codec := find_codec(page, starter):
        return codec, []
    refuse_hidden_api(page)
    if solution and not any(each.parameters for each in solution.constructors):
        signature, notes = read_function(page, starter, solution)
        refuse_by_signature(page, signature)
        return signature, notes
    refuse_threads(page)
    if not calls and (iterator := find_iterator(starter)):
        return iterator, []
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
    page: Page, starter: Starter, interface: Interface, exact_cases: Sequence[str]
) -> tuple[list[RawCase], list[str]]:
    """Like `read_examples`, but names the likely reason why the examples do not fit."""
    try:
        examples, skipped = read_examples(page, interface, exact_cases)
    except Misfit:
        if re.search(r"\bAPI\b", starter.text):
            raise Refusal.needs_adapter("it is an interactive problem, with a hidden API") from None
        raise
    if skipped and isinstance(interface, Signature) and interface.links:
        raise Refusal.needs_adapter(f"the site links its nodes in its own way, as in {skipped[0]}")
    return examples, skipped
