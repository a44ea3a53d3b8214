"""Turns operators.toml into the C++ and Python functions that add nodes, and the engine's table of node types.

Usage: generate.py FOLDER
"""

import json
import sys
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NOTICE = "Generated from Foothill's table of graph operators."
HOLDER = "EsTensorHolder"

# For each type of attribute: its parameter type in C++ and in Python.
ATTRIBUTE_TYPES = {
    "Int": ("int64_t", "int"),
    "Float": ("float", "float"),
    "Bool": ("bool", "bool"),
    "String": ("const char*", "str"),
    "ListInt": ("const std::vector<int64_t>&", "Sequence[int]"),
}
TYPE_OF_DEFAULT = {int: "Int", float: "Float", bool: "Bool", str: "String", list: "ListInt"}


@dataclass(frozen=True)
class Port:
    name: str
    optional: bool
    dynamic: bool

    @property
    def kind(self) -> str:
        return "kDynamic" if self.dynamic else "kOptional" if self.optional else "kRequired"


@dataclass(frozen=True)
class Attribute:
    name: str
    type: str
    default: object
    """None if it is required."""

    @property
    def cpp_default(self) -> str | None:
        if isinstance(self.default, list):
            return braced([str(each) for each in self.default])
        return None if self.default is None else json.dumps(self.default) + ("F" if self.type == "Float" else "")

    @property
    def python_default(self) -> str | None:
        return (
            None
            if self.default is None
            else repr(tuple(self.default) if isinstance(self.default, list) else self.default)
        )


class Operator:
    def __init__(self, name: str, entry: dict[str, Any]) -> None:
        self.name = name
        self.doc: str = entry["doc"]
        self.inputs = parse_ports(entry["inputs"])
        self.outputs = parse_ports(entry.get("outputs", "y"))
        self.subgraphs = parse_ports(entry.get("subgraphs", ""))
        self.host: list[str] = entry.get("host", "").split()
        self.lowering = f"Lower{lowering}" if (lowering := entry.get("lowering", name)) else None
        self.attributes = [
            Attribute(key, value["required"], None)
            if isinstance(value, dict)
            else Attribute(key, TYPE_OF_DEFAULT[type(value)], value)
            for key, value in entry.get("attributes", {}).items()
        ]
        self.counts = [f"{port.name}_num" for port in self.outputs if port.dynamic]


def parse_ports(names: str) -> list[Port]:
    return [Port(name.rstrip("?*"), name.endswith("?"), name.endswith("*")) for name in names.split()]


def braced(items: Sequence[str]) -> str:
    return "{" + ", ".join(items) + "}"


def positional(parameters: Sequence[tuple[str, str | None]]) -> list[str]:
    """A parameter keeps its default only if all those after it have one."""
    first = max((index + 1 for index, (_, default) in enumerate(parameters) if default is None), default=0)
    return [text if index < first else f"{text} = {default}" for index, (text, default) in enumerate(parameters)]


def cpp_header(op: Operator) -> Iterator[str]:
    parameters: list[tuple[str, str | None]] = []
    for port in op.inputs:
        kind = f"std::vector<{HOLDER}>" if port.dynamic else HOLDER if len(op.inputs) == 1 else "EsTensorLike"
        parameters.append((f"const {kind}& {port.name}", "nullptr" if port.optional else None))
    parameters += [(f"int64_t {count}", None) for count in op.counts]
    graph = "std::unique_ptr<ge::Graph>"
    parameters += [(f"{f'std::vector<{graph}>' if port.dynamic else graph} {port.name}", None) for port in op.subgraphs]
    parameters += [(f"{ATTRIBUTE_TYPES[each.type][0]} {each.name}", each.cpp_default) for each in op.attributes]

    yield from (f"// {NOTICE}", "#pragma once", "", '#include "ge/es_graph_builder.h"', "", "namespace ge::es {", "")
    result = f"std::vector<{HOLDER}>" if op.counts else HOLDER if len(op.outputs) == 1 else f"{op.name}Output"
    if len(op.outputs) > 1:
        yield from (f"struct {result} {{", *(f"  {HOLDER} {port.name};" for port in op.outputs), "};", "")
    yield f"// {op.doc}"
    yield f"inline {result} {op.name}({', '.join(positional(parameters))}) {{"
    if op.subgraphs:
        yield "  std::vector<ge::Graph*> subgraphs;"
    for port in op.subgraphs:
        loop, each = (f"for (const auto& each : {port.name}) ", "each") if port.dynamic else ("", port.name)
        yield f"  {loop}subgraphs.push_back({each}.get());"
    inputs = braced([f"NodeInput({port.name})" for port in op.inputs])
    attributes = braced([f'{{"{each.name}", {each.name}}}' for each in op.attributes])
    subgraphs = "subgraphs" if op.subgraphs else "{}"
    yield f'  auto outputs = AddNode("{op.name}", {inputs}, {attributes}, {braced(op.counts)}, {subgraphs});'
    members = braced([f"outputs[{index}]" for index in range(len(op.outputs))])
    yield "  return outputs;" if op.counts else f"  return outputs.empty() ? {result}() : {result}{members};"
    yield from ("}", "", "}  // namespace ge::es")


def python_function(op: Operator) -> Iterator[str]:
    parameters: list[tuple[str, str | None]] = []
    for port in op.inputs:
        kind = "Sequence[TensorLike]" if port.dynamic else "TensorLike | None" if port.optional else "TensorLike"
        parameters.append((f"{port.name}: {kind}", "None" if port.optional else None))
    parameters += [(f"{count}: int", None) for count in op.counts]
    parameters += [(f"{port.name}: {'Sequence[Graph]' if port.dynamic else 'Graph'}", None) for port in op.subgraphs]
    keywords = [
        " = ".join(filter(None, [f"{each.name}: {ATTRIBUTE_TYPES[each.type][1]}", each.python_default]))
        for each in op.attributes
    ]

    result = "list[TensorHolder]" if op.counts else "TensorHolder" if len(op.outputs) == 1 else f"{op.name}Output"
    if len(op.outputs) > 1:
        yield from (f"class {result}(NamedTuple):", *(f"    {port.name}: TensorHolder" for port in op.outputs), "", "")
    yield f"def {op.name}({', '.join(positional(parameters) + ['*'] * bool(keywords) + keywords)}) -> {result}:"
    yield f'    """{op.doc}"""'
    inputs = ", ".join(port.name if port.dynamic else f"[{port.name}]" for port in op.inputs)
    attributes = braced([f'"{each.name}": {each.name}' for each in op.attributes])
    subgraphs = ", ".join("*" * port.dynamic + port.name for port in op.subgraphs)
    call = f'add_node("{op.name}", [{inputs}], {attributes}, [{", ".join(op.counts)}], [{subgraphs}])'
    yield f"    return {call if op.counts else f'{call}[0]' if len(op.outputs) == 1 else f'{result}(*{call})'}"


def python_module(operators: Sequence[Operator]) -> Iterator[str]:
    yield from (f'"""A function for each built-in node type. {NOTICE}"""', "")
    yield from ("from __future__ import annotations", "")
    yield from ("from collections.abc import Sequence", "from typing import NamedTuple", "")
    yield from ("from ge.es.graph_builder import TensorHolder, TensorLike, add_node", "from ge.graph import Graph", "")
    names = [op.name for op in operators] + [f"{op.name}Output" for op in operators if len(op.outputs) > 1]
    yield f"__all__ = {json.dumps(names)}"
    for op in operators:
        yield from ("", "", *python_function(op))


def lowerings(operators: Sequence[Operator]) -> Iterator[str]:
    yield from (f"// {NOTICE}", "#pragma once", "", "namespace foothill::graph {", "", "class Lowering;", "")
    yield from (f"void {name}(Lowering& node);" for name in dict.fromkeys(op.lowering for op in operators) if name)
    yield from ("", "}  // namespace foothill::graph")


def declarations(operators: Sequence[Operator]) -> Iterator[str]:
    yield f"// {NOTICE}"
    for op in operators:
        yield f'Declare("{op.name}", {op.lowering or "nullptr"})'
        yield from (f'    .Input("{p.name}", {p.kind}, {json.dumps(p.name in op.host)})' for p in op.inputs)
        yield from (f'    .Output("{port.name}", {port.kind})' for port in op.outputs)
        yield from (f'    .Subgraph("{port.name}", {port.kind})' for port in op.subgraphs)
        for each in op.attributes:
            value = f"ge::AttrDefault<ge::AttrValue::{each.type}>({each.cpp_default or '{}'})"
            yield f'    .Attribute("{each.name}", {value}, {json.dumps(each.default is None)})'
        yield "    ;"


def main(folder: Path) -> None:
    table = tomllib.loads(Path(__file__).with_name("operators.toml").read_text())
    operators = [Operator(name, entry) for name, entry in table.items()]
    includes = [f'#include "es_{op.name}.h"' for op in operators]
    files = {folder / f"include/es_{op.name}.h": cpp_header(op) for op in operators} | {
        folder / "include/es_all_ops.h": iter([f"// {NOTICE}", "#pragma once", "", *includes]),
        folder / "python/ge/es/all.py": python_module(operators),
        folder / "lowerings.h": lowerings(operators),
        folder / "declarations.inc": declarations(operators),
    }
    for stale in set(folder.glob("include/*")) - files.keys():
        stale.unlink()
    for path, lines in files.items():
        text = "\n".join(lines) + "\n"
        # An unchanged file keeps its time, so nothing is rebuilt for it.
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
