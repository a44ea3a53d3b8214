"""Devices, contexts, streams, events and memory. Each function is the aclrt function of the same name."""

from collections.abc import Callable
from ctypes import byref, c_float, c_int, c_size_t, c_uint32, c_void_p
from functools import cache
from typing import Any

from foothill.library import function


@cache
def _bound(name: str) -> Callable[..., Any]:
    return function(f"aclrt{name}")


def _call(name: str, *arguments: Any) -> int:
    return int(_bound(name)(*arguments))


def _create(name: str, *arguments: Any) -> tuple[int, int]:
    handle = c_void_p()
    status = _call(name, byref(handle), *arguments)
    return handle.value or 0, status


def set_device(device_id: int) -> int:
    return _call("SetDevice", c_int(device_id))


def reset_device(device_id: int) -> int:
    return _call("ResetDevice", c_int(device_id))


def get_device() -> tuple[int, int]:
    device = c_int()
    status = _call("GetDevice", byref(device))
    return device.value, status


def get_device_count() -> tuple[int, int]:
    count = c_uint32()
    status = _call("GetDeviceCount", byref(count))
    return count.value, status


def synchronize_device() -> int:
    return _call("SynchronizeDevice")


def create_context(device_id: int) -> tuple[int, int]:
    return _create("CreateContext", c_int(device_id))


def get_context() -> tuple[int, int]:
    return _create("GetCurrentContext")


def set_context(context: int) -> int:
    return _call("SetCurrentContext", c_void_p(context))


def destroy_context(context: int) -> int:
    return _call("DestroyContext", c_void_p(context))


def create_stream() -> tuple[int, int]:
    return _create("CreateStream")


def synchronize_stream(stream: int) -> int:
    return _call("SynchronizeStream", c_void_p(stream))


def destroy_stream(stream: int) -> int:
    return _call("DestroyStream", c_void_p(stream))


def create_event() -> tuple[int, int]:
    return _create("CreateEvent")


def record_event(event: int, stream: int) -> int:
    return _call("RecordEvent", c_void_p(event), c_void_p(stream))


def stream_wait_event(stream: int, event: int) -> int:
    return _call("StreamWaitEvent", c_void_p(stream), c_void_p(event))


def synchronize_event(event: int) -> int:
    return _call("SynchronizeEvent", c_void_p(event))


def event_elapsed_time(start: int, end: int) -> tuple[float, int]:
    milliseconds = c_float()
    status = _call("EventElapsedTime", byref(milliseconds), c_void_p(start), c_void_p(end))
    return milliseconds.value, status


def destroy_event(event: int) -> int:
    return _call("DestroyEvent", c_void_p(event))


def malloc(size: int, policy: int) -> tuple[int, int]:
    return _create("Malloc", c_size_t(size), c_int(policy))


def free(dev_ptr: int) -> int:
    return _call("Free", c_void_p(dev_ptr))


def malloc_host(size: int) -> tuple[int, int]:
    return _create("MallocHost", c_size_t(size))


def free_host(host_ptr: int) -> int:
    return _call("FreeHost", c_void_p(host_ptr))


def get_mem_info(attr: int) -> tuple[int, int, int]:
    unused, total = c_size_t(), c_size_t()
    status = _call("GetMemInfo", c_int(attr), byref(unused), byref(total))
    return unused.value, total.value, status


def memcpy(dst: int, dest_max: int, src: int, count: int, kind: int) -> int:
    return _call("Memcpy", c_void_p(dst), c_size_t(dest_max), c_void_p(src), c_size_t(count), c_int(kind))


def memcpy_async(dst: int, dest_max: int, src: int, count: int, kind: int, stream: int) -> int:
    sides = c_void_p(dst), c_size_t(dest_max), c_void_p(src), c_size_t(count)
    return _call("MemcpyAsync", *sides, c_int(kind), c_void_p(stream))


def memset(dev_ptr: int, max_count: int, value: int, count: int) -> int:
    return _call("Memset", c_void_p(dev_ptr), c_size_t(max_count), c_int(value), c_size_t(count))


def memset_async(dev_ptr: int, max_count: int, value: int, count: int, stream: int) -> int:
    return _call("MemsetAsync", c_void_p(dev_ptr), c_size_t(max_count), c_int(value), c_size_t(count), c_void_p(stream))
