"""Between host addresses and Python's objects. An address is valid for as long as its object lives."""

import ctypes
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

# By NumPy's type numbers.
_DTYPES = {**dict(enumerate("?bBhHiIlLqQfdgFD")), 23: "e"}


def bytes_to_ptr(data: bytes) -> int:
    if not isinstance(data, bytes):
        raise TypeError(f"data must be bytes, not {type(data).__name__}")
    return ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value or 0


def ptr_to_bytes(ptr: int, size: int) -> bytes:
    if size < 0 or (size > 0 and ptr == 0):
        raise ValueError(f"there are no {size} bytes at {ptr:#x}")
    return bytes((ctypes.c_char * size).from_address(ptr))


def numpy_to_ptr(array: "NDArray[Any]") -> int:
    if not array.flags.c_contiguous:
        raise ValueError("the array is not contiguous; use numpy_contiguous_to_ptr")
    return int(array.ctypes.data)


def numpy_contiguous_to_ptr(array: "NDArray[Any]") -> "tuple[int, NDArray[Any]]":
    """Also gives the array that the address is of, which may be a copy."""
    dense = array if array.flags.c_contiguous else array.copy()
    return numpy_to_ptr(dense), dense


def ptr_to_numpy(ptr: int, shape: Sequence[int], type_number: int) -> "NDArray[Any]":
    """A copy of the elements. `type_number` is a dtype's `num`."""
    import numpy

    if type_number not in _DTYPES:
        raise ValueError(f"{type_number} is not the number of a numeric NumPy dtype")
    dtype = numpy.dtype(_DTYPES[type_number])
    return numpy.frombuffer(ptr_to_bytes(ptr, math.prod(shape) * dtype.itemsize), dtype).reshape(shape).copy()
