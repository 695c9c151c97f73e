"""The C++ types that a signature may use."""

from dataclasses import dataclass

INTEGER_RANGES = {
    "int": (-(2**31), 2**31 - 1),
    "long long": (-(2**63), 2**63 - 1),
    "uint32_t": (0, 2**32 - 1),
}
NODE_TYPES = ("ListNode*", "TreeNode*")
SIMPLE_TYPES = (*INTEGER_RANGES, "double", "bool", "char", "string", *NODE_TYPES)
MAX_DEPTH = 16


@dataclass(frozen=True)
class ValueType:
    """A simple type inside `depth` layers of `vector`."""

    base: str
    depth: int = 0

    @property
    def element(self) -> "ValueType":
        return ValueType(self.base, self.depth - 1)

    @property
    def levels(self) -> int:
        """How many lengths it has, one inside the other: a string, list or tree has its own."""
        return self.depth + (self.base in ("string", *NODE_TYPES))

    @property
    def is_tree(self) -> bool:
        return self.depth == 0 and self.base == "TreeNode*"

    def __str__(self) -> str:
        return "vector<" * self.depth + self.base + ">" * self.depth


def parse_type(text: str) -> ValueType:
    """Raise ValueError, naming the type, if it is not one of ours."""
    rest, depth = "".join(text.split()).replace("std::", ""), 0
    while rest.startswith("vector<") and rest.endswith(">") and depth < MAX_DEPTH:
        rest, depth = rest[len("vector<") : -1], depth + 1
    for base in SIMPLE_TYPES:
        if rest == base.replace(" ", ""):
            return ValueType(base, depth)
    supported = ", ".join(SIMPLE_TYPES)
    raise ValueError(f"the type {text} is not supported; use {supported} or vectors of them")
