"""Compares llama.cpp's Ascend backend, running on Foothill, with its CPU backend."""

import argparse
import os
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from .worker import Model, Remote, start

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT = "The three largest rivers of Asia are"
NEAR_TIE = 0.1  # in logits
MIB = 1 << 20


def differences(kind: str, ours: Remote, cpu: Remote, text: str) -> Iterator[str]:
    offloaded, layers = ours(Model.layers)
    print(f"  layers on the device: {offloaded} of {layers}")
    if not 0 < offloaded == layers:
        yield "not every layer is on the device"

    got, wanted = (side(Model.continuation, PROMPT, 64) for side in (ours, cpu))
    same = next((k for k, token in enumerate(got.tokens) if token != wanted.tokens[k]), len(got.tokens))
    print(f"  {PROMPT + got.text!r}\n  the first {same} of {len(got.tokens)} greedy tokens are the CPU's")
    if kind == "F16" and same < len(got.tokens) and wanted.leads[same] > NEAR_TIE:
        yield f"token {same} differs, though it leads by {wanted.leads[same]:.3f} on the CPU"

    got, wanted = (side(Model.perplexity, text) for side in (ours, cpu))
    print(f"  perplexity: {got:.3f}, on the CPU {wanted:.3f} ({got / wanted - 1:+.2%})")
    if not abs(got / wanted - 1) <= 0.01:
        yield "the perplexity is more than 1% from the CPU's"


def report_speed(ours: Remote, cpu: Remote, text: str, rounds: int) -> None:
    for prompt in (32, 512):
        runs = [[side(Model.rates, text, prompt, 32) for side in (ours, cpu)] for _ in range(rounds + 1)][1:]
        for phase, name in enumerate((f"prompt of {prompt}", f"generation after {prompt}")):
            rate = statistics.median(got[phase] for got, _ in runs)
            ratio = statistics.median(got[phase] / wanted[phase] for got, wanted in runs)
            print(f"  {name}: {rate:.0f} tokens/s, {ratio:.2f}x the CPU backend")


def report_memory(ours: Remote, cpu: Remote, text: str) -> None:
    (before, after), (_, peer) = (side(Model.resident_bytes, text, 1000) for side in (ours, cpu))
    print(f"  memory: {before // MIB} MiB, {after // MIB} after 1,000 tokens, {after / peer:.2f}x the CPU backend")


def main() -> int:
    reports = ["values", "speed", "memory"]
    parser = argparse.ArgumentParser(prog="./build.sh test-llama", description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="where the model's files are kept")
    parser.add_argument("--weights", nargs="+", type=str.upper, choices=["F16", "Q8_0", "Q4_0"])
    parser.add_argument("--report", nargs="+", choices=reports, default=reports)
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=5, help="alternating runs behind each speed")
    options = parser.parse_args()
    os.environ["FOOTHILL_THREADS"] = str(options.threads)

    # Not at the top: a worker imports this module, and must choose its devices before llama.cpp loads.
    from .convert import provide

    files = provide(MODEL, options.folder)
    docs = Path(__file__).parents[2] / "docs"
    text = (docs / "architecture.md").read_text(encoding="utf-8")
    faults: list[str] = []
    for kind in options.weights or files:
        print(kind, flush=True)
        with start(files[kind], True, options.threads) as ours, start(files[kind], False, options.threads) as cpu:
            if "memory" in options.report:
                report_memory(ours, cpu, text)
            if "speed" in options.report:
                report_speed(ours, cpu, text, options.rounds)
            if "values" in options.report:
                faults += (f"{kind}: {fault}" for fault in differences(kind, ours, cpu, text))
    print(*faults, sep="\n", end="\n" if faults else "", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
