"""What the page makes of Markdown and of values."""

import re

import pytest

from judge.render.html.figures import value_figure
from judge.render.html.prose import document, sentence
from judge.values.types import ValueType

TREE = ValueType("TreeNode*").kind


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "text <img src=x onerror=alert(1)>",
        "[link](javascript:alert(1))",
        "[link](JaVa&#x73;cript:alert(1))",
        "<javascript:alert(1)>",
        "[link](data:text/html,x) [link](/api/x) [link](//other.example)",
        "![<b>](https://other.example/pixel.png)",
        "![picture][far]\n\n[far]: https://other.example/pixel.png",
        '```cpp" onload="x\n</code><script>\n```',
        "```cpp\n// </code><script>\n```",
        "| a |\n|--:|\n| <u> |",
    ],
)
def test_markdown_makes_no_tag_that_acts(markdown):
    tags = re.findall(r"<(\w+)([^>]*)>", document(markdown))
    harmless = {"p", "em", "pre", "code", "span", "table", "thead", "tbody", "tr", "th", "td"}
    assert {name for name, _ in tags} <= harmless
    assert all(re.fullmatch(r'( class="[^"]*")?', attributes) for _, attributes in tags)


def test_a_link_to_the_web_opens_apart_and_tells_it_nothing():
    assert document("# Title\n[a](https://other.example)").strip() == (
        '<p><a href="https://other.example" target="_blank" rel="noreferrer">a</a></p>'
    )


def test_cpp_is_coloured():
    assert document("```cpp\nint\n```").strip() == (
        '<pre><code class="language-cpp"><span class="type">int</span></code></pre>'
    )


def test_a_sentence_knows_only_code():
    assert sentence("`a<b>` *c* \x1b") == "<code>a&lt;b&gt;</code> *c* \\x1b"


def nodes(figure):
    """From left to right: each one's label, depth, and whether it is marked."""
    pattern = r'<g class="(\w*)" transform="translate\((\d+) (\d+)\)">.*?<text>(.*?)</text>'
    found = sorted(re.findall(pattern, figure), key=lambda each: int(each[1]))
    depths = sorted({int(each[2]) for each in found})
    return [(label, depths.index(int(y)), bool(mark)) for mark, _, y, label in found]


@pytest.mark.parametrize(
    ("tree", "mark", "drawn"),
    [
        ([1, None, 2, 3], (3,), [("1", 0, False), ("3", 2, True), ("2", 1, False)]),
        ([1, None, 2, 3], (1,), [("", 1, True), ("1", 0, False), ("3", 2, False), ("2", 1, False)]),
        ([1], (2,), [("1", 0, False), ("", 1, True)]),
        ([], (0,), []),
    ],
)
def test_a_tree_is_drawn_with_its_marked_place_even_if_that_is_empty(tree, mark, drawn):
    assert nodes(value_figure(TREE, tree, mark)) == drawn
