"""Running a file to see its answers and prints, as the site's Run button does."""

from dataclasses import dataclass, replace

from judge.app.cases import choose_cases
from judge.app.kit import Kit
from judge.app.one_file import EXAMPLES, examples_by_number, one_solution, with_known_answers
from judge.cases.choice import CaseChoice
from judge.run.judging import Rules, Trial
from judge.run.results import CaseResult, Result, Verdict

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
    cases = chosen.cases if choice.is_given else examples_by_number(chosen.cases)
    cases, notes = with_known_answers(kit, submission.problem, cases)
    # One byte more tells whether anything was cut.
    cases = [replace(case, kept_prints=MOST_PRINTS + 1) for case in cases]
    with kit.stage("Running", len(cases)) as tick:
        result = trial.judge(cases, Rules(keep_going=True), tick)
    if stopped := next((each for each in result.cases if each.verdict not in _ANSWERED), None):
        result = replace(result, verdict=stopped.verdict, failure=stopped)
    cut = tuple(each for each in result.cases if len(each.prints.encode()) > MOST_PRINTS)
    return Tryout(chosen.described(result).with_notes(*notes), cut)
