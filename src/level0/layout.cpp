#include "foothill/level0/layout.h"

#include <algorithm>

#include "aclnn/opdev/tensor_view_utils.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

const aclTensor* Materialised(const aclTensor* x, DType dtype, op::Format format, Plan& plan) {
  const Operand source = plan.OperandOf(x);
  const aclTensor* result = plan.NewTensor(source.Shape(), dtype, format);
  plan.RecordCopy(source, plan.OperandOf(result));
  return result;
}

op::Shape WithInferredExtent(const op::Shape& wanted, const aclTensor* x, const Plan& plan) {
  op::Shape shape = wanted;
  const auto* open = std::ranges::find(wanted, -1);
  if (open != wanted.end()) {
    int64_t& extent = shape[open - wanted.begin()];
    extent = 1;
    const int64_t others = shape.GetShapeSize();
    extent = others > 0 ? x->Numel() / others : -1;
  }
  if (shape.GetShapeSize() != x->Numel() || std::ranges::any_of(shape, [](int64_t extent) { return extent < 0; })) {
    Fail(kStepFailed, "{} {} cannot take the shape {}", plan.NameOf(x), x->GetViewShape(), wanted);
  }
  return shape;
}

}  // namespace

const aclTensor* Contiguous(const aclTensor* x, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& plan) {
    return op::IsContiguous(x) ? x : Materialised(x, x->GetDataType(), x->GetViewFormat(), plan);
  });
}

const aclTensor* Cast(const aclTensor* x, op::DataType dtype, aclOpExecutor* executor) {
  if (x != nullptr && x->GetDataType() == dtype) return x;
  return Exported(__func__, executor, {x},
                  [&](Plan& plan) { return Materialised(x, dtype, x->GetViewFormat(), plan); });
}

const aclTensor* ViewCopy(const aclTensor* x, const aclTensor* y, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, y}, [&](Plan& plan) {
    if (x->GetDataType() != y->GetDataType()) {
      Fail(kStepFailed, "{} is {}, but the result is {}", plan.NameOf(y), y->GetDataType(), x->GetDataType());
    }
    const bool tiled = opdev::IsTiled(*x) && opdev::IsTiled(*y) && x->GetStorageFormat() == y->GetStorageFormat();
    Operand from = tiled ? plan.StorageViewOf(x) : plan.OperandOf(x);
    const Operand to = tiled ? plan.StorageViewOf(y) : plan.OperandOf(y);
    if (!from.SameShape(to)) {
      if (from.Count() != 1 || to.Count() != 1) {
        Fail(kStepFailed, "{} is {}, but the result is {}", plan.NameOf(y), opdev::ListText(to.Shape()),
             opdev::ListText(from.Shape()));
      }
      static_cast<kernels::Layout&>(from) = to;
    }
    plan.RecordCopy(from, to);
    return y;
  });
}

const aclTensor* Reshape(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& plan) -> const aclTensor* {
    const Operand dense = plan.OperandOf(Contiguous(x, executor));
    aclTensor* view = plan.NewView(dense);
    opdev::TensorAccess::Describe(*view, WithInferredExtent(shape, x, plan), nullptr, dense.offset, dense.dtype,
                                  x->GetViewFormat());
    return view;
  });
}

const aclTensor* Reshape(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, shape},
                  [&](Plan& /*plan*/) { return Reshape(x, opdev::ShapeOf(*shape), executor); });
}

const aclTensor* Transpose(const aclTensor* x, const aclIntArray* perm, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, perm}, [&](Plan& plan) {
    const aclTensor* view = Permuted(x, ResolvePermutation(*perm, RankOf(x), "perm", kStepFailed), executor);
    return Materialised(view, x->GetDataType(), x->GetViewFormat(), plan);
  });
}

const aclTensor* Slice(const aclTensor* x, const aclIntArray* offsets, const aclIntArray* sizes,
                       aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, offsets, sizes}, [&](Plan& plan) {
    const op::Shape& shape = x->GetViewShape();
    if (offsets->Size() != shape.GetDimNum() || sizes->Size() != shape.GetDimNum()) {
      Fail(kStepFailed, "offsets {} and sizes {} need one entry for each axis of {}", *offsets, *sizes, shape);
    }
    const aclTensor* view = x;
    for (int axis = 0; axis < RankOf(x); ++axis) {
      const int64_t start = (*offsets)[axis];
      if (start < 0 || start > shape[axis] || (*sizes)[axis] < -1 || (*sizes)[axis] > shape[axis] - start) {
        Fail(kStepFailed, "offsets {} and sizes {} do not fit {}", *offsets, *sizes, shape);
      }
      view = Narrowed(view, axis, start, (*sizes)[axis] == -1 ? shape[axis] - start : (*sizes)[axis], 1, executor);
    }
    return Materialised(view, x->GetDataType(), x->GetViewFormat(), plan);
  });
}

const aclTensor* ReFormat(const aclTensor* x, const op::Format& format, aclOpExecutor* executor) {
  if (x == nullptr) return nullptr;
  aclTensor* result = executor == nullptr ? const_cast<aclTensor*>(x)
                                          : executor->CreateView(x, x->GetViewShape(), x->GetStorageShape(),
                                                                 x->GetViewStrides(), x->GetViewOffset());
  if (result == nullptr) return nullptr;
  result->SetViewFormat(format);
  result->SetStorageFormat(format);
  result->SetOriginalFormat(format);
  return result;
}

}  // namespace l0op
