"""Inputs that the site links up, told by how the examples differ from the signature."""

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.importer.examples import Field, Shown, shown_examples
from judge.importer.page import Page
from judge.importer.refusal import Refusal
from judge.problem.interface import Parameter, Signature
from judge.problem.shapes.links import Cycle, Join, Link, Pick, Seek
from judge.values.types import NODE_TYPES, ValueType

_LIST, _TREE, _INT = ValueType("ListNode*"), ValueType("TreeNode*"), ValueType("int")
_CYCLE = re.compile(r"\bcycle\b|环", re.IGNORECASE)
_MAY_BE_ABSENT = re.compile(
    r"\bif [^.]{0,40}\bnot (?:exist |present )?in the tree|不存在.{0,5}树中",
    re.IGNORECASE,
)
_KEEPS_INPUT = re.compile(
    r"(?:do not|must not|not allowed to) (?:modify|change) the|retain their original structure"
    r"|不允许修改|保持其?原始结构",
    re.IGNORECASE,
)


def with_links(page: Page, signature: Signature) -> Signature:
    """The signature with the link that its examples imply, if any. Refuses an unknown link."""
    shown = shown_examples(page)
    if not (shown and any(each.type.base in NODE_TYPES for each in signature.parameters)):
        return signature
    fields = shown[0].inputs
    linked = (
        _cycle(page, signature, fields)
        or _join(signature, fields)
        or _pick(page, signature, fields)
    )
    if linked is None:
        if len(fields) > len(signature.parameters) and all(field.name for field in fields):
            names = ", ".join(field.name for field in fields)
            raise Refusal.needs_adapter(f"the site links its nodes in its own way, from {names}")
        return signature
    if linked.returns in [each.type for each in linked.parameters if each.type.kind.struct]:
        linked = replace(linked, answer=_node_answer(linked, shown))
    return replace(linked, keeps_input=bool(_KEEPS_INPUT.search(page.prose)))


def _node_answer(signature: Signature, shown: Sequence[Shown]) -> str | None:
    """How a case tells the node that is returned, unless it gives a whole list or tree."""
    if any(isinstance(each.output, list) and each.output for each in shown):
        return None
    return "node value" if isinstance(signature.links[0], Pick) else "node index"


def _cycle(page: Page, signature: Signature, fields: Sequence[Field]) -> Signature | None:
    """The signature with a cycle, if the example gives a position beside the method's list."""
    if [each.type for each in signature.parameters] != [_LIST] or len(fields) != 2:
        return None
    (head,), position = signature.parameters, fields[1]
    is_position = type(position.value) is int and position.name != head.name
    if not (is_position and (position.name == "pos" or _CYCLE.search(page.prose))):
        return None
    name = position.name or "pos"
    return _linked(signature, [head, Parameter(name, _INT)], Cycle, [head.name, name])


def _join(signature: Signature, fields: Sequence[Field]) -> Signature | None:
    """The signature with a join, if the example says how many nodes of two lists to skip."""
    lists = [field.name for field in fields if isinstance(field.value, list)]
    skips = [field.name for field in fields if field.name.lower().startswith("skip")]
    others = [field.name for field in fields if field.name not in lists + skips]
    is_two_lists = [each.type for each in signature.parameters] == [_LIST, _LIST]
    if not is_two_lists or [len(set(each) - {""}) for each in (lists, skips, others)] != [2, 2, 1]:
        return None
    parameters = [Parameter(each.name, _LIST if each.name in lists else _INT) for each in fields]
    return _linked(signature, parameters, Join, [lists[0], skips[0], lists[1], skips[1], *others])


def _pick(page: Page, signature: Signature, fields: Sequence[Field]) -> Signature | None:
    """The signature with a pick, if the method takes a node where the example gives a number."""
    parameters = list(signature.parameters)
    names = [parameter.name for parameter in parameters]
    if [field.name for field in fields[1:]] == names and fields[0].name not in ("", *names):
        # The method does not get the list or tree that its nodes are in.
        base = next(each.type.base for each in parameters if each.type.base_kind.struct)
        parameters.insert(0, Parameter(fields[0].name, ValueType(base), hidden=True))
    if len(parameters) != len(fields):
        return None
    by_name = {field.name: field.value for field in fields}
    is_named = by_name.keys() == {parameter.name for parameter in parameters}
    sources, picks = [], []
    for at, parameter in enumerate(parameters):
        value = by_name[parameter.name] if is_named else fields[at].value
        items = value if parameter.type.depth and isinstance(value, list) else [value]
        if parameter.type.base_kind.struct and items and all(type(each) is int for each in items):
            picks.append(parameter)
            parameters[at] = Parameter(parameter.name, ValueType("int", parameter.type.depth))
        elif parameter.type.kind.struct:
            sources.append(parameter)
    if len(sources) != 1 or {each.type.base for each in picks} != {sources[0].type.base}:
        return None
    kind = Seek if sources[0].type == _TREE and _MAY_BE_ABSENT.search(page.prose) else Pick
    linked = _linked(signature, parameters, kind, [each.name for each in sources + picks])
    return linked and replace(linked, in_place=signature.in_place and sources[0].name)


def _linked(
    signature: Signature, parameters: list[Parameter], kind: type[Link], operands: list[str]
) -> Signature | None:
    types = {parameter.name: parameter.type for parameter in parameters}
    link = kind(tuple(operands), types)
    if len(types) < len(parameters) or not link.fits_its_types():
        return None
    return replace(signature, parameters=tuple(parameters), links=(link,))
