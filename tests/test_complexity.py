"""Small solutions of known growth get their classes from either compiler."""

import pytest
from conftest import CACHE
from support import COMPILERS

from judge.app.kit import Kit, Settings
from judge.ranking.complexity import Complexity, measure_complexity
from judge.run.builds import Builds
from judge.run.results import Submission

HELPERS = """
using Rows = vector<vector<int>>;
long sum = 0;
long halve(int n) { return n ? halve(n / 2) + 1 : 0; }
long descend(int n) { return n ? descend(n - 1) + 1 : 0; }
long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
void merge_sort(vector<int>& a, int low, int high) {
    if (high - low < 2) return;
    int middle = (low + high) / 2;
    merge_sort(a, low, middle), merge_sort(a, middle, high);
    vector<int> both;
    merge(&a[low], &a[middle], &a[middle], a.data() + high, back_inserter(both));
    copy(both.begin(), both.end(), &a[low]);
}
void subsets(int left, vector<int>& path, Rows& out) {
    if (!left) return out.push_back(path);
    subsets(left - 1, path, out);
    path.push_back(left), subsets(left - 1, path, out), path.pop_back();
}
void permute(vector<int>& a, size_t at) {
    for (size_t i = at; i < a.size(); ++i) swap(a[at], a[i]), permute(a, at + 1), swap(a[at], a[i]);
}
#define EACH(i, end) for (int i = 0; i < (end); ++i)
"""
# Each has the numbers `a`, a `text` as long, their length `n`, and the answer `out`.
DOUBLING = [
    ("1", "1", "sum = a[0] + text[0];"),
    ("1", "1", "vector<int> table(5000); EACH(i, 5000) table[i] = i;"),
    ("log n", "1", "for (int left = n; left; left /= 2) ++sum;"),
    ("log n", "1", "sum = *lower_bound(a.begin(), a.end(), a[0]);"),
    ("log n", "log n", "halve(n);"),
    ("n", "1", "for (int x : a) if (x % 3) sum += x;"),
    ("n", "1", "map<char, int> seen; for (char c : text) ++seen[c];"),
    ("n", "1", "unordered_map<char, int> seen; for (char c : text) ++seen[c];"),
    ("n", "1", "static char table[1 << 20]; memset(table, 1, 1 << 20); EACH(i, n) ++table[i];"),
    ("n", "1", "out.emplace_back(); for (int x : a) out[0].push_back(x);"),
    ("n", "1", "for (int x : a) out.push_back({x, x});"),
    ("n", "1", "EACH(i, n) out.emplace_back(48, i);"),
    ("n", "1", "make_heap(a.begin(), a.end());"),
    ("n", "n", "descend(n);"),
    ("n", "n", "int table[n]; EACH(i, n) table[i] = i;"),
    ("n", "n", "string copy = text;"),
    ("n", "n", "vector<int> copy = a; out.emplace_back(2 * n);"),
    ("n", "n", "unordered_set<int> seen; for (int x : a) seen.insert(x);"),
    ("n", "n", "unordered_map<int, int> seen; for (int x : a) ++seen[x % n];"),
    ("n", "n", "vector<int> kept; for (int x : a) if (x % 2) kept.push_back(x);"),
    ("n", "n", "queue<int> waiting; for (int x : a) waiting.push(x);"),
    ("n", "n", "EACH(i, n) new int(i);"),
    ("n", "n", "free(calloc(n, 4));"),
    ("n log n", "log n", "sort(a.begin(), a.end());"),
    ("n log n", "log n", "sort(a.begin(), a.end()); EACH(i, n) EACH(j, 20) sum += a[i];"),
    ("n log n", "n", "merge_sort(a, 0, n);"),
    ("n log n", "n", "set<int> seen(a.begin(), a.end());"),
    (
        "n log n",
        "n",
        "priority_queue<int> heap; for (int x : a) heap.push(x); EACH(i, n) heap.pop();",
    ),
    ("n log n", "1", "EACH(i, n) for (int bits = i; bits; bits /= 2) ++sum;"),
    ("n^2", "1", "EACH(i, n) EACH(j, i) sum += a[i] < a[j];"),
    ("n^2", "1", "while (!a.empty()) a.erase(a.begin());"),
    ("n^2", "1", "for (size_t i = 0; i < strlen(text.c_str()); ++i) ++sum;"),
    ("n^2", "n", "EACH(i, n) sum += text.substr(i).size();"),
    ("n^2", "n^2", "Rows table(n, vector<int>(n)); EACH(i, n) EACH(j, n) table[i][j] = i;"),
    ("n^3", "1", "EACH(i, n) EACH(j, i) EACH(k, j) sum += a[k];"),
    ("exponential", "n", "fib(n / 2);"),
    ("unclear", "1", "for (int i = 0; i * i < n; ++i) ++sum;"),
    ("unclear", "1", "EACH(i, n) for (int j = 0; j * j < n; ++j) ++sum;"),
    ("unclear", "1", "EACH(i, n) EACH(j, n) for (int k = n; k; k /= 2) ++sum;"),
    ("unclear", "1", "EACH(i, n) EACH(j, i) EACH(k, j) EACH(l, k) ++sum;"),
    ("unclear", "unclear", "thread([&] { EACH(i, n) ++sum; }).join();"),
]
BY_ONES = [
    ("n", "1", "EACH(i, n) ++sum;"),
    ("n", "n", "vector<int> fixed(26); descend(n);"),
    ("n^2", "1", "EACH(i, n) EACH(j, n) ++sum;"),
    ("n^3", "1", "EACH(i, n) EACH(j, n) EACH(k, n) ++sum;"),
    ("exponential", "n", "fib(n);"),
    ("exponential", "n", "vector<int> path; subsets(n, path, out);"),
    ("exponential", "n", "permute(a, 0);"),
    ("exponential", "exponential", "vector<int> path; Rows all; subsets(n, path, all);"),
]
KNOWN = [
    *((*each, [2 << power for power in range(14)]) for each in DOUBLING),
    *((*each, list(range(1, 11))) for each in BY_ONES),
]
# The input picks the body, so that one build serves them all.
BRANCHES = "\n".join(f"case {at}: {{ {each[2]} }} break;" for at, each in enumerate(KNOWN))
SOURCE = f"""{HELPERS}
class Solution {{ public: Rows out; Rows grow(vector<int>& a, string text, int body) {{
    int n = a.size();
    switch (body) {{ {BRANCHES} }}
    return out;
}} }};
"""
MANIFEST = """
format_version = 1
title = "Grow"
[signature]
method = "grow"
returns = "vector<vector<int>>"
parameters = [
    { name = "a", type = "vector<int>" },
    { name = "text", type = "string" },
    { name = "body", type = "int" },
]
"""
HOOKS = """
from random import Random
from judge.hooks import Suite

def sample(dice, n):
    rng = Random(n)
    return rng.choices(range(10**6), k=n), "".join(rng.choices("abcdefgh", k=n)), {body}

suite = Suite(edges={{}}, sample=sample, largest=1, growth={sizes})
"""


@pytest.mark.parametrize("compiler", COMPILERS)
def test_known_classes_are_named(judge, compiler):
    path = judge.folder / judge.write("grow.cpp", SOURCE)
    for body, (*_, sizes) in enumerate(KNOWN):
        judge.write(f"problems/grow{body}/problem.toml", MANIFEST)
        judge.write(f"problems/grow{body}/hooks.py", HOOKS.format(body=body, sizes=sizes))
    kit = Kit(Settings(judge.folder, CACHE, compiler))
    mistaken = {}
    for body, (time, memory, code, _) in enumerate(KNOWN):
        submission = Submission(kit.catalog.find(f"grow{body}"), path.name, path)
        measured = measure_complexity(Builds(kit.runtime, submission))
        if measured != Complexity(time, memory):
            mistaken[code] = measured
    assert not mistaken
