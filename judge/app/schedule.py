"""When a solved problem is due for review, by the FSRS model of forgetting."""

from collections.abc import Sequence
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from judge.workspace.entries import Round

# A problem is not solved again within minutes, as a flashcard is, so there are no learning steps.
# Without fuzz the same rounds always give the same date, so no date need be stored.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def grade(solved: Round) -> Rating:
    if solved.looked or solved.hints >= 3 or solved.failed >= 6:
        return Rating.Again
    if solved.hints or solved.failed >= 3:
        return Rating.Hard
    return Rating.Good if solved.failed else Rating.Easy


def due_time(rounds: Sequence[Round]) -> float:
    """When a problem is due, from its rounds: oldest first, and at least one of them solved."""
    card, latest = Card(card_id=0), 0.0
    for each in rounds:
        if each.solved is not None:
            latest = max(latest, each.solved)  # the clock may have been set back
            card, _ = _SCHEDULER.review_card(card, grade(each), datetime.fromtimestamp(latest, UTC))
    return card.due.timestamp()
