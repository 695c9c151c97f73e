"""The verdict and a plain sentence for a process that gave no answer."""

import re
import resource
import signal

from judge.errors import JudgeError
from judge.problem.manifest import Limits
from judge.run.driver_report import DriverReport
from judge.run.results import Verdict
from judge.run.runner import MOST_THREADS, PRINTS_MB, stack_bytes
from judge.textfile import MB

# Past this, running out of time is the printing's doing.
HEAVY_PRINTS = 1 << 18

_DRIVER_FAULTS = {
    "stack": "stack overflow: the recursion never ends, or a local array is too large.",
    "null": "a null pointer was used, or an empty container was indexed.",
    "pointer": "invalid memory access: a wild pointer, or an index far out of bounds.",
    "terminate": "std::terminate was called, as when a thread is destroyed without a join.",
}
SIGNALS: dict[int, str] = {
    signal.SIGFPE: "integer division by zero.",
    signal.SIGSEGV: _DRIVER_FAULTS["pointer"],
    signal.SIGBUS: _DRIVER_FAULTS["pointer"],
    signal.SIGILL: "an illegal instruction: undefined behaviour, or code for another processor.",
    signal.SIGTRAP: "a trap: undefined behaviour that the compiler could prove.",
    signal.SIGABRT: "the program aborted.",
}
_ASSERTION = re.compile(r"Assertion (?:`(.*)' failed|failed: \((.*)\), function)")
_HEAP_DAMAGE = re.compile(r"free\(\)|malloc\(\)|corrupted|double free|munmap_chunk|stack smashing")


def explain_fault(report: DriverReport, limits: Limits) -> tuple[Verdict, str]:
    process = report.process
    if exceeded := _explain_limit(report, limits):
        return exceeded
    if report.fault:
        return _explain_driver_fault(report.fault, limits)
    if process.ending == "exit":
        return Verdict.RE, f"the solution called exit({process.status}) instead of returning."
    if process.status == signal.SIGXFSZ:
        return Verdict.OLE, f"it wrote a file of more than {PRINTS_MB} MB."
    if process.status == signal.SIGABRT:
        if sentence := failed_assertion(process.prints):
            return Verdict.RE, sentence
        if _HEAP_DAMAGE.search(_last_line(process.prints)):
            return Verdict.RE, "memory was damaged by a write out of bounds or a double delete."
    unknown = f"killed by signal {process.status} ({signal.strsignal(process.status)})."
    return Verdict.RE, SIGNALS.get(process.status, unknown)


def failed_assertion(prints: bytes) -> str | None:
    match = _ASSERTION.search(_last_line(prints))
    return f"the assertion `{(match[1] or match[2])[:200]}` failed." if match else None


def _last_line(prints: bytes) -> str:
    """Where the C library says why it aborts. What comes before it is the solution's."""
    return prints.rstrip().rpartition(b"\n")[2].decode(errors="replace")


def _explain_limit(report: DriverReport, limits: Limits) -> tuple[Verdict, str] | None:
    process, seconds = report.process, f"{report.seconds:g} s"
    if process.ending in ("cpu", "asleep") and process.printed_bytes > HEAVY_PRINTS:
        return Verdict.OLE, f"it was still printing after {seconds}."
    return {
        "cpu": (Verdict.TLE, f"still running after {seconds}: an endless loop, or a slow search."),
        "asleep": (Verdict.TLE, f"asleep for {seconds}: it sleeps, waits or is deadlocked."),
        "memory": (Verdict.MLE, f"it used more than {limits.memory_mb} MB."),
        "threads": (Verdict.RE, f"it started too many threads: over {MOST_THREADS} at once."),
        "prints": (Verdict.OLE, f"it printed more than {PRINTS_MB} MB."),
        "report": (Verdict.OLE, f"its answer is larger than {limits.answer_mb} MB."),
    }.get(process.ending)


def _explain_driver_fault(fault: str, limits: Limits) -> tuple[Verdict, str]:
    kind, _, detail = fault.partition(" ")
    detail = detail.strip()[:300]
    if kind == "allocation" or (kind == "load" and "zero-fill" in detail):
        return Verdict.MLE, f"it asked at once for far more than the {limits.memory_mb} MB allowed."
    if kind == "undefined":
        return Verdict.RE, f"it uses `{detail}`, which is never defined."
    if kind == "stack":
        return Verdict.RE, _DRIVER_FAULTS[kind] + _smaller_stack(limits)
    if kind == "load":
        raise JudgeError(f"cannot load the compiled solution: {detail}")
    if kind in ("wrong", "broken"):  # the driver gives the whole sentence
        return Verdict.WA if kind == "wrong" else Verdict.RE, detail
    if kind == "length":
        return Verdict.WA, f"it returned the length {detail}, which the vector does not have."
    if kind == "exception":
        name, _, text = detail.partition(" ")
        if name == "std::length_error":
            text += " (is a size negative?)"
        return Verdict.RE, f"uncaught exception {name}{': ' if text else ''}{text}"
    return Verdict.RE, _DRIVER_FAULTS.get(kind, fault)


def _smaller_stack(limits: Limits) -> str:
    """A further sentence, if this system gives less stack than the limits promise."""
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if most == resource.RLIM_INFINITY or most >= stack_bytes(limits):
        return ""
    return (
        f" But the stack here is only {most / MB:.3g} MB, not the usual "
        f"{stack_bytes(limits) // MB} MB: this system's `ulimit -s` allows no more."
    )
