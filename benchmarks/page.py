"""The page's speed and endurance, measured on a real server, in headless Chromium, on Linux.

- Start: from the command until the home page answers to keys, with the browser already running.
- Submit: from the key until the verdict is shown, in turn with `judge test`. Each is a new edit.
- Save: from a save by another editor until the page shows the examples' result, and the verdict,
  beside a plain `g++ -O2` of the same file.
- Endurance: the server's peak memory over many runs, and the processes that it leaves.

    .venv/bin/python benchmarks/page.py [--rounds N] [--runs N] [--list NAME] [--all] [P ...]
"""

import ctypes
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPResponse
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import urlopen

from arguments import problems_parser, selected
from playwright.sync_api import Page, sync_playwright
from save_to_verdict import plain_program
from stopwatch import JUDGE, edit, seconds_to

from judge.app.kit import Kit, Settings
from judge.app.start_attempt import build_ahead
from judge.problem.catalog import Problem

# Unless others are given: a tree, a design, large answers, large inputs, and boards.
PROBLEMS = ["226", "146", "78", "1", "51"]
NEW_EDIT_EVERY = 7  # runs. The others find their builds in the cache
ABANDONED_EVERY = 11  # runs, which the next one cancels
RANKED_EVERY = 101
PAUSE_SECONDS = 1.0  # between an edit and the key, as for a person
STARTS = 9
PR_SET_CHILD_SUBREAPER = 36
# Promises the times, in milliseconds since 1970, at which a first result and the verdict appear.
NOTE_ARRIVALS = """() => {
  const outcome = document.getElementById("outcome");
  outcome.replaceChildren();
  let first;
  window.arrivals = new Promise((resolve) => {
    new MutationObserver(() => {
      if (outcome.querySelector(".chip, h2")) first ??= Date.now();
      if (outcome.querySelector("h2, .failure")) resolve([first, Date.now()]);
    }).observe(outcome, { childList: true, subtree: true });
  });
}"""


class Server:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.pid = process.pid
        self.home = process.stdout.readline().split()[-1]

    def address(self, path: str) -> str:
        return self.home.replace("/?", f"/{path}?")

    def post(self, problem: Problem, action: str, **fields: str) -> HTTPResponse:
        address = self.address(f"api/{problem.name}/{action}")
        response: HTTPResponse = urlopen(address, json.dumps(fields).encode())
        return response

    def ask(self, problem: Problem, action: str, **fields: str) -> Any:
        with self.post(problem, action, **fields) as response:
            return json.loads(response.readlines()[-1])

    def megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) / 1024


@contextmanager
def serving() -> Iterator[Server]:
    command: list[str | Path] = [JUDGE, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.send_signal(signal.SIGINT)


def edited(problem: Problem) -> str:
    source = problem.solution_path(problem.manifest.interview).read_text()
    return f"{source}\nlong edited_in_the_page_at = {time.time_ns()};\n"


def measure_start(page: Page, problem: Problem) -> None:
    home, editor = [], []
    for _ in range(STARTS):
        began = time.perf_counter()
        with serving() as server:
            page.goto(server.home, wait_until="commit")
            page.wait_for_function("() => document.body?.classList.contains('ready')")
            home.append(time.perf_counter() - began)
            page.goto(server.address(f"problems/{problem.name}"), wait_until="commit")
            page.wait_for_function("() => document.body?.classList.contains('ready')")
            editor.append(time.perf_counter() - began - home[-1])
            page.goto("about:blank")
    print(f"Home page {median(home):.2f} s after the command; editor {median(editor):.2f} s later")


def time_verdict(page: Page, trigger: Callable[[], None]) -> tuple[float, float]:
    """Seconds until the page shows the examples' result, and until it shows Accepted."""
    time.sleep(PAUSE_SECONDS)
    page.evaluate(NOTE_ARRIVALS)
    began = time.time()
    trigger()
    examples, verdict = page.evaluate("window.arrivals")
    assert page.text_content("#outcome h2") == "Accepted"
    # The comparison that follows would slow the next measurement down.
    page.evaluate("document.querySelector('[data-action=stop]').click()")
    return examples / 1000 - began, verdict / 1000 - began


def time_round(page: Page, kit: Kit, problem: Problem) -> dict[str, float]:
    source = problem.solution_path(problem.manifest.interview).read_text()
    attempt = kit.workspace.attempt_path(problem)
    page.evaluate("text => ace.edit('editor').setValue(text)", edited(problem))
    _, submit = time_verdict(page, lambda: page.keyboard.press("Control+Enter"))
    examples, verdict = time_verdict(page, lambda: edit(attempt, source))
    time.sleep(PAUSE_SECONDS)
    file = kit.workspace.root.with_name(attempt.name)
    return {
        "Submit": submit,
        "save, the examples": examples,
        "save, the verdict": verdict,
        "judge test": seconds_to([JUDGE, "test"], file, source),
        "plain g++": seconds_to(["g++", "-std=c++20", "-O2"], file, plain_program(problem, source)),
    }


def measure_verdicts(page: Page, kit: Kit, problems: list[Problem], rounds: int) -> None:
    samples = []
    with serving() as server:
        for problem in problems:
            build_ahead(kit, problem)
            page.goto(server.address(f"problems/{problem.name}"))
            page.wait_for_selector("body.ready")
            samples += [time_round(page, kit, problem) for _ in range(rounds)]
    print(f"{f'Medians of {len(samples)}':22}{'':6}{'of judge test':>16}{'g++ over it':>14}")
    for row in samples[0]:
        seconds = median(each[row] for each in samples)
        share = median(each[row] / each["judge test"] for each in samples)
        factor = median(each["plain g++"] / each[row] for each in samples)
        print(f"{row:22}{seconds:4.2f} s{share:16.2f}{factor:13.1f}×")


def processes_under(root: int) -> set[int]:
    parents = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(file.parent.name)] = int(file.read_text().rpartition(")")[2].split()[1])
    found, newest = set(), {root}
    while newest := {pid for pid, parent in parents.items() if parent in newest}:
        found |= newest
    return found


def name_and_state(pid: int) -> tuple[str, str]:
    start, _, rest = Path(f"/proc/{pid}/stat").read_text().rpartition(")")
    return start.partition("(")[2], rest.split()[0]


def measure_endurance(problems: list[Problem], runs: int) -> None:
    # Whatever the server abandons then becomes a child of this process, where it is counted.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with serving() as server:
        for number, problem in zip(range(runs), itertools.cycle(problems)):
            if number < len(problems) or number % NEW_EDIT_EVERY == 0:
                base = server.ask(problem, "read")["version"]
                server.ask(problem, "save", text=edited(problem), base=base)
            if number % ABANDONED_EVERY == 0:
                abandoned = server.post(problem, "submit")
                abandoned.readline()
            action = "rank" if number % RANKED_EVERY == 0 else "submit" if number % 2 else "run"
            last_event = server.ask(problem, action)
            assert "outcome" in last_event, last_event
        time.sleep(PAUSE_SECONDS)
        idle = processes_under(server.pid)
        peak, now = server.megabytes("VmHWM"), server.megabytes("VmRSS")
    time.sleep(PAUSE_SECONDS)
    left = [name_and_state(pid) for pid in processes_under(os.getpid())]
    # A linker that is killed together with its compiler has ended, and only waits to be reaped.
    ended = [name for name, state in left if state == "Z"]
    strays = [name for name, state in left if state != "Z"]
    print(f"After {runs:,} runs: {now:.0f} MB, at most {peak:.0f} MB")
    print(f"Processes that waited for the next edit: {len(idle)}")
    print(f"Still running after Ctrl-C: {strays or 'none'}; ended as orphans: {ended or 'none'}")


def main() -> None:
    parser = problems_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="0 leaves out the timings")
    parser.add_argument("--runs", type=int, default=1000, help="0 leaves out the endurance")
    options = parser.parse_args()
    if not (options.problems or options.list or options.all):
        options.problems = PROBLEMS
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_WORKSPACE"] = f"{folder}/practice"
        kit = Kit(Settings.from_environment(os.environ))
        problems = selected(kit, options)
        if options.rounds:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page()
                measure_start(page, problems[0])
                measure_verdicts(page, kit, problems, options.rounds)
        if options.runs:
            measure_endurance(problems, options.runs)


if __name__ == "__main__":
    main()
