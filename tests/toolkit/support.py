"""A freshly installed toolkit, and a way to run programs that no setting of the developer's reaches."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["BUILD_DIR"])
BUNDLED = os.environ["BUNDLED"] == "1"
PATH = ":".join(filter(None, os.get_exec_path()))


def run(*command, status=0, cwd=None, **variables):
    environment = {"PATH": PATH, **{name: str(value) for name, value in variables.items()}}
    result = subprocess.run(command, env=environment, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == status, f"{command} returned {result.returncode}\n{result.stdout}{result.stderr}"
    return result


class ScratchTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()


class ToolkitTest(ScratchTest):
    """Installs the toolkit, and then moves it to a folder whose name a careless script would trip on."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cmake", "--install", BUILD, "--prefix", cls.scratch / "first")
        cls.root = (cls.scratch / "first").rename(cls.scratch / "it's a [$kit] `here` *")
        cls.foothill = cls.root / "bin/foothill"
