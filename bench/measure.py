"""Checks one row, and times its contenders in turn."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

import torch

from bench.native import Call, Library, RowError
from bench.row import Out, Row

# Runs its work that many times, and returns the seconds that they took.
Contender = Callable[[int], float]

BURST_SECONDS = 0.02
# Below this traffic a call is all overhead, and no hardware limit applies to it.
TINY_BYTES = 16 << 10


@dataclass(frozen=True)
class Result:
    """Medians over the rounds. A ratio is taken within each round, so that the machine's drift cancels."""

    ours: float
    peer: float
    speedup: float
    workspace: int
    limit: str | None
    """The limit's rate, in words; None for a tiny call."""
    share_of_limit: float


def time_peer(row: Row, tensors: Sequence[torch.Tensor], repeats: int) -> float:
    work = partial(row.peer, *tensors)
    start = time.perf_counter()
    for _ in range(repeats):
        work()
    return time.perf_counter() - start


def wait_for_idle_threads() -> None:
    """Thread pools spin for a while after their work, and would take a core from the next contender."""
    pause, deadline = 0.002, time.monotonic() + 2
    while time.monotonic() < deadline:
        used = time.process_time()
        time.sleep(pause)
        if time.process_time() - used < pause / 5:
            return
    raise RowError("threads keep spinning between turns; is OMP_WAIT_POLICY set to active?")


def alternate(contenders: Sequence[Contender], rounds: int) -> list[list[float]]:
    """For each contender, the seconds per call in each round."""
    repeats = []
    for contender in contenders:
        wait_for_idle_threads()
        count = 1
        while (seconds := contender(count)) < BURST_SECONDS / 10:
            count *= 4
        repeats.append(math.ceil(count * BURST_SECONDS / seconds))

    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for contender, count, own in zip(contenders, repeats, times, strict=True):
            wait_for_idle_threads()
            # Wakes the contender's threads and refills the caches, unless one call is long enough to hide that.
            if not own or own[-1] < 5 * BURST_SECONDS:
                contender(math.ceil(count / 4))
            own.append(contender(count) / count)
    return times


def median_ratio(above: Sequence[float], below: Sequence[float]) -> float:
    return statistics.median(a / b for a, b in zip(above, below, strict=True))


def require_same(ours: torch.Tensor, peer: torch.Tensor) -> None:
    """Sums in another order differ by a share of the typical result, hence the absolute term."""
    if peer.is_floating_point():
        tolerance = max(2 * torch.finfo(peer.dtype).eps, 1e-5)
        typical = float(peer.abs().nan_to_num(0, 0).mean(dtype=torch.float32))
        wrong = ~torch.isclose(ours, peer, rtol=tolerance, atol=tolerance * typical, equal_nan=True)
    else:
        wrong = ours != peer
    if wrong.any():
        first = tuple(wrong.nonzero()[0].tolist())
        raise RowError(
            f"{int(wrong.sum())} of {peer.numel()} results differ from PyTorch's;"
            f" the one at {first} is {ours[first].item()}, not {peer[first].item()}"
        )


def measure(library: Library, row: Row, rounds: int) -> Result:
    specs = row.tensors
    tensors = [spec.random() for spec in specs]
    read = sum(each.nbytes for spec, each in zip(specs, tensors, strict=True) if type(spec) is not Out)
    written = sum(each.nbytes for spec, each in zip(specs, tensors, strict=True) if isinstance(spec, Out))

    with Call(library, row) as call:
        call.prepare(tensors)
        call.time(1)
        returned = row.peer(*tensors)
        outputs = [index for index, spec in enumerate(specs) if isinstance(spec, Out) and row.compared]
        expected = [tensors[index] for index in outputs]
        if row.allocates:
            expected = list(returned) if isinstance(returned, tuple) else [cast(torch.Tensor, returned)]
        for index, values in zip(outputs, expected, strict=False):
            if values is not None:
                require_same(call.download(index, tensors[index]), values.to(tensors[index].dtype))

        contenders: list[Contender] = [call.time, partial(time_peer, row, tensors)]
        if read + written >= TINY_BYTES:
            contenders += [partial(library.time_traffic, read, written, past_cache) for past_cache in (False, True)]
            if row.flops:
                contenders.append(partial(library.time_arithmetic, row.flops))
        ours, peer, *limits = alternate(contenders, rounds)

    limit, share = None, math.nan
    if limits:
        traffic = min(limits[:2], key=statistics.median)
        bound = max([traffic, *limits[2:]], key=statistics.median)
        work, unit = (read + written, "GB/s") if bound is traffic else (row.flops, "GFLOP/s")
        limit, share = f"{work / statistics.median(bound) / 1e9:.0f} {unit}", median_ratio(bound, ours)
    medians = statistics.median(ours), statistics.median(peer)
    return Result(*medians, median_ratio(peer, ours), call.workspace_size, limit, share)
