"""Foothill's C interface and the C++ timing loops, through ctypes."""

import ctypes
import struct
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from ctypes import byref, c_bool, c_char_p, c_double, c_int64, c_uint64, c_void_p
from pathlib import Path
from typing import Any

import torch

from bench.row import DTYPES, Again, Argument, Flags, Float32, Members, Row, Scalar, Tensor

HOST_TO_DEVICE, DEVICE_TO_HOST = 1, 2
HUGE_FIRST = 0
FORMAT_ND = 2


class RowError(Exception):
    """A row cannot be timed."""


class Library:
    """The timing loops' library, through which Foothill's own symbols are found too."""

    def __init__(self, path: Path) -> None:
        self.c = ctypes.CDLL(str(path.resolve()))
        self.c.aclGetRecentErrMsg.restype = self.c.InstructionSet.restype = c_char_p
        self.c.TimeArithmetic.restype = self.c.TimeTraffic.restype = c_double
        self.stream = c_void_p()
        self.check(self.c.aclInit(None))
        self.check(self.c.aclrtSetDevice(0))
        self.check(self.c.aclrtCreateStream(byref(self.stream)))

    def check(self, status: int) -> None:
        if status != 0:
            raise RowError((self.c.aclGetRecentErrMsg() or b"status %d" % status).decode())

    def instruction_set(self) -> str:
        return str(self.c.InstructionSet().decode())

    def time_arithmetic(self, flops: int, repeats: int) -> float:
        return float(self.c.TimeArithmetic(c_int64(flops), c_int64(repeats)))

    def time_traffic(self, read: int, written: int, past_cache: bool, repeats: int) -> float:
        return float(self.c.TimeTraffic(c_int64(read), c_int64(written), c_bool(past_cache), c_int64(repeats)))


class RawCall(ctypes.Structure):
    """Mirrors Call in calls.cpp."""

    _fields_ = (
        ("phase_one", c_void_p),
        ("phase_two", c_void_p),
        ("stream", c_void_p),
        ("workspace", c_void_p),
        ("workspace_size", c_uint64),
        ("executor", c_void_p),
        ("word_count", c_uint64),
        ("words", c_int64 * 48),
        ("floats", c_uint64 * 8),
    )


def int64s(values: Sequence[int]) -> ctypes.Array[c_int64]:
    return (c_int64 * len(values))(*values)


class Call(ExitStack):
    """A row's call, on copies of `tensors` in device memory. Leaving the `with` block frees them."""

    def __init__(self, library: Library, row: Row) -> None:
        super().__init__()
        self._library, self._c, self._row = library, library.c, row
        self._addresses: list[c_void_p] = []
        self._texts: list[ctypes.Array[ctypes.c_char]] = []
        self._raw = RawCall(stream=library.stream)

    def prepare(self, tensors: Sequence[torch.Tensor]) -> None:
        raw, name = self._raw, f"aclnn{self._row.operator}"
        raw.phase_one = ctypes.cast(self._c[f"{name}GetWorkspaceSize"], c_void_p)
        raw.phase_two = ctypes.cast(self._c[name], c_void_p)
        values, float_count = iter(tensors), 0
        for argument in self._row.arguments:
            if isinstance(argument, float | Float32):
                bits = struct.pack("d", argument) if isinstance(argument, float) else struct.pack("f", argument.value)
                raw.floats[float_count] = int.from_bytes(bits, "little")
                float_count += 1
            else:
                raw.words[raw.word_count] = self._word(argument, values)
                raw.word_count += 1

        self._library.check(self._c.Plan(byref(raw)))
        if self._row.repeatable:
            self._library.check(self._c.aclSetAclOpExecutorRepeatable(c_void_p(raw.executor)))
        self.callback(self._c.aclDestroyAclOpExecutor, c_void_p(raw.executor))
        if raw.workspace_size > 0:
            raw.workspace = self._allocate(raw.workspace_size)

    @property
    def workspace_size(self) -> int:
        return int(self._raw.workspace_size)

    def time(self, repeats: int) -> float:
        seconds, replan = c_double(), c_bool(not self._row.repeatable)
        self._library.check(self._c.TimeCalls(byref(self._raw), replan, c_int64(repeats), byref(seconds)))
        return seconds.value

    def download(self, index: int, like: torch.Tensor) -> torch.Tensor:
        values = torch.empty_like(like)
        self._copy(c_void_p(values.data_ptr()), self._addresses[index], values.nbytes, DEVICE_TO_HOST)
        return values

    def _allocate(self, size: int) -> c_void_p:
        address = c_void_p()
        self._library.check(self._c.aclrtMalloc(byref(address), c_uint64(size), HUGE_FIRST))
        self.callback(self._c.aclrtFree, address)
        return address

    def _copy(self, target: c_void_p, source: c_void_p, size: int, kind: int) -> None:
        self._library.check(self._c.aclrtMemcpy(target, c_uint64(size), source, c_uint64(size), kind))

    def _create(self, kind: str, *arguments: Any, owned: bool = True) -> int:
        create = self._c[f"aclCreate{kind}"]
        create.restype = c_void_p
        handle = create(*arguments)
        self._library.check(handle is None)
        if owned:
            self.callback(self._c[f"aclDestroy{kind}"], c_void_p(handle))
        return int(handle)

    def _upload(self, values: torch.Tensor, owned: bool = True) -> int:
        address = self._allocate(values.nbytes)
        self._addresses.append(address)
        self._copy(address, c_void_p(values.data_ptr()), values.nbytes, HOST_TO_DEVICE)
        view = int64s(values.shape), c_uint64(values.dim()), DTYPES[values.dtype][1], int64s(values.stride())
        storage = int64s([values.numel()]), c_uint64(1), address
        return self._create("Tensor", *view, c_int64(0), FORMAT_ND, *storage, owned=owned)

    def _word(self, argument: Argument, values: Iterator[torch.Tensor]) -> int:
        match argument:
            case Tensor():
                return self._upload(next(values))
            case Again(position):
                return int(self._raw.words[position])
            case Members(tensors):
                # A list destroys its members.
                handles = [self._upload(next(values), owned=False) for _ in tensors]
                return self._create("TensorList", int64s(handles), c_uint64(len(handles)))
            case Flags(flags):
                return self._create("BoolArray", bytes(flags), c_uint64(len(flags)))
            case str():
                self._texts.append(ctypes.create_string_buffer(argument.encode()))
                return ctypes.addressof(self._texts[-1])
            case Scalar(int(value)):
                return self._create("Scalar", byref(c_int64(value)), DTYPES[torch.int64][1])
            case Scalar(value):
                return self._create("Scalar", byref(c_double(value)), DTYPES[torch.float64][1])
            case list():
                return self._create("IntArray", int64s(argument), c_uint64(len(argument)))
            case int():
                return argument
            case None:
                return 0
        return DTYPES[argument][1]
