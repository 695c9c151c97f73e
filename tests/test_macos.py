"""All that the judge builds also compiles and links for macOS. Nothing here runs it there."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from conftest import CACHE
from support import ROOT, write_script

from judge.app.kit import Kit, Settings
from judge.build import builder
from judge.build.cache import Cache
from judge.build.profiles import SANITIZED, TIMED
from judge.build.runtime import NATIVE, Runtime
from judge.build.toolchain import find_toolchain
from judge.build.trusted import BuildFailed, run_trusted
from judge.cli.main import run
from judge.run.builds import Builds
from judge.run.results import Submission
from judge.values.types import KINDS, ValueType

pytestmark = [pytest.mark.toolchains, pytest.mark.xdist_group("macos")]

FOLDER = ROOT / "build" / "macos"
MACH_O = bytes.fromhex("cffaedfe")
# zig drops the sanitizers unless clang gets them directly. It has no runtime for them, so the
# sanitized launcher is linked without one. -Os and -g0 keep it to one build of its libc++.
ZIG = f"""\
for word; do
    shift
    case $word in
        -fsanitize=*) set -- "$@" -Xclang -fsanitize=address;;
        *) set -- "$@" "$word";;
    esac
done
export ZIG_GLOBAL_CACHE_DIR="{FOLDER}/zig" ZIG_LOCAL_CACHE_DIR="{FOLDER}/zig"
exec "{sys.executable}" -m ziglang c++ -target aarch64-macos "$@" -Os -g0
"""


class CrossRuntime(Runtime):
    def first_failure(self, commands, folder, *_):
        """Its launcher cannot run here, so the commands run without one."""
        for command in commands:
            run_trusted(command, folder)


@pytest.fixture(scope="module")
def macos():
    FOLDER.mkdir(parents=True, exist_ok=True)
    cache = Cache(FOLDER / "cache")
    script = cache.entry(ZIG, lambda folder: write_script(folder / "zig++", ZIG)) / "zig++"
    toolchain = find_toolchain(cache, str(script))
    assert toolchain.is_macos
    return CrossRuntime(toolchain, cache)


def is_mach_o(*paths):
    return all(Path(path).read_bytes().startswith(MACH_O) for path in paths)


def cross_build(macos, source, interface, profile):
    program = builder.build(macos, source, interface, profile)
    assert is_mach_o(program.launcher, program.driver, program.library)


def builds_made_by(*commands):
    """Run the commands on this system, and return the arguments of one build of each profile."""
    real, made = builder.build, {}

    def recording(runtime, source, interface, profile=TIMED):
        made.setdefault(profile, (source, interface, profile))
        return real(runtime, source, interface, profile)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_CACHE", str(CACHE))
        for name, module in list(sys.modules.items()):
            if name.startswith("judge.") and getattr(module, "build", None) is real:
                patch.setattr(module, "build", recording)
        for words in commands:
            assert run(list(map(str, words))) == 0
    return list(made.values())


def test_every_profile_and_program(macos):
    file = ROOT / "solutions/0078-subsets/backtracking.cpp"
    builds = builds_made_by(
        ["test", file], ["compare", 78, "--tier=example"], ["replay", 52, "naive", "--case", 4]
    )
    profiles = [profile for *_, profile in builds]
    assert {TIMED, SANITIZED} < set(profiles)
    for arguments in builds:
        cross_build(macos, *arguments)
    # Whatever is neither the launcher nor one of those instruments must be a program of its own.
    built = " ".join(["launcher/main.cpp", *(profile.instrument for profile in profiles)])
    for source in NATIVE.rglob("*.cpp"):
        if str(source.relative_to(NATIVE)) not in built:
            assert is_mach_o(macos.program(source))


def test_a_driver_for_every_kind_of_value(macos):
    outline = SimpleNamespace(types=[ValueType(kind.name) for kind in KINDS])
    assert is_mach_o(macos.driver(SimpleNamespace(outline=outline)))


def test_a_solution_of_every_bundled_shape(macos):
    kit = Kit(Settings(ROOT / "no-workspace", CACHE))
    shapes = {
        (type(each.interface), bool(each.interface.adapter)): each for each in kit.catalog.problems
    }
    for problem in shapes.values():
        name = problem.variants[0].name
        builds = Builds(kit.runtime, Submission(problem, name, problem.solution_path(name)))
        cross_build(macos, builds.source, problem.interface, TIMED)


def test_a_call_into_the_launcher_links_only_where_it_is_allowed(macos, tmp_path):
    (tmp_path / "solution.cpp").write_text("void hook(); void call() { hook(); }")
    run_trusted([*macos.toolchain.command, "-c", "solution.cpp"], tmp_path)
    run_trusted(macos.toolchain.solution_link(has_hooks=True), tmp_path)
    with pytest.raises(BuildFailed, match="undefined symbol"):
        run_trusted(macos.toolchain.solution_link(has_hooks=False), tmp_path)
