"""An exception as the page shows it."""

from judge.errors import InputError, JudgeError, describe_os_error
from judge.render.text import escape_controls
from judge.web.wording import for_page


class NotFound(InputError):
    """The address names nothing that exists."""


def describe_error(error: Exception) -> str:
    if isinstance(error, InputError | JudgeError):
        text = for_page(str(error))
    elif isinstance(error, OSError):
        text = describe_os_error(error)
    else:
        text = f"internal error: {error!r}"
    return escape_controls(text)


def status_of(error: Exception) -> int:
    if isinstance(error, NotFound):
        return 404
    return 400 if isinstance(error, InputError) else 500
