"""Values: every spelling reads alike, and every type survives the trip through C++."""

import json
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import values
from judge.values import trees
from judge.values.numbers import Integer
from judge.values.types import KINDS, parse_type

INTEGER_RANGES = {kind.name: kind.range for kind in KINDS if isinstance(kind, Integer)}
INTS = st.integers(*INTEGER_RANGES["int"])


@st.composite
def tree(draw):
    nodes, open_links = [], 1
    for node in draw(st.lists(st.none() | INTS, max_size=12)):
        if open_links:
            nodes.append(node)
            open_links += -1 if node is None else 1
    return trees.grafted(nodes, 0, 0)


SIMPLE = {
    **{name: st.integers(*bounds) for name, bounds in INTEGER_RANGES.items()},
    "double": st.floats(allow_nan=False, allow_infinity=False),
    "bool": st.booleans(),
    "char": st.characters(max_codepoint=127),
    "string": st.text() | st.text('"\\\n\0é中😀\u2028[],', max_size=6),
    "ListNode*": st.lists(INTS, max_size=6),
    "TreeNode*": tree(),
}


def values_of(kind):
    return st.lists(values_of(kind.element), max_size=3) if kind.depth else SIMPLE[kind.base]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{{1, 2}, {3,}, {}}", [[1, 2], [3], []]),
        ("['a', \"b\", ‘c’, “d”, ”e”]", ["a", "b", "c", "d", "e"]),
        ("[True, FALSE, None, nullptr, NULL]", [True, False, None, None, None]),
        ("[+5, −3, 7LL, 0xFFu, .5, 2., 1e-3]", [5, -3, 7, 255, 0.5, 2.0, 0.001]),
        ("［1，2］", [1, 2]),
        ("[1,#,2,3,#]", [1, "#", 2, 3, "#"]),
        ("{1, // one\n 2 /* two */}", [1, 2]),
        (r"'it\'s \x41\t\ud83d\ude00'", "it's A\t😀"),
        ('"she said “hi” // twice"', "she said “hi” // twice"),
        ("1" * 31 + "0", 2**32 - 2),
        ("0" * 29 + "101", 5),
    ],
)
def test_spellings(text, value):
    assert values.parse(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[1, 2", r"\[ is never closed"),
        ("[1 2]", "expected a comma"),
        ("[1,,2]", "expected a value"),
        ("'abc", "never closed"),
        ("abc", "text needs quotes"),
        ("007", "expected a value"),
        ("1,000", "after the value"),
        (r"'\d'", "not an escape"),
        ("", "found nothing"),
        pytest.param("9" * 5000, "more than 400 digits", id="long"),
        pytest.param("[" * 100_000, "nested more than 17 deep", id="deep"),
    ],
)
def test_malformed_text_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        values.parse(text)


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("int", "2147483648", "does not fit the type int"),
        ("vector<uint32_t>", "[1,-1]", r"x\[1\] is -1"),
        ("vector<vector<int>>", "[[1],[true]]", r"x\[1\]\[0\] should be of type int"),
        ("vector<vector<char>>", '[["a","bc"]]', "should be of type char"),
        ("double", "NaN", "should be of type double"),
        ("string", r'"\ud800"', "not valid Unicode"),
        ("TreeNode*", "[1,null,null,2]", "has no parent"),
        ("NaryNode*", "[1,2]", r"x\[1\] has no parent"),
        ("NaryNode*", "[1,null,2,null,null,3]", r"x\[5\] has no parent"),
        ("GraphNode*", "[[2],[]]", "node 1 lists 2, but not the reverse"),
        ("GraphNode*", "[[3],[1]]", "has no node 3"),
        ("GraphNode*", "[[],[]]", "cannot be reached"),
        ("RandomNode*", "[[7,1]]", "position 1, which has no node"),
        ("RandomNode*", "[7]", r"should be \[value, position\]"),
        pytest.param("int", "[" * 900 + "]" * 900, "should be of type int", id="deep"),
    ],
)
def test_misfits_name_their_place(kind, text, cause):
    with pytest.raises(ValueError, match=cause):
        values.conform(values.parse(text), parse_type(kind), "x")


KINDS = [parse_type("vector<" * depth + base + ">" * depth) for base in SIMPLE for depth in (0, 2)]


@given(st.data(), st.sampled_from(KINDS))
def test_json_and_python_spellings_agree(data, kind):
    value = data.draw(values_of(kind))
    for text in values.dump(value), json.dumps(value, indent=1), repr(value):
        assert values.conform(values.parse(text), kind, "x") == value


@settings(max_examples=300)
@given(st.text("[]{},'\"“”\\ \n-+.01e9xunl/*") | st.text(), st.sampled_from(KINDS))
def test_any_text_is_a_value_or_a_clear_error(text, kind):
    try:
        values.dump(values.conform(values.parse(text), kind, "x")).encode()
    except ValueError as error:
        assert type(error).__name__ in ("ValueError", "LiteralError")  # noqa: PT017


def define(judge, method, returns, parameters, more=""):
    listed = ", ".join(f'{{name = "{name}", type = "{kind}"}}' for name, kind in parameters.items())
    judge.write(
        f"practice/problems/{method}/problem.toml",
        f'format_version = 1\ntitle = "{method}"\n[signature]\nmethod = "{method}"\n'
        f'returns = "{returns}"\nparameters = [{listed}]\n{more}',
    )


def blocks(pairs):
    return "".join(
        f"Input: {', '.join(map(values.dump, arguments))}\nOutput: {values.dump(answer)}\n"
        for arguments, answer in pairs
    )


def examples(strategy, count=25):
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


@pytest.mark.parametrize("base", SIMPLE)
def test_every_type_survives_the_trip_through_cpp(judge, base):
    """It goes in both bare and nested, and comes back as one value."""
    kind = parse_type(f"vector<vector<{base}>>")
    define(judge, "append", kind, {"rows": kind, "last": base})
    inputs = examples(st.tuples(values_of(kind), SIMPLE[base]))
    judge.write("cases.txt", blocks(((rows, last), [*rows, [last]]) for rows, last in inputs))
    source = f"""struct Solution {{
        {kind} append({kind}& rows, {base} last) {{ rows.push_back({{last}}); return rows; }}
    }};"""
    result = judge.test(source, "--cases", "cases.txt", "--quick")
    assert (result["verdict"], len(result["cases"])) == ("AC", len(inputs)), result["text"]


def test_cpp_sees_the_very_bits_and_bytes(judge):
    """An echo would not notice a reader and a writer that are wrong in the same way."""
    parameters = {"real": "double", "text": "string", "root": "TreeNode*"}
    define(judge, "inspect", "vector<long long>", parameters)

    def seen(real, text, root):
        bits = struct.unpack("q", struct.pack("d", real))
        return [*bits, *text.encode(), *(root[at] for at in trees.in_order(root))]

    inputs = examples(st.tuples(*(SIMPLE[kind] for kind in parameters.values())))
    judge.write("cases.txt", blocks((each, seen(*each)) for each in inputs))
    source = """struct Solution {
        vector<long long> seen;
        void walk(TreeNode* node) {
            if (node) walk(node->left), seen.push_back(node->val), walk(node->right);
        }
        vector<long long> inspect(double real, string text, TreeNode* root) {
            seen.push_back(bit_cast<long long>(real));
            for (unsigned char byte : text) seen.push_back(byte);
            walk(root);
            return seen;
        }
    };"""
    result = judge.test(source, "--cases", "cases.txt", "--quick")
    assert result["verdict"] == "AC", result["text"]


@pytest.mark.parametrize(("base", "link"), [("ListNode*", "next"), ("TreeNode*", "left")])
def test_a_cycle_in_the_answer_gets_a_verdict(judge, base, link):
    kind = f"vector<vector<{base}>>"
    define(judge, "append", kind, {"rows": kind, "last": base})
    source = f"""struct Solution {{
        {kind} append({kind}&, {base} last) {{ last->{link} = last; return {{{{last}}}}; }}
    }};"""
    result = judge.test(source, "--case", "Input: [], [1] Output: [[[1]]]", "--quick")
    assert result["verdict"] == "WA"
    assert "has a cycle" in result["text"]


@pytest.mark.parametrize(("error", "verdict"), [("9e-6", "AC"), ("2e-5", "WA"), ("NAN", "WA")])
def test_doubles_have_the_sites_tolerance(judge, error, verdict):
    kind = "vector<vector<double>>"
    define(judge, "append", kind, {"rows": kind, "last": "double"})
    source = (
        f"struct Solution {{ {kind} append({kind}&, double x) {{ return {{{{x + {error}}}}}; }} }};"
    )
    result = judge.test(source, "--case", "Input: [], 0.5 Output: [[0.50000]]", "--quick")
    assert result["verdict"] == verdict


@pytest.mark.parametrize(
    ("returns", "answer", "body"),
    [
        ("vector<double>", [0.125] * 100_000, "return vector<double>(n, 0.125);"),
        ("ListNode*", [1] * 450_000, "ListNode* l{}; while (n--) l = new ListNode{1,l}; return l;"),
    ],
    ids=["doubles", "nodes"],
)
def test_writing_an_answer_is_not_charged_to_the_solution(judge, returns, answer, body):
    """Each fits its limit only if doubles are written short and nodes are not listed."""
    define(judge, "many", returns, {"n": "int"}, "[limits]\nanswer_mb = 1\nmemory_mb = 24")
    judge.write("cases.txt", blocks([((len(answer),), answer)]))
    source = f"struct Solution {{ {returns} many(int n) {{ {body} }} }};"
    result = judge.test(source, "--cases", "cases.txt", "--quick")
    assert result["verdict"] == "AC", result["text"]
