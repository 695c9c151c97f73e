"""An entry joins VS Code's launch.json, and nothing that was there is lost."""

import pytest

from judge.debugging.launch_json import with_configuration
from judge.debugging.program import FILES
from judge.debugging.vscode import write_launch_entry
from judge.errors import InputError

OURS = {"name": "ours"}
ENTRY = '\n        {\n            "name": "ours"\n        }'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('{"configurations": []}', f'{{"configurations": [{ENTRY}\n    ]}}'),
        ('\ufeff{"configurations": [{},],}', f'\ufeff{{"configurations": [{ENTRY},{{}},],}}'),
        (
            '{/* "configurations": [ */ "url": "a//b,]", "configurations": [ // none\n]}',
            f'{{/* "configurations": [ */ "url": "a//b,]", "configurations": [{ENTRY} // none\n]}}',
        ),
        (
            '{"compounds": [{"configurations": ["a"]}], "configurations": [{}]}',
            f'{{"compounds": [{{"configurations": ["a"]}}], "configurations": [{ENTRY},{{}}]}}',
        ),
        (
            '{\r\n\t"configurations": [\r\n\t]\r\n}',
            '{\r\n\t"configurations": [\r\n\t\t{\r\n\t\t\t"name": "ours"\r\n\t\t}\r\n\t]\r\n}',
        ),
        ('{"a": 1}', f'{{\n    "configurations": [{ENTRY}\n    ],"a": 1}}'),
        (
            "// later",
            f'// later\n{{\n    "version": "0.2.0",\n    "configurations": [{ENTRY}\n    ]\n}}\n',
        ),
    ],
    ids=["empty list", "BOM and commas", "comments", "compounds", "CRLF", "no list", "no object"],
)
def test_the_entry_is_inserted_once(before, after):
    assert with_configuration(before, OURS) == after
    assert with_configuration(after, {**OURS, "changed": True}) == after


@pytest.fixture
def program(tmp_path):
    for name in FILES:
        (tmp_path / name).write_text(name)
    (tmp_path / ".vscode").mkdir()
    return tmp_path / FILES[0]


@pytest.mark.parametrize(
    "content", [b'{"a": }', b"[]", b'{"configurations": 1}', b"{} /* open", "{}".encode("utf-16")]
)
def test_a_file_that_cannot_be_read_is_left_alone(tmp_path, program, content):
    launch_file = tmp_path / ".vscode" / "launch.json"
    launch_file.write_bytes(content)
    with pytest.raises(InputError, match="was left as it is, since it"):
        write_launch_entry(tmp_path, "problem", program, "gdb")
    assert list(launch_file.parent.iterdir()) == [launch_file]
    assert launch_file.read_bytes() == content


def test_a_link_and_bytes_that_are_not_utf8_survive(tmp_path, program):
    shared = tmp_path / "shared.json"
    shared.write_bytes(b"// caf\xe9\n{}")
    (tmp_path / ".vscode" / "launch.json").symlink_to(shared)
    entry = write_launch_entry(tmp_path, "problem", program, "lldb")
    assert entry.file.is_symlink()
    assert shared.read_bytes().startswith(b"// caf\xe9\n{")
    assert b'"type": "lldb-dap"' in shared.read_bytes()
