"""The solutions that `VARIANT or FILE` names."""

import os
from collections.abc import Sequence

from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.run.results import Submission


def named_solutions(kit: Kit, problem: Problem, names: Sequence[str]) -> list[Submission]:
    """A variant wins over a file of the same name, which `./name` still reaches."""
    variants = {each.name: each for each in problem.variants}
    found = []
    for name in names:
        if name in variants:
            found.append(Submission.of_variant(problem, variants[name]))
        elif os.path.lexists(name):
            found += find_solutions(kit, [name], problem.name).submissions
        else:
            raise InputError(
                f"{name} is neither a file nor a variant of {problem.name}; "
                f"its variants are {', '.join(variants) or 'none'}"
            )
    return list(dict.fromkeys(found))
