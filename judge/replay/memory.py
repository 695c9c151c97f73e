"""The recorded objects at one moment of a run, and their values as text."""

from collections.abc import Iterator, Sequence

from judge.replay.steps import Shape, Step, Value, target_of

MORE = "…"
MOST_NODES = 64
DEEPEST_POINTER = 2
_BRACKETS = {"tuple": ("(", ")"), **dict.fromkeys(("set", "map", "struct"), ("{", "}"))}


class Memory:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.values: dict[int, Value] = {}
        self._shapes = shapes
        self._texts: dict[tuple[int, bool], str] = {}  # of shapes with no pointer, which stay put
        self._pointers_followed = 0

    def advance(self, step: Step) -> None:
        self.values.update(step.changed())

    def shape(self, value: Value) -> Shape | None:
        return self._shapes[value] if isinstance(value, int) else None

    def text(self, value: Value, depth: int = 0) -> str:
        """The value as text. A list or tree is in LeetCode's notation or, deeper down, one node."""
        if isinstance(value, str):
            if (target := target_of(value)) is not None:
                return self._pointer_text(target, depth)
            return MORE if value == "..." else value
        if (key := (value, depth > 0)) in self._texts:
            return self._texts[key]
        followed = self._pointers_followed
        text = self._shape_text(self._shapes[value], depth)
        if followed == self._pointers_followed:
            self._texts[key] = text
        return text

    def variable_text(self, at: int) -> str:
        """A variable's value as text. A node, such as a sentinel, is written as its list."""
        pointer = f"@{at}"
        return self.text(pointer if "next" in self._fields(pointer) else self.values[at])

    def _shape_text(self, shape: Shape, depth: int) -> str:
        more = [MORE] if shape.left_out else []
        if shape.kind == "text":
            return f'"{shape.items[0]}{"".join(more)}"'
        if shape.kind == "map":
            texts = [":".join(self._entry_texts(pair, depth)) for pair in shape.items]
        elif shape.kind == "struct" and depth and any(map(self._is_link, shape.items)):
            return f"node({self._data(dict(zip(shape.fields, shape.items, strict=True)))})"
        elif shape.kind == "struct":
            fields = zip(shape.fields, shape.items, strict=True)
            texts = [
                ("" if depth else f"{name}=") + self.text(each, depth + 1) for name, each in fields
            ]
        else:
            texts = [self.text(each, depth + isinstance(each, int)) for each in shape.items]
        opening, closing = _BRACKETS.get(shape.kind, ("[", "]"))
        return opening + ",".join(texts + more) + closing

    def _entry_texts(self, pair: Value, depth: int = 0) -> list[str]:
        shape = self.shape(pair)
        return [self.text(each, depth + 1) for each in (shape.items if shape else [pair, pair])]

    def _keys(self, shape: Shape) -> set[str]:
        return {self._entry_texts(pair)[0] for pair in shape.items}

    def _fields(self, pointer: Value) -> dict[str, Value]:
        target = target_of(pointer)
        shape = None if target is None else self.shape(self.values.get(target, "..."))
        return dict(zip(shape.fields, shape.items, strict=False)) if shape else {}

    def _pointer_text(self, target: int, depth: int) -> str:
        self._pointers_followed += 1
        pointer, value = f"@{target}", self.values.get(target, "...")
        fields = self._fields(pointer)
        if fields.keys() >= {"val", "left", "right"} and not depth:
            return f"[{','.join(self._level_order(pointer))}]"
        if "next" in fields and not self.shape(fields["next"]) and not depth:
            return f"[{','.join(self._chain(pointer))}]"
        if not all(map(self._is_datum, fields.values())):
            return f"node({self._data(fields)})"
        if value in ("freed", "end or invalid", "..."):
            return self.text(value)
        return f"→{self.text(value, depth + 1)}" if depth < DEEPEST_POINTER else f"→{MORE}"

    def _data(self, fields: dict[str, Value]) -> str:
        """What a node holds besides its links. Of its flags, only those that are set."""
        return ",".join(
            name if value == "true" else self.text(value)
            for name, value in fields.items()
            if self._is_datum(value) and value != "false"
        )

    def _is_link(self, value: Value) -> bool:
        """Whether the value is a pointer, or holds one."""
        if shape := self.shape(value):
            return shape.kind != "text" and any(map(self._is_link, shape.items))
        return not self._is_datum(value)

    def _is_datum(self, value: Value) -> bool:
        if shape := self.shape(value):
            return shape.kind == "text"
        return value not in ("null", "invalid") and target_of(value) is None

    def _item(self, fields: dict[str, Value]) -> str:
        data = self._data(fields)
        return f"({data})" if "," in data else data

    def _chain(self, pointer: Value) -> Iterator[str]:
        seen: set[Value] = set()
        while (fields := self._fields(pointer)) and pointer not in seen and len(seen) < MOST_NODES:
            seen.add(pointer)
            yield self._item(fields)
            pointer = fields.get("next", "null")
        if pointer != "null":
            yield self._dead_end(pointer, seen)

    def _level_order(self, root: Value) -> list[str]:
        texts, waiting, seen = [], [root], set[Value]()
        for pointer in waiting:
            fields = self._fields(pointer)
            if "val" in fields and pointer not in seen and len(seen) < MOST_NODES:
                seen.add(pointer)
                texts.append(self.text(fields["val"], 1))
                waiting += [fields.get(each, "null") for each in ("left", "right")]
            else:
                texts.append(self._dead_end(pointer, seen))
        while texts[-1] == "null":
            texts.pop()
        return texts

    def _dead_end(self, pointer: Value, seen: set[Value]) -> str:
        if pointer in seen:
            return f"↺{self._item(self._fields(pointer))}"
        return MORE if self._fields(pointer) else self.text(pointer)

    def changed_cells(self, before: Value, after: Value) -> list[str] | None:
        """Each changed cell, as `[2][3]='Q'`. None if more than the cells' values differs."""
        old, new = self.shape(before), self.shape(after)
        if before == after:
            return []
        if not old or not new or old.kind != new.kind:
            return None
        if new.kind == "map" and self._keys(old) <= self._keys(new):
            entries = [self._entry_texts(pair) for pair in new.items if pair not in old.items]
            return [f"[{key}]={value}" for key, value in entries]
        if new.kind == "text":
            was, now = str(old.items[0]), str(new.items[0])
            if len(was) != len(now) or "\\" in was + now:
                return None
            return [f"[{at}]='{each}'" for at, each in enumerate(now) if each != was[at]]
        if new.kind != "list" or len(old.items) != len(new.items):
            return None
        cells = []
        for index, (one, other) in enumerate(zip(old.items, new.items, strict=True)):
            inner = self.changed_cells(one, other)
            if inner is None:
                inner = [f"={self.text(other, 1)}"]
            cells += [f"[{index}]{each}" for each in inner]
        return cells
