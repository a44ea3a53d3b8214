"""The command line. Foothill reads its thread count once, so each count gets a process of its own."""

import argparse
import multiprocessing
import os
import re
import sys
from pathlib import Path


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
    return int(text)


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.IGNORECASE)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text} is no regular expression: {error}") from None


def run(options: argparse.Namespace, threads: int) -> None:
    os.environ["FOOTHILL_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(threads)
    # PyTorch gets huge pages as Foothill does, and its threads spin between calls but not for the default 200 ms.
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    os.environ.setdefault("KMP_BLOCKTIME", "5")
    # PyTorch reads those variables as it loads.
    from bench.report import report

    report(options.timers, threads, options.filter, options.seed, options.rounds)


def main() -> int:
    cores = len(os.sched_getaffinity(0))
    parser = argparse.ArgumentParser(prog="./build.sh bench", description="Times operators beside PyTorch.")
    parser.add_argument("--filter", type=pattern, default="", metavar="REGEX", help="time the rows whose names match")
    parser.add_argument("--threads", type=positive, nargs="+", default=[cores], help=f"a table for each ({cores})")
    parser.add_argument("--seed", type=int, default=0, help="draws the last rows' shapes and all values (0)")
    parser.add_argument("--rounds", type=positive, default=7, help="turns that each contender gets (7)")
    parser.add_argument("--timers", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()

    failed = False
    for count in options.threads:
        process = multiprocessing.get_context("fork").Process(target=run, args=(options, count))
        process.start()
        process.join()
        if process.exitcode is not None and process.exitcode < 0:
            print(f"The benchmark was ended by signal {-process.exitcode}.", file=sys.stderr)
        failed |= process.exitcode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
