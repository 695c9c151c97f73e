"""Adds a configuration to the text of a launch.json, which is JSON with comments and trailing
commas. The text is only inserted into, so every character that was there stays."""

import json
import re
from collections.abc import Mapping

_STRING = r'"(?:\\.|[^"\\\n])*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/|\A\ufeff", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])")
_TOKEN = re.compile(rf"{_STRING}|\S")
_KEY = "configurations"
_BLANK = f'{{\n    "version": "0.2.0",\n    "{_KEY}": []\n}}\n'


def with_configuration(text: str, configuration: Mapping[str, object]) -> str:
    """The text with the configuration added, unless it has one of that name.

    Raises ValueError, naming the cause, if the text cannot be read.
    """
    newline = "\r\n" if "\r\n" in text else "\n"
    bare = _blanked(_TRAILING_COMMA, _blanked(_COMMENT, text))
    if not bare.strip():
        gap = newline if text.strip("\ufeff") and not text.endswith("\n") else ""
        return with_configuration(text + gap + _BLANK.replace("\n", newline), configuration)
    settings = _parsed(bare)
    indent = _indent(bare)
    if _KEY not in settings:
        at = bare.index("{") + 1
        member = f'{newline}{indent}"{_KEY}": []{"," if settings else newline}'
        return with_configuration(text[:at] + member + text[at:], configuration)
    others = settings[_KEY]
    if not isinstance(others, list):
        raise ValueError(f'its "{_KEY}" is not a list')
    if any(isinstance(each, dict) and each.get("name") == configuration["name"] for each in others):
        return text
    lines = json.dumps(configuration, indent=indent).split("\n")
    entry = "".join(f"{newline}{indent * 2}{line}" for line in lines)
    at = _start_of_list(bare)
    closing = newline + indent if bare[at] == "]" else ""
    return text[:at] + entry + ("," if others else closing) + text[at:]


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """The text with each match outside a string turned to spaces, so that nothing moves."""
    return pattern.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)


def _parsed(bare: str) -> dict[str, object]:
    try:
        settings = json.loads(bare, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON at line {error.lineno}: {error.msg}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(settings, dict):
        raise ValueError("it is not a JSON object")
    return settings


def _indent(bare: str) -> str:
    first = re.search(r'^([ \t]+)"', bare, re.MULTILINE)
    return first[1] if first else "    "


def _start_of_list(bare: str) -> int:
    """Just inside the outermost object's list of configurations; the last, if it has several."""
    depth, key, start = 0, "", 0
    for token in _TOKEN.finditer(bare):
        if depth == 1 and token[0].startswith('"'):
            key = json.loads(token[0], strict=False)
        elif depth == 1 and token[0] == "[" and key == _KEY:
            start = token.end()
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
    return start
