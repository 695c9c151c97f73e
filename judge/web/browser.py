"""Opens the page without putting its token on a command line, which any user could read."""

import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from judge.background import Task

LINK_SECONDS = 60  # for the slowest browser to start


@contextmanager
def open_in_browser(url: str, folder: Path) -> Iterator[None]:
    """Give the browser a private file that leads to the address, and soon remove the file.

    The file is in `folder` because a sandboxed browser, such as a snap, has a /tmp of its own.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(
        "w", dir=folder, prefix="open-", suffix=".html", delete=False
    ) as file:
        file.write(f'<!doctype html><meta http-equiv="refresh" content="0;url={url}">\n')
    link = Path(file.name).absolute()
    remove = partial(link.unlink, missing_ok=True)
    timer = threading.Timer(LINK_SECONDS, remove)
    timer.daemon = True
    timer.start()
    Task(partial(webbrowser.open, link.as_uri()))
    try:
        yield
    finally:
        remove()
