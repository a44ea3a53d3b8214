"""What is timed. A function describes an operator once; a line of `rows` gives it operands."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace

import torch

from bench.row import BF16, DTYPES, F16, F32, I32, Out, Row, Scalar, Tensor

KEEP_DTYPE = 0


def product(a: Tensor, b: Tensor) -> Row:
    out = Out((*a.shape[:-1], *b.shape[-1:]) if len(b.shape) > 1 else a.shape[:-1], a.dtype)
    flops = 2 * math.prod(out.shape) * a.shape[-1]
    return Row("Matmul", [a, b, out, KEEP_DTYPE], lambda a, b, out: torch.matmul(a, b, out=out), flops=flops)


def add(a: Tensor, b: Tensor) -> Row:
    out = Out(torch.broadcast_shapes(a.shape, b.shape), torch.promote_types(a.dtype, b.dtype))
    return Row("Add", [a, b, Scalar(1), out], lambda a, b, out: torch.add(a, b, out=out))


def unary(operator: str, peer: Callable[..., object], x: Tensor) -> Row:
    return Row(operator, [x, Out(x.shape, x.dtype)], lambda x, out: peer(x, out=out))


def cast(x: Tensor, dtype: torch.dtype) -> Row:
    return Row("Cast", [x, dtype, Out(x.shape, dtype)], lambda x, out: out.copy_(x), f"to {DTYPES[dtype][0]}")


def permute(x: Tensor, *dims: int) -> Row:
    out = Out([x.shape[dim] for dim in dims], x.dtype)
    return Row("Permute", [x, list(dims), out], lambda x, out: out.copy_(x.permute(dims)), ",".join(map(str, dims)))


def total(x: Tensor, dim: int) -> Row:
    out = Out([size for each, size in enumerate(x.shape) if each != dim], x.dtype)
    arguments = (x, [dim], False, x.dtype, out)
    return Row("ReduceSum", arguments, lambda x, out: torch.sum(x, dim, dtype=x.dtype, out=out), f"dim {dim}")


def softmax(x: Tensor, dim: int) -> Row:
    return Row("Softmax", [x, dim, Out(x.shape, x.dtype)], lambda x, out: torch.softmax(x, dim, out=out), f"dim {dim}")


def rows(seed: int) -> Iterator[Row]:
    large, medium, tiny = (4096, 4096), (256, 256), (8,)

    yield from (product(Tensor((1024, 1024), dtype), Tensor((1024, 1024), dtype)) for dtype in (F32, F16, BF16))
    yield product(Tensor((509, 1021)), Tensor((1021, 767)))
    yield product(Tensor((96, 128, 64)), Tensor((96, 64, 128), transposed=True))
    yield from (product(Tensor(large, dtype), Tensor((4096,), dtype)) for dtype in (F32, F16))

    yield from (add(Tensor(large, dtype), Tensor(large, dtype)) for dtype in (F32, F16, I32))
    yield add(Tensor(large), Tensor(large, F16))
    yield add(Tensor(large), Tensor(large, transposed=True))
    yield add(Tensor(large), Tensor((4096,)))
    yield add(Tensor(medium), Tensor(medium))
    yield add(Tensor(tiny), Tensor(tiny))
    yield replace(add(Tensor(tiny), Tensor(tiny)), repeatable=True)

    yield cast(Tensor(large), F16)
    yield cast(Tensor(large, BF16), F32)
    yield permute(Tensor(large), 1, 0)
    yield permute(Tensor((32, 64, 56, 56), F16), 0, 2, 3, 1)

    for x in Tensor(large), Tensor(large, F16), Tensor(medium):
        yield unary("Exp", torch.exp, x)
        yield unary("Sigmoid", torch.sigmoid, x)
    for x in Tensor(large), Tensor(large, F16):
        yield from (total(x, dim) for dim in (0, 1))
        yield softmax(x, 1)

    # No kernel can have been tuned to these.
    draw = random.Random(seed)
    m, k, n = (draw.randint(100, 1500) for _ in range(3))
    yield product(Tensor((m, k)), Tensor((k, n)))
    yield add(Tensor((m, n)), Tensor((m, 1)))
    yield permute(Tensor((k, n)), 1, 0)
    yield total(Tensor((m, k)), draw.randrange(2))
    yield softmax(Tensor((m, n)), draw.randrange(2))
