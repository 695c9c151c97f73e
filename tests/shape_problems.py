"""A small problem of each shape: its interface, a right solution, and a case."""

from typing import NamedTuple


class Shape(NamedTuple):
    interface: str
    solution: str
    input: str
    answer: str
    hooks: str = ""
    adapter: str = ""


def solution(body):
    return f"class Solution {{\npublic:\n{body}\n}};\n"


def signature(method, returns, parameters, more=""):
    keys = f'method = "{method}"\nreturns = "{returns}"\n{more}'
    return f"[signature]\n{keys}\nparameters = [{parameters}]"


def nodes(name, kind, more=""):
    return f'{{ name = "{name}", type = "{kind}", min = 1, max = 99, max_length = 60{more} }}'


def number(name):
    return f'{{ name = "{name}", type = "int" }}'


SHAPES = {
    "stack": Shape(
        """
        [design]
        class = "Stack"
        parameters = [{ name = "room", type = "int", min = 1, max = 9 }]
        [[design.methods]]
        name = "push"
        parameters = [{ name = "value", type = "int", min = -50, max = 50 }]
        adds = 1
        [[design.methods]]
        name = "pop"
        returns = "int"
        needs = 1
        adds = -1
        [[design.methods]]
        name = "all"
        returns = "ListNode*"
        compare = "unordered"
        """,
        """class Stack {
            ListNode* top = nullptr;
        public:
            Stack(int room) {}
            void push(int value) { top = new ListNode(value, top); }
            int pop() { int value = top->val; top->val = 0; top = top->next; return value; }
            ListNode* all() { return top; }
        };""",
        '["Stack","push","push","all","pop","pop"]\n[[5],[1],[2],[],[],[]]',
        "[null,null,null,[1,2],2,1]",
    ),
    "bag": Shape(
        """
        [design]
        class = "Bag"
        [[design.methods]]
        name = "put"
        parameters = [{ name = "word", type = "string", min_length = 1, max_length = 4 }]
        [[design.methods]]
        name = "any"
        returns = "string"
        compare = "custom"
        """,
        """class Bag {
            vector<string> words;
        public:
            void put(string word) { words.push_back(word); }
            string any() { return words.back(); }
        };""",
        '["Bag","put","put","any"]\n[[],["a"],["b"],[]]',
        '[null,null,null,"a"]',
        hooks="""from judge.hooks import Finding
def validate(arguments):
    return "the bag is empty" if arguments[0][1:2] == ["any"] else None
def check(arguments, answer, expected):
    for at, name in enumerate(arguments[0]):
        if name == "any" and [answer[at]] not in arguments[1][:at]:
            return Finding("that was never put in.", call=at)
""",
    ),
    "codec": Shape(
        f'[codec]\nencode = "pack"\ndecode = "unpack"\nparameters = [{nodes("root", "TreeNode*")}]',
        """class Codec {
            TreeNode* read(istream& in) {
                int value; in >> value;
                if (!value) return nullptr;
                TreeNode* left = read(in);
                return new TreeNode(value, left, read(in));
            }
        public:
            string pack(TreeNode* root) {
                if (!root) return "0 ";
                return to_string(root->val) + " " + pack(root->left) + pack(root->right);
            }
            TreeNode* unpack(string data) { istringstream in(data); return read(in); }
        };""",
        "[1,2,3,null,4]",
        "[1,2,3,null,4]",
    ),
    "graph": Shape(
        signature(
            "copyGraph",
            "GraphNode*",
            '{ name = "node", type = "GraphNode*", max_length = 30 }',
            'answer = "copy"',
        ),
        solution("""map<Node*, Node*> made;
            Node* copyGraph(Node* node) {
                if (!node || made[node]) return made[node];
                Node* copy = made[node] = new Node(node->val);
                for (Node* other : node->neighbors) copy->neighbors.push_back(copyGraph(other));
                return copy;
            }"""),
        "[[2,3],[1,3],[1,2]]",
        "[[2,3],[1,3],[1,2]]",
    ),
    "cycle": Shape(
        signature(
            "entry",
            "ListNode*",
            f"{nodes('head', 'ListNode*')}, {number('pos')}",
            'links = ["cycle(head, pos)"]\nanswer = "node index"\nkeeps_input = true',
        ),
        solution("""ListNode* entry(ListNode* head) {
                set<ListNode*> seen;
                while (head && seen.insert(head).second) head = head->next;
                return head;
            }"""),
        "[3,2,2,4]\n2",
        "2",
    ),
    "join": Shape(
        signature(
            "meet",
            "ListNode*",
            ", ".join(
                [
                    number("value"),
                    nodes("a", "ListNode*"),
                    nodes("b", "ListNode*"),
                    number("i"),
                    number("j"),
                ]
            ),
            'links = ["join(a, i, b, j, value)"]\nanswer = "node index"',
        ),
        solution("""ListNode* meet(ListNode* a, ListNode* b) {
                ListNode *p = a, *q = b;
                while (p != q) p = p ? p->next : b, q = q ? q->next : a;
                return p;
            }"""),
        "8\n[4,1,8,5]\n[5,6,1,8,5]\n2\n3",
        "2",
    ),
    "pick": Shape(
        signature(
            "above",
            "ParentNode*",
            nodes("root", "ParentNode*", ", distinct = true, hidden = true")
            + f', {number("p")}, {{ name = "others", type = "vector<int>" }}',
            'links = ["pick(root, p, others)"]\nanswer = "node value"',
        ),
        solution("""Node* above(Node* p, vector<Node*>& others) {
                for (Node* other : others) if (other == p->parent) return nullptr;
                return p->parent;
            }"""),
        "[1,2,3,4]\n4\n[1,3]",
        "2",
    ),
    "hidden-api": Shape(
        signature(
            "firstBroken",
            "int",
            '{ name = "n", type = "int", min = 1, max = 2147483647 }, '
            '{ name = "first", type = "int", min = 1 }',
            'relations = ["first <= n"]',
        )
        + '\n[adapter]\napi = "bool isBroken(int build);"\n'
        + 'declarations = ["int firstBroken(int n)"]',
        "int judge = 1;\n"
        + solution("""int firstBroken(int n) {
                int low = judge;
                while (low < n) {
                    int middle = low + (n - low) / 2;
                    if (isBroken(middle)) n = middle; else low = middle + 1;
                }
                return low;
            }"""),
        "1000\n400",
        "400",
        adapter="""namespace hidden { int first; judge::Budget calls; }
bool isBroken(int build) { hidden::calls.spend(); return build >= hidden::first; }
template <class Solution>
int adapt(int n, int first) {
    hidden::first = first;
    hidden::calls = judge::Budget("isBroken", 64);
    return Solution().firstBroken(n);
}
""",
    ),
    "list": Shape(
        signature("echoList", "ListNode*", nodes("head", "ListNode*")),
        solution("ListNode* echoList(ListNode* head) { return head; }"),
        "[1,2,3]",
        "[1,2,3]",
    ),
    "bits": Shape(
        signature("flip", "uint32_t", '{ name = "n", type = "uint32_t", min = 0, max = 99 }'),
        solution("int flip(int n) { return ~n; }"),
        "1",
        "4294967294",
    ),
}


def install(folder, name):
    """Into the workspace `folder`, with the right solution as the oracle."""
    shape = SHAPES[name]
    heading = f'format_version = 1\ntitle = "{name}"\noracle = "right"\n'
    files = {
        f"problems/{name}/problem.toml": heading + shape.interface,
        f"problems/{name}/hooks.py": shape.hooks,
        f"problems/{name}/adapter.hpp": shape.adapter,
        f"solutions/{name}/right.cpp": shape.solution,
        f"testcases/{name}/example/1.in": shape.input,
        f"testcases/{name}/example/1.ans": shape.answer,
    }
    for path, text in files.items():
        if text:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text + "\n")
