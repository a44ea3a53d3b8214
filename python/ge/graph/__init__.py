from ge.graph.graph import DumpFormat, Graph, Node, Operator
from ge.graph.tensor import Shape, Tensor, TensorDesc
from ge.graph.types import DataType, Format, Placement

__all__ = [
    "DataType",
    "DumpFormat",
    "Format",
    "Graph",
    "Node",
    "Operator",
    "Placement",
    "Shape",
    "Tensor",
    "TensorDesc",
]
