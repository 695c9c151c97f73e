"""The builds that native/instruments watches."""

from dataclasses import replace

from judge.build.profiles import TIMED, Profile
from judge.build.toolchain import Toolchain

# No loop is folded away, no recursion becomes a loop, and memcpy stays a call.
AS_WRITTEN = Profile(("-O0", "-fno-builtin"))


def instrumented(
    toolchain: Toolchain, instrument: str, *flags: str, base: Profile = TIMED
) -> Profile:
    """A build like `base`, with a call to the instrument in every basic block."""
    # Left alone, clang skips each block whose execution follows from another's.
    coverage = "bb,no-prune,trace-pc" if toolchain.is_clang else "trace-pc"
    flags = (f"-fsanitize-coverage={coverage}", *flags)
    return replace(base, instrument=instrument, instrument_flags=flags)
