"""Builds a graph in the style of eager code. The operators are in `ge.es.all`."""

from ge.es.graph_builder import GraphBuilder, TensorHolder

__all__ = ["GraphBuilder", "TensorHolder"]
