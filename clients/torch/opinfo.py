"""Compares every entry of PyTorch's OpInfo database with the CPU, forward and backward."""

import argparse
import contextlib
import itertools
import multiprocessing
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from multiprocessing.connection import Connection
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map

from clients.torch.differences import defined_results, known_cause

# For each dtype of result, the error allowed relative to a value, and relative to the largest value of its tensor.
TOLERANCES = {torch.float16: (2e-3, 2e-3), torch.bfloat16: (1.6e-2, 1.6e-2)}
FLOAT_TOLERANCE = (1e-4, 1e-5)
WIDER = {torch.float16: torch.float32, torch.bfloat16: torch.float32, torch.float32: torch.float64}
CASE_SECONDS = 120


class Verdict(IntEnum):
    """In order of gravity: an entry takes the gravest verdict of its samples."""

    NOT_COMPARABLE = 0
    AGREES = 1
    WHEEL_REFUSES = 2
    LACKS_DTYPE = 3
    LACKS_OPERATOR = 4
    KNOWN_DIFFERENCE = 5
    REFUSED = 6
    WRONG = 7
    CRASHED = 8


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    detail: str = ""


@dataclass(frozen=True)
class Case:
    op: Any
    dtype: torch.dtype
    samples: int


def to_device(value: Any, strided: bool) -> Any:
    if isinstance(value, torch.device | str) and str(value) == "cpu":
        return "npu"
    if not isinstance(value, torch.Tensor):
        return value
    moved = value.detach().npu()
    if strided and value.dim() > 0:
        moved = moved.new_empty((*value.shape, 2))[..., 1].copy_(moved)
    return moved.requires_grad_(value.requires_grad)


def on_cpu(value: Any, widen: bool) -> Any:
    if isinstance(value, torch.dtype) and widen:
        return WIDER.get(value, value)
    if not isinstance(value, torch.Tensor):
        return value
    return value.detach().to(on_cpu(value.dtype, widen), copy=True).requires_grad_(value.requires_grad)


def forward(op: Any, arguments: Any) -> list[Any]:
    first, rest, keywords = arguments
    return list(tree_leaves(op(first, *rest, **keywords)))


def backward(results: list[Any], arguments: Any) -> list[Any]:
    outputs = [each for each in results if isinstance(each, torch.Tensor) and each.requires_grad]
    inputs = [each for each in tree_leaves(arguments) if isinstance(each, torch.Tensor) and each.requires_grad]
    if not outputs or not inputs:
        return []
    # Quarters are exact in every dtype.
    seeds = [((torch.arange(each.numel()) * 5 % 7 - 2) / 4).reshape(each.shape).to(each) for each in outputs]
    return list(torch.autograd.grad(outputs, inputs, seeds, allow_unused=True))


def mismatch(actual: Sequence[Any], expected: Sequence[Any], dtype: torch.dtype, widened: bool) -> str:
    """Empty if they agree."""
    if len(actual) != len(expected):
        return f"{len(actual)} results instead of {len(expected)}"
    for ours, theirs in zip(actual, expected, strict=True):
        if not isinstance(theirs, torch.Tensor) or not isinstance(ours, torch.Tensor):
            if ours != theirs and ours == ours:
                return f"{ours} instead of {theirs}"
            continue
        ours, theirs = ours.detach().cpu(), theirs.detach()
        relative, absolute = 0.0, 0.0
        if theirs.layout != torch.strided:
            ours, theirs = ours.to_dense(), theirs.to_dense()
        if theirs.is_floating_point() or theirs.is_complex():
            theirs = theirs.to(ours.dtype) if widened else theirs
            relative, share = TOLERANCES.get(ours.dtype, TOLERANCES.get(dtype, FLOAT_TOLERANCE))
            absolute = share * max(1.0, float(theirs.abs().nan_to_num(0, 0).max()) if theirs.numel() else 0.0)
        try:
            torch.testing.assert_close(ours, theirs, rtol=relative, atol=absolute, equal_nan=True)
        except AssertionError as error:
            return " ".join(str(error).split())
    return ""


def classify(message: str) -> Outcome:
    if lacking := re.search(r"(\w+)\(.*\) is a legacy operator", message):
        return Outcome(Verdict.LACKS_OPERATOR, lacking[1])
    if lacking := re.search(r"(acl\w+) or \w+ not in", message):
        return Outcome(Verdict.LACKS_OPERATOR, lacking[1])
    if lacking := re.search(r"(aclnn\w+): \S+ is (\w+), which \w+ does not accept", message):
        return Outcome(Verdict.LACKS_DTYPE, f"{lacking[1]} {lacking[2]}")
    if ours := re.search(r"acl\w+: .*\(\d{6}\).*", message):
        return Outcome(Verdict.REFUSED, ours[0])
    return Outcome(Verdict.WHEEL_REFUSES, message.strip().partition("\n")[0][:200])


def compare(case: Case, sample: Any, strided: bool) -> Outcome:
    arguments = (sample.input, sample.args, sample.kwargs)

    def reference(widen: bool) -> list[Any]:
        copies = tree_map(lambda value: on_cpu(value, widen), arguments)
        results = forward(case.op, copies)
        return results + backward(results, copies)

    try:
        expected = reference(False)
    except Exception:
        return Outcome(Verdict.NOT_COMPARABLE)

    def difference(actual: list[Any], count: int | None) -> str:
        found = mismatch(actual[:count], expected[:count], case.dtype, False)
        # The CPU has rounding errors of its own, so its result in a wider dtype is as good a witness.
        if "not close" in found:
            with contextlib.suppress(RuntimeError):
                return mismatch(actual[:count], reference(True)[:count], case.dtype, True) and found
        return found

    try:
        moved = tree_map(lambda value: to_device(value, strided), arguments)
        results = forward(case.op, moved)
        torch.npu.synchronize()
        defined = defined_results(case.op.name, sample)
        if found := difference(results, len(results) if defined is None else defined):
            return Outcome(Verdict.WRONG, f"forward: {found}")
        if found := difference(results + backward(results, moved), defined):
            return Outcome(Verdict.WRONG, f"backward: {found}")
    except Exception as error:
        return classify(str(error))
    return Outcome(Verdict.AGREES)


def run_case(case: Case) -> Outcome:
    differentiable = case.op.supports_autograd and case.dtype in case.op.supported_backward_dtypes("cpu")
    samples = list(case.op.sample_inputs("cpu", case.dtype, requires_grad=differentiable))
    stride = max(1, len(samples) // case.samples) | 1
    gravest = Outcome(Verdict.NOT_COMPARABLE)
    for index, sample in enumerate(samples[::stride]):
        outcome = compare(case, sample, strided=index % 2 == 1 and "as_strided" not in case.op.name)
        if outcome.verdict >= Verdict.REFUSED:
            symptom = f"{case.dtype} {outcome.detail} for {' '.join(sample.summary().split())}"
            cause = known_cause(case.op.full_name, symptom)
            outcome = Outcome(Verdict.KNOWN_DIFFERENCE, cause) if cause else Outcome(outcome.verdict, symptom)
        if outcome.verdict > gravest.verdict:
            gravest = outcome
    return gravest


def work(cases: Sequence[Case], pipe: Connection) -> None:
    # The wheel logs every failure, and thousands are expected.
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    warnings.simplefilter("ignore")
    for case in cases:
        outcome = run_case(case)
        pipe.send(outcome)
        try:
            torch.ones(1).npu().add(1).item()
        except RuntimeError:
            pipe.send(None)
            return


def run_isolated(cases: Sequence[Case]) -> Iterator[Outcome]:
    """A worker that crashes, hangs or has spoilt its stream is replaced by a new fork."""
    done = 0
    while done < len(cases):
        reader, writer = multiprocessing.Pipe(duplex=False)
        worker = multiprocessing.get_context("fork").Process(target=work, args=(cases[done:], writer))
        worker.start()
        writer.close()
        try:
            while done < len(cases):
                if not reader.poll(CASE_SECONDS):
                    raise EOFError
                if (outcome := reader.recv()) is None:
                    break
                done += 1
                yield outcome
        except EOFError:
            worker.join(1)
            cause = known_cause(cases[done].op.full_name, "crash")
            done += 1
            yield Outcome(Verdict.KNOWN_DIFFERENCE, cause) if cause else Outcome(Verdict.CRASHED, f"{worker.exitcode}")
        worker.kill()
        worker.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression for the entries' names")
    parser.add_argument("--dtypes", nargs="+", default=["float32"])
    parser.add_argument("--samples", type=int, default=1000, help="about how many to take of each entry and dtype")
    options = parser.parse_args()
    # A failure must surface in the call that caused it.
    os.environ["TASK_QUEUE_ENABLE"] = "0"
    torch.set_num_threads(1)

    cases = [
        Case(op, dtype, options.samples)
        for op in op_db
        for dtype in (getattr(torch, name) for name in options.dtypes)
        if re.search(options.pattern, op.full_name) and op.supports_dtype(dtype, "cpu")
    ]
    entries: dict[str, Outcome] = {}
    counts = {name: Counter[Verdict]() for name in options.dtypes}
    for case, outcome in zip(cases, run_isolated(cases), strict=True):
        name = case.op.full_name
        if outcome.verdict >= Verdict.REFUSED:
            print(f"{outcome.verdict.name} {name}: {outcome.detail}", flush=True)
        counts[str(case.dtype).removeprefix("torch.")][outcome.verdict] += 1
        if name not in entries or outcome.verdict > entries[name].verdict:
            entries[name] = outcome

    ordered = sorted(entries.items(), key=lambda item: (item[1].verdict, item[1].detail))
    for outcome, group in itertools.groupby(ordered, key=lambda item: item[1]):
        if Verdict.AGREES < outcome.verdict < Verdict.REFUSED:
            print(f"{outcome.verdict.name} {outcome.detail}: {' '.join(name for name, _ in group)}")
    for dtype, count in counts.items():
        print(f"{dtype}: {count.total()} entries;", ", ".join(f"{count[each]} {each.name.lower()}" for each in Verdict))
    if not entries or any(outcome.verdict >= Verdict.REFUSED for outcome in entries.values()):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
