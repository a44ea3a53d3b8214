"""The rows of table.py for the layers of neural networks, in the shapes of GPT-2, SmolLM2 and ResNet-18."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import torch
from torch.nn import functional

from bench.row import BF16, F16, F32, I32, I64, Argument, Causal, Flags, Members, Out, Row, Shape, Tensor, Whole

aten = torch.ops.aten
layer = partial(Row, allocates=True)

EPSILON = 1e-5
KEEP_DTYPE = 0
MEAN = 1
NO_LIMIT = 2**31 - 1
ALL_GRADIENTS = [True, True, True]


def like(x: Tensor) -> Out:
    return Out(x.shape, x.dtype)


def row_norms(x: Tensor) -> Iterator[Row]:
    size = [x.shape[-1]]
    weight, kept = Tensor(size, x.dtype), (*x.shape[:-1], 1)
    yield layer(
        "RmsNorm", [x, weight, EPSILON, like(x), Out(kept)], lambda x, w, *_: functional.rms_norm(x, size, w, EPSILON)
    )
    yield layer(
        "AddRmsNorm",
        [x, x, weight, EPSILON, like(x), Out(kept), like(x)],
        lambda a, b, w, *_: functional.rms_norm(a + b, size, w, EPSILON),
    )
    yield layer(
        "LayerNorm",
        [x, size, weight, weight, EPSILON, like(x), Out(kept), Out(kept)],
        lambda x, w, b, *_: functional.layer_norm(x, size, w, b, EPSILON),
    )


def layer_norm_backward(x: Tensor) -> Row:
    size = [x.shape[-1]]
    weight, statistic = Tensor(size), Tensor((*x.shape[:-1], 1), domain=(0.2, 0.4))
    return layer(
        "LayerNormBackward",
        [x, x, size, statistic, statistic, weight, weight, Flags(ALL_GRADIENTS), like(x), Out(size), Out(size)],
        lambda g, x, mean, rstd, w, b, *_: aten.native_layer_norm_backward(g, x, size, mean, rstd, w, b, ALL_GRADIENTS),
    )


def channel_norms(x: Tensor) -> Iterator[Row]:
    images, channels, *plane = x.shape
    each, groups = Tensor((channels,), domain=(1, 2)), 32
    for training in False, True:
        yield layer(
            "BatchNorm",
            [x, each, each, each, each, training, 0.1, EPSILON, like(x), like(each), like(each)],
            lambda x, w, b, mean, var, *_, training=training: functional.batch_norm(x, mean, var, w, b, training),
            "training" if training else "",
        )
    # The saved variance of 1 is its own inverse root, whichever of the two the chip expects.
    one = replace(each, domain=(1, 1))
    yield layer(
        "BatchNormBackward",
        [x, x, each, None, None, each, one, True, 0.0, Flags(ALL_GRADIENTS), like(x), like(each), like(each)],
        lambda g, x, w, mean, one, *_: aten.native_batch_norm_backward(
            g, x, w, None, None, mean, one, True, 0, ALL_GRADIENTS
        )[0],
    )
    statistic = Out((images, groups))
    yield layer(
        "GroupNorm",
        [x, each, each, images, channels, math.prod(plane), groups, EPSILON, like(x), statistic, statistic],
        lambda x, w, b, *_: functional.group_norm(x, groups, w, b, EPSILON),
    )


def rotary(x: Tensor) -> Row:
    def peer(x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor, _: torch.Tensor) -> torch.Tensor:
        low, high = x.chunk(2, -1)
        return x * cos + torch.cat((-high, low), -1) * sin

    table = Tensor((1, x.shape[1], 1, x.shape[3]), domain=(-1, 1))
    return layer("RotaryPositionEmbedding", [x, table, table, 0, like(x)], peer)


def softmaxes(x: Tensor) -> Iterator[Row]:
    rows, classes = x.shape
    half = classes // 2
    yield layer("SwiGlu", [x, -1, Out((rows, half))], lambda x, _: functional.silu(x[:, :half]) * x[:, half:])
    yield Row("LogSoftmax", [x, 1, like(x)], lambda x, out: torch.log_softmax(x, 1, out=out))
    for name, peer, domain in (
        ("SoftmaxBackward", aten._softmax_backward_data, (0, 2 / classes)),
        ("LogSoftmaxBackward", aten._log_softmax_backward_data, (-12, -6)),
    ):
        yield layer(name, [x, replace(x, domain=domain), 1, like(x)], lambda g, y, _, peer=peer: peer(g, y, 1, F32))
    targets, weights = Tensor((rows,), I64, domain=(0, classes)), Tensor((classes,), domain=(1, 2))
    yield layer(
        "NLLLoss",
        [replace(x, domain=(-4, 0)), targets, weights, MEAN, -100, Out(()), Out(())],
        lambda x, targets, weights, *_: aten.nll_loss_forward(x, targets, weights, MEAN, -100),
    )
    yield layer("MseLoss", [x, x, MEAN, Out(())], lambda a, b, _: functional.mse_loss(a, b))


def cached_attention(heads: int, key_heads: int, queries: int, keys: int, size: int, dtype: torch.dtype) -> Row:
    """As llama.cpp calls it."""

    def peer(*tensors: torch.Tensor) -> torch.Tensor:
        query, key, value = (each.transpose(1, 2) for each in tensors[:3])
        return functional.scaled_dot_product_attention(query, key, value, tensors[3], enable_gqa=True).transpose(1, 2)

    query = Tensor((1, queries, heads, size), dtype, domain=(-1, 1))
    cache = Members([Tensor((1, keys, key_heads, size), dtype, domain=(0, 1))])
    inputs: list[Argument] = [query, cache, cache, Causal((1, 1, queries, keys), dtype), *[None] * 20]
    options: list[Argument] = [heads, size**-0.5, NO_LIMIT, NO_LIMIT, "BSND", key_heads, *[0] * 7]
    flops = 4 * heads * size * queries * (2 * keys - queries + 1) // 2
    return layer("FusedInferAttentionScoreV2", [*inputs, *options, like(query), None], peer, flops=flops)


def attention(shape: Shape, dtype: torch.dtype, causal: bool) -> Iterator[Row]:
    _, heads, tokens, size = shape
    x, statistics = Tensor(shape, dtype, domain=(-1, 1)), (*shape[:3], 8)
    value = replace(x, domain=(0, 1))
    masks: list[Argument] = [None, None, None, Tensor((2048, 2048), torch.bool) if causal else None]
    options: list[Argument] = [None, size**-0.5, 1.0, NO_LIMIT, NO_LIMIT, heads, "BNSD", 0, 2 if causal else 0]
    product, note = math.prod(shape) * (tokens + 1 if causal else 2 * tokens), "causal" if causal else ""

    def forward(*tensors: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        return None, None, functional.scaled_dot_product_attention(tensors[0], tensors[1], tensors[2], is_causal=causal)

    def backward(*tensors: torch.Tensor) -> object:
        (query, key, value, gradient), (largest, _, out) = tensors[:4], tensors[-6:-3]
        return aten._scaled_dot_product_flash_attention_for_cpu_backward(
            gradient, query, key, value, out, largest[..., 0], 0, causal
        )

    outputs: list[Argument] = [Out(statistics), Out(statistics), None, like(x)]
    yield layer("FlashAttentionScore", [x, x, value, *masks, *options, *outputs], forward, note, 2 * product)
    if dtype == F32:
        saved: list[Argument] = [Tensor(statistics, domain=(6, 7)), Tensor(statistics, domain=(1, 1)), None, x]
        arguments = [x, x, value, x, *masks, *saved, *options, like(x), like(x), like(x), None]
        yield layer("FlashAttentionScoreGrad", arguments, backward, note, 5 * product)


def convolution(x: Tensor, filters: int, taps: int, stride: int, groups: int = 1) -> tuple[Row, Row]:
    """The row of the operator, and that of its gradients."""
    images, channels, side, _ = x.shape
    weight = Tensor((filters, channels // groups, taps, taps), x.dtype, domain=(-0.1, 0.1))
    out = Tensor((images, filters, *[(side - 1) // stride + 1] * 2), x.dtype)
    slide: list[Argument] = [[stride] * 2, [taps // 2] * 2, [1, 1], False, [0, 0], groups]
    flops, note = 2 * math.prod(out.shape) * math.prod(weight.shape[1:]), f"stride {stride}"
    # A first layer's input needs no gradient.
    wanted = [channels > 3, True, False]
    gradients = [like(x) if wanted[0] else None, like(weight), None]
    return (
        layer(
            "Convolution",
            [x, weight, None, *slide, like(out), KEEP_DTYPE],
            lambda x, w, _: aten.convolution(x, w, None, *slide),
            note,
            flops,
        ),
        layer(
            "ConvolutionBackward",
            [Whole(out.shape), Whole(x.shape), weight, None, *slide, Flags(wanted), KEEP_DTYPE, *gradients],
            lambda g, x, w, *_: aten.convolution_backward(g, x, w, None, *slide, wanted)[not wanted[0] : 2],
            note,
            flops * sum(wanted),
        ),
    )


def pooling(x: Tensor) -> Iterator[Row]:
    side = x.shape[-1]
    grid = Tensor((*x.shape[:2], side // 2, side // 2))
    window: list[Argument] = [[3], [2], [1]]
    yield layer(
        "MaxPool2dWithIndices",
        [x, *window, [1], False, like(grid), Out(grid.shape, I32)],
        lambda x, *_: aten.max_pool2d_with_indices(x, *window),
    )
    yield layer(
        "MaxPool2dWithIndicesBackward",
        [grid, x, Tensor(grid.shape, I64, domain=(0, side * side)), *window, [1], False, like(x)],
        lambda g, x, indices, _: aten.max_pool2d_with_indices_backward(g, x, *window, [1], False, indices),
    )
    yield layer(
        "AvgPool2d", [x, *window, False, True, 0, KEEP_DTYPE, like(grid)], lambda x, _: aten.avg_pool2d(x, *window)
    )
    yield layer(
        "AvgPool2dBackward",
        [grid, x, *window, False, True, 0, KEEP_DTYPE, like(x)],
        lambda g, x, _: aten.avg_pool2d_backward(g, x, *window, False, True, None),
    )
    yield layer(
        "UpsampleNearest2d", [grid, [side, side], like(x)], lambda x, _: aten.upsample_nearest2d(x, [side, side])
    )


def rows() -> Iterator[Row]:
    for x in Tensor((512, 768)), Tensor((4096, 4096)), Tensor((4096, 4096), F16), Tensor((1, 576)):
        yield from row_norms(x)
    yield layer_norm_backward(Tensor((2048, 768)))
    for x in Tensor((8, 64, 112, 112)), Tensor((8, 512, 7, 7)):
        yield from channel_norms(x)
    yield rotary(Tensor((1, 512, 9, 64)))
    yield from softmaxes(Tensor((512, 3072)))

    for queries, keys in (1, 256), (1, 2048), (512, 512), (512, 2048):
        yield cached_attention(9, 3, queries, keys, 64, F16)
    yield cached_attention(32, 8, 1, 16384, 128, F16)
    yield from attention((1, 12, 1024, 64), F32, causal=True)
    yield from attention((8, 12, 128, 64), F32, causal=False)
    yield from attention((1, 12, 1024, 64), BF16, causal=True)

    for images in 1, 8:
        for channels, side, filters, taps, stride in (
            (3, 224, 64, 7, 2),
            (64, 56, 64, 3, 1),
            (64, 56, 128, 3, 2),
            (64, 56, 128, 1, 2),
            (256, 14, 256, 3, 1),
            (512, 7, 512, 3, 1),
        ):
            forward, backward = convolution(Tensor((images, channels, side, side)), filters, taps, stride)
            yield from [forward, backward] if images > 1 else [forward]
    yield from convolution(Tensor((8, 96, 56, 56)), 96, 3, 1, groups=96)
    yield from pooling(Tensor((8, 64, 112, 112)))
    yield layer(
        "AdaptiveAvgPool2d",
        [Tensor((8, 512, 14, 14)), [7, 7], Out((8, 512, 7, 7))],
        lambda x, _: functional.adaptive_avg_pool2d(x, 7),
    )
