#include <algorithm>

#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_trans_matmul_weight.h"
#include "level2/operator.h"
#include "opdev/descriptors.h"
#include "opdev/guard.h"

namespace foothill::level2 {
namespace {

constexpr int kMostWeightAxes = 6;

uint64_t TiledCount(const aclIntArray& shape, DType dtype) {
  if (shape.Size() < 2 || shape.Size() > kMostWeightAxes)
    Refuse("tensorShape is {}, but must have 2 to {} extents", shape, kMostWeightAxes);
  if (*std::ranges::min_element(shape) <= 0) Refuse("tensorShape is {}, but every extent must be positive", shape);
  uint64_t count = 1;
  for (uint64_t axis = 0; axis < shape.Size(); ++axis) {
    const uint64_t from_end = shape.Size() - axis;
    const uint64_t unit = from_end > 2 ? 1 : from_end == 1 && dtype == DT_INT8 ? 32 : 16;
    if (__builtin_mul_overflow(count, (shape[axis] + unit - 1) / unit * unit, &count))
      Refuse("tensorShape is {}, whose size overflows 64 bits", shape);
  }
  return count;
}

aclnnStatus CalculateSize(const char* name, const aclIntArray* shape, DType dtype, uint64_t* size) {
  return opdev::Guard(name, [&] {
    if (opdev::SerialOf(opdev::NotNull(shape, "tensorShape")) == opdev::Descriptor::kDestroyed)
      Refuse("tensorShape was already destroyed");
    uint64_t& result = opdev::NotNull(size, "weightTensorSize");
    // FLOAT is not documented, but llama.cpp asks about it.
    constexpr TypeSet kTypes = {DT_FLOAT, DT_FLOAT16, DT_BF16, DT_INT8};
    if (!kTypes.Has(dtype))
      Refuse("dataType is {}, which has no FRACTAL_NZ form\nAccepted: {}.", dtype, NameOf(kTypes));
    result = TiledCount(*shape, dtype);
  });
}

}  // namespace

// The bytes stay as they are. llama.cpp leaves no room for the padding of real tiles, and reads the weight through new
// descriptors whose storage has rank 1. This one is given that form too.
FOOTHILL_OPERATOR(TransMatmulWeight, kFloats | Everywhere({DT_INT8}), (aclTensor * mmWeightRef), (mmWeightRef)) {
  call.RequireTypes({mmWeightRef});
  call.RequireRank(mmWeightRef, 2, kMostWeightAxes);
  if (mmWeightRef->IsEmpty()) Refuse("{} is empty", call.Describe(mmWeightRef));
  mmWeightRef->SetStorageShape({mmWeightRef->GetStorageShape().GetShapeSize()});
  mmWeightRef->SetStorageFormat(ge::FORMAT_FRACTAL_NZ);
  mmWeightRef->SetViewFormat(ge::FORMAT_FRACTAL_NZ);
}

}  // namespace foothill::level2

aclnnStatus aclnnCalculateMatmulWeightSize(const aclIntArray* tensorShape, uint64_t* weightTensorSize) {
  return foothill::level2::CalculateSize(__func__, tensorShape, ge::DT_FLOAT16, weightTensorSize);
}

aclnnStatus aclnnCalculateMatmulWeightSizeV2(const aclIntArray* tensorShape, aclDataType dataType,
                                             uint64_t* weightTensorSize) {
  return foothill::level2::CalculateSize(__func__, tensorShape, op::ToOpDataType(dataType), weightTensorSize);
}
