"""Ends without releasing anything."""

import sys

import acl
from ge.allocator import Allocator, MemBlock
from ge.es import GraphBuilder
from ge.ge_global import GeApi
from ge.graph import Tensor
from ge.session import Session


class Plain(Allocator):
    def malloc(self, size):
        return MemBlock(acl.rt.malloc(size, 2)[0], size)

    def free(self, block):
        acl.rt.free(block.addr)


GeApi.ge_initialize({"ge.exec.deviceId": "0"})
acl.rt.set_device(0)
stream, _ = acl.rt.create_stream()
builder, session = GraphBuilder(), Session()
session.add_graph(0, builder.build_and_reset([builder.create_input(0) + 1]))
session.register_external_allocator(stream, Plain())
inputs = [Tensor([1], shape=[1]).to_device()]
outputs = session.run_graph_with_stream_async(0, stream, inputs)
acl.rt.synchronize_stream(stream)
print(outputs[0].data)
assert "numpy" not in sys.modules
