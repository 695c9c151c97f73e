"""Pages with a NestedInteger, and iterators whose examples give all that they yield."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st
from test_new import page, starter

from judge.values.kind import Domain
from judge.values.nested import NestedInteger

CRATES = """\
7001. Unpack Crates
Example 1:
Input: crates = [[4,[]],-5,[[6]]]
Output: [4,-5,6]
Constraints:
1 <= crates.length <= 20
class Unpacker {
public:
    Unpacker(vector<NestedInteger>& crates) { open(crates); }
    int next() { return items[at++]; }
    bool hasNext() { return at < items.size(); }
private:
    vector<int> items;
    size_t at = 0;
    void open(vector<NestedInteger>& crates) {
        for (auto& each : crates) {
            if (each.isInteger()) items.push_back(each.getInteger());
            else open(each.getList());
        }
    }
};"""


def test_an_iterator_is_judged_by_all_that_it_yields(judge):
    assert "all that next() yields" in judge("new", "-", input=CRATES, status=0).stdout
    solution = CRATES[CRATES.index("class") :]
    assert judge.test(solution)["verdict"] == "AC"
    shallow = judge.test(solution.replace("else open(each.getList());", ""), "--quick")
    assert "answer[0] is -5, expected 4" in shallow["text"]


def test_a_nested_integer_comes_back_as_it_was_built(judge):
    declaration = "NestedInteger box(NestedInteger item)"
    text = page(declaration, "item = [1,[],[-2]]", "[[1,[],[-2]],7]")
    judge("new", "-", input=text, status=0)
    body = "NestedInteger all, last; last.setInteger(7); all.add(item); all.add(last); return all;"
    assert judge.test(starter(declaration, body), "--quick")["verdict"] == "AC"
    assert "has length 0" in judge.json("test", "7001", "--quick")[0]["message"]


@given(st.lists(st.integers(0, 3), max_size=9), st.integers(0, 2**32).map(Random))
def test_a_drawn_nested_integer_holds_its_items_and_shrinks_to_an_end(items, rng):
    kind = NestedInteger()
    value, seen = kind.assemble(rng, items), []
    assert kind.leaves(value) == items
    while simpler := list(kind.simpler(value, Domain())):
        assert all(kind.conform(each, "x") == each for each in simpler)
        seen.append(value)
        value = rng.choice(simpler)
        assert value not in seen
