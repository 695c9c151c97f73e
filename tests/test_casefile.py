"""`--case` and `--cases`: the forms that any problem's cases may take."""

import os
import shlex
import subprocess
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import QUEENS, find_problem

from judge.cases.casefile import MAX_LINES, read_cases
from judge.cases.omissions import Omissions
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.render.command import shell_word
from judge.textfile import decode

MANIFEST = """\
format_version = 1
title = "Pick"
oracle = "reference"
[signature]
method = "pick"
returns = "string"
relations = ["index < words.length"]
parameters = [{name = "words", type = "vector<string>"}, {name = "index", type = "int", min = 0}]
"""
SOLUTION = "struct Solution { string pick(vector<string>& words, int at) { return words[at]; } };"
INPUTS = ['["a","b c"]\n1', '["Output: é"]\n0']
ANSWERS = ['"b c"', '"Output: é"']

BLOCKS = """\
Example 1:
Input: words = ["a","b c"], index = 1
Output: "b c"
Explanation: the second word.

Example 2:
Input: words = ["Output: é"], index = 0
Output: "Output: é"
"""
WITH_ANSWERS = {
    "blocks": BLOCKS,
    "line comments": "".join(f"// {line}\n" for line in BLOCKS.splitlines()) + "int main() {}",
    "block comment": "/**\n" + "".join(f" * {line}\n" for line in BLOCKS.splitlines()) + " */",
    "hash comments": "".join(f"# {line}\n" for line in BLOCKS.splitlines()),
    "bold": BLOCKS.replace("Input:", "**Input:**").replace("\nOutput:", "\n**Output**:"),
    "fenced": f"```text\n{BLOCKS}```",
    "chinese": BLOCKS.replace("Input: ", "输入：").replace("\nOutput: ", "\n输出："),
    "one line": BLOCKS.replace("\nOutput:", " Output:"),
    "leetgo": 'target_case: 0\n\ninput:\n["a","b c"]\n1\noutput:\n"b c"\n\n'
    'input:\n["Output: é"]\n0\noutput:\n"Output: é"\n',
    "no input label": BLOCKS.replace("Input: ", "").replace("Explanation:", "#"),
    "one input label": BLOCKS.replace('Input: words = ["O', 'words = ["O')
    .replace("Explanation:", "#")
    .replace('Output: "O', 'Expected: "O'),
    "bare labels": 'Input\n["a","b c"]\n1\nOutput\n"b c"\n'
    'Input\n["Output: é"]\n0\nOutput\n"Output: é"',
    "result panel": 'Input\nwords =\n["a","b c"]\nindex =\n1\nOutput\n"a"\nExpected\n"b c"\n'
    'Input\nwords =\n["Output: é"]\nindex =\n0\nOutput\n""\nExpected\n"Output: é"\n',
}
WITHOUT_ANSWERS = {
    "test box": '["a","b c"]\n1\n["Output: é"]\n0\n',
    "commas": '["a","b c"], 1\n["Output: é"], 0',
    "named": 'index = 1, words = ["a","b c"]\nwords=["Output: é"],index=0',
    "single quotes": "['a', 'b c']\n1\n['Output: é']\n0",
    "curly quotes": "[“a”,“b c”]\n1\n[‘Output: é’]\n0",
    "c++": 'vector<string> words = {\n  "a",\n  "b c",\n};\nint index = 1;\n{"Output: é"}, 0 // 2',
    "headed": '# mine\nCase 1:\n["a","b c"]\n1\n---\nCase 2:\n["Output: é"]\n0',
    "under a label": 'Input\n["a","b c"]\n1\n# next\n["Output: é"]\n0',
    "then a block": '["a","b c"]\n1\nInput: ["Output: é"], 0',
    "after a block": 'Input: ["a","b c"], 1\nOutput:\nwords = ["Output: é"], index = 0',
    "leetgo, blank": 'input:\n["a","b c"]\n1\noutput:\n\ninput:\n["Output: é"]\n0\noutput:',
}
SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, no mark": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: f"\n{text}\n".replace("\n", " \n\n").encode(),
    "title": lambda text: f"2 cases that I failed\n\n{text}".encode(),
}


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return make_problem(tmp_path_factory.mktemp("workspace"), MANIFEST)


@pytest.mark.parametrize("form", WITH_ANSWERS | WITHOUT_ANSWERS)
def test_every_form_gives_the_same_cases_however_it_is_saved(problem, form):
    answers = ANSWERS if form in WITH_ANSWERS else [None, None]
    for saving, save in SAVINGS.items():
        text = decode(save((WITH_ANSWERS | WITHOUT_ANSWERS)[form]), "f", 1)
        cases = [(case.input, case.answer) for case in read_cases(problem, text, "f")]
        assert cases == list(zip(INPUTS, answers, strict=True)), saving


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('["a"]\n0\n\n["b"]', "f:4: this case has no value for index"),
        ('["a"]\n0\n["b"]\n"0"', 'f:3: index should be of type int, not "0"'),
        ('["a"]\n-1', "f:1: index is -1, but must be at least 0"),
        ('["a"]\n1', "f:1: index < words.length does not hold"),
        ('[\n"a",\nb]\n0', "f:3: expected a value, but found 'b'; text needs quotes"),
        ('["a"]\n0\noops\n["a"]\n0', "f:3: expected a value, but found 'oops'"),
        ('["a"], 0, 5', "f:1: found '5' after all that pick takes (words, index)"),
        ('index = 0, ["a"]', "f:1: expected a value for words, but found one for index"),
        ('\nInput: ["a"]\nOutput: "a"', "f:2: this case has no value for index"),
        ('Input: ["a"], 0, extra = 1\nOutput: "a"', "f:1: found 'extra' after all"),
        ('Input: ["a"], 0\nOutput: 7', "f:1: the answer should be of type string, not 7"),
        ('Input: ["a"], 0\nOutput: a', "f:2: expected a value, but found 'a'"),
        ('input:\n["a"]\n0\noutput:\na', "f:5: expected a value, but found 'a'"),
        ('Input: ["a"], 0\nOutput: "a" or "b"', "f:2: found 'or' after the output"),
        ("\n# nothing\n", "f holds no case"),
        pytest.param("{" * 10**6, "f:1: the value is nested more than 17 deep", id="deep"),
        pytest.param("1\n" * (MAX_LINES + 1), "limit of 1,000,000 lines", id="long"),
    ],
)
def test_a_bad_case_is_reported_with_its_line_and_cause(problem, text, complaint):
    with pytest.raises(InputError) as error:
        list(read_cases(problem, text, "f"))
    assert complaint in str(error.value)


def read_on(problem, text):
    omissions = Omissions(skip_bad=True)
    inputs = [case.input for case in read_cases(problem, text, "f", omissions)]
    return inputs, "\n".join(omissions.notes())


@pytest.mark.parametrize(
    ("text", "inputs", "named"),
    [
        ("4\n5\nInput: n = 6", "456", ""),
        ("Input\n4\n5", "45", ""),
        ("Input: 4\nOutput: 2\n5\n# 7\nInput: 6", "456", ""),
        ("n\n4\n5", "45", "line 1 of f ('n')"),
        ("four\nfive\n6", "6", "lines 1-2 of f ('four', 'five')"),
        ("4\n99\nInput: 6", "46", "line 2 of f ('99')"),
        ("Input: 4\nOutput: 2\nExplanation: as for\n5", "4", "lines 3-4 of f"),
        ("// Input: 4\nint main() {\nint n = 5;\n}", "4", "lines 2-4 of f"),
        ("4\nx\ny\n0\n5", "45", "Skipped 3 bad cases in f:\n  f:2: expected a value"),
        ("4\nOutput: x\n5", "5", "Skipped 1 bad case in f:\n  f:2: expected a value"),
        ("Input: 0\nOutput: 1\n4\nInput: 5", "5", "lines 2-3 of f"),
        ("4\n" + "0\n" * 25, "4", "The rest: lines 22-26."),
    ],
)
def test_every_line_is_judged_or_named(text, inputs, named):
    found, notes = read_on(find_problem("52"), text)
    assert found == list(inputs)
    assert named in notes
    assert bool(notes) == bool(named)


def make_problem(folder, manifest, hooks=None):
    problem = Problem(folder, "pick")
    problem.folder.mkdir(parents=True)
    (problem.folder / "problem.toml").write_text(manifest)
    if hooks:
        (problem.folder / "hooks.py").write_text(hooks)
    return problem


@pytest.mark.parametrize(
    "bad", ['["a"]\n-1', "[a]\n0", '["a"]\nx', '["a"]', "[\na,\nb\n]\n0", '["a"\n0', "[a], 0"]
)
def test_one_bad_case_costs_no_other(problem, bad):
    inputs, notes = read_on(problem, f"{INPUTS[0]}\n{bad}\n{INPUTS[1]}")
    assert inputs == INPUTS
    assert notes.startswith("Skipped 1 bad case in")


DESIGN = """\
format_version = 1
title = "Counter"
[design]
class = "Counter"
[[design.methods]]
name = "add"
returns = "int"
parameters = [{name = "step", type = "int"}]
"""


def test_a_design_case_is_two_lines_with_or_without_labels(tmp_path):
    case = '["Counter","add"]\n[[],[2]]'
    text = f"Input\n{case}\nOutput\n[null, 2]\n{case}\n\nExplanation\nc.add(2);"
    problem = make_problem(tmp_path, DESIGN)
    cases = [(each.input, each.answer) for each in read_cases(problem, text, "f")]
    assert cases == [(case, "[null,2]"), (case, None)]
    inputs, notes = read_on(problem, f"{case}\n{case.replace('add', 'sub')}\n{case}")
    assert inputs == [case, case]
    assert notes.startswith("Skipped 1 bad case in f:\n  f:3:")


def test_unquoted_strings_are_named(tmp_path):
    signature = 'parameters = [{name = "s", type = "string"}]'
    problem = make_problem(tmp_path, MANIFEST.partition("relations")[0] + signature)
    inputs, notes = read_on(problem, 'hello\nworld\n"x"')
    assert inputs == ['"x"']
    assert "lines 1-2 of f ('hello', 'world')" in notes


def test_the_values_of_a_bad_case_join_no_other(tmp_path):
    manifest = MANIFEST.replace("vector<string>", "int").replace("relations", "# ")
    assert read_on(make_problem(tmp_path, manifest), "1\n2\nx\n4\n5\n6")[0] == ["1\n2", "5\n6"]


def test_the_lines_after_a_hook_gives_up_are_named(tmp_path):
    hooks = """from judge.hooks import BadLine, RawCase
def read_cases(text):
    for number, line in enumerate(text.split(), 1):
        if not line.isalpha():
            raise BadLine(number, "no word")
        yield RawCase(number, ([line], 0))
"""
    problem = make_problem(tmp_path, MANIFEST, hooks)
    with pytest.raises(InputError, match="f:2: no word"):
        list(read_cases(problem, "a\n7\nb", "f"))
    inputs, notes = read_on(problem, "a\n7\nb")
    assert inputs == ['["a"]\n0']
    assert "f:2: no word" in notes
    assert "line 3 of f ('b')" in notes


def test_keep_going_judges_the_good_cases_and_names_the_bad(judge):
    words = (QUEENS, "--quick", "--cases", judge.write("mine.txt", "4\n0\n5"))
    result = judge.test(*words, "--keep-going")
    assert (result["verdict"], len(result["cases"])) == ("AC", 2)
    assert "mine.txt:2: n is 0" in result["notes"][0]
    done = judge("test", "solution.cpp", "--quick", "--case", "0", "--keep-going", status=2)
    assert "--case:1: n is 0" in done.stderr


@pytest.mark.parametrize("word", ["a\xa0b.cpp", "it's\\\t\u200b1", "\udcff\n", "é $HOME"])
def test_a_shell_reads_a_word_back_exactly(word):
    command = f"printf %s {shell_word(word)}"
    assert command.isprintable()
    assert subprocess.check_output(["bash", "-c", command]) == os.fsencode(word)


PIECES = ["Input:", "Output:", "输入：", "\n", " ", "words =", "index =", '["a"]', "0", ",", "//"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, *"[]{}\"'*#"]) | st.text(max_size=3)).map("".join))
def test_any_text_gives_cases_or_a_clear_error(problem, text):
    try:
        assert list(read_cases(problem, text, "f"))
    except InputError as error:
        assert str(error).startswith("f")  # noqa: PT017
    with suppress(InputError):
        assert any(read_on(problem, text))


@settings(max_examples=200)
@given(st.binary())
def test_any_bytes_give_text_or_a_clear_error(data):
    try:
        assert "\r" not in decode(data, "f", 1)
    except InputError as error:
        assert str(error) == "f is not a text file"  # noqa: PT017


@pytest.mark.parametrize("text", ["5", "n = 5", "n=5", "Input: n = 5", " 5 "])
def test_one_number(text):
    assert [case.input for case in read_cases(find_problem("52"), text, "--case")] == ["5"]


@pytest.mark.parametrize("text", ["n = 4\nOutput: 2", "4 Output: 2", "4\n\n**Expected:** 2"])
def test_an_output_needs_no_input_label(text):
    (case,) = read_cases(find_problem("52"), text, "--case")
    assert (case.input, case.answer) == ("4", "2")


def test_a_wrong_expected_output_is_the_files_fault():
    with pytest.raises(InputError, match="f:1: the expected output is wrong: 0 boards, expected 2"):
        list(read_cases(find_problem("51"), "Input: n = 4\nOutput: []", "f"))


def test_a_file_given_as_one_case_is_pointed_out(judge):
    judge.write("queens.cpp", "struct Solution { int totalNQueens(int) { return 1; } };")
    done = judge("test", "queens.cpp", "--quick", "--case", judge.write("mine.txt", "1"), status=2)
    assert "give it with --cases" in done.stderr


def test_the_command_for_a_failing_case_can_be_pasted(judge):
    judge.write("practice/problems/pick/problem.toml", MANIFEST)
    judge.write("practice/solutions/pick/reference.cpp", SOLUTION)
    judge.write("wrong.cpp", SOLUTION.replace("[at]", "[0]"))
    cases = '["x"]\n0\n["it\'s\xa0$HOME","\\"\\n"]\n1\n'
    first = judge("test", "wrong.cpp", "--quick", "--cases", "-", input=cases, status=1).stdout
    first = first.partition("Kept as")[0]
    command = shlex.split(first.partition("Run this case alone:")[2])
    assert "Problem: Pick" in first
    assert "\\u00a0" in command[-1]
    again = judge(*command[1:], "--quick", status=1).stdout
    again = again.partition("Unchanged since")[0]
    assert first.partition("(")[2].split() == again.partition("(")[2].split()
