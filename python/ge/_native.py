"""The declarations of foothill/ge.h."""

import ctypes
import operator
import warnings
from collections.abc import Callable, Iterable, Mapping
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_int32, c_int64, c_size_t, c_uint32, c_void_p
from typing import Any

from foothill.library import encoded, function, take_errors
from ge.error import GeError

MOST_AXES = 8


class TensorInfo(Structure):
    _fields_ = (
        ("data", c_void_p),
        ("size", c_size_t),
        ("dtype", c_int32),
        ("format", c_int32),
        ("placement", c_int32),
        ("rank", c_uint32),
        ("dims", c_int64 * MOST_AXES),
    )


class Edge(Structure):
    _fields_ = (("node", c_void_p), ("output", c_int32), ("port", c_uint32))


class Attribute(Structure):
    _fields_ = (("name", c_char_p), ("kind", c_uint32), ("values", c_void_p), ("count", c_size_t))


class NodeInfo(Structure):
    _fields_ = (
        ("type", c_char_p),
        ("name", c_char_p),
        ("inputs", POINTER(Edge)),
        ("input_count", c_size_t),
        ("predecessors", POINTER(Edge)),
        ("predecessor_count", c_size_t),
        ("attributes", POINTER(Attribute)),
        ("attribute_count", c_size_t),
        ("dynamic_outputs", POINTER(c_int64)),
        ("dynamic_output_count", c_size_t),
        ("subgraphs", POINTER(c_void_p)),
        ("subgraph_count", c_size_t),
    )


Receiver = CFUNCTYPE(None, c_void_p, c_size_t)
Allocate = CFUNCTYPE(c_void_p, POINTER(c_size_t))
Release = CFUNCTYPE(None, c_void_p)


def _checked(name: str, error: type[Exception], *parameters: Any) -> Callable[..., None]:
    call = function(f"foothillGe{name}", *parameters)

    def checked(*arguments: Any) -> None:
        if call(*arguments) != 0:
            raise error(take_errors())

    return checked


def _unchecked(name: str, *parameters: Any) -> Callable[..., None]:
    return function(f"foothillGe{name}", *parameters, result=None)


_P = c_void_p
create_tensor = _checked("CreateTensor", ValueError, _P, c_int32, _P)
borrow_tensor = _checked("BorrowTensor", ValueError, _P, _P)
copy_tensor = _checked("CopyTensor", RuntimeError, _P, c_int32, _P)
read_tensor = _checked("ReadTensor", RuntimeError, _P, c_int32, _P)
describe_tensor = _unchecked("DescribeTensor", _P, _P)
destroy_tensor = _unchecked("DestroyTensor", _P)

create_builder = _checked("CreateBuilder", RuntimeError, c_char_p, _P)
add_node = _checked("AddNode", RuntimeError, _P, _P, _P, _P)
declare = _checked("Declare", RuntimeError, _P, _P, c_int32, c_int32, _P, c_size_t)
set_output = _checked("SetOutput", RuntimeError, _P, _P, c_int64)
build = _checked("Build", RuntimeError, _P, _P, c_size_t, _P)
destroy_builder = _unchecked("DestroyBuilder", _P)

dump = _checked("Dump", RuntimeError, _P, c_uint32, Receiver)
list_nodes = _checked("ListNodes", RuntimeError, _P, Receiver)
dump_to_file = _checked("DumpToFile", RuntimeError, _P, c_uint32, c_char_p)
destroy_graph = _unchecked("DestroyGraph", _P)

initialize = _checked("Initialize", GeError, _P)
finalize = _checked("Finalize", GeError)
take_warnings = _checked("TakeWarnings", GeError, Receiver)
create_session = _checked("CreateSession", GeError, _P, _P)
add_graph = _checked("AddGraph", GeError, _P, c_uint32, _P, _P, _P)
compile_graph = _checked("CompileGraph", GeError, _P, c_uint32)
remove_graph = _checked("RemoveGraph", GeError, _P, c_uint32)
run_graph = _checked("RunGraph", GeError, _P, c_uint32, _P, _P, c_size_t, _P, c_size_t)
set_allocator = _checked("SetAllocator", GeError, _P, _P, _P, _P)
destroy_session = _unchecked("DestroySession", _P)


class Handle:
    """Owns an object of the library's, and keeps alive the memory or callbacks that it uses."""

    __slots__ = ("_destroy", "address", "kept")

    def __init__(self, address: int | None, destroy: Callable[..., None], kept: object = None) -> None:
        self.address, self._destroy, self.kept = address, destroy, kept

    def __del__(self) -> None:
        self._destroy(self.address)

    def __reduce__(self) -> str:
        raise TypeError("an object of the graph engine cannot be pickled or deeply copied")

    @property
    def _as_parameter_(self) -> int | None:
        return self.address


def created(create: Callable[..., None], destroy: Callable[..., None], *arguments: Any) -> Handle:
    address = c_void_p()
    create(*arguments, ctypes.byref(address))
    return Handle(address.value, destroy)


def array_of(element: Any, values: Iterable[Any]) -> Any:
    items = list(values)
    return (element * len(items))(*items)


def int64(value: int) -> int:
    """ctypes would cut off the high bits without a word."""
    number = operator.index(value)
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"{number} does not fit 64 bits")
    return number


def texts_from(call: Callable[..., None], *arguments: Any) -> list[str]:
    texts: list[bytes] = []
    call(*arguments, Receiver(lambda text, length: texts.append(ctypes.string_at(text, length))))
    return [text.decode(errors="surrogateescape") for text in texts]


def options_of(options: Mapping[str, str] | None) -> Any:
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict of str, not {type(options).__name__}")
    return array_of(c_char_p, [*(encoded(word) for pair in (options or {}).items() for word in pair), None])


def pass_on_warnings() -> None:
    for line in texts_from(take_warnings)[0].splitlines():
        warnings.warn(line, stacklevel=3)
