"""Runs the compiler on the judge's own code, which must work before there is a launcher."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from judge.cancellation import Cancellation

# When our end of the pipe closes, however we died, the shell kills its whole group.
_DIE_WITH_PARENT = 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null 2>&1 & "$@" </dev/null'


class BuildFailed(Exception):
    """Carries the compiler's output."""


def compiler_environment() -> dict[str, str]:
    """A ccache inside a wrapper script is switched off: it would write outside the scratch."""
    kept = ("PATH", "HOME", "LD_LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR")
    inherited = {name: os.environ[name] for name in kept if name in os.environ}
    return {**inherited, "LC_ALL": "C", "CCACHE_DISABLE": "1", "CCACHE_CONFIGPATH": os.devnull}


def run_trusted(
    command: Sequence[str | Path], folder: Path, cancellation: Cancellation | None = None
) -> str:
    """Return what the command printed, or raise BuildFailed with it."""
    cancellation = cancellation or Cancellation()
    cancellation.check()
    with subprocess.Popen(
        ["/bin/sh", "-c", _DIE_WITH_PARENT, "sh", *command],
        cwd=folder,
        env={**compiler_environment(), "TMPDIR": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        assert process.stdin
        assert process.stdout
        with cancellation.covering(process.stdin):
            output = process.stdout.read().decode(errors="replace")
        cancellation.check()
        if process.wait() != 0:
            raise BuildFailed(output.strip() or f"{command[0]} failed without a message")
    return output
