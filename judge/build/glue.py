"""The C++ that is generated from an interface."""

from judge.problem.interface import Interface, Signature
from judge.source.model import Source

ADAPTER_FILE = "judge-adapter"


def _slot_types(interface: Interface) -> list[str]:
    """The parameters, then the result; a void method leaves a placeholder unused."""
    assert isinstance(interface, Signature)
    return [*(str(each.type) for each in interface.parameters), str(interface.returns or "int")]


def driver_unit(interface: Interface) -> str:
    *parameters, result = _slot_types(interface)
    types = ", ".join([*parameters, "judge::Length" if interface.returns_length else result])
    return f"""\
#include "driver/driver.hpp"
using std::string, std::vector;
extern "C" void judge_drive(const judge::Job& job) {{
    judge::drive<judge::Call<{interface.answer_index}, {types}>>(job);
}}
"""


def solution_unit(source: Source, interface: Interface) -> str:
    """The user's code, then the adapter, with the user's macros out of its way."""
    assert isinstance(interface, Signature)
    types = _slot_types(interface)
    aliases = "".join(f"using judge_type{index} = {kind};\n" for index, kind in enumerate(types))
    *arguments, result = (f"*(judge_type{at}*)judge_slots[{at}]" for at in range(len(types)))
    receiver = source.owner if source.owner.endswith("::") else f"{source.owner}()."
    call = f"{receiver}{interface.method}({', '.join(arguments)})"
    statement = f"{result} = {call};" if interface.returns else f"(void){call};"
    undefine = "".join(f"#undef {name}\n" for name in source.macros)
    return f"""\
{aliases}{source.text}

#line 1 "{ADAPTER_FILE}"
namespace {{}}  // An error on this line means that the user's code left a block open.
{undefine}extern "C" __attribute__((visibility("default")))
void judge_call(void* const* judge_slots) {{ {statement} }}
"""
