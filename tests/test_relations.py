"""A manifest's relations: how they are read, and which inputs they allow."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.generate.draw import draw_input
from judge.problem.interface import Parameter, Signature
from judge.problem.properties import is_prime
from judge.problem.relation_reader import parse_relation
from judge.values.types import parse_type

DECLARED = {
    "a": "vector<int>",
    "b": "vector<int>",
    "g": "vector<vector<int>>",
    "s": "string",
    "k": "int",
}
TYPES = {name: parse_type(text) for name, text in DECLARED.items()}


@pytest.mark.parametrize(
    ("text", "allowed", "forbidden"),
    [
        ("g < k", {"g": [[1], [2]], "k": 3}, {"g": [[1], [3]], "k": 3}),
        ("a[i] <= b[i]", {"a": [1, 5], "b": [1, 5]}, {"a": [1, 5], "b": [9, 4]}),
        ("a[i] <= b[j]", {"a": [1, 2], "b": [2, 5]}, {"a": [1, 5], "b": [1, 5]}),
        ("a[i] != b[j]", {"a": [1, 3], "b": [0, 2, 4]}, {"a": [1, 2], "b": [0, 2, 4]}),
        ("a[i - 1] < a[i]", {"a": [1, 2]}, {"a": [2, 2]}),
        ("a[i] != i", {"a": [1, 0]}, {"a": [1, 1]}),
        ("g[i][j] == g[j][i]", {"g": [[0, 1], [1, 0]]}, {"g": [[0, 1], [2, 0]]}),
        ("g[0][0] == 0", {"g": []}, {"g": [[1]]}),
        ("k <= a.length / 2", {"a": [0] * 5, "k": 2}, {"a": [0] * 5, "k": 3}),
        ("-2 ^ 2 + 1 < k - (1 - k)", {"k": 0}, {"k": -1}),
        ("sum(g[*].length) <= 2", {"g": [[1], [2]]}, {"g": [[1, 2], [3]]}),
        ("max(g[i][*]) == k", {"g": [[1, 2], []], "k": 2}, {"g": [[2], [1]], "k": 2}),
        ('count(s[*], "x") == 1', {"s": "axb"}, {"s": "xx"}),
        ("k <= unique(a[*])", {"a": [1, 2], "k": 2}, {"a": [1, 1], "k": 2}),
        ('s[0] not in "0-"', {"s": "10"}, {"s": "-1"}),
        ("distinct(g[*][0], g[*][1])", {"g": [[1, 2], [2, 1]]}, {"g": [[1, 2, 3], [1, 2, 4]]}),
        ("descending(g[*][j])", {"g": [[2, 5], [1, 5]]}, {"g": [[2, 5], [1, 6]]}),
        ("rotated(a[*])", {"a": [3, 1, 2]}, {"a": [2, 1, 3]}),
        ("mountain(a[*])", {"a": [1, 3, 2]}, {"a": [1, 3, 3, 2]}),
        ("palindrome(s[*])", {"s": "aba"}, {"s": "ab"}),
        ("balanced(s[*])", {"s": "(a)()"}, {"s": ")("}),
        ("permutation(a[*], b[*])", {"a": [1, 2], "b": [2, 1]}, {"a": [1, 1], "b": [1, 2]}),
        ("subsequence(a[*], b[*])", {"a": [1, 2], "b": [1, 0, 2]}, {"a": [1, 2], "b": [2, 1]}),
        ("disjoint(a[*], b[*])", {"a": [3, 1], "b": [4, 3]}, {"a": [3, 1], "b": [4, 5]}),
        ("rooted(a[*], b[*], 0, k)", {"a": [0], "b": [1], "k": 1}, {"a": [1], "b": [0], "k": 1}),
        ("prime(a[i])", {"a": [2, 97]}, {"a": [2, 91]}),
    ],
)
def test_a_relation_tells_inputs_apart_and_can_be_drawn(text, allowed, forbidden):
    rule = parse_relation(text, TYPES)
    assert (rule.holds(allowed), rule.holds(forbidden)) == (True, False)
    assert parse_relation(str(rule), TYPES) == rule
    for seed in range(5):
        arguments = draw_input(signature(rule), Random(seed), 6)
        assert rule.holds(dict(zip(TYPES, arguments, strict=True)))


def signature(rule):
    parameters = (
        Parameter(name, kind, alphabet="ax()0") if name == "s" else Parameter(name, kind, -9, 99)
        for name, kind in TYPES.items()
    )
    return Signature("f", tuple(parameters), TYPES["k"], relations=(rule,))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("k <= size", "size is no parameter"),
        ("k <=", "it ends too soon"),
        ("1 <= k <= 2", "<= is out of place"),
        ("1 <= 2", "it names no parameter"),
        ("s[0] < 5", "cannot be compared with 5"),
        ("a[i] + b[j] < k", "no one parameter has i and j"),
        ("sum(k) < 5", "sum cannot take k"),
        ("k < 1 / 0", "has no value"),
        ("simple(a[*])", "simple takes 2 operands"),
        ("(" * 5000, "too long"),
    ],
    ids=lambda text: text[:30],
)
def test_a_senseless_relation_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_relation(text, TYPES)


PLACES = ["k", "a[i]", "a[0]", "a[k]", "b[j]", "a.length", "g[i][0]", "g[i][j]", "g[i].length", "i"]
PLACES += [
    "s[i]",
    "s",
    '"a"',
    "0",
    "2",
    "0.5",
    "10 ^ 9",
    "sum(a[*])",
    "min(a[*])",
    "count(a[*], k)",
]
TERMS = st.recursive(
    st.sampled_from(PLACES),
    lambda term: st.builds("({} {} {})".format, term, st.sampled_from("+-*/%^"), term),
    max_leaves=3,
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(TERMS, st.sampled_from(["<", "<=", "==", "!=", ">"]), TERMS)
def test_any_relation_is_obeyed_or_refused(left, comparator, right):
    with suppress(ValueError):
        rule = parse_relation(f"{left} {comparator} {right}", TYPES)
        arguments = draw_input(signature(rule), Random(0), 3)
        assert rule.holds(dict(zip(TYPES, arguments, strict=True)))


def test_primes_agree_with_trial_division():
    numbers = [*range(-2, 3000), 3215031751, 2**31 - 1]
    primes = [n for n in numbers if n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))]
    assert list(filter(is_prime, numbers)) == primes
