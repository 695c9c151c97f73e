"""The C++ that is generated from an interface."""

import json
import re

from judge.errors import InputError
from judge.problem.interface import Interface
from judge.source.model import Source
from judge.values import dump
from judge.values.kind import NATIVE
from judge.values.types import KINDS, ValueType

ADAPTER_FILE = "judge-adapter"
_OWN_ADAPTER_FILE = "problem-adapter"
_DBG_HEADERS = ("kinds.hpp", "text.hpp", "dbg.hpp")

# One driver knows these, so that most problems share it. Any other type gets a driver of its own.
_COMMON_TYPES = [
    ValueType(kind.name, depth)
    for kind in KINDS
    if kind.is_in_prelude
    for depth in range(2 if kind.struct else 3)
]


def driver_unit(interface: Interface) -> str:
    return f"""\
#include "driver/driver.hpp"
{_call_type(interface)}
extern "C" void judge_drive(const judge::Job& job) {{ judge::drive<Call>(job); }}
"""


def standalone_unit(interface: Interface) -> str:
    """A driver that is a program by itself, for a debugger."""
    return f"""\
#include "driver/standalone.hpp"
{_call_type(interface)}
int main() {{ return judge::standalone::run<Call>(); }}
"""


def solution_unit(source: Source, interface: Interface) -> str:
    """The user's code, then the code that calls it, with the user's macros out of its way."""
    glue = interface.glue(source.owner)
    aliases = "".join(f"using judge_type{at} = {name};\n" for at, name in enumerate(glue.aliases))
    undefine = "".join(f"#undef {name}\n" for name in source.macros)
    dbg = "".join(map(pasted, _DBG_HEADERS)) if source.uses_dbg else ""
    return f"""\
{dbg}{supplied_code(interface, glue.uses_host)}{aliases}{source.text}

#line 1 "{ADAPTER_FILE}"
namespace {{}}  // An error on this line means that the user's code left a block open.
{undefine}#ifndef JUDGE_HAND_OVER  // the build that measures growth moves strings, to count no copy
#define JUDGE_HAND_OVER
#endif
extern "C" __attribute__((visibility("default")))
const char judge_outline[] = {json.dumps(_outline_text(interface))};
extern "C" __attribute__((visibility("default")))
void judge_call(void* const* judge_slots) {{
{glue.body}
}}
"""


def supplied_code(interface: Interface, with_host: bool = False) -> str:
    """What stands between the prelude and a solution: the problem's own node, and its adapter."""
    parts = [kind.definition for kind in interface.node_kinds if not kind.is_in_prelude]
    if with_host or interface.adapter:
        # Under other names, as a solution may well have a function called `judge`.
        parts += ["#define judge judge_glue", "#define adapt judge_adapt", pasted("host.hpp")]
        if interface.adapter:
            parts += [pasted("adapting.hpp"), f'#line 1 "{_OWN_ADAPTER_FILE}"']
            parts += [interface.adapter.text, ""]
        parts += ["#undef judge", "#undef adapt"]
    return "".join(f"{part}\n" for part in parts)


def adapter_probe(interface: Interface) -> str:
    """A unit with a blank solution, which compiles unless the adapter is at fault."""
    text = f'#line 1 "starter"\n{interface.blank_class}'
    return solution_unit(Source((), text, interface.class_name), interface)


def adapter_error(interface: Interface, output: str) -> InputError:
    """The error to report when `adapter_probe` fails with this output from the compiler."""
    assert interface.adapter
    cause = re.search(r"error: (.*)", output)
    line = re.search(rf"^{_OWN_ADAPTER_FILE}(:\d+)(?::\d+)?: (?!warning|In )", output, re.MULTILINE)
    message = (cause[1] if cause else output.strip())[:300]
    message = message.replace("judge_glue", "judge").replace("judge_adapt", "adapt")
    place = f"{interface.adapter.path}{line[1] if line else ''}"
    return InputError(f"{place}: the adapter does not compile with `{interface}`: {message}")


def _call_type(interface: Interface) -> str:
    """Defines `Call`, which can read and write the interface's types."""
    types = _driver_types(interface)
    headers = dict.fromkeys(each.base_kind.header for each in types if each.base_kind.header)
    includes = "".join(f'#include "{header}"\n' for header in headers)
    return f"""\
{includes}using std::string, std::vector;
using Call = judge::Call<{", ".join(map(str, types))}>;"""


def _driver_types(interface: Interface) -> list[ValueType]:
    used = interface.outline.types
    return _COMMON_TYPES if set(used) <= set(_COMMON_TYPES) else used


def _outline_text(interface: Interface) -> str:
    """The interface's outline, in the form that native/driver/outline.hpp reads."""
    form, entries, rules = interface.outline
    known = _driver_types(interface)
    types = [
        [known.index(each) if each else -1 for each in (*entry.parameters, entry.result)]
        for entry in entries
    ]
    lines = [form, [entry.name for entry in entries], types]
    lines += [[name for name, _ in rules], [operands for _, operands in rules]]
    return "".join(f"{dump(line)}\n" for line in lines)


def pasted(header: str) -> str:
    """The text of a header in native/glue, for a unit to hold in place of an #include.

    That way a change to the header changes the unit, which is the cache's key.
    """
    text = (NATIVE / "glue" / header).read_text(encoding="utf-8")
    return re.sub(r"^#(?:pragma once|include).*", "", text, flags=re.MULTILINE)
