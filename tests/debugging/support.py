"""Runs the test programs under `foothill run`, each test in a folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAMS = Path(os.environ["BUILD_DIR"]) / "tests/debugging"


class DebuggingTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        toolkit = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        install = ["cmake", "--install", os.environ["BUILD_DIR"], "--prefix", toolkit]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        cls.foothill = toolkit / "bin/foothill"

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_program(self, options, program, *arguments, script="", **variables):
        command = [self.foothill, "run", *options, "--", PROGRAMS / program, *arguments]
        environment = {"FOOTHILL_DEVICES": "2", **variables}
        return subprocess.run(
            command, env=environment, cwd=self.folder, input=script, capture_output=True, text=True, errors="replace"
        )

    def check(self, program, *arguments, options=(), **more):
        """Gives the finished process and its report's findings."""
        result = self.run_program(["--report", "report.json", *options], program, *arguments, **more)
        report = self.folder / "report.json"
        self.assertTrue(report.exists(), result.stderr)
        findings = json.loads(report.read_text())["findings"]
        report.unlink()
        return result, findings
