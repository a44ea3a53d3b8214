"""Times the chosen rows with one thread count, and prints them as a Markdown table."""

import platform
import re
import statistics
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import torch

from bench.graphs import GraphRow, graph_rows, measure_graph
from bench.measure import Result, measure
from bench.native import Library, RowError
from bench.row import Row
from bench.table import rows

HEADINGS = ("Foothill", "PyTorch", "Speed-up", "Of limit", "Limit", "Workspace")
GRAPH_HEADINGS = ("On a stream", "PyTorch", "Speed-up", "RunGraph", "aclnn calls", "Speed-up")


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


def print_line(width: int, name: str, columns: Sequence[str]) -> None:
    padded = [*columns, *[""] * (len(HEADINGS) - len(columns))]
    print(f"| {name:<{width}} |", *(f"{column:>11} |" for column in padded), flush=True)


def start_table(title: str, headings: Sequence[str], names: Iterable[str]) -> Callable[[str, Sequence[str]], None]:
    """Returns the function that prints a line."""
    width = max(map(len, names))
    print()
    print_line(width, title, headings)
    print_line(width, "-" * width, ["-" * 10 + ":"] * len(headings))
    return partial(print_line, width)


def report_calls(library: Library, chosen: Sequence[Row], rounds: int) -> list[str]:
    """Returns the failures."""
    line = start_table("Call", HEADINGS, (row.name for row in chosen))
    results, failures = [], []
    for row in chosen:
        try:
            results.append(measure(library, row, rounds))
            line(row.name, cells(results[-1]))
        except RowError as error:
            failures.append(f"{row.name}: {error}")
            line(row.name, ["failed"])

    if speedups := [result.speedup for result in results if result.limit is not None]:
        print(f"\nSpeed-up: median {statistics.median(speedups):.2f}x, worst {min(speedups):.2f}x.")
    if len(speedups) < len(results):
        print("(tiny): PyTorch's time is mostly its Python binding, which ours does not include, so no ratio is given.")
    return failures


def report_graphs(library: Library, chosen: Sequence[GraphRow], rounds: int) -> list[str]:
    """Returns the failures."""
    line = start_table("Graph", GRAPH_HEADINGS, (row.name for row in chosen))
    failures = []
    for row in chosen:
        try:
            peer, (on_stream, on_host, *eager) = measure_graph(library, row, rounds)
            speedup = "(tiny)" if row.is_tiny else f"{peer.ratio:.2f}x"
            columns = [duration(on_stream.seconds), duration(peer.seconds), speedup, duration(on_host.seconds)]
            line(
                row.name, columns + [cell for each in eager for cell in (duration(each.seconds), f"{each.ratio:.2f}x")]
            )
        except RowError as error:
            failures.append(f"{row.name}: {error}")
            line(row.name, ["failed"])
    return failures


def report(timers: Path, threads: int, pattern: re.Pattern[str], seed: int, rounds: int) -> None:
    calls = [row for row in rows(seed) if pattern.search(row.name)]
    graphs = [row for row in graph_rows() if pattern.search(row.name)]
    if not calls and not graphs:
        raise SystemExit(f"No row's name matches {pattern.pattern}. A name reads like: {next(rows(seed)).name}")
    try:
        library = Library(timers)
    except RowError as error:
        raise SystemExit(error) from None
    torch.set_num_threads(threads)
    torch.manual_seed(seed)
    print(f"\n{processor()}, threads: {threads}, seed: {seed}. Foothill on {library.instruction_set()};", end=" ")
    print(f"PyTorch {torch.__version__} on {torch.backends.cpu.get_cpu_capability().lower()}.")

    failures = report_calls(library, calls, rounds) if calls else []
    failures += report_graphs(library, graphs, rounds) if graphs else []
    if failures:
        raise SystemExit("\n".join(["", *failures]))
