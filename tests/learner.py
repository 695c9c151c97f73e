"""A learner with a set clock, whose verdicts are given instead of being earned from a compiler."""

from judge.app.browse import list_problems
from judge.app.history import list_attempts
from judge.app.keeping import keep_results
from judge.app.kit import Kit, Settings
from judge.app.standing import standing_of
from judge.app.suggest import agenda_of
from judge.problem.cases import Case
from judge.run.results import CaseResult, Checked, Result, Submission, Verdict
from judge.values.model import Finding

DAY = 86400.0
FIRST_DAY = 1_800_000_000.0


class Learner:
    def __init__(self, folder, cache=None):
        self.now, self.warnings = FIRST_DAY, []
        settings = Settings(folder / "practice", cache, clock=lambda: self.now)
        self.kit = Kit(settings, warn=self.warnings.append)
        self.kit.workspace.root.mkdir(exist_ok=True)
        self._texts = 0

    def problem(self, number):
        return self.kit.catalog.find(str(number))

    def path(self, number):
        return self.kit.workspace.attempt_path(self.problem(number))

    def judged(
        self, number, verdict, text=None, checked="suite", on="4", path=None, quick=False, **more
    ):
        """Write a text, by default a new one, and keep this verdict of it."""
        self._texts += 1
        text, path = text or f"// text {self._texts}\n", path or self.path(number)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        case = Case(f"n{on}"[:9], "custom" if checked == "custom" else "standard", on, "2")
        ran = CaseResult(case, Verdict(verdict), 1.0, 1, Finding("got 0."))
        result = Result(
            Submission(self.problem(number), str(path), path),
            Verdict(verdict),
            (ran,),
            total=1,
            failure=None if verdict in ("AC", "CE") else ran,
            checked=Checked(checked),
            text=text,
            **more,
        )
        return keep_results(self.kit, [result], is_quick=quick)[0]

    def standing(self, number):
        return standing_of(self.kit, self.problem(number))

    def status(self, number):
        return self.standing(number).status

    def verdicts(self):
        return [each.verdict for each in list_attempts(self.kit)]

    def agenda(self, list_name=None):
        return agenda_of(list_problems(self.kit, list_name))
