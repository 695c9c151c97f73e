// Tells an editor that dbg(x, y) exists; a workspace's compile_flags.txt names
// this file. The judge supplies the one that prints, from glue/dbg.hpp.
#pragma once

// Not a macro, and not global, so that a dbg of the user's own comes first.
namespace judge_editor {

template <class... Values>
constexpr void dbg(const Values&...) {}

}  // namespace judge_editor

using namespace judge_editor;
