"""Makes containers, lists and trees readable in gdb, which loads this with `source`."""

import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gdb  # type: ignore[import-untyped]

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).parent))

if TYPE_CHECKING:
    from judge.native.debuggers import judge_nodes
else:
    import judge_nodes

# The containers whose heading, such as "std::vector of length 2, capacity 4", only hides the items.
SEQUENCES = tuple(
    f"std::{name}<"
    for name in ("vector", "deque", "__cxx11::list", "stack", "queue", "priority_queue")
)


class NodePrinter:
    """For a pointer to a node."""

    def __init__(self, pointer: Any, fields: tuple[str, ...]) -> None:
        self._pointer = pointer
        self._fields = fields

    def to_string(self) -> str:
        return judge_nodes.describe(int(self._pointer), self._fields, self._read)

    def _read(self, address: int) -> "judge_nodes.Node | None":
        node = gdb.Value(address).cast(self._pointer.type).dereference()
        try:
            node.fetch_lazy()
            links = [int(link) for field in self._fields for link in _pointers(node[field])]
            return judge_nodes.Node(_label(node), links)
        except gdb.error:
            return None


class SequencePrinter:
    """The library's own printer, less its heading."""

    def __init__(self, library_printer: Any) -> None:
        self.children = library_printer.children

    def to_string(self) -> "str | None":
        return "{}" if next(iter(self.children()), None) is None else None

    def display_hint(self) -> str:
        return "array"


class FunctionPrinter:
    """For a std::function, whose insides would fill the screen."""

    def to_string(self) -> str:
        return "(a function)"


def _pointers(field: Any) -> Iterator[Any]:
    if field.type.strip_typedefs().code == gdb.TYPE_CODE_PTR:
        yield field
    elif printer := gdb.default_visualizer(field):
        yield from (item for _, item in islice(printer.children(), judge_nodes.MOST_ITEMS + 1))


def _label(node: Any) -> str:
    fields = node.type.strip_typedefs().fields()
    plain = [each.name for each in fields if each.name and "*" not in str(each.type)]
    named = [name for name in judge_nodes.LABEL_FIELDS if name in plain]
    return ":".join(str(node[name]) for name in named or plain)


def _link_fields(struct: Any) -> tuple[str, ...]:
    def is_link(field_type: Any) -> bool:
        pointer = field_type.strip_typedefs()
        return bool(pointer.code == gdb.TYPE_CODE_PTR and _plain(pointer.target()) == struct)

    types = {each.name: _plain(each.type) for each in struct.fields()}
    vectors = [name for name, each in types.items() if (each.tag or "").startswith("std::vector<")]
    return judge_nodes.link_fields(
        [name for name, each in types.items() if is_link(each)],
        [name for name in vectors if is_link(types[name].template_argument(0))],
    )


def _plain(value_type: Any) -> Any:
    return value_type.strip_typedefs().unqualified()


def find_printer(value: Any) -> object:
    value_type = _plain(value.type)
    if value_type.code == gdb.TYPE_CODE_PTR:
        target = _plain(value_type.target())
        fields = _link_fields(target) if target.code == gdb.TYPE_CODE_STRUCT else ()
        return NodePrinter(value, fields) if fields else None
    if value_type.code == gdb.TYPE_CODE_REF:
        value_type = _plain(value_type.target())
    name = value_type.tag or ""
    if not name.endswith(">"):  # a type inside a template, such as vector<int>::_Vector_impl
        return None
    if name.startswith("std::function<"):
        return FunctionPrinter()
    printers = sys.modules.get("libstdcxx.v6.printers")
    library_printer = printers and name.startswith(SEQUENCES) and printers.libstdcxx_printer(value)
    return SequencePrinter(library_printer) if library_printer else None


def load_library_printers(library: Path) -> None:
    """gdb loads libstdc++'s own printers only from folders that it was told to trust."""
    for prefix in library.resolve().parents:
        for package in sorted(prefix.glob("share/gcc*/python/libstdcxx"), reverse=True):
            sys.path.append(str(package.parent))
            from libstdcxx.v6 import register_libstdcxx_printers  # type: ignore[import-not-found]

            register_libstdcxx_printers(None)
            return
    print(f"No printers were found for {library}, so containers are shown raw.")


def prepare(objfile: Any) -> None:
    # gdb asks the files' printers before any global one.
    objfile.pretty_printers.insert(0, find_printer)
    path = Path(objfile.filename)
    if path.name.startswith("libstdc++.so") and "libstdcxx.v6" not in sys.modules:
        load_library_printers(path)


for loaded in gdb.objfiles():
    prepare(loaded)
gdb.events.new_objfile.connect(lambda event: prepare(event.new_objfile))
