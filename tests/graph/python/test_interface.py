"""Tensors, the builder, sessions and the runtime, as Python sees them."""

import gc
import re
import subprocess
import sys
import tempfile
import threading
import unittest
import weakref
from pathlib import Path

import numpy as np
from support import GraphTest, build, floats

import acl
from foothill import TOOLKIT
from ge.allocator import Allocator, MemBlock
from ge.error import GeError
from ge.es import GraphBuilder
from ge.es import all as op
from ge.es.graph_builder import attr_scope, control_dependency_scope
from ge.graph import DataType, Format, Node, Placement, Tensor
from ge.session import Session

DEVICE = Placement.PLACEMENT_DEVICE


class TensorTest(unittest.TestCase):
    def test_lists_are_coerced(self):
        for dtype, given, expected in (
            (DataType.DT_INT64, [1.0, 2**62 + 1], [1, 2**62 + 1]),
            (DataType.DT_UINT64, [0, 2**64 - 1], [0, 2**64 - 1]),
            (DataType.DT_BF16, [1, 257], [1.0, 256.0]),
            (DataType.DT_BOOL, [0, 2], [False, True]),
            (DataType.DT_COMPLEX64, [1, 2j], [1 + 0j, 2j]),
        ):
            self.assertEqual(repr(Tensor(given, None, dtype, Format.FORMAT_ND, [1, 2]).get_data()), repr([expected]))
        self.assertEqual(Tensor([3]).data, 3.0)
        self.assertEqual(Tensor([], shape=[2, 0]).data, [[], []])
        self.assertEqual(Tensor(shape=[2]).data, [0, 0])
        self.assertIn("    shape is [2]\n    data is [1.0, 2.0]", str(Tensor([1, 2], shape=[2])))

    def test_arrays_of_any_layout(self):
        x = floats(3, 4)
        for array in x, x.T, x[::-1, ::2], x.astype(">f4"), x[0, 0], x[:0], x > 0, x.astype(np.float16):
            np.testing.assert_array_equal(Tensor(array).numpy(), array)
            np.testing.assert_array_equal(np.asarray(Tensor(array, placement=DEVICE)), array)

    def test_an_array_shares_the_memory_and_outlives_a_move(self):
        tensor = Tensor([1, 2], shape=[2])
        view = tensor.numpy()
        view[0] = 5
        self.assertIs(tensor.to_device(), tensor)
        self.assertEqual((tensor.placement, tensor.data, view.tolist()), (DEVICE, [5, 2], [5, 2]))
        self.assertRaises(ValueError, tensor.to_device)

    def test_a_file(self):
        with tempfile.NamedTemporaryFile() as file:
            np.int16([1, 2]).tofile(file.name)
            self.assertEqual(Tensor(None, file.name, DataType.DT_INT16, shape=[2]).data, [1, 2])

    def test_refusals(self):
        self.assertRaisesRegex(ValueError, "2 elements, but the data have 0", Tensor, [], shape=[2])
        self.assertRaisesRegex(ValueError, "300 does not fit DT_INT8", Tensor, [300], None, DataType.DT_INT8)
        self.assertRaisesRegex(ValueError, "9 axes", Tensor, shape=[1] * 9)
        self.assertRaises(TypeError, Tensor, ["1"])
        self.assertRaises(TypeError, Tensor, np.array(["1"]))

    def test_the_enumerations_are_the_headers(self):
        header = dict(re.findall(r"(\w+) = (\d+),", (TOOLKIT / "include/graph/types.h").read_text()))
        del header["FORMAT_END"]
        self.assertEqual({each.name: str(each.value) for each in (*DataType, *Format)}, header)


class BuilderTest(GraphTest):
    def test_overloads_take_numbers_lists_and_arrays_on_either_side(self):
        x = floats(2)
        self.check(
            lambda x: [1 - x, 2 / x, [[1], [2.5]] * x, np.float32([1, 2]) + x],
            [x],
            1 - x,
            2 / x,
            [[1], [2.5]] * x,
            np.float32([1, 2]) + x,
        )
        self.check(lambda x: [x + 1, x + 0.5], [np.int32([1])], np.int64([2]), [1.5])

    def test_constants(self):
        builder = GraphBuilder()
        names = "int32", "int64", "uint32", "uint64", "float"
        outputs = [getattr(builder, f"create_const_{name}")([1, 2], [2, 1]) for name in names]
        outputs += [getattr(builder, f"create_scalar_{name}")(3) for name in names]
        results = self.session.run_graph(
            self.add(builder.build_and_reset([*outputs, builder.create_vector_int64([4])])), []
        )
        self.assertEqual([each.data for each in results], [[[1], [2]]] * 5 + [3] * 5 + [[4]])
        self.assertEqual([each.data_type.name for each in results[:10]], [f"DT_{name.upper()}" for name in names] * 2)

    def test_scopes_nest_and_stay_on_their_thread(self):
        builder = GraphBuilder("scoped")
        first = builder.create_input(0)
        with attr_scope({"_label": "outer", "_list": [1.5]}), control_dependency_scope([first]):
            second = builder.create_input(1, name="second")
            with attr_scope({"_label": "inner"}):
                total = op.Sigmoid(second) + second
            thread = threading.Thread(target=op.Relu, args=[first])
            thread.start()
            thread.join()
        graph = builder.build_and_reset([total])
        lines = {line.split()[0]: line for line in graph.dump_to_stream().splitlines() if line}
        self.assertIn('after = (%input_0), attrs = {index: 1, _label: "outer", _list: [1.5]}', lines["%second"])
        self.assertIn('_label: "inner"', lines["%Add_1"])
        self.assertTrue(lines["%Relu_2"].endswith("(inputs = (x=%input_0))"))
        self.assertEqual(graph.get_all_nodes()[1], Node("second", "Data"))
        self.assertAlmostEqual(self.session.run_graph(self.add(graph), [Tensor([9]), Tensor([1])])[0].data, 1.731059, 5)

    def test_a_control_edge_orders_a_read_after_a_write(self):
        def body(x):
            variable = x.get_owner_builder().create_variable(0, "v")
            with control_dependency_scope([op.Assign(variable, [1.0, 2.0])]):
                return variable + x

        self.check(body, [np.float32([3, 4])], [4.0, 6.0])

    def test_a_graph_may_have_no_outputs(self):
        self.assertEqual(self.evaluate(lambda x: [], floats(1)), [])

    def test_a_refused_step_leaves_the_builder_usable(self):
        builder = GraphBuilder()
        x = builder.create_input(0, name="x")
        self.assertRaisesRegex(RuntimeError, 'input 0 is node "x"', builder.create_input, 0)
        self.assertRaisesRegex(RuntimeError, "Cast_0.*takes Int", op.Cast, x, dst_type=1.5)
        self.assertRaises(TypeError, op.Add, x, "1")
        self.assertRaises(TypeError, op.Add, 1, 2)
        self.assertRaises(ValueError, op.Add, x, [[1], [1, 2]])
        self.assertRaises(ValueError, op.Add, x, GraphBuilder().create_input(0))
        self.assertRaisesRegex(ValueError, "NUL", builder.create_input, 1, name="a\0b")
        branch = build(1, lambda x: x)
        self.assertRaisesRegex(RuntimeError, "If_0.*else_branch.*\n.*only once", op.If, x, [x], 1, branch, branch)
        builder.set_graph_output(x + x, 1)
        self.assertRaisesRegex(RuntimeError, "no output 0", builder.build_and_reset)
        outputs = self.session.run_graph(self.add(builder.build_and_reset([x])), [Tensor([2])])
        self.assertEqual([each.data for each in outputs], [2, 4])


class Recording(Allocator):
    def __init__(self, freed):
        self.freed = freed

    def malloc(self, size):
        if size > 100:
            raise MemoryError("too much")
        return MemBlock(acl.rt.malloc(size, 2)[0], size)

    def free(self, block):
        self.freed.append(acl.rt.free(block.addr))


class SessionTest(GraphTest):
    def setUp(self):
        super().setUp()
        self.assertEqual(acl.init(), 0)
        self.addCleanup(acl.finalize)
        self.assertEqual(acl.rt.set_device(0), 0)
        self.addCleanup(acl.rt.reset_device, 0)
        self.stream, _ = acl.rt.create_stream()
        self.addCleanup(acl.rt.destroy_stream, self.stream)
        self.double = self.add(build(1, lambda x: x + x))

    def run_on_stream(self, array):
        inputs = [Tensor(array).to_device()]
        (output,) = self.session.run_graph_with_stream_async(self.double, self.stream, inputs)
        self.assertEqual(acl.rt.synchronize_stream(self.stream), 0)
        return output

    def test_a_run_on_a_stream(self):
        x = floats(1 << 20)
        output = self.run_on_stream(x)
        self.session.remove_graph(self.double)
        self.assertEqual(output.placement, DEVICE)
        np.testing.assert_array_equal(output.to_host().numpy(), x + x)

    def test_an_allocator_lives_as_long_as_its_blocks(self):
        freed = []
        allocator = Recording(freed)
        self.session.register_external_allocator(self.stream, allocator)
        output = self.run_on_stream(np.float32([1, 2]))
        with self.assertRaisesRegex(GeError, "Add_0.*allocator") as caught:
            self.run_on_stream(floats(100))
        self.assertIsInstance(caught.exception.__cause__, MemoryError)
        self.session.unregister_external_allocator(self.stream)
        alive = weakref.ref(allocator)
        del allocator, caught
        gc.collect()
        self.assertEqual((alive() is not None, freed), (True, []))
        self.assertEqual(output.to_host().data, [2, 4])
        gc.collect()
        self.assertEqual((alive(), freed), (None, [0]))

    def test_refusals(self):
        run = self.session.run_graph
        self.assertRaisesRegex(GeError, "no graph 9", run, 9, [])
        self.assertRaisesRegex(GeError, 'nothing feeds node "input_0"', run, self.double, [])
        self.assertRaises(TypeError, run, self.double, Tensor([1]))
        self.assertRaises(TypeError, run, self.double, [1])
        self.assertRaises(ValueError, run, 2**32, [Tensor([1])])
        self.assertRaises(ValueError, self.session.run_graph_with_stream_async, self.double, 0, [])
        self.assertRaisesRegex(GeError, "ge.deterministic", Session, {"ge.deterministic": "2"})
        self.assertWarnsRegex(UserWarning, "ge.other", Session, {"ge.other": "2"})
        self.assertEqual(run(self.double, [Tensor([1])])[0].data, 2)

    def test_a_run_lets_other_threads_run(self):
        """The loop ends only when this thread, which needs the GIL, has cleared its condition."""
        started, finished = np.ones((), np.float32), []
        loop = self.add(build(1, lambda x: op.While([x], 1, build(1, lambda x: x), build(1, lambda x: x))))
        thread = threading.Thread(target=lambda: finished.extend(self.session.run_graph(loop, [started])), daemon=True)
        thread.start()
        thread.join(0.05)
        self.assertEqual(finished, [])
        started[()] = 0
        thread.join()
        self.assertEqual(finished[0].data, 0)

    def test_the_runtime_moves_bytes_and_arrays(self):
        x = floats(2, 3)
        (device, _), (host, _) = acl.rt.malloc(24, 2), acl.rt.malloc_host(24)
        event, _ = acl.rt.create_event()
        statuses = [
            acl.rt.memcpy(device, 24, acl.util.numpy_to_ptr(x), 24, 1),
            acl.rt.memset(device, 24, 0, 4),
            acl.rt.memcpy_async(host, 24, device, 24, 2, self.stream),
            acl.rt.record_event(event, self.stream),
            acl.rt.synchronize_event(event),
        ]
        x[0, 0] = 0
        np.testing.assert_array_equal(acl.util.ptr_to_numpy(host, (2, 3), x.dtype.num), x)
        statuses += [acl.rt.destroy_event(event), acl.rt.free_host(host), acl.rt.free(device)]
        self.assertEqual(set(statuses), {0})
        self.assertEqual(acl.util.ptr_to_bytes(acl.util.bytes_to_ptr(b"a\0b"), 3), b"a\0b")
        self.assertNotEqual(acl.rt.free(device), 0)
        self.assertIn("already been freed", acl.get_recent_err_msg())
        self.assertEqual((acl.rt.get_device(), acl.get_soc_name()[:6]), ((0, 0), "Ascend"))

    def test_exit_is_clean_with_everything_alive_and_without_numpy(self):
        script = Path(__file__).with_name("left_alive.py")
        result = subprocess.run([sys.executable, "-B", script], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "[2.0]\n", ""))
