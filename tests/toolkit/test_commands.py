import re

from support import ToolkitTest, run


class CommandsTest(ToolkitTest):
    def test_run_passes_every_word_on(self):
        words = ["[a,b]", "", "--", "--soc", "info", "-h", "a b", "++"]
        for options in ([], ["--"], ["--soc", "310P", "--"], ["--soc=310P"], ["--soc", "310P"]):
            with self.subTest(options):
                result = run(self.foothill, "run", *options, "printf", "%s\n", *words)
                self.assertEqual(result.stdout.splitlines(), words)

    def test_run_ends_as_its_command_does(self):
        run(self.foothill, "run", "--", "sh", "-c", "exit 7", status=7)
        run(self.foothill, "run", "--", "sh", "-c", "kill -TERM $$", status=-15)
        self.assertIn("no-such-program", run(self.foothill, "run", "--", "no-such-program", status=127).stderr)
        run(self.foothill, "run", "--", self.root / "lib64", status=126)

    def test_the_chip_option_outranks_the_variable(self):
        result = run(self.foothill, "run", "--soc", "310p", "--", "foothill", "info", FOOTHILL_SOC="Ascend950")
        self.assertIn("Ascend310P3", result.stdout)

    def test_a_bad_setting_is_refused_before_the_command_runs(self):
        result = run(self.foothill, "run", "--soc", "911", "--", "echo", "ran", status=2)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, r'(?s)"911".*Ascend910B2')
        self.assertIn("FOOTHILL_THREADS", run(self.foothill, "run", "true", status=2, FOOTHILL_THREADS="many").stderr)

    def test_bad_usage_is_named(self):
        for words, cause in (
            ([], "Usage"),
            (["walk"], "walk"),
            (["run"], "command"),
            (["run", "--"], "command"),
            (["run", "--soc"], "--soc"),
            (["run", "--chip", "310P", "--", "true"], "--chip"),
        ):
            with self.subTest(words):
                self.assertIn(cause, run(self.foothill, *words, status=2).stderr)

    def test_info_shows_the_settings(self):
        settings = {"FOOTHILL_DEVICES": 4, "ASCEND_RT_VISIBLE_DEVICES": "1,3", "FOOTHILL_DEVICE_MEMORY": "512M"}
        text = run(self.foothill, "info", FOOTHILL_THREADS=3, FOOTHILL_FUSION="off", **settings).stdout
        for line in (
            re.escape(str(self.root)),
            "Ascend910B2",
            "2 visible of 4",
            "512 MiB",
            "Threads +3",
            "Fusion +off",
        ):
            self.assertRegex(text, line)

    def test_ops_lists_exactly_the_exported_operators(self):
        symbols = run("nm", "-D", "--defined-only", self.root / "lib64/libfoothill.so").stdout
        exported = re.findall(r" (\w+)GetWorkspaceSize$", symbols, re.MULTILINE)
        self.assertIn("aclnnAdd", exported)
        self.assertCountEqual(re.findall(r"^acl\w+", run(self.foothill, "ops").stdout, re.MULTILINE), exported)

    def test_ops_filters_by_name_and_chip(self):
        text = run(self.foothill, "ops", "SIGMOID").stdout
        self.assertIn("aclnnInplaceSigmoid", text)
        self.assertNotIn("aclnnAdd", text)
        self.assertRegex(text, r"910B.*BF16")
        self.assertIn("BF16", run(self.foothill, "ops", "--soc", "910b3", "sigmoid").stdout)
        self.assertNotIn("BF16", run(self.foothill, "ops", "--soc", "310P", "sigmoid").stdout)
        self.assertIn("Frobnicate", run(self.foothill, "ops", "Frobnicate", status=1).stderr)

    def test_npu_smi_names_the_chip_where_ggml_reads_it(self):
        for chip, name in (("", "910B2"), ("310P", "310P3"), ("Ascend950", "950PR_9599")):
            lines = run(self.foothill, "run", "npu-smi", "info", FOOTHILL_SOC=chip).stdout.splitlines()
            self.assertEqual(lines[6].split()[2], name)

    def test_npu_smi_lists_every_device(self):
        text = run(self.root / "bin/npu-smi", "info", FOOTHILL_DEVICES=3, FOOTHILL_DEVICE_MEMORY="2G").stdout
        self.assertEqual(re.findall(r"(\d+) +910B2", text), ["0", "1", "2"])
        self.assertEqual(text.count(" 2048 "), 3)

    def test_npu_smi_refuses_what_it_does_not_provide(self):
        self.assertIn("npu-smi info", run(self.root / "bin/npu-smi", "info", "-t", "power", status=2).stderr)
        self.assertIn("FOOTHILL_SOC", run(self.root / "bin/npu-smi", "info", status=2, FOOTHILL_SOC="x").stderr)
