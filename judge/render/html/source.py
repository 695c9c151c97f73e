"""A source, or the changes between two, as a block of coloured HTML."""

from difflib import SequenceMatcher

from markupsafe import Markup

from judge.render.diff import source_lines
from judge.render.html.highlight import highlighted

CONTEXT = 3  # lines kept around a change
_BLOCK = Markup('<pre class="source {}" tabindex="0"><code>{}</code></pre>')


def source_block(source: str) -> Markup:
    return _BLOCK.format("", Markup("\n").join(highlighted(source_lines(source))))


def diff_block(old: str, new: str) -> Markup:
    """The lines that differ, with a few around them, or nothing if none does."""
    old_lines, new_lines = source_lines(old), source_lines(new)
    removed, added = highlighted(old_lines), highlighted(new_lines)
    matcher = SequenceMatcher(None, old_lines, new_lines, autojunk=False)
    rows: list[Markup] = []
    for group in matcher.get_grouped_opcodes(CONTEXT):
        rows += [Markup("<span>⋮</span>")] if rows else []
        for kind, old_start, old_end, start, end in group:
            if kind == "equal":
                rows += map(Markup("<span>{}</span>").format, added[start:end])
            else:
                rows += map(Markup("<del>{}</del>").format, removed[old_start:old_end])
                rows += map(Markup("<ins>{}</ins>").format, added[start:end])
    return _BLOCK.format("diff", Markup().join(rows)) if rows else Markup()
