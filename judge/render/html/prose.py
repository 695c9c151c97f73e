"""Markdown as HTML that is safe to show, even if it came from a pasted page."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from judge.render.text import escape_controls

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def sentence(text: str) -> Markup:
    """One of the judge's messages as HTML. Only `code` has a meaning in it."""
    escaped = str(escape(escape_controls(text)))
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escaped))


def document(markdown: str) -> Markup:
    """A Markdown page as HTML, less its title. Raw HTML stays text, and images are left out."""
    parser = _parser()
    tokens = parser.parse(escape_controls(markdown))
    if tokens and tokens[0].tag == "h1":
        del tokens[:3]
    for token in tokens:
        token.attrs.pop("style", None)  # a table's alignment, which the page's policy forbids
        for link in (each for each in token.children or () if each.type == "link_open"):
            link.attrs.update(target="_blank", rel="noreferrer")
    return Markup(parser.renderer.render(tokens, parser.options, {}))


@cache
def _parser() -> "MarkdownIt":
    """The Markdown parser. It is loaded when first needed, which the home page never does."""
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(("https://", "http://"))

    parser = Parser("commonmark", {"html": False, "highlight": _highlight}).enable("table")
    parser.add_render_rule("image", _image)
    return parser


def _highlight(code: str, language: str, _attributes: str) -> str:
    """A block of C++ in colour. For another language nothing, so that the parser escapes it."""
    from judge.render.html.highlight import highlighted

    return "\n".join(highlighted(code.splitlines())) if language in ("cpp", "c++") else ""


def _image(_renderer: object, tokens: Sequence["Token"], index: int, *_: Any) -> str:
    return str(Markup("<em>[picture: {}]</em>").format(tokens[index].content or "not shown"))
