"""Pretrained models give the CPU's results. The CPU's float32 is the judge of every dtype."""

from functools import cache

import pytest
import torch
import transformers

from clients.torch import models

# The error allowed in a logit, as a share of the largest logit.
TOLERANCES = {torch.float32: 1e-4, torch.float16: 1e-2, torch.bfloat16: 6e-2}
each_dtype = pytest.mark.parametrize("dtype", TOLERANCES, ids=str)
PROMPTS = ["The shortest way from the valley to the summit is", "Water boils at"]
NEW_TOKENS = 16


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


@cache
def judge(name):
    return models.language_model(name, "cpu", torch.float32)


def require_close(actual, expected, dtype):
    """Returns the largest error."""
    error = float((actual.cpu().float() - expected).abs().max())
    share = error / float(expected.abs().max())
    print(f"largest error: {share:.1e} of the largest logit")
    assert share <= TOLERANCES[dtype]
    return error


@each_dtype
@pytest.mark.parametrize("name", [models.GPT2, models.LLAMA])
def test_greedy_generation(name, dtype):
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    prompts = tokenizer(PROMPTS, return_tensors="pt", padding=True)
    generated = models.language_model(name, "npu", dtype).generate(
        **{key: value.npu() for key, value in prompts.items()},
        max_new_tokens=NEW_TOKENS,
        do_sample=False,
        eos_token_id=None,
        pad_token_id=tokenizer.pad_token_id,
        output_logits=True,
        return_dict_in_generate=True,
    )

    # The CPU scores the same text, so that one near tie does not hide the steps after it.
    tokens = generated.sequences.cpu()
    mask = torch.nn.functional.pad(prompts.attention_mask, (0, NEW_TOKENS), value=1)
    positions = (mask.cumsum(1) - 1).clamp(min=0)
    expected = judge(name)(tokens, attention_mask=mask, position_ids=positions).logits[:, -NEW_TOKENS - 1 : -1]
    error = require_close(torch.stack(generated.logits, 1), expected, dtype)
    shortfall = expected.amax(2) - expected.gather(2, tokens[:, -NEW_TOKENS:, None])[..., 0]
    print(f"{int((shortfall == 0).sum())} of {shortfall.numel()} tokens are the CPU's first choice")
    assert shortfall.max() <= (0 if dtype == torch.float32 else 2 * error)


@pytest.mark.parametrize(
    "options", [{"do_sample": True, "top_k": 20, "top_p": 0.9, "repetition_penalty": 1.2}, {"num_beams": 3}], ids=str
)
def test_other_decoding(options):
    model = models.language_model(models.GPT2, "npu", torch.float32)
    prompt = torch.tensor([[464, 3139, 286, 4881, 318]])

    def generate(model):
        torch.manual_seed(0)
        return model.generate(prompt.to(model.device), max_new_tokens=6, pad_token_id=0, **options).tolist()

    # Sampling has its own random numbers, so it can only repeat itself.
    assert generate(model) == generate(model if "do_sample" in options else judge(models.GPT2))


@each_dtype
def test_bert(dtype):
    text = transformers.AutoTokenizer.from_pretrained(models.BERT)(PROMPTS, return_tensors="pt", padding=True)
    load = transformers.AutoModelForMaskedLM.from_pretrained
    # The wheel sends exact GELU to the tanh form.
    expected = load(models.BERT, hidden_act="gelu_pytorch_tanh")(**text).logits
    require_close(load(models.BERT, dtype=dtype).npu()(**text.to("npu")).logits, expected, dtype)


@each_dtype
def test_resnet(dtype):
    images = torch.randn(2, 3, 224, 224, generator=torch.Generator().manual_seed(0))
    expected = models.resnet18("cpu", torch.float32)(images)
    require_close(models.resnet18("npu", dtype)(images.to(dtype).npu()), expected, dtype)
