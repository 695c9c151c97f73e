"""The manual names all that the judge offers, its links lead somewhere, and its tutorials work."""

import argparse
import re
import shlex

import pytest
from support import ROOT

from judge.cli.main import COMMANDS, make_parser

PAGES = {page: page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
SOURCE = "".join(file.read_text() for file in ROOT.glob("judge/**/*.py"))


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def names(word, text):
    return bool(re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text))


def code_in(text):
    return " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", text))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_a_row_with_exactly_its_flags(command):
    actions = make_parser(command)._actions
    (commands,) = [each for each in actions if isinstance(each, argparse._SubParsersAction)]
    flags = {flag for each in commands.choices[command]._actions for flag in each.option_strings}
    (row,) = re.findall(rf"(?m)^\| `judge {command}\b.*", page("commands"))
    assert set(re.findall(r"--[a-z][a-z-]*", row)) == flags - {"-h", "--help"}


def test_every_manifest_key_is_documented():
    readers = "".join(file.read_text() for file in ROOT.glob("judge/problem/**/*.py"))
    keys = set(re.findall(r'\.(?:take|choice|bounded|identifier|tables?)\(\s*"(\w+)"', readers))
    assert {"format_version", "yardstick", "parameters"} <= keys
    documented = code_in(page("problem-format") + page("interfaces"))
    assert [key for key in keys if not names(key, documented)] == []


def test_every_environment_variable_is_documented():
    variables = set(re.findall(r'(?:environ|variables)\.get\("(JUDGE_\w+)"', SOURCE))
    assert "JUDGE_CACHE" in variables
    assert [each for each in variables if not names(each, page("commands"))] == []


def anchors(text):
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    broken = []
    for path, text in PAGES.items():
        prose = re.sub(r"(?s)```.*?```|`[^`]+`", "", text)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = (path.parent / file).resolve() if file else path
            if not target.exists() or (anchor and anchor not in anchors(target.read_text())):
                broken.append((path.name, file, anchor))
    assert broken == []
    listed = PAGES[ROOT / "README.md"]
    assert [
        each.name for each in ROOT.glob("docs/*.md") if f"(docs/{each.name})" not in listed
    ] == []


@pytest.mark.parametrize("tutorial", ["first-day", "adding-a-problem"])
def test_a_tutorial_prints_what_it_shows(judge, tutorial):
    """A block under a file's name is that file. In a console block, `…` stands for anything."""
    blocks = re.findall(r"(?ms)(?:^`([^`\n]+)`\n\n)?^```(\w+)\n(.*?)^```", page(tutorial))
    assert "console" in [language for _, language, _ in blocks]
    for name, language, block in blocks:
        if name:
            judge.write(name, block)
        for step in re.split(r"(?m)^\$ judge ", block)[1:] if language == "console" else []:
            command, _, shown = step.partition("\n")
            done = judge(*shlex.split(command))
            assert done.returncode in (0, 1), done.stderr
            pattern = ".*".join(re.escape(part.strip("\n")) for part in shown.split("…"))
            assert re.search(pattern, done.stdout, re.DOTALL), (command, done.stdout)
