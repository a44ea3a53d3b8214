"""The networks that the checks and the benchmark run. Pretrained weights come from the Hugging Face hub."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
import transformers
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch.nn import functional

GPT2 = "openai-community/gpt2"
LLAMA = "HuggingFaceTB/SmolLM2-135M-Instruct"
BERT = "google-bert/bert-base-uncased"
RESNET = "timm/resnet18.a1_in1k"


def language_model(name: str, device: str, dtype: torch.dtype) -> Any:
    return transformers.AutoModelForCausalLM.from_pretrained(name, dtype=dtype).to(device)


def resnet18(device: str, dtype: torch.dtype) -> Callable[[torch.Tensor], torch.Tensor]:
    """Spelt out, because timm needs torchvision, whose wheel needs PyPI's build of torch."""
    weights = load_file(hf_hub_download(RESNET, "model.safetensors"))
    return partial(classify, {name: tensor.to(dtype).to(device) for name, tensor in weights.items()})


def classify(weights: dict[str, torch.Tensor], images: torch.Tensor) -> torch.Tensor:
    def layer(x: torch.Tensor, convolution: str, norm: str, stride: int) -> torch.Tensor:
        kernel = weights[f"{convolution}.weight"]
        x = functional.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = (weights[f"{norm}.{part}"] for part in ("running_mean", "running_var", "weight", "bias"))
        return functional.batch_norm(x, *parts)

    x = functional.max_pool2d(layer(images, "conv1", "bn1", 2).relu_(), 3, 2, 1)
    for block in (f"layer{stage}.{index}" for stage in range(1, 5) for index in range(2)):
        halves = f"{block}.downsample.0.weight" in weights
        y = layer(x, f"{block}.conv1", f"{block}.bn1", 2 if halves else 1).relu_()
        y = layer(y, f"{block}.conv2", f"{block}.bn2", 1)
        x = y.add_(layer(x, f"{block}.downsample.0", f"{block}.downsample.1", 2) if halves else x).relu_()
    return functional.linear(functional.adaptive_avg_pool2d(x, 1).flatten(1), weights["fc.weight"], weights["fc.bias"])
