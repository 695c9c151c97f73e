"""The signature of a problem that is one method, and what its page says of the answer."""

import re
from dataclasses import replace

from judge.importer.examples import shown_examples
from judge.importer.links import with_links
from judge.importer.page import Page
from judge.importer.refusal import Refusal
from judge.importer.starter import Class, Starter
from judge.problem.interface import Signature
from judge.values.types import NODE_TYPES

_LENGTH_AND_ELEMENTS = re.compile(r"(?:output|输出)\W*\d+\s*[,，]\s*(\w+)\s*=\s*\[", re.IGNORECASE)
_NEW_LENGTH = re.compile(r"return the new length|返回.{0,8}新长度", re.IGNORECASE)
_DEEP_COPY = re.compile(r"deep[ -](?:copy|clone)|深度?拷贝|深复制", re.IGNORECASE)


def read_function(page: Page, starter: Starter, solution: Class) -> Signature:
    signature = with_links(page, _declared(starter, solution))
    return _with_copied_nodes(page, _with_edited_vector(page, signature))


def _declared(starter: Starter, solution: Class) -> Signature:
    if len(entry_points := solution.entry_points) != 1:
        names = ", ".join(method.name for method in solution.methods) or "no method"
        raise Refusal(f"class Solution offers {names}; leave only the one to judge")
    (member,) = entry_points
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


def _with_edited_vector(page: Page, signature: Signature) -> Signature:
    """A method that returns a length is judged by the elements that it leaves in front."""
    vectors = [parameter.name for parameter in signature.parameters if parameter.type.depth]
    if str(signature.returns) != "int" or not vectors:
        return signature
    shown = _LENGTH_AND_ELEMENTS.search(page.whole)
    if shown or _NEW_LENGTH.search(page.prose.replace("*", "")):
        return replace(
            signature, in_place=shown[1] if shown and shown[1] in vectors else vectors[0]
        )
    return signature


def _with_copied_nodes(page: Page, signature: Signature) -> Signature:
    """Where every output is its input, returning the input itself must not pass."""
    returns, headers = signature.returns, [each.type.kind.header for each in signature.parameters]
    if not (returns and returns.kind.struct and headers == [returns.kind.header]):
        return signature
    echoes = (
        [field.value for field in each.inputs] == [each.output] for each in shown_examples(page)
    )
    is_named_so = re.match("clone|copy", signature.method) and all(echoes)
    is_copy = is_named_so or _DEEP_COPY.search(page.prose)
    return replace(signature, answer="copy") if is_copy else signature
