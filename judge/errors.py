"""The two ways a command fails that are not a solution's fault."""


class InputError(Exception):
    """Bad usage or a bad file. The message names the cause. Exit status 2."""


class JudgeError(Exception):
    """The judge or its machine failed. Exit status 3."""


def describe_os_error(error: OSError) -> str:
    """The file and the cause, without the error's number."""
    subject = f"{error.filename}: " if error.filename else ""
    return f"{subject}{error.strerror or error}"
