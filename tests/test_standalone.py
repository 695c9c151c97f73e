"""Rungs may share a header, and are still shown whole."""

import pytest
from conftest import CACHE
from support import ROOT, find_problem, reference

from judge.app.compare_solutions import contenders
from judge.app.kit import Kit, Settings
from judge.errors import InputError
from judge.source.includes import joined_text, standalone_text
from judge.source.reading import read

QUEENS = find_problem("52")


@pytest.mark.parametrize("name", ["simd", "parallel"])
def test_a_rung_that_shares_a_header_can_be_pasted_as_it_is_shown(judge, name):
    shown = judge("show", "52", name, status=0).stdout
    assert shown.strip() == standalone_text(QUEENS.solution_path(name)).strip()
    result = judge.test(shown, "--quick", "--case", "13")
    assert (result["verdict"], result["notes"]) == ("AC", [])


def test_only_the_users_file_is_told_that_the_site_lacks_its_header(tmp_path):
    rung = QUEENS.solution_path("simd")
    assert read(rung, ()).notes == []
    mine = tmp_path / "mine.cpp"
    mine.write_text(f'#include "{rung.with_name("half_boards.hpp")}"\n')
    (note,) = read(mine, ()).notes
    assert "the site will not have it" in note


def test_no_bundled_rung_needs_another_file_once_it_is_whole():
    for path in ROOT.glob("solutions/*/*.cpp"):
        assert '#include "' not in standalone_text(path), path


def test_each_header_takes_the_place_of_its_first_include(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/a.hpp").write_text('#pragma once\n#include "b.hpp"\nint a;  // é\n')
    (tmp_path / "lib/b.hpp").write_bytes(b'\xef\xbb\xbf#include "a.hpp"\r\nint b;\r\n')
    kept = '#include <vector>\n#include "absent.h"\n// #include "lib/a.hpp"\n'
    main = tmp_path / "main.cpp"
    main.write_text(f'{kept}#include "lib/a.hpp"  // why\n#include "lib/b.hpp"\nint c;\n')
    assert standalone_text(main) == f"{kept}int b;\nint a;  // é\n\nint c;\n"


def test_what_is_no_header_is_never_shown(tmp_path):
    (tmp_path / "notes.txt").write_text("private")
    (tmp_path / "main.cpp").write_text('#include "notes.txt"\n')
    with pytest.raises(InputError, match=r"notes\.txt is not a C\+\+ header"):
        standalone_text(tmp_path / "main.cpp")


def test_a_header_that_a_solution_includes_is_not_passed_over(tmp_path):
    kit = Kit(Settings(tmp_path / "practice", CACHE))
    assert contenders(kit, QUEENS, [str(QUEENS.solutions)]).passed_over == []
    (tmp_path / "a.cpp").write_text(reference(52, "bitmask"))
    (tmp_path / "unused.hpp").write_text("int unused;")
    (passed_over,) = contenders(kit, QUEENS, [str(tmp_path)]).passed_over
    assert passed_over.file.endswith("unused.hpp")


def test_the_joined_text_has_each_header_once_and_as_it_was_read(tmp_path):
    (tmp_path / "a.hpp").write_text("#pragma once\nint a;\n")
    (tmp_path / "data.txt").write_text("secret")
    (main := tmp_path / "main.cpp").write_text('#include "a.hpp"\n' * 2 + '#include "data.txt"\n')
    files = read(main, ()).files
    (tmp_path / "a.hpp").write_text("int saved_later;\n")
    assert joined_text(files) == 'int a;\n\n#include "data.txt"\n'
