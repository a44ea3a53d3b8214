"""Runs one model on one of ggml's backends. The backends are chosen at load, so each has a process of its own."""

import os
import re
import resource
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

CONTEXT = 1280
BATCH = 512


@dataclass
class Continuation:
    tokens: list[int]
    leads: list[float]  # how far each token's logit was ahead of the runner-up's
    text: str


class Model:
    def __init__(self, file: Path, offload: bool, threads: int) -> None:
        if not offload:
            # With a device in sight, llama.cpp would still hand it the large batches.
            os.environ["ASCEND_RT_VISIBLE_DEVICES"] = "-1"
        import llama_cpp

        self.api = llama_cpp
        self.log: list[str] = []
        self.keep_log = llama_cpp.llama_log_callback(lambda _level, text, _data: self.log.append(repr(text)))
        llama_cpp.llama_log_set(self.keep_log, None)
        self.options = {
            "model_path": str(file),
            "n_gpu_layers": -1 if offload else 0,
            "n_threads": threads,
            "n_threads_batch": threads,
            "n_batch": BATCH,
            "flash_attn": True,
            "verbose": False,
        }
        self.llama = llama_cpp.Llama(n_ctx=CONTEXT, **self.options)

    def layers(self) -> tuple[int, int]:
        """How many layers are on the device, and how many there are."""
        found = re.search(r"offloaded (\d+)/(\d+) layers", "".join(self.log))
        return (int(found[1]), int(found[2])) if found else (0, 0)

    def tokens_of(self, text: str, count: int) -> list[int]:
        tokens: list[int] = self.llama.tokenize(text.encode())
        if len(tokens) < count:
            raise ValueError(f"the text has {len(tokens)} tokens, and {count} are needed")
        return tokens[:count]

    def logits_after(self, tokens: list[int]) -> Any:
        self.llama.eval(tokens)
        return np.ctypeslib.as_array(self.api.llama_get_logits_ith(self.llama.ctx, -1), (self.llama.n_vocab(),))

    def continuation(self, prompt: str, count: int) -> Continuation:
        self.llama.reset()
        tokens: list[int] = []
        leads = []
        for _ in range(count):
            logits = self.logits_after(tokens[-1:] or self.llama.tokenize(prompt.encode()))
            second, first = np.partition(logits, -2)[-2:]
            tokens.append(int(logits.argmax()))
            leads.append(float(first - second))
        return Continuation(tokens, leads, self.llama.detokenize(tokens).decode(errors="replace"))

    def perplexity(self, text: str) -> float:
        tokens = self.tokens_of(text, 2 * BATCH)
        scorer = self.api.Llama(n_ctx=len(tokens), logits_all=True, **self.options)
        scorer.eval(tokens)
        surprises = [
            np.log(np.exp(logits - logits.max()).sum()) + logits.max() - logits[token]
            for logits, token in zip(scorer.scores, tokens[1:], strict=False)
        ]
        return float(np.exp(np.mean(surprises)))

    def rates(self, text: str, prompt: int, generated: int) -> tuple[float, float]:
        """Tokens per second while reading a prompt, and then while taking one token at a time."""
        tokens = self.tokens_of(text, prompt + generated)
        self.llama.reset()
        start = time.perf_counter()
        self.logits_after(tokens[:prompt])
        middle = time.perf_counter()
        for token in tokens[prompt:]:
            self.logits_after([token])
        return prompt / (middle - start), generated / (time.perf_counter() - middle)

    def resident_bytes(self, text: str, generated: int) -> tuple[int, int]:
        """Memory in use after a prompt and a few tokens, and after `generated` more."""

        def resident() -> int:
            return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()

        self.rates(text, 256, 8)
        before = resident()
        for token in self.tokens_of(text, generated):
            self.logits_after([token])
        return before, resident()


model: Model


def load(file: Path, offload: bool, threads: int) -> None:
    global model
    model = Model(file, offload, threads)


def call(method: Callable[..., Any], *arguments: Any) -> Any:
    return method(model, *arguments)


Remote = Callable[..., Any]


@contextmanager
def start(file: Path, offload: bool, threads: int) -> Iterator[Remote]:
    """Yields a function that runs a method of Model in a new process."""
    with ProcessPoolExecutor(1, get_context("spawn"), load, (file, offload, threads)) as process:
        yield lambda *arguments: process.submit(call, *arguments).result()
