"""Builds a small classifier as a graph, and runs it on NumPy arrays. Try: foothill run -- python3 graph.py"""

import numpy as np
from ge.es.all import MatMul, Relu, Softmax

from ge.es import GraphBuilder
from ge.ge_global import GeApi
from ge.session import Session

random = np.random.default_rng(0)
first, second, rows = (random.standard_normal(shape, np.float32) for shape in [(4, 8), (8, 3), (5, 4)])

builder = GraphBuilder("classifier")
x = builder.create_input(0, name="x")
graph = builder.build_and_reset([Softmax(MatMul(Relu(MatMul(x, first) + 0.5), second))])
print(graph)

GeApi.ge_initialize({"ge.exec.deviceId": "0"})
session = Session()
session.add_graph(0, graph)
(output,) = session.run_graph(0, [rows])
GeApi.ge_finalize()

weights = np.exp(np.maximum(rows @ first + 0.5, 0) @ second)
np.testing.assert_allclose(output.numpy(), weights / weights.sum(1, keepdims=True), rtol=1e-4)
print(output.numpy(), "(as expected)")
