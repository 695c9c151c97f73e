"""One plain spelling for the many ways in which pages write a constraint."""

import re
from collections.abc import Sequence

Rewrites = Sequence[tuple[str, str]]

_LOST_POWER = re.compile(r"(?<![\w.^])(?:(10)([3-9]|1[0-8])|(2)(31|32|63))(?![\w^])")
_SIGNS = {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "，": ", ", "、": ", "}
_SIGNS |= {
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "（": "(",
    "）": ")",
    "\\leq": "<=",
    "\\le": "<=",
}
_SIGNS |= {"\\times": "*"}

_NOTATION: Rewrites = (
    (r"^\$(.*)\$\.?$", r"\1"),
    (r"\^\{(\w+)\}", r"^\1"),
    (r"(^|<=?) ?\^", r"\1"),  # an empty superscript
    (r"\.(?:size(?:\(\))?|length\(\))(?!\w)", ".length"),
    (r"(?<=\d),(?=\d{3}\b)(?![^\[]*\])", ""),
    (r"(?<=\d) ?x ?(?=10\^)", " * "),
    (r"^\[(\w+)i, (\w+)i\] != \[\1j, \2j\]", r"the pairs (\1i, \2i) are distinct"),
    (r"\[row\]\[col\]", "[i][j]"),
    (r" ?\((?:[01]-indexed|inclusive|excluding the quotes)\)|,? inclusive\b", ""),
    (r"\bit's\b", "it is"),
    (r"\b(do|does)n't\b", r"\1 not"),
    (r"\bguranteed\b", "guaranteed"),
)
# Chinese is turned into the English that the readers know, as far as it is formulaic.
_CHINESE: Rewrites = (
    (r"^(?:题目)?(?:数据|输入|测试用例)? ?保证,? ?", ""),
    (r".*[节结]点.{0,3}数.*(\[[^\[\],]+,[^\[\],]+\]).*", r"the number of nodes is in the range \1"),
    (
        r"^(?:[链列]表|树)中的?[节结]点的?(?:数目|数量|个数|总?数)[为是] ?(\w+)$",
        r"the number of nodes is \1",
    ),
    (r"^(.+?) ?(?:都|均)?[仅只]?(?:由|包?含有?)(.+?)(?:[组构]成)?$", r"\1 consists of \2"),
    (r"(?:都是)? ?(?:[互各]不相同|互不相等|无重复元素|不同|唯一|独一无二)的?$", " are distinct"),
    (r"已?经?按? ?严格(?:递增|升序)(?:顺序)? ?(?:排[列序])?$", " is strictly increasing"),
    (r"已?经?按? ?(?:升序|非递减|递增)(?:顺序)? ?(?:排[列序])?$", " is sorted"),
    (r"不是(.+)就是", r" is \1 or "),
    (r"(?:的值)?[仅只]?[为是]", " is "),
    (r"大小写|大写和小写|小写和大写", " lowercase uppercase "),
    (r"小写的?", " lowercase "),
    (r"大写的?", " uppercase "),
    (r"(?:英[文语])?字母", " letters "),
    (r"数字", " digits "),
    (r"空格", " spaces "),
    (r"或者?", " or "),
    (r"[和与]|以?及", " and "),
    (r"英文|字符串?|[中内]的?|所有的?|每个|元素|整数|值|数组", " "),
)


def restore_powers(lines: Sequence[str]) -> list[str]:
    """A copy from the browser flattens 10^4 to 104, and 2^31 to 231."""
    if any("^" in line for line in lines):
        return list(lines)
    return [_LOST_POWER.sub(lambda m: "^".join(filter(None, m.groups())), line) for line in lines]


def normalised(line: str) -> str:
    for spelling, plain in _SIGNS.items():
        line = line.replace(spelling, plain)
    return _tidied(rewritten(_tidied(line), _NOTATION))


def in_english(line: str) -> str:
    return line if line.isascii() else _tidied(rewritten(line, _CHINESE))


def rewritten(text: str, rewrites: Rewrites) -> str:
    for wording, plain in rewrites:
        text = re.sub(wording, plain, text, flags=re.IGNORECASE)
    return text


def _tidied(line: str) -> str:
    return " ".join(line.split()).rstrip(".。;； ")
