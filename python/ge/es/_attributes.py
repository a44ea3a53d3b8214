"""Python's values as attributes of a node."""

from ctypes import c_char_p, c_float, c_int64, c_void_p, cast
from enum import IntEnum
from numbers import Integral, Real
from typing import Any

from foothill.library import encoded
from ge import _native
from ge.graph import Tensor

_Kind = IntEnum("_Kind", "INT FLOAT BOOL STRING LIST_INT LIST_FLOAT LIST_STRING TENSOR", start=0)


def attribute(name: str, value: Any) -> _native.Attribute:
    """A tensor must outlive the result."""
    if isinstance(value, Tensor):
        return _native.Attribute(encoded(name), _Kind.TENSOR, value._handle.address, 1)
    if hasattr(value, "tolist"):
        value = value.tolist()
    is_list = isinstance(value, list | tuple)
    items = list(value) if isinstance(value, list | tuple) else [value]
    if all(isinstance(item, Integral) for item in items):
        kind = _Kind.LIST_INT if is_list else _Kind.BOOL if isinstance(value, bool) else _Kind.INT
        values = _native.array_of(c_int64, map(_native.int64, items))
    elif all(isinstance(item, Real) for item in items):
        kind, values = _Kind.LIST_FLOAT if is_list else _Kind.FLOAT, _native.array_of(c_float, items)
    elif all(isinstance(item, str) for item in items):
        kind, values = _Kind.LIST_STRING if is_list else _Kind.STRING, _native.array_of(c_char_p, map(encoded, items))
    else:
        raise TypeError(f"the attribute {name} must be a number, a str, a list of either or a Tensor, not {value!r}")
    # The structure keeps the result of a cast alive, and that the array.
    return _native.Attribute(encoded(name), kind, cast(values, c_void_p), len(items))
