"""The judge's own C++, built once for each compiler: launcher, drivers and prelude."""

import os
import zlib
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from typing import Self

from judge.build.cache import Cache
from judge.build.glue import driver_unit
from judge.build.profiles import SANITIZERS, Profile, base_command, solution_command
from judge.build.standby import Standby
from judge.build.toolchain import Toolchain
from judge.build.trusted import BuildFailed, compiler_environment, run_trusted
from judge.cancellation import Cancellation
from judge.errors import JudgeError
from judge.launcher import Launcher, ProcessExit
from judge.problem.interface import Interface
from judge.textfile import MB

NATIVE = Path(__file__).resolve().parent.parent / "native"
COMPILE_LIMITS = {"memory": 2048 * MB, "prints": MB, "report": MB, "file": 256 * MB, "threads": 999}
_PRELUDE_SOURCES = ("*.hpp",)


class SanitizersMissing(Exception):
    """This compiler cannot build, or this machine cannot run, a sanitized program."""


class Runtime:
    def __init__(
        self,
        toolchain: Toolchain,
        cache: Cache,
        confined: bool = True,
        cancellation: Cancellation | None = None,
        standby: Standby | None = None,
    ) -> None:
        self.toolchain = toolchain
        self.cache = cache
        self.confined = confined
        self.cancellation = cancellation or Cancellation()
        self.standby = standby

    @property
    def identity(self) -> object:
        """What a compiled solution depends on, besides its own text and flags."""
        return self.toolchain.identity, native_fingerprint(_PRELUDE_SOURCES, with_dates=True)

    def under(self, cancellation: Cancellation) -> Self:
        """The same runtime, for work that is stopped on its own."""
        other = copy(self)
        other.cancellation = cancellation
        return other

    def start_launcher(
        self,
        executable: Path,
        scratch: Path,
        options: Mapping[str, object],
        readable: Sequence[str | Path],
        environment: Mapping[str, str],
    ) -> Launcher:
        return Launcher(
            executable, scratch, options, readable, environment, self.confined, self.cancellation
        )

    def first_failure(
        self,
        commands: Sequence[Sequence[str]],
        folder: Path,
        cpu_seconds: float,
        also_readable: Sequence[Path] = (),
        waiting_seconds: float = 0,
    ) -> ProcessExit | None:
        """Run the compiler's commands in turn, limited and confined to `folder`."""
        readable: list[str | Path] = [*self.toolchain.readable, NATIVE, *also_readable]
        with self.start_launcher(
            self.launcher(), folder, COMPILE_LIMITS, readable, compiler_environment()
        ) as launcher:
            for words in commands:
                request = b"".join(os.fsencode(word) + b"\0" for word in words)
                # g++ sleeps while its child works, so that limit must allow for a busy machine.
                outcome = launcher.run(request, cpu_seconds, 12 * cpu_seconds + waiting_seconds)
                if (outcome.ending, outcome.status) != ("exit", 0):
                    return outcome
        return None

    def launcher(self, sanitized: bool = False, instrument: str = "") -> Path:
        """The sanitized launcher only carries their runtime, which must be there from the start."""
        base = base_command(self.toolchain)
        compile_main: list[str | Path] = [*base, "-O1", "-c", NATIVE / "launcher" / "main.cpp"]
        main = self.build_own("main.o", compile_main, native_fingerprint(("launcher/*", "job.hpp")))
        # The libraries that solutions use are loaded once here, not once a case.
        link: list[str | Path] = [*base, main, "-ldl", "-lm", *self.toolchain.runtime_flags()]
        if instrument:
            link += ["-O2", "-rdynamic", f"-I{NATIVE}", "unit.cpp"]
            return self.build_own("launcher", link, native_fingerprint(), instrument)
        if not sanitized:
            return self.build_own("launcher", link)
        try:
            return self.build_own("launcher", [*link, SANITIZERS])
        except JudgeError as error:
            if "san" not in str(error.__cause__):
                raise
            raise SanitizersMissing("their libraries are not installed") from None

    def driver(self, interface: Interface) -> Path:
        command = [*base_command(self.toolchain), "-O1", "-shared", f"-I{NATIVE}", "unit.cpp"]
        return self.build_own("driver.so", command, native_fingerprint(), driver_unit(interface))

    def program(self, source: Path) -> Path:
        """A program of the judge's own that is one file."""
        command = [*base_command(self.toolchain), "-O2", *self.toolchain.runtime_flags()]
        return self.build_own(source.stem, [*command, source], source.read_text())

    def prelude(self, profile: Profile) -> Path:
        command = [*solution_command(self.toolchain, profile), "-c", "-xc++-header"]
        return self.build_own("prelude.hpp.gch", [*command, NATIVE / "prelude.hpp"], self.identity)

    def build_own(
        self, product: str, command: Sequence[str | Path], sources: object = None, unit: str = ""
    ) -> Path:
        """Build and cache a piece of the judge's own C++. The command finds `unit` as unit.cpp."""

        def make(folder: Path) -> None:
            if unit:
                (folder / "unit.cpp").write_text(unit)
            try:
                run_trusted([*command, "-o", product], folder, self.cancellation)
            except BuildFailed as failure:
                raise JudgeError(
                    f"{self.toolchain.name} could not build the judge's own {product}:\n"
                    + str(failure)[-1500:]
                ) from failure

        key = (self.toolchain.identity, sources, product, list(map(str, command)), unit)
        return self.cache.entry(key, make) / product


@cache
def native_fingerprint(
    patterns: tuple[str, ...] = ("**/*.?pp",), with_dates: bool = False
) -> object:
    """The content of those native files. clang checks their dates in a precompiled header."""
    files = sorted(file for pattern in patterns for file in NATIVE.glob(pattern))
    return [
        (str(file), zlib.crc32(file.read_bytes()), with_dates and file.stat().st_mtime)
        for file in files
    ]
