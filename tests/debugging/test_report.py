"""Exit statuses, suppressions and settings."""

from support import DebuggingTest


class ReportTest(DebuggingTest):
    def suppressing(self, text):
        (self.folder / "known").write_bytes(text.encode())
        return self.run_program(["--suppress", "known"], "scenarios", "UploadThenGather", "faulty")

    def test_warnings_fail_only_a_strict_run(self):
        for options, variables, status in (
            (["--check"], {}, 0),
            (["--strict"], {}, 1),
            ([], {"FOOTHILL_CHECK": " Strict"}, 1),
        ):
            result = self.run_program(options, "scenarios", "LeakedLists", "faulty", **variables)
            self.assertEqual(result.returncode, status)
            self.assertIn("0 errors, 1 warning\n", result.stderr)

    def test_a_finding_is_suppressed_by_id_kind_or_pattern(self):
        _, [finding] = self.check("scenarios", "UploadThenGather", "faulty")
        for text in (
            finding["id"],
            "\ufeff# known\r\n\r\n  READ-AFTER-WRITE  # why\r\n",
            "leak\nread-after-write : aclnnIndex*",
            "read-after-write:*UploadThenGather",
            "read-after-write:scenarios.cpp:*",
        ):
            result = self.suppressing(text)
            self.assertEqual(
                (result.returncode, result.stderr), (0, "[foothill check] 0 errors, 0 warnings, 1 suppressed\n")
            )

    def test_other_findings_stay(self):
        for text in ("", "leak", "read-after-write:aclnnMul", "read-after-write-00000000"):
            self.assertIn("1 error, 0 warnings\n", self.suppressing(text).stderr)

    def test_bad_settings_are_named(self):
        self.assertIn("line 2 of", self.suppressing("leak\nread-after-wrote").stderr)
        for options, variables, words in (
            (["--suppress", "absent"], {}, "cannot read"),
            (["--report", "no/such/folder"], {}, "cannot write"),
            (["--trace", "no/such/folder"], {}, "cannot write the trace"),
            ([], {"FOOTHILL_CHECK": "very"}, "With strict"),
        ):
            result = self.run_program(options, "scenarios", "Nan", "correct", **variables)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(words, result.stderr)

    def test_each_process_can_have_its_own_report(self):
        for _ in range(2):
            self.run_program(["--report", "report-%p.json"], "scenarios", "Nan", "faulty")
        self.assertEqual(len(list(self.folder.glob("report-[0-9]*.json"))), 2)
