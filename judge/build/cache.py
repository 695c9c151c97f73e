"""Build products and drawn cases, kept by a hash of everything that went into them."""

import fcntl
import hashlib
import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from judge.errors import JudgeError

MAX_BYTES = 1 << 30
# Another judge may be using anything touched this recently.
GRACE_SECONDS = 600
_SEAL = "seal"


def default_cache_folder() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("practice-judge")


class Cache:
    """An entry is a folder that appears whole, by a rename, with a seal that shows damage."""

    def __init__(self, folder: Path, max_bytes: int = MAX_BYTES) -> None:
        self.folder = folder
        self._max_bytes = max_bytes
        # Only these are ever cleaned, in case the folder holds something of the user's.
        self._entries = folder / "judge-entries"
        self._scratch = folder / "judge-scratch"
        try:
            self._entries.mkdir(parents=True, exist_ok=True)
            self._scratch.mkdir(exist_ok=True)
            obstacle = _obstacle(self._entries) or _obstacle(self._scratch)
        except OSError as error:
            obstacle = error.strerror
        if obstacle:
            raise JudgeError(
                f"cannot use {folder} as the cache: {obstacle}; set JUDGE_CACHE to move it"
            )

    def entry(self, key: object, make: Callable[[Path], None]) -> Path:
        """The folder for `key`, which `make` fills if it is absent or damaged."""
        entry = self._place(key)
        if not _is_intact(entry):
            # The lock only saves doing the work twice; the rename is what makes it safe.
            lock = self._scratch / f"{entry.name}.lock"
            with lock.open("w") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                if not _is_intact(entry):
                    self._create(entry, make)
                lock.unlink(missing_ok=True)
        os.utime(entry)
        return entry

    def holds(self, key: object) -> bool:
        return _is_intact(self._place(key))

    def _place(self, key: object) -> Path:
        return self._entries / hashlib.sha256(ascii(key).encode()).hexdigest()[:32]

    def discard(self, entry: Path) -> None:
        with self.scratch() as bin_folder, suppress(FileNotFoundError):
            entry.rename(bin_folder / "discarded")

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        folder = self._scratch / os.urandom(8).hex()
        folder.mkdir(mode=0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def _create(self, entry: Path, make: Callable[[Path], None]) -> None:
        with self.scratch() as draft:
            make(draft)
            (draft / _SEAL).write_text(_seal(draft))
            if _is_intact(entry):
                return
            self.discard(entry)
            try:
                draft.rename(entry)
            except OSError:
                if not _is_intact(entry):
                    raise
        marker = self._scratch / "trimmed"
        if _age(marker) > 60:
            marker.touch()
            self.trim()

    def trim(self) -> None:
        """Drop the least recently used entries past the bound, and what a killed judge left."""
        for leftover in self._scratch.iterdir():
            if _age(leftover) > 86_400:
                self.discard(leftover)
        total = 0
        for entry in sorted(self._entries.iterdir(), key=_age):
            with suppress(OSError):
                total += sum(file.stat().st_size for file in _files(entry))
            if total > self._max_bytes and _age(entry) > GRACE_SECONDS:
                self.discard(entry)


def _obstacle(folder: Path) -> str | None:
    if not os.access(folder, os.W_OK):
        return "it is read-only"
    if os.statvfs(folder).f_flag & getattr(os, "ST_NOEXEC", 0):
        return "its file system is mounted noexec, so no program can run from it"
    return None


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except FileNotFoundError:
        return float("inf")


def _files(entry: Path) -> list[Path]:
    return sorted(Path(folder, name) for folder, _, names in os.walk(entry) for name in names)


def _seal(entry: Path) -> str:
    facts = []
    for file in _files(entry):
        if file != entry / _SEAL:
            status = file.stat()
            # A precompiled header is too large to read on every run, and a damaged one is refused
            # by the compiler. Damage to anything else could change a verdict.
            content = status.st_mtime_ns if file.suffix == ".gch" else _checksum(file)
            facts.append((str(file.relative_to(entry)), status.st_size, status.st_mode, content))
    return ascii(facts)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _is_intact(entry: Path) -> bool:
    try:
        return (entry / _SEAL).read_bytes() == _seal(entry).encode()
    except OSError:
        return False
