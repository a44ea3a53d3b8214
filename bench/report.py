"""Times the chosen rows with one thread count, and prints them as a Markdown table."""

import platform
import re
import statistics
from collections.abc import Sequence
from pathlib import Path

import torch

from bench.measure import Result, measure
from bench.native import Library, RowError
from bench.table import rows

HEADINGS = ("Foothill", "PyTorch", "Speed-up", "Of limit", "Limit", "Workspace")


def duration(seconds: float) -> str:
    value, unit = (seconds * 1e3, "ms") if seconds >= 1e-3 else (seconds * 1e6, "µs")
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def cells(result: Result) -> list[str]:
    times = [duration(result.ours), duration(result.peer)]
    if result.limit is None:
        return [*times, "(tiny)", "", "", str(result.workspace)]
    return [*times, f"{result.speedup:.2f}x", f"{result.share_of_limit:.0%}", result.limit, str(result.workspace)]


def processor() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return model[1] if model else platform.machine()


def report(timers: Path, threads: int, pattern: re.Pattern[str], seed: int, rounds: int) -> None:
    chosen = [row for row in rows(seed) if pattern.search(row.name)]
    if not chosen:
        raise SystemExit(f"No row's name matches {pattern.pattern}. A name reads like: {next(rows(seed)).name}")
    width = max(len(row.name) for row in chosen)

    def print_line(name: str, columns: Sequence[str]) -> None:
        print(f"| {name:<{width}} |", *(f"{column:>11} |" for column in columns), flush=True)

    try:
        library = Library(timers)
    except RowError as error:
        raise SystemExit(error) from None
    torch.set_num_threads(threads)
    torch.manual_seed(seed)
    print(f"\n{processor()}, threads: {threads}, seed: {seed}. Foothill on {library.instruction_set()};", end=" ")
    print(f"PyTorch {torch.__version__} on {torch.backends.cpu.get_cpu_capability().lower()}.\n")
    print_line("Call", HEADINGS)
    print_line("-" * width, ["-" * 10 + ":"] * len(HEADINGS))

    results, failures = [], []
    for row in chosen:
        try:
            results.append(measure(library, row, rounds))
            print_line(row.name, cells(results[-1]))
        except RowError as error:
            failures.append(f"{row.name}: {error}")
            print_line(row.name, ["failed"] + [""] * (len(HEADINGS) - 1))

    if speedups := [result.speedup for result in results if result.limit is not None]:
        print(f"\nSpeed-up: median {statistics.median(speedups):.2f}x, worst {min(speedups):.2f}x.")
    if len(speedups) < len(results):
        print("(tiny): PyTorch's time is mostly its Python binding, which ours does not include, so no ratio is given.")
    if failures:
        raise SystemExit("\n".join(["", *failures]))
