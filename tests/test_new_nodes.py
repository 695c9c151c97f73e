"""`judge new` for the rarer kinds of `Node`: what it takes them for, and what is then wrong."""

import pytest
from test_new_shapes import VALUES, blank, node, page

from judge.importer.draft import read_draft
from judge.importer.refusal import Refusal

QUAD = node("bool isLeaf;\n  Node *topLeft, *topRight, *bottomLeft, *bottomRight;")
LEFT_AND_RIGHT = node("Node *left, *right;")

# Each solution is right for flaw = 0, and goes wrong in another way for each later number.
FLAWED = {
    "circular": (
        node("Node* next;")
        + page("Turn a circular list.", [("head = [1,2,3], flaw = 0", "[2,3,1]")]),
        """Node* turn(Node* head, int flaw) {
            Node* second = head->next;
            if (flaw) head->next = flaw == 1 ? nullptr : head;
            return second; }""",
        ["it ends at node 1", "never comes back to its head"],
    ),
    "ring": (
        LEFT_AND_RIGHT + page("Make it circular.", [("root = [1,null,2], flaw = 0", "[1,2]")]),
        """Node* close(Node* root, int flaw) {
            root->right->left = root->right->right = root;
            if (!flaw) root->left = root->right;
            return root; }""",
        ["the left pointer of node 1 is wrong"],
    ),
    "multilevel": (
        node("Node *prev, *next, *child;")
        + page("Flatten.", [("head = [1,null,2], flaw = 0", "[1,2]")]),
        """Node* level(Node* head, int flaw) {
            head->next = head->child;
            if (flaw != 1) head->child = nullptr;
            if (flaw != 2) head->next->prev = head;
            return head; }""",
        ["the child pointer of node 1 is wrong", "the prev pointer of node 2 is wrong"],
    ),
    "quad": (
        QUAD.replace("int val", "bool val")
        + page("Split.", [("flaw = 0", "[[0,1],[1,1],[1,0],[1,0],[1,0]]")]),
        """Node* split(int flaw) {
            auto leaf = [](bool bit) { return new Node(bit, true); };
            return new Node(false, flaw == 1, leaf(flaw != 2), leaf(0), leaf(0), leaf(0)); }""",
        ["a leaf has a child", "top left: [0]"],
    ),
}


@pytest.mark.parametrize("name", FLAWED)
def test_each_pointer_of_an_answer_counts(judge, name):
    text, method, causes = FLAWED[name]
    solution = f"struct Solution {{ {method} }};"
    judge("new", "-", "--name", "7002-made-up", input=text + solution, status=0)
    assert judge.test(solution, "--quick", "--problem", "7002")["verdict"] == "AC"
    given = text[text.index("Input:") : text.index("Constraints:")]
    for flaw, cause in enumerate(causes, 1):
        case = given.replace("flaw = 0", f"flaw = {flaw}")
        assert cause in judge.test(solution, "--quick", "--problem", "7002", "--case", case)["text"]


def test_a_sought_value_may_be_outside_the_tree(judge):
    says = "Return the node p. If p is not in the tree, return null."
    text = page(says, [("root = [1,2], p = 2", "2"), ("root = [1,2], p = 7", "null")], VALUES)
    solution = """struct Solution { TreeNode* own(TreeNode* root, TreeNode* p) {
        return p == root->left || p->val != 7 ? p : nullptr; } };"""
    assert "seek(root, p)" in judge("new", "-", input=text + solution, status=0).stdout
    assert judge.test(solution, "--quick", "--problem", "7002")["verdict"] == "AC"


def test_a_copy_may_be_of_a_second_type():
    tree = "[[1,2],null,[4,0]]"
    text = page("Make a deep copy of a binary tree.", [(f"root = {tree}", tree)])
    starter = node("Node *left, *right, *random;") + blank("Solution", "NodeCopy* twin(Node* root)")
    interface = read_draft(text, starter).interface
    assert (str(interface), interface.answer) == ("NodeCopy* twin(Node* root)", "copy")


def test_a_tree_of_characters_needs_no_quotes_on_a_page():
    starter = LEFT_AND_RIGHT.replace("int", "char") + blank("Solution", "int size(Node* root)")
    (example,) = read_draft(
        page("Count.", [("root = [+, 1,-,null,null,a]", "4")]), starter
    ).examples
    assert example.arguments == (["+", "1", "-", None, None, "a"],)


@pytest.mark.parametrize(
    "fields", ["Node* next;", "Node *left, *right;", "Node *prev, *next, *child;"]
)
def test_fields_alone_do_not_make_a_list_circular_or_flat(fields):
    starter = node(fields) + blank("Solution", "Node* turn(Node* head)")
    with pytest.raises(Refusal, match="has no Node like its own"):
        read_draft(page("Turn it.", [("head = [1,2]", "[2,1]")]), starter)
