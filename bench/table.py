"""What is timed. A function describes an operator once; a line of `rows` gives it operands."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import torch

from bench import layers
from bench.row import BF16, DTYPES, F16, F32, I32, I64, Again, Float32, InOut, Members, Out, Row, Scalar, Tensor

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


def mathematics() -> Iterator[Row]:
    large, medium = (4096, 4096), (256, 256)
    for x in Tensor(large), Tensor(medium), Tensor(medium, F16):
        yield unary("Tanh", torch.tanh, x)
        yield unary("Silu", torch.ops.aten.silu.out, x)
        yield unary("Gelu", partial(torch.ops.aten.gelu.out, approximate="tanh"), x)
    x, out, mask = Tensor(medium), Out(medium), Tensor(medium, torch.bool, domain=(0, 2))
    yield Row("GeluV2", [x, 0, out], lambda x, out: torch.ops.aten.gelu.out(x, out=out), "exact")
    yield unary("Log", torch.log, Tensor(medium, domain=(0.1, 9)))
    yield unary("Sin", torch.sin, x)
    yield Row("PowTensorScalar", [x, Scalar(3), out], lambda x, out: torch.pow(x, 3, out=out), "cube")
    yield Row("GtTensor", [x, x, Out(medium, torch.bool)], lambda a, b, out: torch.gt(a, b, out=out))
    yield Row("SWhere", [mask, x, x, out], lambda mask, a, b, out: torch.where(mask, a, b, out=out))
    gelu_backward = partial(torch.ops.aten.gelu_backward.grad_input, approximate="tanh")
    yield Row("GeluBackward", [x, x, out], lambda grad, x, out: gelu_backward(grad, x, grad_input=out))

    x, out = Tensor((2048, 1024)), Out((2048,))
    yield Row("Mean", [x, [1], False, F32, out], lambda x, out: torch.mean(x, 1, out=out))
    yield Row("Norm", [x, Scalar(2), [1], False, out], lambda x, out: torch.linalg.vector_norm(x, 2, 1, out=out))
    yield Row("Amax", [x, [1], False, out], lambda x, out: torch.amax(x, 1, out=out))
    yield from (cumsum(x, dim) for dim in (0, 1))
    yield from (foreach_addcmul(Tensor(shape), 24) for shape in ((768,), medium))


def cumsum(x: Tensor, dim: int) -> Row:
    out = Out(x.shape, x.dtype)
    return Row("Cumsum", [x, dim, x.dtype, out], lambda x, out: torch.cumsum(x, dim, out=out), f"dim {dim}")


def foreach_addcmul(x: Tensor, count: int) -> Row:
    def peer(*tensors: torch.Tensor) -> None:
        torch._foreach_addcmul_(tensors[:count], tensors[count : 2 * count], tensors[2 * count : 3 * count], 0.5)

    arguments = [Members([InOut(x.shape)] * count), *[Members([x] * count)] * 2, Scalar(0.5), Again(0)]
    return Row("ForeachAddcmulScalarV2", arguments, peer)


def index_select(x: Tensor, dim: int, count: int) -> Row:
    index = Tensor((count,), I64, domain=(0, x.shape[dim] - 1))
    out = Out([count if each == dim else size for each, size in enumerate(x.shape)], x.dtype)
    return Row("IndexSelect", [x, dim, index, out], lambda x, i, out: torch.index_select(x, dim, i, out=out))


def sort(x: Tensor) -> Row:
    arguments = [x, True, -1, False, Out(x.shape, x.dtype), Out(x.shape, I64)]
    return Row("Sort", arguments, lambda x, *out: torch.sort(x, stable=True, out=out))


def top(x: Tensor, k: int) -> Row:
    """PyTorch orders ties as it likes."""
    shape = (*x.shape[:-1], k)
    arguments = [x, k, -1, True, True, Out(shape, x.dtype), Out(shape, I64)]
    return Row("Topk", arguments, lambda x, *out: torch.topk(x, k, out=out), f"k {k}", compared=False)


def indexing() -> Iterator[Row]:
    yield index_select(Tensor((32000, 768)), 0, 8192)
    yield index_select(Tensor((4096, 64), F16), 0, 4096)
    yield index_select(Tensor((512, 1024)), 1, 512)
    shape = (1024, 1024)
    x, out, index = Tensor(shape), Out(shape), Tensor(shape, I64, domain=(0, 1023))
    yield Row("Gather", [x, 1, index, out], lambda x, i, out: torch.gather(x, 1, i, out=out))
    yield Row("ScatterAdd", [x, 1, index, x, out], lambda x, i, src, out: torch.scatter_add(x, 1, i, src, out=out))
    yield Row("Triu", [x, 1, out], lambda x, out: torch.triu(x, 1, out=out))
    half = Tensor((1024, 512))
    yield Row("Cat", [Members([half, half]), 1, out], lambda a, b, out: torch.cat([a, b], 1, out=out))
    yield Row(
        "RepeatInterleaveIntWithDim", [half, 2, 1, 1024, out], lambda x, out: out.view(-1, 2).copy_(x.view(-1, 1))
    )
    bounds = Scalar(0), Scalar(1 << 20), Scalar(1)
    yield Row("Arange", [*bounds, Out((1 << 20,), I64)], lambda out: torch.arange(1 << 20, out=out))
    mask = Tensor(shape, torch.bool, domain=(0, 2))
    yield Row("Nonzero", [mask, Out((1 << 20, 2), I64)], lambda mask, _: mask.nonzero(), compared=False)

    yield from (sort(Tensor(each)) for each in ((4096, 64), (256, 1024), (1, 150_000)))
    yield from (top(Tensor(each), k) for each, k in (((4096, 64), 8), ((8, 50257), 50)))
    for x in Tensor((2048, 1024)), Tensor((1, 50257), F16), Tensor((65536, 10)):
        yield Row("ArgMax", [x, 1, False, Out(x.shape[:1], I64)], lambda x, out: torch.argmax(x, 1, out=out))


def sampling() -> Iterator[Row]:
    row = partial(Row, compared=False)
    count, seed = 1 << 20, (1, 0)
    out = Out((count,))
    yield row("InplaceUniform", [out, 0.0, 1.0, *seed], torch.Tensor.uniform_)
    yield row("InplaceNormal", [out, Float32(0), Float32(1), *seed], torch.Tensor.normal_)
    yield row("InplaceBernoulli", [out, Scalar(0.9), *seed], lambda out: out.bernoulli_(0.9))
    yield row("Randperm", [count, *seed, Out((count,), I64)], lambda out: torch.randperm(count, out=out))
    arguments = [Tensor((8, 50257), domain=(0, 1)), 1, False, *seed, Out((8, 1), I64)]
    yield row("Multinomial", arguments, lambda weights, out: torch.multinomial(weights, 1, out=out))
    bits = Tensor((count // 8,), torch.uint8, domain=(0, 255))
    kept, apply = torch.rand(count) < 0.9, torch.ops.aten.native_dropout_backward
    yield row("DropoutDoMask", [Tensor((count,)), bits, 0.1, out], lambda x, *_: apply(x, kept, 1 / 0.9))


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

    yield from mathematics()
    yield from indexing()
    yield from sampling()
    yield from layers.rows()

    # No kernel can have been tuned to these.
    draw = random.Random(seed)
    m, k, n = (draw.randint(100, 1500) for _ in range(3))
    yield product(Tensor((m, k)), Tensor((k, n)))
    yield add(Tensor((m, n)), Tensor((m, 1)))
    yield permute(Tensor((k, n)), 1, 0)
    yield total(Tensor((m, k)), draw.randrange(2))
    yield softmax(Tensor((m, n)), draw.randrange(2))
