"""`judge check`: whether a problem's own files can be trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.app.cases import own_cases
from judge.app.check import answers, generated, solutions, writing
from judge.app.kit import Kit
from judge.generate.suite import suite_of
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.run.doubts import can_decide
from judge.run.oracle import with_answers


@dataclass(frozen=True)
class Check:
    subject: str
    complaints: Sequence[str]


def check_problem(kit: Kit, problem: Problem, strict: bool = False) -> Iterator[Check]:
    """Run each check. With `strict`, or if it is bundled, the problem must meet the standard.

    A manifest or an input that cannot be read raises InputError, as in every command.
    """
    strict = strict or problem.is_bundled
    runtime, manifest = kit.runtime, problem.manifest
    missing = list(writing.missing_files(problem))
    yield Check("the manifest matches the files", missing)
    cases = [each for each in own_cases(kit, problem, TIERS[-1]) if can_decide(problem, each)]
    yield Check(f"{len(cases)} inputs are valid", [] if cases else ["there are no cases"])
    if strict:
        yield Check("it has all that the standard asks", list(writing.shortfalls(problem, cases)))
    if problem.hooks.check:
        yield Check("the answers obey the rules", list(answers.rule_breaches(problem, cases)))
    if manifest.oracle:
        yield Check("the oracle agrees", list(answers.oracle_disputes(runtime, problem, cases)))
    if problem.hooks.bundled_cases or suite_of(problem):
        yield Check(
            "the generator reproduces the cases", list(generated.differences(problem, cases))
        )
    if missing or not cases or not (strict or manifest.wrong):
        return
    on_site = with_answers(runtime, problem, [each for each in cases if each.tier != TIERS[-1]])
    if strict:
        subject = f"{len(problem.variants)} variants agree, in time and at their declared growth"
        yield Check(subject, solutions.variant_complaints(runtime, problem, on_site))
    subject = f"{len(manifest.wrong)} wrong solutions are caught"
    yield Check(subject, solutions.wrong_complaints(runtime, problem, on_site, strict))
