"""Makes lists and trees readable in lldb, which knows the containers itself, and finds the user's
method for it. lldb loads this with `command script import`."""

from typing import TYPE_CHECKING, Any

import lldb  # type: ignore[import-not-found]

if TYPE_CHECKING:
    from judge.native.debuggers import judge_nodes
else:
    import judge_nodes

DEEPEST_LIBRARY_CALL = 200
STEPPED_OVER = "^(std|__gnu_cxx|judge_[a-z]+|ListNode|TreeNode)::"


def is_node_pointer(value_type: Any, _: object) -> bool:
    return bool(value_type.IsPointerType() and _link_fields(value_type.GetPointeeType()))


def summary(pointer: Any, _: object) -> str:
    struct = pointer.GetType().GetPointeeType()
    fields, target = _link_fields(struct), pointer.GetTarget()

    def read(address: int) -> "judge_nodes.Node | None":
        error = lldb.SBError()
        target.GetProcess().ReadMemory(address, struct.GetByteSize(), error)
        if error.Fail():
            return None
        node = target.CreateValueFromAddress("node", lldb.SBAddress(address, target), struct)
        links = [link for name in fields for link in _addresses(node.GetChildMemberWithName(name))]
        return judge_nodes.Node(_label(node), links)

    return judge_nodes.describe(pointer.GetValueAsUnsigned(), fields, read)


def _addresses(field: Any) -> list[int]:
    if field.GetType().IsPointerType():
        return [field.GetValueAsUnsigned()]
    count = field.GetNumChildren(judge_nodes.MOST_ITEMS + 1)
    return [field.GetChildAtIndex(at).GetValueAsUnsigned() for at in range(count)]


def _label(node: Any) -> str:
    plain = {each.GetName(): each for each in node if "*" not in each.GetTypeName()}
    named = [plain[name] for name in judge_nodes.LABEL_FIELDS if name in plain]
    return ":".join(each.GetValue() or each.GetSummary() or "?" for each in named or plain.values())


def _link_fields(struct: Any) -> tuple[str, ...]:
    def is_link(field_type: Any) -> bool:
        return bool(field_type.IsPointerType()) and _name(field_type.GetPointeeType()) == own_name

    own_name = _name(struct)
    types = {each.GetName(): each.GetType() for each in struct.GetCanonicalType().fields}
    vectors = [name for name, each in types.items() if "::vector<" in _name(each)]
    return judge_nodes.link_fields(
        [name for name, each in types.items() if is_link(each)],
        [name for name in vectors if is_link(types[name].GetTemplateArgumentType(0))],
    )


def _name(value_type: Any) -> str:
    return value_type.GetCanonicalType().GetUnqualifiedType().GetName() or ""


class FirstStop:
    """On every `run`, stops in the first of the functions to be entered after the mark."""

    def __init__(self, files: list[str], functions: list[str]) -> None:
        self._files = files
        self._entries = [_breakpoint(each, "is_due(frame)") for each in functions]
        self.set_armed(False)
        _breakpoint("judge_before_first_stop", "set_armed(True)")

    def is_own(self, frame: Any) -> bool:
        return frame.GetLineEntry().GetFileSpec().fullpath in self._files

    def set_armed(self, is_armed: bool) -> bool:
        """Returns False, which lets the program run on."""
        for each in self._entries:
            each.SetEnabled(is_armed)
        return False

    def is_due(self, frame: Any) -> bool:
        """The library may have functions of the same names."""
        if is_own := self.is_own(frame):
            self.set_armed(False)
        return is_own


def _breakpoint(function: str, decision: str) -> Any:
    made = lldb.debugger.GetSelectedTarget().BreakpointCreateByName(function)
    made.SetScriptCallbackBody(f"return {__name__}.first_stop.{decision}")
    return made


class ShowOwnLine:
    """A stop hook, since a failed assertion or a sanitizer stops far inside the library."""

    def __init__(self, target: Any, extra_args: Any, internal_dict: Any) -> None:
        pass

    def handle_stop(self, context: Any, stream: Any) -> bool:
        thread = context.GetThread()
        if thread.GetStopReason() in (lldb.eStopReasonSignal, lldb.eStopReasonInstrumentation):
            frames = map(thread.GetFrameAtIndex, range(DEEPEST_LIBRARY_CALL))
            if frame := next(filter(first_stop.is_own, frames), None):
                thread.SetSelectedFrame(frame.GetFrameID())
        return True


first_stop: FirstStop


def start(files: list[str], functions: list[str]) -> None:
    global first_stop
    first_stop = FirstStop(files, functions)
    lldb.debugger.HandleCommand(f"target stop-hook add -P {__name__}.ShowOwnLine")


def __lldb_init_module(debugger: Any, _: object) -> None:
    for command in (
        f"type summary add -F {__name__}.summary --recognizer-function {__name__}.is_node_pointer",
        f"settings set target.process.thread.step-avoid-regexp {STEPPED_OVER}",
        # The lines are in the user's file, but it is not the file that was compiled.
        "settings set target.inline-breakpoint-strategy always",
    ):
        debugger.HandleCommand(command)
