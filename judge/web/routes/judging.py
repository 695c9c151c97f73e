"""Running the attempt: Run, Submit, and what follows a verdict. Each is a job."""

from judge.app.edit_attempt import attempt_file
from judge.app.mock import current_mock, submit_to_mock
from judge.app.mock_clock import is_in_mock
from judge.app.standing import Status, standing_of
from judge.app.submit import Submitted, submit
from judge.cases.choice import CaseChoice, CaseFile
from judge.cases.stored import stored_cases
from judge.errors import InputError
from judge.problem.manifest import TIERS
from judge.run.results import Checked, Result
from judge.web.call import Answer, Call, action
from judge.web.jobs import Event
from judge.web.outcomes import tryout_outcome, verdict_outcome


def run(call: Call) -> Answer:
    from judge.app.try_file import try_file

    file, choice, own_cases = _file(call), CaseChoice(TIERS[0]), call.text("cases", "")
    if own_cases.strip():
        examples = tuple(case.label for case in stored_cases(call.problem, TIERS[0]))
        choice = CaseChoice(texts=examples, files=(CaseFile("Cases", own_cases),))

    def work() -> Event:
        tryout = try_file(call.kit, file, choice, problem_name=call.problem.name)
        return tryout_outcome(call, tryout)

    return call.job(work)


def test(call: Call) -> Answer:
    """Judge the attempt as `judge test` does, which during a mock runs only the examples."""
    file, name = _file(call), call.problem.name
    return call.job(
        lambda: _submitted(call, submit(call.kit, [file], CaseChoice(), problem_name=name))
    )


def submit_attempt(call: Call) -> Answer:
    """Judge the attempt on all cases. During a mock, this is what counts as a submission."""
    if not is_in_mock(call.kit, call.problem):
        mock = current_mock(call.kit)
        if mock and call.problem in mock.open_problems:
            call.kit.warn("The mock's time is up, so this submission does not count for it.")
        return test(call)
    file = _file(call)

    def work() -> Event:
        outcome = _submitted(call, submit_to_mock(call.kit, file))
        has_ended = current_mock(call.kit) is None
        return {**outcome, "textToRank": None, "isInMock": True, "hasEndedMock": has_ended}

    return call.job(work)


def shrink(call: Call) -> Answer:
    from judge.app.stress_file import shrink_failure

    file, choice, name = _file(call), CaseChoice(texts=call.texts("cases")), call.problem.name

    def work() -> Event:
        result = shrink_failure(call.kit, file, choice, problem_name=name)
        return verdict_outcome(call, result, is_shrunk=True)

    return call.job(work)


def build_ahead(call: Call) -> Answer:
    from judge.app import start_attempt

    attempt_file(call.kit, call.problem)  # refuses a link out of the workspace

    def work() -> Event:
        start_attempt.build_ahead(call.kit, call.problem)
        return {}

    return call.job(work, lane="building ahead")


def _file(call: Call) -> str:
    return str(attempt_file(call.kit, call.problem))


def _submitted(call: Call, submitted: Submitted) -> Event:
    if submitted.judgement.undecided:
        raise InputError("\n".join(submitted.judgement.undecided))
    (result,) = submitted.judgement.results
    (kept,) = submitted.kept
    standing = standing_of(call.kit, call.problem)
    solved = kept.solved if kept else None
    awaits_reset = standing.status is Status.DUE and not standing.is_in_review
    return {
        **verdict_outcome(call, result, solved=solved, awaits_reset=awaits_reset),
        "status": call.render("status.html", standing=standing),
        "textToRank": result.text if _can_rank(result) else None,
    }


def _can_rank(result: Result) -> bool:
    is_settled = result.accepted and not result.doubts
    return is_settled and result.checked in (Checked.SUITE, Checked.DRAWN)


ROUTES = [
    action("/api/{problem}/run", run),
    action("/api/{problem}/test", test),
    action("/api/{problem}/submit", submit_attempt),
    action("/api/{problem}/shrink", shrink),
    action("/api/{problem}/build-ahead", build_ahead),
]
