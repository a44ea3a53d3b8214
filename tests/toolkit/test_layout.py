import os
import platform
import re
import sys
import unittest

from support import BUILD, BUNDLED, ToolkitTest, run

LINKED_NAMES = (
    *("ascendcl", "acl_rt", "runtime", "acl_op_compiler", "hccl", "nnopbase"),
    *("acl_tdt_channel", "ge_runner", "graph"),
    *("opapi", "opapi_math", "opapi_nn", "opapi_cv", "opapi_transformer"),
)

CLIENT = """
#include <acl/acl.h>
#include <aclnn_base.h>
#include <aclnn_add.h>
#include <aclnnop/aclnn_add.h>
#include <aclnnop/level2/aclnn_add.h>
int main(void) { return aclInit(0) != ACL_SUCCESS || aclnnAddGetWorkspaceSize(0, 0, 0, 0, 0, 0) != 161001; }
"""


class LayoutTest(ToolkitTest):
    def test_a_client_links_and_runs_with_any_one_name(self):
        (self.scratch / "client.c").write_text(CLIENT)
        includes = [f"-I{self.root}/include/{folder}" for folder in ("", "aclnn", "aclnnop")]
        run(os.environ["CC"], "-std=c99", "-c", "client.c", *includes, cwd=self.scratch)
        for name in LINKED_NAMES:
            with self.subTest(name):
                run(os.environ["CC"], "client.o", f"-L{self.root}/lib64", f"-l{name}", cwd=self.scratch)
                run(self.foothill, "run", "--", self.scratch / "a.out")

    def test_every_name_loads_the_same_library(self):
        script = "import ctypes, sys; print(len({ctypes.CDLL(f'lib{name}.so')._handle for name in sys.argv[1:]}))"
        self.assertEqual(run(self.foothill, "run", sys.executable, "-c", script, *LINKED_NAMES).stdout, "1\n")

    def test_the_folders_and_versions_that_clients_look_for(self):
        arch = self.root / f"{platform.machine()}-linux"
        for folder in ("opp", "toolkit", "runtime", "compiler", arch / "include/acl", arch / "lib64/cmake"):
            self.assertTrue((self.root / folder).is_dir(), folder)
        self.assertRegex((self.root / "share/info/runtime/version.info").read_text(), r"^Version=\d+\.\d+\.\d+\n")
        for package in ("toolkit", "ops"):
            self.assertRegex((arch / f"ascend_{package}_install.info").read_text(), r"^version=\d+\.\d+\.\d+\n")

    def test_nothing_points_outside_the_toolkit(self):
        for path in self.root.rglob("*"):
            if path.is_symlink():
                self.assertTrue(path.resolve(strict=True).is_relative_to(self.root), path)
            elif path.suffix in (".cmake", ".sh", ".info"):
                self.assertNotIn(str(BUILD), path.read_text(), path)

    @unittest.skipUnless(BUNDLED, "FOOTHILL_BUNDLE is off")
    def test_only_the_c_and_cpp_runtimes_come_from_the_system(self):
        for path in (self.root / "lib64/libfoothill.so", *(self.root / "bin").iterdir()):
            for name, found in re.findall(r"(\S+) => (.*)", run("ldd", path).stdout):
                if not found.startswith(str(self.root)):
                    self.assertRegex(name, r"^lib(c|m|stdc\+\+|gcc_s)\.so", path)
        for library in (self.root / "lib64/foothill").iterdir():
            notice = self.root / "share/foothill/notices" / re.match("[a-z]+", library.name)[0]
            self.assertIn("License", notice.read_text())

    def test_only_what_the_headers_declare_is_exported(self):
        declared = {word for path in self.root.glob("include/**/*.h") for word in re.findall(r"\w+", path.read_text())}
        symbols = run("nm", "-DCj", "--defined-only", self.root / "lib64/libfoothill.so").stdout.splitlines()
        self.assertIn("aclInit", symbols)

        def is_public(symbol):
            name = re.sub(r"^(vtable|typeinfo|typeinfo name) for ", "", symbol).split("(")[0]
            # Callers use both of libstdc++'s string ABIs.
            return set(re.findall(r"\w+", name)) <= declared and not name.startswith("std::") and "cxx11" not in symbol

        self.assertEqual([symbol for symbol in symbols if not is_public(symbol)], [])
