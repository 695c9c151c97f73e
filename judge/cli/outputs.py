"""Files that a command is asked to write, which must never be at the cost of the user's own."""

import os
from dataclasses import dataclass
from pathlib import Path

from judge.errors import InputError
from judge.textfile import replace_file


@dataclass(frozen=True)
class Output:
    """A file to write. It replaces only an empty file, or one that begins with `opening`."""

    option: str
    path: Path
    opening: str

    def check(self) -> None:
        """Raise InputError if the file may not be written. Call it before long work, too."""
        try:
            if not self.path.exists():
                folder = next(each for each in self.path.absolute().parents if each.exists())
                if not (folder.is_dir() and os.access(folder, os.W_OK)):
                    raise InputError(f"cannot write {self.path}: {folder} is no writable folder")
            elif not self.path.is_file():
                raise InputError(f"{self.option} needs a file, and {self.path} is not one")
            elif self._beginning() not in (b"", self.opening.encode()):
                raise InputError(
                    f"{self.path} exists and was not written by {self.option}, so it is left "
                    "alone; choose another name"
                )
        except OSError as error:
            raise InputError(f"cannot write {self.path}: {error.strerror}") from None

    def write(self, text: str) -> None:
        """Write all of the text or none of it."""
        self.check()
        try:
            Path(os.path.realpath(self.path)).parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path, text)
        except OSError as error:
            raise InputError(f"cannot write {self.path}: {error.strerror}") from None

    def _beginning(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(len(self.opening.encode()))
