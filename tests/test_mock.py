"""A mock interview, by a set clock and from the command line."""

import json

import pytest
from conftest import CACHE
from learner import DAY, Learner
from support import reference

from judge.app.debrief import debrief
from judge.app.history import read_attempt
from judge.app.mock import begin_mock, end_mock, last_mock, submit_to_mock
from judge.app.study import note_look, start, take_hint
from judge.app.submit import submit
from judge.app.try_file import try_file
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.render.history import gist
from judge.values.difference import describe
from judge.workspace.starter import starter_text


@pytest.fixture
def learner(tmp_path):
    return Learner(tmp_path, CACHE)


def test_only_unseen_and_due_problems_are_picked_and_each_starts_from_blank(learner):
    kit, among = learner.kit, ("blind-75", "arrays", "medium")  # 49, 347, 238, 271 and 128
    learner.judged(49, "AC", "// long ago")
    learner.now += 30 * DAY
    learner.judged(347, "AC")
    start(kit, learner.problem(238))
    note_look(kit, learner.problem(271))
    with pytest.raises(InputError, match="2 are unseen or due"):
        begin_mock(kit, *among, count=3)
    mock = begin_mock(kit, *among, count=2)
    assert sorted(each.number for each in mock.open_problems) == ["128", "49"]
    assert mock.seconds_left == 3600
    assert learner.path(49).read_text() == starter_text(learner.problem(49))
    with pytest.raises(InputError, match="a mock is running"):
        begin_mock(kit)
    with pytest.raises(InputError, match="say which problem"):
        submit_to_mock(kit)


def test_the_hidden_cases_wait_for_a_submission_and_the_debrief_tells_of_them(learner):
    kit = learner.kit
    for other in (242, 1):
        learner.judged(other, "WA")
    begin_mock(kit, "blind-75", "arrays", "easy", minutes=10)
    learner.path(217).write_text(reference(217, "wrong/neighbours_only"))
    ran = submit(kit, ["217"], CaseChoice("hard"), sanitize=False)
    assert {each.case.tier for each in ran.judgement.results[0].cases} == {"example"}
    assert (ran.judgement.results[0].verdict, ran.mock_seconds_left) == ("AC", 600)
    learner.now += 100
    assert submit_to_mock(kit).judgement.results[0].verdict == "WA"
    learner.now += 100
    learner.path(217).write_text(reference(217, "sorting"))
    assert submit_to_mock(kit).kept[0].solved.failed == 1
    assert not last_mock(kit).seconds_left

    learner.now += DAY
    learner.path(217).write_text("// edited since")
    (outcome,) = debrief(kit).outcomes
    assert (outcome.seconds, outcome.question.runs, len(outcome.question.submissions)) == (
        200,
        1,
        2,
    )
    assert [each.verdict for each in outcome.hidden_failures] == ["WA"]
    assert (outcome.growth.time, outcome.target.time) == ("n log n", "n")


@pytest.mark.parametrize(
    ("number", "got", "expected", "line"),
    [
        (226, [1, 2], [1, None, 2], "got [1,2], expected [1,null,2]."),
        (226, [10] * 20, [20] * 20, "the answer differs."),
        (238, [1, 2], [1, 3], "answer[1] is 2, expected 3."),
    ],
)
def test_the_debrief_tells_a_failure_without_its_picture(learner, number, got, expected, line):
    kind = learner.problem(number).interface.answer_type.kind
    assert gist(describe(kind, got, expected)) == line
    assert gist("0 boards, expected 1. This one is missing:") == "0 boards, expected 1."


def test_the_debrief_counts_the_hints_taken_while_the_clock_ran(learner):
    kit = learner.kit
    (problem,) = begin_mock(kit, "blind-75", "arrays", "easy", minutes=10).open_problems
    take_hint(kit, problem)  # and nothing is run after it
    learner.now += 601
    take_hint(kit, problem)
    assert [each.hints for each in debrief(kit).outcomes] == [1]


def test_a_try_is_kept_as_a_run_only_during_a_mock(learner):
    kit, text = learner.kit, reference(217, "wrong/neighbours_only")
    for other in (242, 1):
        learner.judged(other, "WA")
    begin_mock(kit, "blind-75", "arrays", "easy")
    learner.path(217).write_text(text)
    tryout = try_file(kit, "217", CaseChoice("standard"))
    assert {each.case.tier for each in tryout.result.cases} == {"example"}
    (question,) = end_mock(kit).questions
    assert (question.runs, read_attempt(kit, question.attempts[0].id).text) == (1, text)
    learner.path(217).write_text(reference(217, "sorting"))
    try_file(kit, "217")
    assert len(learner.verdicts()) == 3


def test_the_clock_runs_out_with_nobody_there(learner):
    begin_mock(learner.kit, difficulty="easy")
    learner.now += 19 * 60
    assert last_mock(learner.kit).seconds_left == 60
    learner.now += DAY
    assert last_mock(learner.kit).awaits_debrief
    with pytest.raises(InputError, match="no mock is running"):
        submit_to_mock(learner.kit)
    done = debrief(learner.kit)
    assert (done.seconds, done.outcomes[0].seconds, done.outcomes[0].growth) == (1200, None, None)
    assert begin_mock(learner.kit).seconds_left


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format_version": 2}, "newer release"),
        ({"deadline": "soon"}, "not a mock's plan"),
        ({"began": 1e99}, "not a mock's plan"),
        ({"problems": ["gone"]}, "gone is gone"),
    ],
)
def test_a_plan_that_cannot_be_used_is_named_and_left(learner, change, complaint):
    begin_mock(learner.kit, "featured")
    path = learner.kit.workspace.mock_path
    path.write_text(text := json.dumps({**json.loads(path.read_text()), **change}))
    with pytest.raises(InputError, match=complaint):
        end_mock(learner.kit)
    assert path.read_text() == text


def test_each_command_finds_the_same_mock(judge):
    begun = json.loads(judge("mock", "--list", "featured", "--json", status=0).stdout)["mock"]
    assert begun["problems"][0]["title"] in judge("mock", status=0).stdout
    ended = json.loads(judge("mock", "end", "--json", status=0).stdout)["mock"]
    assert (ended["began"], ended["is_over"]) == (begun["began"], True)
    assert "not submitted" in judge("mock", "end", status=0).stdout
    assert "no mock is running" in judge("mock", "submit", status=2).stderr
