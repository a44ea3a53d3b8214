from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from ctypes import byref, c_int64, c_size_t, c_void_p
from enum import StrEnum
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from foothill.library import encoded
from ge import _native
from ge._native import array_of, int64
from ge.es._attributes import attribute
from ge.graph import DataType, Format, Graph, Tensor

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Whatever is not a holder becomes a Const. Python's numbers give INT64, or FLOAT if any of them is a float.
TensorLike: TypeAlias = "TensorHolder | Tensor | NDArray[Any] | float | Sequence[Any]"

_scoped_attributes: ContextVar[tuple[tuple[str, object], ...]] = ContextVar("attributes", default=())
_scoped_predecessors: ContextVar[tuple["TensorHolder", ...]] = ContextVar("predecessors", default=())


@contextmanager
def attr_scope(attributes: Mapping[str, object]) -> Iterator[None]:
    """Gives these attributes to every node that this thread makes inside the block."""
    token = _scoped_attributes.set((*_scoped_attributes.get(), *attributes.items()))
    try:
        yield
    finally:
        _scoped_attributes.reset(token)


@contextmanager
def control_dependency_scope(tensors: Sequence["TensorHolder"]) -> Iterator[None]:
    """Every node that this thread adds to their builder inside the block runs after these."""
    if not all(isinstance(tensor, TensorHolder) for tensor in tensors):
        raise TypeError("a control dependency must be a TensorHolder")
    token = _scoped_predecessors.set((*_scoped_predecessors.get(), *tensors))
    try:
        yield
    finally:
        _scoped_predecessors.reset(token)


class InputType(StrEnum):
    DATA = "Data"


class TensorHolder:
    """An output of a node in a GraphBuilder."""

    # An array on the left of an operator then leaves the operation to us.
    __array_ufunc__ = None

    def __init__(self, builder: "GraphBuilder", node: int | None, output: int) -> None:
        self._builder, self._node, self._output = builder, node, output

    def get_owner_builder(self) -> "GraphBuilder":
        return self._builder

    def set_data_type(self, data_type: DataType) -> Self:
        return self._declare(DataType(data_type), -1, None)

    def set_format(self, format: Format) -> Self:
        return self._declare(-1, Format(format), None)

    def set_shape(self, shape: Sequence[int]) -> Self:
        return self._declare(-1, -1, array_of(c_int64, map(int64, shape)))

    def _declare(self, dtype: int, format: int, dims: Any) -> Self:
        edge = self._builder._edge(self)
        _native.declare(self._builder._handle, byref(edge), dtype, format, dims, 0 if dims is None else len(dims))
        return self

    def __add__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Add", [[self], [other]])[0]

    def __sub__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Sub", [[self], [other]])[0]

    def __mul__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Mul", [[self], [other]])[0]

    def __truediv__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Div", [[self], [other]])[0]

    def __radd__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Add", [[other], [self]])[0]

    def __rsub__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Sub", [[other], [self]])[0]

    def __rmul__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Mul", [[other], [self]])[0]

    def __rtruediv__(self, other: TensorLike) -> "TensorHolder":
        return add_node("Div", [[other], [self]])[0]


def _flattened(value: Any) -> tuple[list[Any], list[int]]:
    """The numbers in nested lists, and their shape."""
    items, shape = [value], list[int]()
    while items and isinstance(items[0], list | tuple) and len(shape) <= _native.MOST_AXES:
        shape.append(len(items[0]))
        if not all(isinstance(item, list | tuple) and len(item) == shape[-1] for item in items):
            raise ValueError("nested lists must be of equal lengths")
        items = [member for item in items for member in item]
    if not all(issubclass(kind, Real) for kind in set(map(type, items))):
        raise TypeError(f"a TensorHolder, a Tensor, an array or real numbers are needed, not {type(value).__name__}")
    return items, shape


def _tensor_of(value: Any, dtype: DataType | None = None, shape: Sequence[int] | None = None) -> Tensor:
    if isinstance(value, Tensor) and dtype is None and shape is None:
        return value
    if hasattr(value, "__array__"):
        return Tensor(value, data_type=dtype, shape=shape)
    numbers, own_shape = _flattened(value)
    if dtype is None:
        dtype = DataType.DT_INT64 if all(isinstance(number, Integral) for number in numbers) else DataType.DT_FLOAT
    return Tensor(numbers, data_type=dtype, shape=own_shape if shape is None else shape)


class GraphBuilder:
    """Builds one graph. A step that raises leaves it usable. It is for one thread at a time."""

    def __init__(self, name: str | None = None) -> None:
        self.name = "graph" if name is None else name
        self._handle = _native.created(_native.create_builder, _native.destroy_builder, encoded(self.name))

    def create_input(
        self,
        index: int,
        *,
        name: str | None = None,
        type_str: InputType = InputType.DATA,
        data_type: DataType | None = None,
        format: Format = Format.FORMAT_ND,
        shape: Sequence[int] | None = None,
    ) -> TensorHolder:
        """It takes a tensor of any shape, and unless `data_type` is given, of any dtype."""
        dtype = -1 if data_type is None else DataType(data_type)
        declared = dtype, Format(format), None if shape is None else array_of(c_int64, map(int64, shape))
        return self._add(InputType(type_str).value, name, attributes={"index": int64(index)})[0]._declare(*declared)

    def create_inputs(self, num: int, start_index: int = 0) -> list[TensorHolder]:
        return [self.create_input(index) for index in range(start_index, start_index + num)]

    def create_variable(self, index: int, name: str) -> TensorHolder:
        """The graphs of a session share their variables by name."""
        return self._add("Variable", name, attributes={"index": int64(index)})[0]

    def create_const(
        self, value: Any, data_type: DataType | None = None, shape: Sequence[int] | None = None
    ) -> TensorHolder:
        """From a Tensor, an array, a number or nested lists."""
        return self._add("Const", attributes={"value": _tensor_of(value, data_type, shape)})[0]

    def create_const_int32(self, value: Any, shape: Sequence[int] | None = None) -> TensorHolder:
        return self.create_const(value, DataType.DT_INT32, shape)

    def create_const_int64(self, value: Any, shape: Sequence[int] | None = None) -> TensorHolder:
        return self.create_const(value, DataType.DT_INT64, shape)

    def create_const_uint32(self, value: Any, shape: Sequence[int] | None = None) -> TensorHolder:
        return self.create_const(value, DataType.DT_UINT32, shape)

    def create_const_uint64(self, value: Any, shape: Sequence[int] | None = None) -> TensorHolder:
        return self.create_const(value, DataType.DT_UINT64, shape)

    def create_const_float(self, value: Any, shape: Sequence[int] | None = None) -> TensorHolder:
        return self.create_const(value, DataType.DT_FLOAT, shape)

    def create_scalar_int32(self, value: int) -> TensorHolder:
        return self.create_const_int32(value, ())

    def create_scalar_int64(self, value: int) -> TensorHolder:
        return self.create_const_int64(value, ())

    def create_scalar_uint32(self, value: int) -> TensorHolder:
        return self.create_const_uint32(value, ())

    def create_scalar_uint64(self, value: int) -> TensorHolder:
        return self.create_const_uint64(value, ())

    def create_scalar_float(self, value: float) -> TensorHolder:
        return self.create_const_float(value, ())

    def create_vector_int64(self, value: Sequence[int]) -> TensorHolder:
        return self.create_const_int64(value, (len(value),))

    def set_graph_output(self, tensor: TensorHolder, output_index: int) -> None:
        _native.set_output(self._handle, byref(self._edge(tensor)), int64(output_index))

    def build_and_reset(self, outputs: Sequence[TensorHolder] | None = None) -> Graph:
        edges = array_of(_native.Edge, map(self._edge, outputs or ()))
        return Graph(self.name, _native.created(_native.build, _native.destroy_graph, self._handle, edges, len(edges)))

    def _edge(self, tensor: TensorHolder, port: int = 0) -> _native.Edge:
        if not isinstance(tensor, TensorHolder):
            raise TypeError(f"a TensorHolder is needed, not {type(tensor).__name__}")
        if tensor._builder is not self:
            raise ValueError(f"a tensor of the builder {tensor._builder.name!r} cannot be used in {self.name!r}")
        return _native.Edge(tensor._node, tensor._output, port)

    def _operand(self, value: "TensorLike | None", port: int) -> _native.Edge:
        if value is None:
            return _native.Edge(None, 0, port)
        return self._edge(value if isinstance(value, TensorHolder) else self.create_const(value), port)

    def _add(
        self,
        type: str,
        name: str | None = None,
        inputs: Sequence[Sequence["TensorLike | None"]] = (),
        attributes: Mapping[str, object] | None = None,
        output_counts: Sequence[int] = (),
        subgraphs: Sequence[Graph] = (),
    ) -> list[TensorHolder]:
        if not all(isinstance(subgraph, Graph) for subgraph in subgraphs):
            raise TypeError("a subgraph must be a Graph")
        settings = [attribute(*each) for each in (*_scoped_attributes.get(), *(attributes or {}).items())]
        arrays = (
            array_of(_native.Edge, [self._operand(value, port) for port, each in enumerate(inputs) for value in each]),
            array_of(_native.Edge, [self._edge(each) for each in _scoped_predecessors.get() if each._builder is self]),
            array_of(_native.Attribute, settings),
            array_of(c_int64, map(int64, output_counts)),
            array_of(c_void_p, [subgraph._handle.address for subgraph in subgraphs]),
        )
        fields = [field for each in arrays for field in (each, len(each))]
        info = _native.NodeInfo(encoded(type), None if name is None else encoded(name), *fields)
        node, count = c_void_p(), c_size_t()
        _native.add_node(self._handle, byref(info), byref(node), byref(count))
        return [TensorHolder(self, node.value, output) for output in range(count.value)]


def add_node(
    type: str,
    inputs: Sequence[Sequence["TensorLike | None"]],
    attributes: Mapping[str, object] | None = None,
    output_counts: Sequence[int] = (),
    subgraphs: Sequence[Graph] = (),
) -> list[TensorHolder]:
    """Adds a node of a type that is built in or was given to REG_OP. `inputs` has a list for each declared input."""
    for members in inputs:
        for member in members:
            if isinstance(member, TensorHolder):
                return member._builder._add(type, None, inputs, attributes, output_counts, subgraphs)
    raise TypeError(f"{type} needs a TensorHolder among its operands, to know which graph it is for")
