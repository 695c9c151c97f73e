"""Starts gdb in the user's method, and keeps its steps and stops on the user's own lines."""

import shlex
from collections.abc import Iterator
from itertools import islice
from typing import Any

import gdb  # type: ignore[import-untyped]
from gdb.FrameDecorator import FrameDecorator  # type: ignore[import-untyped]

# Steps go through these rather than over them: std::function's parts, which lead to the user's
# lambda, and the judge's code that makes the next call.
PASSAGES = ("/bits/std_function.h", "/bits/invoke.h", "/caller.cpp", "problem-adapter")
SETTINGS = ("confirm off", "print thread-events off", "print inferior-events off")
DEEPEST_LIBRARY_CALL = 200


class UserCode:
    def __init__(self, files: list[str]) -> None:
        self._files = files

    def holds(self, frame: Any) -> bool:
        return _file_of(frame) in self._files

    def innermost_frame(self) -> Any:
        """None if none of it is running."""
        return next(filter(self.holds, islice(_frames(), DEEPEST_LIBRARY_CALL)), None)


class ShortName(FrameDecorator):  # type: ignore[misc]
    """A frame whose function is named without its parameters' types."""

    def function(self) -> str:
        return self.inferior_frame().name() or "?"


class OwnFrames:
    """A frame filter, by which `bt` shows only the user's calls. `bt -no-filters` shows all."""

    name, priority, enabled = "judge", 100, True

    def __init__(self, code: UserCode) -> None:
        self._code = code

    def filter(self, frames: Iterator[Any]) -> Iterator[Any]:
        return (ShortName(each) for each in frames if self._code.holds(each.inferior_frame()))


class EntryBreakpoint(gdb.Breakpoint):  # type: ignore[misc]
    """At the user's functions of that name. The library may have others."""

    def __init__(self, function: str, code: UserCode) -> None:
        super().__init__(function=function, internal=True)
        self.silent = True
        self._code = code

    def stop(self) -> bool:
        return self._code.holds(gdb.newest_frame())


class FirstStop:
    """On every `run`, stops in the first of the functions to be entered after the mark."""

    def __init__(self, code: UserCode, functions: list[str]) -> None:
        self._code = code
        self._functions = functions
        self._entries: list[EntryBreakpoint] = []
        self._mark = gdb.Breakpoint(function="judge_before_first_stop", internal=True)
        self._mark.commands = f"silent\npython {__name__}.first_stop.arm()\ncontinue"
        gdb.events.stop.connect(self._disarm)

    def arm(self) -> None:
        defined = filter(_is_defined, self._functions)
        self._entries += [EntryBreakpoint(each, self._code) for each in defined]

    def _disarm(self, event: Any) -> None:
        if any(each in self._entries for each in getattr(event, "breakpoints", ())):
            while self._entries:
                self._entries.pop().delete()
            gdb.execute("frame")


class Stepper:
    """Carries a step that ends outside the user's code on to the user's next line."""

    def __init__(self, code: UserCode) -> None:
        self._code = code
        self._skipped: set[str] = set()
        self._last_frame: Any = None
        gdb.events.stop.connect(self._select_user_frame)

    def after_stop(self) -> None:
        if not gdb.selected_inferior().pid:
            return
        if _has_stepped() and not self._code.holds(gdb.newest_frame()):
            self._return_to_user()
            if not gdb.selected_inferior().pid:
                return
            self._show_place()
        self._last_frame = gdb.newest_frame()

    def _return_to_user(self) -> None:
        while True:
            file = _file_of(gdb.newest_frame())
            is_passage = file.endswith(PASSAGES)
            if is_passage:
                self._last_frame = None  # the next call may well have the same address
            if not is_passage and self._code.innermost_frame() is None:
                return _quietly("continue")
            if file and not is_passage and file not in self._skipped:
                # From now on gdb steps over that file by itself, which is much faster.
                self._skipped.add(file)
                _quietly(f"skip -file {shlex.quote(file)}")
            _quietly("step")
            if not _has_stepped() or self._code.holds(gdb.newest_frame()):
                return None

    def _show_place(self) -> None:
        """As gdb would have: the function only if it is another."""
        if "signal" in _why_stopped():
            print(_why_stopped())
        is_same = gdb.newest_frame() == self._last_frame
        gdb.execute("with print frame-info source-line -- frame" if is_same else "frame")
        gdb.execute("display")

    def _select_user_frame(self, event: Any) -> None:
        """A failed assertion or an exception ends far inside the library."""
        frame = self._code.innermost_frame() if isinstance(event, gdb.SignalEvent) else None
        if frame is not None and frame != gdb.newest_frame():
            frame.select()
            gdb.execute("frame")


def _frames() -> Iterator[Any]:
    frame = gdb.newest_frame()
    while frame is not None:
        yield frame
        frame = frame.older()


def _file_of(frame: Any) -> str:
    table = frame.find_sal().symtab
    return table.fullname() if table else ""


def _is_defined(function: str) -> bool:
    try:
        return bool(gdb.decode_line(function)[1])
    except gdb.error:
        return False


def _why_stopped() -> str:
    """In a hook, gdb tells this only in words."""
    return str(gdb.execute("info program", to_string=True).strip().splitlines()[-1])


def _has_stepped() -> bool:
    return "after being stepped" in _why_stopped()


def _quietly(command: str) -> None:
    gdb.execute(f"with suppress-cli-notifications on -- {command}", to_string=True)


# gdb's own commands call these by name.
stepper: Stepper
first_stop: FirstStop


def start(files: list[str], functions: list[str]) -> None:
    global stepper, first_stop
    code = UserCode(files)
    stepper = Stepper(code)
    first_stop = FirstStop(code, functions)
    gdb.frame_filters[OwnFrames.name] = OwnFrames(code)
    for setting in SETTINGS:
        gdb.execute(f"set {setting}")
    gdb.execute("define hook-stop\npython judge_stepping.stepper.after_stop()\nend")
    gdb.execute("run")
