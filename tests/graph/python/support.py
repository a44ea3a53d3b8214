import itertools
import unittest

import numpy as np

from ge.es import GraphBuilder, TensorHolder
from ge.ge_global import GeApi
from ge.session import Session

random = np.random.default_rng(0)


def floats(*shape):
    return random.standard_normal(shape).astype(np.float32)


def build(count, body):
    """A graph of that many untyped inputs."""
    builder = GraphBuilder("test")
    outputs = body(*builder.create_inputs(count))
    return builder.build_and_reset([outputs] if isinstance(outputs, TensorHolder) else outputs)


class GraphTest(unittest.TestCase):
    def setUp(self):
        self.assertEqual(GeApi().ge_initialize({"ge.exec.deviceId": "0", "ge.graphRunMode": "0"}), 0)
        self.addCleanup(GeApi.ge_finalize)
        self.session = Session()
        self.ids = itertools.count()

    def add(self, graph):
        graph_id = next(self.ids)
        self.assertEqual(self.session.add_graph(graph_id, graph), 0)
        return graph_id

    def evaluate(self, body, *inputs):
        return [each.numpy() for each in self.session.run_graph(self.add(build(len(inputs), body)), list(inputs))]

    def check(self, body, inputs, *expected, dtype=np.float32):
        """References in float64 stand for results in `dtype`."""
        outputs = self.evaluate(body, *inputs)
        self.assertEqual(len(outputs), len(expected))
        for output, reference in zip(outputs, map(np.asarray, expected), strict=True):
            self.assertEqual(output.shape, reference.shape)
            self.assertEqual(output.dtype, dtype if reference.dtype == np.float64 else reference.dtype)
            np.testing.assert_allclose(output, reference, rtol=2e-5, atol=1e-5)

    def refuses(self, body, inputs, pattern):
        with self.assertRaisesRegex(RuntimeError, pattern):
            self.evaluate(body, *inputs)
