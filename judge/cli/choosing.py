"""The solutions that `VARIANT or FILE` names."""

import os
from collections.abc import Sequence
from dataclasses import replace

from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.run.identify import submissions
from judge.run.results import Submission


def named_solutions(problem: Problem, names: Sequence[str]) -> list[Submission]:
    """A variant wins over a file of the same name, which `./name` still reaches."""
    variants = {each.name: each for each in problem.variants}
    found = []
    for name in names:
        if name in variants:
            found.append(Submission.of_variant(problem, variants[name]))
        elif os.path.lexists(name):
            found += [replace(each, problem=problem) for each in submissions([name], problem.name)]
        else:
            raise InputError(
                f"{name} is neither a file nor a variant of {problem.name}; "
                f"its variants are {', '.join(variants) or 'none'}"
            )
    return list(dict.fromkeys(found))
