"""Finding the solutions that are named as a problem's variants, or as files."""

import os
from collections.abc import Sequence

from judge.app.identify import Solutions, find_solutions
from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.run.results import Submission


def named_solutions(kit: Kit, problem: Problem, names: Sequence[str]) -> Solutions:
    """The variants and files with these names. A file named like a variant needs `./name`."""
    variants = {each.name: each for each in problem.variants}
    found, passed_over = [], []
    for name in names:
        if name in variants:
            found.append(Submission.of_variant(problem, variants[name]))
        elif os.path.lexists(name):
            files = find_solutions(kit, [name], problem.name)
            found += files.submissions
            passed_over += files.passed_over
        else:
            raise InputError(
                f"{name} is neither a file nor a variant of {problem.name}; "
                f"its variants are {', '.join(variants) or 'none'}"
            )
    return Solutions(list(dict.fromkeys(found)), passed_over)
