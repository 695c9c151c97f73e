"""The Python end of the launcher, whose protocol is in native/launcher/main.cpp."""

import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from judge.cancellation import Cancellation
from judge.errors import JudgeError

KEPT_PRINTS = 1 << 17  # bytes from each end


@dataclass(frozen=True)
class ProcessExit:
    """`ending` is exit, signal, or a limit: cpu, asleep, memory, threads, prints, report."""

    ending: str
    status: int
    peak_kb: int
    report: bytes
    prints: bytes  # the middle is left out if they are long
    printed_bytes: int
    sanitizer: bytes = b""  # what the sanitizers wrote
    step: int | None = None  # which of a case's calls was running, if it has several


class Launcher:
    """One launcher process, which runs each request in a fresh child inside `scratch`."""

    def __init__(
        self,
        executable: Path,
        scratch: Path,
        options: Mapping[str, object],
        readable: Sequence[str | Path],
        environment: Mapping[str, str],
        confined: bool,
        cancellation: Cancellation,
    ) -> None:
        cancellation.check()
        self._cancellation = cancellation
        words = [f"{name}={value}" for name, value in options.items()]
        words += [f"confined={confined:d}", *(f"read={path}" for path in readable)]
        self._process = subprocess.Popen(
            [executable, *words],
            cwd=scratch,
            env={"LC_ALL": "C", "TMPDIR": str(scratch), **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._cover = ExitStack()
        self._cover.enter_context(cancellation.covering(self._requests))
        greeting = self._read_header(b"ready")
        self.guards_files, self.guards_calls = (flag == b"1" for flag in greeting[1:])

    def run(self, request: bytes, cpu_seconds: float, asleep_seconds: float) -> ProcessExit:
        header = f"{cpu_seconds * 1e6:.0f} {asleep_seconds * 1e6:.0f} {len(request)}\n"
        try:
            self._requests.write(header.encode() + request)
            self._requests.flush()
        except BrokenPipeError:
            self._cancellation.check()
            raise JudgeError("the launcher stopped unexpectedly") from None
        report, sanitizer, prints, printed = bytearray(), bytearray(), bytearray(), 0
        while (words := self._read_header(b"prints", b"report", b"sanitizer", b"end"))[0] != b"end":
            chunk = self._replies.read(int(words[1]))
            if words[0] == b"report":
                report += chunk
            elif words[0] == b"sanitizer":
                sanitizer += chunk
            else:
                printed += len(chunk)
                prints += chunk
                del prints[KEPT_PRINTS:-KEPT_PRINTS]
        self._cancellation.check()
        status, peak, step = map(int, words[2:])
        return ProcessExit(
            words[1].decode(),
            status,
            peak // 1024,
            bytes(report),
            bytes(prints),
            printed,
            bytes(sanitizer),
            step if step >= 0 else None,
        )

    def _read_header(self, *kinds: bytes) -> list[bytes]:
        line = self._replies.readline()
        words = line.split()
        if words and words[0] in kinds:
            return words
        self._hang_up()
        cause = (line + self._replies.read(2000)).decode(errors="replace").strip()
        self.close()
        self._cancellation.check()
        raise JudgeError(f"the launcher failed: {cause or 'it was killed'}")

    def _hang_up(self) -> None:
        self._cover.close()
        try:
            self._requests.close()
        except BrokenPipeError:
            return

    def close(self) -> None:
        self._hang_up()
        self._replies.close()
        self._process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
