"""Times whole models through torch-npu beside device="cpu", in alternating turns."""

import argparse
import multiprocessing
import os
import re
import signal
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection

import torch
import transformers
from transformers import GPT2Config, GPT2LMHeadModel

from bench.measure import median_ratio
from bench.report import duration, processor
from clients.torch import models

# Does its work once, and brings a result to the host.
Work = Callable[[], object]


def gpt2_prompt(device: str, dtype: torch.dtype, size: int) -> Work:
    model = models.language_model(models.GPT2, device, dtype).requires_grad_(False)
    tokens = torch.arange(size)[None].to(device)
    return lambda: model(tokens, logits_to_keep=1).logits.cpu()


def gpt2_generation(device: str, dtype: torch.dtype, size: int) -> Work:
    model = models.language_model(models.GPT2, device, dtype)
    prompt = torch.tensor([[464]]).to(device)
    return lambda: model.generate(prompt, min_new_tokens=size, max_new_tokens=size, pad_token_id=0).cpu()


def resnet18(device: str, dtype: torch.dtype, size: int) -> Work:
    model = models.resnet18(device, dtype)
    images = torch.randn(size, 3, 224, 224).to(dtype).to(device)
    return lambda: model(images).cpu()


def training_step(device: str, dtype: torch.dtype, size: int) -> Work:
    """A GPT-2 of four layers of width 256, with dropout and AdamW. Sixteen bits mean autocast."""
    config = GPT2Config(vocab_size=2048, n_positions=128, n_embd=256, n_layer=4, n_head=4)
    model = GPT2LMHeadModel(config).to(device)
    optimizer = torch.optim.AdamW(model.parameters())
    tokens = torch.randint(2048, (size // 64, 64)).to(device)

    def step() -> object:
        optimizer.zero_grad()
        with torch.autocast(device, dtype, enabled=dtype != torch.float32):
            loss = model(tokens, labels=tokens).loss
        loss.backward()
        optimizer.step()
        return loss.item()

    return step


# PyTorch's float16 products are so slow on most CPUs that their rows are kept small.
ROWS = [
    ("GPT-2, prompt of {} tokens", gpt2_prompt, {torch.float32: 128, torch.bfloat16: 128, torch.float16: 4}),
    ("GPT-2, generate {} tokens", gpt2_generation, {torch.float32: 16, torch.bfloat16: 16, torch.float16: 2}),
    ("ResNet-18, batch of {}", resnet18, {torch.float32: 1, torch.bfloat16: 1, torch.float16: 1}),
    ("ResNet-18, batch of {}", resnet18, {torch.float32: 8}),
    ("Training step, {} tokens", training_step, {torch.float32: 512, torch.bfloat16: 512, torch.float16: 64}),
]


def serve(prepare: Callable[[], Work], pipe: Connection) -> None:
    work = prepare()
    while pipe.recv():
        start = time.perf_counter()
        work()
        pipe.send(time.perf_counter() - start)


@contextmanager
def contender(prepare: Callable[[], Work]) -> Iterator[Callable[[], float]]:
    """In a process that is stopped between its turns, because a thread of the wheel polls even when it is idle."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=serve, args=(prepare, theirs))
    process.start()
    theirs.close()

    def take_turn() -> float:
        assert process.pid is not None
        os.kill(process.pid, signal.SIGCONT)
        ours.send(True)
        seconds: float = ours.recv()
        os.kill(process.pid, signal.SIGSTOP)
        return seconds

    try:
        take_turn()
        yield take_turn
    finally:
        process.kill()
        process.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression for the rows' names")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()

    print(f"{processor()}, threads: {torch.get_num_threads()}, PyTorch {torch.__version__}.\n")
    print('| Work | `"npu"` | `"cpu"` | Speed-up |\n|---|--:|--:|--:|')
    for title, prepare, sizes in ROWS:
        for dtype, size in sizes.items():
            name = f"{title.format(size)}, {str(dtype).removeprefix('torch.')}"
            if not re.search(options.pattern, name):
                continue
            with (
                contender(partial(prepare, "npu", dtype, size)) as npu,
                contender(partial(prepare, "cpu", dtype, size)) as cpu,
            ):
                ours, peer = zip(*((npu(), cpu()) for _ in range(options.rounds)), strict=True)
            times = " | ".join(duration(statistics.median(each)) for each in (ours, peer))
            print(f"| {name} | {times} | {median_ratio(peer, ours):.2f}x |", flush=True)


if __name__ == "__main__":
    main()
