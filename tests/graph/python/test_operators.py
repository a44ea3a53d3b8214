"""Every built-in operator against NumPy."""

import inspect
import itertools
import re
from pathlib import Path

import numpy as np
from support import GraphTest, build, floats

from ge.es import all as op
from ge.graph import DataType, Format, Tensor


def softmax(x, axis):
    weights = np.exp(x.astype(np.float64))
    return weights / weights.sum(axis, keepdims=True)


def windows(x, taps, strides, pads, fill, dilations=(1, 1)):
    """From [N, C, H, W] to [N, C, down, across, taps, taps]."""
    padded = np.pad(x.astype(np.float64), [(0, 0), (0, 0), pads[:2], pads[2:]], constant_values=fill)
    reach = [(count - 1) * gap + 1 for count, gap in zip(taps, dilations, strict=True)]
    every = np.lib.stride_tricks.sliding_window_view(padded, reach, (2, 3))
    return every[:, :, :: strides[0], :: strides[1], :: dilations[0], :: dilations[1]]


def channels_last(x):
    return x.transpose(0, 2, 3, 1)


class OperatorTest(GraphTest):
    def test_each_operator_is_tested(self):
        text = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
        names = {name for name in op.__all__ if inspect.isfunction(getattr(op, name))}
        self.assertEqual(names - set(re.findall(r"op\.(\w+)", text)), set())

    def test_arithmetic(self):
        a, b = floats(2, 3), floats(3)
        for function, reference in {
            op.Add: np.add,
            op.Sub: np.subtract,
            op.Mul: np.multiply,
            op.Div: np.divide,
            op.RealDiv: np.divide,
            op.Less: np.less,
            op.Greater: np.greater,
            op.Equal: np.equal,
        }.items():
            self.check(function, [a, b], reference(a, b))
            self.check(function, [a, a[0]], reference(a, a[0]))
            self.refuses(function, [a, a.T], rf"{function.__name__}_0.*x1 \[2, 3\] and x2 \[3, 2\] do not broadcast")

    def test_promotion(self):
        for first, second, result in ("fqf", "qff", "eqe", "bBh", "?ii", "eff", "dFD"):
            self.check(op.Add, [np.ones(2, first), np.ones((), second)], np.full(2, 2, result))
        self.check(op.Div, [np.int32([7, -7]), np.int32(2)], np.int32([3, -3]))
        self.check(op.RealDiv, [np.float16([3]), np.float32(2)], np.float16([1.5]))
        self.check(op.RealDiv, [np.array([True]), np.int32(2)], [0.5])
        self.refuses(op.Add, [np.uint32(1), np.int32(1)], "UINT32 and x2 is INT32, which have no common dtype")

    def test_unary(self):
        x = floats(5, 7)
        wide = x.astype(np.float64)
        self.check(op.Relu, [x], np.maximum(x, 0))
        self.check(op.Sigmoid, [x], 1 / (1 + np.exp(-wide)))
        self.check(op.Gelu, [x], wide / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (wide + 0.044715 * wide**3))))
        self.check(op.Identity, [x], x)
        self.check(op.ZerosLike, [x > 0], np.zeros_like(x > 0))
        self.check(op.LogicalNot, [x > 0], x <= 0)
        self.check(lambda x: op.Cast(x, dst_type=DataType.DT_INT8), [9 * x], (9 * x).astype(np.int8))
        self.check(lambda x, mask: op.MaskedFill(x, mask, -1), [x, x[0] > 0], np.where(x[0] > 0, np.float32(-1), x))
        self.refuses(op.Sigmoid, [np.int32(1)], "x is INT32")
        self.refuses(lambda x: op.Cast(x, dst_type=2**32), [x], "no DataType")

    def test_shapes(self):
        x = floats(2, 3, 4)
        self.check(op.Shape, [x], np.int32([2, 3, 4]))
        self.check(lambda x: op.Fill(op.Shape(x, dtype=DataType.DT_INT64), 2.0), [x], np.full(x.shape, 2.0))
        self.check(lambda x: op.Reshape(x, [-1, 6]), [x], x.reshape(4, 6))
        self.check(lambda x: op.Reshape(x, [0, -1]), [x], x.reshape(2, 12))
        self.check(lambda x: op.Reshape(x, [3, 1], axis=1, num_axes=1), [x], x.reshape(2, 3, 1, 4))
        self.check(op.Reshape, [x, np.int32([24])], x.ravel())
        self.check(lambda x: op.Transpose(x, [2, 0, 1]), [x], x.transpose(2, 0, 1))
        self.check(lambda x: op.Unsqueeze(x, axes=[0, -1]), [x], x[None, ..., None])
        self.check(lambda x: op.BroadcastTo(x, [2, 2, 3, 4]), [x], np.stack([x, x]))
        self.check(lambda a, b: op.ConcatV2([a, b], 1, N=2), [x, x[:, :1]], np.concatenate([x, x[:, :1]], 1))
        self.check(lambda x: op.Split(-1, x, 4, num_split=4), [x], *np.split(x, 4, -1))
        self.refuses(lambda x: op.Reshape(x, [5, -1]), [x], "Reshape_1.*cannot take the shape")
        self.refuses(op.Reshape, [x, np.ones(9, np.int32)], "shape has 9 values")
        self.refuses(op.Reshape, [x, np.float32([24])], "shape is FLOAT")
        self.refuses(lambda x: op.Transpose(x, [0, 0, 1]), [x], "Transpose_1.*perm")
        self.refuses(lambda x: op.Fill([2**40, 2**40], x), [np.float32(1)], "Fill_1.*2\\^48")
        self.refuses(lambda x: op.Split(1, x, 2, num_split=2), [x], "does not divide axis 1")
        self.refuses(lambda x: op.ConcatV2([x, x], 0, N=3), [x], "N is 3")

    def test_sums(self):
        x = floats(3, 4, 5)
        self.check(lambda x: op.ReduceSum(x, [0, -1]), [x], x.sum((0, 2)))
        self.check(lambda x: op.ReduceSum(x, 1, keep_dims=True), [x], x.sum(1, keepdims=True))
        self.check(lambda x: op.ReduceSum(x, []), [x], x)
        self.check(lambda x: op.ReduceSum(x, [], noop_with_empty_axes=False), [x], x.sum())
        self.check(op.Trace, [x[0]], np.trace(x[0]))

    def test_indexing(self):
        x, index = floats(4, 5), np.int32([[1, 0, 3, 3, 2], [0, 1, 2, 0, 0]])
        order = np.argsort(-x, 1)[:, :2]
        self.check(lambda x: op.TopKV2(x, 2), [x], np.take_along_axis(x, order, 1), order.astype(np.int32))
        self.check(lambda x: op.TopKV2(x, 1, dim=0, largest=False, indices_dtype=9).indices, [x], x.argmin(0)[None])
        self.check(lambda x: op.TopKV2(x, 3).indices, [np.zeros(5, np.float32)], np.int32([0, 1, 2]))
        self.check(op.Gather, [x, index], x[index])
        self.check(lambda x, index: op.GatherV2(x, index, 1), [x, index], x[:, index])
        self.check(op.GatherElements, [x, index - 4], np.take_along_axis(x, index, 0))
        updates = floats(2, 5)
        for reduction, join in ("none", lambda old, new: new), ("add", np.add), ("mul", np.multiply):
            expected = x.copy()
            for row, col in itertools.product(range(2), range(5)):
                expected[index[row, col], col] = join(expected[index[row, col], col], updates[row, col])
            self.check(lambda *xs, how=reduction: op.ScatterElements(*xs, reduction=how), [x, index, updates], expected)
        self.refuses(lambda x: op.TopKV2(x, 6), [x], "k is 6")
        self.refuses(lambda *xs: op.Gather(*xs, batch_dims=1), [x, index], "batch_dims is 1")
        self.refuses(lambda *xs: op.ScatterElements(*xs, reduction="max"), [x, index, updates], "Accepted: none")

    def test_products(self):
        a, b, bias = floats(2, 3, 4), floats(4, 5), floats(5)
        self.check(op.MatMul, [a[0], b, bias], a[0] @ b + bias)
        self.check(lambda a, b: op.MatMul(a, b, transpose_x1=True, transpose_x2=True), [a[0].T, b.T], a[0] @ b)
        self.check(op.BatchMatMul, [a, b], a @ b)
        self.check(lambda a: op.BatchMatMul(a, a, adj_x1=True), [a], a.transpose(0, 2, 1) @ a)
        self.refuses(op.MatMul, [b, b], r"MatMul_0.*x1 \[4, 5\]")

    def test_softmax(self):
        x = floats(2, 3, 4)
        self.check(op.Softmax, [x], softmax(x, -1))
        self.check(lambda x: op.SoftmaxV2(x, axes=[1, 0]), [x], softmax(x, (0, 1)))
        self.check(lambda x: op.SoftmaxV2(x, half_to_float=True), [np.float16(x)], softmax(np.float16(x), -1))
        self.refuses(lambda x: op.SoftmaxV2(x, axes=[0, 2]), [x], "neighbouring")

    def test_layer_norms(self):
        x = floats(2, 3, 4)
        for first, first_weighted in (2, 2), (1, 1), (1, 2), (2, 1):
            axes = tuple(range(first, 3))
            gamma, beta = floats(*x.shape[first_weighted:]), floats(*x.shape[first_weighted:])
            mean, variance = x.mean(axes, keepdims=True), x.var(axes, keepdims=True)
            settings = {"begin_norm_axis": first, "begin_params_axis": first_weighted, "epsilon": 0.1}
            y = (x - mean) / np.sqrt(variance + 0.1) * gamma + beta
            self.check(lambda *xs, given=settings: op.LayerNorm(*xs, **given), [x, gamma, beta], y, mean, variance)
        rstd = 1 / np.sqrt((x * x).mean(2, keepdims=True) + 0.1)
        self.check(lambda *xs: op.RmsNorm(*xs, epsilon=0.1), [x, x[0, 0]], x * rstd * x[0, 0], rstd)
        self.refuses(op.RmsNorm, [x, floats(3)], r"gamma is \[3\], but must be \[4\]")

    def test_batch_norm(self):
        x, scale, offset, mean, variance = floats(2, 4, 5, 3), floats(3), floats(3), floats(3), floats(3) ** 2
        given = [scale, offset, mean, variance]
        y = (x - mean) / np.sqrt(variance + 1e-4) * scale + offset
        self.check(lambda *xs: op.BatchNorm(*xs, is_training=False).y, [x, *given], y)
        self.check(
            lambda x, *xs: op.BatchNorm(x.set_format(Format.FORMAT_NCHW), *xs, is_training=False).y,
            [x.transpose(0, 3, 1, 2), *given],
            y.transpose(0, 3, 1, 2),
        )
        own_mean, own_variance = x.mean((0, 1, 2)), x.var((0, 1, 2))
        y = (x - own_mean) / np.sqrt(own_variance + 1e-4) * scale + offset
        running = 0.75 * mean + 0.25 * own_mean, 0.75 * variance + 0.25 * own_variance * 40 / 39
        trained = y, *running, own_mean, own_variance
        self.check(lambda *xs: op.BatchNorm(*xs, exponential_avg_factor=0.25)[:5], [x, *given], *trained)
        self.refuses(
            lambda *xs: op.BatchNorm(*xs, is_training=False), [x, scale, offset], "mean and variance are needed"
        )

    def test_convolution(self):
        x, filters, bias, pads = floats(2, 4, 7, 8), floats(6, 2, 3, 2), floats(6), [1, 0, 2, 1]
        patches = windows(x, (3, 2), (2, 1), pads, 0, (1, 2))
        groups = zip(np.split(patches, 2, 1), np.split(filters, 2), strict=True)
        y = np.concatenate([np.einsum("ncyxij,fcij->nfyx", *pair) for pair in groups], 1) + bias[:, None, None]

        def first(*xs):
            return op.Conv2D(*xs, strides=[1, 1, 2, 1], pads=pads, dilations=[1, 1, 1, 2], groups=2, data_format="NCHW")

        def last(*xs):
            return op.Conv2D(*xs, strides=[1, 2, 1, 1], pads=pads, dilations=[1, 1, 2, 1], groups=2)

        self.check(first, [x, filters, bias], y)
        self.check(last, [channels_last(x), filters.transpose(2, 3, 1, 0), bias], channels_last(y))
        self.check(last, [channels_last(x), Tensor(filters, format=Format.FORMAT_NCHW), bias], channels_last(y))
        self.refuses(first, [x[:, :3], filters], "Conv2D_0.*3 channels")
        self.refuses(last, [Tensor(x, format=Format.FORMAT_NCHW), filters], r"must be \[1, 1, height, width\]")

    def test_pooling(self):
        x = floats(2, 3, 7, 8)
        last = {"ksize": [1, 3, 3, 1], "strides": [1, 2, 2, 1]}
        for padding, pads in ("SAME", [1, 1, 0, 1]), ("VALID", [0, 0, 0, 0]):
            patches = windows(x, (3, 3), (2, 2), pads, np.nan)
            for function, reference in (op.MaxPool, np.nanmax), (op.AvgPool, np.nanmean):
                expected = channels_last(reference(patches, (4, 5)))
                self.check(lambda x, f=function, p=padding: f(x, padding=p, **last), [channels_last(x)], expected)

        first = {"ksize": [1, 1, 3, 2], "strides": [1, 1, 2, 2], "pads": [1, 0, 1, 1]}
        patches = windows(x, (3, 2), (2, 2), [1, 1, 1, 1], np.nan)
        self.check(lambda x: op.MaxPoolV3(x, ceil_mode=True, **first), [x], np.nanmax(patches, (4, 5)))
        patches = patches[:, :, :3]
        self.check(lambda x: op.AvgPoolV2(x, **first), [x], np.nanmean(patches, (4, 5)))
        self.check(lambda x: op.AvgPoolV2(x, exclusive=False, **first), [x], np.nansum(patches, (4, 5)) / 6)
        self.check(lambda x: op.AvgPoolV2(x, divisor_override=5, **first), [x], np.nansum(patches, (4, 5)) / 5)
        self.check(lambda x: op.AvgPoolV2(x, global_pooling=True, **first), [x], x.mean((2, 3), keepdims=True))
        self.refuses(lambda x: op.MaxPool(x, padding="FULL", **last), [x], "Accepted: SAME, VALID")

    def test_control_flow(self):
        def scale(factor):
            return build(1, lambda x: x * factor)

        x = floats(3)
        for condition, factor in (1, 2), (0, 3):
            self.check(lambda c, x: op.If(c, [x], 1, scale(2), scale(3)), [np.int32(condition), x], factor * x)
        for index, factor in (0, 2), (1, 3), (2, 5), (9, 5), (-1, 5):
            self.check(lambda i, x: op.Case(i, [x], 1, [*map(scale, (2, 3, 5))]), [np.int32(index), x], factor * x)

        def collatz(start):
            def step(n, count):
                halve, triple = build(1, lambda n: n / 2), build(1, lambda n: 3 * n + 1)
                return [*op.If(n - n / 2 * 2, [n], 1, triple, halve), count + 1]

            return op.While([start, 0], 2, build(1, lambda n: op.Greater(n, 1)), build(2, step))

        self.check(collatz, [np.int64(27)], np.int64(1), np.int64(111))

    def test_router(self):
        """The expert choice of a transformer, with inputs that are declared without shapes."""

        def route(hidden, weight, bias):
            scores = op.Sigmoid(
                op.MatMul(op.Cast(op.Reshape(hidden, [-1, 16]), dst_type=0), op.Transpose(weight, [1, 0]))
            )
            biased = scores + op.Unsqueeze(bias, axes=[0])
            groups = op.ReduceSum(op.TopKV2(op.Reshape(biased, [6, 4, -1]), 2).values, [-1])
            best = op.TopKV2(groups, 2).indices
            kept = op.ScatterElements(op.ZerosLike(groups), best, op.Fill(op.Shape(best), 1.0), axis=1)
            mask = op.Reshape(op.Identity(op.BroadcastTo(op.Unsqueeze(kept, axes=[-1]), [6, 4, 3])), [6, -1])
            experts = op.TopKV2(op.MaskedFill(biased, op.LogicalNot(op.Cast(mask, dst_type=12)), 0.0), 3).indices
            weights = op.GatherElements(scores, experts, dim=1)
            return op.Cast(experts, dst_type=9), op.RealDiv(weights, op.ReduceSum(weights, [-1], keep_dims=True)) * 2.5

        hidden, weight, bias = floats(2, 3, 16), floats(12, 16) / 4, floats(12) ** 2
        scores = 1 / (1 + np.exp(-hidden.reshape(6, 16) @ weight.T))
        groups = np.sort((scores + bias).reshape(6, 4, 3))[..., 1:].sum(2)
        mask = np.repeat(groups >= np.sort(groups)[:, 2:3], 3, 1)
        experts = np.argsort(-np.where(mask, scores + bias, 0))[:, :3]
        weights = np.take_along_axis(scores, experts, 1)
        expected = experts, 2.5 * weights / weights.sum(1, keepdims=True)
        self.check(route, [hidden, weight, bias], *expected)
        self.check(route, [hidden, Tensor(weight, format=Format.FORMAT_FRACTAL_NZ), bias], *expected)
        self.refuses(lambda x: x.set_format(Format.FORMAT_FRACTAL_NZ), [floats(1, 1, 16, 16)], "input_0.*tiled")
