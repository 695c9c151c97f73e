"""The one definition of the compiler flags."""

from dataclasses import dataclass, replace

from judge.build.toolchain import Toolchain

SANITIZERS = "-fsanitize=address,undefined"


@dataclass(frozen=True)
class Profile:
    """A way to build a solution."""

    flags: tuple[str, ...]
    sanitized: bool = False
    instrument: str = ""  # C++ for the launcher; see native/instruments/instrument.hpp
    instrument_flags: tuple[str, ...] = ()  # kept from the prelude, so that it can be shared


TIMED = Profile(("-O2",))

# Unoptimised, it compiles in half the time and no bad read is optimised out of sight.
SANITIZED = Profile(
    (
        "-O0",
        "-g1",
        "-gdwarf-4",
        SANITIZERS,
        "-fno-sanitize-recover=all",
        "-fno-sanitize=vptr",
        "-ftrivial-auto-var-init=pattern",
        "-DJUDGE_SANITIZED",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ),
    sanitized=True,
)

# For code that links only once the optimiser has removed a use of something undefined.
SANITIZED_OPTIMISED = replace(SANITIZED, flags=(*SANITIZED.flags, "-O2"))


def base_command(toolchain: Toolchain) -> list[str]:
    return [*toolchain.command, f"-std={toolchain.standard}", "-pthread", "-fPIC"]


def solution_command(toolchain: Toolchain, profile: Profile) -> list[str]:
    """Shared by the prelude and the solution, which must agree on every flag."""
    common = [
        # A library should run as fast as a program would.
        "-fvisibility=hidden",
        "-fvisibility-inlines-hidden",
        "-fno-semantic-interposition",
        # An endless loop stays one, and a huge frame cannot jump the end of the stack.
        "-fno-finite-loops",
        "-fstack-clash-protection",
        "-Werror=return-type",
    ]
    if toolchain.is_clang:
        own = ["-ferror-limit=5", "-fno-caret-diagnostics", "-fpch-instantiate-templates"]
        own += ["-Qunused-arguments"]
    else:
        # Unique symbols would stop the library from being unloaded.
        own = ["-fmax-errors=5", "-fno-diagnostics-show-caret", "-fno-gnu-unique", "-pipe"]
        own += ["-Werror=invalid-pch", "-fdiagnostics-column-unit=byte"]
    return [*base_command(toolchain), *common, *own, *profile.flags]
