"""The text that a browser would show for a page, be it HTML, Markdown or plain text already."""

import re
from functools import partial
from html.parser import HTMLParser
from itertools import takewhile
from unicodedata import normalize

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

PICTURE = "[picture]"
"""Stands on a line of its own where the page has a picture."""

_BLOCKS = {"p", "div", "pre", "li", "ul", "ol", "br", "hr", "tr", "table", "blockquote", "title"}
_BLOCKS |= {"section", "article", "main", "nav", "header", "footer", "details", "summary", "dd"}
_BLOCKS |= {"html", "head", "body", "button", "textarea", "h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE = {"a", "b", "i", "u", "s", "em", "strong", "code", "span", "font", "sub", "sup"}
_INLINE |= {"td", "th", "thead", "tbody", "meta", "link", "var", "tt", "small", "big", "mark"}
_INLINE |= {"ins", "del", "kbd", "samp", "center", "label", "input", "form", "figure", "o:p"}
_HIDDEN = {"script", "style", "svg", "noscript", "template"}

_HTML = re.compile(r"^\s*<(?:!doctype|\?xml|html|p\b|div\b|pre\b|h\d)", re.IGNORECASE)
_MARKDOWN = re.compile(r"^(?:#{1,6} |```|~~~|[> ]*\*\*)|</(?:p|pre|strong)>", re.MULTILINE)
_END_OF_BLOCK = re.compile(rf"</(?:{'|'.join(_BLOCKS)})>", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n)(?:.*\n){0,40}?---\n")
_PLAIN_LABEL = re.compile(
    r"^ *(?:input|output|输入|输出) *(?:[:：]|$)", re.IGNORECASE | re.MULTILINE
)
_CODE_OR_STRING = re.compile(r'`[^`]*`|(?P<string>"(?:[^"\\\n]|\\.)*+")')
# A backslash before anything but a quote or another is Markdown's own, and stays an escape.
_ANY_SIGN = re.compile(r'(?P<kept>\\[^\\"])|\\.|[`<&\[\]]')
_LINK_SIGN = re.compile(r"(?P<kept>\\.)|[\[\]]")
_SUPERSCRIPT = re.compile('[⁻⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+(?!["”])')
_SUBSCRIPT = re.compile("[₀-₎ₐ-ₜᵢ-ᵥⱼ]+")
_SPACES = str.maketrans("\xa0\u2009\u202f", "   ", "\u200b\u200c\u2060\ufeff")
_CHINESE = re.compile("[\u4e00-\u9fff]")


class _Text(HTMLParser):
    """Gathers the text of HTML. An unknown tag stays as text: `vector<int>` looks like one."""

    def __init__(self, keeps_lines: bool) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = 0
        self._preformatted = int(keeps_lines)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden += tag in _HIDDEN
        self._preformatted += tag in ("pre", "textarea")
        if tag in _BLOCKS:
            self.parts.append("\n")
        elif tag == "img":
            self.parts += [] if self._hidden else [f"\n{PICTURE}\n"]
        elif tag not in _INLINE:
            self.handle_data(self.get_starttag_text() or "")
        else:
            self.handle_data({"sup": "^", "td": " ", "th": " "}.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._hidden = max(self._hidden - (tag in _HIDDEN), 0)
        self._preformatted = max(self._preformatted - (tag in ("pre", "textarea")), 0)
        self.parts += ["\n"] if tag in _BLOCKS else []

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data if self._preformatted else _on_one_line(data))


def _on_one_line(text: str) -> str:
    """The text with one space in place of each line break and the spaces around it."""
    return re.sub(r"\s+", lambda spaces: " " if "\n" in spaces[0] else spaces[0], text)


def _keep_strings(state: StateCore) -> None:
    """Escape what only looks like markup in a string.

    That is any sign in an example that is plain text, and elsewhere a link such as "{[]()}".
    """
    for token in state.tokens:
        if token.type == "inline":
            signs = _ANY_SIGN if _PLAIN_LABEL.search(token.content) else _LINK_SIGN
            token.content = _CODE_OR_STRING.sub(partial(_escaped, signs), token.content)


def _escaped(signs: re.Pattern[str], part: re.Match[str]) -> str:
    def escape(sign: re.Match[str]) -> str:
        return sign["kept"] or "".join(f"\\{each}" for each in sign[0])

    return signs.sub(escape, part[0]) if part["string"] else part[0]


def _keep_title_number(state: StateCore) -> None:
    """Keep the number of `1. Two Sum`, which to Markdown is a list of one item."""
    for at, token in enumerate(state.tokens):
        if token.content.endswith((".", ":", "。", "：")):
            return  # a title comes before any sentence
        if token.type == "ordered_list_open":
            items = takewhile(lambda each: each.type != "ordered_list_close", state.tokens[at:])
            parts = [each for each in items if each.type in ("list_item_open", "inline")]
            if [each.type for each in parts] == ["list_item_open", "inline"]:
                parts[1].content = f"{parts[0].info}. {parts[1].content}"
            return


def _with_tail_preformatted(html: str) -> str:
    """The HTML with the lines kept in what was pasted below it, such as the starter."""
    ends = [each.end() for each in _END_OF_BLOCK.finditer(html)]
    return f"{html[: ends[-1]]}<pre>{html[ends[-1] :]}" if ends else html


def _from_markdown(source: str) -> str:
    # The stars in "a*b*c" are not emphasis, and indented HTML is not code.
    markdown = MarkdownIt().disable(["emphasis", "code"])
    markdown.core.ruler.before("inline", "strings", _keep_strings)
    markdown.core.ruler.before("inline", "title", _keep_title_number)
    return str(markdown.render(source))


def visible_text(source: str) -> str:
    source = _FRONT_MATTER.sub("", source)
    is_html = _HTML.match(source) and not re.search("^```", source, re.MULTILINE)
    if is_html or _MARKDOWN.search(source):
        html = _with_tail_preformatted(source) if is_html else _from_markdown(source)
        parser = _Text(keeps_lines=not is_html)
        parser.feed(html.replace("<![", "&lt;!["))  # which the parser would take for SGML
        parser.close()
        source = "".join(parser.parts)
    return source.translate(_SPACES)


def is_chinese(text: str) -> bool:
    """Whether the text is mostly Chinese. An English page may have a little, in an example."""
    return len(_CHINESE.findall(text)) > len(re.findall(r"\b[a-z]+ [a-z]+\b", text))


def on_one_level(text: str) -> str:
    """The text without superscripts and subscripts: 10⁴ becomes 10^4, and x₁ becomes x1."""
    text = _SUPERSCRIPT.sub(lambda power: f"^{normalize('NFKC', power[0])}".replace("−", "-"), text)
    return _SUBSCRIPT.sub(lambda index: normalize("NFKC", index[0]).replace("−", "-"), text)
