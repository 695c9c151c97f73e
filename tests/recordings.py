"""Recording a solution in a test."""

import textwrap

from conftest import CACHE

from judge.app.kit import Kit, Settings
from judge.app.replay_search import replay_search
from judge.cases.choice import CaseChoice
from judge.render.call_tree import tree_lines


def recorder(folder):
    def record(problem, source, case, compiler=None, seconds=10):
        kit = Kit(Settings(workspace=folder, cache=CACHE, compiler=compiler))
        file = folder / "mine.cpp"
        file.write_text(source := textwrap.dedent(source).lstrip())
        choice = CaseChoice(texts=(case,))
        replay = replay_search(kit, kit.catalog.find(problem), [str(file)], choice, "", seconds)
        assert replay.recordings, replay.results[0].diagnostics
        assert file.read_text() == source
        return replay.recordings[0]

    return record


def tree(recording):
    return [line.plain for line in tree_lines(recording, 100)]
