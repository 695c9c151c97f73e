"""Finds what a page's description promises about the input, and about the size of the answer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.importer.wording.formulas import parse_number
from judge.importer.wording.names import Names

_SENTENCE_END = re.compile(r"(?<!i\.e\.)(?<!e\.g\.)(?<=\.) (?=[A-Z(])|。")
_ASSURANCE = re.compile(
    r"\b(?:is|are|it's|also|be) guaranteed|\bguaranteed (?:that|to)|(?:may|can|safely) assume"
    r"|\b(?:tests?|cases|testcases|inputs?|data) (?:is |are |will be )?generated|保证|可以假[设定]",
    re.IGNORECASE,
)
# Said of how the puzzle works, or true of every input.
_NO_PROMISE = re.compile(
    r"surrounded|is circular|guaranteed to be found|optimally|indexed|environment|infinite"
    r"|unlimited|(?:under|for|with) the (?:given )?constraints"
    r"|for example|^return|can be (?:shown|proven?)|does not count as extra|takes? (?:no|any) ",
    re.IGNORECASE,
)
_INPUT = re.compile(
    r"(?:you(?: are|'re)(?: also)? given|given|you (?:also )?have|there (?:is|are|exists?)"
    r"|the given)\b|给你|给定",
    re.IGNORECASE,
)
_TASK = re.compile(
    r"\b(?:return|sort|find|determine|check|write|you (?:need|have|want|must) to|remove|delete"
    r"|construct|build|partition|split|convert|merge|design|count|implement|rearrange|reorder)\b"
    r"|请|返回|找出",
    re.IGNORECASE,
)
_OCCURS = re.compile(
    r"\b(?:every|each|all|exactly \w+)\b[^.]*\b(?:occurs?|appears?)"
    r" (?:exactly |only )?(?:once|twice|\w+ times)",
    re.IGNORECASE,
)
_CLAIM = re.compile(
    r"(?:(?:the )?integers in )?each (?:row|column) (?:is|are) sorted|the first integer of each row"
    r"|note(?: that|:) (?:there will be (?:no|at)|[\w ]{1,30} will (?:not|never|always) be)"
    r"|the \w+ will always (?:represent|have|contain)",
    re.IGNORECASE,
)
_DEFINITION = re.compile(
    r"\b(?:if|such that|so that|called|considered|defined|must|should|means)\b", re.IGNORECASE
)
_UNENFORCED = re.compile(
    r"full binary tree|^there is exactly one|\bno two\b"
    r"|(?:pre|post|in)order traversal|\ba valid (?!index|sequence)|additional (?:directed )?edge"
    r"|无重叠",
    re.IGNORECASE,
)
_FITS = re.compile(
    r"(?:fits?|fit in|stored|within|range of)\b.{0,30}?\b(32|64)[- ]?bits?|(32|64) ?[位-]",
    re.IGNORECASE,
)
_ANSWER_BOUND = re.compile(
    r"(?:\b(?:answer|result|output)\b|答案|结果).{0,40}?(?P<how>less than or equal to|at most"
    r"|exceed|<=|less than|in (?:the )?range \[\S+,"
    r"|不超过|小于等于) ?(?P<bound>\d[\d ^*+-]*)\]?$",
    re.IGNORECASE,
)
_ABOUT_RESULTS = re.compile(
    r"answer|result|output|product|\bsum\b|calculation|答案|结果|乘积", re.IGNORECASE
)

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


class Fit(NamedTuple):
    """A promise that the answer is not too large."""

    most: int | None  # None if it is about a calculation on the way


def sentences(description: Sequence[str]) -> Iterator[str]:
    return (
        part.strip() for line in description for part in _SENTENCE_END.split(line) if part.strip()
    )


def read_fit(sentence: str) -> Fit | None:
    if re.search(
        r"\bmodulo|may not|might not|取[余模]|valid|exist|unique|number of different", sentence
    ):
        return None
    bound = _ANSWER_BOUND.search(sentence)
    if bound and isinstance(most := parse_number(bound["bound"]), int) and most < 2**63:
        return Fit(most - (bound["how"] == "less than"))
    if (bits := _FITS.search(sentence)) and _ABOUT_RESULTS.search(sentence):
        return Fit(
            2 ** (int(bits[1] or bits[2]) - 1) - 1 if re.search("answer|答案", sentence) else None
        )
    return None


def is_assurance(sentence: str) -> bool:
    """Whether it promises something in so many words."""
    return bool(_ASSURANCE.search(sentence)) and not _NO_PROMISE.search(sentence)


def about_input(sentence: str, is_first: bool) -> str:
    """The part of a sentence that introduces the input, if any, without the task that follows."""
    return _TASK.split(sentence)[0] if is_first or _INPUT.match(sentence) else ""


def promises_in_passing(sentence: str, names: Names) -> bool:
    """Whether it says something of the input that no clause from `implied_clauses` covers."""
    statement = _TASK.split(sentence)[0]
    if _DEFINITION.search(statement):
        return False
    is_about_input = bool(_INPUT.match(sentence))
    names_a_list = any(
        names.types[word].levels for word in re.findall(r"\w+", statement) if word in names.types
    )
    if _CLAIM.match(statement):
        return True
    if _OCCURS.search(statement):
        return is_about_input or names_a_list
    return is_about_input and bool(_UNENFORCED.search(statement))


def implied_clauses(introduction: str, names: Names) -> Iterator[str]:
    """What adjectives say, as in "a sorted array nums", put as a constraint would put it."""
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
    arrays = [name for name in lists if names.types[name].depth == 1]
    kinds = {
        "tree": [name for name in names.nodes if names.types[name].is_tree],
        "list": [
            name
            for name in names.nodes
            if not names.types[name].is_tree and not names.types[name].depth
        ],
        "array": arrays
        if len(arrays) == 1
        else [name for name in arrays if name in introduction and not introduction.isascii()],
    }
    kinds["pairs"] = [name for name in lists if names.types[name].depth == 2]
    kinds["words"] = [name for name in lists if str(names.types[name]) == "vector<string>"]
    if re.search("rotat|旋转|absolute", introduction):
        return
    for kind, wordings in _OF_A_KIND.items():
        for wording, clause in wordings.items():
            if found := re.search(wording, introduction, re.IGNORECASE):
                yield from (found.expand(clause).replace("@", name) for name in kinds[kind])
    named = [name for name in lists if re.search(rf"\b{name}\b", introduction)]
    if len(named) > 1 and re.search("(?:same|equal) (?:length|size)", introduction):
        yield f"{' and '.join(named)} have the same length"


def graph_clauses(introduction: str) -> Iterator[str]:
    introduction = re.sub(r"\(i\.e\..*?\)", "", introduction)
    return (clause for wording, clause in _OF_A_GRAPH.items() if re.search(wording, introduction))
