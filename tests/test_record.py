"""What the record keeps, what counts as solving, and when a review falls due."""

import json
import random
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import fsrs
import pytest
from learner import DAY, FIRST_DAY, Learner
from support import QUEENS, reference

from judge.app.history import diff_attempts, last_failing_cases, list_attempts, read_attempt
from judge.app.keeping import keep_text
from judge.app.study import note_look, reset, start, take_hint, take_up
from judge.app.suggest import move_on
from judge.errors import InputError
from judge.workspace.finding import find_workspace
from judge.workspace.starter import starter_text

ATTEMPT = "practice/attempts/0052-n-queens-ii.cpp"


@pytest.fixture
def learner(tmp_path):
    return Learner(tmp_path)


def numbers(rows):
    return [int(row.problem.number) for row in rows]


# Failed tries, hints, a look at the editorial, and the grade that the manual promises for them.
EFFORTS = [
    (0, 0, False, fsrs.Rating.Easy),
    (1, 0, False, fsrs.Rating.Good),
    (2, 0, False, fsrs.Rating.Good),
    (3, 0, False, fsrs.Rating.Hard),
    (5, 2, False, fsrs.Rating.Hard),
    (0, 1, False, fsrs.Rating.Hard),
    (6, 0, False, fsrs.Rating.Again),
    (0, 3, False, fsrs.Rating.Again),
    (0, 0, True, fsrs.Rating.Again),
]


def test_over_sixty_days_reviews_fall_due_as_the_library_says(learner):
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    dice, cards, reviews, efforts = random.Random(1), {}, 0, set()
    for day in range(60):
        learner.now = FIRST_DAY + day * DAY + dice.randrange(12 * 3600)
        today = datetime.fromtimestamp(learner.now, UTC)
        agenda = learner.agenda("backtracking")
        due = [number for number, card in cards.items() if card.due <= today]
        assert sorted(numbers(agenda.due)) == sorted(due)
        assert [row.standing.due for row in agenda.due] == sorted(
            cards[number].due.timestamp() for number in due
        )
        for row in [] if day % 7 == 6 else agenda.rows[:3]:
            problem, number = row.problem, int(row.problem.number)
            take_up(learner.kit, problem)
            assert learner.path(number).read_text() == starter_text(problem)
            failed, hints, looks, rating = effort = dice.choice(EFFORTS)
            for _ in range(failed):
                learner.judged(number, "WA")
            for _ in range(hints):
                take_hint(learner.kit, problem)
            if looks:
                note_look(learner.kit, problem)
            assert learner.judged(number, "AC").solved
            reviews, efforts = reviews + (number in cards), efforts | {effort}
            card = cards.get(number, fsrs.Card(number))
            cards[number], _ = scheduler.review_card(card, rating, today)
    assert list(cards)[:6] == [78, 90, 77, 216, 39, 40]
    assert reviews > 60
    assert efforts == set(EFFORTS)
    assert not learner.warnings


def test_a_problem_goes_through_every_status(learner):
    seen = [learner.status(52)]
    for step in (
        lambda: start(learner.kit, learner.problem(52)),
        lambda: learner.judged(52, "AC", checked="examples"),
        lambda: learner.judged(52, "AC", checked="custom"),
        lambda: learner.judged(52, "AC", checked="drawn", doubts=("two answers may be right",)),
        lambda: learner.judged(52, "AC", checked="drawn"),
        lambda: learner.judged(52, "WA"),
    ):
        step()
        seen.append(learner.status(52))
    assert seen == ["new", "started", "tried", "tried", "tried", "solved", "solved"]
    learner.now = learner.standing(52).due - 1
    assert learner.status(52) == "solved"
    learner.now += 1
    assert learner.status(52) == "due"


def test_an_unchanged_text_is_kept_again_only_for_news_and_is_one_failed_try(learner):
    for on, checked in [("4", "suite"), ("4", "suite"), ("4", "custom")]:
        learner.judged(52, "WA", "// one", checked, on)
    learner.judged(52, "AC", "// one", "examples")
    assert learner.verdicts() == ["WA"]
    learner.judged(52, "WA", "// one", "custom", on="6")
    assert [case.input for case in last_failing_cases(learner.kit, learner.problem(52))] == ["6"]
    learner.judged(52, "WA", "// one")
    learner.judged(52, "AC", "// two", "examples")
    assert learner.judged(52, "AC", "// two").solved.failed == 1
    assert not learner.judged(52, "AC", "// two").is_new
    assert learner.verdicts() == ["WA", "WA", "WA", "AC", "AC"]


def test_slips_and_experiments_are_no_failed_tries(learner):
    learner.judged(52, "WA", starter_text(learner.problem(52)).replace("    ", "\t"))
    learner.judged(52, "CE")
    learner.judged(52, "RE", checked="custom")
    assert learner.judged(52, "AC").solved.failed == 0


def test_a_solving_text_that_proves_wrong_has_not_solved(learner):
    learner.judged(52, "AC", "// passes with --quick")
    learner.judged(52, "TLE", "// passes with --quick")
    assert learner.status(52) == "solved"
    learner.judged(52, "RE", "// passes with --quick")
    assert learner.status(52) == "tried"
    learner.judged(52, "AC", "// passes with --quick", quick=True)
    assert learner.status(52) == "tried"


def test_a_review_counts_only_from_blank(learner, tmp_path):
    learner.judged(52, "AC", "// mine")
    learner.judged(52, "AC", "// old", path=tmp_path / "old.cpp")
    learner.now += 30 * DAY
    learner.judged(52, "AC", "// mine, with a comment")
    learner.judged(52, "AC", "// mine")
    assert learner.status(52) == "due"
    assert reset(learner.kit, learner.problem(52)).is_review
    learner.judged(52, "AC", "// old", path=tmp_path / "old.cpp")
    assert learner.status(52) == "due"
    assert take_up(learner.kit, learner.problem(52)) is None
    assert learner.judged(52, "AC", "// mine").solved
    assert learner.status(52) == "solved"


def test_help_is_not_washed_away_and_a_look_after_solving_is_free_until_it_is_due(learner):
    kit, problem = learner.kit, learner.problem(52)
    take_hint(kit, problem)
    take_hint(kit, problem)
    assert len(take_hint(kit, problem, from_first=True)) == 1
    learner.judged(52, "WA")
    assert not reset(kit, problem).is_review
    solved = learner.judged(52, "AC").solved
    assert (solved.failed, solved.hints) == (1, 2)
    for days, counts in ((0, False), (400, True)):
        learner.now += days * DAY
        note_look(kit, problem)
        assert not learner.judged(52, "AC").solved
        reset(kit, problem)
        solved = learner.judged(52, "AC").solved
        assert (solved.failed, solved.hints, solved.looked) == (0, 0, counts)


def test_reviews_come_first_then_what_is_unfinished_then_what_is_new(learner):
    learner.judged(1, "AC")
    learner.judged(217, "AC")
    learner.judged(52, "WA")
    assert numbers(learner.agenda().rows) == [52, 242]
    learner.now += 9 * DAY
    assert numbers(learner.agenda().rows) == [217, 1, 52, 242]
    assert numbers(learner.agenda("backtracking").rows) == [52, 78]


def test_the_command_that_next_offers_keeps_its_filters(judge):
    told = judge("next", "--topic", "two p", "--difficulty", "hard", status=0).stdout
    assert "`judge next --topic 'two p' --difficulty hard --watch`" in told


def test_moving_on_stays_in_the_list_that_the_first_problem_is_from(learner):
    assert move_on(learner.kit, None, [learner.problem(77)]).problem.number == "78"
    assert learner.path(78).exists()


@pytest.mark.parametrize("data", [b"// unjudged\r\n", "// é".encode("utf-16"), b"\xff\0", b""])
def test_reset_keeps_the_very_bytes(learner, data):
    start(learner.kit, learner.problem(52))
    learner.path(52).write_bytes(data)
    kept = reset(learner.kit, learner.problem(52)).kept
    assert read_attempt(learner.kit, kept.id).source == data
    assert learner.path(52).read_text() == starter_text(learner.problem(52))
    assert reset(learner.kit, learner.problem(52)).kept is None
    assert learner.verdicts() == [None]


def test_reset_leaves_a_text_that_is_saved_while_the_record_is_busy(learner, monkeypatch):
    def keep_slowly(*arguments):
        learner.path(52).write_text("// saved meanwhile")
        return keep_text(*arguments)

    learner.judged(52, "WA")
    monkeypatch.setattr("judge.app.study.keep_text", keep_slowly)
    with pytest.raises(InputError, match="saved just now"):
        reset(learner.kit, learner.problem(52))
    assert learner.path(52).read_text() == "// saved meanwhile"


def test_reset_leaves_a_read_only_attempt(learner, monkeypatch):
    learner.judged(52, "WA", "// protected")
    learner.path(52).chmod(0o444)
    # Permissions do not bind root.
    monkeypatch.setattr("os.access", lambda path, _: Path(path).stat().st_mode & 0o200)
    with pytest.raises(InputError, match="read-only"):
        reset(learner.kit, learner.problem(52))
    assert learner.path(52).read_text() == "// protected"


def test_a_change_to_a_local_header_is_kept_as_a_new_attempt(judge):
    judge.write(ATTEMPT, '#include "mine.hpp"\n')
    for number, text in enumerate((reference(52, "wrong/one_diagonal"), QUEENS), 1):
        judge.write("practice/attempts/mine.hpp", text)
        assert json.loads(judge("test", 52, "--quick", "--json").stdout)["kept"] == [number]
        kept = read_attempt(Learner(judge.folder).kit, number)
        assert kept.text.strip() == text.strip()


def test_a_diff_is_from_the_last_other_text_of_that_problem(learner):
    learner.judged(52, "WA", "same\nold\n")
    learner.judged(51, "WA")
    learner.judged(52, "AC", "same\nnew\n", "examples")
    learner.judged(52, "AC", "same\nnew\n")
    assert diff_attempts(learner.kit, 4)[3:] == [" same", "-old", "+new"]
    for number, complaint in ((1, "is the first"), (2, "not at 0052"), (2**70, "no attempt")):
        with pytest.raises(InputError, match=complaint):
            diff_attempts(learner.kit, number, problem=learner.problem(52))


def test_a_file_name_that_is_not_utf8_is_kept(learner, tmp_path):
    learner.judged(52, "AC", path=tmp_path / "caf\udce9.cpp")
    assert "caf" in list_attempts(learner.kit)[0].file


@pytest.mark.parametrize(
    ("made", "here", "found"),
    [
        ("practice/attempts", ".", "practice"),
        ("practice/attempts", "practice", "."),
        ("practice/hints", "practice/problems/mine", "../.."),
        ("kit/record.sqlite3", "kit/attempts", ".."),
        ("kit/attempts/compile_flags.txt", "kit/notes", ".."),
        ("practice/guitar", "practice/guitar", "practice"),
        ("music/record.sqlite3", "music/songs", "practice"),
    ],
)
def test_the_workspace_is_found_from_inside(tmp_path, monkeypatch, made, here, found):
    for folder in (made, here):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(tmp_path / here)
    assert find_workspace() == Path(found)


def test_only_start_and_its_like_create_a_workspace(judge):
    judge("test", judge.write("a.cpp", QUEENS), "--quick", status=0)
    for words in (["next"], ["history"], ["show", 52, "--editorial"]):
        judge(*words, status=0)
    assert "practice (not made yet)" in judge("list", status=0).stdout
    assert [each.name for each in judge.folder.iterdir()] == ["a.cpp"]


def test_the_commands_from_a_first_failure_to_a_review(judge):
    wrong = reference(52, "wrong/one_diagonal")
    judge.write(ATTEMPT, wrong)
    judge("hint", 52, status=0)
    assert "Kept as attempt 1" in judge("test", 52, "--quick", status=1).stdout
    (variant,) = Learner(judge.folder).problem(52).solutions.glob("bitmask.cpp")
    assert json.loads(judge("test", variant, "--quick", "--json").stdout)["kept"] == [None]
    judge.popen_options = {"cwd": judge.folder / "practice/attempts"}
    solved = judge("test", "-", "--quick", input=QUEENS, status=0).stdout
    assert "Solved with 1 failed try and 1 hint" in solved

    listing = judge("list", status=0).stdout.splitlines()
    assert len(listing) < 24
    assert max(map(len, listing[:-1])) < 80
    assert "█···············  1/16" in next(each for each in listing if "Backtracking" in each)
    assert listing[-1] == f"Workspace: {judge.folder / 'practice'}"

    first, second = json.loads(judge("history", 52, "--json", status=0).stdout)["attempts"]
    assert first.items() >= {"id": 1, "verdict": "WA", "hints": 1, "file": ATTEMPT[9:]}.items()
    assert first["failing_case"] == "standard/n2"
    assert second.items() >= {"verdict": "AC", "checked": "suite", "file": "-"}.items()
    assert judge("history", "--show", 2, status=0).stdout == QUEENS
    assert "+int totalNQueens" in judge("history", "--diff", status=0).stdout

    judge.popen_options = {}
    assert "--show 1" in judge("reset", 52, status=0).stdout
    (review, new) = json.loads(judge("next", "--json", status=0).stdout)["problems"]
    assert (review["number"], new["number"], new["status"]) == (52, 217, "new")
    judge("history", "--export", "out", status=0)
    assert (judge.folder / "out/0052-n-queens-ii/00001-WA.cpp").read_text() == wrong
    assert json.loads((judge.folder / "out/attempts.json").read_text())["attempts"][0]["inputs"]
    assert "left alone" in judge("history", "--export", "out", status=2).stderr


def test_judging_loads_sqlite_only_to_keep_something_and_never_the_scheduler(judge):
    def loaded():
        words = [sys.executable, "-X", "importtime", "-m", "judge", "test", "a.cpp", "--quick"]
        done = subprocess.run(words, cwd=judge.folder, env=judge.env, capture_output=True)
        assert done.returncode == 0
        return [name for name in ("sqlite3", "fsrs") if f" {name}\n".encode() in done.stderr]

    judge.write("a.cpp", QUEENS)
    assert loaded() == []
    (judge.folder / "practice").mkdir()
    assert loaded() == ["sqlite3"]
