import shutil
import unittest

from support import BUILD, BUNDLED, ScratchTest, run


class PackagesTest(ScratchTest):
    def pack(self, generator, suffix):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.scratch / generator)
        (package,) = (self.scratch / generator).glob(f"*{suffix}")
        return package

    def test_the_samples_build_and_run_against_the_unpacked_archive(self):
        unpacked = self.scratch / "un packed"
        unpacked.mkdir()
        run("tar", "-xf", self.pack("TGZ", ".tar.gz"), "-C", unpacked)
        (root,) = unpacked.iterdir()
        samples = shutil.copytree(root / "share/foothill/samples", self.scratch / "samples")

        script = 'source "$1"; cmake -B build; cmake --build build -j2; ctest --test-dir build --no-tests=error'
        result = run("bash", "-euc", script, "bash", root / "set_env.sh", cwd=samples)
        self.assertRegex(result.stdout, r"sample_elementwise \.+ +Passed")
        self.assertIn(f"{root}/lib64/libfoothill.so", run("ldd", samples / "build/elementwise").stdout)

        run("cmake", "-B", "without-script", f"-DCMAKE_PREFIX_PATH={root}", cwd=samples)
        run("cmake", "--build", "without-script", "--target", "sample_trace", cwd=samples)
        self.assertIn("as expected", run(samples / "without-script/trace").stdout)

    @unittest.skipUnless(BUNDLED, "the libraries do not come from Debian packages, or FOOTHILL_BUNDLE is off")
    def test_the_deb_holds_a_working_toolkit_and_needs_only_the_runtimes(self):
        package = self.pack("DEB", ".deb")
        depends = run("dpkg-deb", "--field", package, "Depends").stdout
        self.assertEqual({each.split()[0] for each in depends.split(",")}, {"libc6", "libgcc-s1", "libstdc++6"})

        files = self.scratch / "files"
        run("dpkg-deb", "--extract", package, files)
        self.assertEqual(str((files / "usr/bin/foothill").readlink()), "/opt/foothill/bin/foothill")
        self.assertIn("aclnnAdd", run(files / "opt/foothill/bin/foothill", "ops").stdout)
