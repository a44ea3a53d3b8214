#include "opdev/scalar.h"

#include <cfloat>
#include <cmath>
#include <cstring>

#include "base/error.h"
#include "base/half.h"
#include "kernels/cpu/transfer.h"

namespace foothill::opdev {
namespace {

template <class T>
T Read(const aclScalar& scalar) {
  T value;
  std::memcpy(&value, scalar.bytes, sizeof(T));
  return value;
}

template <class T>
T Converted(const aclScalar& scalar) {
  T value;
  ConvertValues(scalar.bytes, scalar.dtype, &value, op::DataTypeOf<T>(), 1);
  return value;
}

}  // namespace

void SetScalar(aclScalar& scalar, const void* value, op::DataType dtype) {
  if (value == nullptr) Fail(ACLNN_ERR_PARAM_NULLPTR, "value is null");
  if (!kNumericTypes.Has(dtype) || SizeOf(dtype) == 0) Fail(ACLNN_ERR_PARAM_INVALID, "a scalar cannot be {}", dtype);
  scalar.dtype = dtype;
  std::memcpy(scalar.bytes, value, SizeOf(dtype));
}

void ConvertValues(const void* values, op::DataType from, void* results, op::DataType to, int64_t count) {
  using kernels::Tile;
  kernels::Transfer(kernels::Converter(from, to), Tile::Of(values, from, count), Tile::Of(results, to, count), 1,
                    count);
}

}  // namespace foothill::opdev

using foothill::opdev::Converted;
using foothill::opdev::Read;

double aclScalar::ToDouble() const {
  // The dtypes that callers nearly always use do not need the kernels.
  if (dtype == ge::DT_FLOAT) return Read<float>(*this);
  if (dtype == ge::DT_DOUBLE) return Read<double>(*this);
  if (dtype == ge::DT_INT64) return static_cast<double>(Read<int64_t>(*this));
  return Converted<double>(*this);
}

int64_t aclScalar::ToInt64() const { return Converted<int64_t>(*this); }

bool aclScalar::ToBool() const {
  if (!foothill::IsFloat(dtype)) return Converted<bool>(*this);
  return !(std::abs(ToDouble()) < (dtype == ge::DT_DOUBLE ? DBL_EPSILON : FLT_EPSILON));
}

namespace op {

fp16_t::fp16_t(float value) : val(foothill::FloatToFloat16(value)) {}
fp16_t::operator float() const { return foothill::Float16ToFloat(val); }
bfloat16::bfloat16(float wide) : value(foothill::FloatToBFloat16(wide)) {}
bfloat16::operator float() const { return foothill::BFloat16ToFloat(value); }

}  // namespace op
