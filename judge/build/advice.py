"""What to do when a solution needs a newer compiler or library than the one in use."""

import re
import shutil
from pathlib import Path

from judge.build.toolchain import Toolchain
from judge.source.model import Diagnostic

SITE_LIBRARY = 14  # the release of GCC whose library the site has

# The names that each release of that library added, under the namespace that a user writes.
_ADDED = {
    13: {
        "std": "format format_to format_to_n formatted_size formatter make_format_args vformat "
        "forward_like",
        "ranges": "contains contains_subrange find_last find_last_if find_last_if_not fold_left "
        "fold_left_first fold_right fold_right_last iota",
        "views": "adjacent adjacent_transform as_const as_rvalue cartesian_product chunk chunk_by "
        "enumerate join_with pairwise pairwise_transform repeat slide stride zip zip_transform",
    },
    14: {"std": "generator print println", "ranges": "to"},
}
_UNKNOWN_NAME = re.compile(
    r"undeclared|not declared|no (member|template) named|not a member|not name"
)
_EXPLICIT_THIS = re.compile(r"[(,]\s*this\s+(const\s+)?auto\b")


def advise(toolchain: Toolchain, error: Diagnostic) -> str:
    """Empty unless the error may be one that the site would not give."""
    return _newer_syntax(toolchain, error) or _newer_library(toolchain, error)


def _newer_syntax(toolchain: Toolchain, error: Diagnostic) -> str:
    if not (error.location and _EXPLICIT_THIS.search(error.location.text)):
        return ""
    version = re.search(r"(\d+)\.\d+\.\d+", toolchain.version)
    if version and int(version[1]) >= (18 if toolchain.is_clang else 14):
        return ""
    return f"`this auto&&` needs clang 18 or g++ 14. {_how_to_get('clang++-19', 'clang-19')}"


def _newer_library(toolchain: Toolchain, error: Diagnostic) -> str:
    name = re.search(r"'(\w+)'", error.message)
    if not name or not _UNKNOWN_NAME.search(error.message):
        return ""
    namespace = next((each for each in ("views", "ranges") if each in error.message), "std")
    release = _library_release(toolchain)
    for added_in, names in _ADDED.items():
        if name[1] in names.get(namespace, "").split() and (release or 0) < added_in:
            own = f"GCC {release}'s, which is older" if release else "another"
            return (
                f"If you mean {namespace}::{name[1]}: the site has GCC {SITE_LIBRARY}'s library, "
                f"and {toolchain.name} here uses {own}. "
                + _how_to_get(f"g++-{SITE_LIBRARY}", f"g++-{SITE_LIBRARY}")
            )
    return ""


def _library_release(toolchain: Toolchain) -> int | None:
    """None for a library other than GCC's."""
    for folder in toolchain.include_folders:
        if (config := Path(folder, "bits", "c++config.h")).is_file():
            release = re.search(rb"#define _GLIBCXX_RELEASE (\d+)", config.read_bytes())
            return int(release[1]) if release else None
    return None


def _how_to_get(program: str, package: str) -> str:
    if shutil.which(program):
        return f"You have what it takes: use --cxx {program}."
    return (
        f"To get it: sudo apt install {package} where your system has it, or conda-forge's "
        "compiler; then name it with --cxx."
    )
