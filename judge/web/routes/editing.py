"""The attempt's file: reading, saving and watching it. static/attempt.js is the other side."""

import threading

from judge.app import edit_attempt, study
from judge.app.edit_attempt import Conflict, Revision
from judge.app.keeping import keep_text
from judge.web.call import Answer, Call, action
from judge.web.jobs import Emit, Job
from judge.workspace.starter import is_starter


def read(call: Call) -> Answer:
    with call.state.editing:
        return _described(call, edit_attempt.current_revision(call.kit, call.problem))


def save(call: Call) -> Answer:
    text, base = call.text("text"), call.text("base")
    with call.state.editing:
        try:
            saved = edit_attempt.save_edit(call.kit, call.problem, text, base)
        except Conflict as conflict:
            from judge.render.html.source import diff_block

            rival = conflict.current
            return {"rival": _described(call, rival), "html": diff_block(rival.text, text)}
        call.state.written[call.problem.name] = saved.version
    return {"version": saved.version}


def keep(call: Call) -> Answer:
    call.kit.workspace.create()
    keep_text(call.kit, call.problem, call.text("text"))
    return {}


def reset(call: Call) -> Answer:
    edit_attempt.attempt_file(call.kit, call.problem)  # refuses a link out of the workspace
    with call.state.editing:
        study.reset(call.kit, call.problem)
    return read(call)


def restore(call: Call) -> Answer:
    with call.state.editing:
        restored = edit_attempt.restore_attempt(call.kit, call.problem, call.number("id"))
        call.state.written[call.problem.name] = restored.version
    return read(call)


def watch(call: Call) -> Answer:
    """Stream an event after each save of the attempt, and one at the start for earlier saves."""
    from judge.app.saves import Saves

    saves = Saves([edit_attempt.attempt_file(call.kit, call.problem)])
    stop = threading.Event()

    def announce(emit: Emit) -> None:
        emit({})
        while saves.wait_for_save(stop):
            emit({})

    return Job(call.state.jobs, None, announce, stop.set)


def _described(call: Call, revision: Revision) -> dict[str, object]:
    """The revision as static/attempt.js takes it.

    The page judges a text that another editor saved, but not a starter or another tab's typing.
    """
    is_own = call.state.written.get(call.problem.name) == revision.version
    if not is_own:
        call.state.written.pop(call.problem.name, None)
    return {
        "text": revision.text,
        "version": revision.version,
        "isMissing": revision.is_missing,
        "isFromOutside": not is_own and not is_starter(call.problem, revision.text),
    }


ROUTES = [
    action("/api/{problem}/read", read),
    action("/api/{problem}/save", save),
    action("/api/{problem}/keep", keep),
    action("/api/{problem}/reset", reset),
    action("/api/{problem}/restore", restore),
    action("/api/{problem}/watch", watch),
]
