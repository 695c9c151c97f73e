"""A design class: the examples name it and its methods, and the starter gives their types."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.importer.examples import shown_examples
from judge.importer.page import Page
from judge.importer.refusal import Refusal
from judge.importer.starter import Class, Member, Starter
from judge.problem.interface import Design, Method
from judge.values.model import Value

# A line that introduces a method, such as `int get(int key) Returns…`.
_DECLARATION = re.compile(
    r"(?:(?:public )?(?:long )?[\w.]+(?:<[\w<>, ]+>|\[[\w\[\]]*\])?[*&]? +)?"
    r"(\w+) ?[(（]([^()（）]{0,400})",
    re.ASCII,
)

Calls = list[tuple[str, Value]]


def listed_calls(page: Page) -> list[Calls]:
    """The examples that are a list of names and a list of as many argument lists."""
    sequences = []
    for example in shown_examples(page):
        match [field.value for field in example.inputs]:
            case [[str(), *_] as names, [list() | None, *_] as lists] if len(names) == len(lists):
                if all(isinstance(name, str) and name.isidentifier() for name in names):
                    sequences.append(list(zip(names, lists, strict=True)))
    return sequences


def find_class(starter: Starter, examples: Sequence[Calls]) -> Class | None:
    """The class that the examples construct, or else the only one with all that they call."""
    wanted, called = examples[0][0][0], _called(examples)
    fitting = [each for each in starter.classes if called <= {one.name for one in each.methods}]
    renamed = replace(fitting[0], name=wanted) if called and len(fitting) == 1 else None
    return starter.find(wanted) or renamed


def _called(examples: Sequence[Calls]) -> set[str]:
    return {name for calls in examples for name, _ in calls[1:]}


def read_design(page: Page, starter: Starter, owner: Class, examples: Sequence[Calls]) -> Design:
    """The class's interface, less any public helper of a solution that the page never names."""
    if owner.base and not starter.find(owner.base):
        raise Refusal.needs_adapter(f"{owner.name} extends {owner.base}, which is a hidden API")
    counts = {
        name: len(given)
        for calls in examples
        for name, given in calls
        if isinstance(given, list) and given != [None]
    }
    overloads: dict[str, list[Member]] = defaultdict(list)
    for member in owner.methods:
        overloads[member.name].append(member)
    called, declared = _called(examples), dict(_declarations(page))
    missing = sorted(called - overloads.keys())
    # One example may still use a method's former name. It is left out when the cases are read.
    is_any_callable = any(_called([calls]) <= overloads.keys() for calls in examples)
    if missing and (declared.keys() & missing or not is_any_callable):
        raise Refusal(f"its examples call {', '.join(missing)}, which class {owner.name} lacks")

    def read(name: str, members: Sequence[Member]) -> Method:
        count = counts.get(name, len(declared.get(name, ())))
        fitting = [member for member in members if len(member.parameters) == count] or members
        method = replace(starter.method(fitting[0]), name=name) if fitting else Method(name)
        return _with_page_names(method, declared.get(name, ()), page)

    members = tuple(
        read(name, members)
        for name, members in overloads.items()
        if owner.is_blank or name in called or name in declared
    )
    if not members:
        raise Refusal(f"it names no method of class {owner.name}")
    return Design(read(owner.name, owner.constructors), members)


def about(page: Page, design: Design, name: str) -> Page:
    """What the page says of one method: the lines from its declaration on, and any that name it."""
    description, subject = [], ""
    for line in page.description:
        if (declaration := _DECLARATION.match(line)) and declaration[1] in design.by_name:
            subject = declaration[1]
        if subject == name:
            description.append(line)
    call = re.compile(rf"(?<!\w){name} ?\(", re.ASCII)
    others = [line for line in page.description if line not in description]
    return replace(
        page,
        description=(*description, *filter(call.search, others)) if description else tuple(others),
        examples=tuple(filter(call.search, page.examples)),
        constraints=tuple(line for line in page.constraints if name in words(line)),
    )


def words(text: str) -> list[str]:
    return re.findall(r"[A-Za-z_]\w*", text, re.ASCII)


def _declarations(page: Page) -> Iterator[tuple[str, Sequence[str]]]:
    """Each method that the description introduces, with its parameters' names."""
    for line in page.description:
        if declaration := _DECLARATION.match(line):
            parts = map(words, re.sub("<.*?>", "", declaration[2]).split(","))
            yield declaration[1], [part[-1] for part in parts if part]


def _with_page_names(method: Method, names: Sequence[str], page: Page) -> Method:
    """The method with the page's names for its parameters, if the constraints use those."""
    own = [parameter.name for parameter in method.parameters]
    constrained = set(words(" ".join(page.constraints)))
    if len(set(names)) != len(own) or len(constrained & set(own)) >= len(constrained & set(names)):
        names = own
    if not all(names):
        raise Refusal(f"a parameter of {method.name} has no name; give it one in the starter")
    renamed = (
        replace(each, name=name) for each, name in zip(method.parameters, names, strict=False)
    )
    return replace(method, parameters=tuple(renamed))
