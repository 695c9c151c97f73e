"""The judge's messages, reworded where they name a flag or a command that the page stands for."""

import re

PHRASES = {
    # Comparing and stepping
    "; --tier example leaves them out": "",
    "; stop other work on this machine, or allow more --seconds": (
        "; stop other work on this machine, and submit again"
    ),
    "; give larger ones with --cases": "",
    "; --seconds allows it longer": "; try a smaller case",
    # Judging
    "`judge test` names it": "Submit names it",
    "`judge test` runs the saved input": "Submit runs the saved input",
    "`judge stress` saved this input": "This input is saved",
    "only see the answer with `judge try`": "only see the answer with Run",
    "; give one with --case": "; write one under Cases, and use Run",
    # The record and the mock
    "; `judge history` lists them": "",
    "; `judge list` shows your progress": "",
    "; `judge mock` shows it, and `judge mock end` ends it": "; end it first, in the top bar",
    "; `judge mock` begins one, or debriefs the last": "",
    "; `judge mock` begins one": "",
    # Adding a problem
    "the --starter file": "the starter",
    "paste the starter below the page, or give it with --starter FILE": (
        "paste the site's C++ starter into the second box"
    ),
    "`judge new FILE` adds them all": "paste one at a time",
    ". To keep both, give another name with --name": "",
    "needs --problem": "needs `judge test --problem`, if you judge it in a terminal",
}
_RERUN = re.compile(r"\nRun (this case alone|these cases together):\s+judge test .*\Z")


def for_page(message: str) -> str:
    for phrase, replacement in PHRASES.items():
        message = message.replace(phrase, replacement)
    return _RERUN.sub("", message)
