"""What a page says in passing as it introduces the input: "given a sorted array nums"."""

import re
from collections.abc import Iterator

from judge.importer.wording.names import Names

_FILL = r"(?:[\w'-]+,? )"
_ORDER = (
    r"(?:strictly )?(?:ascending|increasing|non-?decreasing|non-?descending|descending|decreasing"
    r"|non-?increasing)"
)
_ARRAY = (
    r"(?:(?:[01]-indexed|integer|positive|binary|2d|unique|distinct|disjoint|intervals|of|arrays?"
    r"|lists?|linked"
    r"|singly|string|strings|integers|numbers|elements),? )"
)
# An adjective that is taken back: "not necessarily distinct", "nearly sorted".
_HEDGED = re.compile(
    r"\b(?:not(?: necessarily| always| be)?|nearly|almost|partially|possibly|non)[ -]"
    r"(?:sorted(?: in [\w-]+)?|distinct|unique|connected|acyclic|complete|perfect)\b"
)
# Words beside a list's name, and the clause that says the same. `@` is the name.
_BESIDE_A_NAME = {
    (
        rf"@ {_FILL}{{0,3}}sorted in ({_ORDER}) order both row-wise and column-wise"
    ): r"the rows and columns of @ are \1",
    rf"@ {_FILL}{{0,8}}each row is sorted in ({_ORDER})": r"the rows of @ are \1",
    r"@ with no duplicates": "the values of @ are distinct",
    rf"(?<!un)sorted (?!rotated){_ARRAY}{{1,4}}@"
    rf"(?!,? {_FILL}{{0,5}}(?:de(?:scend|creas)|non-?incr))": "@ is sorted",
    rf"({_ORDER}),? {_ARRAY}{{1,4}}@": r"@ is \1",
    rf"@,? {_FILL}{{0,6}}?(?:sorted in|is|in)"
    rf" (?:an? )?({_ORDER})(?! order (?:by|of|based|using|both))": r"@ is \1",
    rf"\b(?:distinct|unique),? {_ARRAY}{{1,3}}@": "the values of @ are distinct",
    r"@,? (?:of length \w,? )?(?:each |which |that )?(?:of|with|containing|contains"
    r"|consisting of|consists of) (?:\w )?"
    r"(?:pairwise )?(?:distinct|unique) ": "the values of @ are distinct",
    rf"permutations? {_FILL}{{0,3}}@(?! is)"
    rf"|@,? {_FILL}{{0,6}}?(?:is|represents) a permutation of"
    r" (?:the |all |\[|integers|numbers)": "@ is a permutation",
    r"\b(?:valid parentheses string|VPS) @": "@ is a valid parentheses string",
    rf"\bpalindromic string {_FILL}{{0,4}}?@": "@ is a palindrome",
    r"@ without leading zeros": "@ has no leading zeros",
    r"@,? (?:that|which) contains ((?:exactly|at least) one '.')": r"@ contains \1",
    r"binary (?:strings?|arrays?|matrix|matrices|grid),? @": "@ consists of 0 and 1",
}
# Words that name no parameter, by the kind of parameter that they can be about.
_OF_A_KIND = {
    "tree": {
        r"\b(perfect|complete) binary tree": r"@ is \1",
        r"完美二叉树": "@ is perfect",
        r"完全二叉树": "@ is complete",
        r"binary search tree|\bBST\b|二叉搜索树": "@ is a binary search tree",
        (
            r"tree (?:with|where every node has|of) (?:an? )?(?:unique|distinct) value"
        ): "@ is distinct",
    },
    "list": {
        r"(?<!un)sorted (?:singly |doubly |circular )?(?:linked[- ])?lists?"
        r"|list.{0,30} sorted in (?:asc|non-de)|升序|非递减": "@ is sorted",
    },
    "array": {
        r"(?<!un)sorted (?:integer )?array|array (?:of integers )?sorted in (?:asc|non-de)"
        r"|升序|非递减|有序数组": "@ is sorted",
        (
            r"\bwhere every element (appears (?:exactly )?twice,? except for one)\b"
        ): r"every element of @ \1",
    },
    "pairs": {r"(?:non-?overlapping|disjoint) (?:intervals|segments|ranges)": "@ are disjoint"},
    "words": {r"(?:same|equal) length|长度(?:都|均)?相[同等]": "@ have the same length"},
}
_OF_A_GRAPH = {
    r"(?<!of a )(?<!spanning )(?<!th )(?<!, a )"
    r"(?<!, a rooted )\btree\b(?!.*additional)": "the graph is a tree",
    r"\bconnected,? (?:\w+,? ){0,2}graph": "the graph is connected",
    r"acyclic|\bDAG\b": "the graph is acyclic",
    r"\bsimple,? (?:\w+,? ){0,2}graph": "there are no self-loops or repeated edges",
}


def implied_clauses(introduction: str, names: Names) -> Iterator[str]:
    """What adjectives say, as in "a sorted array nums", put as a constraint would put it."""
    introduction = _HEDGED.sub("some", introduction)
    lists = [name for name, kind in names.types.items() if kind.levels]
    for name in lists:
        listed = (
            rf"(?:\w+(?:,| and|, and) ){{0,6}}?\b{name}\b"
            rf"(?:(?:,| and|, and) (?:{'|'.join(lists)})\b)*"
        )
        for wording, clause in _BESIDE_A_NAME.items():
            if found := re.search(wording.replace("@", listed), introduction):
                yield found.expand(clause).replace("@", name)
    for parity, name in re.findall(r"\ban (even|odd) (?:positive )?integer (\w+)", introduction):
        yield f"{name} is {parity}"
    if re.search("rotat|旋转|absolute", introduction):
        return
    kinds = _by_kind(introduction, names)
    for kind, wordings in _OF_A_KIND.items():
        for wording, clause in wordings.items():
            if found := re.search(wording, introduction, re.IGNORECASE):
                yield from (found.expand(clause).replace("@", name) for name in kinds[kind])
    named = [name for name in lists if re.search(rf"\b{name}\b", introduction)]
    if len(named) > 1 and re.search("(?:same|equal) (?:length|size)", introduction):
        yield f"{' and '.join(named)} have the same length"


def _by_kind(introduction: str, names: Names) -> dict[str, list[str]]:
    """The parameters that each key of `_OF_A_KIND` can mean."""
    types = names.types
    arrays = [name for name in types if types[name].depth == 1]
    if len(arrays) > 1:  # English puts the adjective beside the name, and Chinese need not
        arrays = [name for name in arrays if name in introduction and not introduction.isascii()]
    trees = [name for name in names.nodes if types[name].is_tree]
    return {
        "tree": trees,
        "list": [name for name in names.nodes if name not in trees and not types[name].depth],
        "array": arrays,
        "pairs": [name for name in types if types[name].depth == 2],
        "words": [name for name in types if str(types[name]) == "vector<string>"],
    }


def graph_clauses(introduction: str) -> Iterator[str]:
    """What the introduction says of a graph, put as a constraint would put it."""
    introduction = _HEDGED.sub("some", re.sub(r"\(i\.e\..*?\)", "", introduction))
    return (clause for wording, clause in _OF_A_GRAPH.items() if re.search(wording, introduction))
