"""The timeline, the debug log and tensor dumps."""

import ast
import json
import struct

from support import DebuggingTest


def read_npy(path):
    data = path.read_bytes()
    assert data[:8] == b"\x93NUMPY\x01\x00"
    end = 10 + struct.unpack_from("<H", data, 8)[0]
    assert end % 64 == 0
    header = ast.literal_eval(data[10:end].decode())
    code = {"<f4": "f", "<i4": "i", "<f2": "e"}[header["descr"]]
    return header["shape"], [value for (value,) in struct.iter_unpack(f"<{code}", data[end:])]


class TraceTest(DebuggingTest):
    def test_the_timeline_has_tracks_shapes_copies_arrows_and_memory(self):
        result = self.run_program(["--trace", "t.json"], "scenarios", "UploadThenGather", "correct")
        events = json.loads((self.folder / "t.json").read_text())

        def of(phase, name):
            return [event for event in events if (event["ph"], event["name"]) == (phase, name)]

        tracks = {event["tid"]: event["args"]["name"] for event in of("M", "thread_name")}
        [upload], [gather] = of("B", "aclrtMemcpyAsync"), of("B", "aclnnIndexSelect")
        self.assertEqual([tracks[upload["tid"]], tracks[gather["tid"]]], ["stream 1", "stream 2"])
        self.assertEqual(upload["args"], {"bytes": 16})
        self.assertEqual(gather["args"], {"self": "FLOAT [4]", "index": "INT32 [4]", "out": "FLOAT [4]"})
        self.assertGreaterEqual(of("E", "aclnnIndexSelect")[0]["ts"], gather["ts"])
        [start], [end] = of("s", "event"), of("f", "event")
        self.assertEqual((start["tid"], start["ts"], start["id"]), (upload["tid"], upload["ts"], end["id"]))
        self.assertEqual((end["tid"], end["ts"]), (gather["tid"], gather["ts"]))
        memory = [event["args"]["bytes"] for event in of("C", "memory")]
        self.assertEqual((max(memory), memory[-1]), (4 * 16 + 1024, 0))
        self.assertRegex(result.stderr, r"aclnnIndexSelect +1 ")

    def test_a_graphs_tasks_lie_inside_its_replay(self):
        self.run_program(["--trace", "t.json", "--check"], "scenarios", "ReplayedGraph", "correct")
        events = json.loads((self.folder / "t.json").read_text())
        slices = [
            event["ph"] + event["name"] for event in events if event["name"] in ("aclnnMul", "aclmdlRIExecuteAsync")
        ]
        self.assertEqual(slices, ["BaclmdlRIExecuteAsync", "BaclnnMul", "EaclnnMul", "EaclmdlRIExecuteAsync"])

    def test_the_timeline_survives_a_crash(self):
        self.assertEqual(self.run_program(["--trace", "t.json"], "scenarios", "Crash", "faulty").returncode, -9)
        # The format lets the closing bracket be missing.
        events = json.loads((self.folder / "t.json").read_text().rstrip(",\n") + "]")
        self.assertEqual([event["ph"] for event in events if event["name"] == "aclnnMul"], ["B", "E"])

    def test_the_debug_log_shows_the_steps_before_and_after_planning(self):
        result = self.run_program([], "scenarios", "Portability", "correct", ASCEND_GLOBAL_LOG_LEVEL="0")
        self.assertIn(
            "aclnnCast recorded:\n"
            "    %1 FLOAT16[4] = Cast(self FLOAT[4])\n"
            "    out FLOAT16[4] = Copy(%1 FLOAT16[4])\n"
            "  planned:\n"
            "    out FLOAT16[4] = Cast(self FLOAT[4])\n"
            "  workspace of 0 bytes\n",
            result.stderr,
        )

    def dump(self, scenario, twin="correct", options=(), **section):
        (self.folder / "acl.json").write_text(json.dumps({"dump": {"dump_path": "a/b", **section}}))
        result = self.run_program(options, "scenarios", scenario, twin, "acl.json")
        return result, {path.name: read_npy(path) for path in (self.folder / "a/b").glob("*")}

    def test_dumps_hold_inputs_as_they_were_and_outputs_as_they_became(self):
        _, files = self.dump("Overflow", options=["--check"], dump_op_switch="on", dump_mode="ALL")
        self.assertEqual(len(files), 6)
        self.assertEqual(files["000001.aclnnMul.input.self.npy"], ((1,), [9]))
        self.assertEqual(files["000001.aclnnMul.output.self.npy"], ((1,), [81]))

    def test_dumps_of_chosen_operators_and_of_strided_views(self):
        _, files = self.dump("Nan", dump_list=[{"layer": ["div", "aclnnExp"]}])
        self.assertEqual(list(files), ["000000.aclnnDiv.output.out.npy"])
        _, files = self.dump("InterleavedOutputs", dump_list=[{}])
        self.assertEqual(files["000001.aclnnMul.output.out.npy"], ((4,), [1, 4, 9, 16]))

    def test_bfloat16_is_dumped_as_float(self):
        _, files = self.dump("Portability", "faulty", dump_op_switch="on")
        self.assertEqual(files, {"000000.aclnnCast.output.out.npy": ((4,), [1, 2, 3, 4])})

    def test_a_bad_dump_section_is_named(self):
        for section, words in (
            ({"dump_list": [{"layer": "Add"}]}, "An entry is"),
            ({"dump_op_switch": "on", "dump_mode": "both"}, "Accepted: output, input, all"),
            ({"dump_op_switch": "on", "dump_path": "acl.json/x"}, "cannot be made"),
        ):
            self.assertIn(words, self.dump("Nan", **section)[0].stderr)
