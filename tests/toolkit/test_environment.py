import shutil

from support import PATH, ToolkitTest, run

SHELLS = ("bash", "zsh")


def variables(result):
    pairs = (entry.split("=", 1) for entry in result.stdout.split("\0") if entry)
    return {name: value for name, value in pairs if name.endswith(("PATH", "_HOME"))}


class EnvironmentTest(ToolkitTest):
    def expected(self):
        return {
            "ASCEND_HOME_PATH": f"{self.root}",
            "ASCEND_TOOLKIT_HOME": f"{self.root}",
            "ASCEND_AICPU_PATH": f"{self.root}",
            "ASCEND_CUSTOM_PATH": f"{self.root}",
            "ASCEND_OPP_PATH": f"{self.root}/opp",
            "TOOLCHAIN_HOME": f"{self.root}/toolkit",
            "PATH": f"{self.root}/bin:{PATH}",
            "LD_LIBRARY_PATH": f"{self.root}/lib64",
            "CMAKE_PREFIX_PATH": f"{self.root}/lib64/cmake",
            "PYTHONPATH": f"{self.root}/python/site-packages",
        }

    def sourced(self, shell, script, path, **options):
        result = run(shell, "-euc", f"{script}; env -0", shell, path, **options)
        self.assertEqual(result.stderr, "")
        return variables(result)

    def test_sourcing_once_or_twice_sets_the_same_variables(self):
        for shell in SHELLS:
            for script in ('source "$1"', 'source "$1"; source "$1"'):
                with self.subTest(shell=shell, script=script):
                    self.assertEqual(self.sourced(shell, script, self.root / "set_env.sh"), self.expected())

    def test_the_script_is_found_by_a_relative_path_or_a_link(self):
        (self.scratch / "link.sh").symlink_to(self.root / "set_env.sh")
        for shell in SHELLS:
            for path in ("set_env.sh", "./set_env.sh", "../link.sh"):
                with self.subTest(shell=shell, path=path):
                    self.assertEqual(self.sourced(shell, 'source "$1"', path, cwd=self.root), self.expected())

    def test_run_gives_the_same_variables(self):
        self.assertEqual(variables(run(self.foothill, "run", "--", "env", "-0")), self.expected())

    def test_earlier_entries_stay_behind_ours_and_empty_ones_go(self):
        found = self.sourced(
            "bash", 'source "$1"', self.root / "set_env.sh", PYTHONPATH="", LD_LIBRARY_PATH=f":/a b::{self.root}/lib64:"
        )
        self.assertEqual(found["LD_LIBRARY_PATH"], f"{self.root}/lib64:/a b")
        self.assertEqual(found["PYTHONPATH"], f"{self.root}/python/site-packages")

    def test_a_bad_setting_does_not_stop_the_script(self):
        found = self.sourced("bash", 'source "$1"', self.root / "set_env.sh", FOOTHILL_SOC="none")
        self.assertEqual(found, self.expected())

    def test_a_path_that_no_search_path_can_hold_is_refused(self):
        root = shutil.copytree(self.root, self.scratch / "a:b", symlinks=True)
        self.assertIn("colon", run("bash", "-c", 'source "$1"', "bash", root / "set_env.sh", status=1).stderr)

    def test_a_copy_of_the_program_outside_the_toolkit_says_so(self):
        copy = shutil.copy(self.foothill, self.scratch)
        libraries = f"{self.root}/lib64:{self.root}/lib64/foothill"
        self.assertIn("not inside a toolkit", run(copy, "env", status=2, LD_LIBRARY_PATH=libraries).stderr)
