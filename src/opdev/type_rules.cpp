#include "aclnn/opdev/data_type_utils.h"
#include "base/dtype.h"

namespace op {
namespace {

using namespace foothill;

DataType PartOf(DataType type) {
  return type == DT_COMPLEX128 ? DT_DOUBLE : type == DT_COMPLEX64 ? DT_FLOAT : type == DT_COMPLEX32 ? DT_FLOAT16 : type;
}

DataType ComplexOf(DataType part) {
  return part == DT_DOUBLE ? DT_COMPLEX128 : part == DT_FLOAT16 ? DT_COMPLEX32 : DT_COMPLEX64;
}

}  // namespace

DataType PromoteType(DataType a, DataType b) {
  if (a == b) return a;
  if (kMinifloatTypes.Has(a) || kMinifloatTypes.Has(b)) return DT_FLOAT;
  constexpr TypeSet kWideUnsigned = {DT_UINT16, DT_UINT32, DT_UINT64};
  if (kWideUnsigned.Has(a) && (b == DT_COMPLEX64 || b == DT_COMPLEX128)) return a == DT_UINT64 ? DT_COMPLEX128 : b;
  constexpr TypeSet kMixable = kNumericTypes - kWideUnsigned - TypeSet{DT_INT4};
  if (!kMixable.Has(a) || !kMixable.Has(b)) return DT_UNDEFINED;
  if (a == DT_BOOL || b == DT_BOOL) return a == DT_BOOL ? b : a;
  if (IsInteger(a) != IsInteger(b)) return IsInteger(a) ? b : a;
  if (IsComplex(a) || IsComplex(b)) return ComplexOf(PromoteType(PartOf(a), PartOf(b)));
  // Two dtypes of one width are INT8 and UINT8, or FLOAT16 and BF16.
  if (BitsOf(a) == BitsOf(b)) return IsInteger(a) ? DT_INT16 : DT_FLOAT;
  return BitsOf(a) > BitsOf(b) ? a : b;
}

bool CanCast(DataType from, DataType to) {
  if (from == DT_UNDEFINED || to == DT_UNDEFINED) return false;
  if (IsComplex(from)) return IsComplex(to);
  return to == DT_BOOL ? from == DT_BOOL : !(IsFloat(from) && IsInteger(to));
}

bool IsFloatingType(DataType type) { return IsFloat(type); }
bool IsComplexType(DataType type) { return IsComplex(type); }
bool IsIntegralType(DataType type, bool includeBool) { return includeBool ? IsIntegerOrBool(type) : IsInteger(type); }

}  // namespace op
