"""Prints a command's results in the form that was asked for."""

from collections.abc import Sequence

from judge.render.as_json import print_json, result_object
from judge.run.results import Result


def report(
    results: Sequence[Result], as_json: bool = False, table_of: str | None = None, **more: object
) -> int:
    """Print the results, and return the exit status.

    They come as JSON with `more` fields, in tables whose first column is `table_of`, or in words.
    """
    if as_json:
        print_json(map(result_object, results), **more)
    else:
        from judge.render import terminal

        console = terminal.make_console()
        for index, name in enumerate(dict.fromkeys(each.problem.name for each in results)):
            group = [each for each in results if each.problem.name == name]
            console.line(1 if index else 0)
            if table_of:
                terminal.print_table(console, group, table_of)
            else:
                terminal.print_result(console, group[0])
    return 0 if all(result.accepted for result in results) else 1
