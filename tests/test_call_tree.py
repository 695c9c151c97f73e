"""The tree of a recording's calls: their answers, leavings and repeats."""

import pytest
from recordings import recorder, tree
from support import reference

from judge.render import replay_remarks


@pytest.fixture
def record(tmp_path):
    return recorder(tmp_path)


SUBSETS = """
    struct Solution {{
        vector<vector<int>> subsets(vector<int>& nums) {{
            vector<vector<int>> all;
            vector<int> path;
            {head} {{
                if (i == nums.size()) {{ all.push_back(path); return; }}
                dfs({self}i + 1);
                path.push_back(nums[i]);
                dfs({self}i + 1);
                {undo}
            }};
            dfs({self}0);
            return all;
        }}
    }};
"""


@pytest.mark.parametrize(
    ("head", "self"),
    [
        ("function<void(int)> dfs = [&](int i)", ""),
        ("auto dfs = [&](auto&& dfs, int i) -> void", "dfs, "),
        ("auto dfs = [&](this auto&& dfs, int i) -> void", ""),
    ],
)
def test_a_lambda_shows_what_it_captures_and_the_answers_it_adds(record, head, self):
    source = SUBSETS.format(head=head, self=self, undo="path.pop_back();")
    assert tree(record("78", source, "[1,3]"))[:8] == [
        "subsets(nums=[1,3]) → [[],[3],[1],[1,3]]",
        "│ dfs(i=0, path=[])",
        "│ │ dfs(i=1, path=[])",
        "│ │ │ dfs(i=2, path=[]) ★ []",
        "│ │ │ dfs(i=2, path=[3]) ★ [3]",
        "│ │ dfs(i=1, path=[1])",
        "│ │ │ dfs(i=2, path=[1]) ★ [1]",
        "│ │ │ dfs(i=2, path=[1,3]) ★ [1,3]",
    ]


GUARDED = """
    struct Solution {
        vector<vector<int>> found;
        vector<int> path;
        struct Undo { vector<int>& path; ~Undo() { path.pop_back(); } };
        void extend(vector<int>& nums, size_t i) {
            if (i == nums.size()) { found.insert(found.begin(), path); return; }
            extend(nums, i + 1);
            path.push_back(nums[i]);
            Undo undo{path};
            extend(nums, i + 1);
        }
        vector<vector<int>> subsets(vector<int>& nums) { extend(nums, 0); return this->found; }
    };
"""


def test_an_answer_is_the_one_added_wherever_it_is_put(record):
    calls = record("78", GUARDED, "[1,2]").calls
    assert [each for call in calls for each in call.answers] == ["[]", "[2]", "[1]", "[1,2]"]


def test_what_a_guard_takes_back_is_not_left(record):
    assert not any(
        each.leaves for each in record("78", GUARDED, "[1,2]").calls if each.is_recursive
    )


def test_a_missing_undo_is_visible(record):
    source = SUBSETS.format(head="function<void(int)> dfs = [&](int i)", self="", undo="")
    lines = tree(record("78", source, "[1,3]"))
    assert "│ │ dfs(i=1, path=[]) leaves path=[3]" in lines
    assert "│ │ dfs(i=1, path=[3,1]) leaves path=[3,1,3]" in lines


def test_what_a_memo_would_save_is_what_one_does_save(record):
    source = """
        struct Solution {{
            map<int, int> memo;
            int climbStairs(int n) {{
                if (memo.count(n)) return memo[n];
                return {keep} n < 2 ? 1 : climbStairs(n - 1) + climbStairs(n - 2);
            }}
        }};
    """
    plain, kept = (record("70", source.format(keep=each), "6") for each in ("", "memo[n] ="))
    assert (len(plain.calls), len(kept.calls)) == (25, 11)
    assert (plain.repetition.saved, kept.repetition) == (25 - 11, (4, 0))
    assert "A memo would save 14 of the 25 calls." in next(replay_remarks.on_calls(plain))
    for call in plain.calls:
        assert call.repeats is None or plain.calls[call.repeats].values == call.values


def test_calls_that_differ_only_in_what_is_not_shown_are_no_repeats(record):
    source = """
        struct Solution {
            int climbStairs(int n) {
                int at = 0;
                auto next = [&] { return "110011000"[at++]; };
                function<void(int)> parse = [&](int depth) {
                    if (next() == '1') parse(depth + 1), parse(depth + 1);
                };
                parse(0);
                return n;
            }
        };
    """
    assert record("70", source, "2").repetition == (0, 0)


def test_a_lambda_has_its_name_and_its_repeats_behind_a_combinator_or_as_a_member(record):
    source = """
        template <class F> struct Fix {
            F f;
            template <class... Given> int operator()(Given... given) { return f(*this, given...); }
        };
        template <class F> Fix<F> fix(F f) { return {f}; }
        struct Solution {
            function<int(int)> same = [](int n) { return n; };
            int climbStairs(int n) {
                auto ways = fix([](auto& self, int k) -> int {
                    return k < 2 ? 1 : self(k - 1) + self(k - 2);
                });
                return same(ways(n));
            }
        };
    """
    calls = record("70", source, "3").calls
    repeats = [(each.function.name, each.values["k"]) for each in calls if each.repeats]
    assert (repeats, calls[-1].function.name) == ([("ways", "1")], "same")


def test_a_design_class_shows_each_call_and_what_it_changes(record):
    case = '["LRUCache","put","put","get"]\n[[1],[1,10],[2,20],[1]]'
    calls = [
        each for each in record("146", reference(146, "own_list"), case).calls if each.depth == 1
    ]
    assert [(each.function.name, each.returned) for each in calls] == [
        ("LRUCache", None),
        ("put", None),
        ("put", None),
        ("get", "-1"),
    ]
    assert calls[2].leaves["entries"] == "entries={2:node(2,20)}"


def test_a_call_is_described_as_things_stood_then(record):
    source = """
        typedef struct { int unused; } Unnamed;
        int walk(vector<ListNode*> nodes, int at) {
            if (at == 2) return 2;
            nodes[at] = new ListNode(at);
            int result = walk(nodes, at + 1);
            nodes[at]->val = 99;
            return result;
        }
        struct Solution { int climbStairs(int n) { return walk(vector<ListNode*>(9), 0); } };
    """
    assert tree(record("70", source, "2"))[-1] == "│ │ │ walk(nodes[1]=node(1), at=2) → 2"
