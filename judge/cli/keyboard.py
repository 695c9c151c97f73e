"""Reading single keys from the terminal, and leaving it as it was found."""

import os
import re
import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_LOCAL_MODES, _CONTROL_CHARACTERS = 3, 6  # places in the list that tcgetattr returns
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O?.)?")
_MOST_TYPED_AT_ONCE = 3


def has_keyboard() -> bool:
    """Whether a person is at a terminal that can be redrawn, with this job in its foreground."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:  # it is not the controlling terminal, so there is no background to be in
        return True


@contextmanager
def single_keys() -> Iterator[None]:
    """Have keys arrive at once and unechoed. Ctrl-Z and signals restore the terminal too."""
    descriptor = sys.stdin.fileno()
    usual, single = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
    single[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
    single[_CONTROL_CHARACTERS][termios.VMIN] = 1
    single[_CONTROL_CHARACTERS][termios.VTIME] = 0

    def restore() -> None:
        with suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(descriptor, termios.TCSANOW, usual)

    def obey(number: int, _: object) -> None:
        restore()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        # Only a stop returns here, once the job is continued.
        signal.signal(number, obey)
        termios.tcsetattr(descriptor, termios.TCSANOW, single)

    numbers = (*_ENDING_SIGNALS, signal.SIGTSTP)
    handled = [each for each in numbers if signal.getsignal(each) is signal.SIG_DFL]
    try:
        for number in handled:
            signal.signal(number, obey)
        termios.tcsetattr(descriptor, termios.TCSANOW, single)
        yield
    finally:
        restore()
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def typed_keys() -> Iterator[str]:
    """Each key, until the terminal closes. Code that is pasted by mistake is ignored."""
    with suppress(OSError):
        while data := os.read(sys.stdin.fileno(), 1 << 16):
            keys = _ESCAPE_SEQUENCE.sub("", data.decode(errors="ignore"))
            if len(keys) <= _MOST_TYPED_AT_ONCE:
                yield from keys.lower()
