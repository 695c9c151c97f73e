// What a waiting compiler reads before the solution comes. clang loads each
// part of the prelude on first use, and this moves most first uses ahead.
#pragma once

#ifdef __clang__
namespace judge_rehearsal {
#include "warm_up.hpp"
}
#endif
