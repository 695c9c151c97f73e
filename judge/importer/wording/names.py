"""The names that a page gives to lengths and columns, such as `n` and `starti`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from judge.problem.expressions import FUNCTIONS, Constant, Expression, Operation, Place
from judge.problem.properties import PROPERTIES
from judge.problem.relation_reader import parse_expression
from judge.values.types import ValueType

COMPARATOR = re.compile(r"(<=|>=|!=|==?|<|>)")
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|(?<![\w.])[A-Za-z_]\w*(?:\.val\b)?', re.ASCII)
_RECORD = re.compile(r"\b(\w+)(\[[a-z]\])? ?(?:==?|is) ?[\[(](\w+(?:, ?\w+){1,7})[\])]", re.ASCII)
_SIZE = r"(?P<size>[a-z]|\d ?\*? ?[a-z]|[a-z] [-+] \d)\b(?! ?[-+*x/] )"
_LISTED = r"(?P<names>\w+(?:(?:,| and|, and) \w+){0,6})"
_LENGTHS = [
    re.compile(pattern)
    for pattern in (
        rf"\b{_LISTED},? (?:(?:both|each|all) )?(?:of|with|has|have)"
        rf" (?:the |an? )?(?:same |equal )?(?:length|size) (?:of )?{_SIZE}",
        (
            rf"\b{_LISTED},? (?:of|with|containing|consisting of) {_SIZE}"
            rf" (?:[\w-]+ ){{0,2}}(?:integers|strings|numbers|elements)"
        ),
        (
            rf"\b(?:array|list) of {_SIZE} (?:[\w-]+ ){{0,2}}(?:integers|strings|numbers|pairs),?"
            rf" {_LISTED}"
        ),
    )
]
_GRID = re.compile(r"\b([a-z]) ?[x*] ?([a-z])\b((?:,? [\w-]+){1,7})")
_NODES_OF = re.compile(r"nodes of (\w+) is (?:in the )?([a-z])\b|(\w+) 中节点数目为 ([a-z])\b")
_NODE_COUNT = re.compile(
    r"number of nodes in the [\w ]+ is ([a-z]{1,2})\b(?! \w)"
    r"|(?:tree|list) (?:with|of) ([a-z]) nodes"
    r"|list of length ([a-z])\b|长度为 ?([a-z]) ?的链表"
    r"|[节结]点的?[数个总][目量数]?[为是] ?([a-z]{1,2})\b"
)


class Names:
    def __init__(self, types: Mapping[str, ValueType]) -> None:
        self.types = types
        self.nodes = [name for name, kind in types.items() if kind.base_kind.struct]
        self.widths: dict[str, int] = {}  # of the rows, or of the list, that is a record
        self.equations: list[str] = []  # what the prose says of the lengths
        self._meanings: dict[str, list[str]] = {}  # several, where two lists share a column's name
        if self.nodes:
            values = [name + "[i][j]"[: 3 * types[name].levels] for name in self.nodes]
            self._meanings = {"Node.val": values, "node.val": values}
            for name, value in zip(self.nodes, values, strict=True):
                self._meanings[f"{name}.val"] = [value]

    def spelled_out(self, text: str) -> list[str]:
        """The text in the parameters' own names, once for each list that a shared name means."""
        most = max((len(self._meanings.get(word, "?")) for word in _WORD.findall(text)), default=1)
        return [self._spelled_out(text, turn) for turn in range(most)]

    def _spelled_out(self, text: str, turn: int) -> str:
        def meaning(word: re.Match[str]) -> str:
            meanings = self._meanings.get(word[0], [word[0]])
            return meanings[min(turn, len(meanings) - 1)]

        return _WORD.sub(meaning, text)

    def expressions(self, text: str) -> list[Expression]:
        """The expressions that the text stands for. Empty if it is none."""
        try:
            return [parse_expression(each, self.types) for each in self.spelled_out(text)]
        except (ValueError, RecursionError):
            return []

    def places(self, word: str) -> list[Place]:
        return [each for each in self.expressions(word) if isinstance(each, Place)]

    def is_known(self, word: str) -> bool:
        return word in self.types or word in self._meanings

    def learn(self, prose: str, lines: Sequence[str], renamed: Mapping[str, str]) -> None:
        """`renamed` has the examples' names for the parameters, which a solution may not share."""
        for shown, name in renamed.items():
            self._define(shown, name)
        formulas = "\n".join(line for line in lines if COMPARATOR.search(line))
        columns = self._learn_records("\n".join([*lines, prose]))
        self._learn_column_spellings(formulas, columns)
        self._learn_unexplained_columns(formulas)
        subscripted = re.findall(r"\b\w+\[", "\n".join(lines))
        self._learn_misspellings("\n".join([formulas, *subscripted]))
        for line in lines:
            self._learn_equations(line)
        self.equations = list(self._said_of_lengths(prose))
        for equation in self.equations:
            self._learn_equations(equation)
        for line in lines:
            self._learn_equations(line)
        self._learn_unexplained_sizes(lines)

    def _define(self, word: str, *meanings: str) -> None:
        if word.isidentifier() and not self.is_known(word):
            self._meanings[word] = list(meanings)

    def _learn_misspellings(self, formulas: str) -> None:
        """Constraints may say `mat` of a `matrix`, `start` of a `startTime`, or `K` of a `k`."""
        words = set(_WORD.findall(formulas))
        meant = {each for word in words for each in self._meanings.get(word, [word])}
        numbers = [
            name for name, kind in self.types.items() if name not in meant and not kind.levels
        ]
        lists = [name for name, kind in self.types.items() if kind.levels]
        for word in sorted(words - {*FUNCTIONS, *PROPERTIES}):
            is_list = re.search(rf"\b{re.escape(word)}(?:\[|\.length)", formulas)
            pool = lists if is_list else numbers
            alike = [name for name in pool if name.lower() == word.lower()]
            if not alike and len(word) > 2 and is_list:
                unnamed = [name for name in lists if name not in meant and len(lists) == 1]
                alike = get_close_matches(word, lists, cutoff=0.66) or unnamed
            elif not alike and len(word) > 1:
                alike = [
                    name for name in pool if _is_short_for(word, name) or _is_short_for(name, word)
                ]
            if len(alike) == 1:
                self._define(word, alike[0])

    def _learn_records(self, text: str) -> dict[str, list[str]]:
        """`edges[i] = [ui, vi]` names two columns, and `start = [row, col]` two items."""
        found: dict[str, dict[str, None]] = {}
        for word, subscript, listed in _RECORD.findall(text):
            columns, levels = listed.replace(" ", "").split(","), 2 if subscript else 1
            name = self._parameter_like(self.spelled_out(word)[0])
            if not name or self.types[name].depth != levels:
                continue
            # Rows that begin with their type, or that have two widths, are no records.
            is_named = all(each.isidentifier() for each in columns)
            if is_named and self.widths.setdefault(name, len(columns)) != len(columns):
                self.widths[name] = 0
            for at, column in enumerate(columns if is_named else ()):
                found.setdefault(column, {})[f"{name}{'[i]' * (levels - 1)}[{at}]"] = None
        for column, places in found.items():
            self._define(column, *places)
        return {column: list(places) for column, places in found.items()}

    def _parameter_like(self, word: str) -> str:
        """The parameter that a page misspells, or names in the singular. Empty if there is none."""
        spellings = (word, re.sub("y$", "ies", word))
        found = (get_close_matches(each, self.types, cutoff=0.85) for each in spellings)
        return next((names[0] for names in found if names), "")

    def _learn_column_spellings(self, formulas: str, columns: Mapping[str, list[str]]) -> None:
        """Constraints may write `xj`, `x` or `xsi` for an `xi`, and `numsi` for `nums[i]`."""
        stems = {re.sub("s?[ij]$", "", column): places for column, places in columns.items()}
        for word in _WORD.findall(formulas):
            stem = re.sub("s?[ij]$", "", word)
            if word not in ("i", "j", "a") and (places := stems.get(stem) or stems.get(word)):
                self._define(word, *places)
            if word[-1] == "i" and word[:-1] in self.types and self.types[word[:-1]].levels:
                self._define(word, f"{word[:-1]}[i]")

    def _learn_unexplained_columns(self, formulas: str) -> None:
        """Two names such as `ui, vi` that nothing explains are the one list of pairs' columns."""
        unknown = [each for each in _WORD.findall(formulas) if re.fullmatch(r"[a-z]i", each)]
        unknown = [each for each in dict.fromkeys(unknown) if not self.is_known(each)]
        pairs = [name for name in self.types if f"{name}[i].length == 2" in formulas]
        if len(unknown) != 2 or len(pairs) != 1:
            return
        # They are not if the formulas speak of its columns by other names.
        if not any(f"{pairs[0]}[i][" in each for each in self.spelled_out(formulas)):
            self._learn_records(f"{pairs[0]}[i] = [{', '.join(unknown)}]")

    def _learn_equations(self, line: str) -> None:
        """In `nums.length == 2 * n`, an n that is no parameter is half of the length."""
        parts = [part.strip() for part in COMPARATOR.split(line)]
        for left, operator, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            for unknown, known in ((left, right), (right, left)) if operator[0] == "=" else ():
                meanings = self.expressions(known)
                if not meanings or not meanings[0].places or re.fullmatch("[ij]", unknown):
                    continue
                meaning = meanings[0]
                # One name for the length of every row says that they all have the first's.
                text = re.sub(r"\[[a-z]\](?=\.length)", "[0]", str(meaning))
                text = f"({text})" if isinstance(meaning, Operation) else text
                if scaled := re.fullmatch(r"(\d) ?\*? ?([a-z])|([a-z]) ?\* ?(\d)", unknown):
                    self._define(scaled[2] or scaled[3], f"({text} / {scaled[1] or scaled[4]})")
                elif shifted := re.fullmatch(r"([a-z]) ?([-+]) ?(\d)", unknown):
                    self._define(
                        shifted[1], f"({text} {'+' if shifted[2] == '-' else '-'} {shifted[3]})"
                    )
                elif not isinstance(meaning, Constant):
                    self._define(unknown, text)

    def _said_of_lengths(self, prose: str) -> Iterator[str]:
        for pattern in _LENGTHS:
            for found in pattern.finditer(prose):
                size = re.sub(r"(?<=\d) ?(?=[a-z])", " * ", found["size"])
                yield from (
                    f"{name}.length == {size}" for name in self._lists_in(found["names"], 1)
                )
        for rows, columns, after in _GRID.findall(prose):
            for name in self._lists_in(after, 2):
                yield from (f"{name}.length == {rows}", f"{name}[i].length == {columns}")
        for groups in _NODES_OF.findall(prose):
            yield "{}.length == {}".format(*filter(None, groups))
        if len(self.nodes) == 1 and (count := _NODE_COUNT.search(prose)):
            yield f"{self.nodes[0]}.length == {next(filter(None, count.groups()))}"

    def _lists_in(self, text: str, levels: int) -> list[str]:
        names = (self.spelled_out(word)[0] for word in re.findall(r"\w+", text))
        return [name for name in names if name in self.types and self.types[name].levels >= levels]

    def _learn_unexplained_sizes(self, lines: Sequence[str]) -> None:
        """A bounded `n` that nothing explains is the length of the one list that has no bound."""
        text = "\n".join(each for line in lines for each in self.spelled_out(line))
        unknown = [
            each
            for each in "mn"
            if re.search(rf"[<,]=? ?{each}(?:, ?\w)? ?<", text) and not self.is_known(each)
        ]
        lists = [
            name for name, kind in self.types.items() if kind.depth and f"{name}.length" not in text
        ]
        sizes = [f"{name}.length" for name in lists]
        if len(lists) == 1 and len(unknown) == self.types[lists[0]].depth == 2:
            sizes.append(f"{lists[0]}[0].length")
        # Two names are told apart only by one line that bounds both alike.
        if len(unknown) == len(sizes) and (len(sizes) == 1 or re.search("m, ?n|n, ?m", text)):
            for size, meaning in zip(unknown, sizes, strict=True):
                self._define(size, meaning)


def _is_short_for(short: str, long: str) -> bool:
    """Whether one name abbreviates another, as `val` does `value`, and `price` `newPrice`."""
    return len(short) > 1 and (long.startswith(short) or long.endswith(short.title()))
