"""Losses follow those of the CPU in float32, from the same weights and batches."""

from functools import cache

import pytest
import torch
import transformers
from torch import nn

STEPS = 50
BATCH = 16
CLASSES = 10
# The gap allowed between two losses, as a share of the first loss, for each dtype of autocast.
TOLERANCES = {None: 2e-3, torch.float16: 2e-2, torch.bfloat16: 4e-2}


def classification(model, shape):
    labels = torch.randint(CLASSES, (STEPS, BATCH))
    inputs = torch.randn(CLASSES, *shape)[labels] + torch.randn(STEPS, BATCH, *shape)
    return model, lambda step, device: nn.functional.cross_entropy(
        model(inputs[step].to(device)), labels[step].to(device)
    )


def language(model):
    tokens = (torch.randint(50, (STEPS, 4, 1)) + 3 * torch.arange(16)) % 50
    return model, lambda step, device: model(tokens[step].to(device), labels=tokens[step].to(device)).loss


def mlp():
    layers = nn.Linear(20, 64), nn.ReLU(), nn.Linear(64, 32), nn.Tanh(), nn.Linear(32, CLASSES)
    return classification(nn.Sequential(*layers), (20,))


def cnn():
    first = nn.Conv2d(3, 8, 3, padding=1, bias=False), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2)
    second = nn.Conv2d(8, 16, 3, stride=2), nn.SiLU(), nn.AdaptiveAvgPool2d(2), nn.Flatten(), nn.Linear(64, CLASSES)
    return classification(nn.Sequential(*first, *second), (3, 12, 12))


def gpt2():
    sizes = {"vocab_size": 50, "n_positions": 16, "n_embd": 32, "n_layer": 2, "n_head": 2}
    config = transformers.GPT2Config(**sizes, resid_pdrop=0, embd_pdrop=0, attn_pdrop=0)
    return language(transformers.GPT2LMHeadModel(config))


def llama():
    sizes = {"vocab_size": 50, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
    config = transformers.LlamaConfig(**sizes, num_attention_heads=4, num_key_value_heads=2)
    return language(transformers.LlamaForCausalLM(config))


def sgd(parameters):
    return torch.optim.SGD(parameters, lr=0.03, momentum=0.9, weight_decay=1e-4)


def adamw(parameters):
    return torch.optim.AdamW(parameters, lr=3e-3)


def fused_adamw(parameters):
    return torch.optim.AdamW(parameters, lr=3e-3, fused=True)


@cache
def losses(task, make_optimizer, device, autocast):
    torch.manual_seed(0)
    model, loss_at = task()
    optimizer = make_optimizer(model.to(device).parameters())
    scaler = torch.amp.GradScaler(device, init_scale=256, enabled=autocast == torch.float16)
    history = []
    for step in range(STEPS):
        optimizer.zero_grad()
        with torch.autocast(device, autocast, enabled=autocast is not None):
            loss = loss_at(step, device)
        scaler.scale(loss).backward()
        scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        scaler.step(optimizer)
        scaler.update()
        history.append(loss.item())
    return torch.tensor(history)


@pytest.mark.parametrize("autocast", TOLERANCES, ids=str)
@pytest.mark.parametrize("optimizer", [sgd, adamw])
@pytest.mark.parametrize("task", [mlp, cnn, gpt2, llama])
def test_losses_follow_the_cpu(task, optimizer, autocast):
    expected = losses(task, optimizer, "cpu", None)
    actual = losses(task, optimizer, "npu", autocast)
    gap = float((actual - expected).abs().max() / expected[0])
    print(f"loss {actual[0]:.3f} to {actual[-1]:.3f}; largest gap {gap:.1e} of the first loss")
    assert actual[-1] < 0.8 * actual[0]
    assert gap <= TOLERANCES[autocast]


def test_fused_optimizer():
    test_losses_follow_the_cpu(mlp, fused_adamw, None)


@pytest.mark.parametrize("scaler_type", [torch.amp.GradScaler, torch.npu.amp.GradScaler])
def test_scaler_skips_a_step_that_overflows(scaler_type):
    weight = torch.ones(4, device="npu", requires_grad=True)
    optimizer = torch.optim.SGD([weight], lr=1)
    scaler = scaler_type(**({"device": "npu"} if scaler_type is torch.amp.GradScaler else {}), init_scale=2.0**16)
    for expected in (1, 0):
        optimizer.zero_grad()
        scaler.scale(weight.half().float().sum()).backward()
        scaler.step(optimizer)
        scaler.update()
        assert weight.tolist() == [expected] * 4


def test_dropout_uses_one_mask_in_both_directions():
    x = torch.ones(20_000, device="npu", requires_grad=True)
    y = nn.functional.dropout(x, 0.25)
    y.sum().backward()
    assert torch.equal(x.grad, y)
    assert (y == 0).float().mean().item() == pytest.approx(0.25, abs=0.02)


def test_attention_dropout_uses_one_mask_in_both_directions():
    query = torch.randn(1, 2, 32, 32, device="npu")
    value = torch.eye(32).expand(1, 2, 32, 32).npu().requires_grad_()
    weights = nn.functional.scaled_dot_product_attention(query, query / 8, value, dropout_p=0.5)
    weights.sum().backward()
    assert (weights == 0).float().mean().item() == pytest.approx(0.5, abs=0.06)
    torch.testing.assert_close(value.grad[..., 0].cpu(), weights.detach().cpu().sum(2))
