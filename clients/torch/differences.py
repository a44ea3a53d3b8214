"""Where the wheel's results may differ from the CPU's through no fault of Foothill. docs/torch.md has the evidence."""

import re
from typing import Any

# Random or uninitialised: these only have to run.
UNDEFINED_VALUES = re.compile(
    r"(new_)?empty\w*|rand\w*|bernoulli|cauchy|exponential|geometric|(log_)?normal|multinomial|uniform|\w+_lowrank"
    r"|nn\.functional\.(\w*dropout\w*|fractional_max_pool.d|rrelu)"
)

# The entry's name, the symptom, and the cause.
DIFFERENCES = [
    ("nn.functional.gelu", "not close.*'none'|not close.*kwargs={}", "exact GELU runs as the tanh form"),
    ("to|double|float_power", "float32 != torch.float64", "a cast to float64 gives float32"),
    ("nn.functional.max_pool[12]d", "'shape' do not match.*return_indices': 'True", "indices are the card's mask"),
    ("native_layer_norm", r"Size\(\[0\]\) != ", "the statistics of an empty batch have rank 1"),
    ("native_layer_norm", "float32 != torch.b?float16", "the statistics are always float32"),
    ("native_dropout_backward", "forward|mask is BOOL", "the mask is taken to be packed bits"),
    ("nn.functional.binary_cross_entropy_with_logits", "backward: None instead", "the target gets no gradient"),
    ("nn.functional.normalize", "bfloat16 backward.*'p': '0.5'", "rounded terms cancel, as badly on the CPU"),
    ("arange", r"int64.*'shape' do not match", "an int64 range is counted with truncated bounds"),
    ("native_group_norm|nn.functional.group_norm", "eps is -", "the card refuses a negative epsilon"),
]


def defined_results(entry: str, sample: Any) -> int | None:
    """How many results, from the first on, must be the CPU's. None stands for all, and the gradients too."""
    if UNDEFINED_VALUES.fullmatch(entry) or sample.kwargs.get("dropout_p"):
        return 0
    if entry == "nn.functional.multi_head_attention_forward" and sample.args[9]:  # its dropout_p
        return 0
    # PyTorch leaves open which of two equal values comes first.
    if entry in ("topk", "sort", "msort", "argsort") and not sample.kwargs.get("stable"):
        return int(entry != "argsort") if sample.input.unique().numel() < sample.input.numel() else None
    # The saved statistics are private to each back end.
    if entry in ("native_batch_norm", "_native_batch_norm_legit", "_batch_norm_with_update"):
        return 1
    return None


def known_cause(entry: str, symptom: str) -> str | None:
    for entries, symptoms, cause in DIFFERENCES:
        if re.fullmatch(entries, entry) and re.search(symptoms, symptom):
            return cause
    return None
