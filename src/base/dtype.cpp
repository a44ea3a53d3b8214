#include "base/dtype.h"

#include <algorithm>

namespace foothill {
namespace {

struct Named {
  DType type;
  const char* name;
};

// In the order in which messages list them.
constexpr Named kNames[] = {
    {DT_FLOAT, "FLOAT"},
    {DT_FLOAT16, "FLOAT16"},
    {DT_BF16, "BF16"},
    {DT_DOUBLE, "DOUBLE"},
    {DT_INT4, "INT4"},
    {DT_INT8, "INT8"},
    {DT_INT16, "INT16"},
    {DT_INT32, "INT32"},
    {DT_INT64, "INT64"},
    {DT_UINT1, "UINT1"},
    {DT_UINT8, "UINT8"},
    {DT_UINT16, "UINT16"},
    {DT_UINT32, "UINT32"},
    {DT_UINT64, "UINT64"},
    {DT_BOOL, "BOOL"},
    {DT_COMPLEX32, "COMPLEX32"},
    {DT_COMPLEX64, "COMPLEX64"},
    {DT_COMPLEX128, "COMPLEX128"},
    {DT_HIFLOAT8, "HIFLOAT8"},
    {DT_FLOAT8_E5M2, "FLOAT8_E5M2"},
    {DT_FLOAT8_E4M3FN, "FLOAT8_E4M3FN"},
    {DT_FLOAT8_E8M0, "FLOAT8_E8M0"},
    {DT_FLOAT6_E3M2, "FLOAT6_E3M2"},
    {DT_FLOAT6_E2M3, "FLOAT6_E2M3"},
    {DT_FLOAT4_E2M1, "FLOAT4_E2M1"},
    {DT_FLOAT4_E1M2, "FLOAT4_E1M2"},
    {DT_STRING, "STRING"},
    {DT_UNDEFINED, "UNDEFINED"},
};

// Integers of this many bits are exact in the type.
int ExactIntegerBits(DType type) {
  switch (type) {
    case DT_BF16:
      return 8;
    case DT_FLOAT16:
    case DT_COMPLEX32:
      return 11;
    case DT_FLOAT:
    case DT_COMPLEX64:
      return 24;
    case DT_DOUBLE:
    case DT_COMPLEX128:
      return 53;
    default:
      return IsInteger(type) ? BitsOf(type) - static_cast<int>(kSignedTypes.Has(type)) : 1;
  }
}

}  // namespace

bool IsLossless(DType from, DType to) {
  if (from == to || from == DT_BOOL) return true;
  if (IsInteger(from)) {
    if (kSignedTypes.Has(from) && kUnsignedTypes.Has(to)) return false;
    return ExactIntegerBits(from) <= ExactIntegerBits(to);
  }
  constexpr TypeSet kFullRange = {DT_FLOAT, DT_DOUBLE, DT_COMPLEX64, DT_COMPLEX128};
  return kFullRange.Has(to) && (IsComplex(to) || !IsComplex(from)) && ExactIntegerBits(from) <= ExactIntegerBits(to);
}

std::string NameOf(DType type) {
  const auto* found = std::ranges::find(kNames, type, &Named::type);
  return found != std::end(kNames) ? found->name : fmt::format("dtype {}", static_cast<int>(type));
}

std::string NameOf(TypeSet types) {
  std::string text;
  for (const Named& entry : kNames) {
    if (types.Has(entry.type)) text += fmt::format("{}{}", text.empty() ? "" : ", ", entry.name);
  }
  return text.empty() ? "none" : text;
}

}  // namespace foothill

fmt::format_context::iterator fmt::formatter<ge::DataType>::format(ge::DataType type, format_context& context) {
  return fmt::format_to(context.out(), "{}", foothill::NameOf(type));
}
