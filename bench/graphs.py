"""Whole graphs, which graphs.cpp defines under the same names, beside the same operators in eager PyTorch."""

import ctypes
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from ctypes import byref, c_double, c_int64, c_void_p
from dataclasses import dataclass
from functools import partial

import torch
from torch.nn import functional

from bench.measure import TINY_BYTES, alternate, median_ratio, require_same
from bench.native import Library
from bench.row import Tensor

HEADS = 8
ON_STREAM, ON_HOST, EAGER_CALLS = range(3)


class Operand(ctypes.Structure):
    _fields_ = (("values", c_void_p), ("rank", c_int64), ("dims", c_int64 * 2))


@dataclass(frozen=True)
class GraphRow:
    graph: str
    inputs: Sequence[Tensor]
    peer: Callable[..., torch.Tensor]
    ways: Sequence[int] = (ON_STREAM, ON_HOST)

    @property
    def name(self) -> str:
        return f"Graph {self.graph} {self.inputs[0]}"

    @property
    def is_tiny(self) -> bool:
        return sum(4 * math.prod(each.shape) for each in self.inputs) < TINY_BYTES


@dataclass(frozen=True)
class Timing:
    seconds: float
    ratio: float
    """To the run on a stream."""


def chain(x: torch.Tensor, y: torch.Tensor, out: torch.Tensor) -> torch.Tensor:
    """Ten steps, in place so that PyTorch allocates nothing."""
    return torch.mul(x, 1.5, out=out).add_(y).relu_().mul_(x).sub_(0.25).div_(3).sigmoid_().add_(y).mul_(0.5).sub_(x)


def block(x: torch.Tensor, gain: torch.Tensor, *weights: torch.Tensor, out: torch.Tensor) -> torch.Tensor:
    normed = functional.rms_norm(x, gain.shape, gain, 1e-6)
    q, k, v = ((normed @ each).unflatten(1, (HEADS, -1)).transpose(0, 1) for each in weights[:3])
    mixed = torch.softmax(q @ k.mT * q.shape[-1] ** -0.5, -1) @ v
    x = x + mixed.transpose(0, 1).flatten(1) @ weights[3]
    hidden = functional.gelu(functional.rms_norm(x, gain.shape, gain, 1e-6) @ weights[4], approximate="tanh")
    return torch.add(x, hidden @ weights[5], out=out)


def transformer(tokens: int, width: int) -> GraphRow:
    shapes = [(width, width)] * 4 + [(width, 4 * width), (4 * width, width)]
    weights = [Tensor(shape, domain=(-(shape[0] ** -0.5), shape[0] ** -0.5)) for shape in shapes]
    inputs = [Tensor((tokens, width)), Tensor((width,), domain=(0.5, 1.5)), *weights]
    return GraphRow("block", inputs, block, (ON_STREAM, ON_HOST, EAGER_CALLS))


def graph_rows() -> Iterator[GraphRow]:
    yield from (GraphRow("chain", [Tensor(shape)] * 2, chain) for shape in [(4096, 4096), (256, 256)])
    yield from (transformer(*sizes) for sizes in [(256, 512), (16, 64)])
    yield GraphRow("sum", [Tensor((8,))] * 2, torch.add)


def measure_graph(library: Library, row: GraphRow, rounds: int) -> tuple[Timing, list[Timing]]:
    """PyTorch's timing, and that of each of the row's ways."""
    tensors = [spec.random() for spec in row.inputs]
    peer = partial(row.peer, *tensors, out=torch.empty_like(tensors[0]))
    operands = (Operand * len(tensors))(*[Operand(each.data_ptr(), each.dim(), (*each.shape,)) for each in tensors])
    library.c.CreateGraph.restype = c_void_p
    workload = c_void_p(library.c.CreateGraph(row.graph.encode(), operands, c_int64(len(tensors)), library.stream))

    def time_ours(way: int, repeats: int) -> float:
        seconds = c_double()
        library.check(library.c.TimeGraph(workload, way, c_int64(repeats), byref(seconds)))
        return seconds.value

    def time_peer(repeats: int) -> float:
        start = time.perf_counter()
        for _ in range(repeats):
            peer()
        return time.perf_counter() - start

    with ExitStack() as cleanup:
        cleanup.callback(library.c.DestroyGraph, workload)
        result = torch.empty_like(tensors[0])
        for way in row.ways:
            time_ours(way, 1)
            library.check(library.c.TakeGraphResult(workload, way, c_void_p(result.data_ptr())))
            require_same(result, peer())
        times = alternate([time_peer, *(partial(time_ours, way) for way in row.ways)], rounds)
    theirs, *ours = (Timing(statistics.median(each), median_ratio(each, times[1])) for each in times)
    return theirs, ours
