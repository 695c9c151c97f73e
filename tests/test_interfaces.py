"""Interfaces without a compiler: their manifests, their cases, and their random inputs."""

import tomllib
from random import Random

import pytest
from shape_problems import SHAPES, install

from judge import values
from judge.generate.draw import generate
from judge.generate.shrink import shrink
from judge.problem.cases import case_size, make_case
from judge.problem.catalog import Problem
from judge.problem.interface_reader import read_interface
from judge.problem.interface_writer import interface_lines
from judge.problem.table import Table

TIMED_STORE = """
[design]
class = "Store"
max_calls = 300
parameters = [{ name = "nums", type = "vector<int>", min = 0, max = 9, min_length = 1 }]
[[design.methods]]
name = "sum"
returns = "int"
relations = ["left <= right", "right < nums.length"]
parameters = [{ name = "left", type = "int", min = 0 }, { name = "right", type = "int", min = 0 }]
[[design.methods]]
name = "tick"
parameters = [{ name = "time", type = "int", min = 1, max = 9999, across_calls = "increasing" }]
"""


def interface(text):
    return read_interface(Table(tomllib.loads(text)))


@pytest.fixture
def problem(tmp_path, name):
    if name in SHAPES:
        install(tmp_path, name)
    else:
        manifest = tmp_path / "problems" / name / "problem.toml"
        manifest.parent.mkdir(parents=True)
        manifest.write_text(f'format_version = 1\ntitle = "Store"\n{TIMED_STORE}')
    return Problem(tmp_path, name)


@pytest.mark.parametrize("text", [TIMED_STORE, *(shape.interface for shape in SHAPES.values())])
def test_an_interface_is_written_as_it_was_read(text):
    assert interface("\n".join(interface_lines(interface(text)))) == interface(text)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("stack", "[design]", "[codec]\n[design]", "a problem has one interface"),
        ("stack", '"pop"', '"push"', "each with its own name"),
        ("stack", "adds = 1", "add = 1", r"design.methods\[0\].add is an unknown key"),
        ("cycle", "cycle(head, pos)", "cycle(pos, head)", r"one of cycle\(LIST, POSITION\)"),
        ("cycle", 'returns = "ListNode*"', 'returns = "int"', "answer needs a method that"),
        ("pick", '"vector<int>"', '"string"', "fitting types"),
        ("hidden-api", "int firstBroken(int n)", "int other(int n)", "does not declare"),
        ("codec", "[codec]", '[codec]\nclass = "a b"', "not a C.. name"),
    ],
)
def test_a_bad_manifest_names_its_key(name, old, new, cause):
    with pytest.raises(ValueError, match=cause):
        interface(SHAPES[name].interface.replace(old, new))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("stack", '["push"] [[1]]', 'begin with the constructor, "Stack"'),
        ("stack", '["Stack","push"] [[1]]', "2 calls, but 1 lists"),
        ("stack", '["Stack","peek"] [[1],[]]', 'call 1 is "peek"; the methods are push, pop'),
        ("stack", '["Stack",["pop"]] [[1],[]]', r'call 1 is \["pop"\]'),
        ("stack", '["Stack","push"] [[1],[]]', "call 1, push: expected one value each for value"),
        ("stack", '["Stack","push"] [[1],7]', "call 1, push: its arguments should be a list"),
        ("stack", '["Stack","push"] [[1],[51]]', "call 1, push: value is 51, but must be at most"),
        ("stack", '["Stack","all"] [[1],[2]]', "call 1, all: expected no values"),
        ("stack", '["Stack"] [["x"]]', "the constructor, Stack: room should be of type int"),
        ("stack", '["Stack","push","pop","pop"] [[1],[1],[],[]]', "call 3, pop: .* holds 0"),
        ("store", '["Store","sum"] [[[1,2]],[0,2]]', "call 1, sum: right < nums.length"),
        ("store", '["Store","tick","tick"] [[[1]],[5],[5]]', "call 2, tick: .* increasing"),
        ("cycle", "[1,2] 2", "must be -1 or an index of head"),
        ("join", "2 [1,2] [2,3] 1 0", "a and b differ"),
        ("join", "3 [1,2] [2] 1 0", "value of the first shared node"),
        ("pick", "[1,2] 3 []", "p picks 3, which 0 nodes of root hold"),
        ("pick", "[1,2] 1 [1]", "picked already"),
    ],
)
def test_a_bad_case_names_its_place_and_cause(problem, text, cause):
    with pytest.raises(ValueError, match=cause):
        make_case(problem, "", "", list(map(values.parse, text.split())))


@pytest.mark.parametrize(
    ("name", "answer", "cause"),
    [("stack", [None], "2 calls, but 1 results"), ("stack", [None, 1], "returns nothing")],
)
def test_expected_results_must_fit_their_calls(problem, answer, cause):
    with pytest.raises(ValueError, match=cause):
        make_case(problem, "", "", (["Stack", "push"], [[1], [2]]), answer)


@pytest.mark.parametrize("name", [*sorted(SHAPES.keys() - {"bits", "hidden-api"}), "store"])
def test_random_inputs_are_valid_and_shrink_to_small_ones(problem):
    def valid(candidates):
        for arguments in candidates:
            try:
                yield make_case(problem, "", "", arguments)
            except ValueError:
                continue

    rng = Random(1)
    cases = list(valid(generate(problem, rng, step / 40) for step in range(41)))
    assert len(cases) >= 35
    case = max(cases, key=lambda each: case_size(problem, each))
    assert case_size(problem, case) >= 15
    for _ in range(500):
        case = next(valid(shrink(problem, case.arguments)), case)
    assert case_size(problem, case) <= 2
