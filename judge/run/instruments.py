"""The builds that native/instruments watches."""

from dataclasses import replace

from judge.build.profiles import TIMED, Profile
from judge.build.toolchain import Toolchain


def instrumented(toolchain: Toolchain, instrument: str, *flags: str) -> Profile:
    """Optimised like the timed build, with a call to the instrument in every basic block."""
    # Left alone, clang skips each block whose execution follows from another's.
    coverage = "bb,no-prune,trace-pc" if toolchain.is_clang else "trace-pc"
    flags = (f"-fsanitize-coverage={coverage}", *flags)
    return replace(TIMED, instrument=instrument, instrument_flags=flags)
