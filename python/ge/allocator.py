from abc import ABC, abstractmethod


class MemBlock:
    """Device memory that an Allocator gave."""

    def __init__(self, addr: int, size: int) -> None:
        self._addr, self._size = addr, size

    @property
    def addr(self) -> int:
        return self._addr

    @property
    def size(self) -> int:
        return self._size


class Allocator(ABC):
    """A source of device memory for one stream. It stays alive for as long as any of its blocks is in use."""

    @abstractmethod
    def malloc(self, size: int) -> MemBlock: ...

    @abstractmethod
    def free(self, block: MemBlock) -> None: ...
