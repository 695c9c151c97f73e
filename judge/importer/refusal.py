"""Pages that cannot be judged, each refused by name."""

import re

from judge.importer.page import Page
from judge.problem.interface import Signature

_INTERACTIVE = re.compile(
    r"interactive problem|交互式?的?问题|(?:given|call|have|using) (?:an?|the) (?:\S+ ){0,2}API\b"
    r"|调用.{0,40}接口",
    re.IGNORECASE,
)
_THREADS = re.compile(r"\bthreads\b|multi-?thread|concurrent algorithm|线程", re.IGNORECASE)
_CUSTOM_JUDGE = re.compile(r"custom (?:judge|testing)|判题标准|用户评测|自定义(?:评测|测试)", re.I)
_CIRCULAR = re.compile(r"circular (?:\w+ )?linked list|循环链表|环形链表", re.IGNORECASE)


class Refusal(Exception):
    """Says why a page gives no problem, in words that follow the page's name."""

    def about(self, origin: str) -> str:
        return f"cannot make a problem of {origin}: {self}"

    @staticmethod
    def needs_adapter(reason: str) -> "Refusal":
        return Unsupported(
            f"{reason}. Such a problem is written by hand, with an adapter: see Adapters in "
            "docs/interfaces.md"
        )


class Unsupported(Refusal):
    """A refusal of the problem itself, so that another page or starter of it would not help."""


def refuse_hidden_api(page: Page) -> None:
    if sign := _INTERACTIVE.search(page.prose):
        raise Refusal.needs_adapter(
            f'it is an interactive problem, with a hidden API ("{sign[0]}")'
        )


def refuse_threads(page: Page) -> None:
    if sign := _THREADS.search(page.prose):
        raise Unsupported(f'it is a concurrency problem ("{sign[0]}"), which is not supported')


def refuse_by_signature(page: Page, signature: Signature) -> None:
    """Refuse a page whose examples could fit the signature and still mean something else."""
    if signature.links:  # which are what such a page's own judge does
        return
    if not signature.returns_length and (sign := _CUSTOM_JUDGE.search(page.prose)):
        raise Refusal.needs_adapter(f'the site uses a custom judge ("{sign[0]}")')
    kinds = {parameter.type.base for parameter in signature.parameters}
    if "ListNode*" in kinds and _CIRCULAR.search(page.prose):
        raise Refusal.needs_adapter("its input is a circular linked list")
