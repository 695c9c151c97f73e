"""Builds a folder with a plain program that runs one case, and whose lines are the user's."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge.background import Task
from judge.build.builder import build
from judge.build.glue import ADAPTER_FILE, solution_unit, standalone_unit
from judge.build.profiles import SANITIZED, SANITIZERS, Profile, base_command
from judge.build.runtime import NATIVE, Runtime, native_fingerprint
from judge.errors import JudgeError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.interface import Interface
from judge.run.runner import SANITIZER_ROOM, stack_bytes
from judge.source.model import Source, unit_name

# native/driver/standalone.hpp looks for the other two beside the program.
PROGRAM, LIBRARY, CASES = FILES = ("program", "solution.so", "cases.txt")

# The library's assertions make an index that is out of range stop the debugger at its line.
_PLAIN = Profile(
    ("-O0", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST")
)


def build_program(
    runtime: Runtime,
    problem: Problem,
    source: Source,
    cases: Sequence[Case],
    call: int,
    sanitized: bool,
) -> Path:
    """The program, in the cache. It runs the cases in turn, and marks that call of the last."""
    if runtime.toolchain.is_macos:
        raise JudgeError(
            "`judge debug` needs Linux; `judge try` and `judge replay` also show your code running"
        )
    interface = problem.interface
    program = Task(lambda: _standalone(runtime, interface, sanitized))
    try:
        source = _with_real_paths(source)
        profile = _profile(runtime, sanitized, _glue_file(runtime, source, interface))
        library = build(runtime, source, interface, profile).library
    finally:
        program.wait()
    stack = stack_bytes(problem.manifest.limits) * (SANITIZER_ROOM if sanitized else 1)
    text = "\n".join([*map(str, (stack, call, len(cases))), *(case.input for case in cases), ""])

    def make(folder: Path) -> None:
        shutil.copy(program.result(), folder / PROGRAM)
        shutil.copy(library, folder / LIBRARY)
        (folder / CASES).write_text(text, encoding="utf-8")

    return runtime.cache.entry((program.result(), library, text), make) / PROGRAM


def source_paths(source: Source) -> list[str]:
    """The user's files, as the program names them to a debugger."""
    return [os.path.realpath(file.name) for file in source.files]


def _with_real_paths(source: Source) -> Source:
    text = source.text
    for index, path in enumerate(source_paths(source)):
        spelled = "".join(f"\\{byte:03o}" for byte in os.fsencode(path))
        text = text.replace(f' "{unit_name(index)}"', f' "{spelled}"')
    return replace(source, text=text)


def _glue_file(runtime: Runtime, source: Source, interface: Interface) -> Path:
    """The code that calls the solution, for a debugger to show when a method returns to it."""
    text = solution_unit(source, interface).rpartition(f'"{ADAPTER_FILE}"\n')[2]

    def make(folder: Path) -> None:
        (folder / "caller.cpp").write_text(text, encoding="utf-8")

    return runtime.cache.entry(("caller", text), make) / "caller.cpp"


def _profile(runtime: Runtime, sanitized: bool, glue_file: Path) -> Profile:
    profile = SANITIZED if sanitized else _PLAIN
    # Otherwise clang leaves std::string for the library to describe, which it does not.
    described = ("-g2", "-fstandalone-debug") if runtime.toolchain.is_clang else ("-g2",)
    return replace(
        profile,
        flags=(*profile.flags, *described),
        instrument_flags=(
            f"-fdebug-prefix-map={ADAPTER_FILE}={glue_file}",
            # The compiled unit's own name may well be that of the user's file too.
            "-fdebug-prefix-map=solution.cpp=judge-unit",
        ),
    )


def _standalone(runtime: Runtime, interface: Interface, sanitized: bool) -> Path:
    """The program that loads the solution. No step leads into it, as it has no debugging data."""
    base = base_command(runtime.toolchain)
    compile_main = [*base, "-O1", f"-I{NATIVE}", "-c", "unit.cpp"]
    unit = standalone_unit(interface)
    main = runtime.build_own("main.o", compile_main, native_fingerprint(), unit)
    link: list[str | Path] = [*base, main, "-ldl", "-lm", *runtime.toolchain.runtime_flags()]
    return runtime.build_own(PROGRAM, [*link, SANITIZERS] if sanitized else link)
