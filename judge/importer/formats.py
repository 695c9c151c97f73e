"""Tells which format a text is in, and reads the problems out of it."""

import re
from dataclasses import replace
from email import message_from_bytes
from pathlib import PurePath

from judge.importer.clipping import Clipping, Extras, Form, Label, slug_in
from judge.importer.markup import visible_text
from judge.importer.page import read_page
from judge.importer.plug_ins import read_plug_in_file
from judge.importer.refusal import Refusal
from judge.importer.site_record import is_json, read_records
from judge.problem.index import squashed

CODE_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++")
JSON_SUFFIXES = (".json", ".jsonl")
PAGE_SUFFIXES = (".txt", ".md", ".markdown", ".html", ".htm", ".mhtml", ".mht", *JSON_SUFFIXES)
_WEB_ARCHIVE = re.compile(r"(?:.+\n){0,20}Content-Type: multipart/related", re.IGNORECASE)
_AS_CODE = re.compile(r"\s*(?:/[/*]|#include|class |struct |using )")


def read_clippings(text: str, origin: str = "") -> list[Clipping]:
    """The problems in a text: one, unless it is JSON. Raises Refusal.

    `origin` is the path of the text's file, if it has one.
    """
    path = PurePath(origin)
    if not text.strip():
        raise Refusal("it is empty")
    if text.startswith("{\\rtf"):
        raise Refusal("it is rich text (RTF); save it as plain text")
    if _WEB_ARCHIVE.match(text):
        text = _page_in_web_archive(text)
    if is_json(text):
        clippings = read_records(text)
    else:
        clippings = [read_plug_in_file(text, path) or _plain_page(text, path)]
    return [replace(each, origin=origin) for each in clippings]


def code_in(text: str) -> str:
    """The part of a text, in any format, that holds its C++."""
    return read_clippings(text)[0].code if text.strip() else ""


def _page_in_web_archive(text: str) -> str:
    """The HTML of a page that a browser saved as a single file (MHTML)."""
    for part in message_from_bytes(text.encode(errors="replace")).walk():
        html = part.get_payload(decode=True) if part.get_content_type() == "text/html" else None
        if isinstance(html, bytes):
            return html.decode(errors="replace").replace("\r\n", "\n")
    raise Refusal("it is a web archive with no HTML in it")


def _plain_page(source: str, path: PurePath) -> Clipping:
    text = visible_text(source)
    page, named = read_page(text), Label.from_path(path)
    is_code = path.suffix.lower() in CODE_SUFFIXES or (_AS_CODE.match(text) and not page.examples)
    form = Form.CODE if is_code else Form.PAGE
    label = Label(page.number, page.title)
    if not page.number and not (page.examples and (form == Form.PAGE or page.constraints)):
        label = Label(slug=slug_in(text)).completed_by(named)  # its first line is no title
    elif named.title and squashed(page.title) in ("", squashed(named.title)):
        label = label.completed_by(named)
    return Clipping(form, label, page, text, extras=Extras(page.difficulty))
