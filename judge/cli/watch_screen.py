"""The watch loop at a terminal: a clean screen for each run, and keys.

Other threads read keys, wait for saves and judge. Each of them only posts what is to be done to a
queue, so the main thread alone changes the state and prints.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeVar

from judge.app.browse import ProblemFilter
from judge.app.debrief import Debrief, debrief
from judge.app.identify import find_solutions
from judge.app.kit import Kit, Settings
from judge.app.mock import submit_to_mock
from judge.app.mock_clock import last_plan, running_plan
from judge.app.saves import Saves
from judge.app.start_attempt import build_ahead, ready_compilers
from judge.app.study import is_blank, take_hint
from judge.app.submit import Submitted
from judge.app.suggest import move_on
from judge.background import Task
from judge.cases.stored import stored_cases
from judge.cli.job import JudgingJob, print_kept, print_verdicts, report_unjudged
from judge.cli.keyboard import single_keys, typed_keys
from judge.errors import InputError, JudgeError, describe_os_error
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.render.mock import print_debrief
from judge.render.practice import reset_sentences
from judge.render.reading import print_hints
from judge.render.screen import Activity, Screen
from judge.run.progress import Progress
from judge.run.results import Submission
from judge.workspace.mock import MockPlan

Product = TypeVar("Product")
Action = Callable[[], object]

TICK_SECONDS = 0.25
_END_OF_INPUT = "\x04"


class WatchScreen:
    def __init__(self, settings: Settings, job: JudgingJob, among: ProblemFilter | None) -> None:
        self._settings, self._job, self._among = settings, job, among
        self._screen = Screen()
        self._actions: SimpleQueue[Action] = SimpleQueue()
        self._is_over = False
        self._saves, self._stop_waiting = Saves(), threading.Event()
        self._solution: Submission | None = None  # unless there are several
        self._visited: list[Problem] = []  # which the key for the next problem passes over
        self._next_part = 0  # of a statement that is longer than the screen
        self._mock: MockPlan | None = None  # if the solution is part of one
        self._worker: Kit | None = None
        self._activity: Activity | None = None
        self._must_finish = False  # set while a submission or a debrief is at work

    def run(self) -> int:
        with single_keys():
            Task(self._read_keys)
            self._post(partial(self._follow, self._job) if self._job.names else self._next)
            try:
                while not self._is_over:
                    self._act()
                    self._draw_footer()
            finally:
                self._screen.close()
        return 0

    def _act(self) -> None:
        try:
            with suppress(Empty):
                self._actions.get(timeout=TICK_SECONDS)()
            if self._mock and not self._worker:
                self._debrief_if_over(self._mock)
        except (InputError, JudgeError) as error:
            self._screen.say(str(error))
        except OSError as error:
            self._screen.say(describe_os_error(error))

    def _post(self, action: Action) -> None:
        self._actions.put(action)

    def _kit(self) -> Kit:
        return Kit(self._settings, warn=lambda text: self._post(partial(self._screen.say, text)))

    def _keys(self) -> dict[str, tuple[str, Action]]:
        if self._must_finish:
            return {"q": ("quit", self._quit)}
        keys: dict[str, tuple[str, Action]] = {}
        if self._solution:
            keys["h"] = "hint", partial(self._hint, self._solution.problem)
            name = "more" if self._next_part else "statement"
            keys["s"] = name, partial(self._statement, self._solution, self._next_part)
        if self._solution and self._mock:
            keys["u"] = "submit", self._submit
        if self._job.names:
            keys["r"] = "run", self._judge
        return {**keys, "n": ("next", self._next), "q": ("quit", self._quit)}

    def _read_keys(self) -> None:
        for key in typed_keys():
            self._post(partial(self._press, "q" if key == _END_OF_INPUT else key))
        self._post(self._quit)

    def _press(self, key: str) -> None:
        keys = self._keys()
        if key in keys:
            _, action = keys[key]
            action()

    def _quit(self) -> None:
        self._is_over = True

    def _draw_footer(self) -> None:
        seconds = self._mock.seconds_left(self._settings.clock()) if self._mock else None
        keys = {key: name for key, (name, _) in self._keys().items()}
        self._screen.draw_footer(keys, self._activity, seconds)

    def _follow(self, job: JudgingJob) -> None:
        """Watch this job's files, in place of any earlier ones."""
        self._stop_waiting.set()
        saves, stop = Saves(job.names), threading.Event()
        self._job, self._saves, self._stop_waiting, self._solution = job, saves, stop, None

        def see_save() -> None:
            if not (stop.is_set() or self._must_finish):
                self._on_save()

        def wait() -> None:
            while saves.wait_for_save(stop):
                self._post(see_save)

        try:
            self._on_save()
        finally:
            Task(wait)

    def _on_save(self) -> None:
        """Judge the files or, for a starter that is still blank, show its statement."""
        kit = self._kit()
        with suppress(InputError):  # judging reports it
            self._find_solution(kit)
        solution = self._solution
        is_attempt = solution and solution.path == kit.workspace.attempt_path(solution.problem)
        if solution and is_attempt and is_blank(kit, solution.problem):
            self._statement(solution)
            self._work(lambda kit: build_ahead(kit, solution.problem), lambda _: None)
        else:
            self._judge()

    def _find_solution(self, kit: Kit) -> None:
        found = find_solutions(kit, self._job.names, self._job.problem_name).submissions
        for each in found:
            self._saves.add(each.path)
        self._solution = found[0] if len(found) == 1 else None
        plan = running_plan(kit)
        is_in_mock = plan and self._solution and self._solution.problem.name in plan.problems
        self._mock = plan if is_in_mock else None

    def _judge(self) -> None:
        self._clear(self._subject())
        self._work(partial(self._job.run, depends_on=self._saves.add), self._show_verdict)

    def _submit(self) -> None:
        self._clear(f"Submitted {self._subject()}")
        name, problem_name = self._job.names[0], self._job.problem_name
        work = partial(submit_to_mock, name=name, problem_name=problem_name)
        self._work(work, self._show_verdict, must_finish=True)

    def _subject(self) -> str:
        return self._solution.name if self._solution else ", ".join(self._job.names)

    def _clear(self, title: str) -> None:
        self._next_part = 0
        self._screen.clear(f"{time.strftime('%X')}  {title}")

    def _show_verdict(self, submitted: Submitted) -> None:
        self._screen.make_room()
        print_verdicts(submitted.judgement)
        print_kept(submitted)
        report_unjudged(submitted.judgement)

    def _work(
        self,
        work: Callable[[Kit], Product],
        then: Callable[[Product], object],
        must_finish: bool = False,
    ) -> None:
        """Work on another thread, in place of any earlier work, which is cancelled."""
        if self._worker:
            self._worker.cancellation.cancel()
        kit = self._worker = self._kit()
        self._must_finish = must_finish
        activity = self._activity = Activity(self._example_count())

        def listen(event: Progress) -> None:
            if activity.take(event):
                self._post(self._draw_footer)

        def finish() -> None:
            if self._worker is kit:
                self._worker = self._activity = None
                self._must_finish = False
                try:
                    then(task.result())
                finally:
                    Task(partial(ready_compilers, self._kit(), self._job.sanitize))

        def wait() -> None:
            task.wait()
            self._post(finish)

        kit.listener = listen
        task = Task(partial(work, kit))
        Task(wait)

    def _example_count(self) -> int:
        with suppress(InputError):
            return len(stored_cases(self._solution.problem, TIERS[0])) if self._solution else 0
        return 0

    def _debrief_if_over(self, plan: MockPlan) -> None:
        """Show the debrief once the mock is over: out of time, passed, or ended from anywhere."""
        kit = self._kit()
        self._mock = running_plan(kit)
        if not self._mock and (last := last_plan(kit)) and last.began == plan.began:
            self._work(debrief, self._show_debrief, must_finish=True)

    def _show_debrief(self, done: Debrief) -> None:
        print_debrief(self._screen.make_room(), done)

    def _hint(self, problem: Problem) -> None:
        seen = take_hint(self._kit(), problem)
        print_hints(self._screen.make_room(), problem, seen, only_last=True)

    def _statement(self, solution: Submission, part: int = 0) -> None:
        has_more = self._screen.show_page(solution.problem.folder / "statement.md", part)
        self._next_part = part + 1 if has_more else 0
        self._screen.say(f"Your file: {solution.path}", "dim")

    def _next(self) -> None:
        kit = self._kit()
        if self._solution:
            self._visited.append(self._solution.problem)
        upcoming = move_on(kit, self._among, self._visited)
        if upcoming is None:
            self._screen.say("Nothing else is new or due here.")
            return
        name = kit.workspace.argument_for(upcoming.problem)
        self._follow(
            JudgingJob([name], sanitize=self._job.sanitize, keep_going=self._job.keep_going)
        )
        if upcoming.reset:
            self._screen.say(" ".join(reset_sentences(upcoming.reset)))
