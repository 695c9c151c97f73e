"""The signature of a problem that is one method, and what its page says of the answer."""

import re
from contextlib import suppress
from dataclasses import replace

from judge.importer.design import words
from judge.importer.examples import input_names, read_examples, shown_examples
from judge.importer.links import with_links
from judge.importer.page import Page
from judge.importer.refusal import Refusal
from judge.importer.starter import Class, Member, Starter
from judge.problem.interface import Signature
from judge.values.types import NODE_TYPES

_LENGTH_AND_ELEMENTS = re.compile(r"(?:output|输出)\W*\d+\s*[,，]\s*(\w+)\s*=\s*\[", re.IGNORECASE)
_NAMED_OUTPUT = re.compile(r"(?:output|输出)\W*(\w+) *=", re.IGNORECASE)
_NEW_LENGTH = re.compile(r"return (?:the|its) new length|返回.{0,8}新长度", re.IGNORECASE)
_DEEP_COPY = re.compile(r"deep[ -](?:copy|clone)|深度?拷贝|深复制", re.IGNORECASE)


def read_function(page: Page, starter: Starter, solution: Class) -> tuple[Signature, list[str]]:
    """The signature of the method to judge, and notes on what the user should confirm."""
    signature, *rivals = _likeliest_signatures(page, starter, solution)
    notes = []
    if others := ", ".join(each.method for each in rivals if each.method != signature.method):
        notes.append(
            f"The examples fit {others} as well as {signature.method}. If that is the method to "
            "judge, change `method`."
        )
    if signature.returns_length and not _LENGTH_AND_ELEMENTS.search(page.whole):
        notes.append(f"What is left in {signature.in_place} was read from the explanations.")
    elif not signature.returns_length and _returns_new_length(page, signature):
        notes.append("The examples give no elements, so only the returned length is judged.")
    return signature, notes


def _likeliest_signatures(page: Page, starter: Starter, solution: Class) -> list[Signature]:
    """The signatures of the public methods that the examples fit, the likeliest first."""
    members = [each for each in solution.entry_points if each.parameters]
    # A `test()` may call the method, or two methods each other.
    members = members or [each for each in solution.methods if each.parameters]
    members = members or list(solution.methods[:1])
    if not members:
        raise Refusal("class Solution has no public method")
    if len(members) == 1:
        return [_signature(page, starter, members[0])]
    fitting, refusals = [], []
    for member in members:
        try:
            signature = _signature(page, starter, member)
            read_examples(page, signature)
            fitting.append(signature)
        except Refusal as refusal:
            refusals.append(refusal)
    if not fitting:
        raise refusals[0]
    names = {each.method for each in fitting}
    return sorted(fitting, key=lambda each: _likelihood(page, each, names), reverse=True)


def _likelihood(page: Page, signature: Signature, methods: set[str]) -> tuple[int, ...]:
    """A key by which `twoSum` beats `twoSumSlow`, and `check` too on a page called Two Sum."""
    parts = re.findall(r"[A-Z]?[a-z]{3,}", signature.method)
    return (
        input_names(page) == [each.name for each in signature.parameters],
        not signature.in_place or signature.returns_length,
        sum(each.startswith(signature.method) for each in methods),
        sum(part.lower() in page.title.lower() for part in parts),
    )


def _signature(page: Page, starter: Starter, member: Member) -> Signature:
    signature = _with_page_names(page, _declared(starter, member))
    signature = with_links(page, _with_named_answer(page, signature))
    return _with_copied_nodes(page, _with_edited_vector(page, signature))


def _declared(starter: Starter, member: Member) -> Signature:
    method = starter.method(member)
    name, parameters = method.name, method.parameters
    if not parameters:
        raise Refusal.needs_adapter(f"{name} takes no input, as in an interactive problem")
    if not all(parameter.name for parameter in parameters):
        raise Refusal(f"a parameter of {name} has no name; give it one in the starter")
    if method.returns:
        return Signature(name, parameters, method.returns)
    for position, parameter in enumerate(parameters):
        if member.can_change(position) or parameter.type.base in NODE_TYPES:
            return Signature(name, parameters, None, parameter.name)
    raise Refusal(f"{name} returns nothing and can change no parameter, so it has no answer")


def _with_page_names(page: Page, signature: Signature) -> Signature:
    """The signature with the page's names for its parameters, if the constraints use those."""
    own = [each.name for each in signature.parameters]
    given = input_names(page)
    if len(set(given) - {""}) != len(own) or len(given) != len(own):
        return signature
    renames = {old: new for old, new in zip(own, given, strict=True) if old != new}
    constrained = set(words(" ".join(page.constraints)))
    if renames.keys() & given or not constrained & set(renames.values()):
        return signature
    parameters = (
        replace(each, name=new) for each, new in zip(signature.parameters, given, strict=True)
    )
    in_place = signature.in_place and renames.get(signature.in_place, signature.in_place)
    return replace(signature, parameters=tuple(parameters), in_place=in_place)


def _with_named_answer(page: Page, signature: Signature) -> Signature:
    """The signature of a `void` method, judged by the vector that the page's output names."""
    named = _NAMED_OUTPUT.search(page.whole)
    vectors = [each.name for each in signature.parameters if each.type.depth]
    if signature.returns is None and named and named[1] in vectors:
        return replace(signature, in_place=named[1])
    return signature


def _with_edited_vector(page: Page, signature: Signature) -> Signature:
    """The signature of a method that returns a length, judged by what it leaves in front."""
    vectors = [parameter.name for parameter in signature.parameters if parameter.type.depth]
    if str(signature.returns) != "int" or not vectors:
        return signature
    if shown := _LENGTH_AND_ELEMENTS.search(page.whole):
        return replace(signature, in_place=shown[1] if shown[1] in vectors else vectors[0])
    edited = replace(signature, in_place=vectors[0])
    if _returns_new_length(page, signature):
        with suppress(Refusal):
            read_examples(page, edited)
            return edited
    return signature


def _returns_new_length(page: Page, signature: Signature) -> bool:
    takes_vector = any(parameter.type.depth for parameter in signature.parameters)
    is_said = _NEW_LENGTH.search(page.prose.replace("*", ""))
    return bool(is_said) and takes_vector and str(signature.returns) == "int"


def _with_copied_nodes(page: Page, signature: Signature) -> Signature:
    """The signature, asking for a deep copy if the page does: the input itself must not pass."""
    returns, headers = signature.returns, [each.type.kind.header for each in signature.parameters]
    if not (returns and returns.kind.struct and headers == [returns.kind.header]):
        return signature
    echoes = (
        [field.value for field in each.inputs] == [each.output] for each in shown_examples(page)
    )
    is_named_so = re.match("clone|copy", signature.method) and all(echoes)
    is_copy = is_named_so or _DEEP_COPY.search(page.prose)
    return replace(signature, answer="copy") if is_copy else signature
