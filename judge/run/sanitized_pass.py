"""The second pass, as the site runs a solution: sanitizers on, and many cases in one process."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.build.builder import Program
from judge.build.profiles import SANITIZED_OPTIMISED
from judge.problem.cases import Case, case_size
from judge.run.builds import Builds
from judge.run.head_start import HeadStart
from judge.run.leaked_state import isolate, unsteady
from judge.run.results import CaseResult, Verdict
from judge.run.shared_process import LIMIT_VERDICTS, SharedProcess, UndefinedSymbol

SECONDS = 5
MOST_CASES = 2000
LARGE = 10_000  # characters of input and answer
SLOW_US = 5000
MOST_RUN_AGAIN = 100
FEW = 6
MOST_NAMED = 5

Order = list[CaseResult]


@dataclass(frozen=True)
class SecondLook:
    failures: tuple[CaseResult, ...] = ()  # each takes the place of its case's timed result
    notes: tuple[str, ...] = ()


def start_early(ahead: HeadStart, cases: Sequence[Case]) -> None:
    """Begin both orders beside the timed pass, in the hope that every case passes that."""
    hoped = [CaseResult(case, Verdict.AC, None, 0) for case in cases[:MOST_CASES]]
    rising, falling = map(_cases_of, orders(hoped))
    ahead.begin(falling)  # the longer, as it has the large cases
    ahead.begin(rising, after_the_others=True)


def sanitized_pass(
    builds: Builds, program: Program, timed: Sequence[CaseResult], ahead: HeadStart
) -> SecondLook:
    """Check again the cases that passed, and look for the cause of the smallest that did not."""
    try:
        return _run_pass(builds, program, timed, ahead)
    except UndefinedSymbol as name:
        optimised = builds.build(SANITIZED_OPTIMISED)
        with HeadStart(builds, SECONDS, optimised) as anew:
            look = _run_pass(builds, optimised, timed, anew)
        note = (
            f"`{name}` is declared but never defined. That links only when optimised, as on the "
            "site. For a static const member, write `static constexpr`."
        )
        return replace(look, notes=(note, *look.notes))


def orders(passed: Sequence[CaseResult]) -> list[Order]:
    """The cases of each process: first as given, then with small ones after larger ones.

    No process meets a case twice, since the site's would not. Among many cases a large one runs
    only once. A few are run exactly as given, so that a suggested command repeats its failure.
    """
    small = [each for each in passed if not _is_large(each.case)]
    large = [each for each in passed if _is_large(each.case)]
    quick = [each for each in small if (each.cpu_us or 0) < SLOW_US][-MOST_RUN_AGAIN:]
    if len(passed) <= FEW:
        falling = [*large[-1:], *reversed(small)]
        return [list(passed), falling if len(falling) > 1 else []]
    if large:
        return [small, [*quick[:1], *large, *reversed(quick[1:])]]
    return [small, (quick if len(quick) > 1 else small[:2])[::-1]]


def _cases_of(order: Order) -> list[Case]:
    return [each.case for each in order]


def _is_large(case: Case) -> bool:
    return len(case.input) + len(case.answer or "") > LARGE


def _run_pass(
    builds: Builds, program: Program, timed: Sequence[CaseResult], ahead: HeadStart
) -> SecondLook:
    passed = [each for each in timed if each.verdict is Verdict.AC]
    wrong = [each for each in timed if each.verdict not in (Verdict.AC, *LIMIT_VERDICTS)]
    with builds.runner(program) as runner:
        check = _Check(builds, program, SharedProcess(runner, builds.problem), ahead)
        failures = [check.first_failure(passed[:MOST_CASES])]
        if wrong:
            smallest = min(wrong, key=lambda each: case_size(builds.problem, each.case))
            failures.append(check.closer_look(smallest))
    notes = list(check.process.remarks)
    unchecked = [each.case for each in passed if each.case not in check.checked]
    if unchecked and not any(failures) and not wrong:
        notes.append(_unchecked_note(unchecked, len(passed)))
    return SecondLook(tuple(filter(None, failures)), tuple(notes))


def _unchecked_note(unchecked: Sequence[Case], total: int) -> str:
    names = ", ".join(case.label for case in unchecked[:MOST_NAMED])
    more = f" and {len(unchecked) - MOST_NAMED:,} more" if len(unchecked) > MOST_NAMED else ""
    return (
        f"The sanitizers checked {total - len(unchecked):,} of {total:,} cases within their "
        f"limits. Not checked: {names}{more}."
    )


class _Check:
    """One sanitized build at work on the results of the timed pass."""

    def __init__(
        self, builds: Builds, program: Program, process: SharedProcess, ahead: HeadStart
    ) -> None:
        self._ahead = ahead
        self._builds = builds
        self._program = program
        self.process = process
        self.checked: set[Case] = set()
        self._excused: set[Case] = set()

    def first_failure(self, passed: Sequence[CaseResult]) -> CaseResult | None:
        rising, falling = orders(passed)
        self._ahead.keep_only([_cases_of(rising), _cases_of(falling)])
        self._ahead.begin(_cases_of(falling))
        return self._failure_in(rising) or self._failure_in(falling)

    def _failure_in(self, order: Order) -> CaseResult | None:
        failure = self._follow(order)
        if failure is None and any(each.case in self._excused for each in order):
            failure = self._leak_in_timed_build(order)
        if failure:
            timed = next(each for each in order if each.case is failure.case)
            if not failure.after:
                failure = self._blame_unset(self._program, timed, failure) or failure
            return _with_figures(failure, timed)
        return None

    def closer_look(self, known: CaseResult) -> CaseResult | None:
        """Run a failing case again, to find undefined behaviour behind it and so its line."""
        stop = self.process.run([known])
        if stop is None:
            with self._builds.runner() as runner:
                unset = self._blame_unset(runner.program, known, known)
            return unset or (unsteady(known) if known.verdict is Verdict.WA else None)
        seen = stop.result
        if stop.is_limit:
            return replace(known, location=seen.location) if known.verdict is Verdict.RE else None
        if unset := self._blame_unset(self._program, known, seen):
            return _with_figures(replace(unset, verdict=known.verdict), known)
        return _with_figures(seen, known) if seen.verdict is Verdict.RE else None

    def _blame_unset(
        self, program: Program, timed: CaseResult, seen: CaseResult
    ) -> CaseResult | None:
        from judge.run.unset import blame_unset_variable  # only a failure needs it

        return blame_unset_variable(self._builds, program, timed, seen)

    def _follow(self, order: Order) -> CaseResult | None:
        """Run the cases in turn. After one that meets a limit, go on in a new process."""
        waiting = [each for each in order if each.case not in self._excused]
        early = self._ahead.take(_cases_of(waiting))
        deadline = time.monotonic() + SECONDS
        while waiting and (seconds := deadline - time.monotonic()) > 0:
            stop, early = self.process.run(waiting, seconds, early), None
            self.checked.update(each.case for each in waiting[: stop.index if stop else None])
            if stop is None:
                return None
            if not stop.is_limit:
                return isolate(self.process, waiting, stop)
            self._excused.add(waiting[stop.index].case)
            waiting = waiting[stop.index + 1 :]
        return None

    def _leak_in_timed_build(self, order: Order) -> CaseResult | None:
        """Repeat a run that met a limit without the sanitizers, to see if they were the cause."""
        with self._builds.runner() as runner:
            process = SharedProcess(runner, self._builds.problem)
            stop = process.run(order)
            # Prints and answers add up in our process, which is none of the solution's doing.
            if stop is None or stop.result.verdict is Verdict.OLE:
                return None
            return isolate(process, order, stop)


def _with_figures(result: CaseResult, timed: CaseResult) -> CaseResult:
    return replace(result, time_us=timed.time_us, cpu_us=timed.cpu_us, memory_kb=timed.memory_kb)
