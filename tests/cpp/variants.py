"""Connects variants_test.cpp to the manifests.

variants.py write FOLDER LIST      a unit for each variant, its cases, and a CMake script
variants.py check PROBLEM FILE     judges the answers in a variant's file, one a line
"""

import hashlib
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from judge.build.glue import driver_unit, solution_unit, supplied_code
from judge.cases.stored import stored_cases
from judge.problem.catalog import Catalog
from judge.problem.comparison import check_answer
from judge.problem.lists import find_list
from judge.source.model import Source

GLUE_HEADERS = "".join(
    f"#include <{name}>\n" for name in ("cstdint", "cstdlib", "string", "vector")
)
GLUE_HEADERS += "using namespace std;"
CATALOG = Catalog(Path(__file__).with_name("no-workspace"))


def keep(path, text):
    """An unchanged file keeps its date, so that nothing is built again."""
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def variant_unit(problem, variant):
    """No prelude stands before the variant, which proves that it includes what it needs."""
    interface = problem.interface
    supplied = supplied_code(interface)
    glue = solution_unit(Source((), "", interface.class_name), interface).removeprefix(supplied)
    parts = (
        ['#include "nodes.hpp"'] if any(kind.is_in_prelude for kind in interface.node_kinds) else []
    )
    parts += ['#include "prelude.hpp"'] if interface.adapter else []  # which an adapter relies on
    parts += [GLUE_HEADERS, supplied] if supplied else []
    parts += [f'#include "{problem.solution_path(variant.name)}"', GLUE_HEADERS, glue]
    return "\n".join(parts)


def cases_for(problem, variant):
    """A brute force that the site times out is held to the examples only."""
    return stored_cases(problem, "example" if variant.tier == "example" else "standard")


def write(folder, list_name):
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    problems = CATALOG.problems if list_name == "all" else find_list(list_name).problems(CATALOG)
    targets, tests = {}, []
    for problem in problems:
        unit = driver_unit(problem.interface)
        driver = f"driver_{hashlib.sha256(unit.encode()).hexdigest()[:8]}"
        targets[driver] = unit
        for variant in problem.variants:
            name = f"p{problem.number}_{variant.name}"
            targets[name] = variant_unit(problem, variant)
            tests.append(f"{name} {problem.name} {driver}\n")
            cases = cases_for(problem, variant)
            keep(folder / f"{name}.in", "".join(f"{case.input}\n" for case in cases))
            keep(folder / f"{name}.ans", "".join(f"{case.answer}\n" for case in cases))
    for name, unit in targets.items():
        keep(folder / f"{name}.cpp", unit)
    keep(folder / "variants.txt", "".join(tests))
    keep(folder / "modules.cmake", f"set(modules {' '.join(targets)})\n")


def check(name, file):
    problem = CATALOG.find(name)
    variant = problem.find_variant(Path(file).stem.partition("_")[2])
    answers = Path(file).read_text().splitlines()
    for case, answer in zip(cases_for(problem, variant), answers, strict=True):
        if finding := check_answer(problem, case, answer):
            sys.exit(f"{case.label}: {finding.message}")


if __name__ == "__main__":
    {"write": write, "check": check}[sys.argv[1]](*sys.argv[2:])
