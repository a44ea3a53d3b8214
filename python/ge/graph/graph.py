from dataclasses import dataclass
from enum import IntEnum

from foothill.library import encoded
from ge import _native


class DumpFormat(IntEnum):
    kOnnx = 0
    kTxt = 1
    kReadable = 2


@dataclass(frozen=True)
class Node:
    name: str
    type: str


Operator = Node


class Graph:
    """What GraphBuilder.build_and_reset gives."""

    def __init__(self, name: str, handle: _native.Handle) -> None:
        self.name, self._handle = name, handle

    def get_all_nodes(self) -> list[Node]:
        """In the order of their creation, without those of subgraphs."""
        texts = _native.texts_from(_native.list_nodes, self._handle)
        return list(map(Node, texts[::2], texts[1::2]))

    def dump_to_stream(self, format: DumpFormat = DumpFormat.kReadable) -> str:
        return _native.texts_from(_native.dump, self._handle, DumpFormat(format))[0]

    def dump_to_file(self, format: DumpFormat = DumpFormat.kReadable, suffix: str = "") -> None:
        _native.dump_to_file(self._handle, DumpFormat(format), encoded(suffix))

    def __str__(self) -> str:
        return self.dump_to_stream()
