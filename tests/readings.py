"""Wordings of constraints, each with a check of what it allows and an input that it forbids."""

from itertools import pairwise

EDGES = "int f(int n, vector<vector<int>>& edges)"
NODES = ["2 <= n <= 60", "edges[i] = [ui, vi]", "0 <= ui, vi < n"]
NUMS = "int f(vector<int>& nums)"
SHORT = ["1 <= nums.length <= 60"]
TEXT = "int f(string s)"
TREE = "int f(TreeNode* root)"
FEW_NODES = ["The number of nodes in the tree is in the range [1, 70]."]


def groups(n, edges):
    """How many connected parts the graph has."""
    label = list(range(n))
    for one, other, *_ in edges:
        label = [label[one] if each == label[other] else each for each in label]
    return len(set(label))


def has_cycle(edges):
    while (kept := [each for each in edges if each[0] in {end for _, end in edges}]) != edges:
        edges = kept
    return bool(edges)


def is_ordered(items):
    return list(items) == sorted(items)


# Each: the declaration, an example, the description, the constraints, what every input must then
# obey, and an input that does not.
READINGS = {
    "columns": (
        "int f(vector<vector<int>>& slots)",
        "[[1,3,50]]",
        "Each is slots[i] = [openi, closei, feei].",
        ["1 <= slots.length <= 60", "0 <= openi < closei <= 24", "50 <= feei <= 10^6"],
        lambda slots: all(0 <= a < b <= 24 and 50 <= fee <= 10**6 for a, b, fee in slots),
        ([[3, 3, 50]],),
    ),
    "pair width from the examples": (
        "int f(vector<vector<int>>& spots)",
        "[[1,3],[2,2]]",
        "Count the spots.",
        ["1 <= spots.length <= 60", "0 <= spots[i][j] <= 9", "All the spots are unique."],
        lambda spots: len({(x, y) for x, y in spots}) == len(spots),
        ([[1, 2, 3]],),
    ),
    "no two in one place": (
        "int f(vector<vector<int>>& spots)",
        "[[1,3],[3,1]]",
        "Count the spots.",
        ["1 <= spots.length <= 60", "0 <= spots[i][j] <= 9", "No two spots are at the same point."],
        lambda spots: len({(x, y) for x, y in spots}) == len(spots),
        ([[1, 2], [1, 2]],),
    ),
    "no letter twice": (
        "int f(vector<string>& tags)",
        '["ab","ab"]',
        "",
        [
            "1 <= tags.length, tags[i].length <= 20",
            "tags[i] consists of lowercase English alphabets.",
            "No letter appears more than once in tags[i].",
        ],
        lambda tags: all(len(set(each)) == len(each) and each.islower() for each in tags),
        (["aa"],),
    ),
    "queries into a list": (
        "int f(vector<int>& nums, vector<vector<int>>& asks)",
        "[5,6], [[0,1]]",
        "You are given a list nums of length n.",
        [
            "1 <= n, asks.length <= 60",
            "1 <= nums[i] <= 9",
            "asks[i] == [li, ri]",
            "0 <= li <= ri < n",
        ],
        lambda nums, asks: all(0 <= left <= right < len(nums) for left, right in asks),
        ([5], [[0, 1]]),
    ),
    "value set": (
        NUMS,
        "[2,50]",
        "",
        [*SHORT, "nums[i] is either 2, 50, or -7."],
        lambda nums: set(nums) <= {2, 50, -7},
        ([3],),
    ),
    "few different values": (
        NUMS,
        "[2,50,2]",
        "",
        [*SHORT, "1 <= nums[i] <= 99", "There are at most 40 distinct values in nums."],
        lambda nums: len(set(nums)) <= 40,
        (list(range(1, 42)),),
    ),
    "a repeat, and what only allows more": (
        "int f(string s, int k)",
        '"101", 3',
        "",
        [
            "2 <= s.length, k <= 60",
            "k is an integer.",
            "s contains only digits and may have leading zeros.",
            "s has at least one repeated character.",
        ],
        lambda s, k: s.isdecimal() and len(set(s)) < len(s),
        ("12", 3),
    ),
    "an aside after the full stop": (
        EDGES,
        "2, [[0,1]]",
        "Roads join the branches both ways, so the graph is undirected.",
        [
            *NODES,
            "1 <= edges.length <= 99",
            "All branches are reachable from each other by using the roads. (i.e., none is apart.)",
        ],
        lambda n, edges: groups(n, edges) == 1,
        (3, [[0, 1]]),
    ),
    "range with a gap": (
        NUMS,
        "[-1,9]",
        "",
        [*SHORT, "1 <= nums[i] <= 10^6 or nums[i] == -1"],
        lambda nums: 0 not in nums and min(nums) >= -1,
        ([0],),
    ),
    "even in a range": (
        NUMS,
        "[-4,8]",
        "",
        [*SHORT, "nums[i] is an even integer in the range [-99, 99]."],
        lambda nums: all(each % 2 == 0 and abs(each) < 99 for each in nums),
        ([3],),
    ),
    "permutation": (
        NUMS,
        "[2,1,3]",
        "You are given a permutation nums of the first numbers.",
        SHORT,
        lambda nums: sorted(nums) == list(range(1, len(nums) + 1)),
        ([1, 3],),
    ),
    "twice as long": (
        NUMS,
        "[2,1]",
        "",
        ["nums.length == 2 * n", "1 <= n <= 30", "1 <= nums[i] <= n + 1"],
        lambda nums: len(nums) % 2 == 0 and max(nums) <= len(nums) // 2 + 1 <= 31,
        ([1, 1, 1],),
    ),
    "neighbours": (
        NUMS,
        "[1,4]",
        "",
        [*SHORT, "1 <= nums[i] < nums[i + 1] <= 500"],
        lambda nums: all(a < b for a, b in pairwise(nums)),
        ([4, 4],),
    ),
    "sum": (
        "int f(vector<int>& nums, int k)",
        "[1,4], 3",
        "",
        [*SHORT, "1 <= nums[i] <= 90", "1 <= k <= sum(nums) <= 200"],
        lambda nums, k: k <= sum(nums) <= 200,
        ([1], 2),
    ),
    "sum of lengths": (
        "int f(vector<string>& tags)",
        '["ab"]',
        "",
        [
            "1 <= tags.length, tags[i].length <= 60",
            "The total length of all strings in tags is at most 70.",
            "tags consists of distinct strings.",
        ],
        lambda tags: len("".join(tags)) <= 70 and len(set(tags)) == len(tags),
        (["a" * 40, "b" * 40],),
    ),
    "grid": (
        "int f(vector<vector<int>>& plot, int k)",
        "[[0,1],[2,0]], 1",
        "You are given an m x n matrix plot.",
        [
            "1 <= m, n <= 40",
            "2 <= m * n <= 50",
            "1 <= k <= min(m, n)",
            "plot[i][j] is 0, 1, or 2.",
            "plot[0][0] == plot[m - 1][n - 1] == 0",
        ],
        lambda plot, k: (
            2 <= sum(map(len, plot)) <= 50
            and plot[0][0] == plot[-1][-1] == 0
            and k <= min(len(plot), *map(len, plot))
        ),
        ([[0, 1]], 1),
    ),
    "sorted both ways": (
        "int f(vector<vector<int>>& plot)",
        "[[1,5],[2,7]]",
        "",
        [
            "1 <= plot.length, plot[i].length <= 9",
            "1 <= plot[i][j] <= 99",
            "The rows and columns of plot are sorted in ascending order.",
        ],
        lambda plot: all(map(is_ordered, [*plot, *zip(*plot, strict=True)])),
        ([[1, 5], [2, 3]],),
    ),
    "tree as edges": (
        EDGES,
        "3, [[1,0],[1,2]]",
        "There is an undirected tree of n towns.",
        NODES,
        lambda n, edges: len(edges) == n - 1 and groups(n, edges) == 1,
        (4, [[0, 1], [1, 2], [2, 0]]),
    ),
    "simple connected graph": (
        EDGES,
        "3, [[1,0],[1,2]]",
        "The roads are two-way.",
        [
            *NODES,
            "edges.length <= 200",
            "The graph is connected and has no self-loops or repeated edges.",
        ],
        lambda n, edges: (
            groups(n, edges) == 1
            and len({frozenset(e) for e in edges if e[0] != e[1]}) == len(edges)
        ),
        (2, [[0, 1], [1, 0]]),
    ),
    "acyclic graph": (
        EDGES,
        "3, [[1,0],[1,2]]",
        "The roads are one-way.",
        [*NODES, "edges.length <= 200", "The graph has no cycles."],
        lambda n, edges: not has_cycle(edges),
        (2, [[0, 1], [1, 0]]),
    ),
    "parents": (
        "int f(vector<int>& parent)",
        "[-1,2,0]",
        "",
        [
            "1 <= parent.length <= 60",
            "parent[0] == -1",
            "parent represents a valid tree.",
            "0 <= parent[i] < parent.length for i != 0",
        ],
        lambda parent: groups(len(parent), list(enumerate(parent))[1:]) == 1,
        ([-1, 2, 1],),
    ),
    "all twice but one": (
        NUMS,
        "[4,9,4]",
        "",
        [*SHORT, "1 <= nums[i] <= 99", "Every value in nums appears twice, except for one."],
        lambda nums: sorted(map(nums.count, set(nums))) == [1] + [2] * (len(nums) // 2),
        ([1, 2, 3],),
    ),
    "one after another": (
        "int f(vector<int>& opens, vector<int>& closes)",
        "[1,4], [3,9]",
        "",
        [
            "1 <= opens.length == closes.length <= 60",
            "0 <= opens[i] < closes[i] <= 10^4",
            "closes[i] <= opens[i + 1]",
        ],
        lambda opens, closes: is_ordered(
            [end for pair in zip(opens, closes, strict=True) for end in pair]
        ),
        ([1, 2], [3, 4]),
    ),
    "equally long words": (
        "int f(vector<string>& rows)",
        '["ab","ba"]',
        "You are given some strings rows, all of the same length.",
        ["1 <= rows.length, rows[i].length <= 20"],
        lambda rows: len(set(map(len, rows))) == 1,
        (["a", "ab"],),
    ),
    "numbers as strings": (
        "int f(string low, string high)",
        '"9", "10"',
        "",
        ["1 <= low <= high <= 10^22", "low and high consist of digits."],
        lambda low, high: 1 <= int(low) <= int(high) <= 10**22,
        ("10", "9"),
    ),
    "time of day": (
        TEXT,
        '"07:30"',
        "",
        ['s is in the format "HH:MM".', "00 <= HH <= 23"],
        lambda s: s[2] == ":" and int(s[:2]) < 24 and int(s[3:]) < 60,
        ("24:00",),
    ),
    "bare signs": (
        TEXT,
        '"<<>"',
        "",
        ["1 <= s.length <= 60", "s is made up of the signs < and > alone."],
        lambda s: set(s) <= set("<>"),
        ("a",),
    ),
    "numeral": (
        TEXT,
        '"40"',
        "",
        ["1 <= s.length <= 60", "s has only digits from '0' to '4' and has no leading zeros."],
        lambda s: set(s) <= set("01234") and s == str(int(s)),
        ("04",),
    ),
    "words": (
        TEXT,
        '"to be"',
        "",
        [
            "1 <= s.length <= 60",
            "s consists of small letters and spaces.",
            "Words in s are separated by one space.",
        ],
        lambda s: s == " ".join(s.split()),
        ("to  be",),
    ),
    "perfect tree": (
        TREE,
        "[1,2,3]",
        "You are given the root of a perfect binary tree.",
        FEW_NODES,
        lambda root: None not in root and len(root) in (1, 3, 7, 15, 31, 63),
        ([1, 2],),
    ),
    "shallow tree": (
        TREE,
        "[1,2]",
        "",
        [*FEW_NODES, "The height of the tree is at most 2."],
        lambda root: len(root) <= 3,
        ([1, 2, None, 3],),
    ),
    "Chinese": (
        NUMS,
        "[1,4]",
        "",
        [*SHORT, "1 <= nums[i] <= 99", "nums 中的所有元素 互不相同", "nums.length 是偶数"],
        lambda nums: len(set(nums)) == len(nums) and len(nums) % 2 == 0,
        ([1, 1],),
    ),
}
READINGS |= {
    "neighbours in a grid": (
        "int f(vector<vector<int>>& field)",
        "[[1,2],[2,1]]",
        "",
        [
            "1 <= field.length, field[i].length <= 9",
            "1 <= field[i][j] <= 999",
            "No two adjacent cells are equal.",
        ],
        lambda field: all(
            a != b for row in [*field, *zip(*field, strict=True)] for a, b in pairwise(row)
        ),
        ([[1, 2], [1, 3]],),
    ),
    "a count in a misnamed grid": (
        "int f(vector<vector<int>>& mat)",
        "[[1,0]]",
        "",
        [
            "1 <= mat.length, mat[i].length <= 9",
            "matrix[i][j] is either 0 or 1.",
            "The number of 1's in matrix is in the range [1, 5].",
        ],
        lambda mat: 1 <= sum(map(sum, mat)) <= 5 and set().union(*mat) <= {0, 1},
        ([[0, 0]],),
    ),
    "a column by its word": (
        "int f(vector<vector<int>>& shifts)",
        "[[1,3],[2,3]]",
        "Each is shifts[i] = [starti, endi].",
        [
            "1 <= shifts.length <= 9",
            "0 <= starti, endi <= 30",
            "The start of each shift is unique.",
        ],
        lambda shifts: len(dict(shifts)) == len(shifts),
        ([[1, 2], [1, 3]],),
    ),
    "renamed columns in order": (
        "int f(vector<vector<int>>& spots)",
        "[[1,3],[2,3]]",
        "Each is spots[i] = [rowi, coli].",
        [
            "1 <= spots.length <= 9",
            "spots[i].length == 2",
            "0 <= xi, yi <= 30",
            "xi < xj for all 0 <= i < j < spots.length",
        ],
        lambda spots: all(a[0] < b[0] for a, b in pairwise(spots)),
        ([[2, 2], [1, 3]],),
    ),
    "a list of set words": (
        "int f(vector<string>& turns)",
        '["IN"]',
        "",
        ["1 <= turns.length <= 60", 'turns consists only of "IN" and "OUT".'],
        lambda turns: set(turns) <= {"IN", "OUT"},
        (["NO"],),
    ),
    "brackets named in passing": (
        TEXT,
        '"(())"',
        "Given a valid parentheses string s, return its worth.",
        ["2 <= s.length <= 40"],
        lambda s: all(s[:end].count("(") >= s[:end].count(")") for end in range(41)),
        (")(",),
    ),
    "a whole alphabet": (
        TEXT,
        '"0123456789"',
        "",
        ["s contains each digit exactly once."],
        lambda s: "".join(sorted(s)) == "0123456789",
        ("0023456789",),
    ),
    "the letters of a sentence": (
        TEXT,
        '"a b"',
        "",
        ["1 <= s.length <= 40", "Each word consists of lowercase English letters."],
        lambda s: all(each == " " or each.islower() for each in s),
        ("A b",),
    ),
    "a value that a list will not hold": (
        "int f(vector<int>& traps, int home)",
        "[1], 2",
        "",
        ["1 <= traps.length <= 9", "0 <= traps[i], home <= 20", "home will not be in traps."],
        lambda traps, home: home not in traps,
        ([1], 1),
    ),
    "a list that is named for what its items are": (
        "int f(vector<int>& blocked, int x)",
        "[1], 2",
        "",
        ["1 <= blocked.length <= 9", "0 <= blocked[i], x <= 20", "Square x is not blocked."],
        lambda blocked, x: x not in blocked,
        ([1], 1),
    ),
    "values of a tree": (
        "int f(TreeNode* root, int a, int b)",
        "[1,2], 1, 2",
        "",
        [*FEW_NODES, "0 <= Node.val <= 99", "a and b are values in the tree."],
        lambda root, a, b: a in root and b in root,
        ([1, 2], 1, 3),
    ),
    "the sum of a tree": (
        TREE,
        "[2,0]",
        "",
        [*FEW_NODES, "0 <= Node.val <= 70", "The sum of all Node.val is at most 99."],
        lambda root: sum(filter(None, root)) <= 99,
        ([70, 70],),
    ),
    "each of several linked lists sorted": (
        "int f(vector<ListNode*>& lanes)",
        "[[1,2],[3,4]]",
        "",
        ["1 <= lanes.length, lanes[i].length <= 9", "0 <= lanes[i][j] <= 9", "lanes[i] is sorted."],
        lambda lanes: all(map(is_ordered, lanes)),
        ([[2, 1]],),
    ),
    "two lists without a shared value": (
        "int f(vector<int>& mine, vector<int>& yours)",
        "[1], [2]",
        "",
        [
            "1 <= mine.length, yours.length <= 9",
            "0 <= mine[i], yours[i] <= 99",
            "The values of mine and yours together are distinct.",
        ],
        lambda mine, yours: len({*mine, *yours}) == len(mine + yours),
        ([1], [1]),
    ),
    "columns of a list named in the singular": (
        "int f(vector<vector<int>>& entries)",
        "[[1,2]]",
        "Each is entry[i] = [lowi, highi].",
        ["1 <= entries.length <= 9", "0 <= lowi < highi <= 9"],
        lambda entries: all(low < high for low, high in entries),
        ([[2, 1]],),
    ),
    "letters in pairs": (
        TEXT,
        '"abab"',
        "",
        [
            "2 <= s.length <= 40",
            "s has only small letters.",
            "Every letter of s occurs exactly twice.",
        ],
        lambda s: {s.count(each) for each in s} == {2},
        ("aaaa",),
    ),
    "pairs but for one, in passing": (
        NUMS,
        "[1,1,2]",
        "Given a sorted array where every element appears twice except for one, find it.",
        [*SHORT, "0 <= nums[i] <= 99"],
        lambda nums: is_ordered(nums) and len(nums) == 2 * len(set(nums)) - 1,
        ([1, 2, 3],),
    ),
    "a sign in each column": (
        "int f(vector<vector<int>>& grid)",
        "[[1,-1],[-1,1]]",
        "Given an m x n grid, work it out.",
        [
            "1 <= m, n <= 6",
            "-9 <= grid[i][j] <= 9",
            "Each column has at least one positive number.",
        ],
        lambda grid: all(max(column) > 0 for column in zip(*grid, strict=True)),
        ([[1, 0]],),
    ),
    "distinct and sorted": (
        NUMS,
        "[1,2]",
        "",
        [*SHORT, "0 <= nums[i] <= 99", "The values of nums are distinct and sorted."],
        lambda nums: nums == sorted(set(nums)),
        ([2, 1],),
    ),
    "two that differ": (
        "int f(vector<int>& heights)",
        "[1,2]",
        "",
        [
            "2 <= heights.length <= 9",
            "0 <= heights[i] <= 9",
            "At least two towers have different heights.",
        ],
        lambda heights: len(set(heights)) > 1,
        ([1, 1],),
    ),
    "a positive numeral": (
        TEXT,
        '"12"',
        "",
        ["1 <= s.length <= 40", "s represents a positive integer."],
        lambda s: int(s) > 0,
        ("0",),
    ),
    "the letters of all the words": (
        "int f(vector<string>& words)",
        '["ab"]',
        "",
        ["1 <= words.length, words[i].length <= 9", "The number of characters in words <= 20"],
        lambda words: len("".join(words)) <= 20,
        (["a" * 9] * 3,),
    ),
    "courses that can all be finished": (
        EDGES,
        "2, [[0,1]]",
        "Each of edges leads from one course to another.",
        [*NODES, "1 <= edges.length <= 60", "It is possible to finish all courses."],
        lambda _, edges: not has_cycle(edges),
        (2, [[0, 1], [1, 0]]),
    ),
    "a parameter called result": (
        "int f(vector<int>& result)",
        "[1]",
        "",
        ["1 <= result.length <= 9", "0 <= result[i] <= 9"],
        lambda result: set(result) <= set(range(10)),
        ([10],),
    ),
    "a bound beside a promise that the answer fits": (
        "int f(int k)",
        "1",
        "",
        ["1 <= k <= 99 and the answer fits in a 32-bit integer."],
        lambda k: 1 <= k <= 99,
        (100,),
    ),
}
