import array
import math
from collections.abc import Sequence
from ctypes import byref
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ge import _native
from ge.graph.types import DataType, Format, Placement

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

# NumPy's kind and size of each dtype that it has.
_CODES = {
    DataType.DT_BOOL: "b1",
    DataType.DT_FLOAT16: "f2",
    DataType.DT_FLOAT: "f4",
    DataType.DT_DOUBLE: "f8",
    DataType.DT_COMPLEX64: "c8",
    DataType.DT_COMPLEX128: "c16",
    **{DataType[f"DT_INT{8 * size}"]: f"i{size}" for size in (1, 2, 4, 8)},
    **{DataType[f"DT_UINT{8 * size}"]: f"u{size}" for size in (1, 2, 4, 8)},
}
_DTYPES = {code: dtype for dtype, code in _CODES.items()}
# For each kind, the widest dtype and its letter in the module `array`.
_WIDEST = {
    "b": (DataType.DT_DOUBLE, "d"),
    "f": (DataType.DT_DOUBLE, "d"),
    "c": (DataType.DT_COMPLEX128, "d"),
    "i": (DataType.DT_INT64, "q"),
    "u": (DataType.DT_UINT64, "Q"),
}


class Shape(list[int]):
    def get_shape_size(self) -> int:
        """As in C++: 0 for a scalar, and -1 if an extent is unknown."""
        return -1 if any(extent < 0 for extent in self) else math.prod(self) if self else 0


@dataclass
class TensorDesc:
    shape: Sequence[int] = field(default_factory=Shape)
    format: Format = Format.FORMAT_ND
    data_type: DataType = DataType.DT_FLOAT

    def get_shape(self) -> Shape:
        return Shape(self.shape)

    def get_format(self) -> Format:
        return self.format

    def get_data_type(self) -> DataType:
        return self.data_type


def _kind(dtype: DataType) -> str:
    return _CODES.get(dtype, "f")[0]


def _packed(numbers: Sequence[Any], dtype: DataType) -> "array.array[Any]":
    kind = _kind(dtype)
    if kind == "c":
        numbers = [part for number in numbers for part in (number.real, number.imag)]
    elif kind in "iu" and numbers:
        if not set(map(type, numbers)) <= {int}:
            numbers = list(map(math.trunc, numbers))
        span = 256 ** int(_CODES[dtype][1:])
        least = -span // 2 if kind == "i" else 0
        for extreme in min(numbers), max(numbers):
            if not least <= extreme < least + span:
                raise ValueError(f"{extreme} does not fit {dtype.name}")
    return array.array(_WIDEST[kind][1], numbers)


def _dense(data: Any) -> "tuple[NDArray[Any], DataType]":
    if not hasattr(data, "__array__"):
        raise TypeError(f"a list of numbers, a NumPy array or a Tensor is needed, not {type(data).__name__}")
    import numpy

    values = numpy.asarray(data)
    if (dtype := _DTYPES.get(values.dtype.str[1:])) is None:
        raise TypeError(f"an array of {values.dtype} cannot be a tensor")
    return numpy.require(values, values.dtype.newbyteorder("="), ["C", "A"]), dtype


def _info(shape: Sequence[int], dtype: DataType, format: Format, placement: Placement) -> _native.TensorInfo:
    if len(shape) > _native.MOST_AXES:
        raise ValueError(f"the shape has {len(shape)} axes, but the limit is {_native.MOST_AXES}")
    return _native.TensorInfo(None, 0, dtype, format, placement, len(shape), tuple(map(_native.int64, shape)))


def _nested(values: list[Any], shape: Sequence[int]) -> Any:
    for axis in range(len(shape) - 1, -1, -1):
        extent = shape[axis]
        values = [values[row * extent : (row + 1) * extent] for row in range(math.prod(shape[:axis]))]
    return values[0]


class _Memory:
    """Shows a host tensor's elements to NumPy, whose array then keeps them alive."""

    def __init__(self, handle: _native.Handle, address: int, shape: Sequence[int], code: str) -> None:
        self._handle = handle
        self.__array_interface__ = {
            "version": 3,
            "shape": tuple(shape),
            "typestr": f"={code}",
            "data": (address, False),
        }


class Tensor:
    """Row-major values on the host or the device.

    `data` is a flat list or an array, and is copied. `file_path` names a file of raw elements. With neither, the tensor
    holds zeros. An array supplies the dtype and shape that are not given; otherwise they are DT_FLOAT and a scalar's.
    """

    def __init__(
        self,
        data: "Sequence[Any] | NDArray[Any] | None" = None,
        file_path: str | PathLike[str] | None = None,
        data_type: DataType | None = None,
        format: Format = Format.FORMAT_ND,
        shape: Sequence[int] | None = None,
        placement: Placement = Placement.PLACEMENT_HOST,
    ) -> None:
        if data is not None and file_path is not None:
            raise ValueError("give data or file_path, not both")
        dtype = given = DataType(DataType.DT_FLOAT if data_type is None else data_type)
        address, size = None, 0
        if isinstance(data, list | tuple) or file_path is not None:
            if file_path is not None:
                packed = array.array("B", Path(file_path).read_bytes())
            else:
                packed, given = _packed(list(data or ()), dtype), _WIDEST[_kind(dtype)][0]
            size = len(packed) * packed.itemsize
            packed.append(0)  # so that even no data have an address
            address = packed.buffer_info()[0]
        elif data is not None:
            values, given = _dense(data)
            address, size = values.ctypes.data, values.nbytes
            dtype, shape = given if data_type is None else dtype, values.shape if shape is None else shape
        info = _info(() if shape is None else shape, dtype, Format(format), Placement(placement))
        info.data, info.size = address, size
        self._handle = _native.created(_native.create_tensor, _native.destroy_tensor, byref(info), given)

    @classmethod
    def _of(cls, handle: _native.Handle) -> Self:
        tensor = cls.__new__(cls)
        tensor._handle = handle
        return tensor

    @classmethod
    def _borrowing(cls, data: Any) -> Self:
        values, dtype = _dense(data)
        info = _info(values.shape, dtype, Format.FORMAT_ND, Placement.PLACEMENT_HOST)
        info.data, info.size = values.ctypes.data, values.nbytes
        handle = _native.created(_native.borrow_tensor, _native.destroy_tensor, byref(info))
        handle.kept = values
        return cls._of(handle)

    def _describe(self) -> _native.TensorInfo:
        info = _native.TensorInfo()
        _native.describe_tensor(self._handle, byref(info))
        return info

    def get_shape(self) -> Shape:
        info = self._describe()
        return Shape(info.dims[: info.rank])

    def get_data_type(self) -> DataType:
        return DataType(self._describe().dtype)

    def get_format(self) -> Format:
        return Format(self._describe().format)

    def get_placement(self) -> Placement:
        return Placement(self._describe().placement)

    def get_tensor_desc(self) -> TensorDesc:
        return TensorDesc(self.get_shape(), self.get_format(), self.get_data_type())

    def get_data(self) -> Any:
        """Nested lists, or a number for a scalar. It does not wait for any stream."""
        kind, shape = _kind(self.get_data_type()), self.get_shape()
        widest, letter = _WIDEST[kind]
        packed = array.array(letter, [0]) * (math.prod(shape) * (2 if kind == "c" else 1))
        _native.read_tensor(self._handle, widest, packed.buffer_info()[0])
        if kind == "c":
            return _nested(list(map(complex, packed[::2], packed[1::2])), shape)
        return _nested(list(map(bool, packed)) if kind == "b" else packed.tolist(), shape)

    shape = property(get_shape)
    data_type = property(get_data_type)
    format = property(get_format)
    placement = property(get_placement)
    data = property(get_data)

    def numpy(self) -> "NDArray[Any]":
        """Shares a host tensor's memory. A device tensor is copied, and a dtype that NumPy lacks becomes float32."""
        import numpy

        handle, info = self._handle, self._describe()
        shape, dtype = info.dims[: info.rank], DataType(info.dtype)
        if dtype in _CODES and info.data and info.placement == Placement.PLACEMENT_HOST:
            return numpy.asarray(_Memory(handle, info.data, shape, _CODES[dtype]))
        dtype = dtype if dtype in _CODES else DataType.DT_FLOAT
        values = numpy.empty(shape, _CODES[dtype])
        _native.read_tensor(handle, dtype, values.ctypes.data)
        return values

    def __array__(self, dtype: "DTypeLike | None" = None, copy: bool | None = None) -> "NDArray[Any]":
        values = self.numpy()
        return values.astype(values.dtype if dtype is None else dtype, copy=bool(copy))

    def to_host(self) -> Self:
        """Moves it in place. It does not wait for any stream."""
        return self._move(Placement.PLACEMENT_HOST)

    def to_device(self) -> Self:
        """Moves it in place."""
        return self._move(Placement.PLACEMENT_DEVICE)

    def _move(self, placement: Placement) -> Self:
        if self.get_placement() == placement:
            raise ValueError(f"the tensor has {placement.name} already")
        self._handle = _native.created(_native.copy_tensor, _native.destroy_tensor, self._handle, placement)
        return self

    def __str__(self) -> str:
        lines = {
            "Tensor format": self.get_format().name,
            "data_type": self.get_data_type().name,
            "shape": self.get_shape(),
            "data": self.get_data(),
        }
        return "\n".join(f"    {label} is {value}" for label, value in lines.items())
