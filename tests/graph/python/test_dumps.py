import contextlib
import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import onnx
from google.protobuf import text_format
from support import build

from ge.es import GraphBuilder
from ge.es import all as op
from ge.es.graph_builder import attr_scope, control_dependency_scope
from ge.graph import DumpFormat

NAMES = [
    'say "hi"',
    "back\\slash\\",
    "two\nlines\r",
    "} node {",
    "#",
    "图\u2028😀",
    "\x01\x7f",
    "a:0",
    "%s{}",
    "\\u0041",
]


def model_of(graph):
    return text_format.Parse(graph.dump_to_stream(DumpFormat.kOnnx), onnx.ModelProto())


class DumpTest(unittest.TestCase):
    def test_any_name_survives_as_text(self):
        builder = GraphBuilder(NAMES[0])
        with attr_scope({name: name for name in NAMES}):
            graph = builder.build_and_reset([builder.create_input(i, name=name) for i, name in enumerate(NAMES)])
        *inputs, end = model_of(graph).graph.node
        self.assertEqual([node.name for node in inputs], NAMES)
        self.assertEqual(list(end.input), [f"{name}:0" for name in NAMES])
        self.assertEqual([(each.name, each.s.decode()) for each in inputs[0].attribute[1:]], [(n, n) for n in NAMES])
        self.assertEqual(graph.dump_to_stream().count("\n"), len(NAMES) + 3)

    def test_names_that_repeat_or_are_not_utf8_stay_apart(self):
        builder = GraphBuilder()
        names = "same", "same", "same_1", "\udcff", "\udcfe"
        graph = builder.build_and_reset([builder.create_input(i, name=name) for i, name in enumerate(names)])
        self.assertEqual(len(set(model_of(graph).graph.node[-1].input)), len(names))

    def test_edges_attributes_and_subgraphs(self):
        def body(x):
            with control_dependency_scope([x]), attr_scope({"_floats": [float("inf"), 0.5], "_none": []}):
                product = op.MatMul(x, x, transpose_x1=True)
            return op.If(x, [product], 1, build(1, op.Relu), build(1, op.Sigmoid))

        graph = build(1, body)
        _, product, choice, end = model_of(graph).graph.node
        self.assertEqual((product.op_type, end.name), ("ge:MatMul", "NetOutput_test"))
        self.assertEqual(list(product.input), ["input_0:0", "input_0:0", "", "input_0:-1"])
        values = [onnx.helper.get_attribute_value(each) for each in product.attribute]
        self.assertEqual(values, [1, 0, [float("inf"), 0.5], []])
        self.assertEqual([each.g.node[1].op_type for each in choice.attribute], ["ge:Relu", "ge:Sigmoid"])
        self.assertEqual(graph.dump_to_stream(DumpFormat.kTxt).count("\ngraph {"), 3)
        self.assertIn("%If_1 : [#users=1] = Node[type=If] (inputs = (cond=%input_0, input0=%MatMul_0)", str(graph))

    def test_files(self):
        graph = build(1, op.Relu)
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            graph.dump_to_file(DumpFormat.kOnnx, "../up")
            graph.dump_to_file(DumpFormat.kOnnx, "图" * 300)
            with mock.patch.dict(os.environ, DUMP_GRAPH_PATH="dumps", ASCEND_WORK_PATH="work"):
                graph.dump_to_file(DumpFormat.kTxt, "a")
            with mock.patch.dict(os.environ, ASCEND_WORK_PATH="work"):
                graph.dump_to_file()
            files = sorted(str(path) for path in Path().rglob("*txt"))
            self.assertEqual(files[0], f"dumps/pid_{os.getpid()}_deviceid_0/ge_proto_00000000_graph_0_a.txt")
            self.assertEqual(files[1], "ge_onnx_00000000_graph_0_.._up.pbtxt")
            self.assertEqual(files[3], "work/ge_readable_00000000_graph_0_.txt")
            self.assertEqual(text_format.Parse(Path(files[2]).read_text(), onnx.ModelProto()), model_of(graph))
            with mock.patch.dict(os.environ, ASCEND_WORK_PATH=files[1]):
                self.assertRaisesRegex(RuntimeError, "DumpToFile", graph.dump_to_file)
