"""`judge new` for the rarer kinds of `Node`, and for a picked node that may be absent."""

import pytest
from support import read_draft
from test_new_shapes import VALUES, blank, node, page

from judge.importer.refusal import Refusal


def test_a_sought_value_may_be_outside_the_tree(judge):
    says = "Return the node p. If p is not in the tree, return null."
    text = page(says, [("root = [1,2], p = 2", "2"), ("root = [1,2], p = 7", "null")], VALUES)
    solution = """struct Solution { TreeNode* own(TreeNode* root, TreeNode* p) {
        return p == root->left || p->val != 7 ? p : nullptr; } };"""
    assert "seek(root, p)" in judge("new", "-", input=text + solution, status=0).stdout
    result = judge.test(solution, "--quick", "--problem", "7002", "--tier", "example")
    assert result["verdict"] == "AC"


def test_a_copy_may_be_of_a_second_type():
    tree = "[[1,2],null,[4,0]]"
    text = page("Make a deep copy of a binary tree.", [(f"root = {tree}", tree)])
    starter = node("Node *left, *right, *random;") + blank("Solution", "NodeCopy* twin(Node* root)")
    interface = read_draft(text, starter).interface
    assert (str(interface), interface.answer) == ("NodeCopy* twin(Node* root)", "copy")


def test_a_tree_of_characters_needs_no_quotes_on_a_page():
    starter = node("Node *left, *right;").replace("int", "char") + blank(
        "Solution", "int size(Node* root)"
    )
    (example,) = read_draft(
        page("Count.", [("root = [+, 1,-,null,null,a]", "4")]), starter
    ).examples
    assert example.arguments == (["+", "1", "-", None, None, "a"],)


@pytest.mark.parametrize(
    ("says", "fields", "kind"),
    [
        ("Turn a circular list.", "Node* next;", "CircularNode*"),
        ("把树变成双向循环链表。", "Node *left, *right;", "RingNode*"),
        ("Flatten it.", "Node *prev, *next, *child;", "MultilevelNode*"),
    ],
)
def test_the_wording_tells_what_the_fields_cannot(says, fields, kind):
    starter = node(fields) + blank("Solution", "Node* turn(Node* head)")
    examples = [("head = [1,2]", "[2,1]")]
    assert str(read_draft(page(says, examples), starter).interface.returns) == kind
    with pytest.raises(Refusal, match="has no Node like its own"):
        read_draft(page("Turn it.", examples), starter)


def test_the_value_of_a_quad_trees_inner_node_does_not_count():
    fields = "bool isLeaf;\n  Node *topLeft, *topRight, *bottomLeft, *bottomRight;"
    starter = node(fields).replace("int", "bool") + blank("Solution", "Node* split(int n)")
    text = page("Split.", [("n = 2", "[[0,0],[1,1],[1,0],[1,0],[1,0]]")])
    (example,) = read_draft(text, starter).examples
    assert example.answer == [[0, 1], [1, 1], [1, 0], [1, 0], [1, 0]]


def test_a_sorted_circle_may_begin_anywhere():
    text = page("You get a sorted circular list.", [("head = [2,3,1,2]", "4")])
    starter = node("Node* next;") + blank("Solution", "int size(Node* head)")
    interface = read_draft(text, starter).interface
    with pytest.raises(ValueError, match="must be sorted"):
        interface.check([[1, 3, 2, 4]])
