"""The site's own record of a problem: the `question` that its GraphQL API returns as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from judge.importer.clipping import Clipping, Extras, Form, Label
from judge.importer.markup import PICTURE, visible_text
from judge.importer.page import read_page
from judge.importer.refusal import Refusal
from judge.problem.manifest import DIFFICULTIES

Record = dict[str, Any]

# As it is pasted, a record may stand below a comment, or between Markdown's fences.
_SPACE = re.compile(r"(?:\s+|(?:```|//|#).*)*+")
_OPENING = re.compile(rf'{_SPACE.pattern}(?:\[\s*+)?\{{\s*+"\w[^"\n]*+"\s*+:')
_CPP_NAMES = {"integer": "int", "long": "long long", "boolean": "bool", "character": "char"}


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_records(text: str) -> list[Clipping]:
    """Every record in the text, however it is nested, listed or put one to a line."""
    try:
        records = [record for value in _values(text) for record in _records_in(value)]
    except json.JSONDecodeError as error:
        raise Refusal(f"it is not valid JSON: {error}") from None
    except (RecursionError, ValueError):
        raise Refusal("its JSON is nested too deeply, or holds too long a number") from None
    if not records:
        raise Refusal("its JSON holds no record of a problem, with a `title` and a `content`")
    return list(map(_clipping, records))


def _values(text: str) -> Iterator[object]:
    decoder, position = json.JSONDecoder(strict=False), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        value, position = decoder.raw_decode(text, space.end())
        yield value


def _records_in(value: object) -> Iterator[Record]:
    if isinstance(value, dict):
        record = _with_plain_keys(value)
        has_content = record.keys() & {"content", "translatedcontent"}
        if has_content and record.keys() & {"title", "titleslug", "codesnippets", "metadata"}:
            yield record
            return
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _records_in(item)


def _with_plain_keys(table: Record) -> Record:
    """The table with keys in lower case and no `_`, since tools write `code_snippets` too."""
    return {key.replace("_", "").lower(): value for key, value in table.items()}


def _text(record: Record, *keys: str) -> str:
    """The first of these fields that has a text or a number."""
    values = (record.get(key) for key in keys)
    text = next((str(each) for each in values if each and isinstance(each, str | int)), "")
    return _cleaned(text)


def _cleaned(text: str) -> str:
    """The text without what JSON can spell but no text file holds: a lone surrogate, or a null."""
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\0", "")


def _decoded(value: object) -> object:
    """A field's value. Several fields hold JSON inside a string, which is parsed here."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return None


def _items(value: object) -> list[Any]:
    value = _decoded(value)
    return value if isinstance(value, list) else []


def _table(value: object) -> Record:
    value = _decoded(value)
    return _with_plain_keys(value) if isinstance(value, dict) else {}


def _clipping(record: Record) -> Clipping:
    title, contents = _text(record, "title", "translatedtitle"), ("content", "translatedcontent")
    site_id = _text(record, "questionfrontendid", "frontendquestionid", "frontendid")
    label = Label.from_site(site_id.strip(), " ".join(title.split()), _text(record, "titleslug"))
    if not _text(record, *contents):
        flaw = "its record has no statement, as for a premium problem fetched without logging in"
        return Clipping(Form.RECORD, label, flaw=flaw)
    snippets = _snippets(record)
    if snippets and "cpp" not in snippets and not snippets.keys() & {"java", "python3", "python"}:
        return Clipping(Form.RECORD, label, flaw=f"it is for {min(snippets)}, not for C++")
    metadata = _table(record.get("metadata"))
    # On leetcode.cn, the English of some problems only says that there is none.
    texts = filter(None, (_text(record, key) for key in contents))
    pages = (read_page(visible_text(text), is_titled=False) for text in texts)
    page = next(pages)
    return Clipping(
        Form.RECORD,
        label,
        page if page.blocks else next(pages, page),
        snippets.get("cpp") or _starter_from(metadata),
        _example_inputs(record, metadata),
        _extras(record),
    )


def _snippets(record: Record) -> dict[str, str]:
    """The starters, by language. Older records call them `codeDefinition`."""
    tables = map(_table, _items(record.get("codesnippets") or record.get("codedefinition")))
    return {
        _text(each, "langslug", "value", "lang").lower().replace("c++", "cpp"): code
        for each in tables
        if (code := _text(each, "code", "defaultcode"))
    }


def _starter_from(metadata: Record) -> str:
    """A starter for a record that has no C++. `manual` metadata does not describe the call."""
    if metadata.get("manual"):
        return ""
    if name := _text(metadata, "classname"):
        members = [f"{name}({_parameters(_table(metadata.get('constructor')))})"]
        members += [_declaration(_table(each)) for each in _items(metadata.get("methods"))]
    elif _text(metadata, "name"):
        name, members = "Solution", [_declaration(metadata)]
    else:
        return ""
    return "\n".join([f"class {name} {{", "public:", *(f"{each} {{}}" for each in members), "};"])


def _declaration(method: Record) -> str:
    returns = _cpp_type(_text(_table(method.get("return")), "type") or "void")
    return f"{returns} {_text(method, 'name')}({_parameters(method)})"


def _parameters(method: Record) -> str:
    declared = []
    for parameter in map(_table, _items(method.get("params"))):
        kind = _cpp_type(_text(parameter, "type"))
        declared.append(f"{kind}{'&' if kind.endswith('>') else ''} {_text(parameter, 'name')}")
    return ", ".join(declared)


def _cpp_type(name: str) -> str:
    """The C++ for a type in the site's spelling, as `list<list<integer>>` or `character[][]`."""
    depth = name.count("list<") + name.count("[]")
    base = re.sub(r"list<|>|\[\]", "", name)
    base = f"{base}*" if base.endswith("Node") else _CPP_NAMES.get(base, base.lower())
    return "vector<" * depth + base + ">" * depth


def _example_inputs(record: Record, metadata: Record) -> tuple[str, ...]:
    keys = ("exampletestcaselist", "jsonexampletestcases", "testcaselist")
    for listed in (_items(record.get(key)) for key in keys):
        if listed:
            return tuple(_cleaned(each) for each in listed if isinstance(each, str))
    lines = _text(record, "exampletestcases").splitlines()
    step = 2 if metadata.get("classname") else len(_items(metadata.get("params")))
    starts = range(0, len(lines), step) if step else ()
    return tuple("\n".join(lines[start : start + step]) for start in starts)


def _extras(record: Record) -> Extras:
    difficulty = _text(record, "difficulty").lower()
    hints = (each for each in _items(record.get("hints")) if isinstance(each, str))
    shown = (visible_text(f"<p>{_cleaned(each)}").replace(PICTURE, "") for each in hints)
    return Extras(
        difficulty if difficulty in DIFFICULTIES else "",
        tuple(" ".join(each.split()) for each in shown if each.strip()),
    )
