"""What a recording holds, compared with what the recorded code is known to do."""

import pytest
from recordings import recorder, tree
from support import COMPILERS, reference

from judge.render import replay_remarks
from judge.render.html.replay import replay_page
from judge.replay.building import RecordingLimits
from judge.replay.memory import Memory
from judge.replay.recording import Ending
from judge.replay.steps import Event


@pytest.fixture
def record(tmp_path):
    return recorder(tmp_path)


def stops(recording, tag):
    """The variables at each step on the line that holds this text."""
    run, memory, found = recording.run, Memory(recording.run.shapes), []
    for step in run.steps:
        memory.advance(step)
        if step.event == Event.LINE and tag in recording.code.listing[step.row].text:
            scope = run.scopes[step.scope]
            found.append({name: memory.text(memory.values[at]) for name, _, at in scope})
    return found


VALUES = r"""
    int visits = 5;
    enum Colour { kRed, kBlue };
    struct Base { int id = 1; };
    struct Point : Base { double x = 0.5; string name = "p";
                          int flags : 3; static const int kMost = 9; };
    class Solution {
        vector<bool> seen{true, false};
    public:
        int climbStairs(int n) {
            int unset, table[n][2], *wild;
            for (int i = 0; i < n; ++i) table[i][0] = i, table[i][1] = -i;
            unsigned mask = 0xAAAAAAAA; __int128 big = -((__int128)1 << 70);
            char letter = '\n'; const char* label = "</script>"; string word = "caf\xc3\xa9";
            Colour colour = kBlue; Point point; bitset<3> bits(4); optional<int> none;
            map<string, vector<int>> groups{{"a", {1, 2}}}; set<char> letters{'b', 'a'};
            priority_queue<int> heap; heap.push(1); heap.push(7);
            stack<pair<int, bool>> pending; pending.push({1, true});
            auto [whole, part] = tuple(1L, 2.5f);
            list<int> order{8, 9}; auto first = order.begin(), last = order.end();
            auto owned = make_unique<TreeNode>(1, nullptr, new TreeNode(2));
            ListNode* ring = new ListNode(1, new ListNode(2)); ring->next->next = ring;
            ListNode *gone = new ListNode(3), *bad = (ListNode*)64; delete gone;
            auto lazy = order | views::filter([](int) { return ++visits > 0; });
            vector<int> many(1000);
            return n + visits - 5;  // here
        }
    };
"""


@pytest.mark.parametrize("compiler", COMPILERS)
def test_values_of_every_kind_are_read_without_harm(record, compiler):
    recording = record("70", VALUES, "2", compiler)
    (seen,) = stops(recording, "// here")
    assert seen.pop("many") == f"[{'0,' * 256}…]"
    assert seen == {
        "visits": "5",
        "seen": "[true,false]",
        "n": "2",
        "unset": "?",
        "table": "[[0,0],[1,-1]]",
        "wild": "?",
        "mask": "2863311530",
        "big": str(-(2**70)),
        "letter": r"'\n'",
        "label": '"</script>"',
        "word": r'"caf\xc3\xa9"',
        "colour": "1",
        "point": '{id=1,x=0.5,name="p"}',
        "bits": "[false,false,true]",
        "none": "nullopt",
        "groups": '{"a":[1,2]}',
        "letters": "{'a','b'}",
        "heap": "[7,1]",
        "pending": "[(1,true)]",
        "whole": "1",
        "part": "2.5",
        "order": "[8,9]",
        "first": "→8",
        "last": "end or invalid",
        "owned": "[1,null,2]",
        "ring": "[1,2,↺1]",
        "gone": "freed",
        "bad": "invalid",
    }
    assert (recording.code.gaps, recording.disagreement) == ((), "")
    assert recording.calls[0].returned == "2"


FLOW = """
    #include <vector>
    #define REP(i, n) for (int i = 0; i < (n); ++i)
    #define int long long
    constexpr int twice(int x) { return 2 * x; }
    static_assert(twice(2) == 4);
    struct Solution {
        static int half(int x);
        signed climbStairs(signed n) {
            int sum = 0;
            REP(i, n)
                if (i == 0) continue;
                else sum += i;  // unbraced
            switch (n) {
                case 1: int skipped; break;
                case 3: sum += 10; [[fallthrough]];
                default: sum += 100;  // default
            }
            for (auto [a, b] : {pair(1, 2), pair(3, 4)})
                sum += a * b;  // bound
            int left = 2;
            do --left; while (left);
            while (int more = 1 - left)
                left += more;  // condition
            if (int rest = sum % 2; rest) goto done;
            sum = -1;
        done:
            try { fail(); } catch (int) { sum = half(twice(sum)); }
            auto count = [own = 0]() mutable { return ++own; };
            count(), count();
            return sum == 127 ? n : 0;
        }
        void fail() { throw 1LL; }
    };
    int Solution::half(int x) { return x / 2; }
"""


@pytest.mark.parametrize("compiler", COMPILERS)
def test_every_form_of_statement_is_followed(record, compiler):
    recording = record("70", FLOW, "3", compiler)
    assert (recording.result.accepted, recording.code.gaps) == (True, ())
    assert [(each["i"], each["sum"]) for each in stops(recording, "// unbraced")] == [
        ("1", "0"),
        ("2", "1"),
    ]
    (default,) = stops(recording, "// default")
    assert (list(default), default["sum"]) == (["n", "sum", "skipped"], "13")
    assert [each["b"] for each in stops(recording, "// bound")] == ["2", "4"]
    assert stops(recording, "// condition") == [{"n": "3", "sum": "127", "left": "0", "more": "1"}]
    assert stops(recording, "sum = -1") == []
    assert tree(recording)[:6] == [
        "climbStairs(n=3) → 3",
        "│ fail() throws",
        "│ twice(x=127) → 254",
        "│ half(x=254) → 127",
        "│ count() → 1 leaves own=1",
        "│ count() → 2 leaves own=2",
    ]


MISLEADING = r"""
    const int kSize = 2;
    vector<int> memo(kSize);
    struct Owner { int* data = new int(4); ~Owner() { delete data; } };
    Owner make() { Owner made; return made; }
    struct Solution { int climbStairs(int n) {
        for (int inner = 0; ; ++inner) goto out;
        int passed;
    out:
        passed = 3;
        auto* gone = new ListNode(1);
        delete gone;
        auto* fresh = new ListNode(2);
        string slash = "a\\n", quoted = "\",\""; char quote = '\'';
        set<int> many; for (int i = 0; i < 260; ++i) many.insert(i);
        auto late = many.find(259);
        try { throw *make().data; } catch (int code) {
            passed = code;  // here
        }
        return n;
    } };
"""


def test_no_value_is_shown_as_another_and_no_owner_is_copied(record):
    recording = record("70", MISLEADING, "2")
    (seen,) = stops(recording, "// here")
    del seen["many"]
    assert seen == {
        "memo": "[0,0]",
        "n": "2",
        "passed": "3",
        "gone": "freed",
        "fresh": "[2]",
        "slash": r'"a\\n"',
        "quoted": r'"\",\""',
        "quote": r"'\''",
        "late": "…",
        "code": "4",
    }
    assert replay_remarks.on_run(recording) == ["Some values from line 4 could not be recorded."]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("nums[i + 1] = 0;", "the index is 3"),
        ("if (i == 2) nums.at(9) = 0;", "out_of_range"),
        ("sum += 1 << 30 >> (i == 0) * 9;", "overflowed"),
        ("sum += head->val; if (i == 1) delete head;", "freed"),
    ],
)
def test_a_crash_ends_the_steps_at_its_line(record, fault, message):
    source = f"""
        struct Solution {{ int climbStairs(int n) {{
            vector<int> nums(n); auto* head = new ListNode; int sum = 0;
            for (int i = 0; i < n; ++i) {{
                {fault}
            }}
            return sum ? n : 3;
        }} }};
    """
    recording = record("70", source, "3")
    last = recording.run.steps[-1]
    assert (recording.ending, last.event, last.row) == (Ending.DIED, Event.CRASH, 4)
    assert stops(recording, fault)[-1]["i"] == "2"
    assert message in recording.result.failure.finding.message


@pytest.mark.parametrize(
    ("body", "known"),
    [
        ("for (int i = 0; ; ++i) n += vector<int>(i < 50000).at(0);", {"i": "50000"}),
        ("for (int i = 50000; ; --i) n = 7 / i;", {"i": "0", "n": "7"}),
        ("return climbStairs(n) * climbStairs(n + 1);", {}),
    ],
)
def test_a_crash_long_after_the_cut_still_has_its_line(record, body, known):
    recording = record("70", f"struct Solution {{ int climbStairs(int n) {{\n{body}\n}} }};", "3")
    run, memory = recording.run, Memory(recording.run.shapes)
    for step in run.steps:
        memory.advance(step)
    assert not run.is_whole
    # A stack overflows either on entering the function or in its body.
    assert run.crash_row in ((2,) if known else (1, 2))
    seen = {each.name: memory.values[each.object] for each in run.scopes[step.scope]}
    assert seen.items() >= known.items()


def test_vectors_are_returned_intact_from_code_built_for_another_processor(record):
    recording = record("37", reference(37, "simd"), "example/statement")
    assert (recording.ending, recording.disagreement) == (Ending.RETURNED, "")


def test_what_cannot_be_followed_is_named_and_the_rest_is_shown(record):
    source = """
        struct Solution {
            unique_ptr<int> boxed(int n) {
                auto box = make_unique<int>(n);
                return box;
            }
            int odd(int judge_frame) {
                return judge_frame;
            }
            int guarded(int n) try { return n; } catch (...) { return 0; }
            int climbStairs(int n) { return guarded(odd(*boxed(n))); }
        };
    """
    recording = record("70", source, "2")
    assert tree(recording) == ["climbStairs(n=2) → 2", "│ boxed(n=2)"]
    assert replay_remarks.on_run(recording) == [
        "The code on line 9 could not be followed. It ran, and its effects are shown.",
        "Some values from line 4 could not be recorded.",
        "`odd`, on lines 6–8, could not be followed. It ran, and its effects are shown.",
    ]


def test_a_long_run_is_cut_and_says_so_and_two_fit_a_small_page(record):
    source = """
        struct Solution {
            vector<string> grid = vector<string>(9, string(9, '.')); string noise; int count = 0;
            int go(int depth, string text) {
                noise = string(200, '<') + to_string(++count);
                grid[depth % 9][count % 9] = count % 2 ? '<' : '"';
                return depth ? go(depth - 1, noise) + go(depth - 1, noise) : 0;
            }
            int climbStairs(int n) { return n + go(16, ""); }
        };
    """
    recording = record("70", source, "2")
    assert recording.totals == (2**17 - 1, 17)
    assert recording.run.lines_end < len(recording.run.steps)
    assert len(recording.board.moves) == RecordingLimits.moves
    assert f"cut after {len(recording.calls):,} calls" in replay_remarks.on_run(recording)[-1]
    assert len(replay_page([recording, recording]).encode()) < 5_000_000
