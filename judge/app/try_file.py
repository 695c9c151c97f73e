"""Running a file to see its answers and prints, as the site's Run button does."""

from dataclasses import dataclass, replace

from judge.app.cases import choose_cases
from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.manifest import TIERS
from judge.run.judging import Rules, Trial
from judge.run.oracle import with_answers
from judge.run.results import CaseResult, Result, Submission, Verdict

EXAMPLES = CaseChoice(TIERS[0])
MOST_PRINTS = 100_000  # bytes for each case
_ANSWERED = (Verdict.AC, Verdict.WA)


@dataclass(frozen=True)
class Tryout:
    result: Result  # its `failure` is a crash or a limit if there was one
    with_cut_prints: tuple[CaseResult, ...] = ()  # the cases that printed more than MOST_PRINTS

    @property
    def has_failed(self) -> bool:
        """Whether there was a crash, a limit or a compile error. A wrong answer is only shown."""
        return self.result.verdict not in _ANSWERED


def try_file(
    kit: Kit, name: str, choice: CaseChoice = EXAMPLES, *, problem_name: str | None = None
) -> Tryout:
    """Runs every chosen case, whether or not its answer is known, and records nothing."""
    submission = one_solution(kit, name, problem_name)
    trial = Trial(kit.runtime, submission, sanitize=True)
    chosen = choose_cases(kit, submission.problem, choice)
    cases, notes = chosen.cases, []
    if submission.problem.manifest.oracle:
        try:
            cases = with_answers(kit.runtime, submission.problem, cases)
        except InputError as error:
            notes.append(f"Not every answer could be checked: {error}")
    # One byte more tells whether anything was cut.
    cases = [replace(case, kept_prints=MOST_PRINTS + 1) for case in cases]
    with kit.stage("Running", len(cases)) as tick:
        result = trial.judge(cases, Rules(keep_going=True), tick)
    if stopped := next((each for each in result.cases if each.verdict not in _ANSWERED), None):
        result = replace(result, verdict=stopped.verdict, failure=stopped)
    cut = tuple(each for each in result.cases if len(each.prints.encode()) > MOST_PRINTS)
    return Tryout(chosen.described(result).with_notes(*notes), cut)


def one_solution(kit: Kit, name: str, problem_name: str | None) -> Submission:
    """A problem stands for its attempt, and a folder for the only solution in it."""
    found = find_solutions(kit, [name], problem_name).submissions
    if len(found) > 1:
        raise InputError(f"{name} holds {len(found)} solutions; name one, such as {found[0].name}")
    return found[0]
