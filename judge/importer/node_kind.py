"""Which kind of node a page means by `Node`, told by its fields."""

import re

from judge.importer.refusal import Refusal
from judge.values.types import KINDS

# Up to the first constructor, in C++ or in the Java that pages show.
_DEFINITION = re.compile(r"\b(?:class|struct) +Node\s*\{([^(){}]{1,600})")
_FIELD = re.compile(r"(\w+)\s*(?:=[^,;]*)?[,;]")
_OTHER_VALUE = re.compile(r"\b(?:char|bool|boolean|string|double) +val\b", re.IGNORECASE)
_N_ARY = re.compile(r"\bn-ary\b|n ?叉", re.IGNORECASE)


def node_kind(code: str, page_text: str) -> str:
    """The kind's name in a manifest. Raises Refusal."""
    kinds = {kind.name: _fields(kind.definition) for kind in KINDS if kind.struct == "Node"}
    if definition := _DEFINITION.search(code) or _DEFINITION.search(page_text):
        fields = _fields(definition[0])
        fitting = [name for name, own in kinds.items() if set(own) == set(fields)]
        if not fitting or _OTHER_VALUE.search(definition[0]):
            raise Refusal.needs_adapter(
                f"the judge has no Node like its own, whose fields are {', '.join(fields)}"
            )
        return fitting[0]
    # A finished solution may leave the definition out, but it uses the fields.
    used = set(re.findall(r"->\s*(\w+)\b(?!\s*\()", code)) - {"first", "second"}
    used |= {"children"} if _N_ARY.search(page_text) else set()
    fitting = [name for name, own in kinds.items() if used <= set(own)]
    if len(fitting) != 1:
        raise Refusal("it does not show what a Node is; keep the starter's comment that defines it")
    return fitting[0]


def _fields(text: str) -> list[str]:
    definition = _DEFINITION.search(text)
    body = definition[1] if definition else ""
    return _FIELD.findall(re.sub(r"(?<=;)[ \t]*//.*", "", body))
