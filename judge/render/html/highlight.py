"""C++ as lines of coloured HTML."""

from markupsafe import Markup, escape
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String, is_token_subtype

from judge.render.text import clipped, escape_controls

LONGEST_LINE = 400
_CLASSES = (
    (Comment.Preproc, "keyword"),
    (Comment.PreprocFile, "literal"),
    (Comment, "comment"),
    (Keyword.Type, "type"),
    (Keyword, "keyword"),
    (Name.Function, "name"),
    (Name.Class, "name"),
    (String, "literal"),
    (Number, "literal"),
)


def highlighted(lines: list[str]) -> list[Markup]:
    text = "\n".join(clipped(escape_controls(line), LONGEST_LINE) for line in lines)
    marked: list[list[Markup]] = [[]]
    for token, value in get_lexer_by_name("cpp", stripnl=False).get_tokens(text + "\n"):
        name = next((name for kind, name in _CLASSES if is_token_subtype(token, kind)), None)
        for index, piece in enumerate(value.split("\n")):
            if index:
                marked.append([])
            span = Markup('<span class="{}">{}</span>')
            marked[-1].append(span.format(name, piece) if name and piece else escape(piece))
    return [Markup().join(pieces) for pieces in marked[: len(lines)]]
