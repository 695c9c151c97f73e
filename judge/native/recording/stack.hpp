// The solution's calls that have not yet returned, and their variables.
#pragma once

#include <cstddef>
#include <vector>

#include "objects.hpp"
#include "probes.hpp"

namespace judge {

struct Variable {
    const char* name = nullptr;  // null for a declaration that was jumped over
    judge_probes::Role role = judge_probes::kLocal;
    Value value;
    Object* object = nullptr;  // found when it is first looked at
};

struct Activation {
    int function = 0;
    bool is_recursive = false;
    std::size_t first_member = 0;  // these three are places in Stack::variables
    std::size_t first_slot = 0;
    std::size_t first_local = 0;
    int row = 0;  // 0 until its first step
    bool is_recorded = false;
    bool has_returned = false;
    int exceptions = 0;  // in flight as it began
};

struct Stack {
    std::vector<Variable> variables;  // the globals come first
    std::size_t globals = 0;
    std::vector<Activation> calls;
};

}  // namespace judge
