// An editor that uses libc++ finds this through a workspace's
// compile_flags.txt, so that the starter's one include works there too.
#pragma once

#include "../../all_of_libcxx.hpp"
