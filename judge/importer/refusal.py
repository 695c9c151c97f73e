"""Pages that cannot be judged yet, each refused by name."""

import re

from judge.importer.page import Page
from judge.problem.interface import Signature
from judge.values.types import NODE_TYPES

_CALL_LIST = re.compile(r'\s*\[\s*"([A-Z]\w*)"\s*,\s*"[a-z]\w*"[^\]]*\]\s*(?:\w+ *= *)?\[\s*\[')
_ASSIGNMENT = re.compile(r"\b(\w+) *= *(.)")
_INTERACTIVE = re.compile(
    r"interactive problem|交互式?的?问题|(?:given|call|have|using) (?:an?|the) (?:\S+ ){0,2}API\b"
    r"|调用.{0,40}接口",
    re.IGNORECASE,
)
_CUSTOM_JUDGE = re.compile(r"custom (?:judge|testing)|判题标准|用户评测|自定义(?:评测|测试)", re.I)
_CIRCULAR = re.compile(r"circular (?:\w+ )?linked list|循环链表|环形链表", re.IGNORECASE)


class Refusal(Exception):
    """The message completes "cannot make a problem of FILE: "."""

    @staticmethod
    def design(name: str) -> "Refusal":
        return Refusal(
            f"{name} is a design class, judged by a sequence of calls, which is not supported; "
            "the judge calls one method of class Solution"
        )


def refuse_by_wording(page: Page) -> None:
    """What shows without the starter."""
    if page.blocks and (calls := _CALL_LIST.match(page.blocks[0][1])):
        raise Refusal.design(calls[1])
    if sign := _INTERACTIVE.search(page.prose):
        raise Refusal(f'it is an interactive problem ("{sign[0]}"), which is not supported')


def refuse_by_signature(page: Page, signature: Signature) -> None:
    """Pages whose examples could fit the signature and still mean something else."""
    if not signature.returns_length and (sign := _CUSTOM_JUDGE.search(page.prose)):
        raise Refusal(f'the site uses a custom judge ("{sign[0]}"), which is not supported')
    kinds = {parameter.type.base for parameter in signature.parameters}
    if "ListNode*" in kinds and _CIRCULAR.search(page.prose):
        raise Refusal("its input is a circular linked list, which is not supported")


def refuse_by_example(page: Page, signature: Signature) -> None:
    """The usual reasons why examples do not fit: the site builds the nodes in its own way."""
    given = dict(_ASSIGNMENT.findall(page.blocks[0][1].lstrip().partition("\n")[0]))
    nodes = [each.name for each in signature.parameters if each.type.base in NODE_TYPES]
    for name in nodes:
        if given.get(name, "[") != "[":
            raise Refusal(f"{name} is a node picked out by its value, which is not supported")
    if nodes and len(given) > len(signature.parameters):
        raise Refusal(
            f"the site links its nodes together from {', '.join(given)}, as for a list with a "
            "cycle, which is not supported"
        )
