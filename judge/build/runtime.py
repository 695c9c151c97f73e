"""The judge's own C++, built once for each compiler: launcher, drivers and prelude."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from judge.build.cache import Cache
from judge.build.glue import driver_unit
from judge.build.profiles import SANITIZERS, Profile, base_command, solution_command
from judge.build.toolchain import Toolchain
from judge.build.trusted import BuildFailed, run_trusted
from judge.errors import JudgeError
from judge.problem.manifest import Signature

NATIVE = Path(__file__).resolve().parent.parent / "native"


class SanitizersMissing(Exception):
    """This compiler cannot build, or this machine cannot run, a sanitized program."""


class Runtime:
    def __init__(self, toolchain: Toolchain, cache: Cache) -> None:
        self.toolchain = toolchain
        self.cache = cache

    @cached_property
    def identity(self) -> object:
        """Dates count as well as content, because clang checks them in a precompiled header."""
        files = sorted(NATIVE.rglob("*.?pp"))
        stamps = [
            (str(each), each.stat().st_mtime, zlib.crc32(each.read_bytes())) for each in files
        ]
        return self.toolchain.identity, stamps

    def launcher(self, sanitized: bool = False, instrument: str = "") -> Path:
        """The sanitized launcher only carries their runtime, which must be there from the start."""
        base = base_command(self.toolchain)
        main = self._build("main.o", [*base, "-O1", "-c", NATIVE / "launcher" / "main.cpp"])
        # The libraries that solutions use are loaded once here, not once a case.
        link: list[str | Path] = [*base, main, "-ldl", "-lm"]
        if instrument:
            link += ["-O2", "-rdynamic", f"-I{NATIVE}", "unit.cpp"]
            return self._build("launcher", link, instrument)
        if not sanitized:
            return self._build("launcher", link)
        try:
            return self._build("launcher", [*link, SANITIZERS])
        except JudgeError as error:
            if "san" not in str(error.__cause__):
                raise
            raise SanitizersMissing("their libraries are not installed") from None

    def driver(self, signature: Signature) -> Path:
        command = [*base_command(self.toolchain), "-O1", "-shared", f"-I{NATIVE}", "unit.cpp"]
        return self._build("driver.so", command, driver_unit(signature))

    def prelude(self, profile: Profile) -> Path:
        command = [*solution_command(self.toolchain, profile), "-xc++-header"]
        return self._build("prelude.hpp.gch", [*command, NATIVE / "prelude.hpp"])

    def _build(self, product: str, command: Sequence[str | Path], unit: str = "") -> Path:
        def make(folder: Path) -> None:
            if unit:
                (folder / "unit.cpp").write_text(unit)
            try:
                run_trusted([*command, "-o", product], folder)
            except BuildFailed as failure:
                raise JudgeError(
                    f"{self.toolchain.name} could not build the judge's own {product}:\n"
                    + str(failure)[-1500:]
                ) from failure

        key = (self.identity, product, list(map(str, command)), unit)
        return self.cache.entry(key, make) / product
