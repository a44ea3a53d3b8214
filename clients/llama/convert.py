"""Turns a Llama-architecture model from the Hugging Face hub into GGUF files."""

import ctypes
import json
from pathlib import Path
from typing import Any

import gguf
import huggingface_hub
import llama_cpp
import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 that the weights are stored in)
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

QUANTISED = {"Q8_0": llama_cpp.LLAMA_FTYPE_MOSTLY_Q8_0, "Q4_0": llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0}


def interleave_rotary_halves(weight: NDArray[Any], heads: int) -> NDArray[Any]:
    """Transformers rotates the two halves of a head against each other, and llama.cpp rotates neighbours."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).transpose(0, 2, 1, 3).reshape(weight.shape)


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_vocabulary(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def write_f16(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    add_shape(writer, config)
    add_vocabulary(writer, folder)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weight in load_file(folder / "model.safetensors").items():
        if heads := rotated.get(name.split(".")[-2]):
            weight = interleave_rotary_halves(weight, heads)
        stored = weight.astype(np.float16 if weight.ndim == 2 else np.float32)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def quantise(source: Path, target: Path, kind: str) -> None:
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = QUANTISED[kind]
    if llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.byref(options)) != 0:
        raise RuntimeError(f"llama.cpp could not quantise {source} to {kind}")


def provide(model: str, folder: Path) -> dict[str, Path]:
    """Returns the model's file for each weight format, and makes those that `folder` lacks."""
    folder.mkdir(parents=True, exist_ok=True)
    files = {kind: folder / f"{Path(model).name}-{kind}.gguf" for kind in ("F16", *QUANTISED)}
    partial = folder / "partial.gguf"
    for kind, file in files.items():
        if file.exists():
            continue
        if kind == "F16":
            source = huggingface_hub.snapshot_download(model, allow_patterns=["*.json", "*.txt", "model.safetensors"])
            write_f16(Path(source), partial)
        else:
            quantise(files["F16"], partial, kind)
        partial.rename(file)
    return files
