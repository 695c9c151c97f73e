"""Open the whole kit as a page in your browser. Only this machine can reach it,
and only with the token in the address that is printed."""

import argparse
import sys
from contextlib import nullcontext
from importlib.util import find_spec

from judge.cli import options as shared
from judge.errors import JudgeError
from judge.render.command import shell_word
from judge.web.address import USUAL_PORT, listen
from judge.web.browser import open_in_browser

EXAMPLES = ["judge serve", "judge serve --port 9000 --no-browser"]
_EXTRA = ("starlette", "uvicorn", "django_ace")
_LAST_PORT = 65535


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="N",
        type=_port,
        default=USUAL_PORT,
        help=f"if it is taken, or 0, a free one is used (default: {USUAL_PORT})",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    shared.add_compiler_option(parser)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, from 0 to {_LAST_PORT}")
    return int(text)


def execute(options: argparse.Namespace) -> int:
    _check_extra()
    kit = shared.open_kit(options)
    kit.workspace.check_writable()
    listener, address = listen(options.port)
    print(f"Practice Judge is at {address.url}")
    if options.port not in (0, address.port):
        print(f"Port {options.port} is not free, so this is another.")
    print("Ctrl-C stops it.", flush=True)
    # The browser starts while the server loads: the socket holds its first request until then.
    with nullcontext() if options.no_browser else open_in_browser(address.url, kit.workspace.root):
        from judge.web.server import serve

        serve(listener, address, kit.settings)
    return 0


def _check_extra() -> None:
    if not all(map(find_spec, _EXTRA)):
        raise JudgeError(
            "the page needs the `web` extra. In a checkout, run `make serve`; otherwise:\n"
            f"  {shell_word(sys.executable)} -m pip install 'practice-judge[web]'"
        )
