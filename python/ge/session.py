import operator
from collections.abc import Mapping, Sequence
from ctypes import byref, c_size_t, c_void_p
from typing import TYPE_CHECKING, Any

from ge import _native
from ge.allocator import Allocator, MemBlock
from ge.error import GeError
from ge.graph import Graph, Tensor

if TYPE_CHECKING:
    from numpy.typing import NDArray


class _Callbacks:
    """An Allocator as the library calls it."""

    def __init__(self, allocator: Allocator) -> None:
        blocks: dict[int, list[MemBlock]] = {}
        failures: list[BaseException] = []

        def allocate(size: Any) -> int | None:
            try:
                block = allocator.malloc(size[0])
                address, size[0] = operator.index(block.addr), block.size
            except BaseException as error:
                failures.append(error)
                return None
            blocks.setdefault(address, []).append(block)
            return address

        def release(address: int) -> None:
            block = blocks[address].pop()
            if not blocks[address]:
                del blocks[address]
            allocator.free(block)

        self.failures = failures
        self.functions = _native.Allocate(allocate), _native.Release(release)


def _graph_id(graph_id: int) -> int:
    number = operator.index(graph_id)
    if not 0 <= number < 2**32:
        raise ValueError(f"graph_id is {number}, but must fit 32 unsigned bits")
    return number


def _stream(stream: int) -> int:
    if operator.index(stream) <= 0:
        raise ValueError("stream must be one that acl.rt.create_stream gave")
    return stream


class Session:
    """Holds graphs, and the variables that they share by name. A method without a result returns 0 or raises."""

    def __init__(self, options: Mapping[str, str] | None = None) -> None:
        self._handle = _native.created(_native.create_session, _native.destroy_session, _native.options_of(options))
        self._output_counts: dict[int, int] = {}
        self._allocators: dict[int | None, _Callbacks] = {}
        _native.pass_on_warnings()

    def add_graph(self, graph_id: int, add_graph: Graph, options: Mapping[str, str] | None = None) -> int:
        if not isinstance(add_graph, Graph):
            raise TypeError(f"add_graph must be a Graph, not {type(add_graph).__name__}")
        count = c_size_t()
        _native.add_graph(
            self._handle, _graph_id(graph_id), add_graph._handle, _native.options_of(options), byref(count)
        )
        self._output_counts[graph_id] = count.value
        _native.pass_on_warnings()
        return 0

    def compile_graph(self, graph_id: int) -> int:
        _native.compile_graph(self._handle, _graph_id(graph_id))
        return 0

    def remove_graph(self, graph_id: int) -> int:
        _native.remove_graph(self._handle, _graph_id(graph_id))
        self._output_counts.pop(graph_id, None)
        return 0

    def run_graph(self, graph_id: int, inputs: "Sequence[Tensor | NDArray[Any]]") -> list[Tensor]:
        """Gives host tensors. A NumPy array may stand for an input."""
        return self._run(graph_id, None, inputs)

    def run_graph_with_stream_async(self, graph_id: int, stream: int, inputs: Sequence[Tensor]) -> list[Tensor]:
        """Takes and gives device tensors, which are complete once the stream is synchronised."""
        return self._run(graph_id, _stream(stream), inputs)

    def register_external_allocator(self, stream: int, allocator: Allocator) -> int:
        if not isinstance(allocator, Allocator):
            raise TypeError(f"allocator must be an Allocator, not {type(allocator).__name__}")
        callbacks = _Callbacks(allocator)
        _native.set_allocator(self._handle, _stream(stream), *callbacks.functions)
        self._allocators[stream] = callbacks
        return 0

    def unregister_external_allocator(self, stream: int) -> int:
        _native.set_allocator(self._handle, _stream(stream), None, None)
        self._allocators.pop(stream, None)
        return 0

    def _run(self, graph_id: int, stream: int | None, inputs: "Sequence[Tensor | NDArray[Any]]") -> list[Tensor]:
        if not isinstance(inputs, list | tuple):
            raise TypeError(f"inputs must be a list of Tensor, not {type(inputs).__name__}")
        # The handles stay alive here even if another thread moves a tensor meanwhile.
        handles = [(each if isinstance(each, Tensor) else Tensor._borrowing(each))._handle for each in inputs]
        fed = (c_void_p * len(handles))(*[handle.address for handle in handles])
        outputs = (c_void_p * self._output_counts.get(graph_id, 0))()
        callbacks = self._allocators.get(stream)
        try:
            _native.run_graph(self._handle, _graph_id(graph_id), stream, fed, len(fed), outputs, len(outputs))
        except GeError as error:
            if callbacks is not None and callbacks.failures:
                raise error from callbacks.failures.pop()
            raise
        return [Tensor._of(_native.Handle(address, _native.destroy_tensor, callbacks)) for address in outputs]
