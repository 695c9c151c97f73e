"""What `judge new` made of a page or an archive, and what the user should confirm."""

import textwrap
from collections.abc import Iterator, Sequence

from judge.app.add_oracle import AddedOracle
from judge.app.import_archive import Arrival
from judge.app.import_page import Imported
from judge.generate.draw import unbounded
from judge.importer.draft import Draft
from judge.importer.wording.spelling import restore_powers
from judge.problem.catalog import Problem
from judge.problem.interface import Codec, Design, Interface, Signature
from judge.render.text import WIDTH, clipped, counted, one_line, wrapped

_MOST_NAMED = 10
_MARGIN = " " * 9
_MEANINGS = {
    "exact": "answers must be equal",
    "unordered": "the items may come in any order",
    "unordered-deep": "the items, and the items inside them, may come in any order",
    "unordered-inner": "the lists must come in order, the items inside each in any",
    "custom": "`check` in hooks.py decides",
}
_ANSWERS = {
    "copy": "a deep copy, which shares no node with the input",
    "node value": "a node of the input, told by its value",
    "node index": "a node of the input, told by its position",
}


def summary(imported: Imported) -> Iterator[str]:
    problem, draft = imported.problem, imported.draft
    interface, compare = problem.interface, problem.manifest.compare
    yield f"Added {problem.heading}"
    yield from (f"  {label:<9} {text}" for label, text in _interface_rows(interface))
    has_doubles = any(
        each.result and each.result.base == "double" for each in interface.outline.entries
    )
    tolerance = ", to within 1e-5" if has_doubles or interface.answer_type.base == "double" else ""
    yield f"  compare   {compare}: {_MEANINGS[compare]}{tolerance}"
    for method in interface.members if isinstance(interface, Design) else ():
        if method.compare != "exact":
            yield f"            for {method.name}, {method.compare}: {_MEANINGS[method.compare]}"
    yield f"  cases     {counted(len(draft.examples), 'example')}"
    if constraints := draft.page.constraints:
        read = sum(line not in draft.unread for line in constraints)
        yield f"  ranges    from {read} of {counted(len(constraints), 'constraint')}"
    if imported.attempt not in imported.solutions:
        kept = "" if imported.is_attempt_new else " (yours, kept)"
        yield f"  starter   {one_line(str(imported.attempt))}{kept}"
    yield from (f"  solution  {one_line(str(path))}" for path in imported.solutions)


def oracle_lines(added: AddedOracle) -> Iterator[str]:
    yield from (f"  {label:<9} {text}" for label, text in _oracle_rows(added))
    yield from (line for note in added.notes for line in _indented(note, "  "))


def _oracle_rows(added: AddedOracle) -> list[tuple[str, str]]:
    """The label and text of each line on what the oracle has given the problem."""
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


def _interface_rows(interface: Interface) -> Iterator[tuple[str, str]]:
    if not isinstance(interface, Signature) or interface.adapter:
        yield "class", interface.class_name
        yield from (("", declaration) for declaration in interface.declarations)
        if isinstance(interface, Codec):
            objects = "one object" if interface.same_object else "separate objects"
            yield "answer", f"the input, after a round trip on {objects}"
        elif isinstance(interface, Signature):
            yield "answer", "all that next() yields while hasNext() is true"
        return
    yield "method", str(interface)
    yield from (("linked", str(link)) for link in interface.links)
    if interface.returns_length:
        yield "answer", f"the front of {interface.in_place}, as long as the method returns"
    elif interface.in_place:
        yield "answer", f"{interface.in_place}, changed in place"
    elif interface.answer:
        yield "answer", _ANSWERS[interface.answer]
    if interface.keeps_input:
        yield "input", "must be left unchanged"


def doubts(imported: Imported) -> Iterator[str]:
    problem, draft = imported.problem, imported.draft
    if twin := imported.twin:
        yield (
            f"A fuller one is bundled, as {twin.name}, with more cases, hints and solutions. "
            f"Yours takes its place until you delete {one_line(str(problem.folder))}."
        )
    yield from _comparison_doubts(problem, draft)
    yield from _notes(draft)
    constraints = list(draft.page.constraints)
    if restore_powers(constraints) != constraints:
        yield "The copy has lost its superscripts, so bounds such as 104 were read as 10^4."
    if draft.unread:
        quotes = "".join(f"\n    {clipped(line, 74)}" for line in draft.unread)
        yield f"Drawn inputs may break these, so a failure on one is only a doubt:{quotes}"
    if fits := draft.caveats.answer_fits:
        yield f"Inputs whose answer is too large do not count:\n    {clipped(fits, 74)}"
    if names := unbounded(problem.interface):
        yield f"Drawn inputs need a min and a max for {', '.join(names)}."
    for other in imported.lookalikes:
        otherwise = "is taken for this one" if other.is_bundled else "needs --problem"
        yield (
            f"{other.name} has the same signature. A file that has neither problem's number or "
            f"title in its name or in a comment {otherwise}."
        )


def _comparison_doubts(problem: Problem, draft: Draft) -> Iterator[str]:
    interface = problem.interface
    is_design = isinstance(interface, Design)
    modes = dict.fromkeys(interface.methods, draft.compare)
    if isinstance(interface, Design):
        modes |= {each.name: each.compare for each in interface.members if each.compare != "exact"}
    for name, (suggested, evidence) in draft.guesses.items():
        quote = evidence if len(evidence) < 160 else f"…{evidence[-160:]}"
        setting = f'compare = "{suggested}"' + (f" for {name}" if is_design else "")
        contrast = "" if modes[name] == suggested else f", but it is {modes[name]} as you asked"
        yield f'The page says "{quote}", which suggests {setting}{contrast}.'
        is_in_any_order = modes[name] == suggested and suggested != "custom"
        if is_in_any_order and interface.answer_type.depth > 1:
            yield 'The order inside each item counts with "unordered", not with "unordered-deep".'
    if "custom" in modes.values():
        yield (
            "Several answers may be right. One that differs is a doubt until you fill in `check` "
            f"in {one_line(str(problem.folder / 'hooks.py'))}."
        )
    if draft.caveats.open_order:
        yield (
            "The page names no order, so an answer in another order is a doubt. If any will do, "
            'set compare = "unordered".'
        )


def _indented(text: str, margin: str) -> list[str]:
    return textwrap.wrap(
        text, WIDTH, initial_indent=margin, subsequent_indent=margin, break_long_words=False
    )


def _notes(draft: Draft) -> list[str]:
    return [*draft.notes, *(f"Left out {reason}." for reason in draft.skipped)]


def arrival_lines(arrival: Arrival) -> Iterator[str]:
    """The line for one problem of many, and under it only what could change a verdict."""
    problem, draft = arrival.problem, arrival.draft
    outcome = "Added" if draft else "Bundled" if problem.is_bundled else "Present"
    facts = _brief_facts(draft) if draft else []
    facts += ["your solution"] if arrival.solutions else []
    yield f"{outcome:<{len(_MARGIN)}}{one_line(problem.name)}: {', '.join(facts)}".rstrip(": ")
    for note in _notes(draft) if draft else ():
        yield from _indented(note, _MARGIN)
    for path in arrival.solutions:
        if path.stem != problem.name:
            yield f"{_MARGIN}beside your attempt, in {one_line(str(path))}"


def _brief_facts(draft: Draft) -> list[str]:
    facts = [counted(len(draft.examples), "example")]
    facts += [f"{counted(len(draft.unread), 'constraint')} unread"] if draft.unread else []
    return facts + ([f"compare {draft.compare}"] if draft.compare != "exact" else [])


def tally_lines(arrivals: Sequence[Arrival], failed: int, passed_over: Sequence[str]) -> list[str]:
    added = sum(each.draft is not None for each in arrivals)
    counts = [f"{counted(added, 'problem')} added"]
    counts += [f"{len(arrivals) - added:,} here already"] if len(arrivals) > added else []
    counts += [f"{failed:,} failed"] if failed else []
    lines = [f"{', '.join(counts)}."]
    if passed_over:
        names = [one_line(each) for each in passed_over[:_MOST_NAMED]]
        more = f" and {len(passed_over) - _MOST_NAMED:,} more" if passed_over[_MOST_NAMED:] else ""
        lines += wrapped(f"Passed over, as no problem's page: {', '.join(names)}{more}.")
    return lines
