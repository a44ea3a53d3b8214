"""Streams, events, memory, devices and process life, as the wheel uses them."""

import inspect
import io
import os
import subprocess
import sys
import threading

import pytest
import torch
import torch_npu


def run_alone(scenario, **environment):
    """In a process of its own, because the wheel reads its settings once. It must also exit cleanly."""
    script = f"import torch\n{inspect.getsource(scenario)}\n{scenario.__name__}()"
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


def slow_ones():
    """Queues enough work that whatever fails to wait for it sees something else."""
    x = torch.full((512, 512), 2.0, device="npu")
    mean = torch.full((512, 512), 1 / 512, device="npu")
    for _ in range(8):
        x = x @ mean
    return x - 1


def test_streams_wait_for_events():
    side = torch.npu.Stream()
    start, end = torch.npu.Event(enable_timing=True), torch.npu.Event(enable_timing=True)
    with torch.npu.stream(side):
        start.record()
        ones = slow_ones()
        end.record()
    torch.npu.current_stream().wait_event(end)
    ones.record_stream(torch.npu.current_stream())
    assert ones.sum().item() == 512 * 512
    end.synchronize()
    assert end.query()
    assert side.query()
    assert start.elapsed_time(end) > 0


def test_pinned_copies_keep_their_order():
    source = torch.arange(512.0).pin_memory()
    target = torch.zeros(512, 512, pin_memory=True)
    assert source.is_pinned()
    assert not torch.zeros(1).is_pinned()
    target.copy_(slow_ones() * source.to("npu", non_blocking=True), non_blocking=True)
    torch.npu.synchronize()
    assert torch.equal(target, source.expand(512, 512))


def test_threads_share_the_device():
    sums = {}

    def work(scale):
        with torch.npu.stream(torch.npu.Stream()):
            sums[scale] = (slow_ones() * scale).mean().item()

    threads = [threading.Thread(target=work, args=(scale,)) for scale in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sums == {scale: scale for scale in range(4)}


def test_graph_replays_with_new_inputs():
    x = torch.zeros(8, device="npu")
    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        y = x * 2 + 1
    for value in (3, 5):
        x.fill_(value)
        graph.replay()
        assert y.tolist() == [2 * value + 1] * 8


def test_graph_draws_new_random_numbers():
    graph = torch.npu.NPUGraph()
    ones = torch.ones(4096, device="npu")
    with torch.npu.graph(graph):
        drawn = torch.rand_like(ones), torch.randn_like(ones), torch.nn.functional.dropout(ones)
    graph.replay()
    first = [each.cpu() for each in drawn]
    graph.replay()
    for before, after, mean in zip(first, drawn, (0.5, 0, 1), strict=True):
        assert not torch.equal(before, after.cpu())
        assert after.mean().item() == pytest.approx(mean, abs=0.1)


def test_tensors_print_save_and_load():
    x = torch.tensor([[0.5, -2], [float("nan"), 1e3]])
    assert str(x.npu()).startswith(str(x)[:-1])
    torch.save(x.npu(), file := io.BytesIO())
    file.seek(0)
    torch.testing.assert_close(torch.load(file).cpu(), x, equal_nan=True)


def test_a_cast_to_an_internal_format_keeps_the_values():
    x = torch.randn(2, 3, 20, 24)
    assert torch.equal(torch_npu.npu_format_cast(x.npu(), torch_npu.Format.FRACTAL_NZ).cpu(), x)


def test_forked_loader_workers():
    torch.ones(1, device="npu").item()
    data = torch.utils.data.TensorDataset(torch.arange(64.0))
    loader = torch.utils.data.DataLoader(data, 8, num_workers=2, pin_memory=True, multiprocessing_context="fork")
    assert sum(batch.to("npu", non_blocking=True).sum() for (batch,) in loader).item() == 64 * 63 / 2


def busy_life():
    # Memory runs out, and comes back.
    held = []
    try:
        while len(held) < 100:
            held.append(torch.full((6 << 20,), len(held), dtype=torch.int32, device="npu"))
    except torch.OutOfMemoryError:
        pass
    assert 5 < len(held) < 11
    assert [each.max().item() for each in held] == list(range(len(held)))
    held.clear()
    assert torch.ones(150 << 20, dtype=torch.bool, device="npu").all()
    torch.npu.empty_cache()
    assert torch.npu.memory_reserved() == 0

    # A layer learns on the second device.
    assert torch.npu.device_count() == 2
    x = torch.randn(64, 8, device="npu:0").to("npu:1")
    layer = torch.nn.Linear(8, 1).to("npu:1")
    optimizer = torch.optim.SGD(layer.parameters(), lr=0.2)
    for _ in range(60):
        optimizer.zero_grad()
        (layer(x)[:, 0] - x[:, 3]).square().mean().backward()
        optimizer.step()
    assert (layer.weight.to("npu:0") > 0.5).nonzero().tolist() == [[0, 3]]

    # The process ends with live tensors, and with work queued on a stream of its own.
    with torch.npu.stream(torch.npu.Stream()):
        torch.left_behind = [torch.ones(512, 512, device="npu") @ torch.ones(512, 512, device="npu") for _ in range(9)]


@pytest.mark.parametrize(("task_queue", "expandable"), [("0", False), ("1", True), ("2", False)])
def test_memory_devices_and_exit(task_queue, expandable):
    run_alone(
        busy_life,
        TASK_QUEUE_ENABLE=task_queue,
        PYTORCH_NPU_ALLOC_CONF=f"expandable_segments:{expandable}",
        FOOTHILL_DEVICES="2",
        FOOTHILL_DEVICE_MEMORY="256M",
    )


def bad_index():
    try:
        torch.nn.functional.embedding(torch.tensor([1, 8]).npu(), torch.ones(8, 4).npu()).cpu()
    except RuntimeError as error:
        assert "507035" in str(error), error
    else:
        raise AssertionError("no error")


def test_a_fault_raises_and_is_explained():
    assert "indices[1] is 8, but dimension 0 of weight [8, 4]" in run_alone(bad_index)
