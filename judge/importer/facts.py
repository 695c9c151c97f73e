"""What one line of a page's constraints says, in the manifest's terms."""

import re
import string
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.problem.interface import Parameter
from judge.problem.relations import Quantity, Relation, parse_quantity
from judge.values.model import Value
from judge.values.types import NODE_TYPES


class Setting(NamedTuple):
    """One key of one parameter."""

    name: str
    key: str
    value: Value


class Shifted(NamedTuple):
    quantity: Quantity
    offset: int


Fact = Setting | Relation
Term = Shifted | float | None  # None is one that was not understood

_COMPARATOR = re.compile(r"(<=|>=|==?|<|>)")
_NUMBER = re.compile(r"(-?)(?:(\d{1,9})\*)?(\d{1,19}(?:\.\d+)?)(?:\^(-?\d\d?))?([-+]\d{1,9})?")
_NODE_COUNT = re.compile(
    r"(?=.*(?:number of (?:the )?nodes|[节结]点.{0,3}数)).*\[([^\[\],]+),([^\[\],]+)\]",
    re.IGNORECASE,
)
_LETTERS = {
    r"lower-?\s?case|小写": string.ascii_lowercase,
    r"upper-?\s?case|大写|大小写": string.ascii_uppercase,
    r"^(?!.*(?:case|[大小]写)).*(?:letters|字母)": string.ascii_letters,
    r"digits|数字": string.digits,
    r"spaces?\b|空格": " ",
}
_MADE_OF = re.compile(
    r"consists? |contains? only|only contains?|is (?:either )?'|组成|[仅只]包?含|[为是] *'"
)
_OPEN_ENDED = re.compile(r"symbol|ascii|printable|punctuation|\bnot\b|\bno\b|符号|标点|不", re.I)
_DISTINCT = re.compile(r"(?:are|is) (?:pairwise )?(?:unique|distinct)|[互各]不相同|无重复", re.I)
_SORTED = re.compile(
    r"sorted in (?:an? )?(?:strictly )?(?:ascending|non-decreasing|increasing)|升序|非递减"
)
_SORTED_CIRCLE = re.compile(r"\bsorted\b|升序|非递减")
SEARCH_TREE = re.compile(r"binary search tree|\bBST\b|二叉搜索树", re.IGNORECASE)
_OF_LENGTH = re.compile(r"\b(\w+),? (?:of|with) (?:length|size) ([a-z])\b(?! [-+*x])")
_NAMED_NODE_COUNT = re.compile(r"number of nodes in the \w+ is (\w+)\.")
_NODES_OF = re.compile(r"nodes of (\w+) is (?:in the )?([a-z])\b|(\w+) 中节点数目为 ([a-z])\b")
_LIST_LENGTH = re.compile(r"list of length ([a-z])\b|长度为 ?([a-z]) ?的链表")
_COLUMNS = re.compile(r"\b(\w+)\[\w\] ?==? ?\[([\w, ]+)\]", re.ASCII)
_EITHER = re.compile(r"(\S+) ?(?:is either|is|为|是) ?(-?\d) ?(?:or|或者?) ?(-?\d)")


def parse_number(text: str) -> float | None:
    if (match := _NUMBER.fullmatch(text)) is None:
        return None
    sign, factor, base, power, addend = match.groups()
    if power and base not in ("2", "10"):
        return None
    magnitude: float = (float(base) if "." in base else int(base)) ** int(power or 1)
    return (-1 if sign else 1) * int(factor or 1) * magnitude + int(addend or 0)


class FactReader:
    """Turns a line into facts. A None among them stands for a part that it could not read."""

    def __init__(self, parameters: Sequence[Parameter]) -> None:
        self._types = {parameter.name: parameter.type for parameter in parameters}
        self._nodes = [name for name, kind in self._types.items() if kind.base in NODE_TYPES]
        self._aliases: dict[str, Quantity] = {}
        self._columns: dict[str, str] = {}

    def learn_names(self, prose: str, lines: Sequence[str]) -> None:
        """The letters that the page uses for lengths, and for the columns of a list of pairs."""
        for line in lines:
            self._learn_aliases(line)
        for name, alias in _OF_LENGTH.findall(prose):
            self._learn_aliases(f"{alias}=={name}.length")
        if len(self._nodes) == 1 and (count := _NAMED_NODE_COUNT.search(prose)):
            self._learn_aliases(f"{count[1]}=={self._nodes[0]}.length")
        for groups in _NODES_OF.findall(prose):
            name, alias = filter(None, groups)
            self._learn_aliases(f"{alias}=={name}.length")
        for name in self._nodes:
            if self._types[name].kind.struct == "Node" and (length := _LIST_LENGTH.search(prose)):
                self._learn_aliases(f"{length[1] or length[2]}=={name}.length")
        for name, columns in _COLUMNS.findall(prose):
            self._columns[columns.replace(" ", "")] = f"{name}[i][j]"

    def _learn_aliases(self, line: str) -> None:
        """In `n == nums.length`, an n that is no parameter is another name for the length."""
        parts = _COMPARATOR.split(line.replace(" ", ""))
        for left, operator, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            for alias, other in ((left, right), (right, left)):
                is_free = alias.isidentifier() and alias not in self._types
                if is_free and operator[0] == "=" and (quantity := self._quantity(other)):
                    self._aliases.setdefault(alias, quantity)

    def promises(self, description: Sequence[str]) -> Iterator[Fact]:
        """An order that the opening sentence gives the input."""
        opening = re.split(r"\. |。|\b(?:return|sort)\b|请|返回", "".join(description[:1]))[0]
        for name, kind in self._types.items():
            if kind.is_tree and SEARCH_TREE.search(opening):
                yield from (Setting(name, key, True) for key in ("sorted", "distinct"))
            elif str(kind) == "CircularNode*" and _SORTED_CIRCLE.search(opening):
                yield Setting(name, "sorted", True)
        yield from (fact for fact in self._words(opening) if fact.key == "sorted")

    def facts(self, line: str) -> Iterator[Fact | None]:
        if count := _NODE_COUNT.match(line):
            lengths = ",".join(f"{name}.length" for name in self._nodes if not self._depth(name))
            line = f"{count[1]} <= {lengths} <= {count[2]}"
        elif (pair := _EITHER.fullmatch(line)) and int(pair[3]) - int(pair[2]) == 1:
            line = f"{pair[2]} <= {pair[1]} <= {pair[3]}"
        values = ",".join(name + "[i]" * self._depth(name) for name in self._nodes)
        line = re.sub(r"\b[Nn]ode\.val\b", values or "?", line)
        if _COMPARATOR.search(re.sub("'.'", "", line)):
            return self._chain(line.replace(" ", ""))
        return self._words(line)

    def _depth(self, name: str) -> int:
        return self._types[name].depth

    def _quantity(self, text: str) -> Quantity | None:
        """A number needs all its subscripts, and `pair[i][0]` is about one column only."""
        quantity = self._aliases.get(text) or parse_quantity(text, self._types)
        if quantity and quantity.measure == "value" and text not in self._aliases:
            depth, subscripts = self._depth(quantity.name), re.findall(r"\[[a-z]\]", text)
            return quantity if len(subscripts) == text.count("[") == depth else None
        return quantity

    def _term(self, text: str) -> Term:
        if (number := parse_number(text)) is not None:
            return number
        shifted = re.fullmatch(r"(.+?)([-+]\d{1,9})?", text)
        quantity = shifted and self._quantity(shifted[1])
        return Shifted(quantity, int(shifted[2] or 0)) if shifted and quantity else None

    def _chain(self, line: str) -> Iterator[Fact | None]:
        """`1 <= a, b < c <= 9` says something about each two of its terms."""
        parts = _COMPARATOR.split(line)
        if ">" in line:
            parts = [part.replace(">", "<") for part in reversed(parts)]
        names = (self._columns.get(part, part).split(",") for part in parts[::2])
        groups = [list(map(self._term, group)) for group in names]
        if ("<" in line and ">" in line) or len(groups) > 8 or line.count(",") > 16:
            groups = [[None]]
        yield from (None for group in groups if None in group)
        for first, lower in enumerate(groups):
            for last in range(first + 1, len(groups)):
                operators = parts[2 * first + 1 : 2 * last : 2]
                for low in lower:
                    for high in groups[last]:
                        if last == first + 1 or not isinstance(low, type(high)):
                            yield from self._compare(low, operators, high)

    def _compare(self, low: Term, operators: list[str], high: Term) -> Iterator[Fact]:
        is_equal, gap = all(each[0] == "=" for each in operators), operators.count("<")
        if isinstance(low, Shifted) and isinstance(high, Shifted):
            yield from self._relate(low, high, is_equal, gap)
            return
        for term, number, side in ((high, low, 0), (low, high, 1)):
            if isinstance(term, Shifted) and isinstance(number, int | float):
                quantity = term.quantity
                is_real = (
                    quantity.measure == "value" and self._types[quantity.name].base == "double"
                )
                bound = number - term.offset + (0 if is_real else -gap if side else gap)
                if quantity.measure != "value":
                    bound = min(max(int(bound), 0), 10**9)
                keys = quantity.keys if is_equal else [quantity.keys[side]]
                yield from (Setting(quantity.name, key, bound) for key in keys)

    def _relate(self, low: Shifted, high: Shifted, is_equal: bool, gap: int) -> Iterator[Fact]:
        """The generator fits the left side to the right, so the right must be a single size."""

        def rank(quantity: Quantity) -> tuple[int, int]:
            is_many = quantity.measure == "value" and self._types[quantity.name].levels
            order = ("value", "length", "item_length").index(quantity.measure)
            return (3 if is_many else order * is_equal), list(self._types).index(quantity.name)

        left, right, offset = low.quantity, high.quantity, high.offset - low.offset - gap
        if left == right:
            # Giving the items' length one name says that they all have it.
            if left.measure == "item_length":
                yield Relation(left, "==", left)
        elif rank(right) > rank(left) if is_equal else rank(right)[0] > rank(left)[0]:
            yield Relation(right, "==" if is_equal else ">=", left, -offset)
        else:
            yield Relation(left, "==" if is_equal else "<=", right, offset)

    def _words(self, line: str) -> Iterator[Setting]:
        mentioned = set(re.findall(r"\w+", line, re.ASCII))
        for name, kind in self._types.items():
            if name not in mentioned:
                continue
            if kind.base in ("char", "string") and (alphabet := _alphabet(line)):
                yield Setting(name, "alphabet", alphabet)
            elif not kind.kind.has_order:
                continue
            # "Each row is sorted" and "the pairs are unique" are about something further in.
            elif kind.levels == 1 or (kind.depth, kind.base) == (1, "string"):
                if _DISTINCT.search(line) or re.search("strictly|严格", line):
                    yield Setting(name, "distinct", True)
                if _SORTED.search(line) and not re.search("rotat|旋转", line):
                    yield Setting(name, "sorted", True)


def _alphabet(line: str) -> str:
    if not _MADE_OF.search(line) or _OPEN_ENDED.search(line):
        return ""
    quoted = "".join(re.findall(r"['‘\"]([ -~]{1,12}?)['’\"]", line))
    if re.search(r"'\w' ?(?:-|to|到) ?'\w'", line):
        return ""
    named = "".join(letters for words, letters in _LETTERS.items() if re.search(words, line))
    return "".join(dict.fromkeys(named + quoted))
