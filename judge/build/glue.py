"""The C++ that is generated from a signature."""

from judge.problem.manifest import Signature
from judge.source.model import Source

ADAPTER_FILE = "judge-adapter"


def _slot_types(signature: Signature) -> list[str]:
    """The parameters, then the result; a void method leaves a placeholder unused."""
    return [*(str(each.type) for each in signature.parameters), str(signature.returns or "int")]


def driver_unit(signature: Signature) -> str:
    *parameters, result = _slot_types(signature)
    types = ", ".join([*parameters, "judge::Length" if signature.returns_length else result])
    return f"""\
#include "driver/driver.hpp"
using std::string, std::vector;
extern "C" void judge_drive(const judge::Job& job) {{
    judge::drive<{signature.answer_index}, {types}>(job);
}}
"""


def solution_unit(source: Source, signature: Signature) -> str:
    """The user's code, then the adapter, with the user's macros out of its way."""
    types = _slot_types(signature)
    aliases = "".join(f"using judge_type{index} = {kind};\n" for index, kind in enumerate(types))
    *arguments, result = (f"*(judge_type{at}*)judge_slots[{at}]" for at in range(len(types)))
    call = f"{source.callee}{signature.method}({', '.join(arguments)})"
    statement = f"{result} = {call};" if signature.returns else f"(void){call};"
    undefine = "".join(f"#undef {name}\n" for name in source.macros)
    return f"""\
{aliases}{source.text}

#line 1 "{ADAPTER_FILE}"
namespace {{}}  // An error on this line means that the user's code left a block open.
{undefine}extern "C" __attribute__((visibility("default")))
void judge_call(void* const* judge_slots) {{ {statement} }}
"""
