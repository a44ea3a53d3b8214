"""The vocabulary in which table.py describes a call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import torch

Shape = Sequence[int]

F32, F16, BF16, I32, I64 = torch.float32, torch.float16, torch.bfloat16, torch.int32, torch.int64

# Each dtype's short name and its aclDataType.
DTYPES = {
    torch.float32: ("f32", 0),
    torch.float16: ("f16", 1),
    torch.int8: ("i8", 2),
    torch.int32: ("i32", 3),
    torch.uint8: ("u8", 4),
    torch.int16: ("i16", 6),
    torch.int64: ("i64", 9),
    torch.float64: ("f64", 11),
    torch.bool: ("bool", 12),
    torch.bfloat16: ("bf16", 27),
}


@dataclass(frozen=True)
class Tensor:
    """An input, with values spread evenly over `domain`. A transposed one stores its last two dimensions swapped."""

    shape: Shape
    dtype: torch.dtype = F32
    transposed: bool = False
    domain: tuple[float, float] = (-4, 4)

    def __str__(self) -> str:
        return f"{DTYPES[self.dtype][0]}[{','.join(map(str, self.shape))}]{'T' if self.transposed else ''}"

    def random(self) -> torch.Tensor:
        stored = (*self.shape[:-2], self.shape[-1], self.shape[-2]) if self.transposed else self.shape
        values = torch.empty(stored).uniform_(*self.domain)
        values = (values if self.dtype.is_floating_point else values.trunc()).to(self.dtype)
        return values.mT if self.transposed else values


class Out(Tensor):
    """A tensor that the operator writes."""


class InOut(Out):
    """A tensor that the operator reads and writes."""


class Whole(Tensor):
    """An input of whole numbers, whose long sums are exact in any order."""

    def random(self) -> torch.Tensor:
        return super().random().trunc()


class Causal(Tensor):
    """A mask that hides from each query the keys after it, where the last query stands at the last key."""

    def random(self) -> torch.Tensor:
        return torch.full(self.shape, -torch.inf).triu(1 + self.shape[-1] - self.shape[-2]).to(self.dtype)


@dataclass(frozen=True)
class Flags:
    """An aclBoolArray."""

    values: Sequence[bool]


@dataclass(frozen=True)
class Members:
    """An aclTensorList."""

    tensors: Sequence[Tensor]


@dataclass(frozen=True)
class Again:
    """The argument at an earlier position, once more."""

    position: int


@dataclass(frozen=True)
class Scalar:
    """An aclScalar."""

    value: int | float


@dataclass(frozen=True)
class Float32:
    """A C float."""

    value: float


# Besides the above: a list is an aclIntArray, a float is a C double, a str is a C string, and None is a null pointer.
Argument: TypeAlias = (
    Tensor | Members | Again | Flags | Scalar | Float32 | list[int] | torch.dtype | int | float | str | None
)


@dataclass(frozen=True)
class Row:
    operator: str
    """Its name without `aclnn`."""
    arguments: Sequence[Argument]
    """Those of phase one, without the last two."""
    peer: Callable[..., object]
    """The same work in PyTorch. It receives the tensors among the arguments, in their order."""
    note: str = ""
    flops: int = 0
    """If given, the limit is the slower of this much arithmetic and the tensors' traffic."""
    repeatable: bool = False
    compared: bool = True
    """Whether PyTorch's outputs must match ours. Random numbers do not."""
    allocates: bool = False
    """PyTorch has no `out=` form, so the peer returns the first few outputs, with None for any that it lacks."""

    @property
    def tensors(self) -> list[Tensor]:
        flat = [each for one in self.arguments for each in (one.tensors if isinstance(one, Members) else [one])]
        return [each for each in flat if isinstance(each, Tensor)]

    @property
    def name(self) -> str:
        inputs = [str(each) for each in self.tensors if type(each) is not Out] or [str(self.tensors[0])]
        if len(inputs) > 4:
            inputs = [f"{len(inputs)} x {inputs[0]}"]
        return " ".join(filter(None, [self.operator, *inputs, self.note, "repeatable" if self.repeatable else ""]))
