"""One plain spelling for the many ways in which pages write a constraint."""

import re
from collections.abc import Mapping, Sequence

Rewrites = Mapping[str, str]
"""Patterns and their replacements, which are applied in turn."""

LONGEST_LINE = 1500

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
_SIGNS |= {"\\times": "*", "∈": "is one of"}

_NOTATION: Rewrites = {
    r"^\d{1,2}[.)] ": "",
    r"^\$(.*)\$\.?$": r"\1",
    r"\^\{(\w+)\}": r"^\1",
    r"(^|<=?) ?\^|\^$": r"\1",
    r"\.(?:size(?:\(\))?|length\(\))(?!\w)": ".length",
    r"(?<=\d),(?=\d{3}\b)(?![^\[]*\])": "",
    r"(?<![\w.'\"])(\d)e(\d{1,2})\b": r"\1 * 10^\2",
    r"(?<=\d) ?x ?(?=10\^)": " * ",
    r"^\[(\w+)i, (\w+)i\] != \[\1j, \2j\]": r"the pairs (\1i, \2i) are distinct",
    r"\[row\]\[col\]": "[i][j]",
    r" ?\((?:[01]-indexed|inclusive|excluding the quotes)\)|,? inclusive\b": "",
    r"\bit's\b": "it is",
    r"\b(do|does)n't\b": r"\1 not",
    r"\b(?:is|are) (?=exists? in )": "",
    r"\bis representing\b": "represents",
    r"\bguranteed\b": "guaranteed",
}
# Chinese is turned into the English that the readers know, as far as it is formulaic.
_CHINESE: Rewrites = {
    r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])|已经?|将": "",
    r"^(?:(?:题目|输入|数据|测试用例)*(?:保证|确保)|你可以假设),? ?": "",
    r"^.*[节结]点.{0,3}数.*(\[[^\[\],]+,[^\[\],]+\]).*": r"number of nodes is in \1",
    r"^.{1,4}[节结]点的?(?:数目|数量|个数|总?数)[为是] ?(\w+)$": r"number of nodes is \1",
    r"^(?:不存在|没有|图中[不没][存有]在?)重复的?(?:边|连接|道路)$": "there are no repeated edges",
    r"^(\w+) ?(?:表示|是)一棵(?:有效|合法)的?树$": r"\1 is a tree",
    r"^对于?所有 ?(i [>!]=? \d) ?, (.+?)(?:均成立)?$": r"\2 for \1",
    r"是 ?(.+?) ?的(?:一个)?排列$": r" is a permutation of \1",
    r"是 ?(\w+) ?的(?:一个)?子序列$": r" is a subsequence of \1",
    r"是 ?(\w+) ?的倍数$|能被 ?(\w+) ?整除$": r" is a multiple of \1\2",
    r"都?是偶数$": " are even",
    r"都?是奇数$": " are odd",
    r"(?:不包?含|没有)(?:任何)?前导零.*": " has no leading zeros",
    r"(?:不包?含|没有)(?:任何)?前导[和或](?:后缀|尾随)空格": " has no leading or trailing spaces",
    r"都?是?(?:[互各]不相[同等]|两两不同|无重复元素|不重复|不同|唯一|独一无二)的?$": (
        " are distinct"
    ),
    r"按?照?严格(?:递增|升序)(?:顺序)?(?:排[列序])?$": " is strictly increasing",
    r"(?:按照?|是一个)?(?:升序|非递减|递增)(?:顺序|数组)?(?:排[列序])?$": " is sorted",
    r"^(.+?)[都均]?[仅只]?会?(?:由|包?含有?|只有)(.+?)(?:[组构]成)?$": r"\1 consists of \2",
    r"不是(.+)就是": r" is \1 or ",
    r"[都仅只]?[为是]": " is ",
    r"大小写|大写和小写|小写和大写": " lowercase uppercase ",
    r"小写": " lowercase ",
    r"大写": " uppercase ",
    r"(?:英[文语])?字母": " letters ",
    r"数字": " digits ",
    r"空格": " spaces ",
    r"括号": " parentheses ",
    r"(?<=['\d]) ?到 ?": " to ",
    r"或者?": " or ",
    r"[和与]|以?及": " and ",
    r"^(?:二叉)?树": " tree ",
    r"^链表": " list ",
    r"[节结]点": " nodes ",
    r"元素|整数|值": " values ",
    r"英文|字符串?|[中内的从]|所有|[每一]个|数组": " ",
}


def restore_powers(lines: Sequence[str]) -> list[str]:
    """Put back the powers that a copy from the browser flattens: 104 to 10^4, 231 to 2^31."""
    if any("^" in line for line in lines):
        return list(lines)
    return [_LOST_POWER.sub(lambda m: "^".join(filter(None, m.groups())), line) for line in lines]


def normalised(line: str) -> str:
    """The line in plain spelling. A very long one is cut, so no pattern is slow on it."""
    line = line[:LONGEST_LINE]
    for spelling, plain in _SIGNS.items():
        line = line.replace(spelling, plain)
    return _tidied(rewritten(_tidied(line), _NOTATION))


def in_english(line: str) -> str:
    return line if line.isascii() else _tidied(rewritten(line, _CHINESE))


def rewritten(text: str, rewrites: Rewrites) -> str:
    for wording, plain in rewrites.items():
        text = re.sub(wording, plain, text, flags=re.IGNORECASE)
    return text


def _tidied(line: str) -> str:
    return " ".join(line.split()).rstrip(".。;； ")
