"""Holds the include graph to the architecture's layers."""

import os
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The folders of src/ that each may include, besides itself.
USES = {
    "base": set(),
    "runtime": {"base"},
    "kernels": {"base"},
    "opdev": {"base", "runtime", "kernels"},
    "level0": {"base", "runtime", "kernels", "opdev"},
    "level2": {"base", "runtime", "kernels", "opdev", "level0"},
    "graph": {"base", "runtime", "kernels", "opdev", "level0", "level2"},
    "check": {"base", "runtime", "kernels"},
    "trace": {"base", "runtime", "kernels"},
    "cli": {"base"},
}

# What a folder may not include although the above allows it, as patterns over the header's path.
FORBIDDEN = {
    "src/base": r"include/(acl|aclnn|aclnnop)/",
    "src/kernels": r"include/(acl|aclnn|aclnnop)/|src/base/chip\.h",
    "src/runtime": r"include/(aclnn|aclnnop)/",
    "src/opdev": r"include/(aclnnop|aclnn/aclnn_kernels)/",
    "src/level0": r"include/aclnnop/",
    "src/level2": r"src/kernels/(cpu|cuda)/",
    # Users have neither our sources nor our dependencies.
    "include": r"src/|(fmt|hwy|nlohmann|CLI)/|sleef",
    "samples": r"src/|(fmt|hwy|nlohmann|CLI)/|sleef",
}


def resolve(source, name):
    for folder in (Path(source).parent, "src", "include", "include/aclnn", "include/aclnnop"):
        if (ROOT / folder / name).is_file():
            return os.path.normpath(Path(folder, name))
    return name


def is_allowed(source, header):
    if any(source.startswith(f"{folder}/") and re.match(pattern, header) for folder, pattern in FORBIDDEN.items()):
        return False
    if source.startswith("src/") and header.startswith("src/"):
        user, used = source.split("/")[1], header.split("/")[1]
        return used == user or used in USES[user]
    return True


def includes():
    for folder in ("src", "include", "samples"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".h", ".c", ".cpp", ".cu", ".cuh", ".inc"):
                source = str(path.relative_to(ROOT))
                for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.MULTILINE):
                    yield source, resolve(source, name)


class LayersTest(unittest.TestCase):
    def test_every_folder_has_a_place_among_the_layers(self):
        self.assertLessEqual({path.name for path in (ROOT / "src").iterdir() if path.is_dir()}, USES.keys())

    def test_each_layer_includes_only_those_below(self):
        edges = list(includes())
        self.assertIn(("src/base/settings.h", "src/base/chip.h"), edges)
        self.assertEqual([edge for edge in edges if not is_allowed(*edge)], [])

    def test_the_rules_catch_each_way_of_naming_a_header(self):
        for source, name in (
            ("src/runtime/a.cpp", "kernels/view.h"),
            ("src/runtime/a.cpp", "../kernels/view.h"),
            ("src/kernels/cpu/a.cpp", "acl/acl_base.h"),
            ("src/kernels/a.cpp", "base/chip.h"),
            ("src/kernels/a.cpp", "runtime/errors.h"),
            ("include/acl/a.h", "fmt/core.h"),
        ):
            self.assertFalse(is_allowed(source, resolve(source, name)), (source, name))
