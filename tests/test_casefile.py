"""`--case` and `--cases`: the forms that any problem's cases may take."""

import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import find_problem

from judge.cases.casefile import MAX_LINES, read_cases
from judge.errors import InputError
from judge.problem.catalog import Problem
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
    problem = Problem(tmp_path_factory.mktemp("workspace"), "pick")
    problem.folder.mkdir(parents=True)
    (problem.folder / "problem.toml").write_text(MANIFEST)
    return problem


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
        ('["a"]\n1', "f:1: index <= words.length - 1 does not hold"),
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


PIECES = ["Input:", "Output:", "输入：", "\n", " ", "words =", "index =", '["a"]', "0", ",", "//"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, *"[]{}\"'*#"]) | st.text(max_size=3)).map("".join))
def test_any_text_gives_cases_or_a_clear_error(problem, text):
    try:
        assert list(read_cases(problem, text, "f"))
    except InputError as error:
        assert str(error).startswith("f")  # noqa: PT017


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
    cases = '["x"]\n0\n["it\'s $HOME","\\"\\n"]\n1\n'
    first = judge("test", "wrong.cpp", "--quick", "--cases", "-", input=cases, status=1).stdout
    command = shlex.split(first.partition("Run this case alone:")[2])
    again = judge(*command[1:], "--quick", status=1).stdout
    assert first.partition("(")[2].split() == again.partition("(")[2].split()
