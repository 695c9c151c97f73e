"""Everything that a page and its starter say, gathered before anything is written."""

import re
from dataclasses import dataclass, replace

from judge.cases.notation import read_block
from judge.importer.comparison import ComparisonGuess, infer_comparison
from judge.importer.markup import visible_text
from judge.importer.page import Page, read_page
from judge.importer.ranges import read_constraints
from judge.importer.refusal import (
    Refusal,
    refuse_by_example,
    refuse_by_signature,
    refuse_by_wording,
)
from judge.importer.starter import find_signature
from judge.problem.interface import Signature
from judge.problem.raw_case import BadLine, RawCase
from judge.values import conform

_LENGTH_AND_ELEMENTS = re.compile(r"(?:output|输出)\W*\d+\s*[,，]\s*(\w+)\s*=\s*\[", re.IGNORECASE)
_NEW_LENGTH = re.compile(r"return the new length|返回.{0,8}新长度", re.IGNORECASE)


@dataclass(frozen=True)
class Draft:
    page: Page
    signature: Signature
    comparison: ComparisonGuess
    examples: tuple[RawCase, ...]
    skipped: tuple[str, ...]  # why each unreadable example is
    unread: tuple[str, ...]  # the constraints that the manifest does not express

    @property
    def title(self) -> str:
        return self.page.title or self._method_words.title()

    @property
    def _method_words(self) -> str:
        return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", self.signature.method)

    @property
    def name(self) -> str:
        """The folder's. A title in another script gives way to the method's name."""
        title = self.title if self.title.isascii() else self._method_words
        words = re.findall(r"[a-z\d]+", title.lower().replace("'", ""))
        slug = "-".join(words)[:80].strip("-") or "problem"
        if self.page.number:
            return f"{self.page.number:0>4}-{slug}"
        return f"problem-{slug}" if slug.partition("-")[0].isdecimal() else slug


def read_draft(page_source: str, starter_source: str | None = None) -> Draft:
    """Raises Refusal."""
    text = visible_text(page_source)
    page = read_page(text)
    refuse_by_wording(page)
    signature = find_signature(text if starter_source is None else visible_text(starter_source))
    if signature is None:
        where = "the --starter file" if starter_source is not None else "it"
        raise Refusal(
            f"{where} holds no C++ `class Solution` with a public method; "
            "paste the starter below the page, or give it with --starter FILE"
        )
    signature = _with_edited_vector(page, signature)
    refuse_by_signature(page, signature)
    examples, skipped = _read_examples(page, signature)
    inputs, answers = [each.arguments for each in examples], [each.answer for each in examples]
    signature, unread = read_constraints(page, signature, inputs)
    comparison = infer_comparison(page, signature.answer_type, answers)
    return Draft(page, signature, comparison, tuple(examples), tuple(skipped), tuple(unread))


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


def _read_examples(page: Page, signature: Signature) -> tuple[list[RawCase], list[str]]:
    examples, skipped = [], []
    for number, block in enumerate(page.blocks, 1):
        try:
            raw = read_block(signature, *block)
            arguments = signature.check(raw.arguments)
            if raw.answer is None:
                raise ValueError("it has no output")
            answer = conform(raw.answer, signature.answer_type, "the output")
            examples.append(RawCase(raw.line, arguments, answer))
        except (BadLine, ValueError) as error:
            skipped.append(f"example {number}: {error}")
    if not page.blocks:
        raise Refusal(
            "it has no example; one begins with `Input:` or `输入：` on a line of its own"
        )
    if len(skipped) > len(examples):
        refuse_by_example(page, signature)
        raise Refusal(f"its examples do not fit `{signature}`; {skipped[0]}")
    return examples, skipped
