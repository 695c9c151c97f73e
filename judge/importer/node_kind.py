"""Which kind of node a page means by `Node`, told by its fields."""

import re
from typing import NamedTuple

from judge.importer.refusal import Refusal
from judge.values.types import KINDS

# Up to the first constructor, in C++ or in the Java that pages show.
_DEFINITION = re.compile(r"\b(?:class|struct) +Node\s*\{([^(){}]{1,600})")
_FIELD = re.compile(r"(\w+)\s*(?:=[^,;]*)?[,;]")
_VALUE_TYPE = re.compile(r"\b(char|bool|string|double)(?:ean)? +val\b", re.IGNORECASE)
_N_ARY = re.compile(r"\bn-ary\b|n ?叉", re.IGNORECASE)
_CIRCULAR = r"\bcircular\b|循环.{0,8}[链列]表|环形链表"
# Where the fields alone do not say how the site writes the nodes, the page must.
_WORDING = {
    "CircularNode*": _CIRCULAR,
    "RingNode*": _CIRCULAR,
    "MultilevelNode*": "flatten|扁平",
    "RandomTreeNode*": "binary tree|二叉树",
}


class _Layout(NamedTuple):
    value_type: str
    fields: set[str]


def node_kind(code: str, page_text: str) -> str:
    """What a manifest calls the kind of `Node` in this code or page. Raises Refusal."""
    kinds = {
        kind.name: _layout(kind.definition)
        for kind in KINDS
        if kind.struct == "Node" and re.search(_WORDING.get(kind.name, ""), page_text, re.I)
    }
    if definition := _DEFINITION.search(code) or _DEFINITION.search(page_text):
        fitting = [name for name, own in kinds.items() if own == _layout(definition[0])]
        if not fitting:
            fields = ", ".join(_fields(definition[0]))
            raise Refusal.needs_adapter(
                f"the judge has no Node like its own, whose fields are {fields}"
            )
        return fitting[0]
    # A finished solution may leave the definition out. Its use shows the fields, but no char.
    used = set(re.findall(r"->\s*(\w+)\b(?!\s*\()", code)) - {"first", "second"}
    used |= {"children"} if _N_ARY.search(page_text) else set()
    fitting = [
        name for name, own in kinds.items() if used <= own.fields and own.value_type != "char"
    ]
    if len(fitting) != 1:
        raise Refusal("it does not show what a Node is; keep the starter's comment that defines it")
    return fitting[0]


def _layout(definition: str) -> _Layout:
    other = _VALUE_TYPE.search(definition)
    return _Layout(other[1].lower() if other else "int", set(_fields(definition)))


def _fields(text: str) -> list[str]:
    definition = _DEFINITION.search(text)
    body = definition[1] if definition else ""
    return _FIELD.findall(re.sub(r"(?<=;)[ \t]*//.*", "", body))
