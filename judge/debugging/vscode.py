"""Puts a program where VS Code can debug it, with an entry in the folder's launch.json."""

from dataclasses import dataclass
from pathlib import Path

from judge.debugging.debuggers import SCRIPTS
from judge.debugging.launch_json import with_configuration
from judge.debugging.program import FILES, PROGRAM
from judge.errors import InputError
from judge.textfile import MB, replace_file

EXTENSIONS = {"gdb": "ms-vscode.cpptools", "lldb": "llvm-vs-code-extensions.lldb-dap"}
_STEPPED_OVER = "^(std|__gnu_cxx|judge_[a-z]+|ListNode|TreeNode)::"


@dataclass(frozen=True)
class LaunchEntry:
    name: str
    file: Path
    program: Path
    extension: str  # the one that VS Code needs for it


def write_launch_entry(root: Path, title: str, program: Path, kind: str) -> LaunchEntry:
    """Copy the program under `root`, the folder that VS Code opens, and add its launch entry.

    An entry that is there already is left as it is.
    """
    launch_file, relative = root / ".vscode" / "launch.json", f".vscode/judge/{title}"
    name = f"judge: {title} ({kind})"
    before = _read(launch_file)
    try:
        after = with_configuration(before, _configuration(name, relative, kind))
    except ValueError as error:
        raise InputError(f"{launch_file} was left as it is, since {error}") from None

    folder = root / relative
    folder.mkdir(parents=True, exist_ok=True)
    (folder / ".gitignore").write_text("*\n")
    for file in (*(program.with_name(each) for each in FILES), *SCRIPTS.glob("*.py")):
        # Replacing the program, unlike writing into it, spares a session that is running it.
        replace_file(folder / file.name, file.read_bytes(), file.stat().st_mode)
    if after != before:
        replace_file(launch_file, after.encode(errors="surrogateescape"))
    return LaunchEntry(name, launch_file, folder / PROGRAM, EXTENSIONS[kind])


def _configuration(name: str, relative: str, kind: str) -> dict[str, object]:
    folder = f"${{workspaceFolder}}/{relative}"
    common = {"request": "launch", "program": f"{folder}/{PROGRAM}", "cwd": folder}
    if kind == "lldb":
        load = f'command script import "{folder}/judge_lldb.py"'
        return {"name": name, "type": "lldb-dap", **common, "initCommands": [load]}
    setup = ["-enable-pretty-printing", f"source {folder}/judge_gdb.py"]
    setup.append(f"skip -rfunction {_STEPPED_OVER}")
    commands = [{"text": each} for each in setup]
    return {"name": name, "type": "cppdbg", **common, "MIMode": "gdb", "setupCommands": commands}


def _read(launch_file: Path) -> str:
    """The file's text, in a form that can be written back even if it is not UTF-8."""
    if not launch_file.exists():
        return ""
    if not launch_file.is_file() or launch_file.stat().st_size > MB:
        raise InputError(f"{launch_file} was left as it is, since it is not a file of under 1 MB")
    return launch_file.read_bytes().decode(errors="surrogateescape")
