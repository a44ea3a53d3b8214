"""Each mistake is reported on every run, and its correction on none."""

from pathlib import Path

from support import DebuggingTest

RUNS = 100

# The scenario, the kind, and words of the message.
ERRORS = [
    ("UploadThenGather", "read-after-write", "aclnnIndexSelect reads memory on stream 2 that aclrtMemcpyAsync"),
    ("OverwriteInput", "write-after-read", "may still be reading on stream 1"),
    ("InterleavedOutputs", "write-after-write", "aclnnMul writes"),
    ("WaitBeforeRecord", "write-after-read", "may still be reading on stream 2"),
    ("CopyOutEarly", "read-after-write", "aclrtMemcpy reads memory on the host"),
    ("IgnoredQuery", "read-after-write", "on the host"),
    ("ReplayedGraph", "read-after-write", "that aclnnMul may still be writing"),
    ("ReadPinned", "read-after-write", "the program reads"),
    ("WritePinned", "write-after-read", "the program writes"),
    ("ReadPinnedInCallback", "free-in-use", "as dst"),
    ("FreePinned", "free-in-use", "aclrtMemcpyAsync may still be using it as src on stream 1"),
    ("FreeWorkspace", "free-in-use", "as workspace"),
    ("SharedWorkspace", "write-after-write", "on stream 2"),
    ("NeglectedWorkspace", "workspace", "was given a workspaceSize of 0"),
    ("WorkspaceOfOtherDevice", "wrong-device", "runs on device 1, but workspace is on device 0"),
    ("Dereference", "host-dereference", "reads through a device pointer"),
    ("DereferenceMapped", "host-dereference", "writes through a device pointer"),
    ("Unwritten", "unwritten-read", "nothing has written byte 4"),
]
WARNINGS = [
    ("LeakedLists", "leak", "25 TensorLists never released"),
    ("Overflow", "overflow", "aclnnMul produced an infinity"),
    ("Nan", "nan", "aclnnDiv produced NaN in out"),
]


def line_of(comment):
    lines = Path(__file__).with_name("scenarios.cpp").read_text().splitlines()
    return 1 + next(number for number, line in enumerate(lines) if line.endswith(f"// {comment}"))


class FindingsTest(DebuggingTest):
    def test_each_mistake_is_reported_alike_on_every_run(self):
        first_of_kind = {kind: scenario for scenario, kind, _ in reversed(ERRORS + WARNINGS)}
        for scenario, kind, words in ERRORS + WARNINGS:
            with self.subTest(scenario):
                ids = set()
                for _ in range(RUNS if first_of_kind[kind] == scenario else 5):
                    result, findings = self.check("scenarios", scenario, "faulty")
                    self.assertEqual([finding["kind"] for finding in findings], [kind], result.stderr)
                    self.assertIn(words, findings[0]["message"])
                    self.assertIn(f"{findings[0]['id']}: {findings[0]['message']}", result.stderr)
                    self.assertEqual(result.returncode, int((scenario, kind, words) in ERRORS))
                    ids.add(findings[0]["id"])
                self.assertEqual(len(ids), 1)

    def test_each_correction_is_quiet(self):
        for scenario, _, _ in [*ERRORS, *WARNINGS, ("Portability", "", "")]:
            with self.subTest(scenario):
                result, findings = self.check("scenarios", scenario, "correct", options=["--strict"])
                self.assertEqual((result.returncode, findings), (0, []), result.stderr)
                self.assertEqual(result.stderr, "[foothill check] 0 errors, 0 warnings\n")

    def test_a_finding_names_both_calls_the_argument_and_the_line(self):
        for scenario, position, call, argument, comment in [
            ("UploadThenGather", 1, "aclnnIndexSelect", "self", "the gather"),
            ("ReadPinned", 1, "the program", "pinned memory", "the load"),
            ("Dereference", 1, "the program", "device memory", "the dereference"),
            ("Unwritten", 0, "the allocation", "", "the allocation"),
            ("LeakedLists", 0, "the program", "", "the list"),
        ]:
            with self.subTest(scenario):
                result, [finding] = self.check("scenarios", scenario, "faulty")
                party = finding["calls"][position]
                self.assertEqual((party["call"], party["argument"]), (call, argument))
                self.assertIn(line_of(comment), [frame["line"] for frame in party["stack"][:2]])
                self.assertIn(f"scenarios.cpp:{line_of(comment)})", result.stderr)

    def test_saturation_counts_as_overflow(self):
        _, [finding] = self.check("scenarios", "Overflow", "faulty", options=["--soc", "310P"])
        self.assertEqual(finding["count"], 1)
        self.assertIn("a saturated value", finding["message"])

    def test_other_chips_refusals_are_listed_and_fail_nothing(self):
        result, findings = self.check("scenarios", "Portability", "faulty", options=["--strict"])
        chips = [finding["message"].split(",")[0] for finding in findings]
        self.assertEqual(chips, ["on Ascend910", "on Ascend310P", "on Ascend310B"])
        self.assertIn("aclnnCast: dtype is BF16", result.stderr)
        self.assertEqual(result.returncode, 0)

    def test_the_programs_own_crash_stays_a_crash(self):
        self.assertEqual(self.run_program(["--check"], "scenarios", "NullPointer", "faulty").returncode, -11)

    def test_nothing_is_said_without_the_checker(self):
        result = self.run_program([], "scenarios", "UploadThenGather", "faulty")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
