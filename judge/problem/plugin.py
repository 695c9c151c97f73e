"""Loads a problem's `hooks.py`, and turns its accidents into clear errors."""

import sys
import threading
import zlib
from collections.abc import Callable, Iterator
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import GeneratorType, ModuleType
from typing import Any, TypeVar

from judge.errors import InputError
from judge.problem.raw_case import BadLine

Hook = Callable[..., Any]
Product = TypeVar("Product")

_IMPORT_LOCK = threading.Lock()  # another thread must not find a module half run


def _import(path: Path) -> ModuleType:
    """Import the hooks as a package, so that they can use the files beside them."""
    # A new name for each version of the files, so that a judge that stays running sees an edit.
    stamps = [(str(file), file.stat().st_mtime_ns) for file in sorted(path.parent.glob("*.py"))]
    name = f"judge_hooks_{zlib.crc32(ascii(stamps).encode()):x}"
    with _IMPORT_LOCK:
        return sys.modules.get(name) or _load(name, path)


def _load(name: str, path: Path) -> ModuleType:
    spec = spec_from_file_location(name, path, submodule_search_locations=[str(path.parent)])
    assert spec
    assert spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception:
        del sys.modules[name]
        raise
    return module


class Hooks:
    """An attribute for each hook: the function of that name in the file, or None."""

    def __init__(self, path: Path) -> None:
        self._path = path = path.absolute()
        self.defined = vars(self._guarded(_import)(path)) if path.exists() else {}
        self.validate = self._find("validate")
        self.check = self._find("check")
        self.generate = self._find("generate")
        self.shrink = self._find("shrink")
        self.size = self._find("size")
        self.draw = self._find("draw")
        self.format_case = self._find("format_case")
        self.read_cases = self._find("read_cases")
        self.bundled_cases = self._find("bundled_cases")

    def call(self, function: Callable[..., Product], *arguments: Any) -> Product:
        """Call any other function that the file supplies, with the same care."""
        product: Product = self._guarded(function)(*arguments)
        return product

    def _find(self, name: str) -> Hook | None:
        return self._guarded(self.defined[name]) if name in self.defined else None

    def _guarded(self, function: Hook) -> Hook:
        def call(*arguments: Any) -> Any:
            try:
                result = function(*arguments)
            except Exception as error:
                raise self._explain(error) from None
            return drain(result) if isinstance(result, GeneratorType) else result

        def drain(items: Iterator[Any]) -> Iterator[Any]:
            try:
                yield from items
            except Exception as error:
                raise self._explain(error) from None

        return call

    def _explain(self, error: Exception) -> Exception:
        if isinstance(error, InputError | BadLine):
            return error
        line, frame = getattr(error, "lineno", 1), error.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename == str(self._path):
                line = frame.tb_lineno
            frame = frame.tb_next
        return InputError(f"{self._path}:{line}: {type(error).__name__}: {error}")
