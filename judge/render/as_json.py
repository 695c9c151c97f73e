"""The one JSON object that `--json` prints, and the results in it."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from judge.render.explain import explain, explain_doubt, unchecked_answers
from judge.run.results import CaseResult, Result

SCHEMA = 1


def result_object(result: Result) -> dict[str, Any]:
    doubts = [explain_doubt(result, doubt) for doubt in result.doubts]
    return {
        "problem": result.problem.name,
        "solution": result.solution,
        "verdict": result.verdict,
        "checked": result.checked,
        "message": explain(result),
        "doubts": doubts,
        # Also here, for whoever reads only the fields of earlier releases.
        "notes": [*result.notes, *doubts, *filter(None, [unchecked_answers(result)])],
        "runs_out_at": result.ran_out.case.label if result.ran_out else None,
        "cases": list(map(_case_object, result.cases)),
    }


def _case_object(result: CaseResult) -> dict[str, Any]:
    return {
        "name": result.case.name,
        "tier": result.case.tier,
        "verdict": result.verdict,
        "time_us": result.time_us,
        "memory_kb": result.memory_kb,
        **({"prints": result.prints} if result.prints else {}),
    }


def iso_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def document(**fields: object) -> dict[str, object]:
    """The outermost object, which says what schema its fields follow."""
    return {"schema": SCHEMA, **fields}


def print_document(**fields: object) -> None:
    print(json.dumps(document(**fields)))


def print_json(results: Iterable[dict[str, Any]], **more: object) -> None:
    print_document(results=list(results), **more)
