"""Characters, which are ASCII, and strings, which are UTF-8."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from string import ascii_lowercase

from judge.values.kind import Domain, Kind, Scalar
from judge.values.model import Value

_ASCII = frozenset(map(chr, range(128)))


class Char(Scalar):
    name = "char"
    is_letter = True

    def conform(self, value: Value, name: str) -> Value:
        if type(value) is not str or value not in _ASCII:
            raise self.misfit(value, name)
        return value

    def are_canonical(self, items: list[Value]) -> bool:
        return set(map(type, items)) == {str} and _ASCII.issuperset(items)

    def variety(self, domain: Domain) -> float:
        return len(domain.alphabet or ascii_lowercase)

    def maker(self, rng: Random, domain: Domain, count: int, scale: float) -> Callable[[], Value]:
        letters = list(domain.alphabet or ascii_lowercase)
        if not domain.distinct and rng.random() < 0.5:
            letters = rng.sample(letters, min(len(letters), rng.randint(2, 4)))
        return lambda: rng.choice(letters)

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        """The letter, or a whole text, with one letter replaced by the alphabet's first."""
        first = (domain.alphabet or ascii_lowercase)[0]
        yield from (value.replace(each, first) for each in dict.fromkeys(value) if each != first)


CHAR = Char()


class String(Kind):
    name = "string"
    leaf = CHAR

    def conform(self, value: Value, name: str) -> Value:
        if type(value) is not str:
            raise self.misfit(value, name)
        if not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
            raise ValueError(f"{name} is not valid Unicode")
        return value

    def are_canonical(self, items: list[Value]) -> bool:
        return set(map(type, items)) == {str} and all(map(str.isascii, items))

    def all_leaves(self, items: list[Value]) -> Sequence[Value]:
        return "".join(items)

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        return "".join(items)

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        return CHAR.simpler(value, domain)
