"""A recording as one of the results that `judge replay --json` prints."""

from typing import Any

from judge.render import replay_remarks
from judge.render.as_json import result_object
from judge.replay.calls import Call
from judge.replay.listing import Listing
from judge.replay.recording import Recording


def recording_object(recording: Recording) -> dict[str, Any]:
    return result_object(recording.result) | {
        "calls": [_call_object(call, recording.code.listing) for call in recording.calls],
        "calls_cut": recording.run.is_cut,
        "memo_saves": recording.repetition.saved,
        "remarks": replay_remarks.on_run(recording),
    }


def _call_object(call: Call, listing: Listing) -> dict[str, Any]:
    return {
        "function": call.function.name,
        "depth": call.depth,
        "line": listing[call.function.rows.start].line,
        "called_from": listing[call.called_from].line if call.called_from else None,
        "values": call.values,
        "returned": call.returned,
        "answers": call.answers,
        "leaves": list(call.leaves.values()),
        "repeats": call.repeats,
    }
